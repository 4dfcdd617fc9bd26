"""Words that the grid holds with one slip. Every slip is spelt out, and the search looks for them all."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, islice, takewhile
from math import exp, log, prod
from typing import Literal, NamedTuple, get_args

from wordsearch.assist.chance import Chance
from wordsearch.model import (
    BLANKS,
    Answers,
    Grid,
    Hosts,
    Match,
    Position,
    Rules,
    WordSearchError,
    folded,
    has_letter,
    joined,
    letters_of,
    limits,
    unaccented,
)
from wordsearch.search import WordSearch
from wordsearch.search.alphabet import alphabets_of

Slip = Literal["swapped", "extra", "wrong", "missing"]

LONGEST = 64  # A word of more letters is not examined.
STEPS = 5_000  # A search with bends is given up after this many steps.
MOST_TEXTS = 3000  # One search looks for at most this many misspellings.


class Edit(NamedTuple):
    """A slip of the letters `meant`, which stand between the word's `head` and its `tail`."""

    word: str
    kind: Slip
    head: str
    meant: str
    tail: str

    def texts(self, alphabet: Sequence[str]) -> list[str]:
        if self.kind == "swapped":
            alphabet = ["".join(reversed(letters_of(self.meant)))]
        elif self.kind == "missing":
            alphabet = [""]
        return [self.head + written + self.tail for written in alphabet if written != self.meant]


class Typo(NamedTuple):
    """`odd` are the cells at fault, or those on either side of a missing letter."""

    edit: Edit
    match: Match
    odd: tuple[Position, ...]


def typos(search: WordSearch, words: Sequence[str], answers: Answers, area: Grid, doubt: float) -> dict[str, Typo]:
    """Each word's least likely slip, if chance would give fewer than `doubt` such slips, or if many words share it.

    `area` is the grid to look in, which may have some cells blanked out.
    """
    chance = Chance(area, search.rules.wildcard)
    odds: dict[str, dict[Slip, float]] = {}
    edits: dict[Edit, bool] = {}  # true for one that chance is unlikely to give
    for word in words:
        for letters in _spellings(word, search):
            odds[word] = _odds(letters, search.rules, chance)
            for kind, total in zip(odds[word], accumulate(odds[word].values()), strict=True):
                edits |= dict.fromkeys(_edits(word, letters, kind), total < doubt)
    possible = _anchored(list(edits), area, search.rules)

    found = _found([edit for edit in possible if edits[edit]], search, answers, area)
    for kind in get_args(Slip):
        suspects = {word: odds[word][kind] for word in odds if word not in found or found[word].edit.kind == kind}
        tried = [edit for edit in possible if edit.kind == kind and edit.word not in found]
        # The search is spared unless there would be a pattern if it found every one.
        if _is_pattern(suspects, {*found, *(edit.word for edit in tried)}):
            more = _found(tried, search, answers, area)
            if _is_pattern(suspects, more | found):
                found |= more
    return found


def found_in(grid: Grid, words: list[str], rules: Rules) -> dict[str, Match]:
    """The words that are there. A search that runs into a limit finds none, since near misses are only help."""
    if not words:
        return {}
    try:
        answers = WordSearch(grid, steps=STEPS, **rules).find(_affordable(words, grid))
    except WordSearchError:
        return {}
    return {word: match for word, match in answers.items() if match}


def _affordable(words: list[str], grid: Grid) -> list[str]:
    """The first words, up to the limit on the ways to spread them over cells of several letters."""
    if grid.is_ascii or not (alphabet := alphabets_of(grid.alphabet, False, None)[0]).compounds:
        return words
    totals = accumulate(len(alphabet.splits(joined(folded(word)))[1:]) for word in words)
    return words[: sum(1 for _ in takewhile(limits.SPLITS.__gt__, totals))]


def _is_pattern(odds: Mapping[str, float], slipped: Container[str]) -> bool:
    """Whether it is far likelier that nearly all of these words have one kind of slip than that chance gave them it."""
    # The chances have a floor, so that one word's slip cannot make a pattern alone.
    chances = {word: max(1 - exp(-expected), 1 / 4) for word, expected in odds.items()}
    return prod(0.9 / chance + 0.1 if word in slipped else 0.1 for word, chance in chances.items()) > 20


