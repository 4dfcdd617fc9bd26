"""Walk from each cell for as long as the letters begin some word.

A *try* is a cell that was reached, with the trie's node for the letters so far. Tries of one length lie together on a
stack. A batch of them is taken a step further before any goes deeper, so that the inner loop need not branch on the
letters. With a batch of 1 this is plain backtracking, and with any batch a word's paths come in the order of rule 5.
"""

from collections import namedtuple
from copy import copy
from typing import Any, NamedTuple

from wordsearch.runtime.jit import WALKS
from wordsearch.search.board import Board
from wordsearch.search.hits import hit_of, key_of, word_of
from wordsearch.search.patterns import LONG, Patterns
from wordsearch.search.walking.moves import ARRIVING, HEADINGS, Moves
from wordsearch.search.walking.trie import ROOT, trie_of

ENDLESS = 1 << 30
INDEX = 0xFFFFFFFF  # an index under this mask is not negative, which spares Numba a test


class Quest(NamedTuple):
    room: int = ENDLESS  # for results
    steps: int = ENDLESS
    patience: int = ENDLESS  # visits to a node before its words are given up
    batch: int = 256
    leaves_trail: bool = False  # and gives keys in place of hits, as `paths` describes


Outcome = namedtuple("Outcome", "hits trail given_up steps")
_Texts = namedtuple("_Texts", "text wild letters symbols starts tags allowed")
_Tries = namedtuple("_Tries", "cells nodes headings earlier path nexts stops depths")
_Score = namedtuple("_Score", "parents branches endings visits left")  # what is still open of the trie and patterns


class Walk:
    def __init__(self, patterns: Patterns, board: Board, moves: Moves, both_ways: bool = False) -> None:
        wild, letters = board.alphabet.wild, board.alphabet.letters
        self._texts = _Texts(
            board.symbols, wild, letters, patterns.symbols, patterns.starts, patterns.tags, patterns.allowed
        )
        self._patterns, self._moves = patterns, moves
        self._trie = trie_of(patterns, board, both_ways, moves)

    def run(self, low: int, high: int, quest: Quest, wanted: Any = None, layers: Any = None) -> Outcome:
        """From the cells of `range(low, high)`. A walk for paths has the number `wanted` of each word.

        `layers` has the `layer_of` each length at which a path may reach each cell.
        """
        trie, zeros, lengths = self._trie, WALKS.zeros, self._patterns.longest + 2
        depths = zeros(0)
        if lengths > LONG:  # to follow so long a path back at every step would take quadratic time
            quest, depths = quest._replace(batch=1), zeros(len(self._texts.text))
        # One try leads to at most 8 for each of its node's children.
        room = lengths * quest.batch + 16 * min(len(self._texts.symbols), lengths * len(self._texts.letters))
        tries = _Tries._make([*map(zeros, [room] * 4 + [lengths] * 3), depths])
        score = _Score(trie.parents, trie.branches, trie.endings, zeros(0), zeros(0))
        if wanted:
            score = _Score._make([*map(copy, score[:3]), zeros(len(trie.parents)), zeros(len(self._patterns))])
            WALKS(_want)(self._texts.tags, wanted, trie, score)
        layers = zeros(0, "q") if layers is None else layers
        return Outcome(*WALKS(_walk)(self._texts, self._moves, trie, quest, tries, score, layers, low, high))


def layer_of(length: int) -> int:
    """A bit. Starts have one to themselves, and long words use the others over again."""
    return 2 << length % 61 if length > 1 else 1


def _want(tags: Any, wanted: Any, trie: Any, score: Any) -> None:
    for pattern in range(len(tags)):
        score.left[pattern] = wanted[word_of(tags[pattern])]
        if not score.left[pattern]:
            _cut(2 * pattern, trie, score)


def _cut(probe: int, trie: Any, score: Any) -> None:
    """The probe is done with. Cut off each node above it that has no other branch."""
    node = trie.leaves[probe]
    if score.endings[node] == probe + 1:
        score.endings[node] = trie.chains[probe]
    while node:
        score.branches[node] -= 1
        if score.branches[node]:
            break
        score.parents[node], node = 0, trie.parents[node]


def _walk(
    texts: Any, moves: Any, trie: Any, quest: Any, tries: Any, score: Any, layers: Any, low: int, high: int
) -> Any:
    hits, trail, given_up = [low][:0], [low][:0], [low][:0]  # empty, but of a type that Numba can tell
    cells, nodes, headings, _, path, nexts, stops, _ = tries
    steps, endings = 0, score.endings
    for first in range(low, high, quest.batch):
        nexts[0], stops[0], length = 0, min(quest.batch, high - first), 0
        for at in range(stops[0]):
            cells[at], nodes[at], headings[at] = first + at, ROOT, ARRIVING
        while length >= 0 and score.branches[ROOT]:
            if len(hits) + len(trail) > quest.room or steps > quest.steps:
                return hits, trail, given_up, steps
            if nexts[length] == stops[length]:
                length -= 1
                continue
            stop = stops[length]
            nexts[length], top = _extend(
                texts, moves, trie, score.parents, tries, nexts[length], stop, stop + quest.batch
            )
            length += 1
            if len(score.left):
                # Counting visits is slow, and needless until the average node has had its share of them.
                patience = quest.patience if steps >= quest.patience // 256 * len(score.visits) else ENDLESS
                top = _sift(tries, score, layers, patience, stop, top, length)
                steps += top - stop
            nexts[length], stops[length] = stop, top
            for at in range(nexts[length], stops[length]):
                link = endings[nodes[at]]
                while link:
                    hit = _hit_at(texts, moves.backs, trie, tries, score, at, length, link - 1)
                    link = trie.chains[link - 1]
                    if hit >= 0 and quest.leaves_trail:
                        hits.append(key_of(word_of(hit), len(trail), hit))
                        for i in range(length):
                            trail.append(headings[path[i]] if i else cells[path[i]])
                    elif hit >= 0:
                        hits.append(hit)
    for pattern in range(len(score.left) if steps > quest.patience else 0):
        node = trie.leaves[2 * pattern] if score.left[pattern] else 0
        while node and score.visits[node] <= quest.patience:
            node = trie.parents[node]
        if node:
            given_up.append(pattern)
    return hits, trail, given_up, steps


