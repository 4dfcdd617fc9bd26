"""Words on a board of bits.

A set of cells is one integer, with a bit for each cell and a spare bit after each row. Shifting it by a direction's
step moves every cell at once, so a word of n letters is tried at every start with n shifts.
"""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from wordsearch.generator.entries import Word
from wordsearch.model import Direction, Position


class Place(NamedTuple):
    direction: Direction
    first: int  # the lowest bit, which is the word's end where it runs backwards
    cells: int


Line = tuple[Position, Direction]  # where a word starts, and which way it runs
State = tuple[dict[Word, Place], dict[Direction, int], dict[str, int], dict[int, int], int, int]


class Board:
    def __init__(self, positions: list[Position]) -> None:
        rows, columns = zip(*positions, strict=True)
        self._top, self._left = min(rows), min(columns)
        self.stride: int = max(columns) - self._left + 2
        self._steps = {d: d.step[0] * self.stride + d.step[1] for d in Direction}
        digits = bytearray(b"0" * (max(rows) - self._top + 1) * self.stride)
        for row, column in positions:
            digits[(row - self._top) * self.stride + column - self._left] = ord("1")
        self.cells = int(digits[::-1], 2)

        self.places: dict[Word, Place] = {}
        self.barred: dict[Word, list[Place]] = {}
        self.filled = 0
        self.letters = 0  # of the placed words
        self.used = dict.fromkeys(Direction, 0)
        self._holding: dict[str, int] = {}
        self._middles = dict.fromkeys(map(abs, self._steps.values()), 0)  # the cell before each word's midpoint

    @property
    def free(self) -> int:
        return (self.cells ^ self.filled).bit_count()

    @property
    def crossings(self) -> int:
        return self.letters - self.filled.bit_count()

    def starts(self, word: Word) -> Iterator[tuple[Direction, int, int]]:
        """Where the word fits: a direction, a number of crossings, and the first cells of all such places.

        A word takes at least one free cell and never runs along the middle of another, so none lies inside another.
        """
        filled, holding, barred = self.filled, self._holding, self.barred.get(word, ())
        free = self.cells ^ filled
        forwards = [free | holding.get(letter, 0) for letter in word.letters]
        backwards = forwards[::-1]
        for direction in word.directions:
            step = self._steps[direction]
            allowed, step = (forwards, step) if step > 0 else (backwards, -step)
            fits, shift = -1, 0
            for cells in allowed:
                fits &= cells >> shift
                if not fits:
                    break
                shift += step
            else:
                taken, middles = 0, self._middles[step]
                for place in barred:
                    taken |= (place.direction is direction) << place.first
                for at in range(0, shift - step, step):
                    taken |= middles >> at
                if fits := fits & ~taken:
                    for crossings, starts in enumerate(_by_crossings(fits, filled, range(0, shift, step))):
                        if starts and crossings < len(allowed):
                            yield direction, crossings, starts

    def place_at(self, word: Word, direction: Direction, first: int) -> Place:
        step = abs(self._steps[direction])
        run = ((1 << step * len(word.letters)) - 1) // ((1 << step) - 1)
        return Place(direction, first, run << first)

    def put(self, word: Word, place: Place) -> None:
        self.places[word] = place
        self.filled |= place.cells
        self._count(word, place, 1)
        if len(word.letters) > 1:  # a word of one cell that another crossed would be inside it
            for letter, bit in zip(word.letters, self._bits(word), strict=True):
                self._holding[letter] = self._holding.get(letter, 0) | 1 << bit

    def saved(self) -> State:
        counts = self.filled, self.letters
        return self.places.copy(), self.used.copy(), self._holding.copy(), self._middles.copy(), *counts

    def restore(self, state: State) -> None:
        self.places, self.used, self._holding, self._middles, self.filled, self.letters = state

    def lift(self, words: Iterable[Word]) -> None:
        letters: set[str] = set()
        for word in words:
            self._count(word, self.places.pop(word), -1)
            letters.update(word.letters)
        filled = 0
        for place in self.places.values():
            filled |= place.cells
        self.filled = filled
        for letter in letters & self._holding.keys():
            self._holding[letter] &= filled

    def bar(self, word: Word) -> None:
        """Keep the word from returning to the place that it has now."""
        self.barred.setdefault(word, []).append(self.places[word])

    def around(self, cells: int) -> int:
        """These cells and their neighbours."""
        rows = cells | cells << 1 | cells >> 1
        return rows | rows << self.stride | rows >> self.stride

    def line(self, word: Word) -> Line:
        row, column = divmod(self._bits(word)[0], self.stride)
        return (self._top + row, self._left + column), self.places[word].direction

    def _bits(self, word: Word) -> range:
        direction, first, _ = self.places[word]
        step = self._steps[direction]
        bits = range(first, first + abs(step) * len(word.letters), abs(step))
        return bits if step > 0 else bits[::-1]

    def _count(self, word: Word, place: Place, change: int) -> None:
        if len(word.letters) > 1:
            step = abs(self._steps[place.direction])
            self._middles[step] ^= 1 << place.first + (len(word.letters) // 2 - 1) * step
        self.letters += change * len(word.letters)
        self.used[place.direction] += change


def _by_crossings(fits: int, filled: int, shifts: range) -> list[int]:
    """The places, shared out by how many of their cells are filled."""
    exactly = [fits]
    for shift in shifts:
        if crossing := fits & filled >> shift:
            carry = 0
            for count, places in enumerate(exactly):
                rising = places & crossing
                exactly[count], carry = places ^ rising | carry, rising
            if carry:
                exactly.append(carry)
    return exactly


def any_bit(bits: int, random: Random) -> int:
    """One of the set bits, each as likely as the others."""
    skipped, low, high = random.randrange(bits.bit_count()), 0, bits.bit_length()
    while skipped:
        middle = (low + high) // 2
        above = (bits >> middle).bit_count()
        if above == skipped + 1:
            bits = bits >> middle << middle
            return (bits & -bits).bit_length() - 1
        low, high = (middle, high) if above > skipped else (low, middle)
    return high - 1