def _found(edits: list[Edit], search: WordSearch, answers: Answers, area: Grid) -> dict[str, Typo]:
    """For each word, the first kind of slip that the grid holds, where it borrows the fewest cells from answers."""
    if not edits:
        return {}
    cells = sorted(area.alphabet - BLANKS)
    alphabet = list(dict.fromkeys(text for cell in cells for text in search.spellings(cell)[:1]))
    candidates = ((text, edit) for edit in edits for text in edit.texts(alphabet) if has_letter(text))
    tried = list(islice(candidates, MOST_TEXTS))
    matches = found_in(area, [text for text, _ in tried], search.rules)
    # HOUSE is no slip for MOUSE where both are listed.
    seen = {cell for match in matches.values() for cell in match.cells}
    crossed = [answer for answer in answers.values() if seen and answer and not seen.isdisjoint(answer.cells)]
    taken, used = Hosts(crossed), {cell for answer in crossed for cell in answer.cells}
    found: dict[str, list[Typo]] = {}
    for text, edit in tried:
        match = matches.get(text)
        if match and not taken.around(match) and (odd := _odd_cells(edit, match, search.grid)):
            found.setdefault(edit.word, []).append(Typo(edit, match, odd))
    return {
        word: min(each, key=lambda typo: (typo.edit.kind != each[0].edit.kind, len(used & {*typo.match.cells})))
        for word, each in found.items()
    }


def _spellings(word: str, search: WordSearch) -> Iterable[list[str]]:
    """The letters of each spelling, but for those that only drop accents: the search tries that itself."""
    unlike: dict[tuple[str, ...], list[str]] = {}
    for letters in map(letters_of, search.spellings(word)):
        unlike.setdefault(tuple(map(unaccented, letters)), letters)
    return [letters for letters in unlike.values() if 2 < len(letters) <= LONGEST]


def _odds(letters: list[str], rules: Rules, chance: Chance) -> dict[Slip, float]:
    """How many slips of each kind the grid would hold by accident, from the rarest kind."""
    shares, length = chance.shares(letters), len(letters)
    with_all = (length - 1) * prod(shares)
    without_one = sum(prod(shares) / share for share in shares)
    return {
        "swapped": with_all * chance.places(length, rules),
        "extra": with_all * chance.places(length + 1, rules),
        "wrong": without_one * chance.places(length, rules),
        "missing": without_one * chance.places(length - 1, rules),
    }


def _edits(word: str, letters: Sequence[str], kind: Slip) -> Iterator[Edit]:
    size = {"extra": 0, "swapped": 2}.get(kind, 1)  # how many of the word's letters the slip changes
    # An extra letter at either end would leave the word whole.
    for at in range(len(letters) - size + 1) if size else range(1, len(letters)):
        yield Edit(word, kind, "".join(letters[:at]), "".join(letters[at : at + size]), "".join(letters[at + size :]))


def _anchored(edits: list[Edit], area: Grid, rules: Rules) -> list[Edit]:
    """The edits whose head and tail are both in the grid: a few of each word's hundreds."""
    shortest = log(4 * area.height * area.width, len(area.alphabet) + 1)  # A shorter piece is nearly always there.
    ends = {piece for edit in edits for piece in (edit.head, edit.tail)}
    pieces = {piece for piece in ends if len(piece) >= shortest and has_letter(piece)}
    absent = pieces - found_in(area, sorted(pieces), rules).keys()
    return [edit for edit in edits if edit.head not in absent and edit.tail not in absent]


def _odd_cells(edit: Edit, match: Match, grid: Grid) -> tuple[Position, ...]:
    """Nothing if the text matched only in a looser spelling, whose letters fall on other cells."""
    cell_of = [position for position in match.cells for _ in letters_of(folded(grid.at(position)))]
    if len(cell_of) != len(letters_of(match.word)):
        return ()
    first, stop = len(letters_of(edit.head)), len(cell_of) - len(letters_of(edit.tail))
    return tuple(dict.fromkeys(cell_of[first:stop] or cell_of[max(0, first - 1) : first + 1]))
