"""Text as a flat run of symbols: small numbers, one for each distinct cell."""

from array import array
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from wordsearch.model.characters import chunks, code_points
from wordsearch.model.letters import Translation
from wordsearch.runtime.jit import COMMON, Numbers

EDGE = ord("\n")  # ends each row of a board and each pattern, and matches nothing
_SHORT = 4096  # symbols, which are quicker to copy than to wrap


def ascii_symbols(lines: Sequence[str], size: int) -> memoryview:
    """ASCII is its own symbols, in lower case. `size` counts the characters and an edge for each line."""
    pieces = chunks(lines, size // len(lines))
    if size < _SHORT or not COMMON.is_compiled:
        return memoryview(b"".join([piece.encode().lower() for piece in pieces]))
    symbols, at = COMMON.zeros(size, "B"), 0
    for piece in pieces:
        at = COMMON(lower)(piece.encode(), symbols, at)
    return memoryview(symbols).toreadonly()


class Table(Translation):
    """The symbols of any other text, by code point. None of them is 0."""

    def __init__(self, symbol_of: Callable[[str], int], typecode: str) -> None:
        super().__init__(symbol_of)
        self._typecode, self[EDGE] = typecode, EDGE

    @cached_property
    def _lookup(self) -> Any:
        """The same, for compiled code."""
        return COMMON.zeros(0x110000, self._typecode)

    def symbols(self, lines: Sequence[str], size: int) -> memoryview:
        pieces = chunks(lines, size // len(lines))
        if not COMMON.is_compiled:
            return typed("".join([piece.translate(self) for piece in pieces]), self._typecode)
        symbols, lookup, at = COMMON.zeros(size, self._typecode), self._lookup, 0
        for codes in map(code_points, pieces):
            while not COMMON(look_up)(codes, lookup, symbols, at):
                for code in set(codes):
                    lookup[code] = self[code]
            at += len(codes)
        return memoryview(symbols).toreadonly()


def typed(text: str, typecode: str) -> memoryview:
    """The symbols whose numbers are this text's code points."""
    return memoryview(text.encode("latin-1") if typecode == "B" else code_points(text)).toreadonly()


def run_of(symbols: memoryview, start: int, stop: int) -> bytes | Numbers:
    """A copy of some of the symbols, which Python can slice, reverse and hash or compare quickly."""
    run = symbols[start:stop]
    return run.tobytes() if run.itemsize == 1 else array("I", run.tobytes())


def lower(text: Any, symbols: Any, at: int) -> int:
    """Put ASCII text into the symbols in lower case, from `at` on. Gives its end."""
    target = symbols[at:]
    for i in range(len(target[: len(text)])):
        target[i] = text[i] + 32 if (text[i] - 65) & 255 < 26 else text[i]
    return at + len(text)


def look_up(codes: Any, lookup: Any, symbols: Any, at: int) -> bool:
    """False if the lookup lacks a character."""
    target, complete = symbols[at:], True
    for i in range(len(codes)):
        target[i] = symbol = lookup[codes[i]]
        complete &= symbol != 0
    return complete
