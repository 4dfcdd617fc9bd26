"""Look only where a word's rarest letter stands. That skips work, never answers."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from wordsearch.search.algorithms import Scan, Walk, scan_of
from wordsearch.search.patterns import Patterns


def walk_for(patterns: Patterns) -> Walk:
    board, probes = patterns.board, list(patterns.probes())
    text = board.symbols
    places: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
    steps = board.steps

    def walk(low: int, high: int) -> Iterator[int]:
        indexed = sum(map(len, places.values()))
        for cell in range(indexed, min(len(text), high + (patterns.longest - 1) * max(steps))):
            yield ~cell
            places[text[cell]].append(cell)
        for symbols, axes, code in probes:
            order = sorted(range(len(symbols)), key=lambda i: len(places[symbols[i]]))
            rarest = places[symbols[order[0]]]
            for axis in axes:
                step = steps[axis]
                lead, stop = order[0] * step, min(high, len(text) - (len(symbols) - 1) * step)
                for place in rarest[bisect_left(rarest, low + lead) : bisect_left(rarest, stop + lead)]:
                    for i in order:
                        yield ~(cell := place - lead + i * step)
                        if text[cell] != symbols[i]:
                            break
                    else:
                        yield place - lead << 33 | code | axis

    return walk


def prepare(patterns: Patterns) -> Scan:
    return scan_of(walk_for(patterns))
