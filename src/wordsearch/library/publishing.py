"""From word lists to files, with grids that suit the paper."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from wordsearch.generator.attempts import NoRoomError
from wordsearch.generator.books import levels_named, made
from wordsearch.generator.shapes import shape_of
from wordsearch.generator.sizes import Bounds, size_of
from wordsearch.model import Puzzle, WordList, WordSearchError
from wordsearch.model.direction import COMPASS
from wordsearch.writers.edition import Edition, Output
from wordsearch.writers.sheet_options import DRAWN, FIT, SheetOptions, paper_size
from wordsearch.writers.worksheets import Page, check_drawable

if TYPE_CHECKING:
    from wordsearch.writers.sheets import Proof

BOOK_SIDES = 15, 20  # the least and the most for the grids of a book
BOOK_CELL = 36  # points of the paper's width for each of their columns


def outputs_of(lists: Sequence[WordList], edition: Edition, **options: Any) -> list[Output]:
    """The files of new puzzles. The options are those of `book`."""
    with _refusing(lists, edition, options):
        return edition.outputs(_new_pages(lists, edition.sheet, options))


def proof_of(lists: Sequence[WordList], edition: Edition, **options: Any) -> "Proof":
    """New puzzles, laid out as the pupils' pages and then their keys."""
    with _refusing(lists, edition, options):
        return edition.proof(_new_pages(lists, edition.sheet, options))


def titled(
    lists: Sequence[WordList], edition: Edition, title: str | None, sources: int, options: dict[str, Any]
) -> tuple[Sequence[WordList], Edition]:
    """The title is the book's, whose lists keep their own, or else that of every list."""
    copies = count_of(lists[:1], options)
    edition, own = edition.titled(title, len(lists) * copies, sources * copies)
    return lists if own is None else [listed._replace(title=own) for listed in lists], edition


def count_of(lists: Sequence[WordList], options: dict[str, Any]) -> int:
    return len(lists) * int(options.get("count", 1)) * len(levels_named(options.get("level", "medium")))


def _new_pages(lists: Sequence[WordList], sheet: SheetOptions, options: dict[str, Any]) -> list[Page]:
    """The pupils' pages, which are the same for every format."""
    options = {"language": sheet.language, "case": sheet.case} | options
    puzzles = made(lists, partial(_bounds, sheet=sheet, options=options), **options)
    return [Page(puzzle, directions=directions, message=options.get("message") or "") for puzzle, directions in puzzles]


def _shapes_grids(sheet: SheetOptions) -> bool:
    """The usual sheet does not, so that its puzzles are those of `generate` and `book`, which know no paper."""
    if sheet.paper == FIT:
        return False
    return sheet.layout == "book" or sheet.large_print or paper_size(sheet.paper) != paper_size("a4")


def _bounds(listed: WordList, sheet: SheetOptions, options: dict[str, Any]) -> Bounds:
    if options.get("size") is not None or not _shapes_grids(sheet):
        return Bounds()
    from wordsearch.writers.sheets.leaves import largest_grid

    is_book = sheet.layout == "book"
    puzzle = Puzzle(["A"], *listed, bonus=options.get("bonus"))
    page = Page(puzzle, directions=() if is_book else COMPASS, message=options.get("message"))
    largest = largest_grid(page, sheet)
    if not is_book:
        return Bounds(largest=largest)
    least, most = BOOK_SIDES
    side = max(least, min(int(paper_size(sheet.paper)[0] / BOOK_CELL), most))
    return Bounds(min(side, largest[1]), is_uniform=True, largest=largest)


@contextmanager
def _refusing(lists: Sequence[WordList], edition: Edition, options: dict[str, Any]) -> Iterator[None]:
    """Refuse at once what is past a limit. For what then does not fit, offer only remedies that make the whole job."""
    edition.check_count(count_of(lists, options))
    if edition.format not in DRAWN:
        yield
        return
    from wordsearch.writers.sheets.fitting import CrowdedError, Remedies, check_format

    given = options.get("size")
    size = (1, 1) if given is None else size_of(given, shape_of(options.get("shape")))
    check_format(edition.format, edition.sheet, size[1])
    for listed in lists:
        check_drawable(size, WordList(listed.words[: options["sample"]]) if options.get("sample") else listed)
    try:
        yield
        return
    except NoRoomError as error:
        cause, sizes, remedies = error.cause, error.sizes, Remedies()
    except CrowdedError as error:
        is_tried = given is None and _shapes_grids(edition.sheet)
        cause, sizes, remedies = error.cause, [] if is_tried else ["{}x{}".format(*error.largest)], error.remedies
    remedies = {f"the size {each}": {"size": each} for each in sizes} | remedies
    if given is not None:
        remedies["leaving the size out"] = {"size": None}
    raise CrowdedError(
        cause, {text: change for text, change in remedies.items() if _works(lists, edition, options, **change)}
    )


def _works(lists: Sequence[WordList], edition: Edition, options: dict[str, Any], **changes: Any) -> bool:
    options = options | {"size": changes.pop("size", options.get("size"))}
    edition = replace(edition, sheet=replace(edition.sheet, **changes))
    try:
        for part in edition.parts(_new_pages(lists, edition.sheet, options)):
            edition.proof(part)
    except WordSearchError:
        return False
    return True
