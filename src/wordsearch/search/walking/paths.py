"""The search for words that bend, or that wrap too far for a margin.

The matches are kept as one *trail* of numbers: for each, its start and the direction of every step. A match's key has
its place in the trail where a line's has its start, so that keys sort by word and then in the order of finding.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby, islice
from typing import Any

from wordsearch.jit import Numbers
from wordsearch.model import Match, Matches, limits
from wordsearch.model.direction import COMPASS
from wordsearch.model.nesting import Hosts
from wordsearch.search import reducers
from wordsearch.search.batches import Scanner, batches
from wordsearch.search.board import Board
from wordsearch.search.choice import walking_pace
from wordsearch.search.hits import group_of, key_of, start_of, word_of
from wordsearch.search.job import Job
from wordsearch.search.patterns import Patterns
from wordsearch.search.results import all_of, winding
from wordsearch.search.walking.moves import moves_on
from wordsearch.search.walking.narrowing import Narrowing
from wordsearch.search.walking.walk import ENDLESS, Outcome, Quest, Walk

PATIENCE = 1000  # visits to a node beyond one for each cell, which show that paths are multiplying


class Paths(Job):
    def places(self, most: int, alone: bool) -> list[Match]:
        if self.rules.bends and not alone:
            return all_of(*self._first(min(most, ENDLESS)))
        hosts, places = Hosts(found := all_of(*self._first(ENDLESS))), []
        for matches in _by_word(found):
            standing = list(islice((match for match in matches if not hosts.around(match, longer=True)), most))
            places += standing if standing or alone else matches[:1]
        return places

    def find_all(self) -> Matches:
        expand, keys = self._first(ENDLESS)
        return Matches(self.boards[0].grid, keys, expand)

    def tally(self) -> Numbers:
        """Each word's number of matches, and then how many words occur both across and down."""
        self._search(ENDLESS, Quest(room=limits.PATH_CELLS))
        return self.found + array("q", [self._axes.count(reducers.PERFECT)])

    def _first(self, most: int) -> tuple[Callable[[Any], list[Match]], Any]:
        """What turns keys into matches, and the keys of each word's first ones."""
        self._search(most, Quest(room=limits.PATH_CELLS, leaves_trail=True))
        grid, keys = self.boards[0].grid, self.engine.sorted(self._keys)
        expand = partial(winding, self._trail, self.words, self.lengths, grid)
        if self._is_split:
            return list, [match for each in _by_word(expand(keys)) for match in sorted(each, key=_order)[:most]]
        return expand, keys

    def _search(self, most: int, quest: Quest) -> None:
        self._keys, self._trail, self._axes = array("q"), list[int](), bytearray(len(self.words))
        self._is_split = False  # the paths of one word's several patterns do not come in order between them
        for board, patterns in self.rounds():
            self._is_split |= patterns.has_splits
            wanted = array("q", [most]) * len(self.words)
            if hard := self._walk(board, patterns, quest, wanted):
                self._keys = array("q", [key for key in self._keys if group_of(key) not in hard])
                narrowing, words = Narrowing(self, board, patterns), list(map(word_of, patterns.tags))
                for word, splits in groupby(range(len(words)), words.__getitem__):
                    if word in hard:
                        wanted[word], self.found[word] = most, 0
                        self._take(narrowing.paths(list(splits), quest, most), board, quest, wanted)

    def _walk(self, board: Board, patterns: Patterns, quest: Quest, wanted: Numbers) -> set[int]:
        """Search for all the patterns together, and give the words that need more care."""
        rules, engine, hard = self.rules, self.engine, set[int]()

        def give_up(given_up: list[int]) -> None:
            for word in (word_of(patterns.tags[pattern]) for pattern in given_up):
                if wanted[word]:
                    hard.add(word)
                    wanted[word] = 0

        def prepare() -> Scanner:
            walk = Walk(patterns, board, moves_on(board, patterns.allowed, rules.wrap, rules.bends), engine)
            return Scanner(partial(scan, walk), walking_pace(len(patterns), engine, rules.bends), engine.is_compiled)

        def scan(walk: Walk, low: int, high: int) -> Outcome:
            return walk.run(low, high, quest._replace(patience=high - low + PATIENCE) if rules.bends else quest, wanted)

        give_up(patterns.repetitive())
        for outcome in batches(prepare, board.size, engine):
            give_up(outcome.given_up)
            self._take(outcome, board, quest, wanted)
        return hard

    def _take(self, outcome: Outcome, board: Board, quest: Quest, wanted: Numbers) -> None:
        hits, cells = array("q", outcome.hits), len(self._trail) + len(outcome.trail) + len(outcome.hits)
        remedy = "Search for fewer or longer words."
        limits.enforce(cells, limits.PATH_CELLS, "cells in the matches under these rules", remedy)
        if quest.leaves_trail:
            self._keys += hits[: self.engine(_admit)(hits, len(self._trail), wanted, self.found, self._is_split)]
            self._trail += outcome.trail
        else:
            self.engine(reducers.tally)(hits, self.lengths, board.frame, self.found, self._axes)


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
