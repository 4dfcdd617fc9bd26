"""Words on a grid, or on one tile of it: the annealing's arrays, behind words and positions."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from wordsearch.generator.annealing import (
    AXES,
    LOW_31,
    PADDING,
    PART,
    WAITING,
    WAYS,
    Banned,
    Goal,
    Scratch,
    Space,
    WordArrays,
    anneal,
)
from wordsearch.generator.entries import Word
from wordsearch.model import COMPASS, Direction, Position
from wordsearch.runtime import jit

Placement = tuple[Position, Direction]  # where a word starts, and which way it runs
Run = tuple[str, ...]  # the letters of some cells in a line

_ZERO = array("q", [0])
_BITS = {direction: 1 << number for number, direction in enumerate(COMPASS)}


def cells_along(placement: Placement, length: int) -> list[Position]:
    (row, column), (down, right) = placement[0], placement[1].step
    return [(row + down * n, column + right * n) for n in range(length)]


class Leftovers(NamedTuple):
    """The cells that must stay free for a message: at least so many, or exactly."""

    cells: int
    is_exact: bool


class Tile:
    def __init__(self, positions: list[Position], leftovers: Leftovers) -> None:
        rows, columns = zip(*positions, strict=True)
        self.positions, self._leftovers = positions, leftovers
        self._top, self._left = min(rows), min(columns)
        self._stride: int = max(columns) - self._left + 2
        self._cells = array("q", [(row - self._top) * self._stride + column - self._left for row, column in positions])
        self._empty = _ZERO * (max(self._cells) // PART + 1 + self._stride // PART + PADDING)
        for cell in self._cells:
            self._empty[1 + (cell // PART)] |= 1 << (cell % PART)
        for part in range(len(self._empty) - 1):
            self._empty[part] |= (self._empty[part + 1] & LOW_31) << PART
        self.places: dict[Word, int] = {}
        self.banned: set[Run] = set()  # no word is placed so as to complete one
        self.free = len(positions)
        self.is_settled = not leftovers.is_exact  # whether the right number of cells is known to be free

    def has_room_for(self, word: Word) -> bool:
        """Whether the word fits while the tile is empty."""
        self._anneal([word], {word: 1.0}, Goal(0.0, 0, 0), steps=0, seed=1)
        fits = word in self.places
        self.places, self.free = {}, len(self._cells)
        return fits

    def pack(self, waiting: Sequence[Word], weights: dict[Word, float], crossing: float, steps: int, seed: int) -> int:
        """Add the words, giving up after about so many steps. Return the steps taken."""
        letters = letters_in([*self.places, *waiting])
        fewest = letters + self._leftovers.cells - len(self._cells)
        most = fewest if self._leftovers.is_exact else letters
        taken = self._anneal(waiting, weights, Goal(crossing, fewest, most), steps, seed)
        self.is_settled = self.free >= self._leftovers.cells
        return taken

    def put(self, word: Word, placement: Placement) -> None:
        """The word must cross no other there."""
        row, column = min(cells_along(placement, len(word.letters)))
        first = (row - self._top) * self._stride + column - self._left
        self.places[word] = WAYS * first + COMPASS.index(placement[1])
        self.is_settled = False

    def placement(self, word: Word) -> Placement:
        first, way = divmod(self.places[word], WAYS)
        row, column = divmod(first, self._stride)
        down, right = COMPASS[way].step
        back = len(word.letters) - 1 if way >= AXES else 0  # A word that runs backwards starts at its highest cell.
        return (self._top + row - down * back, self._left + column - right * back), COMPASS[way]

    def _anneal(self, waiting: Sequence[Word], weights: dict[Word, float], goal: Goal, steps: int, seed: int) -> int:
        listed, parts = [*self.places, *waiting], len(self._empty)
        numbers: dict[str, int] = {}
        words = WordArrays(
            array("q", [numbers.setdefault(letter, len(numbers) + 1) for word in listed for letter in word.letters]),
            array("q", accumulate((len(word.letters) for word in listed), initial=0)),
            array("q", [sum(map(_BITS.__getitem__, word.directions)) for word in listed]),
            array("d", map(weights.__getitem__, listed)),
            array("q", [*self.places.values(), *[WAITING] * len(waiting)]),
        )
        space = Space(self._cells, self._stride, parts, self._empty + _ZERO * (parts * len(numbers)))
        scratch = _scratch(len(listed), parts)
        taken, crossings = jit.PACKING(anneal)(words, space, _trie(self.banned, numbers), goal, scratch, steps, seed)
        weights.update(zip(listed, words.weights, strict=True))
        self.places = {word: place for word, place in zip(listed, words.places, strict=True) if place != WAITING}
        self.free = len(self._cells) + crossings - letters_in(self.places)
        return taken


def letters_in(words: Iterable[Word]) -> int:
    return sum(len(word.letters) for word in words)


def _scratch(words: int, parts: int) -> Scratch:
    cells = PART * parts
    return Scratch(
        trial=array("q", [WAITING]) * words,
        turns=array("d", [0]) * words,
        letter_on=_ZERO * cells,
        words_on=_ZERO * cells,
        spans=_ZERO * (AXES * cells),
        running=_ZERO * WAYS,
        fitting=_ZERO * parts,
    )


def _trie(runs: Iterable[Run], numbers: Mapping[str, int]) -> Banned:
    """Those of the runs that the numbered letters can spell."""
    width = len(numbers) + 2
    children, longest = _ZERO * width, 0
    for run in runs:
        if all(map(numbers.__contains__, run)):
            node, longest = 0, max(longest, len(run))
            for letter in map(numbers.__getitem__, run):
                if not children[node + letter]:
                    children[node + letter] = len(children)
                    children += _ZERO * width
                node = children[node + letter]
            children[node + width - 1] = 1
    return Banned(children, width, longest)
