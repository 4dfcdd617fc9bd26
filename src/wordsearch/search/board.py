"""A grid as the algorithms see it."""

from functools import cache, cached_property
from typing import Any

from wordsearch.model import Grid, Match, Position, letters_of
from wordsearch.search.alphabet import Alphabet, ligatures_in
from wordsearch.search.symbols import ascii_symbols

LONGEST_LETTER = 16  # characters

Frame = tuple[int, int, int]
"""A board's stride, size and margin, for the loops."""


class Board:
    """The cells' symbols in one flat run, with an edge after each row. A direction is then a fixed step.

    A margin repeats the opposite edges all round the grid, which makes a line that wraps a straight one.
    """

    def __init__(self, grid: Grid, alphabet: Alphabet, margin: int = 0) -> None:
        self.grid, self.alphabet, self.margin = grid, alphabet, margin
        self.stride, self.height = grid.width + 2 * margin + 1, grid.height + 2 * margin
        self.size = self.stride * self.height
        self.frame: Frame = self.stride, self.size, margin
        self.steps = [step_along(axis, self.stride) for axis in range(4)]
        self._holds = cache(lambda character: character != "\n" and any(character in row for row in grid))

    @cached_property
    def symbols(self) -> memoryview:
        rows: Any = self.grid.rows
        if margin := self.margin:
            rows = [row[-margin:] + row + row[:margin] for row in rows]
            rows = rows[-margin:] + rows + rows[:margin]
        if self.alphabet.is_ascii:
            return ascii_symbols(rows, self.size)
        if self.grid.is_packed:
            return self.alphabet.cell_table.symbols(rows, self.size)
        character_of = cache(lambda cell: chr(self.alphabet.symbol_of_cell(cell)))
        return self.alphabet.joined("".join(map(character_of, row)) for row in rows)

    def position(self, cell: int) -> Position:
        return cell // self.stride + 1, cell % self.stride + 1

    def wildcard_letters(self, match: Match, spelling: str) -> dict[Position, str] | None:
        """What the match's wildcards stand for, if its cells make up this spelling. Otherwise None."""
        cells = {position: self.alphabet.speller.cell(self.grid.at(position)) for position in match.cells}

        def parts(cell: str, at: int) -> list[str]:
            """What the cell could be at this place in the spelling."""
            if cell != self.alphabet.wildcard:
                return [cell] if spelling.startswith(cell, at) else []
            options = *letters_of(spelling[at : at + LONGEST_LETTER])[:1], *ligatures_in(match.word)
            return [part for part in options if spelling.startswith(part, at) and part[0].isalnum()]

        reached = [{0: ""}]  # after each cell: how far the spelling may have come, and by which part
        for cell in cells.values():
            reached.append({at + len(part): part for at in reached[-1] for part in parts(cell, at)})
        if (end := len(spelling)) not in reached[-1]:
            return None
        letters = {}
        for position in reversed(cells):
            letters[position] = reached.pop()[end]
            end -= len(letters[position])
        return {position: letters[position] for position, cell in cells.items() if cell == self.alphabet.wildcard}

    def may_hold(self, text: str) -> bool:
        """False if the text surely cannot match. An ASCII grid is searched only for the rare punctuation."""
        alphabet = self.alphabet
        if alphabet.is_ascii and text.isascii():
            return text.isalnum() or all(c.isalnum() or self._holds(c) for c in text)
        return bool(alphabet.wildcard or alphabet.compounds) or alphabet.symbol_of.keys() >= set(text)


def step_along(axis: int, stride: int) -> int:
    """The axes are E, SE, S and SW."""
    return stride + 2 - axis if axis else 1
