"""A grid as the algorithms see it."""

from array import array
from collections.abc import Sequence
from typing import Any

from wordsearch.model import Grid, WordSearchError, limits
from wordsearch.model.errors import quoted
from wordsearch.model.letters import folded
from wordsearch.search.spellings import OWN_LETTERS, Speller, unaccented
from wordsearch.search.symbols import EDGE, Symbols, ascii_symbols, mapped_symbols, typed

_ASCII = {chr(code): code for code in range(128) if code != EDGE and not chr(code).isupper()}
_STRICT, _LOOSE = Speller(last=1), Speller()


class Board:
    """The cells' symbols in one flat run, with an edge after each row. A direction is then a fixed step."""

    __slots__ = (
        "_held",
        "_symbols",
        "compounds",
        "grid",
        "is_ascii",
        "size",
        "speller",
        "steps",
        "stride",
        "symbol_of",
    )

    def __init__(self, grid: Grid, speller: Speller, is_ascii: bool) -> None:
        self.grid, self.speller, self.is_ascii = grid, speller, is_ascii
        self.stride = stride = grid.width + 1
        self.size = stride * grid.height
        self.steps = (1, stride + 1, stride, stride - 1)  # of the four axes: E, SE, S and SW
        self.symbol_of = _ASCII
        self.compounds: Sequence[str] = ()  # cells of several characters, such as `ij`, `ß` and `पा`
        if not is_ascii:
            texts = sorted(set(map(speller.cell, grid.alphabet)))
            self.symbol_of = {text: symbol for symbol, text in enumerate(texts, EDGE + 1)}
            self.compounds = [text for text in texts if len(text) > 1]
        self._symbols: Symbols | None = None
        self._held: dict[str, bool] = {}

    @property
    def typecode(self) -> str:
        return "B" if len(self.symbol_of) + EDGE < 256 else "I"

    @property
    def absent(self) -> int:
        """A symbol that no cell has, for a word's letter that the grid lacks."""
        return ord("A") if self.is_ascii else 0

    @property
    def symbols(self) -> Symbols:
        if self._symbols is None:
            self._symbols = self._flattened()
        return self._symbols

    def _flattened(self) -> Symbols:
        rows: Any = self.grid.rows
        if self.is_ascii:
            return ascii_symbols(rows, self.size)
        table = {cell: self.symbol_of[self.speller.cell(cell)] for cell in self.grid.alphabet}
        if self.grid.is_packed:
            return mapped_symbols(rows, self.size, table, self.typecode)
        symbols = array(self.typecode)
        for row in rows:
            symbols.fromlist([*map(table.__getitem__, row), EDGE])
        return typed(symbols.tobytes(), self.typecode)

    def may_hold(self, text: str) -> bool:
        """False if the text surely cannot match. An ASCII grid is searched only for the rare punctuation."""
        if self.is_ascii:
            return text.isascii() and (text.isalnum() or all(c.isalnum() or self._holds(c) for c in text))
        return bool(self.compounds) or self.symbol_of.keys() >= set(text)

    def _holds(self, character: str) -> bool:
        if character not in self._held:
            self._held[character] = character != "\n" and any(character in row for row in self.grid.rows)
        return self._held[character]

    def splits(self, text: str, any_letter: bool = False) -> list[Sequence[str]]:
        """Each way to spread the text over cells. With `any_letter`, a single letter needs no cell of its own."""
        if not self.compounds:
            return [text]
        # Each entry is a chain (earlier chain, cell), so that splits share their beginnings.
        chains: list[list[Any]] = [[None], *([] for _ in text)]
        lengths = sorted({1, *map(len, self.compounds)})
        for end in range(1, len(text) + 1):
            for length in lengths:
                cell = text[end - length : end]
                if length <= end and (cell in self.symbol_of or (any_letter and length == 1)):
                    chains[end] += [(chain, cell) for chain in chains[end - length]]
            if len(chains[end]) > limits.SPLITS:
                raise too_many_splits(text)
        return list(map(_unchained, chains[-1]))


def _unchained(chain: Any) -> Sequence[str]:
    cells = []
    while chain:
        chain, cell = chain
        cells.append(cell)
    return tuple(reversed(cells))


def too_many_splits(text: str) -> WordSearchError:
    return WordSearchError(
        f"The word {quoted(text)} can be spread over the grid's cells of several letters in too many ways "
        f"(the limit is {limits.SPLITS:,}). Search for a part of it."
    )


def boards_of(grid: Grid, strict: bool) -> tuple[Board, ...]:
    """The grid as written and, if it has accents that a word may ignore, without them."""
    if grid.is_ascii:
        return (Board(grid, _STRICT if strict else _LOOSE, True),)
    cells = " ".join(grid.alphabet)
    turkish = "ı" in cells or "i\u0307" in folded(cells)
    text = folded(cells, turkish)
    keep = "".join(letter for letter in OWN_LETTERS if letter in text)
    if strict or unaccented(text, keep) == text:
        return (Board(grid, Speller(1, 1 if strict else 4, turkish, keep), False),)
    return Board(grid, Speller(1, 3, turkish, keep), False), Board(grid, Speller(4, 4, turkish, keep), False)
