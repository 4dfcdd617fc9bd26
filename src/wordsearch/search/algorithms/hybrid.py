"""A cheap filter discards most cells, and an exact check settles the rest. `benchmarks/README.md` has the stages.

A *probe* is a pattern read forwards (`2 * i`) or backwards (`2 * i + 1`). Its *gram* is its first few symbols.
Loops over slices from 0, and unsigned indices, spare Numba its test for negative ones, which would keep LLVM
from using vector instructions.
"""

from array import array
from functools import partial
from typing import Any

import numpy as np
from numpy import int64, uint8, uint16, uint32, uint64

from wordsearch.runtime.jit import compiled
from wordsearch.search.algorithms import Scan
from wordsearch.search.board import Board, step_along
from wordsearch.search.hits import hit_of
from wordsearch.search.patterns import Patterns

BLOCK = 2048  # cells filtered at once: the scratch arrays stay in the first-level cache
FEW = 24  # so few probes are compared with each cell, six at a time, with no table
GRAM_FACTOR = 40503
KEY_BASE = uint64(257)  # makes the key of up to 7 bytes exact
SPREAD = uint64(0x9E3779B97F4A7C15)
GOES_ON, ENDS = 1, 2  # what is known of a prefix
SHORTEST, GRAM, AXES, GRAM_BITS, PREFIX_BITS, CHAIN_BITS, LISTED, DIGESTS = range(8)  # the fields of `shape`


def prepare(patterns: Patterns, board: Board) -> Scan:
    def build() -> Any:
        symbols, starts, tags, ways = map(np.asarray, (patterns.symbols, patterns.starts, patterns.tags, patterns.ways))
        return symbols, starts, tags, *compiled(tables_for)(symbols, starts, ways, patterns.shortest)

    text, tables = np.asarray(board.symbols), patterns.built("tables", build)
    scan = partial(compiled(hits_in), text, board.stride)
    return lambda low, high, room: array("q", scan(low, high, room, *tables).tobytes())


def _bits_for(count: int) -> int:
    bits = 6
    while 1 << bits < count:
        bits += 1
    return bits


def _gram_for(symbols: Any, shortest: int, enough: int) -> int:
    """Enough symbols to tell most cells apart: more of them, the smaller the alphabet."""
    kinds = 0
    for symbol in symbols[:4096]:
        kinds |= 1 << (symbol & 31)
    letters = -1  # the edge is none
    while kinds:
        letters, kinds = letters + 1, kinds & kinds - 1
    gram, variety = 1, letters
    while gram < min(shortest, 20) and variety < enough:
        gram, variety = gram + 1, variety * letters
    return gram


def tables_for(symbols: Any, starts: Any, ways: Any, shortest: int) -> Any:
    """The sizes, the filter's table, what is known of each prefix, and a hash table of the probes."""
    count = len(ways)
    gram = _gram_for(symbols, shortest, 1 << 15 if 2 * count <= FEW else 1 << 19)
    gram_bits = min(_bits_for(max(2 * count, min(64 * count, 8192))), 16)
    prefix_bits, chain_bits = _bits_for(2 * len(symbols)), _bits_for(2 * count)
    shape, grams = np.zeros(DIGESTS + FEW, int64), np.zeros(1 << gram_bits, uint32)
    prefixes, chains = np.zeros(1 << prefix_bits, uint8), np.zeros(1 << chain_bits, uint32)
    records = np.empty(4 * count, uint64)
    shape[SHORTEST], shape[GRAM], shape[GRAM_BITS] = shortest, gram, gram_bits
    shape[PREFIX_BITS], shape[CHAIN_BITS] = prefix_bits, chain_bits
    for probe in range(2 * count):
        pattern, backwards = probe >> 1, probe & 1
        axes = ways[pattern] >> 4 * backwards & 15
        if not axes:
            continue
        shape[AXES] |= axes
        length, way = starts[pattern + 1] - starts[pattern] - 1, 1 - 2 * backwards
        first = starts[pattern] + backwards * (length - 1)
        key, digest = uint64(1), (gram & 1) * symbols[first] * GRAM_FACTOR
        for i in range(gram):
            symbol = symbols[uint64(first + i * way)]
            key, digest = key * KEY_BASE + uint64(symbol), (digest + symbol) * GRAM_FACTOR & 0xFFFF
        if 2 * count <= FEW:
            shape[DIGESTS + shape[LISTED]] = digest
            shape[LISTED] += 1
        # A probe too short to have the next symbols accepts any.
        after = 1 << (symbols[uint64(first + gram * way)] & 15) if length > gram else 0xFFFF
        further = 1 << (symbols[uint64(first + (gram + 1) * way)] & 7) if length > gram + 1 else 0xFF
        grams[uint64(digest >> 16 - gram_bits)] |= 1 << (symbols[first] & 7) | further << 8 | after << 16
        for i in range(gram, length + 1):
            slot = key * SPREAD >> uint64(62 - prefix_bits)
            prefixes[slot >> uint64(2)] |= (GOES_ON if i < length else ENDS) << 2 * int64(slot & uint64(3))
            if i < length:
                key = key * KEY_BASE + uint64(symbols[uint64(first + i * way)])
        chain = key * SPREAD >> uint64(64 - chain_bits)
        records[2 * probe], records[2 * probe + 1] = key, int64(chains[chain]) << 4 | axes
        chains[chain] = probe + 1
    return shape, grams, prefixes, chains, records


