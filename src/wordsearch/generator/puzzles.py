"""From lists of words to sound puzzles, one or a book of them, or to the reason why there are none."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from wordsearch import wordlists
from wordsearch.assist.report import banned_words, report_on
from wordsearch.generator.attempts import LEVELS, Recipe, level_named
from wordsearch.generator.draft import Rudeness
from wordsearch.generator.entries import Lettering, bonus_of, check_text, clues_for, entries_of, words_to_hide
from wordsearch.generator.filler import Filler
from wordsearch.generator.shapes import Bounds, Shape, Size, shape_of, size_of
from wordsearch.languages import LanguageLike, language_of
from wordsearch.languages.casing import Casing
from wordsearch.model import (
    Direction,
    Puzzle,
    WordList,
    WordSearchError,
    directions_named,
    errors_in,
    limits,
    quoted,
    whole_number,
)
from wordsearch.runtime import progress
from wordsearch.search.words import Words, distinct


def generate(
    words: Words,
    *,
    size: int | Size | str | Bounds | None = None,
    directions: str | Iterable[str] | None = None,
    level: str = "medium",
    shape: Shape | str | Iterable[str] | None = None,
    message: str | None = None,
    seed: int | None = None,
    title: str | None = None,
    clues: Mapping[str, str] | None = None,
    language: LanguageLike | None = None,
    case: str | None = None,
    keep_accents: bool = False,
    forbid: Words = (),
    bonus: Words = (),
    filler: str | None = None,
) -> Puzzle:
    """A puzzle that holds each word exactly once and nothing rude. The same seed gives the same puzzle.

    `size` is a side or (rows, columns), and snug by default. `directions` replaces the level's. `shape` is one of
    `SHAPES` or the rows of a mask. The first letters that no word uses spell the `message`. `clues` stay with it.
    `language` is a code, such as `de`, whose alphabet the grid follows. `case` is `upper` or `lower`, for the list too.
    The rude words of every language are kept out, and so are those to `forbid`. `bonus` words are hidden but not
    listed, and only the letters of `filler` fill the other cells.
    """
    entries, difficulty, outline = entries_of(words), level_named(level), shape_of(shape)
    extras = bonus_of(bonus, entries)
    if message:
        check_text(message, "The message")
    habits = None if language is None else language_of(language)
    lettering = Lettering([*entries, *extras, message or ""], habits, keep_accents, lower=case == "lower")
    allowed = directions_named(difficulty.directions_for(entries) if directions is None else directions)
    hidden = words_to_hide([*entries, *extras], lettering, allowed)
    filling = Filler(_filler_letters(filler, case), lettering.alphabets)
    code = habits.code if habits and wordlists.has_rude(habits.code) else None
    rudeness = Rudeness(distinct(forbid), code, filling.letters)
    spelt = lettering.cells(message or "")
    seed = Random().getrandbits(64) if seed is None else whole_number(seed, "seed")
    # With the seed alone, every puzzle of a book would have its longest word in the same place.
    own_seed = ascii((seed, level.lower(), entries))
    recipe = Recipe(hidden, spelt, filling, rudeness, outline, difficulty, own_seed)
    limits.enforce(recipe.letters, limits.GENERATED_CELLS, "letters to hide", "Share the words among several puzzles.")
    for word in hidden:
        if len(word.letters) == 1 and word.letters[0] in spelt:
            raise WordSearchError(f"The message would repeat the word {quoted(word.entries[0])}. Change one of them.")
    if size is None or isinstance(size, Bounds):
        size = outline.size or size or Bounds()
    grid = recipe.snug_grid(size) if isinstance(size, Bounds) else recipe.grid_of(size_of(size, outline))
    puzzle = Puzzle(grid, entries, title, clues_for(entries, clues or {}), extras)
    puzzle = Casing(puzzle, case, habits).puzzle()
    # A loose accent or half a syllable can make the search read the cells otherwise than they were meant.
    for fault in report_on(puzzle, banned_words((), None), directions=allowed).faults:
        raise WordSearchError(f"The grid cannot tell the words apart: {fault.message}. Retype or leave out that word.")
    return puzzle


def _filler_letters(filler: str | None, case: str | None) -> tuple[str, ...]:
    if filler is None:
        return ()
    check_text(filler, "The filler")
    return Lettering([filler], keep_accents=True, lower=case == "lower").cells(filler)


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
