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
    "Fault",
    "Grid",
    "Hint",
    "Match",
    "Matches",
    "NearMiss",
    "Position",
    "Puzzle",
    "Reading",
    "ReadingWarning",
    "Report",
    "Rules",
    "Solution",
    "WordFindPuzzle",
    "WordSearch",
    "WordSearchError",
    "check",
    "discover",
    "generate",
    "hint",
    "read",
    "read_all",
    "solve",
]

# The upper floors load on first use, so that a plain search starts at once.
_HOMES = {
    "read": "readers",
    "read_all": "readers",
    "Reading": "readers",
    "ReadingWarning": "readers",
    "solve": "assist.solution",
    "Solution": "assist.solution",
    "NearMiss": "assist.near_misses",
    "discover": "assist.dictionary",
    "hint": "assist.hints",
    "Hint": "assist.hints",
    "check": "assist.report",
    "Report": "assist.report",
    "Fault": "assist.report",
    "generate": "generator",
}

if TYPE_CHECKING:
    from wordsearch.assist.dictionary import discover
    from wordsearch.assist.hints import Hint, hint
    from wordsearch.assist.near_misses import NearMiss
    from wordsearch.assist.report import Fault, Report, check
    from wordsearch.assist.solution import Solution, solve
    from wordsearch.generator import generate
    from wordsearch.readers import Reading, ReadingWarning, read, read_all
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *_HOMES})
