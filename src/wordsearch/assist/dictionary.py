"""Solving without a list: the words of a dictionary that a grid holds."""

from collections.abc import Iterable
from typing import Unpack
from unicodedata import category

from wordsearch import wordlists
from wordsearch.assist.nesting import Hosts
from wordsearch.assist.solution import Solution
from wordsearch.model import Answers, Match, Puzzle, RuleOptions, WordSearchError
from wordsearch.model.letters import has_letter, letters_of
from wordsearch.search import WordSearch
from wordsearch.search.words import distinct


def discover(
    puzzle: Puzzle,
    dictionary: Iterable[str] | None = None,
    *,
    min_length: int = 4,
    every: bool = False,
    algorithm: str = "auto",
    **rules: Unpack[RuleOptions],
) -> Solution:
    """The grid solved with the dictionary's words, longest first. Only `every` keeps those inside longer finds."""
    if min_length < 1:
        raise WordSearchError(f"The shortest word cannot have {min_length} letters. Use 1 or more.")
    search = WordSearch(puzzle.grid, algorithm=algorithm, **rules)
    if dictionary is None:
        words = [word for word in wordlists.english() if len(word) >= min_length]
    else:
        entries = map(str.strip, distinct(dictionary))
        words = [word for word in entries if _is_word(word) and _length(word) >= min_length]
    finds = sorted(_merged(filter(None, search.find(words).values()), search), key=lambda find: -_length(find.word))
    if not every:
        hosts = Hosts(finds)
        finds = [find for find in finds if not hosts.around(find, longer=True)]
    answers = Answers({find.word: find for find in finds})
    answers.grid = puzzle.grid
    return Solution(Puzzle(puzzle.grid, answers, puzzle.title), search, every, answers)


def _is_word(entry: str) -> bool:
    """Whether it is all letters and digits, with their marks."""
    return entry.isalnum() or (has_letter(entry) and all(category(c)[0] in "LMN" for c in entry))


def _length(word: str) -> int:
    return len(word) if word.isascii() else len(letters_of(word))


def _merged(finds: Iterable[Match], search: WordSearch) -> list[Match]:
    """One of the entries that match the same cells, such as `Polish` and `polish`: the first that is spelt as there."""
    kept: dict[object, Match] = {}
    for find in finds:
        key = find.cells, find.word.casefold() if search.rules.wildcard else None
        if key not in kept or (search.spelling(kept[key]) and not search.spelling(find)):
            kept[key] = find
    return list(kept.values())
