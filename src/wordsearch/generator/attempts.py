"""Trying sizes at some level of difficulty, each for a limited effort, until one gives a sound grid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import NamedTuple

from wordsearch.generator.draft import Draft, Rudeness, in_reading_order
from wordsearch.generator.entries import Word
from wordsearch.generator.filler import Filler, fill
from wordsearch.generator.packing import Packing
from wordsearch.generator.shapes import THINNEST, Bounds, Shape, Size, exact_sizes, growing_sizes
from wordsearch.generator.tile import Leftovers, letters_in
from wordsearch.model import (
    Grid,
    Match,
    WordSearchError,
    check_choice,
    limits,
    no_room,
    quoted,
    reads_leftwards,
    some_of,
)


class Level(NamedTuple):
    directions: str
    crossing: float  # how many others a word seeks to cross, on average
    decoys: int  # false beginnings of each word, among the filler
    density: float  # the words' letters a cell, where no size is given. A harder level never has more

    def directions_for(self, words: Iterable[str]) -> str:
        """The level's directions, mirrored for words that are read from right to left, such as Hebrew and Arabic."""
        return self.directions.replace("E", "W") if reads_leftwards(words) else self.directions


LEVELS = {
    "easy": Level("E,S", crossing=0.0, decoys=0, density=0.6),
    "medium": Level("all", crossing=0.5, decoys=0, density=0.6),
    "hard": Level("all", crossing=1.3, decoys=2, density=0.55),
}


def level_named(name: str) -> Level:
    check_choice("level", str(name).lower(), LEVELS)
    return LEVELS[name.lower()]


# In steps of a packing.
EFFORT = 400_000  # on a size that was asked for
FIRM_EFFORT = 40_000  # on a size that suits a page or a book, or that the words and a message could fill
BRIEF_EFFORT = 3_000  # on a size that may as well be larger
WORD_EFFORT = 10_000  # the most that one word adds: a short list soon runs out of arrangements

EXACT_PAIR_EFFORT = 100  # the most that each pair of words adds, on a size that is to be filled exactly
EXTRA_A_WORD, EXTRA_A_LETTER = 10, 30  # Each word, and each letter of the message, adds this to any effort.
AUDIT_STEPS, CELLS_A_STEP = 50, 30  # A search for strays counts as 50 steps, and one more for every 30 cells.
MOST_FILLS = 150  # When the user's own filler has failed this often, it is refused.

# An exact fill is tried only if the message is as long as this share of the words' letters beyond the first few.
FEW_LETTERS, MESSAGE_SHARE = 200, 0.06
MANY_WORDS = 2_000  # A longer list gets more room for each word.
SUGGESTED_DENSITY = 1.0  # A refusal looks for a size to suggest, starting at this many letters a cell.
UNIFORM_DENSITY = 0.85  # A list keeps to its book's size up to this many letters a cell.
MOST_TRIED = 50_000  # With more letters, it takes too long to try out a size to suggest.


