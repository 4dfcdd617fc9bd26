"""What text costs when it is read as language. Words cost less than gibberish, which tells a title from a row."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase

from wordsearch import wordlists
from wordsearch.readers.finding import costs
from wordsearch.search.spellings import unaccented

TABLE = Path(__file__).with_name("trigrams.bin")  # a byte for each sign after each pair of signs
SIGNS = " " + ascii_lowercase
STEPS_A_BIT = 8  # the table holds eighths of a bit
SAMPLE = 100  # characters: a longer text is judged by so many
LONGEST_WORD = 40
_PIECE = re.compile(rf"(?:\S ){{2,{SAMPLE}}}\S(?!\S)|\S{{1,{SAMPLE}}}")
SPACED = re.compile(r"(?<!\S)(?:\S {1,2}){2,}\S(?!\S)")

# Cyrillic and Greek join their sounds much as Latin does, so one table serves all three.
_SOUNDS = str.maketrans(
    "абвгдежзиіклмнопрстуфхцчшщыэюяєαβγδεζηθικλμνξοπρσςτυφχψω",
    "abvgdegsiiclmnoprstufhccssieuaeabgdesiticlmnxoprsstufcso",
    "ъь",
)


@lru_cache(maxsize=1 << 14)
def _short_text_bits(text: str) -> float:
    bits = costs.SPACING * len(SPACED.findall(text))
    text = unaccented(unspaced(text).lower()).translate(_SOUNDS)
    for word, other in re.findall(r"([a-z]+)|(\w+|\S)", text):
        bits += _word_bits(word) if word else cell_bits(other) + costs.WORD_END * other.isalnum()
    return bits


def text_bits(text: str) -> float:
    if len(text) > LONGEST_WORD and text[:SAMPLE].isalnum() and " " not in text:
        return 1.5 * cell_bits(text)  # no word is so long, however well it reads
    return sum(map(_short_text_bits, _PIECE.findall(text))) if len(text) > SAMPLE else _short_text_bits(text)


def cell_bits(text: str) -> float:
    """What the same characters cost as cells, in which one letter says nothing of the next."""
    sample = text[:SAMPLE]
    digits, letters = sum(map(str.isdigit, sample)), sum(map(str.isalpha, sample))
    bits = digits * costs.DIGIT + letters * costs.LETTER + (len(sample) - digits - letters) * costs.SIGN
    return bits * max(1, len(text) / SAMPLE)


def are_english(words: Sequence[str]) -> bool:
    """Whether the dictionary has most of them."""
    sample = words[:SAMPLE]
    return 2 * sum(map(_is_english, sample)) > len(sample)


def _is_english(text: str) -> bool:
    known, word = wordlists.english(), text.lower()
    return known[bisect_right(known, word) - 1] == word


def unspaced(text: str) -> str:
    return SPACED.sub(lambda run: run[0].replace(" ", ""), text)


def case_of(text: str) -> str:
    """How the text is written: upper, lower, mixed, digits, or none for a script without capitals."""
    text = text[:SAMPLE].replace("ß", "")
    if text.isupper() or text.islower():
        return "upper" if text.isupper() else "lower"
    if text.lower() != text:
        return "mixed"
    return "digits" if any(map(str.isdigit, text)) and not any(map(str.isalpha, text)) else "none"


def _word_bits(word: str) -> float:
    table, index, steps = _table(), 0, 0
    for sign in word + " ":
        index = (index * len(SIGNS) + SIGNS.index(sign)) % len(table)
        steps += table[index]
    return steps / STEPS_A_BIT


@cache
def _table() -> bytes:
    return TABLE.read_bytes()
