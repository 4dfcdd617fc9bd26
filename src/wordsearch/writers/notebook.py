"""Puzzles and results as pictures in a notebook."""

from collections.abc import Sequence

from wordsearch.model import Grid, Match, Puzzle, WordSearchError
from wordsearch.writers.sheets import Page, draw

# Past these, a picture says less than the value's text.
LONGEST_SIDE = 60
MOST_WORDS = 500


def svg(grid: Grid, words: Sequence[str], matches: Sequence[Match] | None, title: str | None = None) -> str | None:
    """The picture, or None if it cannot be drawn: the notebook then shows the value as text."""
    if max(grid.height, grid.width) > LONGEST_SIDE or max(len(words), len(matches or ())) > MOST_WORDS:
        return None
    try:
        return draw([Page(Puzzle(grid, words, title), matches)], "svg", paper=None).decode()
    except WordSearchError:
        return None
