"""What an editor should know of a puzzle before it is printed."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Literal, Unpack

from wordsearch import wordlists
from wordsearch.assist.near_misses import NearMiss
from wordsearch.assist.solution import Solution
from wordsearch.model import OWN_LETTERS, Direction, Grid, Hosts, Match, Puzzle, RuleOptions, Rules, folded, unaccented
from wordsearch.model.letters import APOSTROPHES
from wordsearch.search import Lexicon, WordSearch
from wordsearch.search.words import distinct

MOST_PLACES = 10  # given for one word
_prepared = lru_cache(2)(Lexicon)  # for all the puzzles of a book


@dataclass(frozen=True)
class Fault:
    """Something to mend. `matches` are the places that it concerns."""

    kind: Literal["missing", "repeated", "nested", "duplicate", "rude"]
    word: str
    message: str
    matches: tuple[Match, ...] = ()
    near_miss: NearMiss | None = None


@dataclass(frozen=True)
class Report:
    """`directions` counts the answers that run each way, and `spellings` has those that the grid writes otherwise."""

    faults: tuple[Fault, ...]
    directions: Mapping[Direction, int]
    spellings: Mapping[str, str]
    rules: Rules = field(default_factory=Rules, repr=False)

    @property
    def ok(self) -> bool:
        return not self.faults

    def __str__(self) -> str:
        return "\n".join(fault.message for fault in self.faults) or "No faults."


def report_on(puzzle: Puzzle, banned: Lexicon, **rules: Unpack[RuleOptions]) -> Report:
    search = WordSearch(puzzle.grid, **rules)
    alone = search.standing_alone(puzzle.hidden, MOST_PLACES)
    others = search.find([word for word, matches in alone.items() if not matches])
    answers = {word: matches[0] if matches else others[word] for word, matches in alone.items()}
    solution = Solution(puzzle, search, False, None if search.rules.bends else answers)  # paths are chosen together
    copies = {word: matches for word, matches in alone.items() if answers[word]}
    faults = (
        *_missing(solution),
        *_misplaced(solution, copies),
        *_duplicates(solution, search),
        *_rude(puzzle, search.rules, copies, banned),
    )
    spread = Counter(match.direction for match in solution.matches)
    directions = {direction: spread[direction] for direction in search.rules.directions}
    return Report(faults, directions, solution.spellings, search.rules)


def banned_words(forbid: Iterable[str], language: str | None) -> Lexicon:
    """What `check` counts as rude. Another language's rude word is often an innocent one in this."""
    return _prepared((*distinct(forbid), *wordlists.rude(), *(() if language is None else wordlists.rude(language))))


def _missing(solution: Solution) -> Iterable[Fault]:
    for word, match in solution.answers.items():
        if not match:
            miss = solution.near_misses.get(word)
            message = f"{word} is missing; {miss.message}" if miss else f"{word} is missing"
            yield Fault("missing", word, message, near_miss=miss)


def _misplaced(solution: Solution, copies: Mapping[str, list[Match]]) -> Iterable[Fault]:
    hosts = Hosts(() if all(copies.values()) else chain.from_iterable(copies.values()))
    for answer in solution.matches:
        word, own = answer.word, copies[answer.word]
        if len(own) > 1:
            times = f"at least {MOST_PLACES}" if len(own) == MOST_PLACES else len(own)
            yield Fault("repeated", word, f"{word} occurs {times} times: {_places(own)}", tuple(own))
        elif not own:
            host = hosts.around(answer, longer=True)
            message = f"{word} occurs only inside {host.word if host else 'a longer word'}: {_places([answer])}"
            yield Fault("nested", word, message, (answer,))


def _duplicates(solution: Solution, search: WordSearch) -> Iterable[Fault]:
    """Entries that differ only in case, spaces or accents are the same, unless the grid tells them apart.

    `its` and `it's` are two words, as are `Maße` and `Masse`, and may share a place.
    """
    starts = Counter(match.start for match in map(solution.answers.get, solution.puzzle.hidden) if match)
    alike: dict[object, list[str]] = {}
    for word in solution.puzzle.hidden:
        match = solution.answers[word]
        if match is None or starts[match.start] > 1:
            parts = tuple("".join(search.spellings(part)[-1:]) for part in telling_parts(word, solution.answers))
            alike.setdefault((parts, match and match.cells), []).append(word)
    for first, *again in alike.values():
        if again:
            times = f"{len(again) + 1} times" if again[1:] else "twice"
            others = ", ".join(dict.fromkeys(word for word in again if word != first))
            yield Fault("duplicate", first, f"{first} is listed {times}{f', also as {others}' if others else ''}")


def _rude(puzzle: Puzzle, rules: Rules, copies: Mapping[str, list[Match]], banned: Lexicon) -> Iterable[Fault]:
    """A pupil's eye runs straight, and in all eight directions whatever the rules."""
    search = WordSearch(puzzle.grid)
    present = {search.spellings(word)[-1]: word for word, count in search.count(banned).items() if count}
    if not present:
        return
    # The search stops at a word's first spelling that matches, so each spelling is looked for as a word of its own.
    texts = {word: dict.fromkeys(map(_plain, search.spellings(word))) for word in (*present.values(), *copies)}
    plain = WordSearch(without_accents(puzzle.grid, OWN_LETTERS), strict=True)
    seen = plain.standing_alone(chain(*texts.values()), MOST_PLACES)
    # A rude word inside a listed one is excused. That search has seen to those on one line, but not to a listed word
    # that is itself rude, read either way, or that bends or wraps.
    asked_for = {search.spellings(word)[-1] for word in copies}
    listed = Hosts(chain.from_iterable(copies.values()) if rules.has_variant else ())
    for last, word in present.items():
        matches = [match for text in texts[word] for match in seen[text] if not listed.around(match)][:MOST_PLACES]
        if matches and asked_for.isdisjoint((last, last[::-1])):
            yield Fault("rude", word, f"{word} is rude or forbidden: {_places(matches)}", tuple(matches))


def without_accents(grid: Grid, keep: str = "") -> Grid:
    """The grid in which to look for rude words: an accent does not hide one. The letters to `keep` stay as they are."""
    if grid.is_ascii:
        return grid
    plain = {cell: unaccented(folded(cell), keep) or cell for cell in grid.alphabet}
    return Grid([map(plain.__getitem__, row) for row in grid])


def _plain(text: str) -> str:
    return unaccented(text, OWN_LETTERS)


def _places(matches: Sequence[Match]) -> str:
    return ", ".join(f"from {match.start}{_via(match)} to {match.end}" for match in matches)


def _via(match: Match) -> str:
    """The cells on the way, where a match bends or wraps, since its ends do not then tell it from another."""
    cells = match.cells
    is_line = cells == Match(match.word, match.start, match.direction, len(cells)).cells
    return "" if is_line or len(cells) < 3 else f" via {' '.join(map(str, cells[1:-1]))}"


def telling_parts(word: str, listed: Container[str]) -> list[str]:
    """The word, cut at the signs that tell it from another word with the same letters in a grid.

    An apostrophe tells `it's` from `its`, and `ß` tells `Maße` from `Masse`, but not from its own capitals, `MASSE`.
    """
    written = word.replace("ß", "ss") if word.upper() in listed else word
    return re.split(f"[{APOSTROPHES}]", written.replace("ß", "'ss").replace("ẞ", "'SS"))
