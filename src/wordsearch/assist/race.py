"""The computer's side of a race: a real search, replayed slowly enough for a person to keep up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil
from operator import itemgetter
from timeit import repeat
from typing import Unpack

from wordsearch.model import Match, Position, Puzzle, RuleOptions, WordSearchError, limits
from wordsearch.search import WordSearch

PACES = {"gentle": 60, "steady": 35, "sharp": 18, "fierce": 8}  # seconds a word; adults need 25 to 50
GLANCES = 10_000  # the most cells of a replay that are kept for showing
TIMED_LOOKS = 50_000  # about as many as can be timed without holding up the start


Ends = tuple[Position, Position]


@dataclass
class Target:
    """A word of a race. Each of its `places` counts. The computer finds it at `found`, after `at` seconds."""

    word: str
    answer: Ends
    places: list[Ends]
    found: Ends
    at: float = 0.0


@dataclass
class RacePlan:
    """The computer takes `seconds` for its `looks`, of which `eye` is an even sample. `missing` words take no part.

    `sought` has each look at which it turns to a word, and that word's index, or null for no one word.
    `is_estimate` says that `true_seconds` was scaled up from the time for some of the words.
    """

    words: list[Target]
    missing: Sequence[str]
    eye: Sequence[Position]
    looks: int
    seconds: float
    true_seconds: float
    is_estimate: bool
    sought: Sequence[tuple[int, int | None]]


def race_plan(puzzle: Puzzle, algorithm: str, pace: float | None, **rules: Unpack[RuleOptions]) -> RacePlan:
    """A race against the algorithm at `pace` seconds a word or, with no pace, against the computer at full speed."""
    search = WordSearch(puzzle.grid, **rules)
    _enforce_fit(puzzle, search)
    answers = search.find(puzzle.words)
    targets = {word: Target(word, _ends(match), [], _ends(match)) for word, match in answers.items() if match}
    if not targets:
        raise WordSearchError("No listed word is in the grid, so there is nothing to race for. Add or correct words.")
    for match in search.find_all(targets):
        targets[match.word].places.append(_ends(match))
    words, missing = list(targets.values()), [word for word in answers if word not in targets]

    opponent = partial(WordSearch, puzzle.grid, algorithm="auto" if pace is None else algorithm, **rules)
    if pace is None:
        seconds = _measured(lambda: opponent().find(targets))
        for target in words:
            target.at = seconds
        return RacePlan(words, missing, (), 0, seconds, seconds, False, ())

    replay, seconds = opponent().replay(targets), pace * len(targets)
    looks = max(look for _, look in replay.firsts.values())
    for word, (match, look) in replay.firsts.items():
        targets[word].found, targets[word].at = _ends(match), seconds * (look / looks)
    eye = list(replay.positions(range(0, looks, ceil(looks / GLANCES))))
    timed = list(targets)[:: ceil(replay.looks / TIMED_LOOKS)]
    true_seconds = _measured(lambda: opponent().find(timed)) * replay.looks / opponent().replay(timed).looks
    sought = [next(stretches) for _, stretches in groupby(replay.sought, itemgetter(1))]
    return RacePlan(words, missing, eye, looks, seconds, true_seconds, len(timed) < len(targets), sought)


def _ends(match: Match) -> Ends:
    return match.start, match.end


def _enforce_fit(puzzle: Puzzle, search: WordSearch) -> None:
    if search.rules.has_variant:
        raise WordSearchError("A race is for words in straight lines. Turn off wrapping, bends and the wildcard.")
    remedy = "Race on a smaller puzzle."
    limits.enforce(puzzle.grid.height * puzzle.grid.width, limits.RACE_CELLS, "cells for a race", remedy)
    limits.enforce(len(puzzle.words), limits.RACE_WORDS, "words for a race", remedy)
    limits.enforce(sum(search.count(puzzle.words).values()), limits.DRAWN_MATCHES, "matches for a race", remedy)


def _measured(run: Callable[[], object]) -> float:
    """The best of a few runs, since the first may have to load code."""
    return min(repeat(run, number=1, repeat=3))