@dataclass(frozen=True)
class Recipe:
    """All that `generate` was asked for, but the size."""

    words: list[Word]
    message: tuple[str, ...]
    filler: Filler
    rudeness: Rudeness
    shape: Shape
    level: Level
    seed: str
    failed_fills: Iterator[int] = field(default_factory=count)

    @property
    def letters(self) -> int:
        return letters_in(self.words)

    def grid_of(self, size: Size) -> Grid:
        """A grid of this size, or an error with a size that is known to work."""
        outcome = self._exact_grid([size]) or self._attempt(size, EFFORT)
        if isinstance(outcome, Grid):
            return outcome
        rows, columns = size
        if outcome or not self.message:
            entries = [entry for word in outcome for entry in word.entries]
            cause = f"These words did not fit into {rows}x{columns}: {some_of(entries)}."
        else:
            cause = (
                f"In {rows}x{columns} the words could not leave room for the message's {len(self.message):,} letters, "
                "with nothing rude and no word twice."
            )
        if self.letters > MOST_TRIED:
            raise no_room(cause, {"leaving the size out": {"size": None}})
        if grid := self._first_grid(s for s in self._sizes(SUGGESTED_DENSITY) if s[0] > rows or s[1] > columns):
            larger = f"{grid.height}x{grid.width}"
            raise no_room(cause, {f"the size {larger}": {"size": larger}})
        raise WordSearchError(f"{cause} {self._remedy}")

    def snug_grid(self, bounds: Bounds) -> Grid:
        """A grid no larger than it needs to be. It is too large for its page only if no other was found."""
        tall = all(direction.step[0] for word in self.words for direction in word.directions)
        # With no crossings and no filler, an easy grid would be little more than a word in each row.
        may_be_exact = self.message and self.level.crossing and not bounds.side
        exact = exact_sizes(self.shape, self.letters, len(self.message), self._longest, tall) if may_be_exact else []
        natural = list(self._sizes(UNIFORM_DENSITY if bounds.is_uniform else self.level.density, bounds.side))
        held = list(filter(bounds.holds, natural))
        squeezed = dict.fromkeys(bounds.squeezed(size, self.shape) for size in natural[len(held) :])
        grid = (
            self._exact_grid(filter(bounds.holds, exact))
            or self._first_grid(held, FIRM_EFFORT if bounds.is_uniform else BRIEF_EFFORT)
            or self._first_grid((size for size in squeezed if min(size) >= THINNEST), FIRM_EFFORT)
            or self._first_grid(natural[len(held) :])
        )
        if grid:
            return grid
        raise WordSearchError(
            f"No size of up to {limits.GENERATED_CELLS:,} cells was found that holds each word just once, "
            f"and nothing rude. {self._remedy}"
        )

    @property
    def _longest(self) -> int:
        return max(len(word.letters) for word in self.words)

    @property
    def _remedy(self) -> str:
        if self.message:
            return "Change the message, which may hold a rude or a listed word, or add words to break it up."
        return "Leave out the longest or the shortest words, or allow more directions."

    def _sizes(self, density: float, side: int = 0) -> Iterable[Size]:
        # The longer the list, the likelier neighbours are to spell one of its words, and the more room it needs.
        cells = self.letters / density + len(self.message)
        roomy = min(cells * (len(self.words) / MANY_WORDS) ** 0.25, limits.GENERATED_CELLS)
        return growing_sizes(self.shape, max(cells, roomy), max(side, self._longest))

    def _exact_grid(self, sizes: Iterable[Size]) -> Grid | None:
        """One that the words and the message fill, so that the leftovers are the message and nothing else."""
        # Only a short list can be packed so closely as to leave few cells.
        if not self.message or len(self.message) < MESSAGE_SHARE * (self.letters - FEW_LETTERS):
            return None
        return self._first_grid(sizes, min(FIRM_EFFORT, EXACT_PAIR_EFFORT * len(self.words) ** 2), exact=True)

    def _first_grid(self, sizes: Iterable[Size], effort: int = BRIEF_EFFORT, exact: bool = False) -> Grid | None:
        outcomes = (self._attempt(size, effort, exact) for size in sizes)
        return next((outcome for outcome in outcomes if isinstance(outcome, Grid)), None)

    def _attempt(self, size: Size, effort: int, exact: bool = False) -> Grid | list[Word]:
        """A sound grid of this size, or the words that did not fit. More effort never changes a grid that is found."""
        random, positions = Random(self.seed), self.shape.positions(size)
        packing = Packing(self.words, positions, Leftovers(len(self.message), exact), self.level.crossing, random)
        if packing.is_hopeless():
            return packing.unplaced
        effort = min(effort, WORD_EFFORT * len(self.words)) + len(positions)
        effort += EXTRA_A_WORD * len(self.words) + EXTRA_A_LETTER * len(self.message)
        draft = Draft(size, in_reading_order(positions, self.words), self.rudeness)
        while packing.advance(effort):
            draft.lay(packing.placements(), self.message if packing.is_complete else ())
            strays = draft.strays()
            if packing.is_complete and not strays:
                strays = fill(draft, self.level.decoys, self.filler, random)
                if not strays:
                    return draft.grid()
                self._give_up_on_filler(draft, strays)
            for run, culprits in draft.culprits(strays):
                packing.ban(run, culprits)
            # A stray in the message is broken by a word laid across it. That moves the later letters, so the
            # first stray goes first.
            if spoilt := [cells for stray in strays if (cells := draft.message_cells.intersection(stray.cells))]:
                packing.cover(random.choice(sorted(min(spoilt, key=max))))
            packing.steps += AUDIT_STEPS + len(positions) // CELLS_A_STEP
        return packing.unplaced

    def _give_up_on_filler(self, draft: Draft, strays: list[Match]) -> None:
        """Moving a word may mend a stray that it is part of, but nothing mends one that is all filler."""
        hopeless = [stray for stray in strays if len(draft.free_cells(stray)) == len(stray.cells)]
        if hopeless or next(self.failed_fills) > MOST_FILLS:
            raise WordSearchError(
                f"The filler keeps spelling {quoted((hopeless or strays)[0].word)}, which is rude or would be there "
                "twice. Give it more letters, or letters that the words do not have."
            )