def _extend(texts: Any, moves: Any, trie: Any, parents: Any, tries: Any, at: int, stop: int, full: int) -> Any:
    """Take the tries from `at` a step further, filling the stack from `stop` to about `full`. Gives both ends."""
    kinds, firsts, jumps, next_headings, _ = moves
    cells, nodes, headings, earlier, _, _, _, _ = tries
    text, wild, bases, top = texts.text, texts.wild, trie.bases, stop
    while at < stop and top < full:
        cell, node = cells[at & INDEX], nodes[at & INDEX]
        base, state = bases[node], kinds[cell] * HEADINGS + headings[at & INDEX]
        for move in range(firsts[state], firsts[state + 1]):
            there, heading = cell + jumps[move] & INDEX, next_headings[move]
            symbol = text[there]
            child = base + symbol
            if symbol != wild:
                slot = top & INDEX
                cells[slot], nodes[slot], headings[slot], earlier[slot] = there, child, heading, at
                top += parents[child] == node
            else:
                child = trie.eldest[node]
                while child:
                    slot = top & INDEX
                    cells[slot], nodes[slot], headings[slot], earlier[slot] = there, child, heading, at
                    top, child = top + (parents[child] == node), trie.siblings[child]
        at += 1
    return at, top


def _sift(tries: Any, score: Any, layers: Any, patience: int, first: int, stop: int, length: int) -> int:
    """Drop the paths that cross themselves or leave the layers, and count the others' visits. Gives the new top."""
    cells, nodes, headings, earlier, _, nexts, _, depths = tries
    top = first
    for each in range(first, stop):
        at, slot = each & INDEX, top & INDEX
        cell, node, before = cells[at], nodes[at], earlier[at]
        cells[slot], nodes[slot], headings[slot], earlier[slot] = cell, node, headings[at], before
        is_open = not len(layers) or layers[cell] & layer_of(length) != 0
        if len(depths):  # with a batch of 1, the path is the latest try of each length, and need not be followed back
            depths[cells[before]] = length - 1
            is_open &= not (0 < depths[cell] < length and cells[nexts[depths[cell]] - 1] == cell)
        else:
            for _ in range(length - 1):
                is_open &= cells[before] != cell
                before = earlier[before]
        top += is_open
        if patience < ENDLESS:
            score.visits[node] += is_open
            if score.visits[node] > patience:
                score.parents[node] = 0
    return top


def _hit_at(texts: Any, backs: Any, trie: Any, tries: Any, score: Any, at: int, length: int, probe: int) -> int:
    """The hit of a probe that ends with this try, or -1 if it is not wanted. Notes its tries in `path`."""
    path, pattern, backwards, is_path = tries.path, probe >> 1, probe & 1, len(score.left) > 0
    for i in range(length):
        path[length - 1 - i], at = at, tries.earlier[at]
    direction = tries.headings[path[1]] + 4 * backwards if length > 1 else 8 * backwards
    while length == 1 and direction < 8 and not texts.allowed >> direction & 1:
        direction += 1
    if not texts.allowed >> direction & 1 or (is_path and not score.left[pattern]):
        return -1
    if length > 1 and _is_reversal(texts, backs, tries, pattern, backwards, length):
        return -1
    if is_path:
        score.left[pattern] -= 1
        if not score.left[pattern]:
            _cut(probe, trie, score)
    return hit_of(tries.cells[path[0]], texts.tags[pattern], direction)


def _is_reversal(texts: Any, backs: Any, tries: Any, pattern: int, backwards: int, length: int) -> bool:
    """Rule 4: whether the word also runs the other way over these cells, and that match is the one that counts."""
    text, wild, letters, symbols, starts, tags, _ = texts
    path, cells, headings, last = tries.path, tries.cells, tries.headings, length - 1
    ours, theirs = headings[path[1]] + 4 * backwards, backs[headings[path[last]] + 4 * backwards]
    if theirs > ours or (theirs == ours and cells[path[last]] > cells[path[0]]):
        return False
    for i in range(1, length):
        if backs[headings[path[i]] + 4 * backwards] < 0:
            return False
    # Cells of several letters give a word several patterns, which lie side by side.
    other = pattern
    while other and word_of(tags[other - 1]) == word_of(tags[pattern]):
        other -= 1
    while other < len(tags) and word_of(tags[other]) == word_of(tags[pattern]):
        fitting = 0
        while tags[other] == tags[pattern] and fitting < length:
            symbol, held = symbols[starts[other] + fitting], text[cells[path[fitting if backwards else last - fitting]]]
            if not (letters[symbol] if held == wild else held == symbol):
                break
            fitting += 1
        if fitting == length:
            return True
        other += 1
    return False
