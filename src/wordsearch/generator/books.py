"""Many puzzles at once, and lists drawn at random."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from wordsearch.generator.entries import Lettering, entries_of
from wordsearch.generator.levels import LEVELS, level_named
from wordsearch.generator.puzzles import generate
from wordsearch.generator.shapes import shape_of
from wordsearch.generator.sizes import Bounds, size_of
from wordsearch.languages import language_of
from wordsearch.model import Direction, Puzzle, WordList, WordSearchError, directions_named, errors_in, limits
from wordsearch.runtime import progress


class NewPuzzle(NamedTuple):
    """A new puzzle, and the directions in which its words may run."""

    puzzle: Puzzle
    directions: tuple[Direction, ...]


def book(
    lists: Sequence[WordList], *, count: int = 1, sample: int | None = None, seed: int = 0, **options: Any
) -> list[Puzzle]:
    """`count` puzzles for each list: of all its words, or of a `sample` of so many.

    The options are those of `generate`, but several levels may be given, for a puzzle at each.
    """
    return [each.puzzle for each in made(lists, lambda _: Bounds(), count=count, sample=sample, seed=seed, **options)]


def made(
    lists: Sequence[WordList],
    bounds_for: Callable[[WordList], Bounds],
    *,
    count: int = 1,
    sample: int | None = None,
    seed: int = 0,
    level: str | Sequence[str] = "medium",
    **options: Any,
) -> list[NewPuzzle]:
    """Each puzzle depends on the seed, the options, its own list, and how many copies of that list came before."""
    levels = levels_named(level)
    total = len(lists) * count * len(levels)
    limits.enforce(total, limits.MADE_PUZZLES, "puzzles to make at once", "Make them in several runs.")
    puzzles, copies = list[NewPuzzle](), Counter[tuple[str, ...]]()
    for listed in lists:
        name = f"Puzzle {len(puzzles) + 1} ({listed.title})" if listed.title else f"Puzzle {len(puzzles) + 1}"
        with errors_in(name if total > 1 else ""):
            entries = entries_of(listed.words)
            pool = _pool(entries, sample, options) if sample else []
            for copy in range(copies[entries], copies[entries] + count):
                progress.report("Making puzzles", len(puzzles), total)
                own_seed = Random(f"{seed} {copy}").getrandbits(64) if copy else seed
                words = sorted(Random(str(own_seed)).sample(pool, sample), key=str.casefold) if sample else entries
                own = listed._replace(words=words)
                puzzles.extend(_at_each_level(own, levels, bounds_for(own), own_seed, options))
            copies[entries] += count
    return puzzles


def levels_named(level: str | Sequence[str]) -> list[str]:
    """One level or several, from the easiest to the hardest."""
    names: Sequence[Any] = level if isinstance(level, list | tuple) and level else [level]
    wanted = set(map(level_named, names))
    return [name for name in LEVELS if LEVELS[name] in wanted]


def _at_each_level(
    listed: WordList, levels: Sequence[str], bounds: Bounds, seed: int, options: dict[str, Any]
) -> Iterator[NewPuzzle]:
    """No grid is smaller than an easier one. Stars tell several apart, in any language and without shaming a pupil."""
    words, title, clues = listed
    size, directions = options.get("size"), options.get("directions")
    for level in levels:
        if len(levels) > 1:
            name = listed.title or language_of(options.get("language") or "en").labels["untitled"]
            title = f"{name} {'★' * (list(LEVELS).index(level) + 1)}"
        allowed = directions_named(LEVELS[level].directions_for(words) if directions is None else directions)
        own: dict[str, Any] = options | {"size": bounds if size is None else size, "directions": allowed}
        puzzle = generate(words, seed=seed, title=title, clues=clues, level=level, **own)
        bounds = bounds._replace(side=max(bounds.side, puzzle.grid.height, puzzle.grid.width))
        yield NewPuzzle(puzzle, allowed)


def _pool(entries: Sequence[str], sample: int, options: dict[str, Any]) -> list[str]:
    """The words to draw from: no two that read alike either way and, if there are enough, those that suit the size."""
    spelt = zip(map(Lettering(entries).cells, entries), entries, strict=True)
    unlike = {min(cells, cells[::-1]): entry for cells, entry in spelt}
    if sample > len(unlike):
        raise WordSearchError(f"Cannot draw {sample:,} words from a list of {len(unlike):,}. Ask for fewer.")
    shape = shape_of(options.get("shape"))
    if wanted := options.get("size") or shape.size:
        size = size_of(wanted, shape)
        longest = min(max(size), max(4, 1.1 * len(shape.positions(size)) / sample))
        if len(short := [entry for cells, entry in unlike.items() if len(cells) <= longest]) >= sample:
            return short
    return list(unlike.values())
