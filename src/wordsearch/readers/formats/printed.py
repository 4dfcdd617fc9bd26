"""The grids on a typeset page. Print is exact, so a lattice counts only if every letter within it is in line."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import linear_regression, median
from typing import NamedTuple

from wordsearch.model import Grid, Position
from wordsearch.model.letters import has_letter
from wordsearch.readers.formats.typeset import Glyph
from wordsearch.readers.grids.rows import Row
from wordsearch.readers.grids.separated import without_labels
from wordsearch.readers.lattice import Lattice, Spot, find_lattices


class Printed(NamedTuple):
    """A grid on the page, and the letters that it is made of."""

    grid: Grid
    letters: set[Glyph]


def printed_grids(letters: list[Glyph]) -> list[Printed]:
    """Every grid on the page, largest first."""
    grids: list[Printed] = []
    for lattice in find_lattices([Spot(letter.middle, letter.baseline, letter.size) for letter in letters]):
        member = letters[next(iter(lattice.cells.values()))]
        if min(lattice.height, lattice.width) > 2 and not any(member in each.letters for each in grids):
            grids += _Ruling(lattice, letters).grids()
    return sorted(grids, key=lambda each: -len(each.letters))


class _Ruling:
    """A lattice's rows and columns, ruled over the whole page."""

    def __init__(self, lattice: Lattice, letters: list[Glyph]) -> None:
        self.lattice, self.letters = lattice, letters
        self.members = [letters[index] for index in lattice.cells.values()]
        rows, columns = zip(*lattice.cells, strict=True)
        self.across, self.left = linear_regression(columns, [letter.middle for letter in self.members])
        self.down, self.top = linear_regression(rows, [letter.baseline for letter in self.members])
        self.size = median(letter.size for letter in self.members)
        self.slots: dict[Position, list[Glyph]] = defaultdict(list)

    def grids(self) -> list[Printed]:
        """The lattice as one grid, or none if it is running text or a drawing."""
        width = median(letter.right - letter.left for letter in self.members)
        is_text = self.down < self.size / 2 or self.across < max(1.05 * width, min(1.12 * width, 0.8 * self.size))
        if is_text or sum(has_letter(letter.text) for letter in self.members) * 8 < len(self.members):
            return []
        for letter in self.letters:
            position = round((letter.baseline - self.top) / self.down), round((letter.middle - self.left) / self.across)
            self.slots[position].append(letter)
        cells = {(r, c) for r, c in self.slots if 0 < r <= self.lattice.height and 0 < c <= self.lattice.width}
        if not cells or not all(map(self._is_cell, cells)):
            return []
        cells |= self._outlying(cells)
        if any(self._is_in_a_word(position, cells) for position in cells):
            return []
        return [Printed(self._grid(cells), {letter for position in cells for letter in self.slots[position]})]

    def _is_cell(self, position: Position) -> bool:
        """Whether what stands there is one cell's text, centred or flush left."""
        held, (row, column) = self.slots[position], position
        middles = [(min(letter.left for letter in held) + max(letter.right for letter in held)) / 2]
        if self.across > 1.5 * self.size:
            middles.append(held[0].middle)
        reach = max(0.22 * self.across, 0.3 * self.size if self.across > 1.2 * self.size else 0)
        is_level = all(abs(letter.baseline - self.top - row * self.down) < 0.3 * self.down for letter in held)
        return len(held) < 4 and is_level and any(abs(x - self.left - column * self.across) < reach for x in middles)

    def _outlying(self, cells: set[Position]) -> set[Position]:
        """Lone letters in the grid's type that stand in line with it: the far parts of a shape."""
        lone = {
            position
            for position, held in self.slots.items()
            if position not in cells and len(held) == 1 and abs(held[0].size / self.size - 1) < 0.02
            if self._is_cell(position)
        }
        both = lone | cells
        lone = {position for position in lone if not self._is_in_a_word(position, both)}
        # Beside a whole grid they are strays, or a second grid.
        height, width = self.lattice.height, self.lattice.width
        is_whole = len(cells) == height * width and min(height, width) > 0.6 * max(height, width) > 4
        return set() if is_whole else lone

    def _is_in_a_word(self, position: Position, cells: set[Position]) -> bool:
        row, column = position
        sides = [(row, column + side) for side in (-1, 1) if (row, column + side) not in cells]
        others = [other for side in sides for other in self.slots.get(side, ())]
        return any(
            own.is_level_with(other) and own.gap(other) < 0.35 for own in self.slots[position] for other in others
        )

    def _grid(self, cells: Iterable[Position]) -> Grid:
        columns: dict[int, list[int]] = defaultdict(list)
        for row, column in sorted(cells):
            columns[row].append(column)
        texts = {position: "".join(letter.text for letter in self.slots[position]) for position in cells}
        rows = without_labels([Row(row, [texts[row, at] for at in places], places) for row, places in columns.items()])
        kept = {(row.line, place) for row in rows for place in row.places}
        across = range(min(row.places[0] for row in rows), max(row.places[-1] for row in rows) + 1)
        return Grid(
            [texts[r, c] if (r, c) in kept else " " for c in across] for r in range(rows[0].line, rows[-1].line + 1)
        )
