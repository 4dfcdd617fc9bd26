"""The glyphs that a reader sees on a PDF's page, each turned upright."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from ctypes import byref, c_double, c_float, c_uint, c_void_p, cast, create_string_buffer
from math import atan2, cos, degrees, hypot, radians, sin
from operator import attrgetter
from struct import Struct
from typing import Any, NamedTuple

from pypdfium2 import raw

from wordsearch.model import limits
from wordsearch.readers.formats.pdf import calls
from wordsearch.readers.formats.pdf.accents import is_mark
from wordsearch.readers.formats.pdf.glyph import Glyph
from wordsearch.readers.formats.pdf.objects import Box, Objects
from wordsearch.readers.formats.pdf.spelling import BULLET, UNNAMED, spelt, unshuffled
from wordsearch.readers.formats.pdf.syllables import with_spans, without_echoes
from wordsearch.readers.page import Style

_SIZES = (0.1, 1e5)  # points: type beyond these cannot be read
_INKLESS = 0.05  # sizes of the type: a soft hyphen that is narrower is not shown
_TRAILING = 3  # a glyph with this many times more of itself before its origin than after is part of an earlier letter
_SYMBOLS = 4  # a font with more kinds of unnamed glyph draws letters, not bullets and tick boxes

_BOLD_NAME = re.compile(rb"bold|black|heavy|demi|cmbx", re.IGNORECASE)
_SYMBOL_NAME = re.compile(rb"wingdings|webdings", re.IGNORECASE)  # these call their symbols by letters
_FILLED, _THICKENED = raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_FILL_STROKE
_SIDES, _FACTORS = Struct("4f"), Struct("4f")  # of PDFium's rectangle and of its matrix

_Place = tuple[int, float, float, tuple[float, ...]]  # a glyph's object, origin and box


class Text(NamedTuple):
    glyphs: dict[int, list[Glyph]]  # by the angle at which they run, in degrees
    has_garbage: bool  # whether text was left out because its font does not name its letters


class _Setting(NamedTuple):
    """How a piece of text is set."""

    style: Style
    angle: int
    font: int
    is_symbols: bool


def text_on(page: Any, objects: Objects, place: str) -> Text:
    with closing(page.get_textpage()) as loaded:
        count = loaded.count_chars()
        limits.enforce(count, limits.PAGE_LETTERS, f"letters on {place}", "Give the puzzle as text.")
        reader = _Reader(loaded.raw, page.get_bbox())
        glyphs = list(reader.glyphs(count, objects.orders))
    if objects.spans or not all(glyph.text.isascii() for glyph in glyphs):
        glyphs.sort(key=attrgetter("order", "left"))
        glyphs = list(without_echoes(list(with_spans(glyphs, objects.spans))))
    garbled = _garbled_fonts(glyphs, reader.settings)
    turned: defaultdict[int, list[Glyph]] = defaultdict(list)
    for glyph in glyphs:
        setting = reader.settings[glyph.order]
        if setting.font not in garbled:
            is_plain = glyph.text.isascii() and not setting.is_symbols
            turned[setting.angle].append(glyph if is_plain else _as_seen(glyph, setting))
    return Text(turned, bool(garbled))


class _Reader:
    """Asks PDFium about a page's characters. A book has a great many, so each question is put as seldom as can be."""

    def __init__(self, text: Any, shown: Box) -> None:
        self.settings: dict[int, _Setting] = {}  # by order
        self._text = c_void_p(calls.address(text))
        self._shown = shown
        self._known: dict[tuple[Any, ...], _Setting | None] = {}
        self._matrix, self._alpha, self._unused = (c_float * 6)(), c_uint(), byref(c_uint())

    def glyphs(self, count: int, orders: dict[int, int]) -> Iterator[Glyph]:
        """The visible glyphs, typed spaces among them. An unnamed one is `UNNAMED` and then its code."""
        least_x, least_y, most_x, most_y = self._shown
        last, setting = 0, None
        for (handle, x, y, (left, top, right, bottom)), (characters, index) in self._drawn(count).items():
            if handle != last:
                last, order = handle, orders[handle]
                if setting := self._setting(handle, index):
                    self.settings[order] = setting
            if not (setting and least_x <= (left + right) / 2 <= most_x and least_y <= (top + bottom) / 2 <= most_y):
                continue
            if setting.angle:
                x, y, left, right = _upright(x, y, (left, bottom, right, top), setting.angle)
            start = x
            if not characters.isascii():
                characters = unshuffled(characters)
                # A letter's ink may overhang its place, but only its ink says where an accent is.
                if is_mark(characters[0]) or x - left > _TRAILING * (right - x):
                    start = left
            yield Glyph(characters, start, right, most_y - y, setting.style, order)

    def _drawn(self, count: int) -> dict[_Place, tuple[str, int]]:
        """Each glyph's characters and the index of one. PDFium lists a ligature's letters singly, in one place."""
        text, box, x, y = self._text, (c_float * 4)(), c_double(), c_double()
        to_x, to_y = byref(x), byref(y)
        drawn: dict[_Place, tuple[str, int]] = {}
        for index in range(count):
            # PDFium makes up spaces and ends of lines, which have no object or no width.
            handle = calls.char_object(text, index)
            if not handle:
                continue
            code = calls.char_code(text, index)
            calls.char_box(text, index, box)
            if code == 0x20 and box[0] == box[2]:
                continue
            calls.char_origin(text, index, to_x, to_y)
            character = chr(code) if 0x20 <= code < 0x7F else _unusual(code)
            if calls.char_is_unmapped(text, index):
                character = UNNAMED + character
            place = (handle, x.value, y.value, _SIDES.unpack(box))
            drawn[place] = (drawn[place][0] + character if place in drawn else character), index
        return drawn

    def _setting(self, handle: int, index: int) -> _Setting | None:
        """None if the text cannot be seen. A scanner's hidden guess is worse than our own reading of the picture."""
        pointer, unused = c_void_p(handle), self._unused
        mode = calls.render_mode(pointer)
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            return None
        has_colour = mode == _FILLED and calls.fill_colour(pointer, unused, unused, unused, byref(self._alpha))
        if has_colour and not self._alpha.value:
            return None
        calls.char_matrix(self._text, index, self._matrix)
        key = (calls.font(pointer), calls.char_size(self._text, index), mode, _FACTORS.unpack_from(self._matrix))
        if key not in self._known:
            self._known[key] = _setting_of(*key)
        return self._known[key]


