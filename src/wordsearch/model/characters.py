"""Which characters a long text holds."""

from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from wordsearch import jit

CHUNK = 1 << 17  # characters handled at once: their copies stay in the processor's cache


def chunks(lines: Sequence[str], width: int) -> Iterator[str]:
    """The lines, of about this width, as one text in pieces. A newline follows each line."""
    if width > CHUNK:
        for line in lines:
            yield from (line[at : at + CHUNK] for at in range(0, len(line), CHUNK))
            yield "\n"
    else:
        count = CHUNK // (width + 1) + 1
        for at in range(0, len(lines), count):
            yield "\n".join([*lines[at : at + count], ""])


def code_points(text: str) -> "array[int]":
    return array("I", text.encode("utf-32-le", "surrogatepass"))


def characters_of(lines: Sequence[str], width: int) -> frozenset[str]:
    """The distinct characters of the lines, other than newlines."""
    count, found = len(lines) * width, set[str]()
    if count < 400 or not jit.pays(count * 30e-9):
        found.update(*lines)
    else:
        seen = bytearray(0x110000 // 8)
        for codes in map(code_points, chunks(lines, width)):
            found.update(map(chr, codes[: jit.compiled(_keep_unseen)(codes, seen)]))
    found.discard("\n")
    return frozenset(found)


def _keep_unseen(codes: Any, seen: Any) -> int:
    kept = 0
    for at in range(len(codes)):
        code = codes[at]
        if not seen[code >> 3] >> (code & 7) & 1:
            seen[code >> 3] |= 1 << (code & 7)
            codes[kept] = code
            kept += 1
    return kept
