"""Letters as a reader sees them, and how they compare. The plain letters of most scripts never load `regex`."""

from collections.abc import Iterable
from functools import cache
from itertools import filterfalse
from typing import Any
from unicodedata import bidirectional, normalize

BLANKS = frozenset("_.- ")

_ARABIC_END = "\u0700"  # up to here, no letter joins its neighbour
_JOINER = r"[^\p{GCB=Other}\p{GCB=LV}\p{GCB=LVT}\p{GCB=Control}\r\n]"
# Before Unicode 17, signs such as a tick box were pictographic too, though they are no emoji.
_MEANINGFUL = r"[\p{L}\p{N}\p{Regional_Indicator}\u20e3]|(?=[\p{Emoji}\p{Cn}])\p{Extended_Pictographic}"


@cache
def _pattern(source: str) -> Any:
    import regex

    return regex.compile(source)


def letters_of(text: str) -> list[str]:
    """The text's letters: a base with its accents or vowel signs is one, and so is an emoji."""
    return list(text if text.isascii() or not may_join(text) else _pattern(r"\X").findall(text))


def may_join(characters: Iterable[str]) -> bool:
    """Whether any of these characters can form one letter with its neighbour."""
    text = "".join(characters)
    if text.isascii() or (max(text) < _ARABIC_END and "".join(filterfalse(str.isalpha, text)).isascii()):
        return False
    return _pattern(_JOINER).search(text) is not None


def has_letter(text: str) -> bool:
    """Whether the text holds a letter, digit or emoji, as every word must."""
    return any(map(str.isalnum, text)) or (not text.isascii() and _pattern(_MEANINGFUL).search(text) is not None)


def reads_leftwards(texts: Iterable[str]) -> bool:
    """Whether the texts are read from right to left, as Hebrew and Arabic are."""
    ways = {bidirectional(letter) for letter in set().union(*texts)}
    return "L" not in ways and not ways.isdisjoint(("R", "AL"))


def is_turkish(texts: Iterable[str]) -> bool:
    """Whether they hold `İ` or `ı`, so that `I` and `i` are two letters."""
    return not {"İ", "ı"}.isdisjoint(normalize("NFC", "".join(texts)))


def folded(text: str, turkish: bool = False) -> str:
    """The text with case and Unicode form settled. In Turkish, `I` is the capital of `ı`, and `İ` of `i`."""
    if turkish:
        text = normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    if text.isascii():
        return text.lower()
    return normalize("NFC", normalize("NFD", text).casefold().replace("ĳ", "ij"))  # case folding opens other ligatures
