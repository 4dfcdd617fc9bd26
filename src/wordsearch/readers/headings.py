"""What a heading announces, by the words that the languages' files list."""

import re

from wordsearch.languages import Language, heading_words

# A heading of several words has the first of their roles, so `Word count` is a remark and `Word list` is words.
_ROLES = ("remark", "clue", "example", "title", "words", "word", "name", "language", "group")
_LONGEST = 40  # characters


def words_in_heading(text: str) -> list[str]:
    """Case, numbers and punctuation do not count, as in `Word 1`, `puzzleTitle` and `Word(s)`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]).lower()
    return list(filter(None, re.split(r"[\s!-@\[-`{-~：]+", spaced)))


def speaks_of(text: str, *kinds: str) -> bool:
    """Whether any of its words is of one of these kinds."""
    words = words_in_heading(text)
    return any(not heading_words()[kind].isdisjoint(words) for kind in kinds)


def says_only(text: str, *kinds: str) -> bool:
    """Whether it speaks of these kinds and of nothing else."""
    if len(text) > _LONGEST or not speaks_of(text, *kinds):
        return False
    return all(speaks_of(word, *kinds, "small") for word in words_in_heading(text))


def role_of(heading: str) -> str | None:
    """What a column under this heading holds, if it is a usual one."""
    if heading in ("#", "№"):
        return "remark"
    if not says_only(heading, *_ROLES):
        return None
    return next(role for role in _ROLES if speaks_of(heading, role))


def names_a_list(text: str) -> bool:
    """Whether it is a heading such as `Word list`. A lone `word` or `answer` may as well be the list's first word."""
    if not says_only(text, "word", "words", "name"):
        return False
    return speaks_of(text, "words") or (speaks_of(text, "word") and len(words_in_heading(text)) > 1)


def names_the_language(text: str, language: Language | None) -> bool:
    names = f"{language.name} {language.names}".lower().split() if language else []
    return any(word in names for word in words_in_heading(text))


def is_unit(text: str) -> bool:
    """Whether it begins as `Week 3` does."""
    numbered = re.match(r"(\D{2,20})\d", text)
    return numbered is not None and says_only(numbered[1], "group", "unit", "name", "words")
