"""Why a word was not found: the nearest thing to it in the grid."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import prod
from typing import Literal

from wordsearch.assist.arrangement import MOST_COVERS, covers
from wordsearch.assist.chance import Chance
from wordsearch.assist.solution import cased
from wordsearch.assist.tiling import TooManyWays
from wordsearch.assist.typos import Slip, Typo, found_in, typos
from wordsearch.model import BLANKS, Answers, Grid, Match, Position, RuleOptions, Rules
from wordsearch.search import WordSearch

Rule = Literal["direction", "strict", "wrap", "bends"]

MOST_WORDS = 40  # If more are absent, the list belongs to another grid.
SMALL = 10_000  # Up to this many cells, several more searches go unnoticed.
BENT_CELLS = 50_000  # In a larger grid, a look for bends would have to wait for the compiler.
# A near miss is shown only if chance would give fewer than this many for one word, and for the whole puzzle.
DOUBT, DOUBT_IN_ALL = 0.05, 0.25

_LOOSER: dict[Rule, RuleOptions] = {
    "direction": {"directions": "all"},
    "strict": {"strict": False},
    "wrap": {"wrap": True},
    "bends": {"bends": True},
}
_REASONS: dict[Rule | Slip, str] = {
    "direction": "it runs in a direction that was ruled out",
    "strict": "it is there without --strict",
    "wrap": "it is there with --wrap",
    "bends": "it is there with --bends",
    "swapped": "two letters are swapped",
    "extra": "there is an extra letter",
    "wrong": "one letter is wrong",
    "missing": "one letter is missing",
}


@dataclass(frozen=True)
class NearMiss:
    """What `cells` hold in place of a word. `odd` are the cells at fault, or those beside a missing letter."""

    kind: Rule | Slip
    cells: tuple[Position, ...]
    message: str
    odd: tuple[Position, ...] = ()

    @property
    def reason(self) -> str:
        """The start of the message, which gives no place away."""
        return _REASONS[self.kind]


def near_misses(search: WordSearch, answers: Answers) -> dict[str, NearMiss]:
    """The near miss of each absent word that has one, in the list's order."""
    absent = list(islice((word for word, match in answers.items() if not match), MOST_WORDS))
    grid, rules = search.grid, search.rules
    if not absent:
        return {}
    chance, doubt = Chance(grid, rules.wildcard), min(DOUBT, DOUBT_IN_ALL / len(absent))

    def with_looser(rule: Rule, misses: dict[str, NearMiss]) -> dict[str, NearMiss]:
        looser = Rules(**{**rules, **_LOOSER[rule]})
        if looser == rules or len(misses) == len(absent):
            return misses
        odds = {word: chance.of(search.spellings(word)[-1], looser) for word in absent}
        sure = [word for word in absent if odds[word] < doubt]
        # A short word proves nothing alone. It does if the same rule brings back every absent word.
        together = prod(min(1, odds[word]) for word in absent) < DOUBT
        first = sure or ([min(absent, key=odds.__getitem__)] if together else [])
        matches = found_in(grid, first, looser)
        if together and len(matches) == len(first):
            matches |= found_in(grid, [word for word in absent if word not in matches], looser)
        found = {word: _by_rule(rule, match, grid) for word, match in matches.items()}
        return found if len(found) == len(absent) else {word: found[word] for word in sure if word in found} | misses

    misses: dict[str, NearMiss] = {}
    for rule in ("direction", "strict", "wrap"):
        misses = with_looser(rule, misses)
    slips = typos(search, [word for word in absent if word not in misses], answers, grid, doubt)
    slips |= _typos_in_leftovers(search, [word for word in absent if word not in misses | slips], answers, doubt)
    misses |= {word: _by_slip(typo, grid) for word, typo in slips.items()}
    # Bends come last, because the letter that a slip lacks often stands next door.
    if grid.height * grid.width <= BENT_CELLS:
        misses = with_looser("bends", misses)
    return {word: misses[word] for word in absent if word in misses}


def _typos_in_leftovers(search: WordSearch, words: list[str], answers: Answers, doubt: float) -> dict[str, Typo]:
    """Look again in just the cells that no answer uses. If those are few, a slip there is unlikely to be chance."""
    grid, wildcard = search.grid, search.rules.wildcard
    if not words or grid.height * grid.width > SMALL:
        return {}
    found = list(filter(None, answers.values()))
    cells = set(grid.positions())
    unused = cells.difference(*(match.cells for match in found))
    if not 0 < len(unused) <= len(cells) / 2:
        return {}
    with suppress(TooManyWays):  # an answer that has a choice of places may have taken one of the missing word's cells
        for used in islice(covers(search, found), MOST_COVERS):
            unused |= cells - used
    blank = max(BLANKS - {wildcard})
    rest = [[cell if (r, c) in unused else blank for c, cell in enumerate(row, 1)] for r, row in enumerate(grid, 1)]
    return typos(search, words, answers, Grid(rest), doubt)


def _by_rule(rule: Rule, match: Match, grid: Grid) -> NearMiss:
    way = f", going {match.direction}" if rule == "direction" else ""
    return NearMiss(rule, match.cells, f"{_REASONS[rule]}: {_place(match, grid)}{way}")


def _by_slip(typo: Typo, grid: Grid) -> NearMiss:
    edit, match, odd = typo
    written, where = "".join(map(grid.at, odd)), " and ".join(map(str, odd))
    meant = cased(edit.meant, match, grid)
    if edit.kind == "missing":
        side = "between" if edit.head and edit.tail else "after" if edit.head else "before"
        fault = f"lacks {meant} {side} {where}"
    else:
        fault = f"has {written} at {where}" + (f" in place of {meant}" if meant else "")
    return NearMiss(edit.kind, match.cells, f"{_REASONS[edit.kind]}: {_place(match, grid)} {fault}", odd)


def _place(match: Match, grid: Grid) -> str:
    return f"{''.join(map(grid.at, match.cells))} from {match.start} to {match.end}"
