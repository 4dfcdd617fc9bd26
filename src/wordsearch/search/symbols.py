"""Text as a flat run of symbols: small numbers, one for each distinct cell."""

from array import array
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from wordsearch import jit
from wordsearch.model.characters import chunks, code_points

EDGE = ord("\n")  # ends each row of a board and each pattern, and matches nothing

Symbols = bytes | memoryview


def ascii_symbols(lines: Sequence[str], size: int) -> Symbols:
    """ASCII is its own symbols, in lower case. `size` counts the characters and an edge for each line."""
    if size < 4096:
        return ("\n".join(lines) + "\n").encode().lower()
    if not jit.warm:
        return b"".join([chunk.encode().lower() for chunk in chunks(lines, size // len(lines))])
    import numpy as np

    symbols, lower, at = np.empty(size, np.uint8), jit.compiled(_lower), 0
    for chunk in chunks(lines, size // len(lines)):
        at = lower(chunk.encode(), symbols, at)
    return symbols.data.toreadonly()


class Table:
    """The symbols of any other text, by a table of all its characters."""

    def __init__(self, symbol_of: Mapping[str, int], typecode: str) -> None:
        self._by_code = {ord(character): symbol for character, symbol in symbol_of.items()} | {EDGE: EDGE}
        self._typecode = typecode

    @cached_property
    def _lookup(self) -> "array[int]":
        lookup = array(self._typecode, [0]) * (max(self._by_code) + 1)
        for code, symbol in self._by_code.items():
            lookup[code] = symbol
        return lookup

    def symbols(self, lines: Sequence[str], size: int) -> Symbols:
        pieces = chunks(lines, size // len(lines))
        if not jit.pays(size * 40e-9):
            codec = "latin-1" if self._typecode == "B" else "utf-32-le"
            data = b"".join([piece.translate(self._by_code).encode(codec, "surrogatepass") for piece in pieces])
            return typed(data, self._typecode)
        import numpy as np

        symbols, at = np.empty(size, self._typecode), 0
        for piece in pieces:
            at = jit.compiled(_look_up)(code_points(piece), self._lookup, symbols, at)
        return symbols.data.toreadonly()


def typed(data: bytes, typecode: Any) -> Symbols:
    return data if typecode == "B" else memoryview(data).cast(typecode)


def run_of(symbols: Symbols, start: int, stop: int) -> "bytes | array[int]":
    """A copy of some of the symbols, which Python can slice, reverse and hash or compare quickly."""
    run = symbols[start:stop]
    if isinstance(run, bytes):
        return run
    return run.tobytes() if run.itemsize == 1 else array("I", run.tobytes())


def _lower(text: Any, symbols: Any, at: int) -> int:
    target = symbols[at:]
    for i in range(len(target[: len(text)])):
        target[i] = text[i] + 32 * (((text[i] - 65) & 255) < 26)
    return at + len(text)


def _look_up(codes: Any, lookup: Any, symbols: Any, at: int) -> int:
    target = symbols[at:]
    for i in range(len(codes)):
        target[i] = lookup[codes[i]]
    return at + len(codes)
