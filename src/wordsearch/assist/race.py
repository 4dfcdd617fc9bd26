"""The computer's side of a race: a real search, replayed slowly enough for a person to keep up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from operator import itemgetter
from time import perf_counter
from typing import NamedTuple, Unpack

from wordsearch.model import Match, Position, Puzzle, RuleOptions, WordSearchError, limits
from wordsearch.search import WordSearch

PACES = {"gentle": 60, "steady": 35, "sharp": 18, "fierce": 8}  # seconds a word; adults need 25 to 50
GLANCES = 10_000  # the most cells of a replay that are kept for showing
TIMED_LOOKS = 150_000  # about as many as can be timed without holding up the start


class Find(NamedTuple):
    match: Match
    at: float  # seconds from the start


@dataclass(frozen=True)
class Race:
    """The words that the grid lacks take no part."""

    answers: Mapping[str, Match]
    matches: Sequence[Match]  # the player may mark any of them
    missing: Sequence[str]
    finds: Mapping[str, Find]  # when the computer finds each word
    eye: Sequence[Position]  # where it looks, at even steps from the start to its last find
    looks: int
    true_seconds: float
    is_estimate: bool = False  # `true_seconds` is the time for some of the words, scaled by their share of the looks
    sought: Sequence[tuple[int, int | None]] = ()  # each look at which it turns to a word, and that word's index

    @property
    def seconds(self) -> float:
        """When the computer finishes."""
        return max(find.at for find in self.finds.values())


def plan(
    puzzle: Puzzle, algorithm: str = "heuristic", pace: float | None = PACES["steady"], **rules: Unpack[RuleOptions]
) -> Race:
    """A race against the algorithm at `pace` seconds a word or, with no pace, against the computer at full speed."""
    search = WordSearch(puzzle.grid, **rules)
    _enforce_fit(puzzle, search)
    answers = {word: match for word, match in search.find(puzzle.words).items() if match}
    if not answers:
        raise WordSearchError("No listed word is in the grid, so there is nothing to race for. Add or correct words.")
    missing = [word for word in dict.fromkeys(puzzle.words) if word not in answers]

    def opponent() -> WordSearch:
        return WordSearch(puzzle.grid, algorithm="auto" if pace is None else algorithm, **rules)

    matches = search.find_all(answers)
    if pace is None:
        true_seconds = _measured(lambda: opponent().find(answers))
        finds = {word: Find(match, true_seconds) for word, match in answers.items()}
        return Race(answers, matches, missing, finds, (), 0, true_seconds)

    replay = opponent().replay(answers)
    looks = max(look for _, look in replay.firsts.values())
    finds = {word: Find(match, pace * len(answers) * look / looks) for word, (match, look) in replay.firsts.items()}
    eye = list(replay.positions(range(0, looks, ceil(looks / GLANCES))))
    timed = list(answers)[:: ceil(replay.looks / TIMED_LOOKS)]
    true_seconds = _measured(lambda: opponent().find(timed)) * replay.looks / opponent().replay(timed).looks
    sought = [next(stretches) for _, stretches in groupby(replay.sought, itemgetter(1))]
    return Race(answers, matches, missing, finds, eye, looks, true_seconds, len(timed) < len(answers), sought)


def _enforce_fit(puzzle: Puzzle, search: WordSearch) -> None:
    if search.rules.has_variant:
        raise WordSearchError("A race is for words in straight lines. Turn off wrapping, bends and the wildcard.")
    remedy = "Race on a smaller puzzle."
    limits.enforce(puzzle.grid.height * puzzle.grid.width, limits.RACE_CELLS, "cells for a race", remedy)
    limits.enforce(len(puzzle.words), limits.RACE_WORDS, "words for a race", remedy)
    limits.enforce(sum(search.count(puzzle.words).values()), limits.DRAWN_MATCHES, "matches for a race", remedy)


def _measured(run: Callable[[], object]) -> float:
    """The best of a few runs, since the first may have to load code."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < 0.05:
        start = perf_counter()
        run()
        times.append(perf_counter() - start)
    return min(times)
