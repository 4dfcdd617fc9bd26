"""A small job's loops in one compiled call: the Python between them would take longer than they do.

Both functions give [-1] for a job that turns out to need the long way.
"""

from pathlib import Path
from typing import Any

import numpy as np

from wordsearch.jit import compiled
from wordsearch.search import patterns, reducers
from wordsearch.search.algorithms import kernel
from wordsearch.search.choice import LONG

_ROOM = 1000

_survey, _reach_for = compiled(patterns.survey), compiled(reducers.reach_for)
_keep_best, _unpack = compiled(reducers.keep_best), compiled(reducers.unpack)
_tables_for, _hits_in = kernel.tables_for, kernel.hits_in


# Numba's cache notices a change to this file or to a closure's values, but not to the files of the loops it calls.
_VERSIONS = max(Path(str(module.__file__)).stat().st_mtime_ns for module in (patterns, reducers, kernel)) + 1


def _hits_for(versions: int) -> Any:
    def hits(board: bytes, stride: int, words: bytes, length_of: Any, allowed: int) -> Any:
        """Notes each word's length in `length_of`."""
        text, symbols, count = np.frombuffer(board, np.uint8), np.frombuffer(words, np.uint8), len(length_of)
        tags, starts, ways = np.empty(count, np.int64), np.zeros(count + 1, np.int64), np.empty(count, np.uint8)
        shortest, longest = _survey(symbols, True, tags, starts, ways, length_of, allowed)
        if longest <= LONG and versions:  # a longer word may call for another algorithm
            shape, grams, prefixes, chains, records = _tables_for(symbols, starts, tags, ways, shortest, len(text))
            made = _hits_in(text, stride, 0, len(text), _ROOM, symbols, starts, shape, grams, prefixes, chains, records)
            if len(made) <= _ROOM:
                return made
        return np.full(1, -1, np.int64)

    return compiled(hits)


def _find_for(versions: int) -> Any:
    def find(board: bytes, stride: int, words: bytes, lengths: Any) -> Any:
        """The fields of the answers."""
        made = hits(board, stride, words, lengths, 255)
        if not versions or (len(made) and made[0] < 0):
            return made
        for i in range(len(made)):  # few, and nearly in order: not worth compiling NumPy's sort
            while i and made[i - 1] > made[i]:
                made[i - 1], made[i], i = made[i], made[i - 1], i - 1
        best, fields = np.zeros(len(lengths), np.int64), np.empty(5 * len(lengths), np.int64)
        _keep_best(made, lengths, stride, np.full(_reach_for(len(board), stride, 1), -1, np.int32), best)
        return fields[: _unpack(best, reducers.NO_MATCH, lengths, stride, fields)]

    return compiled(find)


hits, find = _hits_for(_VERSIONS), _find_for(_VERSIONS)
