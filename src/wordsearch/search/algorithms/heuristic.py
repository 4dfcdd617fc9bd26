"""Look only where a word's rarest letter stands. That skips work, never answers."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from wordsearch.runtime.jit import Numbers
from wordsearch.search.algorithms import Trace, scans_of
from wordsearch.search.board import Board
from wordsearch.search.patterns import Patterns


def trace_of(patterns: Patterns, board: Board) -> Trace:
    text, probes, steps = board.symbols, list(patterns.probes()), board.steps
    places: defaultdict[int, Numbers] = defaultdict(lambda: array("i"))

    def trace(low: int, high: int) -> Iterator[int]:
        indexed = sum(map(len, places.values()))
        for cell in range(indexed, min(len(text), high + (patterns.longest - 1) * max(steps))):
            yield ~cell
            places[text[cell]].append(cell)
        for probe in probes:
            symbols = probe.symbols
            order = sorted(range(len(symbols)), key=lambda i: len(places[symbols[i]]))
            rarest = places[symbols[order[0]]]
            for axis in probe.axes:
                step = steps[axis]
                lead, stop = order[0] * step, min(high, len(text) - (len(symbols) - 1) * step)
                for place in rarest[bisect_left(rarest, low + lead) : bisect_left(rarest, stop + lead)]:
                    for i in order:
                        yield ~(cell := place - lead + i * step)
                        if text[cell] != symbols[i]:
                            break
                    else:
                        yield probe.hit(place - lead, axis)

    return trace


prepare = scans_of(trace_of)
