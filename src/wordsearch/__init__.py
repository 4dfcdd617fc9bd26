"""Solve, check and make word searches."""

__version__ = "0.3.0"
__all__ = [
    "ALGORITHMS",
    "Answers",
    "Direction",
    "Fault",
    "Grid",
    "Hint",
    "Lexicon",
    "Match",
    "Matches",
    "NearMiss",
    "Page",
    "Position",
    "Puzzle",
    "Reading",
    "ReadingWarning",
    "Report",
    "Rules",
    "SheetOptions",
    "Solution",
    "WordFindPuzzle",
    "WordList",
    "WordSearch",
    "WordSearchError",
    "book",
    "check",
    "discover",
    "draw",
    "generate",
    "hint",
    "publish",
    "read",
    "read_all",
    "read_lists",
    "solve",
    "to_data",
    "to_json",
    "worksheets",
]

# Each name loads on first use, so that a plain search starts at once, and the command is ready for an early Ctrl-C.
_NAMES = {
    "assist.hints": ["Hint"],
    "assist.near_misses": ["NearMiss"],
    "assist.report": ["Fault", "Report"],
    "assist.solution": ["Solution"],
    "library.drawing": ["draw", "publish", "worksheets"],
    "library.making": ["book", "generate"],
    "library.solving": ["check", "discover", "hint", "solve"],
    "model": [
        "Answers",
        "Direction",
        "Grid",
        "Match",
        "Matches",
        "Position",
        "Puzzle",
        "Rules",
        "WordList",
        "WordSearchError",
    ],
    "readers": ["read", "read_all"],
    "readers.reading": ["Reading", "ReadingWarning"],
    "readers.word_lists": ["read_lists"],
    "search": ["ALGORITHMS", "Lexicon", "WordFindPuzzle", "WordSearch"],
    "writers.worksheets": ["Page"],
    "writers.results": ["to_data", "to_json"],
    "writers.sheet_options": ["SheetOptions"],
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordsearch.assist.hints import Hint
    from wordsearch.assist.near_misses import NearMiss
    from wordsearch.assist.report import Fault, Report
    from wordsearch.assist.solution import Solution
    from wordsearch.library.drawing import draw, publish, worksheets
    from wordsearch.library.making import book, generate
    from wordsearch.library.solving import check, discover, hint, solve
    from wordsearch.model import (
        Answers,
        Direction,
        Grid,
        Match,
        Matches,
        Position,
        Puzzle,
        Rules,
        WordList,
        WordSearchError,
    )
    from wordsearch.readers import read, read_all
    from wordsearch.readers.reading import Reading, ReadingWarning
    from wordsearch.readers.word_lists import read_lists
    from wordsearch.search import ALGORITHMS, Lexicon, WordFindPuzzle, WordSearch
    from wordsearch.writers.results import to_data, to_json
    from wordsearch.writers.sheet_options import SheetOptions
    from wordsearch.writers.worksheets import Page
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(__import__(f"{__name__}.{_HOMES[name]}", fromlist=[name]), name)
        return value

    def __dir__():
        return sorted({*globals(), *_HOMES})
