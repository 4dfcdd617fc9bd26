"""`solve`, `check`, `hint` and `discover`, which take a puzzle and its words in any form."""

from typing import Unpack

from wordsearch.assist import solution
from wordsearch.assist.dictionary import discovered, usable_words
from wordsearch.assist.hints import Hint, hint_for
from wordsearch.assist.report import Report, banned_words, report_on
from wordsearch.library.arguments import PuzzleLike, WordsLike, puzzle_of, words_of
from wordsearch.model import RuleOptions, WordSearchError, quoted, whole_number
from wordsearch.search import WordSearch


def solve(
    puzzle: PuzzleLike,
    words: WordsLike | None = None,
    *,
    every: bool = False,
    algorithm: str = "auto",
    **rules: Unpack[RuleOptions],
) -> solution.Solution:
    """The puzzle's answers or, with `every`, all of its matches. `words` replace its own."""
    return solution.solve(puzzle_of(puzzle, words, rules), every=every, algorithm=algorithm, **rules)


def check(
    puzzle: PuzzleLike,
    words: WordsLike | None = None,
    *,
    forbid: WordsLike = (),
    language: str | None = None,
    **rules: Unpack[RuleOptions],
) -> Report:
    """Look for words that are missing, repeated, only inside another, listed twice, or rude.

    The rude words are those of English and of the `language`, a code such as `es`, and those to `forbid`.
    `words` replace the puzzle's own.
    """
    return report_on(puzzle_of(puzzle, words, rules), banned_words(words_of(forbid), language), **rules)


def hint(puzzle: PuzzleLike, word: str, level: int = 1, **rules: Unpack[RuleOptions]) -> Hint:
    """Where the word starts: at level 1 the region, at 2 the cell, and at 3 its direction too."""
    if level not in (1, 2, 3):
        raise WordSearchError(f"There is no hint of level {quoted(level)}. Use 1, 2 or 3.")
    if not isinstance(word, str):
        raise WordSearchError(f"A hint is for one word, and {quoted(word)} is none. Give it as a string.")
    return hint_for(puzzle_of(puzzle, None, rules), word, level, **rules)


def discover(
    puzzle: PuzzleLike,
    dictionary: WordsLike | None = None,
    *,
    min_length: int = 4,
    every: bool = False,
    algorithm: str = "auto",
    **rules: Unpack[RuleOptions],
) -> solution.Solution:
    """The grid solved with the dictionary's words, less those inside longer ones unless `every` or `bends`."""
    puzzle, min_length = puzzle_of(puzzle, None, rules), whole_number(min_length, "shortest word's length", least=1)
    search = WordSearch(puzzle.grid, algorithm=algorithm, **rules)
    words = usable_words(None if dictionary is None else words_of(dictionary), min_length)
    return discovered(search, words, puzzle.title, every)
