"""The letters that a glyph stands for, from the characters that a PDF gives for it."""

import re
from functools import lru_cache
from unicodedata import normalize

from wordsearch.readers.formats.pdf.accents import is_mark
from wordsearch.readers.formats.pdf.leftwards import runs_leftwards

UNNAMED = "\N{REPLACEMENT CHARACTER}"
BULLET = "•"

_UNSEEN = re.compile("[\x00-\x1f\xad\u061c\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_PRIVATE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
# Ligatures and the joined shapes of Arabic, and the radicals that share their glyphs with Chinese characters.
_VARIANT = re.compile("[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]")
_ALEF_LAM = re.compile("[اآأإٱ]ل")


@lru_cache(maxsize=4096)
def spelt(characters: str) -> str:
    """Plain letters, with nothing that cannot be seen."""
    if UNNAMED in characters:
        return UNNAMED
    text = characters.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    text = _VARIANT.sub(lambda variant: normalize("NFKC", variant[0]).replace(" ", ""), text)
    return _PRIVATE.sub(BULLET, _UNSEEN.sub("", text))


@lru_cache(maxsize=4096)
def unshuffled(characters: str) -> str:
    """One glyph's characters in their own order. PDFium reverses them along with a right-to-left line."""
    if len(characters) == 1:
        return characters
    characters = characters.replace(" ", "")
    halves = [character for character in characters if "\ud800" <= character <= "\udfff"]
    if halves and halves[0] >= "\udc00":
        return characters[::-1]
    if not runs_leftwards(characters):
        return characters
    composed = normalize("NFC", characters)
    letters = "".join(character for character in reversed(composed) if not is_mark(character))
    # A ligature that the file names by one code is spelt out after the reversal, and so was right already.
    if _ALEF_LAM.fullmatch(letters) or letters == "هللا":
        letters = letters[::-1]
    return letters + "".join(filter(is_mark, composed))
