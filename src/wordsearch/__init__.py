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
_HOMES = {
    "Hint": "assist.hints",
    "NearMiss": "assist.near_misses",
    "Fault": "assist.report",
    "Report": "assist.report",
    "Solution": "assist.solution",
    "draw": "library.drawing",
    "publish": "library.drawing",
    "worksheets": "library.drawing",
    "book": "library.making",
    "generate": "library.making",
    "check": "library.solving",
    "discover": "library.solving",
    "hint": "library.solving",
    "solve": "library.solving",
    "Answers": "model",
    "Direction": "model",
    "Grid": "model",
    "Match": "model",
    "Matches": "model",
    "Position": "model",
    "Puzzle": "model",
    "Rules": "model",
    "WordList": "model",
    "WordSearchError": "model",
    "read": "readers",
    "read_all": "readers",
    "Reading": "readers.reading",
    "ReadingWarning": "readers.reading",
    "read_lists": "readers.word_lists",
    "ALGORITHMS": "search",
    "Lexicon": "search",
    "WordFindPuzzle": "search",
    "WordSearch": "search",
    "Page": "writers.worksheets",
    "to_data": "writers.results",
    "to_json": "writers.results",
    "SheetOptions": "writers.sheet_options",
}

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
