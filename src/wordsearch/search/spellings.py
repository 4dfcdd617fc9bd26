"""The four spellings of a word, from the strictest to the loosest."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple
from unicodedata import category, normalize

from wordsearch.model.letters import folded

OWN_LETTERS = "ñй"  # not accented forms of n and и, in a grid that holds them

APOSTROPHES = "'’‘ʼʻ`´′"
_SEPARATORS = frozenset(APOSTROPHES + ",，、،.。．!?¡¿！？・･−\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\ufeff")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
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


def ligatures_in(word: str) -> tuple[str, ...]:
    """What folding spells out, though the word has it as one letter in either case. Not so `ß`, which is also `SS`."""
    return ("ij",) if "ĳ" in word.lower() else ()


def unaccented(text: str, keep: str = "") -> str:
    """Folded text without its accents, but for the letters to keep."""
    return text if text.isascii() else normalize("NFC", text.translate(_plain_forms(keep)))


class Speller(NamedTuple):
    """How words and cells are spelt for one grid. A word tries the spellings numbered `first` to `last`."""

    first: int = 1
    last: int = 4
    turkish: bool = False
    keep: str = ""

    def spellings(self, word: str) -> list[str]:
        written = folded(word.strip(), self.turkish)
        short = joined(written)
        texts = (written, short, short.translate(_UMLAUTS), unaccented(short, self.keep))
        return list(filter(None, dict.fromkeys(texts[self.first - 1 : self.last])))

    def cell(self, cell: str) -> str:
        text = folded(cell, self.turkish)
        return (unaccented(text, self.keep) or text) if self.first == 4 else text
