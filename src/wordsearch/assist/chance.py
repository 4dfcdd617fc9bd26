"""How often a text would turn up in a grid by accident."""

from collections import Counter
from collections.abc import Iterable
from math import prod

from wordsearch.model import Grid, Rules, folded, letters_of, unaccented

CORNER = 100  # So many rows and columns stand for a larger grid.


class Chance:
    """The grid's letters, imagined shuffled. The results are expected numbers of matches."""

    def __init__(self, grid: Grid, wildcard: str | None) -> None:
        self._grid, self._size = grid, grid.height * grid.width
        cells = Counter(cell for row in grid[:CORNER] for cell in row[:CORNER])
        self._total = cells.total()
        self._wild = cells.pop(wildcard or "", 0)
        self._counts: Counter[str] = Counter()
        for cell, count in cells.items():
            for letter in letters_of(unaccented(folded(cell))):
                self._counts[letter] += count

    def shares(self, letters: Iterable[str]) -> list[float]:
        """How likely a cell is to hold each of these folded letters."""
        # A word that is really there adds to its own letters' counts, which matters in a small grid.
        return [(max(self._counts[unaccented(letter)], 1) - 0.5 + self._wild) / self._total for letter in letters]

    def places(self, length: int, rules: Rules) -> float:
        """About how many ways there are to lay a word of this length."""
        if rules.bends and length > 2:
            first_steps = self.places(2, rules)
            turns = first_steps / self._size
            if any(direction.opposite in rules.directions for direction in rules.directions):
                turns -= 1  # a path cannot step straight back
            return first_steps * max(1, turns) ** min(length - 2, 300)  # a higher power would overflow
        height, width = self._grid.height, self._grid.width
        span = 0 if rules.wrap else length - 1
        steps = (direction.step for direction in rules.directions)
        return sum(max(0, height - abs(down) * span) * max(0, width - abs(right) * span) for down, right in steps)

    def of(self, text: str, rules: Rules) -> float:
        shares = self.shares(letters_of(text))
        return prod(shares) * self.places(len(shares), rules)
