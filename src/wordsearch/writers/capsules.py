"""The outline that a pen would draw round an answer."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, pi, remainder, sin, tau

from wordsearch.model import Position

Point = tuple[float, float]
"""(row, column), where whole numbers are the middles of cells."""

COLOURS = ("#f2a900", "#1e88e5", "#e5397f", "#2eaa4a", "#8e4fd0", "#f26a1b", "#00a9b5", "#9aa800", "#4a5bdc", "#a9683a")
RADIUS = 0.37  # in cells: the capsules of neighbouring diagonals only just overlap
_ARC_STEP = pi / 12


def capsules(cells: Sequence[Position]) -> list[list[Point]]:
    """A polygon round each unbroken run of the cells. Where a word wraps, both runs reach a cell beyond the edge."""
    return [_outline(run) for run in _runs(cells)]


def _runs(cells: Sequence[Position]) -> list[list[Position]]:
    runs = [[cells[0]]]
    for (row, column), (next_row, next_column) in pairwise(cells):
        down, right = _step(next_row - row), _step(next_column - column)
        runs[-1].append((row + down, column + right))
        if runs[-1][-1] != (next_row, next_column):
            runs.append([(next_row - down, next_column - right), (next_row, next_column)])
    return runs


def _step(change: int) -> int:
    """A jump across the grid is a single step the other way."""
    return change if abs(change) <= 1 else -change // abs(change)


def _outline(run: list[Position]) -> list[Point]:
    """Walk to the far end and back, keeping the run on one side."""
    if len(run) == 1:
        return list(_arc(run[0], 0, tau))
    walk = [*run, *run[-2::-1], run[1]]
    headings = [atan2(there[0] - here[0], there[1] - here[1]) for here, there in pairwise(walk)]
    points: list[Point] = []
    for cell, (before, after) in zip(walk[1:], pairwise(headings), strict=False):
        turn = remainder(after - before, tau)
        if turn > 0 or turn < -0.9 * pi:  # the outside of a bend, or an end
            points.extend(_arc(cell, before - pi / 2, abs(turn)))
        elif turn < 0:
            points.append(_towards(cell, before - pi / 2 + turn / 2, RADIUS / cos(turn / 2)))
    return points


def _arc(centre: Position, start: float, sweep: float) -> Iterator[Point]:
    steps = ceil(sweep / _ARC_STEP - 1e-9)
    return (_towards(centre, start + sweep * step / steps, RADIUS) for step in range(steps + 1))


def _towards(centre: Position, angle: float, distance: float) -> Point:
    return round(centre[0] + distance * sin(angle), 3), round(centre[1] + distance * cos(angle), 3)
