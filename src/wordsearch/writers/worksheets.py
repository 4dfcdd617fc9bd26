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
    allowed = directions_named(directions)
    pages = [Page(puzzle, directions=allowed, message=message) for puzzle in puzzles if pupils]
    solutions = (solve(puzzle, directions=allowed) for puzzle in puzzles if keys)
    return pages + [key_page(Listing(solution, leftovers=False), message) for solution in solutions]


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
