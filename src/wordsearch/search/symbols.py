"""Text as a flat run of symbols: small numbers, one for each distinct cell."""

from array import array
from collections.abc import Mapping, Sequence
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


def mapped_symbols(lines: Sequence[str], size: int, symbol_of: Mapping[str, int], typecode: str) -> Symbols:
    """The symbols of any other text, by a table of all its characters."""
    table = {ord(character): symbol for character, symbol in symbol_of.items()} | {EDGE: EDGE}
    pieces = chunks(lines, size // len(lines))
    if size < 200 or not jit.pays(size * 40e-9):
        codec = "latin-1" if typecode == "B" else "utf-32-le"
        return typed(b"".join([piece.translate(table).encode(codec, "surrogatepass") for piece in pieces]), typecode)
    import numpy as np

    symbols, lookup, at = np.empty(size, typecode), np.zeros(max(table) + 1, typecode), 0
    lookup[list(table)] = list(table.values())
    for piece in pieces:
        at = jit.compiled(_look_up)(np.asarray(code_points(piece)), lookup, symbols, at)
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
