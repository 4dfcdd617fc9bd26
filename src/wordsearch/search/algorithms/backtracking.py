"""Walk the trie along the four axes, for as long as the letters begin some word."""

from array import array
from collections.abc import Iterator

from wordsearch.jit import Engine, Numbers
from wordsearch.search.algorithms import Scan, Trace, scans_of
from wordsearch.search.board import Board
from wordsearch.search.hits import hit_of
from wordsearch.search.patterns import Patterns
from wordsearch.search.walking.moves import moves_on
from wordsearch.search.walking.trie import ROOT, trie_of
from wordsearch.search.walking.walk import Quest, Walk


def prepare(patterns: Patterns, board: Board, engine: Engine) -> Scan:
    if not engine.is_compiled and board.alphabet.wild < 0:
        return scans_of(trace_of)(patterns, board, engine)  # batches gain nothing in plain Python
    backs = array("i", [way ^ 4 if patterns.allowed >> (way ^ 4) & 1 else -1 for way in range(8)])
    walk = Walk(patterns, board, moves_on(board, patterns.axes)._replace(backs=backs), engine, both_ways=True)

    def scan(low: int, high: int, room: int) -> Numbers | None:
        hits = walk.run(low, high, Quest(room)).hits
        return array("q", hits) if len(hits) <= room else None

    return scan


def trace_of(patterns: Patterns, board: Board, engine: Engine) -> Trace:
    """One line at a time, as a person would follow it."""
    text, (bases, parents, _, _, endings, _, chains, _) = board.symbols(engine), trie_of(patterns, board, True, engine)
    steps = [(axis, step) for axis, step in enumerate(board.steps) if patterns.axes >> axis & 1]

    def trace(low: int, high: int) -> Iterator[int]:
        for start in range(low, high):
            yield ~start
            for axis, step in steps:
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
