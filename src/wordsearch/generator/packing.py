"""Find every word a place: put each where it suits, then shake the board until the rest go in."""

from collections.abc import Iterable, Sequence
from random import Random

from wordsearch import progress
from wordsearch.generator.board import Board, Line, any_bit
from wordsearch.generator.entries import Word
from wordsearch.generator.shapes import Size
from wordsearch.model import Direction, Position

TILE = 40  # a grid of twice this side is packed in tiles, so that a word costs the same in a grid of any size
TIGHT = 0.85  # letters a cell, from which every word crosses as many others as it can
NEAR = 0.04  # a search that lacks no more than this share of the letters gets all of its effort
PATIENCE = 60_000  # steps on a tight board, before the search goes on in machine code
ROUND, SPEED_UP = 1_000, 16  # steps that one call of it counts as, and how many it takes in the time of each

_TIGHT_BIAS = {direction: 0.3 * (0 in direction.step) for direction in Direction}  # rows and columns waste fewer cells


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
        self._random, self._crossing = random, crossing
        self._tight = self._letters > TIGHT * len(positions) and not leftovers
        self._crossings = self._letters + leftovers - len(positions) if leftovers else None
        self._waiting = list(words)
        self.unplaced: list[Word] = []  # the fewest that were waiting at any time
        self._fewest = self._letters
        self.steps = 0

    def is_hopeless(self) -> bool:
        """Whether the empty grid shows that there is no way. If a word is too long for it, `unplaced` says which."""
        kinds = {(len(word.letters), word.directions): word for word in self._waiting}
        fits = {kind: any(any(board.starts(word)) for board in self._boards) for kind, word in kinds.items()}
        self.unplaced = [word for word in self._waiting if not fits[len(word.letters), word.directions]]
        return bool(self.unplaced) or (self._crossings is not None and self._crossings < 0)

    def complete(self, effort: int) -> bool:
        """Place the waiting words, unless that takes too long for how near it has come."""
        while True:
            for board, words in self._dealt().items():
                self._waiting += self._packed(board, words)
                if self.steps > 5_000:  # a quick puzzle leaves its book's progress showing
                    progress.report("Placing words")
            if not self._waiting and not self._lacks_crossings(self._boards[0]):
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
            for word in lifted:
                board.bar(word)
            board.lift(lifted)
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

    def _packed(self, board: Board, words: list[Word]) -> list[Word]:
        """Put the words on the board, and return those that are left."""
        left = [word for word in words if not self._put(board, word, self._tight)]
        if left and self._tight and self.steps > PATIENCE:
            from wordsearch.generator.crowding import crowded_in

            self.steps += ROUND
            return crowded_in(board, left, self._weights, ROUND * SPEED_UP, self._random.getrandbits(32))
        for _ in range(20):
            if not left and not self._lacks_crossings(board):
                break
            left = left[6:] + self._shaken(board, left[:6])
        return left

    def _lacks_crossings(self, board: Board) -> bool:
        return self._crossings is not None and board.crossings < self._crossings

    def _put(self, board: Board, word: Word, tight: bool) -> bool:
        """Put the word where it crosses as many others as it seeks to, and in a direction that few others run."""
        self.steps += 1
        random = self._random.random
        sought = len(word.letters) if tight else int(self._crossing + random())
        most = len(word.letters) if self._crossings is None else self._crossings - board.crossings
        best, choice = float("-inf"), None
        for direction, crossings, starts in board.starts(word):
            bias = _TIGHT_BIAS[direction] if tight else -0.7 * board.used[direction]
            if crossings <= most and (score := bias + random() - abs(crossings - sought)) > best:
                best, choice = score, (direction, starts)
        if choice:
            board.put(word, board.place_at(word, choice[0], any_bit(choice[1], self._random)))
        return choice is not None

    def _shaken(self, board: Board, left: list[Word]) -> list[Word]:
        """Lift the words near one cell and place them again with those that are left. Undo it if it is much worse."""
        random, weights = self._random, self._weights
        before, saved = self._score(board, left), board.saved()
        cell = 1 << any_bit(board.cells, random)
        zone = board.around(cell) if random.random() < 0.6 else cell
        lifted = [word for word, place in board.places.items() if place.cells & zone]
        board.lift(lifted)
        words = sorted([*lifted, *left], key=lambda word: -weights[word] - 3 * random.random())
        still_left = [word for word in words if not self._put(board, word, tight=True)]
        self.steps += 1
        if self._score(board, still_left) + 2.4 * random.expovariate(1) >= before:
            left = still_left
        else:
            board.restore(saved)
        for word in left:
            weights[word] += 0.0015  # so a word that keeps waiting pushes out an easier one in the end
        return left

    def _score(self, board: Board, left: list[Word]) -> float:
        return 2 * board.crossings - sum(self._weights[word] for word in left)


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
