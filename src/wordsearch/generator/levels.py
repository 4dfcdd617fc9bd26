"""How hard a puzzle is."""

from collections.abc import Iterable
from typing import NamedTuple

from wordsearch.model import check_choice, reads_leftwards


class Level(NamedTuple):
    directions: str
    crossing: float  # how many others a word seeks to cross, on average
    decoys: int  # false beginnings of each word, among the filler
    density: float  # the words' letters a cell, where no size is given. A harder level never has more

    def directions_for(self, words: Iterable[str]) -> str:
        """The level's directions, mirrored for words that are read from right to left, such as Hebrew and Arabic."""
        return self.directions.replace("E", "W") if reads_leftwards(words) else self.directions


LEVELS = {
    "easy": Level("E,S", crossing=0.0, decoys=0, density=0.6),
    "medium": Level("all", crossing=0.5, decoys=0, density=0.6),
    "hard": Level("all", crossing=1.3, decoys=2, density=0.55),
}


def level_named(name: str) -> Level:
    check_choice("level", str(name).lower(), LEVELS)
    return LEVELS[name.lower()]
