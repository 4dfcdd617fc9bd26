"""A word list, checked once at the door."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import Any

from wordsearch.model import Answers, WordSearchError, has_letter, limits, quoted
from wordsearch.runtime.jit import T

Words = str | Iterable[str]

_MOST_BUILT = 32


class Memo:
    """Keeps what was made of a value of late."""

    @cached_property
    def _built(self) -> dict[object, Any]:
        return {}

    def built(self, name: object, build: Callable[[], T]) -> T:
        made: T | None = self._built.get(name)
        if made is None:
            if len(self._built) > _MOST_BUILT:
                self._built.clear()
            made = self._built[name] = build()
        return made


class Lexicon(Memo, tuple[str, ...]):
    """A word list for many grids: it keeps what a search prepares. It never changes, so threads may share it."""

    def __new__(cls, words: Words) -> "Lexicon":
        return super().__new__(cls, distinct(words))

    def __reduce__(self) -> tuple[object, ...]:
        return Lexicon, (tuple(self),)


def distinct(words: Words) -> Sequence[str]:
    """The entries in order, each once."""
    return words if type(words) is Lexicon else _entries(words, set)[0]


def with_answers(words: Words) -> tuple[Sequence[str], Answers]:
    """The same, and None as the answer of each."""
    if type(words) is Lexicon:
        return words, Answers(words.built("unanswered", lambda: dict.fromkeys(words)))
    return _entries(words, Answers.fromkeys)


def _entries(words: Words, gather: Any) -> tuple[list[str], Any]:
    try:
        entries = [words] if isinstance(words, str) else list(words)
        limits.enforce(len(entries), limits.WORDS, "words", "Search for them in several lists.")
        seen: Collection[str] = gather(entries)
    except TypeError as error:
        raise WordSearchError(f"The words must be a list of strings: {error}.") from None
    if "" in seen:
        checked(entries, entries.index(""))
    return entries if len(seen) == len(entries) else list(dict.fromkeys(entries)), seen


def checked(words: Sequence[str], index: int) -> str:
    word = words[index]
    if not isinstance(word, str):
        raise WordSearchError(f"Word {index + 1} of the list is not text: {quoted(word)}. Give it as a string.")
    if not has_letter(word):
        raise WordSearchError(
            f"Word {index + 1} of the list, {quoted(word)}, has no letter, digit or emoji. Correct or remove it."
        )
    limits.enforce(len(word), limits.WORD_LETTERS, f"letters in word {index + 1}", "Search for a part of it.")
    return word
