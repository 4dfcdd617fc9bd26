"""A cheap filter discards most cells, and an exact check settles the rest: the tuned path."""

from array import array

import numpy as np

from wordsearch.search.algorithms import Scan, kernel
from wordsearch.search.patterns import Patterns


def prepare(patterns: Patterns) -> Scan:
    board, starts = patterns.board, patterns.starts
    text = np.frombuffer(board.symbols, board.typecode)
    symbols = np.frombuffer(patterns.symbols, board.typecode)
    tables = kernel.tables_for(symbols, starts, patterns.tags, patterns.ways, patterns.shortest, board.size)

    def scan(low: int, high: int, room: int) -> "array[int] | None":
        found = kernel.hits_in(text, board.stride, low, high, room, symbols, starts, *tables)
        if len(found) > 8 * room:
            return None
        hits = array("q")
        hits.frombytes(found)
        return hits

    return scan
