"""A solved puzzle. Whatever goes beyond the matches is worked out when it is first asked for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, compress, filterfalse
from typing import TYPE_CHECKING, NamedTuple, Unpack

from wordsearch.assist.arrangement import apart, covers
from wordsearch.assist.tiling import TooManyWays
from wordsearch.model import (
    BLANKS,
    Answers,
    Grid,
    Match,
    Position,
    Puzzle,
    RuleOptions,
    limits,
    reads_leftwards,
)
from wordsearch.search import WordSearch

if TYPE_CHECKING:
    from wordsearch.assist.near_misses import NearMiss

MESSAGE_CELLS = 150
MESSAGE_SHARE = 1 / 3  # ordinary filler takes up more of a grid than this
MOST_READINGS = 8


class Readings(NamedTuple):
    texts: tuple[str, ...]  # what the leftovers may spell, first with the answers as they are
    is_whole: bool  # False if there may be more

    @property
    def is_single(self) -> bool:
        return self.is_whole and len(self.texts) == 1


class Solution:
    """`matches` are the answers in the list's order or, with `every`, all the matches."""

    is_settled = True  # False if the answers overlap only because there were too many ways to try to keep them apart
    left_out: Sequence[str] = ()  # the words that `discover` found only inside longer ones

    def __init__(
        self, puzzle: Puzzle, search: WordSearch, every: bool, answers: Mapping[str, Match | None] | None = None
    ) -> None:
        self.puzzle, self.rules, self.every, self._search = puzzle, search.rules, every, search
        if answers is not None:
            self.answers = Answers(answers)
            self.answers.grid = puzzle.grid
        self.matches: Sequence[Match] = (
            search.find_all(puzzle.hidden) if every else list(filter(None, self.answers.values()))
        )

    @cached_property
    def answers(self) -> Answers:
        """With bends, they share no cell where that can be had."""
        answers = self._search.find(self.puzzle.hidden)
        if self.rules.bends and not self.every:
            try:
                answers.update(apart(self._search, list(filter(None, answers.values()))))
            except TooManyWays:
                self.is_settled = False
        return answers

    @cached_property
    def near_misses(self) -> "Mapping[str, NearMiss]":
        """The nearest thing to each absent word, where chance would not explain it."""
        if all(self.answers.values()):
            return {}
        from wordsearch.assist.near_misses import near_misses

        return near_misses(self._search, self.answers)

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """The grid's text for each word whose accents or umlauts it writes otherwise."""
        answers = filter(None, self.answers.values())
        return {match.word: text for match in answers if (text := self._search.spelling(match))}

    def wildcards(self, match: Match) -> Mapping[Position, str]:
        """The letter that each of a match's wildcards stands for, in the grid's case."""
        return {cell: cased(letter, match, self.puzzle.grid) for cell, letter in self._search.wildcards(match).items()}

    @cached_property
    def leftovers(self) -> str:
        """The letters that no match uses, in reading order."""
        return "".join(self._unused(cell for match in self.matches for cell in match.cells))

    @cached_property
    def readings(self) -> Readings:
        """The leftovers, and what they would be if words took other places that serve as well."""
        if self.every:
            return Readings((self.leftovers,), True)

        texts = {self.leftovers: None}
        with suppress(TooManyWays):
            for used in covers(self._search, self.matches):
                texts["".join(self._unused(used))] = None
                if len(texts) > MOST_READINGS:
                    break
            else:
                return Readings(tuple(texts), True)
        return Readings(tuple(texts)[:MOST_READINGS], False)

    @cached_property
    def has_message(self) -> bool:
        """Whether the leftovers are few enough to be a hidden message."""
        grid = self.puzzle.grid
        if grid.height * grid.width > limits.DRAWN_CELLS:
            return False
        left = sum(1 for _ in self._unused(cell for match in self.matches for cell in match.cells))
        return 0 < left <= min(MESSAGE_CELLS, MESSAGE_SHARE * sum(cell not in BLANKS for row in grid for cell in row))

    @property
    def message(self) -> str | None:
        """The hidden message, if there is one, it has a single reading, and no missing word's letters may be in it."""
        is_sure = self.has_message and all(self.answers.values()) and self.readings.is_single
        return self.leftovers if is_sure else None

    def _unused(self, used: Iterable[Position]) -> Iterator[str]:
        """The other cells, less the blanks."""
        grid = self.puzzle.grid
        unused: dict[int, bytearray] = defaultdict(lambda: bytearray(b"\1") * grid.width)
        for row, column in used:
            unused[row][column - 1] = 0
        rows = (compress(cells, unused[row]) if row in unused else cells for row, cells in enumerate(grid, 1))
        if not grid.is_ascii and reads_leftwards(grid.alphabet):
            rows = (list(row)[::-1] for row in rows)
        return filterfalse(BLANKS.__contains__, chain.from_iterable(rows))

    def _repr_svg_(self) -> str | None:
        return self.answers._repr_svg_()

    def __repr__(self) -> str:
        return f"<Solution: {sum(map(bool, self.answers.values()))} of {len(self.answers)} words found>"


def cased(letters: str, match: Match, grid: Grid) -> str:
    """Folded letters in the case of the match's cells or, if those have none, of the grid's."""
    models = [cell for cell in map(grid.at, match.cells) if cell.lower() != cell.upper()] or grid.alphabet
    return letters.upper() if any(map(str.isupper, models)) else letters


def solve(puzzle: Puzzle, *, every: bool = False, algorithm: str = "auto", **rules: Unpack[RuleOptions]) -> Solution:
    return Solution(puzzle, WordSearch(puzzle.grid, algorithm=algorithm, **rules), every)
