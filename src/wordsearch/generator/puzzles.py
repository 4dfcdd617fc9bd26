"""From a list of words to a sound puzzle, or to the reason why there is none."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import index
from random import Random

from wordsearch.generator.draft import Draft
from wordsearch.generator.entries import Lettering, Word, check_text, entries_of, words_to_hide
from wordsearch.generator.filler import fill
from wordsearch.generator.levels import Level, level_named
from wordsearch.generator.packing import TIGHT, Packing
from wordsearch.generator.shapes import Shape, Size, shape_of
from wordsearch.generator.sizes import exact_sizes, growing_sizes, size_of
from wordsearch.model import Grid, Puzzle, WordSearchError, limits
from wordsearch.model.direction import directions_named
from wordsearch.model.errors import quoted
from wordsearch.search.words import Words

# In steps of a packing.
EFFORT = 250_000  # on a size that was asked for
MESSAGE_EFFORT = 40_000  # on each of the few sizes that suit a message
BRIEF_EFFORT = 3_000  # on a size that may as well be larger


def generate(
    words: Words,
    *,
    size: int | Size | str | None = None,
    directions: str | Iterable[str] | None = None,
    level: str = "medium",
    shape: Shape | str | Iterable[str] | None = None,
    message: str | None = None,
    seed: int | None = None,
    title: str | None = None,
) -> Puzzle:
    """A puzzle that holds each word exactly once and nothing rude. The same seed gives the same puzzle.

    `size` is a side or (rows, columns), and snug by default. `directions` replaces the level's. `shape` is one of
    `SHAPES` or the rows of a mask. The letters that no word uses spell the `message`.
    """
    entries, style, outline = entries_of(words), level_named(level), shape_of(shape)
    if message:
        check_text(message, "The message")
    lettering = Lettering([*entries, message or ""])
    allowed = directions_named(style.directions if directions is None else directions)
    job = _Job(words_to_hide(entries, lettering, allowed), lettering.cells(message or ""), outline, style, _seed(seed))
    limits.enforce(job.letters, limits.GENERATED_CELLS, "letters to hide", "Share the words among several puzzles.")
    if (wanted := outline.size if size is None else size) is None:
        grid = job.first_grid(job.sizes(style.density))
        if grid is None:
            raise WordSearchError(job.no_size())
    else:
        asked = size_of(wanted, outline)
        outcome = job.attempt(asked, EFFORT)
        if not isinstance(outcome, Grid):
            raise WordSearchError(job.refusal(asked, outcome))
        grid = outcome
    return Puzzle(grid, entries, title)


def _seed(seed: int | None) -> int:
    try:
        return Random().getrandbits(64) if seed is None else index(seed)
    except TypeError:
        raise WordSearchError(f"The seed {quoted(seed)} is not a whole number. Give one, such as 7.") from None


@dataclass(frozen=True)
class _Job:
    words: list[Word]
    message: tuple[str, ...]
    shape: Shape
    level: Level
    seed: int

    @property
    def letters(self) -> int:
        return sum(len(word.letters) for word in self.words)

    def sizes(self, density: float) -> Iterable[Size]:
        longest = max(len(word.letters) for word in self.words)
        if self.message:
            return exact_sizes(self.shape, self.letters, len(self.message), longest)
        return growing_sizes(self.shape, self.letters / density, longest)

    def first_grid(self, sizes: Iterable[Size]) -> Grid | None:
        outcomes = (self.attempt(size, MESSAGE_EFFORT if self.message else BRIEF_EFFORT) for size in sizes)
        return next((outcome for outcome in outcomes if isinstance(outcome, Grid)), None)

    def attempt(self, size: Size, effort: int) -> Grid | list[Word]:
        """A sound grid of this size, or the words that did not fit. More effort never changes a grid that is found."""
        random, positions = Random(self.seed), self.shape.positions(size)
        packing = Packing(self.words, size, positions, random, self.level.crossing, len(self.message))
        effort += 10 * len(self.words) + len(positions)
        while packing.complete(effort):
            draft = Draft(size, positions, packing.places())
            draft.write(draft.free, self.message)
            if not (culprits := [draft.culprit(stray) or random.choice(draft.words) for stray in draft.strays()]):
                if not self.message:
                    fill(draft, self.level.decoys, random)
                return draft.grid()
            packing.move(culprits)
            packing.steps += 50 + len(positions) // 30  # the audit's cost
            if packing.steps > effort:
                break
        return packing.unplaced

    def refusal(self, size: Size, unplaced: list[Word]) -> str:
        """Why this size failed, and one that is known to work."""
        entries = [quoted(entry) for word in unplaced for entry in word.entries]
        more = [f"and {len(entries) - 30:,} more"] * (len(entries) > 30)
        cause = f"These words did not fit into {size[0]}x{size[1]}: {', '.join(entries[:30] + more)}."
        if not unplaced:
            cause = (
                f"In {size[0]}x{size[1]} the words' {self.letters:,} letters could not leave "
                f"exactly the message's {len(self.message):,} cells free."
            )
        others = (other for other in self.sizes(TIGHT) if self.message or other[0] > size[0] or other[1] > size[1])
        grid = self.first_grid(other for other in others if other != size)
        return f"{cause} {f'Try the size {grid.height}x{grid.width}.' if grid else self.no_size()}"

    def no_size(self) -> str:
        if self.message:
            return (
                "No size was found in which the words leave exactly the message's cells free, with each word there "
                "just once. Lengthen the message, or change the words or the seed."
            )
        return (
            f"No size of up to {limits.GENERATED_CELLS:,} cells was found that holds each word just once. "
            "Leave out the longest or the shortest words, or allow more directions."
        )
