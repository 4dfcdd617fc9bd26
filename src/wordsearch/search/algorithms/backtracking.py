"""Walk from each cell for as long as the letters begin some word."""

from collections.abc import Iterator
from typing import Any

from wordsearch.search.algorithms import Scan, Walk, scan_of
from wordsearch.search.patterns import Patterns

_ENDS = -1  # a trie node's key for the probes that end there


def walk_for(patterns: Patterns) -> Walk:
    board, text = patterns.board, patterns.board.symbols
    root: dict[int, Any] = {}
    used: set[int] = set()
    for probe in patterns.probes():
        node = root
        for symbol in probe.symbols:
            node = node.setdefault(symbol, {})
        node.setdefault(_ENDS, []).append(probe)
        used.update(probe.axes)
    steps = board.steps

    def walk(low: int, high: int) -> Iterator[int]:
        for start in range(low, high):
            yield ~start
            for axis in used if text[start] in root else ():
                node, cell = root[text[start]], start
                while node:
                    for _, axes, code in node.get(_ENDS, ()):
                        if axis in axes:
                            yield start << 33 | code | axis
                    cell += steps[axis]
                    if cell >= len(text):
                        break
                    yield ~cell
                    node = node.get(text[cell])

    return walk


def prepare(patterns: Patterns) -> Scan:
    return scan_of(walk_for(patterns))
