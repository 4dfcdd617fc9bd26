"""The loops of a whole `find`, called from compiled code."""

from pathlib import Path
from typing import Any

import numpy as np

from wordsearch.jit import compiled
from wordsearch.search import patterns, reducers
from wordsearch.search.algorithms import kernel

_ROOM = 1000
_LONGEST = 64  # longer words may call for another algorithm

_survey, _reach_for = compiled(patterns.survey), compiled(reducers.reach_for)
_keep_best, _unpack = compiled(reducers.keep_best), compiled(reducers.unpack)
_tables_for, _hits_in = kernel.tables_for, kernel.hits_in


def _find_for(versions: int) -> Any:
    def find(board: bytes, stride: int, words: bytes, count: int) -> Any:
        """The fields of the answers, or [-1] for a job that needs the long way."""
        text, symbols = np.frombuffer(board, np.uint8), np.frombuffer(words, np.uint8)
        numbers, ways = np.zeros((4, count + 1), np.int64), np.empty(count, np.uint8)
        tags, starts, lengths, best = numbers[0], numbers[1], numbers[2][:count], numbers[3][:count]
        shortest, longest = _survey(symbols, True, tags, starts, ways, lengths, 255)
        if longest <= _LONGEST and versions:
            shape, grams, prefixes, chains, records = _tables_for(symbols, starts, tags, ways, shortest, len(text))
            hits = _hits_in(text, stride, 0, len(text), _ROOM, symbols, starts, shape, grams, prefixes, chains, records)
            if len(hits) <= _ROOM:
                for i in range(len(hits)):  # few, and nearly in order: not worth compiling NumPy's sort
                    while i and hits[i - 1] > hits[i]:
                        hits[i - 1], hits[i], i = hits[i], hits[i - 1], i - 1
                _keep_best(hits, lengths, stride, np.full(_reach_for(len(text), stride, shortest), -1, np.int32), best)
                fields = np.empty(5 * count, np.int64)
                return fields[: _unpack(best, reducers.NO_MATCH, lengths, stride, fields)]
        return np.full(1, -1, np.int64)

    return compiled(find)


# Numba's cache notices a change to this file or to a closure's values, but not to the files of the loops it calls.
find = _find_for(max(Path(str(module.__file__)).stat().st_mtime_ns for module in (patterns, reducers, kernel)) + 1)
