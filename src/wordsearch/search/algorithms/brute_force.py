"""Every word at every cell in every direction: the specification."""

from collections.abc import Iterator

from wordsearch.search.algorithms import Scan, Walk, scan_of
from wordsearch.search.patterns import Patterns


def walk_for(patterns: Patterns) -> Walk:
    board, probes = patterns.board, list(patterns.probes())
    text = board.symbols
    steps = board.steps

    def walk(low: int, high: int) -> Iterator[int]:
        for symbols, axes, code in probes:
            for start in range(low, high):
                for axis in axes:
                    cells = range(start, len(text), steps[axis])[: len(symbols)]
                    for cell, symbol in zip(cells, symbols, strict=False):
                        yield ~cell
                        if text[cell] != symbol:
                            break
                    else:
                        if len(cells) == len(symbols):
                            yield start << 33 | code | axis

    return walk


def prepare(patterns: Patterns) -> Scan:
    return scan_of(walk_for(patterns))
