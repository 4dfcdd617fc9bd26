"""Patterns as a trie in a double array, which is small for any alphabet, and takes no search to step through.

A *probe* is a pattern read forwards (`2 * i`) or backwards (`2 * i + 1`). Chains of probes hold `probe + 1`, so that
0 ends them.
"""

from typing import Any, NamedTuple

from wordsearch.runtime.jit import WALKS
from wordsearch.search.board import Board
from wordsearch.search.patterns import Patterns
from wordsearch.search.symbols import EDGE
from wordsearch.search.walking.moves import HEADINGS, SETTING_OFF, Moves

ROOT = 1
SMALL_BOARD = 3000  # cells, beyond which nearly any three letters stand in a row somewhere


class Trie(NamedTuple):
    """A node's child for a symbol is `bases[node] + symbol`, if that one's parent is the node."""

    bases: Any
    parents: Any
    eldest: Any  # each node's first child that a wildcard can stand for
    siblings: Any  # and the next such one
    endings: Any  # the first probe that ends at each node
    branches: Any  # how many children and endings each node has
    chains: Any  # for each probe, the next that ends at its node
    leaves: Any  # and that node, or 0 if the probe was left out


def trie_of(patterns: Patterns, board: Board, both_ways: bool, moves: Moves | None = None) -> Trie:
    """Given the moves on a small board, it leaves out most of a long list, unless it is to serve other grids too.

    Plain Python would take longer over a whole dictionary than over many grids' shares of it.
    """
    is_whole = patterns.is_kept and WALKS.is_compiled
    alphabet, symbols = board.alphabet, patterns.symbols

    def build() -> Trie:
        chosen, letters = bytearray(b"\1") * len(patterns), len(symbols)
        if moves and not is_whole and board.size < min(len(patterns), SMALL_BOARD):
            triples = WALKS.zeros(32 * 32)
            WALKS(_note_triples)(board.symbols, alphabet.wild, moves, triples)
            letters = WALKS(_choose)(symbols, patterns.starts, triples, both_ways, chosen)
        room = (2 * letters if both_ways else letters) + 4 * alphabet.size
        while True:
            trie = Trie(*map(WALKS.zeros, [room] * 6 + [2 * len(patterns)] * 2))
            scratch = list(map(WALKS.zeros, (alphabet.size, alphabet.size, 4 * len(patterns) + 2)))
            if used := WALKS(_grow)(symbols, patterns.starts, chosen, both_ways, alphabet.letters, trie, *scratch):
                return Trie._make([part[:used] for part in trie[:6]] + [*trie[6:]])  # each walk copies some of them
            room *= 2

    return patterns.built(("trie", both_ways), build) if is_whole else build()


def _note_triples(text: Any, wild: int, moves: Moves, triples: Any) -> None:
    """For each two symbols in a row on the board, set a bit for each that can follow. Only their low 5 bits count."""
    kinds, firsts, jumps, headings, _ = moves
    for cell in range(len(text)):
        state = kinds[cell] * HEADINGS + SETTING_OFF
        for move in range(firsts[state], firsts[state + 1] if text[cell] != EDGE else 0):
            second, thirds = cell + jumps[move], 0
            state = kinds[second] * HEADINGS + headings[move]
            for onward in range(firsts[state], firsts[state + 1]):
                symbol = text[second + jumps[onward]]
                thirds |= 0xFFFFFFFF if symbol == wild else 1 << (symbol & 31)
            for i in range(32 if text[cell] == wild else 1):
                for k in range(32 if text[second] == wild else 1):
                    triples[(text[cell] + i & 31) << 5 | text[second] + k & 31] |= thirds


def _choose(symbols: Any, starts: Any, triples: Any, both_ways: bool, chosen: Any) -> int:
    """Choose the patterns of which the board has every three symbols in a row. Gives their total length."""
    letters = 0
    for pattern in range(len(chosen)):
        forwards, backwards = 1, int(both_ways)
        for at in range(starts[pattern], starts[pattern + 1] - 3):
            a, b, c = symbols[at] & 31, symbols[at + 1] & 31, symbols[at + 2] & 31
            forwards &= triples[a << 5 | b] >> c
            backwards &= triples[c << 5 | b] >> a
            if not forwards | backwards:
                break
        chosen[pattern] = forwards | backwards
        if chosen[pattern]:
            letters += starts[pattern + 1] - starts[pattern]
    return letters


def _grow(
    symbols: Any, starts: Any, chosen: Any, both_ways: bool, letters: bytes,
    trie: Trie, heads: Any, sprouts: Any, stack: Any,
) -> int:  # fmt: skip
    """Deal each node's probes out to its children, by their next symbol. Gives the room used, or 0 if too little."""
    bases, parents, eldest, siblings, endings, branches, chains, leaves = trie
    for probe in range(2 * len(chosen)):
        if chosen[probe >> 1] and (both_ways or probe & 1 == 0):
            chains[probe], endings[ROOT] = endings[ROOT], probe + 1
    stack[0], stack[1], waiting = ROOT, 0, 2
    hole = top = max(len(heads), ROOT + 1)  # the first free slot, and the one after the last that is taken
    while waiting:
        waiting -= 2
        node, depth, count, lowest, highest = stack[waiting], stack[waiting + 1], 0, len(heads), 0
        link, endings[node] = endings[node], 0
        while link:
            probe = link - 1
            link, length = chains[probe], starts[(probe >> 1) + 1] - starts[probe >> 1] - 1
            if depth == length:
                chains[probe], endings[node], leaves[probe] = endings[node], probe + 1, node
                branches[node] += 1
            else:
                symbol = symbols[starts[probe >> 1] + (length - 1 - depth if probe & 1 else depth)]
                sprouts[count] = symbol
                count += heads[symbol] == 0  # only a new symbol keeps its place, and a branch would be slower
                lowest, highest = min(lowest, symbol), max(highest, symbol)
                chains[probe], heads[symbol] = heads[symbol], probe + 1
        if top + 2 * len(heads) >= len(parents):
            return 0
        # An only child fills the first hole. Several look for room near the end, where there are most.
        base, fitting = hole - lowest if count == 1 else max(hole - lowest, top - highest), 0
        while fitting < count:
            base, fitting = (base + 1, 0) if parents[base + sprouts[fitting]] else (base, fitting + 1)
        for i in range(count):
            symbol = sprouts[i]
            child = base + symbol
            bases[node], parents[child], endings[child], heads[symbol] = base, node, heads[symbol], 0
            if letters[symbol]:
                siblings[child], eldest[node] = eldest[node], child
            stack[waiting], stack[waiting + 1] = child, depth + 1
            waiting, top = waiting + 2, max(top, child + 1)
        branches[node] += count
        while parents[hole]:
            hole += 1
    return top + len(heads)
