"""Hints that spoil no more than was asked for."""

from dataclasses import dataclass
from typing import NamedTuple, Unpack

from wordsearch.assist.near_misses import near_misses
from wordsearch.assist.solution import Solution
from wordsearch.model import Answers, Direction, Grid, Position, Puzzle, RuleOptions
from wordsearch.search import WordSearch

LIKENESS = 0.65  # A misspelling may have one letter in three wrong.

_WAYS = {"N": "up", "S": "down", "E": "to the right", "W": "to the left"}


class Region(NamedTuple):
    """A rectangle of the grid, its last row and column included."""

    name: str
    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Hint:
    """What the level does not tell is None. For an absent word, that is all but the message."""

    word: str
    level: int
    message: str
    region: Region | None = None
    cell: Position | None = None
    direction: Direction | None = None


def hint_for(puzzle: Puzzle, word: str, level: int, **rules: Unpack[RuleOptions]) -> Hint:
    search = WordSearch(puzzle.grid, **rules)
    listed = {spelling: entry for entry in puzzle.words for spelling in search.spellings(entry)}
    is_listed = not listed.keys().isdisjoint(search.spellings(word))
    if not is_listed and (meant := _meant(word, listed, search)):
        return Hint(word, level, f"{word} is not on the list. Did you mean {meant}?")
    # The list goes along, so that a hint for PEA leads to its answer and not into PEANUT. But a word that is not on
    # it has no part in how paths share the grid.
    words = [*puzzle.words, word] if is_listed or not search.rules.bends else [word]
    answers = Solution(Puzzle(puzzle.grid, words), search, every=False).answers
    match = answers[word]
    if match is None:
        return Hint(word, level, _absence(word, level, search, answers))
    region = _region_of(match.start, puzzle.grid)
    # The player may have mistyped, and be led to letters that are there by chance.
    subject = f"{word} is not on the list, but it" if listed and not is_listed else word
    if level == 1:
        return Hint(word, level, f"{subject} starts {region.name}.", region)
    message = f"{subject} starts at row {match.start[0]}, column {match.start[1]}"
    if level == 2:
        return Hint(word, level, f"{message}.", region, match.start)
    way = " and ".join(_WAYS[point] for point in match.direction)
    goes = "sets off" if search.rules.bends else "runs"
    message += f", and {goes} {way} ({match.direction} {match.direction.arrow})."
    return Hint(word, level, message, region, match.start, match.direction)


def _meant(word: str, listed: dict[str, str], search: WordSearch) -> str | None:
    """The listed word that this one misspells, unless the grid has this one in a place of its own."""
    from difflib import get_close_matches

    match = search.find(word)[word]
    for spelling in get_close_matches(search.spellings(word)[-1], listed, cutoff=LIKENESS):
        meant = listed[spelling]
        if match is None:
            return meant
        answers = search.find([word, meant])
        own, theirs = answers[word], answers[meant]
        if own and theirs and len({*own.cells} & {*theirs.cells}) > len(own.cells) / 2:
            return meant
    return None


def _region_of(position: Position, grid: Grid) -> Region:
    upright, top, bottom = _half(position[0], grid.height, "top", "bottom")
    level, left, right = _half(position[1], grid.width, "left", "right")
    part = f"{upright} {level} quarter" if upright and level else f"{upright or level} half"
    name = f"in the {part} of the grid" if upright or level else "somewhere in this small grid"
    return Region(name, top, left, bottom, right)


def _half(at: int, size: int, first: str, second: str) -> tuple[str, int, int]:
    if size < 4:  # half of it would give the row or column away
        return "", 1, size
    middle = (size + 1) // 2
    return (first, 1, middle) if at <= middle else (second, middle + 1, size)


def _absence(word: str, level: int, search: WordSearch, answers: Answers) -> str:
    others = Answers({other: match for other, match in answers.items() if match or other == word})
    miss = near_misses(search, others).get(word)
    if miss is None:
        return f"{word} is not in the grid."
    return f"{word} was not found, but nearly: {miss.message if level == 3 else miss.reason}."
