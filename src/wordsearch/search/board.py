"""A grid as the algorithms see it."""

from functools import cache
from typing import Any

from wordsearch.jit import Engine
from wordsearch.model import Grid
from wordsearch.search.alphabet import Alphabet
from wordsearch.search.symbols import Symbols, ascii_symbols, typed

Frame = tuple[int, int, int]
"""A board's stride, size and margin, for the loops."""


class Board:
    """The cells' symbols in one flat run, with an edge after each row. A direction is then a fixed step.

    A margin repeats the opposite edges all round the grid, which makes a line that wraps a straight one.
    """

    __slots__ = ("_held", "_symbols", "alphabet", "frame", "grid", "size", "stride")

    def __init__(self, grid: Grid, alphabet: Alphabet, margin: int = 0) -> None:
        self.grid, self.alphabet = grid, alphabet
        self.stride = stride = grid.width + 2 * margin + 1
        self.size = size = stride * (len(grid.rows) + 2 * margin)
        self.frame: Frame = stride, size, margin
        self._symbols: Symbols | None = None
        self._held: dict[str, bool] = {}

    @property
    def steps(self) -> list[int]:
        return [step_along(axis, self.stride) for axis in range(4)]

    def symbols(self, engine: Engine) -> Symbols:
        if self._symbols is None:
            self._symbols = self._flattened(engine)
        return self._symbols

    def _flattened(self, engine: Engine) -> Symbols:
        rows: Any = self.grid.rows
        if margin := self.frame[2]:
            rows = [row[-margin:] + row + row[:margin] for row in rows]
            rows = rows[-margin:] + rows + rows[:margin]
        if self.alphabet.is_ascii:
            return ascii_symbols(rows, self.size, engine)
        if self.grid.is_packed:
            return self.alphabet.cell_table.symbols(rows, self.size, engine)
        character_of = cache(lambda cell: chr(self.alphabet.symbol_of_cell(cell)))
        return typed("".join(["".join(map(character_of, row)) + "\n" for row in rows]), self.alphabet.typecode)

    def may_hold(self, text: str) -> bool:
        """False if the text surely cannot match. An ASCII grid is searched only for the rare punctuation."""
        alphabet = self.alphabet
        if alphabet.is_ascii and text.isascii():
            return text.isalnum() or all(c.isalnum() or self._holds(c) for c in text)
        return alphabet.has_wildcard or bool(alphabet.compounds) or alphabet.symbol_of.keys() >= set(text)

    def _holds(self, character: str) -> bool:
        if character not in self._held:
            self._held[character] = character != "\n" and any(character in row for row in self.grid.rows)
        return self._held[character]


def step_along(axis: int, stride: int) -> int:
    """The axes are E, SE, S and SW."""
    return stride + 2 - axis if axis else 1
