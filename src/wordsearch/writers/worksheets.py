"""The pages to hand out for new puzzles, and the key of one that was solved."""

from collections.abc import Iterable, Sequence

from wordsearch.assist.solution import solve
from wordsearch.model import Puzzle
from wordsearch.model.direction import directions_named
from wordsearch.writers.listing import Listing
from wordsearch.writers.sheets import Page


def worksheets(
    puzzles: Sequence[Puzzle],
    directions: str | Iterable[str] = "all",
    message: str | None = None,
    *,
    pupils: bool = True,
    keys: bool = True,
) -> list[Page]:
    """The pupils' pages, which say how the words run and have blanks for the message, and then the keys."""
    pages = [pupils_page(puzzle, directions, message) for puzzle in puzzles]
    return (pages if pupils else []) + (list(map(key_of, pages)) if keys else [])


def pupils_page(puzzle: Puzzle, directions: str | Iterable[str], message: str | None) -> Page:
    return Page(puzzle, directions=directions_named(directions), message=message)


def key_of(page: Page) -> Page:
    return key_page(Listing(solve(page.puzzle, directions=page.directions), leftovers=False), page.message)


def key_page(listing: Listing, message: str | None = None) -> Page:
    solution, uncertain = listing.solution, {*listing.doubtful, *listing.repaired}
    misses = solution.near_misses.values()
    return Page(
        solution.puzzle,
        solution.matches,
        note=listing.leftovers_line() or None,
        doubtful=uncertain,
        message=message,
        near_misses=[miss.cells for miss in misses],
        odd_cells={cell for miss in misses for cell in miss.odd},
    )
