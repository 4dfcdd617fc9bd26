"""Backtracking under the variants: words that wrap, bend or pass over wildcards.

A set of cells is one big integer, a bit for each offset of the board, so a step moves all of them at once. Before
any path is walked, a word's letters are propagated from both ends. What is left for each letter are the cells
that have a fitting neighbour before and after; most hopeless searches end there.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from wordsearch.model import Rules, WordSearchError, limits
from wordsearch.model.direction import COMPASS, STEPS
from wordsearch.model.errors import quoted
from wordsearch.model.letters import letters_of
from wordsearch.search.board import Board
from wordsearch.search.symbols import EDGE, run_of

Path = tuple[int, int, tuple[int, ...]]
"""(start, direction, offsets), which sorts in the contract's order."""


class Paths:
    """The paths of words on one board, within one allowance of steps."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self._board, self._rules = board, rules
        self._height, self._width, self._stride = board.grid.height, board.grid.width, board.stride
        self._wildcard = None if rules.wildcard is None else board.speller.cell(rules.wildcard)
        self._directions = [COMPASS.index(direction) for direction in rules.directions]
        self._moves = [tuple(self._directions)] if rules.bends else [(d,) for d in self._directions]
        self._text = run_of(board.symbols, 0, board.size)
        self._everywhere = ((1 << board.size) - 1) ^ self._cells_of(EDGE)
        wild = board.symbol_of.get(self._wildcard or "")
        self._wild = 0 if wild is None else self._cells_of(wild)
        self._places: dict[str, int] = {}
        self._trails: dict[tuple[int, ...], tuple[Sequence[str], list[int]]] = {}
        self._steps = 0

    def all(self, text: str) -> list[Path]:
        """One path for each sequence of cells and its reverse, in order."""
        kept: dict[tuple[int, ...], Path] = {}
        for path in chain.from_iterable(self._searches(text)):
            same = min(path[2], path[2][::-1])
            if same not in kept or _preferred(path) < _preferred(kept[same]):
                kept[same] = path
                if len(kept) > limits.PATHS:
                    enforce_paths(len(kept))
        return sorted(kept.values())

    def first(self, text: str) -> Path | None:
        """The first of `all`, without walking the rest."""
        splits = self._splits(text)
        firsts = (next((p for p in paths if not self._yields(p, splits)), None) for paths in self._searches(text))
        return min(filter(None, firsts), default=None)

    def _yields(self, path: Path, splits: list[Sequence[str]]) -> bool:
        """Whether the path's reverse also spells the word, and is the one that counts."""
        back = path[2][::-1]
        if len(back) == 1 or not any(self._spells(back, cells) for cells in splits):
            return False
        ways = [[d for d in self._directions if self._next(a, d) == b] for a, b in pairwise(back)]
        return all(ways) and _preferred((back[0], ways[0][0], back)) < _preferred(path)

    def _spells(self, offsets: Sequence[int], cells: Sequence[str]) -> bool:
        return len(offsets) == len(cells) and all(self._at(c) >> o & 1 for o, c in zip(offsets, cells, strict=True))

    def _splits(self, text: str) -> list[Sequence[str]]:
        splits = self._board.splits(text, any_letter=self._wildcard is not None)
        if self._wildcard is None or text.isascii() or len(letters := tuple(letters_of(text))) == len(text):
            return splits
        return [*{*splits, letters}]

    def _searches(self, text: str) -> Iterator[Iterator[Path]]:
        for cells in self._splits(text):
            for moves in self._moves if len(cells) > 1 else self._moves[:1]:
                if layers := self._layers(cells, moves):
                    yield self._walk(text, layers, moves)

    def _layers(self, cells: Sequence[str], moves: tuple[int, ...]) -> list[int] | None:
        """For each letter, the cells where it can stand."""
        # Neighbours in a sorted list begin alike, so the last word's layers are kept.
        before, layers = self._trails.get(moves, ((), []))
        shared = 0
        while shared < len(layers) and shared < len(cells) and before[shared] == cells[shared]:
            shared += 1
        layers = layers[:shared] or [self._at(cells[0])]
        while layers[-1] and len(layers) < len(cells):
            layers.append(self._moved(layers[-1], moves) & self._at(cells[len(layers)]))
        self._trails[moves] = cells, layers
        if not layers[-1] or any(self._at(cell).bit_count() < count for cell, count in Counter(cells).items()):
            return None
        narrowed, back = layers[-1:], [d ^ 4 for d in moves]
        for layer in reversed(layers[:-1]):
            narrowed.append(layer & self._moved(narrowed[-1], back))
        return narrowed[::-1]

    def _walk(self, text: str, layers: list[int], moves: tuple[int, ...]) -> Iterator[Path]:
        members = [layer.to_bytes(self._board.size // 8 + 1, "little") for layer in layers]
        for start in _offsets(members[0]):
            if len(layers) == 1:
                yield start, moves[0], (start,)
                continue
            # In small wrapped grids two directions can lead to the same cell. The first one names the step.
            firsts = {self._next(start, direction): direction for direction in reversed(moves)}
            path, used = [start], {start}
            choices = [iter(sorted(firsts, key=firsts.__getitem__))]
            while choices:
                cell = next(choices[-1], None)
                if cell is None:
                    choices.pop()
                    used.remove(path.pop())
                elif cell >= 0 and cell not in used and members[len(path)][cell >> 3] >> (cell & 7) & 1:
                    self._count_step(text)
                    if len(path) + 1 == len(layers):
                        yield start, firsts[(*path, cell)[1]], (*path, cell)
                    else:
                        path.append(cell)
                        used.add(cell)
                        choices.append(iter(sorted({self._next(cell, direction) for direction in moves})))

    def _count_step(self, text: str) -> None:
        self._steps += 1
        if self._steps > limits.STEPS and self._rules.bends:
            raise WordSearchError(
                f"The search with bends passed its limit of {limits.STEPS:,} steps, at the word {quoted(text)}. "
                "Leave that word out, or allow fewer directions."
            )

    def _next(self, offset: int, direction: int) -> int:
        """The neighbouring offset, or -1 over an edge."""
        down, right = STEPS[COMPASS[direction]]
        row, column = offset // self._stride + down, offset % self._stride + right
        if self._rules.wrap:
            return row % self._height * self._stride + column % self._width
        return row * self._stride + column if 0 <= row < self._height and 0 <= column < self._width else -1

    def _moved(self, cells: int, moves: Sequence[int]) -> int:
        """The cells one move on. Bits may also land on edges, where no letter stands."""
        size, stride, wrap, moved = self._board.size, self._stride, self._rules.wrap, 0
        sideways = {0: cells}
        for direction in moves:
            down, right = STEPS[COMPASS[direction]]
            if right not in sideways:
                sideways[right] = self._sideways(cells, right)
            row = sideways[right]
            if down > 0:
                moved |= row << stride | (row >> size - stride if wrap else 0)
            elif down < 0:
                moved |= row >> stride | ((row & (1 << stride) - 1) << size - stride if wrap else 0)
            else:
                moved |= row
        return moved

    def _sideways(self, cells: int, right: int) -> int:
        if not self._rules.wrap:
            return cells << 1 if right > 0 else cells >> 1
        # A bit that leaves its row lands on an edge, and goes from there to the row's other end.
        moved = cells << 1 if right > 0 else cells >> 1
        inside = moved & self._everywhere
        return inside | (
            (moved ^ inside) >> self._width
            if right > 0
            else (moved ^ inside) << self._width | (cells & 1) << self._width - 1
        )

    def _at(self, cell: str) -> int:
        """The cells that can stand for this one."""
        if cell not in self._places:
            symbol = self._board.symbol_of.get(cell)
            places = 0 if symbol is None or cell == self._wildcard else self._cells_of(symbol)
            if cell[0].isalnum() and len(letters_of(cell)) == 1:
                places |= self._wild
            self._places[cell] = places
        return self._places[cell]

    def _cells_of(self, symbol: int) -> int:
        if isinstance(self._text, bytes):
            return int(self._text.translate(b"0" * symbol + b"1" + b"0" * (255 - symbol))[::-1], 2)
        return int("".join(["01"[other == symbol] for other in reversed(self._text)]), 2)


def enforce_paths(count: int) -> None:
    limits.enforce(count, limits.PATHS, "matches under these rules", "Search for fewer or longer words.")


def _preferred(path: Path) -> tuple[int, tuple[int, ...]]:
    return path[1:]


def _offsets(members: bytes) -> Iterator[int]:
    marks, at = members.translate(b"\0" + b"\1" * 255), -1
    while (at := marks.find(1, at + 1)) >= 0:
        yield from (8 * at + bit for bit in range(8) if members[at] >> bit & 1)
