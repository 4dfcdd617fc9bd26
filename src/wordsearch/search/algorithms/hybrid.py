"""A cheap filter discards most cells, and an exact check settles the rest: the tuned path."""

from array import array

import numpy as np

from wordsearch.search.algorithms import Scan, kernel
from wordsearch.search.patterns import Patterns


def prepare(patterns: Patterns) -> Scan:
    board = patterns.board
    text, symbols = (
        np.frombuffer(board.symbols, board.alphabet.typecode),
        np.frombuffer(patterns.symbols, board.alphabet.typecode),
    )
    starts, tags = np.frombuffer(patterns.starts, np.int64), np.frombuffer(patterns.tags, np.int64)
    tables = kernel.tables_for(symbols, starts, tags, np.asarray(patterns.ways), patterns.shortest, board.size)

    def scan(low: int, high: int, room: int) -> "array[int] | None":
        hits = kernel.hits_in(text, board.stride, low, high, room, symbols, starts, *tables)
        return array("q", hits.tobytes()) if len(hits) <= room else None

    return scan
