"""The search for words that bend, or that wrap too far for a margin.

The matches are kept as one *trail* of numbers: for each, its start and the direction of every step. A match's key has
its place in the trail where a line's has its start, so that keys sort by word and then in the order of finding.
"""

from array import array
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby, islice
from typing import Any

from wordsearch.model import COMPASS, Hosts, Match, Matches, limits
from wordsearch.runtime.jit import COMMON, WALKS, Numbers, without_collecting
from wordsearch.search.batches import Scanner, batches
from wordsearch.search.board import Board
from wordsearch.search.choice import walking_pace
from wordsearch.search.hits import group_of, key_of, start_of
from wordsearch.search.job import Job
from wordsearch.search.patterns import Patterns
from wordsearch.search.reducers import PERFECT, tally
from wordsearch.search.results import winding
from wordsearch.search.walking.moves import moves_on
from wordsearch.search.walking.narrowing import Narrowing
from wordsearch.search.walking.walk import ENDLESS, Outcome, Quest, Walk

PATIENCE = 1000  # visits to a node beyond one for each cell, which show that paths are multiplying


class Paths(Job):
    def places(self, most: int, alone: bool) -> list[Match]:
        if self.rules.bends and not alone:
            return without_collecting(list, self.find_all(min(most, ENDLESS)))
        found = list(self.find_all())
        hosts, places = Hosts(found), []
        for matches in _by_word(found):
            standing = list(islice((match for match in matches if not hosts.around(match, longer=True)), most))
            places += standing if standing or alone else matches[:1]
        return places

    def find_all(self, most: int = ENDLESS) -> Matches:
        """Each word's first `most` matches."""
        self._search(most, Quest(room=limits.PATH_CELLS, leaves_trail=True))
        expand = partial(winding, self._trail, self.words, self.lengths, self.grid)
        matches = Matches(self.grid, COMMON.sorted(self._keys), expand)
        if not self._is_split:
            return matches
        return Matches(self.grid, [m for each in _by_word(matches) for m in sorted(each, key=_order)[:most]], list)

    def tally(self) -> Numbers:
        self._axes = bytearray(len(self.words))
        self._search(ENDLESS, Quest(room=limits.PATH_CELLS))
        return self.found + array("q", [self._axes.count(PERFECT)])

    def _search(self, most: int, quest: Quest) -> None:
        self._quest, self._keys, self._trail = quest, array("q"), list[int]()
        self._is_split = False  # the paths of one word's several patterns do not come in order between them
        for board, patterns in self.rounds():
            self._is_split |= patterns.has_splits
            self._wanted = array("q", [most]) * len(self.words)
            if hard := self._walk(board, patterns):
                self._keys = array("q", [key for key in self._keys if group_of(key) not in hard])
                narrowing = Narrowing(self, board, patterns)
                for word, splits in groupby(range(len(patterns)), patterns.word):
                    if word in hard:
                        self._wanted[word], self.found[word] = most, 0
                        self._take(narrowing.paths(list(splits), quest, most))

    def _walk(self, board: Board, patterns: Patterns) -> set[int]:
        """Search for all the patterns together, and give the words that need more care."""
        hard, wanted, bends = set(), self._wanted, self.rules.bends

        def give_up(given_up: list[int]) -> None:
            for word in filter(wanted.__getitem__, map(patterns.word, given_up)):
                hard.add(word)
                wanted[word] = 0

        def prepare() -> Scanner:
            walk = Walk(patterns, board, moves_on(board, self.allowed, self.rules.wrap, bends))
            return partial(scan, walk), walking_pace(len(patterns), bends), WALKS.is_compiled

        def scan(walk: Walk, low: int, high: int) -> Outcome:
            patience = high - low + PATIENCE if bends else ENDLESS
            return walk.run(low, high, self._quest._replace(patience=patience), wanted)

        give_up(patterns.repetitive())
        for outcome in batches(prepare, board.size, WALKS):
            give_up(outcome.given_up)
            self._take(outcome)
        return hard

    def _take(self, outcome: Outcome) -> None:
        hits, cells = array("q", outcome.hits), len(self._trail) + len(outcome.trail) + len(outcome.hits)
        remedy = "Search for fewer or longer words."
        limits.enforce(cells, limits.PATH_CELLS, "cells in the matches under these rules", remedy)
        if self._quest.leaves_trail:
            self._keys += hits[: WALKS(_admit)(hits, len(self._trail), self._wanted, self.found, self._is_split)]
            self._trail += outcome.trail
        else:
            COMMON(tally)(hits, self.lengths, self.boards[0].frame, self.found, self._axes)


def _admit(keys: Any, before: int, wanted: Any, found: Any, is_split: bool) -> int:
    """Keep the keys that no earlier window has made needless, and count them. Their trail will follow `before`."""
    kept = 0
    for key in keys:
        word = group_of(key)
        if wanted[word] or is_split:
            keys[kept] = key_of(word, before + start_of(key), key)
            kept, wanted[word], found[word] = kept + 1, max(wanted[word] - 1, 0), 1
    return kept


def _by_word(matches: Iterable[Match]) -> Iterator[list[Match]]:
    return (list(each) for _, each in groupby(matches, lambda match: match.word))


def _order(match: Match) -> tuple[object, ...]:
    return match.start, COMPASS.index(match.direction), match.cells
