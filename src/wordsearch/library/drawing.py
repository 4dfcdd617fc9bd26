"""`draw`, `worksheets` and `publish`, which take puzzles and pages in any form."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from wordsearch.assist.solution import Solution
from wordsearch.library.arguments import converted, public, puzzle_of, several
from wordsearch.library.making import book, for_a_book, generate
from wordsearch.library.publishing import Publication
from wordsearch.model import Answers, Match, Matches, Puzzle, WordList, WordSearchError, directions_named, quoted
from wordsearch.model.puzzle import text_in
from wordsearch.readers import read_all
from wordsearch.readers.reading import is_file
from wordsearch.writers import sheets
from wordsearch.writers import worksheets as handouts
from wordsearch.writers.edition import Edition
from wordsearch.writers.files import encoded
from wordsearch.writers.printout import Printout
from wordsearch.writers.sheet_options import DRAWN, SheetOptions
from wordsearch.writers.worksheets import Page


def draw(pages: Sequence[Page], format: str, options: SheetOptions | None = None, **changes: Any) -> bytes:
    """The pages as one file. Each of the `options` may also be given by its name, as in `paper="letter"`.

    The format `html` is the file that plays offline.
    """
    sheet = replace(options or SheetOptions(), **changes)
    if format in DRAWN:
        return sheets.draw(pages, format, sheet)
    # These formats have no page for a key, so each puzzle goes in once.
    firsts: dict[Puzzle, Page] = {}
    for page in pages:
        firsts.setdefault(page.puzzle, page)
    (output,) = Edition(format, sheet).outputs(list(firsts.values()))
    return b"".join(encoded(output.content))


def publish(
    lists: Sequence[WordList],
    format: str = "pdf",
    sheet: SheetOptions | None = None,
    *,
    pupils: bool = True,
    keys: bool = True,
    **options: Any,
) -> bytes:
    """The file that the command writes: the puzzles that `book` makes with these options, at sizes for the paper."""
    edition = Edition(format, sheet or SheetOptions(), pupils, keys)
    (output,) = Publication(lists, edition, options).outputs()
    return b"".join(encoded(output.content))


def _puzzles_of(given: Any) -> list[Puzzle]:
    if isinstance(given, str) or is_file(given):
        return [reading.puzzle for reading in read_all(given)]
    return list(map(puzzle_of, several(given)))


def _page_of(given: Any) -> Page:
    if isinstance(given, Solution):
        return handouts.key_page(Printout(given))
    if isinstance(given, Answers | Matches):
        words = given if isinstance(given, Answers) else dict.fromkeys(match.word for match in given)
        given = Page(Puzzle(given.grid, words), _matches_of(given))
    if not isinstance(given, Page):
        return Page(puzzle_of(given))
    puzzle, misses = puzzle_of(given.puzzle), given.near_misses
    if getattr(getattr(given.matches, "puzzle", given.matches), "grid", puzzle.grid) != puzzle.grid:
        raise WordSearchError("These matches were found in another grid. Give a key the result for its own puzzle.")
    return replace(
        given,
        puzzle=puzzle,
        matches=None if given.matches is None else _matches_of(given.matches),
        directions=directions_named(given.directions) if given.directions else (),
        near_misses=[miss.cells for miss in misses.values()] if isinstance(misses, Mapping) else misses or (),
        note=text_in(given.note, "note"),
        message=text_in(given.message, "message"),
    )


def _matches_of(given: Any) -> Sequence[Match]:
    if isinstance(given, Matches):  # they may be too many to list, which `draw` will say
        return given
    found = filter(None, given.values()) if isinstance(given, Mapping) else getattr(given, "matches", given)
    matches = several(found)
    for match in matches:
        if not isinstance(match, Match):
            raise WordSearchError(f"{quoted(match)} is not a Match. Give a key the result of find, find_all or solve.")
    return matches


def _sheet_of(given: Any) -> SheetOptions | None:
    if given is None or isinstance(given, SheetOptions):
        return given
    raise WordSearchError(f'{quoted(given)} is not a SheetOptions. Give one, such as SheetOptions(paper="letter").')


def _pages_of(given: Any) -> list[Page]:
    return list(map(_page_of, several(given)))


draw = public(draw, partial(converted, pages=_pages_of, options=_sheet_of), SheetOptions)
worksheets = public(
    handouts.worksheets, partial(converted, puzzles=_puzzles_of, message=partial(text_in, what="message"))
)
publish = public(publish, lambda arguments: converted(for_a_book(arguments), sheet=_sheet_of), book, generate)
