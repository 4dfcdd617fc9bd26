"""Syllables that are drawn in several glyphs, made one glyph each."""

from collections.abc import Iterator, Mapping
from itertools import groupby, pairwise
from typing import NamedTuple

from wordsearch.readers.formats.pdf.glyph import Glyph
from wordsearch.readers.formats.pdf.leftwards import runs_leftwards

# All are in sizes of the type.
_GAP = 0.3  # between the parts of one syllable
_RISE = 0.75  # by which their baselines may differ: less than the closest rows do
_EXACT = 0.002  # the error in lengths that are meant to be equal


class Span(NamedTuple):
    """Glyphs whose text the file spells out, as for a syllable whose parts are drawn out of order."""

    mark: int  # tells it from a neighbour with the same text
    text: str


def with_spans(glyphs: list[Glyph], spans: Mapping[int, Span]) -> Iterator[Glyph]:
    """The glyphs, with each span as one. Not a span of several words, which does not say where each is."""
    for span, members in groupby(glyphs, lambda glyph: spans.get(glyph.order)):
        parts = list(members)
        if span and len(span.text.split()) == 1 and _are_together(parts):
            widest = max(parts, key=lambda part: part.width)
            yield _whole(parts, widest)._replace(text=span.text.strip())
        elif span and span.text.isspace():
            yield from (part._replace(text=" ") for part in parts)
        else:
            yield from parts


def _are_together(parts: list[Glyph]) -> bool:
    size = parts[0].style.size
    reach = min(part.left for part in parts)
    for before, part in pairwise(sorted(parts, key=lambda part: part.left)):
        reach = max(reach, before.right)
        if part.left - reach > _GAP * size or abs(part.y - before.y) > _RISE * size:
            return False
    return True


def _whole(parts: list[Glyph], base: Glyph) -> Glyph:
    return base._replace(left=min(part.left for part in parts), right=max(part.right for part in parts))


def without_echoes(glyphs: list[Glyph]) -> Iterator[Glyph]:
    """The glyphs, less repeats: Typst draws a raised or lowered sign apart, and gives it its syllable's text."""
    parts: list[Glyph] = []
    for glyph in glyphs:
        if parts and not _echoes(glyph, parts):
            yield _syllable(parts)
            parts = []
        parts.append(glyph)
    if parts:
        yield _syllable(parts)


def _syllable(parts: list[Glyph]) -> Glyph:
    if len(parts) == 1:
        return parts[0]
    # Drawing goes from the left, so a right-to-left letter comes after its signs.
    return _whole(parts, parts[-1] if runs_leftwards(parts[0].text) else parts[0])


def _echoes(glyph: Glyph, parts: list[Glyph]) -> bool:
    first, last, size = parts[0], parts[-1], glyph.style.size
    if glyph.text != last.text or glyph.text.isascii() or not 0 < abs(glyph.y - last.y) < _RISE * size:
        return False
    if any(_is_over(glyph, part) or _is_over(part, glyph) for part in (first, last)):
        return True
    # A vowel may follow the sign. But if it is just like the first part, the syllable is beginning again.
    is_repeat = abs(glyph.y - first.y) + abs(glyph.width - first.width) < _EXACT * size
    is_beside = last.left - _GAP * size < glyph.left < max(first.right, last.right) + _GAP * size
    return len(glyph.text) > 1 and is_beside and not is_repeat and not runs_leftwards(glyph.text)


def _is_over(sign: Glyph, letter: Glyph) -> bool:
    return letter.left <= sign.middle <= letter.right
