"""How little a text looks like a word, which tells a packed row from a title or an entry."""

import re
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from wordsearch.model import unaccented

TABLE = Path(__file__).with_name("trigrams.bin")  # It has a byte for each sign after each pair of signs.
SIGNS = " " + ascii_lowercase
STEPS_A_BIT = 8
LONGEST_WORD = 40
_LETTER = 4.7  # bits, to name one of 26

# Cyrillic and Greek join their sounds much as Latin does, so one table serves all three.
_SOUNDS = str.maketrans(
    "абвгдежзиіклмнопрстуфхцчшщыэюяєαβγδεζηθικλμνξοπρσςτυφχψω",
    "abvgdegsiiclmnoprstufhccssieuaeabgdesiticlmnxoprsstufcso",
    "ъь",
)


def oddness(text: str) -> float:
    """The bits by which it is likelier as random letters than as words. It is 0 for digits and for other scripts."""
    table, bits = _table(), 0.0
    for word in re.findall("[a-z]+", unaccented(text[:LONGEST_WORD].lower()).translate(_SOUNDS)):
        index = 0
        for sign in word + " ":
            index = (index * len(SIGNS) + SIGNS.index(sign)) % len(table)
            bits += table[index] / STEPS_A_BIT
        bits -= _LETTER * len(word)
    return bits


def case_of(text: str) -> tuple[bool, bool, bool]:
    """How the text is written. Its first letter does not count, since a phone makes that a capital."""
    rest = text[1:LONGEST_WORD].replace("ß", "")
    return rest.isupper(), rest.islower(), rest.isdigit()


@cache
def _table() -> bytes:
    return TABLE.read_bytes()
