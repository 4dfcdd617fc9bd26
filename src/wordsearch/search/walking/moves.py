"""Where a walk may go next. All that `directions`, `wrap` and `bends` say is in this table."""

from array import array
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from wordsearch.model import NUMBERED_STEPS
from wordsearch.search.board import Board

# A *heading* is the direction of the last step, or one of these two.
SETTING_OFF, ARRIVING = 8, 9
HEADINGS = 10


class Moves(NamedTuple):
    """A cell's *kind* says which edges it touches. A kind and a heading make a state, which has a run of moves."""

    kinds: bytes  # for each cell
    firsts: Any  # for each state, the first of its moves
    jumps: Any  # for each move, the change in offset
    headings: Any  # and the heading after it
    backs: Any  # for each direction, the allowed one that undoes it, or -1

    def after(self, cells: Iterable[int]) -> Iterator[int]:
        """The cells one step on, in any direction."""
        for cell in cells:
            state = self.kinds[cell] * HEADINGS + SETTING_OFF
            yield from map(cell.__add__, self.jumps[self.firsts[state] : self.firsts[state + 1]])


def moves_on(board: Board, allowed: int, wrap: bool = False, bends: bool = False) -> Moves:
    """`allowed` has a bit for each direction."""
    height, width = board.height, board.stride - 1
    rows = [_line([bytes([3 * band + side]) for side in range(3)], width) + b"\0" for band in range(3)]
    return Moves(_line(rows, height), *_table(height, width, allowed, wrap, bends))


def _line(parts: list[bytes], count: int) -> bytes:
    first, inner, last = parts
    return first + inner * (count - 2) + last if count > 1 else first


@lru_cache(64)
def _table(height: int, width: int, allowed: int, wrap: bool, bends: bool) -> tuple[Any, ...]:
    # In a small grid that wraps, two directions can lead to the same cell. The first one names the step.
    steps = [(down % height, right % width) if wrap else (down, right) for down, right in NUMBERED_STEPS]
    name_of = {steps[way]: way for way in reversed(range(8)) if allowed >> way & 1}
    firsts, jumps, headings = array("I", [0]), array("i"), array("B")
    for row, column in product((0, 1, height - 1), (0, 1, width - 1)):
        near = []
        for way in sorted(name_of.values()):
            to_row, to_column = row + steps[way][0], column + steps[way][1]
            if wrap or (0 <= to_row < height and 0 <= to_column < width):
                near.append(((to_row % height - row) * (width + 1) + to_column % width - column, way))
        # Rule 5 orders paths by their first direction, and then by their cells.
        onwards = [sorted(m for m in near if (m[1] != way ^ 4 if bends else m[1] == way)) for way in range(8)]
        for moves in (*onwards, near, [(0, SETTING_OFF)]):
            jumps.extend(jump for jump, _ in moves)
            headings.extend(heading for _, heading in moves)
            firsts.append(len(jumps))
    return firsts, jumps, headings, array("i", [name_of.get(steps[way ^ 4], -1) for way in range(8)])
