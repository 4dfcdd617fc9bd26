"""A grid in the making, and what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, filterfalse, repeat
from math import dist
from random import Random

from wordsearch import wordlists
from wordsearch.assist.report import without_accents
from wordsearch.generator.board import Line
from wordsearch.generator.entries import Word
from wordsearch.generator.shapes import Size
from wordsearch.model import Grid, Match, Position
from wordsearch.search import WordSearch

BLANK = " "
_UNDECIDED = "\0"  # no word holds it


class Draft:
    """The placed words, among cells that are still free."""

    def __init__(self, size: Size, positions: list[Position]) -> None:
        self._positions = self.free = positions
        self._lines: dict[Word, Line] = {}  # oldest first, as are each cell's owners
        self._owners: dict[Position, list[Word]] = {}
        self._rows = [[BLANK] * size[1] for _ in range(size[0])]

    @property
    def words(self) -> list[Word]:
        return list(self._lines)

    def lay(self, lines: Mapping[Word, Line]) -> None:
        """Put the words on these lines, and empty the other cells. Only the words that have moved cost time."""
        moved = [word for word, line in lines.items() if self._lines.get(word) != line]
        for word in moved:
            if word in self._lines:
                for position in cells_along(self._lines.pop(word), len(word.letters)):
                    self._owners[position].remove(word)
            self._lines[word] = lines[word]
            cells = cells_along(lines[word], len(word.letters))
            self.write(cells, word.letters)
            for position in cells:
                self._owners.setdefault(position, []).append(word)
        self.free = list(filterfalse(self._owners.get, self._positions))
        self.write(self.free, repeat(_UNDECIDED))

    def write(self, positions: Iterable[Position], letters: Iterable[str]) -> None:
        for (row, column), letter in zip(positions, letters, strict=False):
            self._rows[row - 1][column - 1] = letter

    def hide(self, message: Sequence[str]) -> None:
        """Write the message in the free cells nearest the middle, and leave the other free cells blank."""
        middle = (len(self._rows) + 1) / 2, (len(self._rows[0]) + 1) / 2
        self.write(self.free, repeat(BLANK))
        self.write(sorted(sorted(self.free, key=partial(dist, middle))[: len(message)]), message)

    def grid(self) -> Grid:
        return Grid(self._rows)

    def strays(self) -> Iterator[Match]:
        """The second copies and rude words, in all eight directions. What lies within one placed word is neither."""
        grid, owners = self.grid(), self._owners
        entries = [entry for word in self._lines for entry in word.entries]
        if grid.is_ascii:
            matches: Iterable[Match] = WordSearch(grid).find_all([*entries, *wordlists.rude()])
        else:
            rude = WordSearch(without_accents(grid)).find_all(wordlists.rude())
            matches = chain(WordSearch(grid).find_all(entries), rude)
        for match in matches:
            if set(owners.get(match.start, ())).isdisjoint(owners.get(match.end, ())):
                yield match

    def culprits(self, random: Random) -> list[Word]:
        """The last word to bring a letter to each stray. Moving only such words leaves the sound part as it is."""
        ages = {word: age for age, word in enumerate(self._lines)}
        makers = ([owners[0] for owners in map(self._owners.get, stray.cells) if owners] for stray in self.strays())
        return [max(words, key=ages.__getitem__) if words else random.choice(self.words) for words in makers]

    def free_cells(self, stray: Match) -> list[Position]:
        return list(filterfalse(self._owners.get, stray.cells))


def cells_along(line: Line, length: int) -> list[Position]:
    (row, column), (down, right) = line[0], line[1].step
    return [(row + down * n, column + right * n) for n in range(length)]
