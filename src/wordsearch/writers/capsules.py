"""The outline that a pen would draw round an answer."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, pi, remainder, sin, tau

from wordsearch.model import Position

Point = tuple[float, float]
"""(row, column), where whole numbers are the middles of cells."""

COLOURS = ("#f2a900", "#1e88e5", "#e5397f", "#2eaa4a", "#8e4fd0", "#f26a1b", "#00a9b5", "#9aa800", "#4a5bdc", "#a9683a")
# At this radius, in cells, the capsules on neighbouring diagonals just miss each other.
RADIUS = 0.35
# A bent capsule is slimmer, so that a sharp turn leaves a notch.
BENT_RADIUS = 0.29
# A mark on one cell is wider, so that it stands clear of any capsule through that cell.
CELL_RADIUS = 0.46
_ARC_STEP = pi / 12


def steps_of(cells: Sequence[Position]) -> list[tuple[int, int]]:
    """The change in (row, column) at each step. A jump across the grid is a single step over the edge."""
    return [(_step(there[0] - here[0]), _step(there[1] - here[1])) for here, there in pairwise(cells)]


def _step(change: int) -> int:
    return change if abs(change) <= 1 else -change // abs(change)


def radius_of(cells: Sequence[Position]) -> float:
    return BENT_RADIUS if len(set(steps_of(cells))) > 1 else RADIUS


def capsules(cells: Sequence[Position]) -> list[list[Point]]:
    """A polygon round each unbroken run of the cells. Where a word wraps, both runs reach a cell beyond the edge."""
    runs = [[cells[0]]]
    for (down, right), (row, column) in zip(steps_of(cells), cells[1:], strict=True):
        run = runs[-1]
        run.append((run[-1][0] + down, run[-1][1] + right))
        if run[-1] != (row, column):
            runs.append([(row - down, column - right), (row, column)])
    radius = radius_of(cells)
    return [_outline(run, radius) for run in runs]


def ring(cell: Position) -> list[Point]:
    return list(_arc(cell, CELL_RADIUS, 0, tau))


def square(cell: Position) -> list[Point]:
    return [(cell[0] + y * CELL_RADIUS, cell[1] + x * CELL_RADIUS) for y, x in ((-1, -1), (-1, 1), (1, 1), (1, -1))]


def _outline(run: list[Position], radius: float) -> list[Point]:
    """Walk to the far end and back, keeping the run on one side."""
    if len(run) == 1:
        return list(_arc(run[0], radius, 0, tau))
    walk = [*run, *run[-2::-1], run[1]]
    headings = [atan2(*step) for step in steps_of(walk)]
    points: list[Point] = []
    for cell, (before, after) in zip(walk[1:], pairwise(headings), strict=False):
        turn = remainder(after - before, tau)
        if turn > 0 or turn < -0.9 * pi:  # the outside of a bend, or an end
            points.extend(_arc(cell, radius, before - pi / 2, abs(turn)))
        elif turn < 0:
            points.append(_towards(cell, radius / cos(turn / 2), before - pi / 2 + turn / 2))
    return points


def _arc(centre: Position, radius: float, start: float, sweep: float) -> Iterator[Point]:
    steps = ceil(sweep / _ARC_STEP - 1e-9)
    return (_towards(centre, radius, start + sweep * step / steps) for step in range(steps + 1))


def _towards(centre: Position, distance: float, angle: float) -> Point:
    return round(centre[0] + distance * sin(angle), 3), round(centre[1] + distance * cos(angle), 3)
