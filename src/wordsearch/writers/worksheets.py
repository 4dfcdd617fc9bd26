"""The pages to hand out for new puzzles."""

from collections.abc import Iterable, Sequence

from wordsearch.model import Puzzle
from wordsearch.model.direction import directions_named
from wordsearch.search import WordSearch
from wordsearch.writers.sheets import Page


def worksheets(
    puzzles: Sequence[Puzzle],
    directions: str | Iterable[str] = "all",
    message: str | None = None,
    *,
    pupils: bool = True,
    keys: bool = True,
) -> list[Page]:
    """The pupils' pages, which say how the words run, and then the keys, which give the message."""
    allowed = directions_named(directions)
    task = f"Words run this way: {' '.join(direction.arrow for direction in allowed)}"
    if message:
        task += "   The letters that are left over spell a message."
    pages = [Page(puzzle, note=task) for puzzle in puzzles if pupils]
    for puzzle in puzzles if keys else ():
        answers = WordSearch(puzzle.grid, directions=allowed).find(puzzle.words)
        pages.append(Page(puzzle, list(filter(None, answers.values())), f"The message: {message}" if message else None))
    return pages
