"""A key is a grid that repeats an earlier one, whole or with only its answers."""

import re
from collections import Counter
from typing import Generic, TypeVar

from wordsearch.model import Grid

Owner = TypeVar("Owner")

_CORNER = 50  # rows and columns that stand for a larger grid
_SAMPLE = 12  # runs of letters


class Originals(Generic[Owner]):
    """The grids so far, each with its owner."""

    def __init__(self) -> None:
        self._whole: dict[Grid, Owner] = {}
        self._lines: list[tuple[str, Owner]] = []

    def add(self, grid: Grid, owner: Owner) -> None:
        self._whole.setdefault(grid, owner)
        self._lines.append((_lines_of(grid), owner))

    def owner_of(self, grid: Grid) -> Owner | None:
        """That of the grid which holds most of this one's longest runs of letters."""
        if grid in self._whole or not self._lines:
            return self._whole.get(grid)
        runs = sorted(re.findall(r"[^\W_]{3,9}", _lines_of(grid)), key=len, reverse=True)[: 4 * _SAMPLE : 4]
        for lines, owner in self._lines:
            if any(run in lines for run in runs[:2]) and 3 * sum(run in lines for run in runs) > 2 * len(runs):
                return owner
        return None


def _lines_of(grid: Grid) -> str:
    """Its lines across, down and on both slants. A key's filler, such as `x` or `0`, becomes spaces."""
    text = " ".join("".join([cell.lower()[0] for cell in row[:_CORNER]]) for row in grid[:_CORNER])
    filler, count = Counter(text).most_common(1)[0]
    if 3 * count > len(text) and len(set(text)) > 6:
        text = text.replace(filler, " ")
    width = min(grid.width, _CORNER) + 1
    return " ".join(text[start::step] for step in (1, width - 1, width, width + 1) for start in range(step))
