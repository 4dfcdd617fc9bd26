"""Text as a flat run of symbols: small numbers, one for each distinct cell."""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

from wordsearch.jit import Engine, Numbers
from wordsearch.model.characters import chunks, code_points

EDGE = ord("\n")  # ends each row of a board and each pattern, and matches nothing
_SHORT = 4096  # symbols, which are quicker to copy than to wrap

Symbols = bytes | memoryview


def ascii_symbols(lines: Sequence[str], size: int, engine: Engine) -> Symbols:
    """ASCII is its own symbols, in lower case. `size` counts the characters and an edge for each line."""
    if size < _SHORT:
        return ("\n".join(lines) + "\n").encode().lower()
    if not engine.is_compiled:
        return b"".join([chunk.encode().lower() for chunk in chunks(lines, size // len(lines))])
    symbols, at = engine.zeros(size, "B"), 0
    for chunk in chunks(lines, size // len(lines)):
        at = engine(lower)(chunk.encode(), symbols, at)
    return memoryview(symbols).toreadonly()


class Table(dict[int, int]):
    """The symbols of any other text, by code point. Each is worked out when it is first met, and none is 0."""

    def __init__(self, symbol_of: Callable[[str], int], typecode: str) -> None:
        self._symbol_of, self._typecode, self[EDGE] = symbol_of, typecode, EDGE
        self._lookup: Any = None  # the same, for compiled code

    def __missing__(self, code: int) -> int:
        return self.setdefault(code, self._symbol_of(chr(code)))

    def symbols(self, lines: Sequence[str], size: int, engine: Engine) -> Symbols:
        pieces = chunks(lines, size // len(lines))
        if not engine.is_compiled:
            return typed("".join([piece.translate(self) for piece in pieces]), self._typecode)
        if self._lookup is None:
            self._lookup = engine.zeros(0x110000, self._typecode)
        symbols, lookup, at = engine.zeros(size, self._typecode), self._lookup, 0
        for codes in map(code_points, pieces):
            while not engine(look_up)(codes, lookup, symbols, at):
                for code in set(codes):
                    lookup[code] = self[code]
            at += len(codes)
        return symbols.tobytes() if size < _SHORT and self._typecode == "B" else memoryview(symbols).toreadonly()


def typed(text: str, typecode: str) -> Symbols:
    """The symbols whose numbers are this text's code points."""
    return text.encode("latin-1") if typecode == "B" else memoryview(code_points(text)).toreadonly()


def run_of(symbols: Symbols, start: int, stop: int) -> bytes | Numbers:
    """A copy of some of the symbols, which Python can slice, reverse and hash or compare quickly."""
    run = symbols[start:stop]
    if isinstance(run, bytes):
        return run
    return run.tobytes() if run.itemsize == 1 else array("I", run.tobytes())


def lower(text: Any, symbols: Any, at: int) -> int:
    """Put ASCII text into the symbols in lower case, from `at` on. Gives its end."""
    target = symbols[at:]
    for i in range(len(target[: len(text)])):
        target[i] = text[i] + 32 * (((text[i] - 65) & 255) < 26)
    return at + len(text)


def look_up(codes: Any, lookup: Any, symbols: Any, at: int) -> bool:
    """False if the lookup lacks a character."""
    target, complete = symbols[at:], True
    for i in range(len(codes)):
        target[i] = symbol = lookup[codes[i]]
        complete &= symbol != 0
    return complete