def _digest(text: Any, count: int, step: int, gram: int, digests: Any) -> None:
    """Hash the gram at each cell, two symbols a pass. An odd gram takes its first symbol twice."""
    factor, second = uint16(GRAM_FACTOR), text[(1 - gram % 2) * step :]
    for i in range(count):
        digests[i] = uint16(uint16(text[i] * factor) + second[i]) * factor
    for k in range(2 - gram % 2, gram, 2):
        one, two = text[k * step :], text[(k + 1) * step :]
        for i in range(count):
            digests[i] = uint16(uint16(uint16(digests[i] + one[i]) * factor) + two[i]) * factor


def _flag_listed(count: int, shape: Any, digests: Any, nearest: Any, flags: Any) -> None:
    """Flag a hash whose least difference from a listed one is 0. Vectors take that faster than they compare."""
    for at in range(DIGESTS, DIGESTS + shape[LISTED], 6):
        a, b, c = uint16(shape[at]), uint16(shape[at + 1]), uint16(shape[at + 2])
        d, e, f = uint16(shape[at + 3]), uint16(shape[at + 4]), uint16(shape[at + 5])
        fresh = uint16(at == DIGESTS)
        for i in range(count):
            x = digests[i]
            least = min(uint16(x ^ a), uint16(x ^ b), uint16(x ^ c), uint16(x ^ d), uint16(x ^ e), uint16(x ^ f))
            nearest[i] = min(least, uint16(nearest[i] | fresh))
    for i in range(count):
        flags[i] = nearest[i] == 0


def _flag_by_table(
    text: Any, count: int, step: int, shape: Any, grams: Any, digests: Any, entries: Any, flags: Any
) -> None:
    """The gram's hash picks an entry, which must have a bit for its first symbol and for each of the next two."""
    shift, gram = uint64(16 - shape[GRAM_BITS]), shape[GRAM]
    for i in range(count):
        entries[i] = grams[digests[i] >> shift]
    after, further = text[gram * step :], text[(gram + 1) * step :]
    inside = min(count, len(further))
    for i in range(inside):
        bits = uint32(entries[i] >> uint32(text[i] & 7)) & uint32(entries[i] >> uint32(further[i] & 7 | 8))
        flags[i] = bits & uint32(entries[i] >> uint32(after[i] & 15 | 16)) & 1
    for i in range(inside, count):
        flags[uint64(i)] = entries[uint64(i)] >> uint32(text[uint64(i)] & 7) & 1


