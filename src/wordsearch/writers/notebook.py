"""Puzzles and results as pictures in a notebook."""

from collections.abc import Iterable, Sequence

from wordsearch.model import Grid, Match, Puzzle, WordSearchError
from wordsearch.writers.sheets import Page, draw


def svg(grid: Grid, words: Iterable[str], matches: Sequence[Match] | None, title: str | None = None) -> str | None:
    """The picture, or None if it cannot be drawn: the notebook then shows the value as text."""
    try:
        return draw([Page(Puzzle(grid, words, title), matches)], "svg", paper=None).decode()
    except WordSearchError:
        return None
