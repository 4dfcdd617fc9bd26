"""The search for words in straight lines, which may wrap or pass over wildcards."""

from array import array
from collections.abc import Iterator
from functools import partial

from wordsearch.model import Match, Matches, Position, limits
from wordsearch.runtime.jit import COMMON, LINES, Numbers, without_collecting
from wordsearch.search import reducers
from wordsearch.search.algorithms import Scan
from wordsearch.search.batches import ROOM, Scanner, batches
from wordsearch.search.board import Board
from wordsearch.search.choice import LARGE, PACES, REPETITIVE, SMALL, WALK, Choice, is_compiled, module_of
from wordsearch.search.job import Job, Round
from wordsearch.search.patterns import ZERO, Patterns
from wordsearch.search.results import straight, winding

_MOST_OFFSETS = 1 << 30  # that a hit can name


class NeedsPaths(Exception):
    """A word wraps so far that it could meet itself, or would make a walk along lines quadratic."""


class Lines(Job):
    def places(self, most: int, alone: bool) -> list[Match]:
        best = self.found = ZERO * (most * len(self.words))
        fruitful = [each for each in self.rounds() if self.rank([each], best)]
        if len(fruitful) > 1:
            # A word may lie inside one that needed another spelling.
            self.rank(fruitful, best := ZERO * len(best))
        kept = COMMON(reducers.ranks_into_keys)(best, len(self.words), 0 if alone else len(self.words))
        return without_collecting(self._expander(), COMMON.sorted(best[:kept]))

    def rank(self, rounds: list[Round], best: Numbers) -> bool:
        """Keep each word's lowest ranks in `best`, and tell whether there was any hit."""
        rounds, any_hit = self._framed(rounds), False
        frame = rounds[0][0].frame
        reach = array("i", [-1]) * reducers.reach_for(frame, min([patterns.shortest for _, patterns in rounds]))
        for hits in filter(None, self._batches(rounds, ordered=True)):
            COMMON(reducers.keep_best)(hits, self.lengths, frame, reach, best)
            any_hit = True
        return any_hit

    def find_all(self) -> Matches:
        keys = array("q")
        for board, hits in self._hits():
            keys += self._keys(board, hits)
            limits.enforce(len(keys), limits.MATCHES, "matches to keep", "Count them, or find one a word.")
        return Matches(self.grid, COMMON.sorted(keys), self._expander())

    def tally(self) -> Numbers:
        """Each word's number of matches, and then how many words occur both across and down."""
        axes = bytearray(len(self.words))
        for board, hits in self._hits():
            COMMON(reducers.tally)(hits, self.lengths, board.frame, self.found, axes)
        return self.found + array("q", [axes.count(reducers.PERFECT)])

    def choice(self) -> Choice:
        """That of the first round."""
        return next((self._choice_for(self._framed([each])[0][1]) for each in self.rounds()), SMALL)

    def _choice_for(self, patterns: Patterns) -> Choice:
        if self.rules.wildcard is not None:
            return WALK
        if patterns.repetitive():
            return REPETITIVE
        return LARGE if LINES.is_compiled else SMALL

    def trace(self) -> Iterator[Position | Match]:
        for board, patterns in self.rounds():
            for event in module_of(self.algorithm).trace_of(patterns, board)(0, board.size):
                if event >= 0:
                    yield self.match_of(event)
                elif ~event % board.stride < self.grid.width:
                    yield board.position(~event)

    def match_of(self, hit: int) -> Match:
        """This also counts the word as found, so that later rounds leave it out."""
        return self._expander()(self._keys(self.boards[0], array("q", [hit])))[0]

    def _hits(self) -> Iterator[tuple[Board, Numbers]]:
        for each in self.rounds():
            rounds = self._framed([each])
            yield from ((rounds[0][0], hits) for hits in self._batches(rounds))

    def _framed(self, rounds: list[Round]) -> list[Round]:
        """The rounds on boards that have the margin they need."""
        if self.rules.wildcard is not None and any(patterns.repetitive() for _, patterns in rounds):
            raise NeedsPaths
        if self.rules.wrap:
            longest = max([2, *(patterns.longest for _, patterns in rounds)])
            rounds = [(Board(self.grid, board.alphabet, longest - 1), patterns) for board, patterns in rounds]
            if longest >= min(self.grid.height, self.grid.width) or rounds[0][0].size > _MOST_OFFSETS:
                raise NeedsPaths
        return rounds

    def _batches(self, rounds: list[Round], ordered: bool = False) -> Iterator[Numbers]:
        most_at_a_cell = 8 * sum([len(patterns) for _, patterns in rounds])

        def prepare() -> Scanner:
            scans, pace, is_threaded = [], 0.0, True
            for board, patterns in rounds:
                algorithm = self._choice_for(patterns).algorithm if self.algorithm == "auto" else self.algorithm
                scans.append(module_of(algorithm).prepare(patterns, board))
                pace += PACES[algorithm](len(patterns))
                is_threaded &= is_compiled(algorithm)
            return partial(scan, scans), pace, is_threaded

        def scan(scans: list[Scan], low: int, high: int) -> Numbers | None:
            # A window that overflows is wasted work, which costs plain Python far more.
            most = ROOM if self.engine.is_compiled else ROOM // 2
            hits, room = array("q"), max(most_at_a_cell, min(most, most_at_a_cell * (high - low)))
            for each in scans:
                hits += each(low, high, room)
                if len(hits) > room:
                    return None
            return COMMON.sorted(hits) if ordered and hits else hits

        return batches(prepare, rounds[0][0].size, self.engine)

    def _keys(self, board: Board, hits: Numbers) -> Numbers:
        del hits[COMMON(reducers.turn_into_keys)(hits, self.lengths, board.frame, self.found) :]
        return hits

    def _expander(self) -> partial[list[Match]]:
        expand = partial(winding, []) if self.rules.wrap else straight
        return partial(expand, self.words, self.lengths, self.grid)
