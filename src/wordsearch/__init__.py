"""Solve, check and make word searches."""

__version__ = "0.1.0"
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
    "worksheets",
]

# Each name loads on first use, so that a plain search starts at once, and the command is ready for an early Ctrl-C.
_HOMES = {
    **dict.fromkeys(("Answers", "Direction", "Grid", "Match", "Matches", "Position", "Rules"), "model"),
    **dict.fromkeys(("ALGORITHMS", "Lexicon", "WordFindPuzzle", "WordSearch"), "search"),
    "WordSearchError": "model",
    "Puzzle": "model.puzzle",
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
    "read_lists": "readers",
    "WordList": "generator.books",
    "book": "generator.books",
    "publish": "publishing",
    "Page": "writers.sheets",
    "SheetOptions": "writers.sheet_options",
    "draw": "writers.sheets",
    "worksheets": "writers.worksheets",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordsearch.assist.dictionary import discover
    from wordsearch.assist.hints import Hint, hint
    from wordsearch.assist.near_misses import NearMiss
    from wordsearch.assist.report import Fault, Report, check
    from wordsearch.assist.solution import Solution, solve
    from wordsearch.generator import generate
    from wordsearch.generator.books import WordList, book
    from wordsearch.model import Answers, Direction, Grid, Match, Matches, Position, Puzzle, Rules, WordSearchError
    from wordsearch.publishing import publish
    from wordsearch.readers import Reading, ReadingWarning, read, read_all, read_lists
    from wordsearch.search import ALGORITHMS, Lexicon, WordFindPuzzle, WordSearch
    from wordsearch.writers.sheet_options import SheetOptions
    from wordsearch.writers.sheets import Page, draw
    from wordsearch.writers.worksheets import worksheets
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(__import__(f"{__name__}.{_HOMES[name]}", fromlist=[name]), name)
        return value

    def __dir__():
        return sorted({*globals(), *_HOMES})
