"""A puzzle that is to be drawn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wordsearch.model import Direction, Match, Position, Puzzle, limits
from wordsearch.model.word_list import WordList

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
