"""Which characters a long text holds."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from wordsearch.runtime.jit import COMMON, Numbers

CHUNK = 1 << 17  # characters handled at once: their copies stay in the processor's cache


def chunks(lines: Sequence[str], width: int) -> Iterable[str]:
    """The lines, of about this width, as one text in pieces. A newline follows each line."""
    if width * len(lines) <= CHUNK:
        return ("\n".join(lines) + "\n",)
    if width > CHUNK:
        return (line[at : at + CHUNK] or "\n" for line in lines for at in (*range(0, len(line), CHUNK), len(line)))
    count = CHUNK // (width + 1) + 1
    return ("\n".join([*lines[at : at + count], ""]) for at in range(0, len(lines), count))


def code_points(text: str) -> Numbers:
    return array("I", text.encode("utf-32", "surrogatepass")[4:])  # by this name, Python looks up no codec


def characters_of(lines: Sequence[str], width: int) -> frozenset[str]:
    """The distinct characters of the lines, other than newlines."""
    count = len(lines) * width
    COMMON.expect(count * 30e-9)
    if not COMMON.is_compiled:
        return frozenset(chain.from_iterable(chunks(lines, width))) - {"\n"}
    seen, found = COMMON.zeros(1 << count.bit_length() if count < CHUNK else CHUNK), b""
    for codes in map(code_points, chunks(lines, width)):
        found += codes[: COMMON(_keep_unseen)(codes, seen)]
    return _characters(found)


@lru_cache(256)
def _characters(codes: bytes) -> frozenset[str]:
    return frozenset(codes.decode("utf-32-le", "surrogatepass")) - {"\n"}


def _keep_unseen(codes: Any, seen: Any) -> int:
    """Move the codes that are new to the front, and count them. A code is new again if another took its slot."""
    kept, mask = 0, len(seen) - 1
    for code in codes:
        if seen[code & mask] != code + 1:
            seen[code & mask], codes[kept] = code + 1, code
            kept += 1
    return kept
