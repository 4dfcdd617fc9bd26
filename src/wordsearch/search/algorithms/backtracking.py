"""Walk the trie along the four axes, for as long as the letters begin some word."""

from array import array
from collections.abc import Iterator

from wordsearch.runtime.jit import WALKS
from wordsearch.search.algorithms import Scan, Trace, scans_of
from wordsearch.search.board import Board
from wordsearch.search.hits import hit_of
from wordsearch.search.patterns import Patterns
from wordsearch.search.walking.moves import moves_on
from wordsearch.search.walking.trie import ROOT, trie_of
from wordsearch.search.walking.walk import Quest, Walk


def prepare(patterns: Patterns, board: Board) -> Scan:
    if not WALKS.is_compiled and board.alphabet.wild < 0:
        return scans_of(trace_of)(patterns, board)  # batches gain nothing in plain Python
    backs = array("i", [way ^ 4 if patterns.allowed >> (way ^ 4) & 1 else -1 for way in range(8)])
    walk = Walk(patterns, board, moves_on(board, patterns.axes)._replace(backs=backs), both_ways=True)
    return lambda low, high, room: array("q", walk.run(low, high, Quest(room)).hits)


def trace_of(patterns: Patterns, board: Board) -> Trace:
    """One line at a time, as a person would follow it."""
    text, trie = board.symbols, trie_of(patterns, board, both_ways=True)
    bases, parents, _, _, endings, _, chains, _ = (part.tolist() for part in trie)  # these are Python's own numbers
    lanes = patterns.lanes(board)

    def trace(low: int, high: int) -> Iterator[int]:
        for start in range(low, high):
            yield ~start
            for axis, step in lanes:
                cell, parent = start, ROOT
                while cell < len(text) and parents[node := bases[parent] + text[cell]] == parent:
                    link, cell, parent = endings[node], cell + step, node
                    while link:
                        (pattern, backwards), link = divmod(link - 1, 2), chains[link - 1]
                        if patterns.ways[pattern] >> axis + 4 * backwards & 1:
                            yield hit_of(start, patterns.tags[pattern], axis + 4 * backwards)
                    if cell < len(text):
                        yield ~cell

    return trace
