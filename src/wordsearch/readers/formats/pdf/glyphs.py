"""The glyphs that a reader sees on a PDF's page, each turned upright. A glyph is a `Token` of one letter or space."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from ctypes import byref, c_double, c_float, c_uint, c_void_p, cast, create_string_buffer
from math import atan2, cos, degrees, hypot, radians, sin
from struct import Struct
from typing import Any, NamedTuple

from pypdfium2 import raw

from wordsearch.model import limits
from wordsearch.readers.formats.pdf import calls
from wordsearch.readers.formats.pdf.letters import BULLET, UNNAMED, is_mark, spelt, unshuffled, whole_letters
from wordsearch.readers.formats.pdf.objects import Objects
from wordsearch.readers.page import Style, Token

_SIZES = (0.1, 1e5)  # points: type beyond these cannot be read
_SYMBOLS = 4  # a font with more kinds of unnamed glyph draws letters, not bullets and tick boxes
_SUBSTANTIAL = 15  # glyphs: fewer, set sideways, are a stamp or a mark in the margin
_APART = 200  # points between the lines of a page and those that run another way

_BOLD_NAME = re.compile(rb"(?i)bold|black|heavy|demi|cmbx")
_SYMBOL_NAME = re.compile(rb"(?i)wingdings|webdings")  # these call their symbols by letters
_FOUR_FLOATS = Struct("4f")  # PDFium's rectangle, or the part of its matrix that scales and turns


class _Setting(NamedTuple):
    """How a piece of text is set."""

    style: Style
    angle: int
    font: bytes


def glyphs_on(page: Any, objects: Objects, place: str) -> tuple[list[Token], bool]:
    """The glyphs, and whether any were left out because their font does not name its letters."""
    fonts: defaultdict[tuple[int, bytes], list[Token]] = defaultdict(list)
    with closing(page.get_textpage()) as text:
        limits.enforce(text.count_chars(), limits.PAGE_LETTERS, f"letters on {place}", "Give the puzzle as text.")
        for glyph, (_, angle, font) in _Reader(text).glyphs(page.get_bbox(), objects.orders):
            fonts[angle, font].append(glyph)
    garbled = [key for key, glyphs in fonts.items() if _is_garbled(glyphs, objects)]
    angles: defaultdict[int, list[Token]] = defaultdict(list)
    for (angle, font), glyphs in fonts.items():
        if _SYMBOL_NAME.search(font):
            angles[angle] += [glyph._replace(text=BULLET) for glyph in glyphs if glyph.text != " "]
        elif (angle, font) not in garbled:
            angles[angle] += glyphs
    return whole_letters(_level(angles), objects.spans), bool(garbled)


def _is_garbled(glyphs: list[Token], objects: Objects) -> bool:
    """Whether a font draws letters, but says for less than half of them which they are."""
    texts = (glyph.text for glyph in glyphs if not glyph.text.isascii() and glyph.order not in objects.spans)
    unnamed = [text for text in texts if spelt(text) in (UNNAMED, BULLET)]
    return len(set(unnamed)) > _SYMBOLS and 2 * len(unnamed) > len(glyphs)


def _level(angles: dict[int, list[Token]]) -> list[Token]:
    """The chief text, and below it any that is set sideways. What slants across them is a watermark."""
    ranked = sorted(angles, key=lambda angle: -len(angles[angle]))
    square = [angle for angle in ranked if angle % 90 == 0 and len(angles[angle]) >= _SUBSTANTIAL]
    glyphs, *others = [angles[angle] for angle in square or ranked[:1]] or [[]]
    for turned in others:
        drop = max(glyph.y for glyph in glyphs) + _APART - min(glyph.y for glyph in turned)
        glyphs += [glyph._replace(y=glyph.y + drop) for glyph in turned]
    return glyphs


class _Reader:
    """Asks PDFium about a page's characters. A book has a great many, so each question is put as seldom as can be."""

    def __init__(self, text: Any) -> None:
        self._text, self._count = c_void_p(calls.address(text.raw)), text.count_chars()
        self._settings: dict[tuple[Any, ...], _Setting | None] = {}
        self._matrix, self._alpha, self._unused = (c_float * 6)(), c_uint(), byref(c_uint())

    def glyphs(self, shown: tuple[float, ...], orders: dict[int, int]) -> Iterator[tuple[Token, _Setting]]:
        """The visible glyphs, typed spaces among them. An unnamed one is `UNNAMED` and then its code."""
        least_x, least_y, most_x, most_y = shown
        last = setting = None
        for (handle, x, y, (left, top, right, bottom)), (text, index) in self._drawn().items():
            if handle != last:
                last, setting = handle, self._setting(handle, index)
            if not (setting and least_x <= (left + right) / 2 <= most_x and least_y <= (top + bottom) / 2 <= most_y):
                continue
            if setting.angle:
                along, up = cos(radians(setting.angle)), sin(radians(setting.angle))
                x, y = x * along + y * up, y * along - x * up
                left, right = x, (left + right) * along + (top + bottom) * up - x
            if not text.isascii():
                text = unshuffled(text)
            # A letter's ink may overhang its place, but only its ink says where a mark is.
            start = left if right - x < x - left or is_mark(text[0]) else x
            yield Token(text, start, right, most_y - y, setting.style, " ", orders[handle]), setting

    def _drawn(self) -> dict[Any, tuple[str, int]]:
        """Each glyph's characters and the index of one. PDFium lists a ligature's letters singly, in one place."""
        text, box, x, y = self._text, (c_float * 4)(), c_double(), c_double()
        to_x, to_y = byref(x), byref(y)
        drawn: dict[Any, tuple[str, int]] = {}
        for index in range(self._count):
            # PDFium makes up spaces and ends of lines, which have no object or no width.
            if not (handle := calls.char_object(text, index)):
                continue
            code = calls.char_code(text, index)
            calls.char_box(text, index, box)
            if code == 0x20 and box[0] == box[2]:
                continue
            calls.char_origin(text, index, to_x, to_y)
            character = chr(code) if 0x20 <= code < 0x7F else _unusual(code)
            if calls.char_is_unmapped(text, index):
                character = UNNAMED + character
            place = (handle, x.value, y.value, _FOUR_FLOATS.unpack(box))
            drawn[place] = (drawn[place][0] + character if place in drawn else character), index
        return drawn

    def _setting(self, handle: int, index: int) -> _Setting | None:
        """None if the text cannot be seen. A scanner's hidden guess is worse than our own reading of the picture."""
        pointer, unused = c_void_p(handle), self._unused
        has_colour = calls.fill_colour(pointer, unused, unused, unused, byref(self._alpha))
        calls.char_matrix(self._text, index, self._matrix)
        key = (
            calls.font(pointer),
            calls.char_size(self._text, index),
            calls.render_mode(pointer),
            has_colour and not self._alpha.value,
            _FOUR_FLOATS.unpack_from(self._matrix),
        )
        if key not in self._settings:
            self._settings[key] = _setting_of(*key)
        return self._settings[key]


def _setting_of(font: int, points: float, mode: int, is_clear: bool, factors: tuple[float, ...]) -> _Setting | None:
    a, b, c, d = (points * factor for factor in factors)
    # Measured square to the baseline, so that slanted and condensed type keep their size.
    size = abs(a * d - b * c) / (hypot(a, b) or 1)
    is_unseen = mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or (is_clear and mode == raw.FPDF_TEXTRENDERMODE_FILL)
    if is_unseen or not _SIZES[0] < size < _SIZES[1]:
        return None
    name = create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(cast(font, raw.FPDF_FONT), name, len(name))
    is_bold = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD_NAME.search(name.value))
    return _Setting(Style(round(size, 2), is_bold), round(degrees(atan2(b, a))) % 360, name.value)


def _unusual(code: int) -> str:
    """The character for a code beyond printable ASCII."""
    if code in (2, 0xAD):  # PDFium's sign for a hyphen at a line's end, and a soft hyphen that is drawn
        return "-"
    character = chr(code) if 0 <= code <= 0x10FFFF else UNNAMED
    if character.isspace():
        return " "
    return UNNAMED + character if code < 0xA0 else character
