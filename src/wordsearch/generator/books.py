"""Many puzzles at once, and lists drawn at random."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from wordsearch import progress
from wordsearch.generator.entries import Lettering, entries_of
from wordsearch.generator.levels import level_named
from wordsearch.generator.puzzles import generate
from wordsearch.generator.shapes import shape_of
from wordsearch.generator.sizes import size_of
from wordsearch.model import Puzzle, WordSearchError, limits
from wordsearch.model.errors import quoted
from wordsearch.model.word_list import WordList

__all__ = ["WordList", "book", "directions_of"]


def book(
    lists: Sequence[WordList], *, count: int = 1, sample: int | None = None, seed: int = 0, **options: Any
) -> list[Puzzle]:
    """`count` puzzles for each list: of all its words, or of a `sample` of so many. The seeds count up from `seed`.

    The options are those of `generate`.
    """
    for other in (each for each in lists if not isinstance(each, WordList)):
        raise WordSearchError(f"{quoted(other)} is not a WordList. Give each list as WordList(words, title).")
    total = len(lists) * count
    limits.enforce(total, limits.MADE_PUZZLES, "puzzles to make at once", "Make them in several runs.")
    puzzles: list[Puzzle] = []
    for words, title, clues in lists:
        try:
            pool = _pool(words, sample, options) if sample else []
            for own_seed in range(seed + len(puzzles), seed + len(puzzles) + count):
                progress.report("Making puzzles", len(puzzles), total)
                entries = sorted(Random(own_seed).sample(pool, sample), key=str.casefold) if sample else words
                puzzles.append(generate(entries, seed=own_seed, title=title, clues=clues, **options))
        except WordSearchError as error:
            if total == 1:
                raise
            raise WordSearchError(f"Puzzle {len(puzzles) + 1}{f' ({title})' if title else ''}: {error}") from None
    return puzzles


def directions_of(lists: Sequence[WordList], options: Mapping[str, Any]) -> Any:
    """The directions that were asked for, or else the level's. They are the same throughout a book."""
    if options.get("directions") is not None:
        return options["directions"]
    return level_named(options.get("level", "medium")).directions_for(word for each in lists for word in each.words)


def _pool(words: Sequence[str], sample: int, options: dict[str, Any]) -> list[str]:
    """The words to draw from: no two that read alike either way and, if there are enough, those that suit the size."""
    entries = entries_of(words)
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
