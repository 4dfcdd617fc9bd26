"""From word lists to a file to print, with grids that suit the paper."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from wordsearch.generator.books import made
from wordsearch.generator.sizes import Bounds
from wordsearch.model import Puzzle, WordSearchError, limits
from wordsearch.model.direction import COMPASS
from wordsearch.model.word_list import WordList
from wordsearch.writers.sheet_options import FIT, SheetOptions, paper_size
from wordsearch.writers.sheets import PICTURES, Page, Proof, file_of, laid_out
from wordsearch.writers.sheets.contents import sheets_of
from wordsearch.writers.sheets.fitting import CrowdedError
from wordsearch.writers.sheets.leaves import largest_grid
from wordsearch.writers.worksheets import key_of

BOOK_SIDES = 15, 20  # the least and the most for the grids of a book
BOOK_CELL = 36  # points of the paper's width for each of their columns


def new_pages(lists: Sequence[WordList], sheet: SheetOptions, **options: Any) -> list[Page]:
    """The pupils' pages of new puzzles, which are the same for every format. The options are `book`'s."""
    options = {"language": sheet.language, "case": sheet.case} | options
    puzzles = made(lists, partial(_bounds, sheet=sheet, message=options.get("message")), **options)
    return [Page(puzzle, directions=directions, message=options.get("message")) for puzzle, directions in puzzles]


def _bounds(listed: WordList, sheet: SheetOptions, message: str | None) -> Bounds:
    """The usual sheet sets none, so that its puzzles are those of `generate` and `book`, which know no paper."""
    is_book = sheet.layout == "book"
    if sheet.paper in (FIT, None) or not (is_book or sheet.large_print or paper_size(sheet.paper) != paper_size("a4")):
        return Bounds()
    # A book says on one page how all its words run.
    page = Page(Puzzle(["A"], *listed), directions=() if is_book else COMPASS, message=message)
    (text,) = sheets_of([page], replace(sheet, list=None) if sheet.list == "clues" else sheet)
    largest = largest_grid(text, sheet)
    if not is_book:
        return Bounds(largest=largest)
    least, most = BOOK_SIDES
    side = max(least, min(int(paper_size(sheet.paper)[0] / BOOK_CELL), most))
    return Bounds(min(side, largest[1]), is_uniform=True, largest=largest)


def publish(
    lists: Sequence[WordList],
    format: str = "pdf",
    sheet: SheetOptions | None = None,
    *,
    pupils: bool = True,
    keys: bool = True,
    count: int = 1,
    sample: int | None = None,
    seed: int = 0,
    **options: Any,
) -> bytes:
    """New puzzles, drawn with their keys. A picture has only its first page. The options are those of `book`."""
    sheet = sheet or SheetOptions()
    keys = keys and not (pupils and format in PICTURES)
    return file_of(proof_of(lists, format, sheet, pupils, keys, count=count, sample=sample, seed=seed, **options))


def proof_of(
    lists: Sequence[WordList], format: str, sheet: SheetOptions, pupils: bool = True, keys: bool = True, **options: Any
) -> Proof:
    """New puzzles, laid out as the pupils' pages and then their keys."""
    limits.enforce(
        len(lists) * options.get("count", 1), limits.BOOK_PUZZLES, "puzzles in a book", "Make several books."
    )

    def on_paper(**changes: Any) -> Proof:
        pages = new_pages(lists, sheet, **options | changes)
        return laid_out((pages if pupils else []) + (list(map(key_of, pages)) if keys else []), format, sheet)

    try:
        return on_paper()
    except CrowdedError as error:
        crowded = error
    rows, columns = map(min, zip(*crowded.largest.values(), strict=True))
    with suppress(WordSearchError):
        on_paper(size=(rows, columns))
        crowded = CrowdedError(crowded.cause, [f"the size {rows}x{columns}", *crowded.remedies], crowded.largest)
    raise crowded
