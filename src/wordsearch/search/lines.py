"""The search for words in straight lines, which may wrap or pass over wildcards."""

from array import array
from collections.abc import Iterator
from functools import partial
from itertools import islice

from wordsearch.jit import Numbers
from wordsearch.model import Match, Matches, Position, limits
from wordsearch.search import reducers
from wordsearch.search.batches import ROOM, Scanner, batches
from wordsearch.search.board import Board
from wordsearch.search.choice import BY_NAME, Choice, choose, is_compiled, module_of
from wordsearch.search.job import Job, Round
from wordsearch.search.patterns import ZERO
from wordsearch.search.results import all_of, straight, winding

_MOST_OFFSETS = 1 << 30  # that a hit can name


class NeedsPaths(Exception):
    """A word wraps so far that it could meet itself, or would make a walk along lines quadratic."""


class Lines(Job):
    def places(self, most: int, alone: bool) -> list[Match]:
        best = self.found = ZERO * (most * len(self.words))
        fruitful = [each for each in self.rounds() if self._rank([each], best)]
        if len(fruitful) > 1:
            # A word may lie inside one that needed another spelling.
            self._rank(fruitful, best := ZERO * len(best))
        kept = self.engine(reducers.ranks_into_keys)(best, len(self.words), 0 if alone else len(self.words))
        return all_of(self._expander(), self.engine.sorted(best[:kept]))

    def _rank(self, rounds: list[Round], best: Numbers) -> bool:
        rounds, any_hit = self._framed(rounds), False
        frame = rounds[0][0].frame
        reach = array("i", [-1]) * reducers.reach_for(frame, min([patterns.shortest for _, patterns in rounds]))
        for hits in filter(None, self._batches(rounds, ordered=True)):
            self.engine(reducers.keep_best)(hits, self.lengths, frame, reach, best)
            any_hit = True
        return any_hit

    def find_all(self) -> Matches:
        keys = array("q")
        for board, hits in self._hits():
            keys += self._keys(board, hits)
            limits.enforce(len(keys), limits.MATCHES, "matches to keep", "Count them, or find one a word.")
        return Matches(self.boards[0].grid, self.engine.sorted(keys), self._expander())

    def tally(self) -> Numbers:
        """Each word's number of matches, and then how many words occur both across and down."""
        axes = bytearray(len(self.words))
        for board, hits in self._hits():
            self.engine(reducers.tally)(hits, self.lengths, board.frame, self.found, axes)
        return self.found + array("q", [axes.count(reducers.PERFECT)])

    def choice(self) -> Choice:
        rounds = self._framed(list(islice(self.rounds(), 1)))
        return choose(rounds[0][1] if rounds else None, self.rules, self.engine)

    def trace(self, algorithm: str) -> Iterator[Position | Match]:
        for board, patterns in self.rounds():
            for event in module_of(algorithm).trace_of(patterns, board, self.engine)(0, board.size):
                if event >= 0:
                    yield self.match_of(event)
                elif ~event % board.stride < board.grid.width:
                    yield ~event // board.stride + 1, ~event % board.stride + 1

    def looks(self, algorithm: str) -> Iterator[int]:
        from wordsearch.search.replay import looks_of

        for board, patterns in self.rounds():
            yield from looks_of(algorithm, board, patterns)
            self._rank([(board, patterns)], self.found)

    def match_of(self, hit: int) -> Match:
        """This also counts the word as found, so that later rounds leave it out."""
        return self._expander()(self._keys(self.boards[0], array("q", [hit])))[0]

    def _hits(self) -> Iterator[tuple[Board, Numbers]]:
        for each in self.rounds():
            rounds = self._framed([each])
            yield from ((rounds[0][0], hits) for hits in self._batches(rounds))

    def _framed(self, rounds: list[Round]) -> list[Round]:
        """The rounds on boards that have the margin they need."""
        rules, grid = self.rules, self.boards[0].grid
        if rules.wildcard is not None and any(patterns.repetitive() for _, patterns in rounds):
            raise NeedsPaths
        if rules.wrap:
            longest = max([2, *(patterns.longest for _, patterns in rounds)])
            rounds = [(Board(grid, board.alphabet, longest - 1), patterns) for board, patterns in rounds]
            if longest >= min(grid.height, grid.width) or any(board.size > _MOST_OFFSETS for board, _ in rounds):
                raise NeedsPaths
        return rounds

    def _batches(self, rounds: list[Round], ordered: bool = False) -> Iterator[Numbers]:
        return batches(partial(self._scanner, rounds, ordered), rounds[0][0].size, self.engine)

    def _scanner(self, rounds: list[Round], ordered: bool) -> Scanner:
        scans, pace, most_at_a_cell, is_threaded = [], 0.0, 0, True
        for board, patterns in rounds:
            algorithm = self.algorithm or BY_NAME[choose(patterns, self.rules, self.engine).algorithm]
            scans.append(module_of(algorithm.name).prepare(patterns, board, self.engine))
            pace += algorithm.pace(len(patterns), self.engine)
            most_at_a_cell += 8 * len(patterns)
            is_threaded &= is_compiled(algorithm.name) and algorithm.name != "automaton"

        def scan(low: int, high: int) -> Numbers | None:
            hits, room = array("q"), max(most_at_a_cell, min(ROOM, most_at_a_cell * (high - low)))
            for each in scans:
                if (more := each(low, high, room)) is None:
                    return None
                hits = hits + more if hits else more
            return self.engine.sorted(hits) if ordered and hits else hits

        return Scanner(scan, pace, is_threaded)

    def _keys(self, board: Board, hits: Numbers) -> Numbers:
        del hits[self.engine(reducers.turn_into_keys)(hits, self.lengths, board.frame, self.found) :]
        return hits

    def _expander(self) -> partial[list[Match]]:
        expand = partial(winding, []) if self.rules.wrap else partial(straight, self.engine)
        return partial(expand, self.words, self.lengths, self.boards[0].grid)
