"""Letters as a reader sees them, and how they compare. The plain letters of most scripts never load `regex`."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import filterfalse
from typing import Any
from unicodedata import bidirectional, category, normalize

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


OWN_LETTERS = "ñй"  # not accented forms of n and и, in a grid that holds them

APOSTROPHES = "'’‘ʼʻ`´′"
_SEPARATORS = frozenset(APOSTROPHES + ",，、،.。．!?¡¿！？・･−\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\ufeff")
_ACCENTS = (("\u0300", "\u036f"), ("\u0591", "\u05c7"), ("\u0610", "\u06ed"))  # the marks within these ranges
_PLAIN_FORMS = {
    "œ": "oe",
    "æ": "ae",
    **dict(zip("øłđıךםןףץ", "oldiכמנפצ", strict=True)),
    **dict(zip("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", strict=True)),
    **dict(zip("ァィゥェォッャュョヮヵヶ", "アイウエオツヤユヨワカケ", strict=True)),
    **dict(zip("ㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ", "クシストヌハヒフヘホムラリルレロ", strict=True)),
}


class Translation(dict[int, Any]):
    """A table for `str.translate` that works each character out when it is first met."""

    def __init__(self, translate: Callable[[str], Any]) -> None:
        self._translate = translate

    def __missing__(self, code: int) -> Any:
        return self.setdefault(code, self._translate(chr(code)))


def _is_accent(character: str) -> bool:
    return category(character) == "Mn" and any(low <= character <= high for low, high in _ACCENTS)


@cache
def _plain_forms(keep: str) -> Translation:
    def plain(character: str) -> str:
        parts = character if character in keep else normalize("NFD", character)
        return "".join(_PLAIN_FORMS.get(part, part) for part in parts if not _is_accent(part))

    return Translation(plain)


_JOINED = Translation(lambda c: "" if c in _SEPARATORS or c.isspace() or category(c) == "Pd" else c)


def joined(text: str) -> str:
    """The text without spaces and punctuation. Symbols such as `+` stay."""
    return text.translate(_JOINED)


def unaccented(text: str, keep: str = "") -> str:
    """Folded text without its accents, but for the letters to keep."""
    return text if text.isascii() else normalize("NFC", text.translate(_plain_forms(keep)))
