"""A race's plan, in the form that the page replays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from wordsearch.assist.race import plan
from wordsearch.model import Match, Position, Puzzle, RuleOptions

Ends = tuple[Position, Position]


@dataclass
class Target:
    """A word of a race. Each of its `places` counts. The computer finds it at `found`, after `at` seconds."""

    word: str
    answer: Ends
    places: list[Ends]
    found: Ends
    at: float


@dataclass
class Plan:
    """The computer takes `seconds` for its `looks`, of which `eye` is an even sample.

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


def page_plan(puzzle: Puzzle, algorithm: str, pace: float | None, **rules: Unpack[RuleOptions]) -> Plan:
    """The race at `pace` seconds a word or, with no pace, at full speed."""
    race = plan(puzzle, algorithm, pace, **rules)
    targets = {
        word: Target(word, _ends(answer), [], _ends(race.finds[word].match), race.finds[word].at)
        for word, answer in race.answers.items()
    }
    for match in race.matches:
        targets[match.word].places.append(_ends(match))
    words = list(targets.values())
    return Plan(
        words, race.missing, race.eye, race.looks, race.seconds, race.true_seconds, race.is_estimate, race.sought
    )


def _ends(match: Match) -> Ends:
    return match.start, match.end
