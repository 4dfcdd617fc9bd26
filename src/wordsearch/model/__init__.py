"""The nouns of a word search: immutable values that do no I/O."""

from wordsearch.model.direction import Direction, Position
from wordsearch.model.errors import WordSearchError
from wordsearch.model.grid import Grid, GridLike
from wordsearch.model.match import Answers, Match, Matches
from wordsearch.model.puzzle import Puzzle
from wordsearch.model.rules import RuleOptions, Rules

__all__ = [
    "Answers",
    "Direction",
    "Grid",
    "GridLike",
    "Match",
    "Matches",
    "Position",
    "Puzzle",
    "RuleOptions",
    "Rules",
    "WordSearchError",
]