def _flagged(count: int, flags: Any, eights: Any, groups: Any, cells: Any) -> int:
    """List the flagged cells: first the groups of eight that have any. No loop branches on the data."""
    for i in range(count, count + 7 & -8):
        flags[uint64(i)] = 0
    busy = passed = 0
    any_flag = uint64(0)
    for group in range(count + 7 >> 3):
        any_flag |= eights[group]
    for group in range(count + 7 >> 3 if any_flag else 0):
        groups[uint64(busy)] = group
        busy += eights[group] != 0
    for at in range(busy):
        for i in range(8):
            cell = uint64(8 * groups[at] + i)
            cells[uint64(passed)] = cell
            passed += flags[cell]
    return passed


def hits_in(
    text: Any, stride: int, low: int, high: int, room: int, symbols: Any, starts: Any, tags: Any,
    shape: Any, grams: Any, prefixes: Any, chains: Any, records: Any,
) -> Any:  # fmt: skip
    """The hits in `range(low, high)`, cut off after `room + 1` of them."""
    gram, shortest = shape[GRAM], shape[SHORTEST]
    prefix_shift, chain_shift = uint64(62 - shape[PREFIX_BITS]), uint64(64 - shape[CHAIN_BITS])
    exact = 7 if text.itemsize == 1 else 0
    hits, made = np.empty(room + 1, int64), 0
    most = min(BLOCK, high - low + 7 & -8) + 8
    eights, entries = np.empty(most // 8, uint64), np.empty(most, uint32)
    flags, shorts, longs = eights.view(uint8), np.empty((3, most), uint16), np.empty((2, most), uint64)
    digests, cells, ended, keys, end_keys = shorts[0], shorts[1], shorts[2], longs[0], longs[1]
    for start in range(low, high, BLOCK):
        block = text[start:]
        for axis in range(4):
            step = step_along(axis, stride)
            count = min(BLOCK, high - start, len(block) - (shortest - 1) * step)
            if count <= 0 or not shape[AXES] >> axis & 1:
                continue
            _digest(block, count, step, gram, digests)
            if shape[LISTED]:
                _flag_listed(count, shape, digests, cells, flags)
            else:
                _flag_by_table(block, count, step, shape, grams, digests, entries, flags)
            alive = _flagged(count, flags, eights, ended, cells)
            for i in range(alive):
                key = uint64(1)
                for k in range(gram):
                    key = key * KEY_BASE + uint64(block[uint64(cells[i] + k * step)])
                keys[i] = key
            # Extend all survivors a symbol at a time, with no branch on the data, so that cache misses overlap.
            length = gram
            while alive:
                going = ending = 0
                for i in range(alive):
                    cell, key = cells[i], keys[i]
                    slot = key * SPREAD >> prefix_shift
                    state = prefixes[slot >> uint64(2)] >> 2 * int64(slot & uint64(3))
                    ended[uint64(ending)], end_keys[uint64(ending)] = cell, key
                    ending += state >> 1 & 1
                    at = cell + length * step
                    cells[uint64(going)] = cell
                    keys[uint64(going)] = key * KEY_BASE + uint64(block[uint64(min(at, len(block) - 1))])
                    going += state & (at < len(block))
                for i in range(ending):
                    cell, key = ended[i], end_keys[i]
                    probe = int64(chains[key * SPREAD >> chain_shift]) - 1
                    while probe >= 0:
                        record = int64(records[uint64(2 * probe + 1)])
                        same = records[uint64(2 * probe)] == key and record >> axis & 1 == 1
                        if same:
                            first, last = starts[uint64(probe >> 1)], starts[uint64((probe >> 1) + 1)] - 2
                            origin, way = (last, -1) if probe & 1 else (first, 1)
                            same, at = last - first + 1 == length, int64(cell)
                            stop = cell + length * step if same and length > exact else at
                            while at < stop and block[uint64(at)] == symbols[uint64(origin)]:
                                at, origin = at + step, origin + way
                            same &= at == stop
                        if same:
                            hits[uint64(made)] = hit_of(
                                start + cell, tags[uint64(probe >> 1)], axis + 4 * int(probe & 1)
                            )
                            made += 1
                            if made > room:
                                return hits
                        probe = (record >> 4) - 1
                alive, length = going, length + 1
    return hits[:made]
