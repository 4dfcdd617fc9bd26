"""The algorithms for lines. In each module, `prepare(patterns, board)` gives a scan, and all give the same."""

from array import array
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from wordsearch.runtime.jit import Numbers

Scan = Callable[[int, int, int], Numbers]
"""(low, high, room): the hits whose low end is in `range(low, high)`, in any order. It may stop once past the room."""

Trace = Callable[[int, int], Iterator[int]]
"""(low, high): the same hits as they are made, among the offset of each cell looked at, inverted (`~offset`)."""


def scans_of(trace_of: Callable[..., Trace]) -> Callable[..., Scan]:
    def scan(trace: Trace, low: int, high: int, room: int) -> Numbers:
        return array("q", islice(filter((0).__le__, trace(low, high)), room + 1))

    return lambda patterns, board: partial(scan, trace_of(patterns, board))
