"""Find every word a place: put each where it suits, then anneal until the rest go in."""

from collections.abc import Iterable, Sequence
from math import ceil, inf
from random import Random

from wordsearch.generator.annealing import PRIME
from wordsearch.generator.entries import Word
from wordsearch.generator.tile import Leftovers, Placement, Run, Tile, cells_along, letters_in
from wordsearch.model import Direction, Position
from wordsearch.runtime import jit, progress

TILE = 40  # A grid of twice this side is packed in tiles, so that a word costs the same in a grid of any size.
TIGHT = 0.85  # From this many letters a cell, every word crosses as many others as it can.
NEAR = 0.04  # A packing that leaves more than this share of the letters waiting is given up sooner.
PATIENCE = 4_000  # After this many steps, a tight packing gets long rounds.
STEP_SECONDS = 75e-6  # A step takes this long as plain Python.
STEPS_A_WORD = 4  # A word takes about this many steps if all goes well.
SHORT_ROUND, LONG_ROUND = 200, 32_000  # A round is one call of the annealing, for this many steps.
LONG_DISCOUNT = 32  # A long round has no Python between its steps, so this many of them count as one.
COVER_TRIES = 50  # To cover a cell, this many random moves are weighed.


class Packing:
    """Words on their way into a grid.

    Work is counted in steps, each one word tried at every place, and never in seconds: a seed decides the outcome.
    """

    def __init__(
        self, words: Sequence[Word], positions: list[Position], leftovers: Leftovers, crossing: float, random: Random
    ) -> None:
        self._weights = {word: float(len(word.letters)) for word in words}
        self._letters = letters_in(words)
        parts = _in_tiles(positions, max(TILE, 2 * max(len(word.letters) for word in words)))
        self._tiles = [
            Tile(part, leftovers._replace(cells=ceil(leftovers.cells * len(part) / len(positions)))) for part in parts
        ]
        self._random = random
        self._tight = self._letters > TIGHT * len(positions) and not leftovers.is_exact
        self._crossing = inf if self._tight else crossing
        # Words that are shared out at random never fill each of several tiles exactly.
        self._unfillable = leftovers.is_exact and (len(parts) > 1 or self._letters + leftovers.cells < len(positions))
        self._waiting = list(words)
        self._homes: dict[Word, Tile] = {}  # where each word was last sent
        self._fewest = list(words)  # the least that any round has left waiting
        self.steps = 0

    @property
    def unplaced(self) -> list[Word]:
        return self._fewest or self._waiting

    @property
    def is_complete(self) -> bool:
        return not self._waiting and all(tile.is_settled for tile in self._tiles)

    def is_hopeless(self) -> bool:
        """Whether the empty grid shows that there is no way. If a word is too long for it, `unplaced` says which."""
        kinds = {(len(word.letters), word.directions): word for word in self._waiting}
        room: dict[tuple[Direction, ...], int] = {}  # the most letters that fit, in these directions
        for (length, directions), word in sorted(kinds.items(), reverse=True):
            if directions not in room and any(tile.has_room_for(word) for tile in self._tiles):
                room[directions] = length
        too_long = [word for word in self._waiting if len(word.letters) > room.get(word.directions, 0)]
        self._fewest = too_long or self._fewest
        return bool(too_long) or self._unfillable

    def advance(self, effort: int) -> bool:
        """Pack until it is time to look for second copies and rude words. False if the effort runs out first.

        It is time when all are placed, and after each long round: a crowded tile cannot be mended at the end.
        """
        # The further the best round was from placing every word, the more each step counts against the effort.
        while self.steps * max(1, letters_in(self._fewest) / self._letters / NEAR) ** 2 <= effort:
            is_long = self._tight and self.steps > PATIENCE
            for tile, words in self._shared_out().items():
                self._waiting += self._packed(tile, words, is_long)
                if self.steps > PATIENCE:  # a quick puzzle leaves its book's progress showing
                    progress.report("Placing words")
            self._fewest = min(self._waiting.copy(), self._fewest, key=letters_in)
            if self.is_complete or is_long:
                return True
        return False

    def placements(self) -> dict[Word, Placement]:
        return {word: tile.placement(word) for tile in self._tiles for word in tile.places}

    def ban(self, run: Run, culprits: Sequence[Word]) -> None:
        """Lift the words that spell the run, and let no words spell it there again."""
        self._homes[culprits[0]].banned.update((run, run[::-1]))
        self._lift(culprits)

    def cover(self, position: Position) -> None:
        """Move some word onto this free cell, disturbing as few others as it can, and no earlier cell if it can."""
        tile = next(tile for tile in self._tiles if position in tile.positions)
        inside, choice = set(tile.positions), self._random.choice
        taken = {word: cells_along(placement, len(word.letters)) for word, placement in self.placements().items()}
        moves = []
        for word in self._random.choices(list(taken), k=COVER_TRIES) if taken else ():
            direction = choice(word.directions)
            placement = choice(cells_along((position, direction.opposite), len(word.letters))), direction
            if inside.issuperset(cells := set(cells_along(placement, len(word.letters)))):
                moved = [word, *(other for other in tile.places if not cells.isdisjoint(taken[other]))]
                # To move a word that starts earlier would also shift the message's earlier letters.
                cost = sum(2 if min(taken[other]) < position else 1 for other in set(moved))
                moves.append((cost, moved, placement))
        if moves:
            _, moved, placement = min(moves, key=lambda move: move[0])
            self._lift(moved)
            self._waiting.remove(moved[0])
            self._homes[moved[0]] = tile
            tile.put(moved[0], placement)

    def _lift(self, words: Iterable[Word]) -> None:
        for word in words:
            if self._homes[word].places.pop(word, None) is not None:
                self._waiting.append(word)

    def _shared_out(self) -> dict[Tile, list[Word]]:
        """The waiting words, longest first, shared out by the room that each tile has."""
        waiting, self._waiting = self._waiting, []
        self._random.shuffle(waiting)
        waiting.sort(key=lambda word: -len(word.letters))
        shares: dict[Tile, list[Word]] = {tile: [] for tile in self._tiles if not tile.is_settled}
        tiles = self._random.choices(self._tiles, [tile.free + 1 for tile in self._tiles], k=len(waiting))
        for word, tile in zip(waiting, tiles, strict=True):
            shares.setdefault(tile, []).append(word)
            self._homes[word] = tile
        return shares

    def _packed(self, tile: Tile, waiting: list[Word], is_long: bool) -> list[Word]:
        """Put the words on the tile, and return those that are left."""
        jit.PACKING.expect((self.steps + STEPS_A_WORD * len(self._weights)) * STEP_SECONDS)
        steps = LONG_ROUND if is_long else len(waiting) + SHORT_ROUND
        words = [*tile.places, *waiting]
        taken = tile.pack(waiting, self._weights, self._crossing, steps, self._random.randrange(1, PRIME))
        self.steps += taken // LONG_DISCOUNT if is_long else taken
        return [word for word in words if word not in tile.places]


def _in_tiles(positions: list[Position], side: int) -> list[list[Position]]:
    """The positions, parted into rectangles of at least this side."""
    height, width = map(max, zip(*positions, strict=True))
    down, across = max(1, height // side), max(1, width // side)
    tiles: dict[Position, list[Position]] = {}
    for position in positions:
        tile = (position[0] - 1) * down // height, (position[1] - 1) * across // width
        tiles.setdefault(tile, []).append(position)
    return list(tiles.values())
