"""PDF files: each page's letters and their positions, or its picture where it has no text."""

import ctypes
import threading
from cmath import rect
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import atan2, degrees, hypot, radians
from typing import TYPE_CHECKING, Any

import pypdfium2
from pypdfium2 import raw

from wordsearch import progress
from wordsearch.model import Grid, Puzzle, WordSearchError, limits
from wordsearch.readers import picture
from wordsearch.readers.evidence import Evidence
from wordsearch.readers.formats.page import page_puzzle
from wordsearch.readers.formats.typeset import Glyph, letters_in, text_lines
from wordsearch.readers.lists.listing import list_around
from wordsearch.readers.reading import NoGridError, Reading, Request

if TYPE_CHECKING:
    from PIL.Image import Image

_PICTURED = 3  # pages that are tried as pictures
_SIDE = 2200  # pixels along a rendered page

PDFIUM = threading.RLock()  # the library allows one call at a time, even on different documents


def pdf_puzzle(data: bytes, request: Request) -> Reading:
    with _document(data, request.name) as document:
        count = len(document)
        pages = range(min(count, limits.SEARCHED_PAGES)) if request.page is None else [request.chosen(count, "page")]
        at, reading = _first_puzzle(document, pages, request)
    if request.page is None and count > 1:
        more = f"Read page {at + 1} of the {count} in {request.name}. There may be more puzzles: choose with --page."
        return replace(reading, notes=(*reading.notes, more))
    return reading


def pdf_text(data: bytes, name: str) -> str:
    """All of the text, for a file that holds only a list."""
    with _document(data, name) as document:
        return "\n".join(line for at in range(len(document)) for line in text_lines(_letters(document, at, name)))


@contextmanager
def _document(data: bytes, name: str) -> Iterator[Any]:
    try:
        with PDFIUM, pypdfium2.PdfDocument(data) as document:
            limits.enforce(
                len(document), limits.PAGES, f"pages in {name}", "Save the puzzle's page as a file of its own."
            )
            yield document
    except pypdfium2.PdfiumError as error:
        raise WordSearchError(
            f"{name} cannot be opened: it is cut off, damaged or locked with a password. "
            "Fetch it again, or print it to a new PDF."
        ) from error


def _first_puzzle(document: Any, pages: Sequence[int], request: Request) -> tuple[int, Reading]:
    faults: list[WordSearchError] = []
    pictured: list[int] = []
    for done, at in enumerate(pages):
        progress.report("Reading pages", done, len(pages))
        letters = _letters(document, at, request.name)
        overleaf = _overleaf(document, at, request.name)
        try:
            return at, page_puzzle(letters, overleaf, Request(f"page {at + 1} of {request.name}", None, request.given))
        except WordSearchError as error:
            if not (is_bare := isinstance(error, NoGridError)):
                faults.append(error)
            kinds = Counter(item.type for item in document[at].get_objects())
            # Many outlines on a page with no grid in its text may be letters.
            if kinds[raw.FPDF_PAGEOBJ_IMAGE] or (is_bare and kinds[raw.FPDF_PAGEOBJ_PATH] > 8):
                pictured.append(at)
    for at in pictured[:_PICTURED]:
        try:
            return at, _from_picture(document, at, request)
        except WordSearchError as error:
            faults.append(error)
    searched = f"page {pages[0] + 1}" if len(pages) == 1 else f"the first {len(pages)} pages"
    remedy = "Name the puzzle's page with --page, or type the grid."
    raise faults[0] if faults else NoGridError(f"No grid was found on {searched} of {request.name}. {remedy}")


def _overleaf(document: Any, at: int, name: str) -> Iterator[list[Glyph]]:
    return (_letters(document, later, name) for later in range(at + 1, min(len(document), at + limits.SEARCHED_PAGES)))


def _from_picture(document: Any, at: int, request: Request) -> Reading:
    """A page whose grid is a picture may still have its list as text, which is exact."""
    lines = text_lines(_letters(document, at, request.name))

    def words_for(grid: Grid) -> Sequence[str]:
        if request.given:
            return request.words_for(grid)
        evidence = Evidence(grid)
        words = list_around([], [], lines, evidence).words
        return words if len(words) > 1 and evidence.share(words) >= 1 / 3 else ()

    reading = picture.read_picture(_rendered(document, at), f"page {at + 1} of {request.name}", words_for)
    grid, words, title = reading.puzzle.grid, reading.puzzle.words, reading.puzzle.title
    return replace(reading, puzzle=Puzzle(grid, words_for(grid) or words, title))


def _rendered(document: Any, at: int) -> "Image":
    page = document[at]
    bitmap = page.render(scale=_SIDE / max(1, *page.get_size()))
    image: Image = bitmap.to_pil().copy()
    bitmap.close()
    return image


def _letters(document: Any, at: int, name: str) -> list[Glyph]:
    """The page's letters that run the way most do, turned upright."""
    page = document[at]
    try:
        text = page.get_textpage()
        count = text.count_chars()
        limits.enforce(count, limits.PAGE_LETTERS, f"letters on page {at + 1} of {name}", "Give the puzzle as text.")
        glyphs = list(_glyphs(text.raw, count))
    finally:
        page.close()
    usual = Counter(angle for angle, _ in glyphs).most_common(1)
    return letters_in([glyph for angle, glyph in glyphs if angle == usual[0][0]])


def _glyphs(text: Any, count: int) -> Iterator[tuple[int, Glyph]]:
    matrix, box = raw.FS_MATRIX(), raw.FS_RECTF()
    x, y = ctypes.c_double(), ctypes.c_double()
    spaces = 0
    for index in range(count):
        character = chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF)).replace("\x02", "-")
        if character.isspace() or character in "\0\u200b":
            spaces += character.isspace() and character not in "\r\n"
            continue
        # A scanner's hidden guess at the text is worse than our own reading of the picture.
        if (
            raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
            == raw.FPDF_TEXTRENDERMODE_INVISIBLE
        ):
            continue
        raw.FPDFText_GetMatrix(text, index, matrix)
        raw.FPDFText_GetLooseCharBox(text, index, box)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        angle = round(degrees(atan2(matrix.b, matrix.a)))
        turn = rect(1, -radians(angle))
        origin = complex(x.value, y.value) * turn
        left, right = sorted(
            (complex(*corner) * turn).real for corner in ((box.left, box.top), (box.right, box.bottom))
        )
        size = abs(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d)
        if 0.1 < size < 1e5 and abs(origin) + abs(left) + abs(right) < 1e7:
            yield angle, Glyph(character, left, right, -origin.imag, size, spaces)
        spaces = 0
