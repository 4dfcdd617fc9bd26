"""Solve, check and make word searches."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordsearch.model import Answers, Direction, Grid, Match, Matches, Position, Puzzle, Rules, WordSearchError
from wordsearch.search import ALGORITHMS, WordFindPuzzle, WordSearch

__version__ = "0.1.0"
__all__ = [
    "ALGORITHMS",
    "Answers",
    "Direction",
    "Grid",
    "Match",
    "Matches",
    "Position",
    "Puzzle",
    "Report",
    "Rules",
    "WordFindPuzzle",
    "WordSearch",
    "WordSearchError",
    "check",
    "generate",
    "read",
]

# The upper floors load on first use, so that a plain search starts at once.
_HOMES = {"read": "readers", "check": "assist.report", "Report": "assist.report", "generate": "generator"}

if TYPE_CHECKING:
    from wordsearch.assist.report import Report, check
    from wordsearch.generator import generate
    from wordsearch.readers import read
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *_HOMES})
