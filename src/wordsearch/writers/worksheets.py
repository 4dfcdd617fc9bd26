"""The pupil's page of a puzzle, and its key."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from wordsearch.assist.solution import Solution, solve
from wordsearch.model import (
    COMPASS,
    Direction,
    Match,
    Position,
    Puzzle,
    Rules,
    WordList,
    directions_named,
    folded,
    joined,
    limits,
    named,
    unaccented,
)
from wordsearch.writers.printout import Printout

REMEDY = "Write a .txt, .csv or .json file instead."


@dataclass(frozen=True)
class Page:
    """A puzzle on paper: the pupil's page or, with matches, its key."""

    puzzle: Puzzle
    matches: Sequence[Match] | None = None
    note: str | None = None  # a line at the foot
    doubtful: Collection[Position] = ()
    directions: Sequence[Direction] = ()  # told to the pupil
    message: str | None = None  # the pupil gets a blank for each of its letters, and the key gives it
    near_misses: Sequence[Sequence[Position]] = ()  # the cells of each, on a key
    odd_cells: Collection[Position] = ()  # those of the near misses that are at fault, or beside a missing letter

    def check_size(self) -> None:
        puzzle = self.puzzle
        check_drawable((puzzle.grid.height, puzzle.grid.width), WordList(puzzle.hidden, puzzle.title, puzzle.clues))
        limits.enforce(len(self.matches or ()), limits.DRAWN_MATCHES, "matches to draw on a page", REMEDY)


def check_drawable(size: tuple[int, int], listed: WordList) -> None:
    limits.enforce(len(listed.words), limits.DRAWN_WORDS, "words to draw on a page", REMEDY)
    letters = sum(map(len, [listed.title or "", *listed.words, *(listed.clues or {}).values()]))
    limits.enforce(letters, limits.DRAWN_CELLS, "letters in the title and list to draw on a page", REMEDY)
    limits.enforce(size[0] * size[1], limits.DRAWN_CELLS, "cells to draw on a page", REMEDY)
    limits.enforce(max(size), limits.DRAWN_SIDE, "rows or columns to draw on a page", REMEDY)


def worksheets(
    puzzles: Sequence[Puzzle],
    directions: str | Iterable[str] = "all",
    message: str | None = None,
    *,
    pupils: bool = True,
    keys: bool = True,
) -> list[Page]:
    """The pupils' pages, which say how the words run and have blanks for the message, and then the keys."""
    pages = [pupils_page(puzzle, directions, message) for puzzle in puzzles]
    return (pages if pupils else []) + [key_of(page, Rules()) for page in pages if keys]


def pupils_page(puzzle: Puzzle, directions: str | Iterable[str], message: str | None) -> Page:
    return Page(puzzle, directions=directions_named(directions), message=message)


def reprinted_page(puzzle: Puzzle, message: str | None, rules: Rules) -> Page:
    """A puzzle does not store its directions, so `all` is narrowed to the usual few if its answers keep to those."""
    page = pupils_page(puzzle, rules.directions, message)
    if page.directions != COMPASS:
        return page
    answers = solution_of(page, rules).answers.values()
    if not answers or not all(answers) or rules.bends:
        return replace(page, directions=())
    used = {match.direction for match in answers if match}
    usual = map(directions_named, ("E,S", "W,S", "forward", "all"))
    return replace(page, directions=next(each for each in usual if used.issubset(each)))


def flaws_of(page: Page, rules: Rules) -> Iterator[str]:
    """What its owner should know before a puzzle is handed out."""
    solution = solution_of(page, rules)
    if not solution.answers:
        yield "It has no words, and so no key."
    if missing := [word for word, match in solution.answers.items() if not match]:
        yield f"Listed, but not in the grid: {named(missing)}."
    if page.message and not _bare(solution.leftovers).startswith(_bare(page.message)):
        yield "Its leftover letters do not spell the message."


def _bare(text: str) -> str:
    return unaccented(joined(folded(text)))


def rules_of(page: Page, rules: Rules) -> dict[str, Any]:
    """Each page has directions of its own."""
    return {**rules, "directions": page.directions or "all"}


def solution_of(page: Page, rules: Rules) -> Solution:
    return solve(page.puzzle, **rules_of(page, rules))


def key_of(page: Page, rules: Rules) -> Page:
    return key_page(Printout(solution_of(page, rules), leftovers=False), page.message)


def key_page(printout: Printout, message: str | None = None) -> Page:
    solution = printout.solution
    misses = solution.near_misses.values()
    return Page(
        solution.puzzle,
        solution.matches,
        note=printout.leftovers_line() or None,
        doubtful=printout.signs,
        message=message,
        near_misses=[miss.cells for miss in misses],
        odd_cells={cell for miss in misses for cell in miss.odd},
    )
