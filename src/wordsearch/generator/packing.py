"""Find every word a place: put each where it suits, then shake the board until the rest go in."""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random

from wordsearch import jit, progress
from wordsearch.generator.board import Board, Line
from wordsearch.generator.entries import Word
from wordsearch.generator.shaking import PRIME, shake
from wordsearch.generator.shapes import Size
from wordsearch.model import Position

TILE = 40  # a grid of twice this side is packed in tiles, so that a word costs the same in a grid of any size
TIGHT = 0.85  # letters a cell, from which every word crosses as many others as it can
NEAR = 0.04  # a search that lacks no more than this share of the letters gets all of its effort
PATIENCE = 4_000  # steps, before the search is worth machine code, and a tight board gets long rounds
SHORT_ROUND, LONG_ROUND = 200, 16_000


class Packing:
    """Words on their way into a grid. With `leftovers`, exactly that many cells are to stay free.

    Work is counted in steps, each one word tried at every place, and never in seconds: a seed decides the outcome.
    """

    def __init__(
        self,
        words: Sequence[Word],
        size: Size,
        positions: list[Position],
        random: Random,
        crossing: float,
        leftovers: int = 0,
    ) -> None:
        self._weights = {word: float(len(word.letters)) for word in words}
        self._letters = _letters_of(words)
        side = max(size) if leftovers else max(TILE, 2 * max(len(word.letters) for word in words))
        self._boards = [Board(tile) for tile in _tiles(size, positions, side)]
        self._random = random
        self._tight = self._letters > TIGHT * len(positions) and not leftovers
        self._crossing = inf if self._tight else crossing
        self._crossings = self._letters + leftovers - len(positions) if leftovers else -1
        self._too_roomy = bool(leftovers) and self._crossings < 0
        self._waiting = list(words)
        self.unplaced: list[Word] = []  # the fewest that were waiting at any time
        self._fewest = self._letters
        self.steps = 0

    def is_hopeless(self) -> bool:
        """Whether the empty grid shows that there is no way. If a word is too long for it, `unplaced` says which."""
        kinds = {(len(word.letters), word.directions): word for word in self._waiting}
        fits = {kind: any(board.has_room_for(word) for board in self._boards) for kind, word in kinds.items()}
        self.unplaced = [word for word in self._waiting if not fits[len(word.letters), word.directions]]
        return bool(self.unplaced) or self._too_roomy

    def complete(self, effort: int) -> bool:
        """Place the waiting words, unless that takes too long for how near it has come."""
        while True:
            for board, words in self._dealt().items():
                self._waiting += self._packed(board, words)
                if self.steps > 5_000:  # a quick puzzle leaves its book's progress showing
                    progress.report("Placing words")
            if not self._waiting and self._boards[0].crossings >= self._crossings:
                return True
            self._note_waiting()
            if self.steps * max(1, self._fewest / self._letters / NEAR) ** 2 > effort:
                return False

    def lines(self) -> dict[Word, Line]:
        return {word: board.line(word) for board in self._boards for word in board.places}

    def move(self, words: Iterable[Word]) -> None:
        """Take these words up, to go somewhere else."""
        moving = set(words)
        for board in self._boards:
            lifted = [word for word in board.places if word in moving]
            board.banish(lifted)
            self._waiting += lifted
        self._note_waiting()

    def _note_waiting(self) -> None:
        if (letters := _letters_of(self._waiting)) <= self._fewest:
            self._fewest, self.unplaced = letters, self._waiting.copy()

    def _dealt(self) -> dict[Board, list[Word]]:
        """The waiting words, longest first, shared out by the room that each tile has."""
        waiting, self._waiting = self._waiting, []
        self._random.shuffle(waiting)
        waiting.sort(key=lambda word: -len(word.letters))
        hands: dict[Board, list[Word]] = {self._boards[0]: []}
        boards = self._random.choices(self._boards, [board.free + 1 for board in self._boards], k=len(waiting))
        for word, board in zip(waiting, boards, strict=True):
            hands.setdefault(board, []).append(word)
        return hands

    def _packed(self, board: Board, waiting: list[Word]) -> list[Word]:
        """Put the words on the board, and return those that are left."""
        # Machine code is loaded for this loop alone: the audits' searches need not wait for theirs.
        if self.steps + 4 * len(self._weights) > PATIENCE:
            jit.compiled(shake)
        # A step of a long round, with no Python around it, is counted as a sixteenth.
        is_long = self._tight and self.steps > PATIENCE
        steps, seed = LONG_ROUND if is_long else len(waiting) + SHORT_ROUND, self._random.randrange(1, PRIME)
        words = [*board.places, *waiting]
        taken = board.shake(waiting, self._weights, self._crossing, self._crossings, steps, seed)
        self.steps += taken // 16 if is_long else taken
        return [word for word in words if word not in board.places]


def _letters_of(words: Sequence[Word]) -> int:
    return sum(len(word.letters) for word in words)


def _tiles(size: Size, positions: list[Position], side: int) -> Iterable[list[Position]]:
    height, width = size
    down, across = max(1, height // side), max(1, width // side)
    tiles: dict[Position, list[Position]] = {}
    for position in positions:
        tile = (position[0] - 1) * down // height, (position[1] - 1) * across // width
        tiles.setdefault(tile, []).append(position)
    return tiles.values()
