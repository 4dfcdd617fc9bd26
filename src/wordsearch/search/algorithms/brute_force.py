"""Every word at every cell in every direction: the specification."""

from collections.abc import Iterator

from wordsearch.search.algorithms import Trace, scans_of
from wordsearch.search.board import Board
from wordsearch.search.patterns import Patterns


def trace_of(patterns: Patterns, board: Board) -> Trace:
    text, probes, steps = board.symbols, list(patterns.probes()), board.steps

    def trace(low: int, high: int) -> Iterator[int]:
        for probe in probes:
            symbols = probe.symbols
            for start in range(low, high):
                for axis in probe.axes:
                    cells = range(start, len(text), steps[axis])[: len(symbols)]
                    for cell, symbol in zip(cells, symbols, strict=False):
                        yield ~cell
                        if text[cell] != symbol:
                            break
                    else:
                        if len(cells) == len(symbols):
                            yield probe.hit(start, axis)

    return trace


prepare = scans_of(trace_of)