def _setting_of(font: int, points: float, mode: int, factors: tuple[float, ...]) -> _Setting | None:
    a, b, c, d = (points * factor for factor in factors)
    # Measured square to the baseline, so that slanted and condensed type keep their size.
    size = abs(a * d - b * c) / (hypot(a, b) or 1)
    if not _SIZES[0] < size < _SIZES[1]:
        return None
    name = _font_name(font)
    style = Style(round(size, 2), mode == _THICKENED or bool(_BOLD_NAME.search(name)))
    return _Setting(style, round(degrees(atan2(b, a))) % 360, font, bool(_SYMBOL_NAME.search(name)))


def _font_name(font: int) -> bytes:
    name = create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(cast(font, raw.FPDF_FONT), name, len(name))
    return name.value


def _unusual(code: int) -> str:
    """The character for a code beyond printable ASCII."""
    if code == 2:  # PDFium's sign for a hyphen at a line's end
        return "-"
    if not 0 <= code <= 0x10FFFF:
        return UNNAMED
    character = chr(code)
    if character.isspace():
        return " "
    return UNNAMED + character if code < 0xA0 else character


def _upright(x: float, y: float, box: Box, angle: int) -> tuple[float, float, float, float]:
    """A glyph's origin, left and right once the page is turned to make it level."""
    along, up = cos(radians(angle)), sin(radians(angle))
    x, y = x * along + y * up, y * along - x * up
    left, right = sorted((box[0] * along + box[1] * up, box[2] * along + box[3] * up))
    if angle % 90:  # the box is square to the page, so only its middle is the glyph's
        left, right = x, left + right - x
    return x, y, left, right


def _garbled_fonts(glyphs: list[Glyph], settings: dict[int, _Setting]) -> set[int]:
    """The fonts that draw letters, but say for less than half of them which they are."""
    unnamed: defaultdict[int, list[str]] = defaultdict(list)
    for glyph in glyphs:
        if not glyph.text.isascii() and spelt(glyph.text) in (UNNAMED, BULLET):
            unnamed[settings[glyph.order].font].append(glyph.text)
    suspects = {font: len(texts) for font, texts in unnamed.items() if len(set(texts)) > _SYMBOLS}
    totals = Counter(settings[glyph.order].font for glyph in glyphs) if suspects else Counter()
    return {font for font, count in suspects.items() if 2 * count > totals[font]}


def _as_seen(glyph: Glyph, setting: _Setting) -> Glyph:
    if setting.is_symbols and " " < glyph.text <= "\xff":
        return glyph._replace(text=BULLET)
    if glyph.text == "\N{SOFT HYPHEN}" and glyph.width > _INKLESS * glyph.style.size:
        return glyph._replace(text="-")
    return glyph._replace(text=spelt(glyph.text))
