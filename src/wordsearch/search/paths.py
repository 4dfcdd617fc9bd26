"""Backtracking under the variants: words that wrap, bend or pass over wildcards.

Before any path is walked, a word's letters are propagated from both ends. What is left for each letter are the
cells that have a fitting neighbour before and after; most hopeless searches end there.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from wordsearch.model import Rules, WordSearchError, limits
from wordsearch.model.direction import COMPASS
from wordsearch.model.errors import quoted
from wordsearch.model.letters import letters_of
from wordsearch.search.board import Board
from wordsearch.search.cell_sets import CellSets, offsets_in

Path = tuple[int, int, tuple[int, ...]]
"""(start, direction, offsets), which sorts in the contract's order."""

Moves = tuple[int, ...]
"""The directions open to each step: all that are allowed with bends, and one at a time without."""


class Paths:
    """The paths of words on one board, within one allowance of steps."""

    def __init__(self, board: Board, rules: Rules, steps: int) -> None:
        self._board, self._rules, self._sets = board, rules, CellSets(board, rules)
        self._directions = tuple(map(COMPASS.index, rules.directions))
        self._moves = [self._directions] if rules.bends else [(direction,) for direction in self._directions]
        self._trails: dict[Moves, tuple[Sequence[str], list[int]]] = dict.fromkeys(self._moves, ((), []))
        self._most_steps, self._steps = steps, 0

    def all(self, text: str) -> list[Path]:
        """One path for each sequence of cells and its reverse, in order."""
        kept: dict[tuple[int, ...], Path] = {}
        for path in chain.from_iterable(self._searches(text)):
            same = min(path[2], path[2][::-1])
            if same not in kept or path[1:] < kept[same][1:]:
                kept[same] = path
                enforce_path_cells(len(kept) * len(same))
        return sorted(kept.values())

    def first(self, text: str) -> Path | None:
        """The first of `all`, without walking the rest."""
        firsts = [next((p for p in paths if not self._is_reversed(p, text)), None) for paths in self._searches(text)]
        return min(filter(None, firsts), default=None)

    def _is_reversed(self, path: Path, text: str) -> bool:
        """Whether the path's reverse also spells the word, and is the one that counts."""
        back, sets = path[2][::-1], self._sets
        spelt = (
            all(sets.places(cell) >> offset & 1 for offset, cell in zip(back, cells, strict=True))
            for cells in self._splits(text)
            if len(cells) == len(back) > 1
        )
        if not any(spelt):
            return False
        ways = [[d for d in self._directions if sets.neighbour(a, d) == b] for a, b in pairwise(back)]
        return all(ways) and (ways[0][0], back) < path[1:]

    def _splits(self, text: str) -> list[Sequence[str]]:
        wild = self._rules.wildcard is not None
        splits = self._board.alphabet.splits(text, any_letter=wild)
        if wild and not text.isascii() and len(letters := tuple(letters_of(text))) < len(text):
            return [*{*splits, letters}]
        return splits

    def _searches(self, text: str) -> Iterator[Iterator[Path]]:
        for cells in self._splits(text):
            for moves in self._moves if len(cells) > 1 else self._moves[:1]:
                if (layers := self._layers(cells, moves)) and not self._fails_backwards(text, layers, moves):
                    yield self._walk(text, layers, moves)

    def _fails_backwards(self, text: str, layers: list[int], moves: Moves) -> bool:
        """Paths are wanted in order of their start, but a rarer last letter shows sooner that there is none."""
        if len(moves) == 1 or layers[-1].bit_count() >= layers[0].bit_count():
            return False
        return not any(self._walk(text, layers[::-1], _opposite(moves)))

    def _layers(self, cells: Sequence[str], moves: Moves) -> list[int] | None:
        """For each letter, the cells where it can stand."""
        # Neighbours in a sorted list begin alike, so the last word's layers are kept.
        (before, layers), sets, shared = self._trails[moves], self._sets, 0
        while shared < len(layers) and shared < len(cells) and before[shared] == cells[shared]:
            shared += 1
        layers = layers[:shared] or [sets.places(cells[0])]
        while layers[-1] and len(layers) < len(cells):
            layers.append(sets.moved(layers[-1], moves) & sets.places(cells[len(layers)]))
        self._trails[moves] = cells, layers
        if not layers[-1] or any(sets.places(cell).bit_count() < n for cell, n in Counter(cells).items() if n > 1):
            return None
        narrowed, back = layers[-1:], _opposite(moves)
        for layer in reversed(layers[:-1]):
            narrowed.append(layer & sets.moved(narrowed[-1], back))
        return narrowed[::-1]

    def _walk(self, text: str, layers: list[int], moves: Moves) -> Iterator[Path]:
        members, neighbour = list(map(self._sets.as_bytes, layers)), self._sets.neighbour
        for start in offsets_in(members[0]):
            if len(layers) == 1:
                yield start, moves[0], (start,)
                continue
            # In small wrapped grids two directions can lead to the same cell. The first one names the step.
            firsts = {neighbour(start, direction): direction for direction in reversed(moves)}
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
                        choices.append(iter(self._sets.around(cell, moves)))

    def _count_step(self, text: str) -> None:
        self._steps += 1
        if self._steps > self._most_steps and self._rules.bends:
            raise WordSearchError(
                f"The search with bends passed its limit of {self._most_steps:,} steps, at the word {quoted(text)}. "
                "Leave that word out, or allow fewer directions."
            )


def _opposite(moves: Moves) -> Moves:
    return tuple(direction ^ 4 for direction in moves)


def enforce_path_cells(count: int) -> None:
    limits.enforce(
        count, limits.PATH_CELLS, "cells in the matches under these rules", "Search for fewer or longer words."
    )
