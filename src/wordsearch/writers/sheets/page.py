"""A puzzle that is to be drawn."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wordsearch.model import Direction, Match, Position, Puzzle, limits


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
        puzzle, grid, remedy = self.puzzle, self.puzzle.grid, "Write a .txt, .csv or .json file instead."
        limits.enforce(grid.height * grid.width, limits.DRAWN_CELLS, "cells to draw on a page", remedy)
        limits.enforce(max(grid.height, grid.width), limits.DRAWN_SIDE, "rows or columns to draw on a page", remedy)
        limits.enforce(len(puzzle.words), limits.DRAWN_WORDS, "words to draw on a page", remedy)
        letters = sum(map(len, [puzzle.title or "", *puzzle.words, *puzzle.clues.values()]))
        limits.enforce(letters, limits.DRAWN_CELLS, "letters in the title and list to draw on a page", remedy)
        limits.enforce(len(self.matches or ()), limits.DRAWN_MATCHES, "matches to draw on a page", remedy)
