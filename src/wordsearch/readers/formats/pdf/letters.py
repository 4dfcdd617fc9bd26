"""Whole letters, from the characters that a PDF gives and the several glyphs in which it may draw one."""

import re
from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, groupby, pairwise
from operator import attrgetter
from unicodedata import category, normalize

from wordsearch.readers.formats.pdf.leftwards import runs_leftwards
from wordsearch.readers.formats.pdf.objects import Span
from wordsearch.readers.page import Token, levels

UNNAMED = "\N{REPLACEMENT CHARACTER}"
BULLET = "•"

# Both are in sizes of the type.
_GAP = 0.3  # between the parts of one letter
_RISE = 0.75  # by which their baselines may differ: less than the closest rows do

_UNSEEN = re.compile("[\x00-\x1f\xad\u061c\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_PRIVATE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
# Ligatures and the joined shapes of Arabic, and the radicals that share their glyphs with Chinese characters.
_VARIANT = re.compile("[\u2f00-\u2fd5\ufb00-\ufdff\ufe70-\ufefc]")
_BACKWARDS_LIGATURE = re.compile("[اآأإٱ]ل|هللا")
# TeX draws these over a letter, in place of an accent.
_ACCENTS = str.maketrans(
    "`´ˆ˜¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
)


@lru_cache(maxsize=4096)
def is_mark(text: str) -> bool:
    """Whether it combines with a letter and takes no room of its own."""
    return all(category(character) in ("Mn", "Me") for character in text)


@lru_cache(maxsize=4096)
def spelt(text: str) -> str:
    """Plain letters, with nothing that cannot be seen."""
    if UNNAMED in text:
        return UNNAMED
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    text = _VARIANT.sub(lambda variant: normalize("NFKC", variant[0]).replace(" ", ""), text)
    return _PRIVATE.sub(BULLET, _UNSEEN.sub("", text))


def unshuffled(text: str) -> str:
    """One glyph's characters in their own order. PDFium reverses them along with a right-to-left line."""
    if re.match("[^\ud800-\udbff]*[\udc00-\udfff]", text):  # the second half of an emoji has come first
        return text[::-1]
    if len(text) == 1 or not runs_leftwards(text):
        return text
    text = normalize("NFC", text.replace(" ", ""))
    letters = "".join(character for character in reversed(text) if not is_mark(character))
    # A ligature that the file names by one code is spelt out after the reversal, and so was right already.
    if _BACKWARDS_LIGATURE.fullmatch(letters):
        letters = letters[::-1]
    return letters + "".join(filter(is_mark, text))


def whole_letters(glyphs: list[Token], spans: Mapping[int, Span]) -> list[Token]:
    """The glyphs, with the parts of each letter as one."""
    letters: list[Token] = []
    glyphs.sort(key=attrgetter("order", "left"))
    for glyph in _with_spans(glyphs, spans) if spans else glyphs:
        if glyph.text.isascii():
            letters.append(glyph)
            continue
        glyph = glyph._replace(text=spelt(glyph.text))
        if letters and _echoes(letters[-1], glyph):
            # Drawing goes from the left, so a right-to-left letter comes after its signs.
            parts = [letters.pop(), glyph]
            letters.append(_whole(parts, glyph if runs_leftwards(glyph.text) else parts[0]))
        elif glyph.text:
            letters.append(glyph)
    accents = {text for text in {letter.text for letter in letters} if is_mark(text.translate(_ACCENTS))}
    return _accented(letters, accents) if accents else letters


def _with_spans(glyphs: list[Token], spans: Mapping[int, Span]) -> Iterator[Token]:
    """The glyphs, with each span as one. Not a span of several words or cells, which does not say where each is."""
    for span, members in groupby(glyphs, lambda glyph: spans.get(glyph.order)):
        parts = list(members)
        if span and len(span.text.split()) <= 1 and _are_together(parts):
            widest = max(parts, key=lambda part: part.right - part.left)
            yield _whole(parts, widest)._replace(text=span.text.strip() or " ")
        else:
            yield from parts


def _are_together(parts: list[Token]) -> bool:
    pairs = pairwise(sorted(parts, key=attrgetter("left")))
    return all(second.left - first.right < _GAP * first.style.size for first, second in pairs)


def _whole(parts: list[Token], base: Token) -> Token:
    return base._replace(left=min(part.left for part in parts), right=max(part.right for part in parts))


def _echoes(first: Token, second: Token) -> bool:
    """Typst draws a raised or lowered sign apart, and gives it the text of its whole syllable."""
    size = first.style.size
    is_near = 0 < abs(first.y - second.y) < _RISE * size and _miss(second, first) < _GAP * size
    return first.text == second.text and is_near


def _accented(glyphs: list[Token], accents: set[str]) -> list[Token]:
    """The glyphs, with each accent that is drawn apart put on the nearest letter."""
    lines = levels(glyph for glyph in glyphs if glyph.text not in accents)
    strays = []
    for accent in (glyph for glyph in glyphs if glyph.text in accents):
        size, mark = accent.style.size, accent.text.translate(_ACCENTS)
        reach = _GAP * size if mark == accent.text else 0
        top, bottom = (bisect(lines, accent.y + rise * size, key=lambda line: line[0].y) for rise in (-_RISE, _RISE))
        places = []
        for line in lines[top:bottom]:
            before = max(0, bisect(line, accent.middle, key=attrgetter("left")) - 1)
            for at, letter in enumerate(line[before : before + 2], before):
                if letter.text != " " and (miss := _miss(accent, letter)) <= reach:
                    places.append((miss + abs(accent.y - letter.y), at, line))
        if places:
            _, at, line = min(places)
            # An i is drawn without its dot to make room for the accent, and a mark may be drawn twice.
            line[at] = line[at]._replace(text=line[at].text.replace("ı", "i").removesuffix(mark) + mark)
        else:
            strays.append(accent)
    return list(chain(strays, *lines))


def _miss(sign: Token, letter: Token) -> float:
    return max(0, letter.left - sign.middle, sign.middle - letter.right)
