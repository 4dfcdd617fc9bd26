"""`generate` and `book`, which take word lists in any form."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from wordsearch.generator import puzzles
from wordsearch.library.arguments import Arguments, converted, public, several, words_of
from wordsearch.model import Puzzle, WordList, WordSearchError, whole_number
from wordsearch.model.puzzle import clues_in, text_in, words_in
from wordsearch.readers.reading import is_file
from wordsearch.readers.word_lists import read_lists


def _list_of(given: Any) -> WordList:
    given = getattr(given, "puzzle", given)
    if isinstance(given, WordList | Puzzle):
        return WordList(words_of(given.words), text_in(given.title, "title"), clues_in(given.clues))
    if isinstance(given, Mapping) and all(isinstance(clue, str) for clue in given.values()):
        return WordList(words_in(given), None, clues_in(given))
    return WordList(words_in(given))


def _lists_of(given: Any) -> list[WordList]:
    if isinstance(given, Mapping):  # each title with its words
        return [_list_of(WordList(words, title)) for title, words in given.items()]
    items = several(given)
    if items and all(isinstance(item, str) for item in items):
        return [_list_of(items)]
    return [listed for item in items for listed in (read_lists(item) if is_file(item) else [_list_of(item)])]


def _options(arguments: Arguments) -> Arguments:
    return converted(
        arguments, forbid=words_of, bonus=words_of, clues=clues_in, message=partial(text_in, what="message")
    )


def _for_one_list(arguments: Arguments) -> Arguments:
    """A list's own title and clues serve unless others are given."""
    words = arguments["words"]
    first, *others = read_lists(words) if is_file(words) else [_list_of(words)]
    if others:
        raise WordSearchError(f"{words} holds {len(others) + 1:,} lists, and generate takes one. Pass it to book.")
    return {"title": first.title, "clues": first.clues} | _options(arguments) | {"words": first.words}


def for_a_book(arguments: Arguments) -> Arguments:
    if misplaced := arguments.keys() & {"words", "title", "clues"}:
        raise WordSearchError(f"Each list has its own {min(misplaced)}. Give it as WordList(words, title, clues).")
    return converted(
        _options(arguments),
        lists=_lists_of,
        count=partial(whole_number, what="count", least=0),
        sample=lambda sample: sample and whole_number(sample, "sample", least=1),
        seed=lambda seed: whole_number(seed or 0, "seed"),
    )


generate = public(puzzles.generate, _for_one_list)
book = public(puzzles.book, for_a_book, generate)
