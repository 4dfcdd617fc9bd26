"""A grid as the algorithms see it."""

from array import array
from typing import Any

from wordsearch.model import Grid
from wordsearch.search.alphabet import Alphabet, alphabets_of
from wordsearch.search.symbols import EDGE, Symbols, ascii_symbols, typed


class Board:
    """The cells' symbols in one flat run, with an edge after each row. A direction is then a fixed step."""

    __slots__ = ("_held", "_symbols", "alphabet", "grid", "size", "stride")

    def __init__(self, grid: Grid, alphabet: Alphabet) -> None:
        self.grid, self.alphabet = grid, alphabet
        self.stride = grid.width + 1
        self.size = self.stride * grid.height
        self._symbols: Symbols | None = None
        self._held: dict[str, bool] = {}

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """Of the four axes: E, SE, S and SW."""
        return 1, self.stride + 1, self.stride, self.stride - 1

    @property
    def symbols(self) -> Symbols:
        """Made on first use, when it is known whether compiled code will do it."""
        if self._symbols is None:
            self._symbols = self._flattened()
        return self._symbols

    def _flattened(self) -> Symbols:
        rows: Any = self.grid.rows
        if self.alphabet.is_ascii:
            return ascii_symbols(rows, self.size)
        if self.grid.is_packed:
            return self.alphabet.cell_table.symbols(rows, self.size)
        symbols = array(self.alphabet.typecode)
        for row in rows:
            symbols.fromlist([*map(self.alphabet.symbol_of_cell.__getitem__, row), EDGE])
        return typed(symbols.tobytes(), symbols.typecode)

    def may_hold(self, text: str) -> bool:
        """False if the text surely cannot match. An ASCII grid is searched only for the rare punctuation."""
        if self.alphabet.is_ascii:
            return text.isascii() and (text.isalnum() or all(c.isalnum() or self._holds(c) for c in text))
        return bool(self.alphabet.compounds) or self.alphabet.symbol_of.keys() >= set(text)

    def _holds(self, character: str) -> bool:
        if character not in self._held:
            self._held[character] = character != "\n" and any(character in row for row in self.grid.rows)
        return self._held[character]


def boards_of(grid: Grid, strict: bool) -> list[Board]:
    return [Board(grid, alphabet) for alphabet in alphabets_of(None if grid.is_ascii else grid.alphabet, strict)]
