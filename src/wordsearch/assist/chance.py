"""How often a text would turn up in a grid by accident."""

from collections import Counter
from collections.abc import Iterable
from math import isqrt, prod

from wordsearch.model import Grid, Rules
from wordsearch.model.letters import folded, letters_of
from wordsearch.search.spellings import unaccented

SAMPLE = 4096  # cells


class Chance:
    """The grid's letters, imagined shuffled. The results are expected numbers of matches."""

    def __init__(self, grid: Grid, wildcard: str | None) -> None:
        self._grid = grid
        rows = grid.rows[:: -(-grid.height // max(isqrt(SAMPLE), SAMPLE // grid.width))]
        cells: Counter[str] = Counter()
        for row in rows:
            cells.update(row[:: -(-grid.width * len(rows) // SAMPLE)])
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
        height, width = self._grid.height, self._grid.width
        if rules.bends and length > 2:
            first_steps = self.places(2, rules)
            can_return = any(direction.opposite in rules.directions for direction in rules.directions)
            turns = max(1, first_steps / (height * width) - can_return)
            return first_steps * prod([turns] * min(length - 2, 300))
        span = 0 if rules.wrap else length - 1
        steps = (direction.step for direction in rules.directions)
        return sum(max(0, height - abs(down) * span) * max(0, width - abs(right) * span) for down, right in steps)

    def of(self, text: str, rules: Rules) -> float:
        shares = self.shares(letters_of(text))
        return prod(shares) * self.places(len(shares), rules)
