"""The compiled loops of `hybrid`. `docs/algorithms.md` explains the stages.

A *probe* is a pattern read forwards (`2 * i`) or backwards (`2 * i + 1`). Loops over slices from 0, and unsigned
indices, spare Numba its test for negative ones, which would keep LLVM from using vector instructions.
"""

from typing import Any

import numpy as np
from numpy import uint8, uint16, uint32, uint64

from wordsearch.jit import compiled

BLOCK = 2048  # cells filtered at once: the scratch arrays stay in the first-level cache
FEW = 16  # so few probes are compared directly, with no hashing
GRAM_FACTOR = 40503
KEY_BASE = uint64(257)  # makes the key of up to 7 bytes exact
SPREAD = uint64(0x9E3779B97F4A7C15)
GOES_ON, ENDS = 1, 2


@compiled
def _bits_for(count: int, most: int) -> int:
    bits = 6
    while 1 << bits < count and bits < most:
        bits += 1
    return bits


@compiled
def tables_for(symbols: Any, starts: Any, tags: Any, ways: Any, shortest: int, cells: int) -> Any:
    """(shape, grams, prefixes, chains, records). `shape` holds the sizes, then three symbols of each of few probes."""
    count = len(ways)
    seen, kinds = np.zeros(256, uint8), 0
    for at in range(min(len(symbols), 4096)):
        kinds += 1 - seen[symbols[at] & 255]
        seen[symbols[at] & 255] = 1
    gram, variety = 1, kinds - 1
    while gram < min(shortest, 20) and variety < 1 << 19:
        gram, variety = gram + 1, variety * (kinds - 1)
    gram_bits = _bits_for(min(64 * count, max(cells, 4 * count)), 16)
    prefix_bits, chain_bits = _bits_for(2 * len(symbols), 28), _bits_for(2 * count, 28)
    shape = np.zeros(6 + 3 * FEW, np.int64)
    grams, prefixes = np.zeros(1 << gram_bits, uint32), np.zeros(1 << prefix_bits, uint8)
    chains, records = np.zeros(1 << chain_bits, uint32), np.empty(4 * count, uint64)
    used = 0
    for probe in range(2 * count):
        pattern, backwards = probe >> 1, probe & 1
        axes = ways[pattern] >> 4 * backwards & 15
        if not axes:
            continue
        used |= axes
        length, step = starts[pattern + 1] - starts[pattern] - 1, 1 - 2 * backwards
        first = starts[pattern] + backwards * (length - 1)
        key, digest = uint64(1), 0
        for i in range(gram):
            symbol = symbols[uint64(first + i * step)]
            key, digest = key * KEY_BASE + uint64(symbol), (digest + symbol) * GRAM_FACTOR & 0xFFFF
        fourth = 1 << (symbols[uint64(first + gram * step)] & 15) if length > gram else 0xFFFF
        fifth = 1 << (symbols[uint64(first + (gram + 1) * step)] & 15) if length > gram + 1 else 0xFFFF
        grams[uint64(digest >> 16 - gram_bits)] |= fourth | fifth << 16
        for i in range(gram, length + 1):
            slot = key * SPREAD >> uint64(62 - prefix_bits)
            prefixes[slot >> uint64(2)] |= (GOES_ON if i < length else ENDS) << 2 * np.int64(slot & uint64(3))
            if i < length:
                key = key * KEY_BASE + uint64(symbols[uint64(first + i * step)])
        chain = key * SPREAD >> uint64(64 - chain_bits)
        records[2 * probe] = key
        records[2 * probe + 1] = np.int64(chains[chain]) << 34 | tags[pattern] << 4 | axes
        chains[chain] = probe + 1
        if 2 * count <= FEW:
            for i in range(3):
                shape[6 + 3 * shape[5] + i] = symbols[first + i * (min(shortest, 5) - 1) // 2 * step]
            shape[5] += 1
    shape[0], shape[1], shape[2], shape[3], shape[4] = gram, gram_bits, prefix_bits, chain_bits, used | shortest << 4
    return shape, grams, prefixes, chains, records


@compiled
def _compare(text: Any, start: int, count: int, step: int, shape: Any, flags: Any, cells: Any) -> int:
    """Filter for a handful of probes: compare three symbols of each."""
    span = min(shape[4] >> 4, 5) - 1
    first, middle, last = text[start:], text[start + span // 2 * step :], text[start + span * step :]
    eights = flags.view(uint64)
    for i in range(count + 7 >> 3):
        eights[i] = 0
    cast = text.dtype.type
    for probe in range(shape[5]):
        a, b, c = cast(shape[6 + 3 * probe]), cast(shape[7 + 3 * probe]), cast(shape[8 + 3 * probe])
        for i in range(count):
            flags[i] |= (first[i] == a) & (middle[i] == b) & (last[i] == c)
    passed = 0
    for eight in range(count + 7 >> 3):
        if eights[eight]:
            for i in range(8 * eight, 8 * eight + 8):
                cells[uint64(passed)] = i
                passed += flags[uint64(i)]
    return passed


@compiled
def _look_up(
    text: Any, start: int, count: int, step: int, shape: Any, grams: Any, digests: Any, needs: Any, cells: Any
) -> int:
    """Filter for many probes: a hash of the first symbols picks an entry, which has a bit for each of the next two."""
    gram, shift = shape[0], uint16(16 - shape[1])
    for i in range(count):
        digests[i] = 0
    for k in range(gram):
        line = text[start + k * step :]
        for i in range(count):
            digests[i] = uint16(digests[i] + line[i]) * uint16(GRAM_FACTOR)
    for i in range(count):
        digests[i] >>= shift & 15
    # Past the end only the shortest probes fit, and any symbols will do for them.
    line = text[start + gram * step :]
    for i in range(min(count, len(line))):
        needs[i] = uint32(1) << uint32(line[i] & 15)
    line = text[start + (gram + 1) * step :]
    for i in range(min(count, len(line))):
        needs[i] |= uint32(0x10000) << uint32(line[i] & 15)
    for i in range(len(text[start + gram * step :]), count):
        needs[i] = 0
    passed = 0
    for i in range(count):
        cells[uint64(passed)] = i
        passed += grams[digests[i]] & needs[i] == needs[i]
    return passed


@compiled
def hits_in(
    text: Any, stride: int, low: int, high: int, room: int, symbols: Any, starts: Any,
    shape: Any, grams: Any, prefixes: Any, chains: Any, records: Any,
) -> Any:  # fmt: skip
    """The bytes of the hits in `range(low, high)`, cut off after `room + 1` of them."""
    gram, shortest = shape[0], shape[4] >> 4
    prefix_shift, chain_shift = uint64(62 - shape[2]), uint64(64 - shape[3])
    exact = 7 if text.itemsize == 1 else 0
    hits, made = np.empty(room + 1, np.int64), 0
    flags, digests, needs = np.empty(BLOCK, uint8), np.empty(BLOCK, uint16), np.empty(BLOCK, uint32)
    cells, keys = np.empty(BLOCK + 1, uint16), np.empty(BLOCK + 1, uint64)
    ended, end_keys = np.empty(BLOCK + 1, uint16), np.empty(BLOCK + 1, uint64)
    for start in range(low, high, BLOCK):
        for axis in range(4):
            step = stride + 2 - axis if axis else 1
            count = min(BLOCK, high - start, len(text) - (shortest - 1) * step - start)
            if count <= 0 or not shape[4] >> axis & 1:
                continue
            if shape[5]:
                alive = _compare(text, start, count, step, shape, flags, cells)
            else:
                alive = _look_up(text, start, count, step, shape, grams, digests, needs, cells)
            for i in range(alive):
                key = uint64(1)
                for k in range(gram):
                    key = key * KEY_BASE + uint64(text[uint64(start + cells[i] + k * step)])
                keys[i] = key
            # Extend all survivors a symbol at a time, with no branch on the data, so that cache misses overlap.
            length = gram
            while alive:
                going = ending = 0
                for i in range(alive):
                    cell, key = cells[i], keys[i]
                    slot = key * SPREAD >> prefix_shift
                    state = prefixes[slot >> uint64(2)] >> 2 * np.int64(slot & uint64(3))
                    ended[uint64(ending)], end_keys[uint64(ending)] = cell, key
                    ending += state >> 1 & 1
                    at = start + cell + length * step
                    cells[uint64(going)] = cell
                    keys[uint64(going)] = key * KEY_BASE + uint64(text[uint64(min(at, len(text) - 1))])
                    going += state & (at < len(text))
                for i in range(ending):
                    cell, key = start + ended[i], end_keys[i]
                    probe = np.int64(chains[key * SPREAD >> chain_shift]) - 1
                    while probe >= 0:
                        record = np.int64(records[uint64(2 * probe + 1)])
                        same = records[uint64(2 * probe)] == key and record >> axis & 1 == 1
                        if same:
                            first, stop = starts[uint64(probe >> 1)], starts[uint64((probe >> 1) + 1)] - 1
                            same = stop - first == length
                            if same and length > exact:
                                way = 1 - 2 * (probe & 1)
                                first += (probe & 1) * (length - 1)
                                for k in range(length):
                                    same &= text[uint64(cell + k * step)] == symbols[uint64(first + k * way)]
                        if same:
                            hits[uint64(made)] = cell << 33 | (record >> 4 & 0x3FFFFFFF) << 3 | (probe & 1) << 2 | axis
                            made += 1
                            if made > room:
                                return hits.view(uint8)
                        probe = (record >> 34) - 1
                alive, length = going, length + 1
    return hits[:made].view(uint8)
