"""The nouns of a word search: immutable values that do no I/O."""

from typing import TYPE_CHECKING

from wordsearch.model.direction import COMPASS, NUMBERED_STEPS, Direction, Position, directions_named
from wordsearch.model.errors import (
    WordSearchError,
    check_choice,
    counted,
    errors_in,
    named,
    no_room,
    quoted,
    some_of,
    whole_number,
)
from wordsearch.model.grid import Grid, GridLike
from wordsearch.model.letters import (
    BLANKS,
    OWN_LETTERS,
    folded,
    has_letter,
    is_turkish,
    joined,
    letters_of,
    reads_leftwards,
    unaccented,
)
from wordsearch.model.match import Answers, Hosts, Match, Matches, WindingMatch
from wordsearch.model.rules import RuleOptions, Rules

__all__ = [
    "BLANKS",
    "COMPASS",
    "NUMBERED_STEPS",
    "OWN_LETTERS",
    "Answers",
    "Direction",
    "Grid",
    "GridLike",
    "Hosts",
    "Match",
    "Matches",
    "Position",
    "Puzzle",
    "RuleOptions",
    "Rules",
    "WindingMatch",
    "WordList",
    "WordSearchError",
    "check_choice",
    "counted",
    "directions_named",
    "errors_in",
    "folded",
    "has_letter",
    "is_turkish",
    "joined",
    "letters_of",
    "named",
    "no_room",
    "quoted",
    "reads_leftwards",
    "some_of",
    "unaccented",
    "whole_number",
]

# Puzzle needs `dataclasses`, which takes longer to import than all of the search.
if TYPE_CHECKING:
    from wordsearch.model.puzzle import Puzzle, WordList
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from wordsearch.model import puzzle

        return getattr(puzzle, name)
