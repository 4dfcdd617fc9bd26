"""A word list, checked once at the door."""

from collections.abc import Iterable

from wordsearch.model import WordSearchError, limits
from wordsearch.model.errors import quoted
from wordsearch.model.letters import has_letter

Words = str | Iterable[str]


def distinct(words: Words) -> list[str]:
    """The entries in order, each once."""
    try:
        entries = [words] if isinstance(words, str) else list(words)
        if len(entries) > limits.WORDS:
            limits.enforce(len(entries), limits.WORDS, "words", "Search for them in several lists.")
        seen = set(entries)
    except TypeError as error:
        raise WordSearchError(f"The words must be a list of strings: {error}.") from None
    if "" in seen:
        checked(entries, entries.index(""))
    return entries if len(seen) == len(entries) else list(dict.fromkeys(entries))


def checked(words: list[str], index: int) -> str:
    word = words[index]
    if not isinstance(word, str):
        raise WordSearchError(f"Word {index + 1} of the list is not text: {quoted(word)}. Give it as a string.")
    if not has_letter(word):
        raise WordSearchError(
            f"Word {index + 1} of the list, {quoted(word)}, has no letter, digit or emoji. Correct or remove it."
        )
    if len(word) > limits.WORD_LETTERS:
        limits.enforce(len(word), limits.WORD_LETTERS, f"letters in word {index + 1}", "Search for a part of it.")
    return word
