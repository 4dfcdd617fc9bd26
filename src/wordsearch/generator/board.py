"""Words on a grid, or on one tile of it."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate

from wordsearch import jit
from wordsearch.generator import shaking
from wordsearch.generator.entries import Word
from wordsearch.model import Direction, Position
from wordsearch.model.direction import COMPASS

Line = tuple[Position, Direction]  # where a word starts, and which way it runs

_ZERO = array("q", [0])
_BITS = {direction: 1 << number for number, direction in enumerate(COMPASS)}


class Board:
    """The cells are numbered row by row, with a spare number after each row, so a direction is a fixed step."""

    def __init__(self, positions: list[Position]) -> None:
        rows, columns = zip(*positions, strict=True)
        self._top, self._left = min(rows), min(columns)
        self._stride: int = max(columns) - self._left + 2
        self._cells = array("q", [(row - self._top) * self._stride + column - self._left for row, column in positions])
        self._empty = _ZERO * (max(self._cells) // 32 + self._stride // 32 + 4)
        for cell in self._cells:
            self._empty[1 + (cell >> 5)] |= 1 << (cell & 31)
        for part in range(len(self._empty) - 1):
            self._empty[part] |= (self._empty[part + 1] & shaking.PRIME) << 32
        self._barred: list[tuple[Word, int]] = []
        self.places: dict[Word, int] = {}
        self.crossings = 0
        self.free = len(positions)

    def has_room_for(self, word: Word) -> bool:
        """Whether the word fits while the board is empty."""
        self.shake([word], {word: 1.0}, 0, -1, 0, 1)
        fits = word in self.places
        self.places, self.free = {}, len(self._cells)
        return fits

    def shake(
        self, waiting: Sequence[Word], weights: dict[Word, float], crossing: float, wanted: int, steps: int, seed: int
    ) -> int:
        """Add the words as `shaking.shake` does, giving up after about so many steps. Return the steps taken."""
        words, parts = [*self.places, *waiting], len(self._empty)
        count, numbers = len(words), {word: number for number, word in enumerate(words)}
        symbols: dict[str, int] = {}
        letters = [
            symbols.setdefault(letter, len(symbols) + 2) if len(word.letters) > 1 else shaking.LONE
            for word in words
            for letter in word.letters
        ]
        places = array("q", [*self.places.values(), *[-1] * len(waiting)])
        burdens = array("d", map(weights.__getitem__, words))
        totals = array("q", [0, 0, seed, *[0] * 8])
        jit.at_hand(shaking.shake)(
            array("q", letters),
            array("q", accumulate((len(word.letters) for word in words), initial=0)),
            array("q", [sum(map(_BITS.__getitem__, word.directions)) for word in words]),
            burdens,
            places,
            array("q", [place * count + numbers[word] for word, place in self._barred if word in numbers]),
            self._cells,
            self._stride,
            parts,
            self._empty + _ZERO * (parts * (len(symbols) + 1)),
            _ZERO * (5 * 32 * parts),
            array("q", [-1]) * count,
            array("d", [0]) * count,
            totals,
            float(crossing),
            wanted,
            steps,
        )
        weights.update(zip(words, burdens, strict=True))
        self.places = {word: place for word, place in zip(words, places, strict=True) if place >= 0}
        self.crossings = totals[shaking.CROSSINGS]
        self.free = len(self._cells) + self.crossings - sum(len(word.letters) for word in self.places)
        return totals[shaking.STEPS]

    def banish(self, words: Iterable[Word]) -> None:
        """Lift the words, never to return to the places that they have now."""
        self._barred += [(word, self.places.pop(word)) for word in words]

    def line(self, word: Word) -> Line:
        first, way = divmod(self.places[word], 8)
        row, column = divmod(first, self._stride)
        (down, right), back = COMPASS[way].step, (len(word.letters) - 1) * (way >= 4)
        return (self._top + row - down * back, self._left + column - right * back), COMPASS[way]
