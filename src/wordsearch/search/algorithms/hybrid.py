"""A cheap filter discards most cells, and an exact check settles the rest: the tuned path."""

from array import array
from typing import Any

import numpy as np

from wordsearch.jit import Engine, Numbers
from wordsearch.search.algorithms import Scan, kernel
from wordsearch.search.board import Board
from wordsearch.search.patterns import Patterns


def prepare(patterns: Patterns, board: Board, engine: Engine) -> Scan:
    text, typecode = np.frombuffer(board.symbols(engine), board.alphabet.typecode), board.alphabet.typecode

    def build() -> Any:
        symbols, ways = np.frombuffer(memoryview(patterns.symbols), typecode), np.asarray(patterns.ways)
        starts, tags = np.frombuffer(patterns.starts, np.int64), np.frombuffer(patterns.tags, np.int64)
        return symbols, starts, tags, *engine(kernel.tables_for)(symbols, starts, ways, patterns.shortest)

    tables = patterns.built("tables", build)

    def scan(low: int, high: int, room: int) -> Numbers | None:
        hits = engine(kernel.hits_in)(text, board.stride, low, high, room, *tables)
        return array("q", hits.tobytes()) if len(hits) <= room else None

    return scan
