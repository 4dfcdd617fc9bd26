"""From a list of words to a sound puzzle, or to the reason why there is none."""

from collections.abc import Iterable, Mapping
from random import Random

from wordsearch import wordlists
from wordsearch.assist.report import banned_words, report_on
from wordsearch.generator.attempts import Recipe
from wordsearch.generator.draft import Rudeness
from wordsearch.generator.entries import Lettering, bonus_of, check_text, clues_for, entries_of, words_to_hide
from wordsearch.generator.filler import Filler
from wordsearch.generator.levels import level_named
from wordsearch.generator.shapes import Shape, Size, shape_of
from wordsearch.generator.sizes import Bounds, size_of
from wordsearch.languages import LanguageLike, language_of
from wordsearch.languages.casing import Casing
from wordsearch.model import Puzzle, WordSearchError, directions_named, limits, quoted, whole_number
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
