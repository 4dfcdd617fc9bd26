"""Sets of cells as big integers, a bit for each offset of the board, so that a step moves all of them at once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from wordsearch.model import Rules
from wordsearch.model.direction import STEPS
from wordsearch.model.letters import letters_of
from wordsearch.search.board import Board
from wordsearch.search.symbols import EDGE, run_of

_STEPS = list(STEPS.values())
_ANY_BIT = b"\0" + b"\1" * 255


class CellSets:
    """Where each letter can stand, and where a step leads, under the rules' wrap and wildcard."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self._board, self._wrap = board, rules.wrap
        self._height, self._width, self._stride = board.grid.height, board.grid.width, board.stride
        self._text = run_of(board.symbols, 0, board.size)
        self._edges = self._holding(EDGE)
        self._wildcard = board.alphabet.speller.cell(rules.wildcard or "")
        self._wild = self._holding(board.alphabet.symbol_of.get(self._wildcard))
        self._places: dict[str, int] = {}
        self.around = lru_cache(1 << 14)(self._around)

    def places(self, cell: str) -> int:
        """The cells that can stand for this one."""
        if cell not in self._places:
            own = 0 if cell == self._wildcard else self._holding(self._board.alphabet.symbol_of.get(cell))
            self._places[cell] = own | (self._wild if cell[0].isalnum() and len(letters_of(cell)) == 1 else 0)
        return self._places[cell]

    def _holding(self, symbol: int | None) -> int:
        if symbol is None:
            return 0
        if isinstance(self._text, bytes):
            return int(self._text.translate(b"0" * symbol + b"1" + b"0" * (255 - symbol))[::-1], 2)
        return int("".join(["01"[other == symbol] for other in reversed(self._text)]), 2)

    def neighbour(self, offset: int, direction: int) -> int:
        """The offset one step on, or -1 over an edge."""
        down, right = _STEPS[direction]
        row, column = offset // self._stride + down, offset % self._stride + right
        if self._wrap:
            return row % self._height * self._stride + column % self._width
        return row * self._stride + column if 0 <= row < self._height and 0 <= column < self._width else -1

    def _around(self, offset: int, directions: tuple[int, ...]) -> list[int]:
        return sorted({self.neighbour(offset, direction) for direction in directions})

    def moved(self, cells: int, directions: Iterable[int]) -> int:
        """The cells one step on, in any of the directions. Bits may also land where no letter stands."""
        sideways, rows = {0: cells}, {-1: 0, 0: 0, 1: 0}
        for direction in directions:
            down, right = _STEPS[direction]
            if right not in sideways:
                sideways[right] = self._sideways(cells, right)
            rows[down] = rows[down] | sideways[right] if rows[down] else sideways[right]
        moved, stride, rest = rows[0], self._stride, self._board.size - self._stride
        if falling := rows[1]:
            moved |= falling << stride | (falling >> rest if self._wrap else 0)
        if rising := rows[-1]:
            moved |= rising >> stride | ((rising & (1 << stride) - 1) << rest if self._wrap else 0)
        return moved

    def _sideways(self, cells: int, right: int) -> int:
        # A bit that leaves its row lands on an edge. With wrap, it goes from there to the row's other end.
        moved = cells << 1 if right > 0 else cells >> 1
        if not self._wrap:
            return moved
        return moved | (
            (moved & self._edges) >> self._width if right > 0 else (cells << self._width & self._edges) >> 1
        )

    def as_bytes(self, cells: int) -> bytes:
        """The set in a form whose members can be tested one by one in constant time."""
        return cells.to_bytes(self._board.size // 8 + 1, "little")


def offsets_in(members: bytes) -> Iterator[int]:
    marks, at = members.translate(_ANY_BIT), -1
    while (at := marks.find(1, at + 1)) >= 0:
        yield from (8 * at + bit for bit in range(8) if members[at] >> bit & 1)
