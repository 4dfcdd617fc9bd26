"""Which characters a long text holds."""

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


def code_points(text: str) -> memoryview:
    return memoryview(text.encode("utf-32-le", "surrogatepass")).cast("I")


def characters_of(lines: Sequence[str], width: int) -> set[str]:
    """The distinct characters of the lines, other than newlines."""
    count = len(lines) * width
    if count < 600 or not jit.pays(count * 15e-9):
        return set().union(*chunks(lines, width)) - {"\n"}
    import numpy as np

    seen = np.zeros(0, np.uint8)
    for chunk in chunks(lines, width):
        codes = np.asarray(code_points(chunk))
        if (size := int(codes.max()) + 1) > len(seen):
            seen = np.concatenate((seen, np.zeros(size - len(seen), np.uint8)))
        jit.compiled(_mark)(codes, seen)
    return set(map(chr, seen.nonzero()[0].tolist())) - {"\n"}


def _mark(codes: Any, seen: Any) -> None:
    for at in range(len(codes)):
        seen[codes[at]] = 1
