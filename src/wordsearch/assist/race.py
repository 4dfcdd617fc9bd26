"""The computer's side of a race: a real search, replayed slowly enough for a person to keep up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple, Unpack

from wordsearch.model import Match, Position, Puzzle, RuleOptions, WordSearchError, limits
from wordsearch.search import WordSearch

PACES = {"gentle": 60, "steady": 35, "sharp": 18, "fierce": 8}  # seconds a word; adults need 25 to 50
GLANCES = 10_000  # the most cells of a replay that are kept for showing


class Find(NamedTuple):
    match: Match
    at: float  # seconds from the start


@dataclass(frozen=True)
class Race:
    """The words that the grid lacks take no part."""

    answers: Mapping[str, Match]
    matches: Sequence[Match]  # each of them counts for the player
    missing: Sequence[str]
    finds: Mapping[str, Find]  # the computer's
    eye: Sequence[Position]  # where it looks, at even steps from the start to its last find
    looks: int
    true_seconds: float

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

    true_seconds = _measured(lambda: opponent().find(answers))
    if pace is None:
        finds = {word: Find(match, true_seconds) for word, match in answers.items()}
        return Race(answers, search.find_all(answers), missing, finds, (), 0, true_seconds)
    firsts, eye, looks = _replayed(opponent().trace(answers), len(answers))
    finds = {match.word: Find(match, pace * len(answers) * look / looks) for match, look in firsts}
    return Race(answers, search.find_all(answers), missing, finds, eye, looks, true_seconds)


def _enforce_fit(puzzle: Puzzle, search: WordSearch) -> None:
    if search.rules.has_variant:
        raise WordSearchError("A race is for words in straight lines. Turn off wrapping, bends and the wildcard.")
    remedy = "Race on a smaller puzzle."
    limits.enforce(puzzle.grid.height * puzzle.grid.width, limits.RACE_CELLS, "cells for a race", remedy)
    limits.enforce(len(puzzle.words), limits.RACE_WORDS, "words for a race", remedy)
    limits.enforce(sum(search.count(puzzle.words).values()), limits.DRAWN_MATCHES, "matches for a race", remedy)


def _replayed(trace: Iterable[Position | Match], words: int) -> tuple[list[tuple[Match, int]], list[Position], int]:
    """Each word's first match with the looks that led to it, an even sample of the looks, and their number."""
    firsts: dict[str, tuple[Match, int]] = {}
    eye: list[Position] = []
    looks, stride = 0, 1
    for event in trace:
        if isinstance(event, Match):
            firsts.setdefault(event.word, (event, looks))
            if len(firsts) == words:
                break
            continue
        if looks % stride == 0:
            eye.append(event)
            if len(eye) > GLANCES:
                eye, stride = eye[::2], 2 * stride
        looks += 1
    return list(firsts.values()), eye, looks


def _measured(run: Callable[[], object]) -> float:
    """The best of a few runs, since the first may have to load code."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < 0.1:
        start = perf_counter()
        run()
        times.append(perf_counter() - start)
    return min(times)
