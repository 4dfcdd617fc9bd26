"""PDF files: each page's text as tokens, and its picture where that may hold a grid which the text does not."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any

import pypdfium2

from wordsearch import progress
from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import File
from wordsearch.readers.formats.pdf.objects import objects_on
from wordsearch.readers.formats.pdf.text import Text, text_on
from wordsearch.readers.formats.pdf.tokens import tokens_of
from wordsearch.readers.page import Page, set_out

if TYPE_CHECKING:
    from PIL.Image import Image

_SIDE = 2200  # pixels along a rendered page
_SUBSTANTIAL = 15  # glyphs: fewer, set sideways, are a stamp or a mark in the margin

PDFIUM = threading.RLock()  # the library allows one call at a time, even on different documents


def page_count(file: File) -> int:
    with _document(file) as document:
        return len(document)


def pages(file: File, numbers: Iterable[int] | None = None) -> list[Page]:
    """The pages with these numbers, counted from 1, or all. Text that runs another way is a further page."""
    found: list[Page] = []
    with _document(file) as document:
        chosen = range(1, len(document) + 1) if numbers is None else list(numbers)
        for done, number in enumerate(chosen):
            progress.report("Reading pages", done, len(chosen))
            with closing(document[number - 1]) as page:
                found += _pages_on(page, file, number)
    return found


@contextmanager
def _document(file: File) -> Iterator[Any]:
    try:
        with PDFIUM, pypdfium2.PdfDocument(file.data) as document:
            remedy = "Save the puzzle's page as a file of its own."
            limits.enforce(len(document), limits.PAGES, f"pages in {file.name}", remedy)
            yield document
    except pypdfium2.PdfiumError as error:
        raise WordSearchError(
            f"{file.name} cannot be opened: it is cut off, damaged or locked with a password. "
            "Fetch it again, or print it to a new PDF."
        ) from error


def _pages_on(page: Any, file: File, number: int) -> list[Page]:
    place = f"page {number}"
    objects = objects_on(page)
    text = text_on(page, objects, f"{place} of {file.name}")
    first, *others = [set_out(tokens_of(text.glyphs[angle])) for angle in _directions(text)] or [[]]
    pictures = [partial(_rendered, file, number)] if text.has_garbage or objects.may_picture_a_grid else []
    notes = [f"Some text on {place} is in a font that does not name its letters."] if text.has_garbage and first else []
    return [Page(first, place, pictures=pictures, notes=notes), *(Page(lines, place) for lines in others)]


def _directions(text: Text) -> list[int]:
    """The angles at which text is meant to be read, the chief one first. What slants across them is a watermark."""
    counts = Counter({angle: len(glyphs) for angle, glyphs in text.glyphs.items()}).most_common()
    if not counts:
        return []
    usual = counts[0][0]
    square = (0, usual % 90)
    others = [angle for angle, count in counts[1:] if count >= _SUBSTANTIAL and angle % 90 in square]
    # A watermark that is repeated all over the page may have more letters than the puzzle.
    return sorted([usual, *others], key=lambda angle: angle % 90 != 0)


def _rendered(file: File, number: int) -> "Image":
    with _document(file) as document, closing(document[number - 1]) as page:
        with closing(page.render(scale=_SIDE / max(1, *page.get_size()))) as bitmap:
            image: Image = bitmap.to_pil().copy()
        return image
