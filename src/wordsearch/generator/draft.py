"""A grid in the making, and what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import dist

from wordsearch import wordlists
from wordsearch.generator.entries import Word
from wordsearch.generator.shapes import Size
from wordsearch.model import Grid, Match, Position
from wordsearch.search import WordSearch

BLANK = " "
_UNDECIDED = "\0"  # no word holds it


class Draft:
    """The placed words, among cells that are still free."""

    def __init__(self, size: Size, positions: list[Position], places: Mapping[Word, Sequence[Position]]) -> None:
        self.words = list(places)
        self._owners: dict[Position, tuple[int, ...]] = {}
        self._rows = [[BLANK] * size[1] for _ in range(size[0])]
        for number, (word, cells) in enumerate(places.items()):
            self.write(cells, word.letters)
            for position in cells:
                self._owners[position] = (*self._owners.get(position, ()), number)
        self.free = [position for position in positions if position not in self._owners]
        self.write(self.free, _UNDECIDED * len(self.free))

    def write(self, positions: Iterable[Position], letters: Iterable[str]) -> None:
        for (row, column), letter in zip(positions, letters, strict=False):
            self._rows[row - 1][column - 1] = letter

    def hide(self, message: Sequence[str]) -> None:
        """Write the message in the free cells nearest the middle, and leave the other free cells blank."""
        middle = (len(self._rows) + 1) / 2, (len(self._rows[0]) + 1) / 2
        self.write(self.free, BLANK * len(self.free))
        self.write(sorted(sorted(self.free, key=partial(dist, middle))[: len(message)]), message)

    def grid(self) -> Grid:
        return Grid(self._rows)

    def strays(self) -> Iterator[Match]:
        """The second copies and rude words, in all eight directions. What lies within one placed word is neither."""
        wanted = [*(entry for word in self.words for entry in word.entries), *wordlists.rude()]
        for match in WordSearch(self.grid()).find_all(wanted):
            if set(self._owners.get(match.start, ())).isdisjoint(self._owners.get(match.end, ())):
                yield match

    def culprit(self, stray: Match) -> Word | None:
        """The last word to bring a letter to this stray. Moving only such words leaves the sound part as it is."""
        firsts = [self._owners[position][0] for position in stray.cells if position in self._owners]
        return self.words[max(firsts)] if firsts else None

    def free_cells(self, stray: Match) -> list[Position]:
        return [position for position in stray.cells if position not in self._owners]
