"""PDF files: each page's text as tokens, and its picture where that may hold a grid which the text does not."""

import threading
import weakref
from collections import Counter
from collections.abc import Iterator, Sequence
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
from wordsearch.readers.page import Page, Token, set_out

if TYPE_CHECKING:
    from PIL.Image import Image

_SIDE = 2200  # pixels along a rendered page
_APART = 200  # points between the lines of a page and those that run another way
_SUBSTANTIAL = 15  # glyphs: fewer, set sideways, are a stamp or a mark in the margin

PDFIUM = threading.RLock()  # the library allows one call at a time, even on different documents


def page_count(file: File) -> int:
    return len(pages(file))


def pages(file: File) -> Sequence[Page]:
    """One for each page of the document, read when it is first wanted."""
    return _Pages(file)


class _Pages(Sequence[Page]):
    def __init__(self, file: File) -> None:
        self._name = file.name
        with self._pdfium():
            self._document = pypdfium2.PdfDocument(file.data)
            self._read: list[Page | None] = [None] * len(self._document)
        weakref.finalize(self, _close, self._document)
        limits.enforce(len(self), limits.PAGES, f"pages in {file.name}", "Save the puzzle's page as a file of its own.")

    def __len__(self) -> int:
        return len(self._read)

    def __getitem__(self, index: Any) -> Any:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        if self._read[at] is None:
            progress.report("Reading pages", at, len(self))
            with self._pdfium(), closing(self._document[at]) as page:
                self._read[at] = self._page(page, at)
        return self._read[at]

    def _page(self, page: Any, at: int) -> Page:
        place = f"page {at + 1}"
        objects = objects_on(page)
        text = text_on(page, objects, f"{place} of {self._name}")
        tokens: list[Token] = []
        for angle in _directions(text):
            turned = tokens_of(text.glyphs[angle])
            top = min((token.y for token in turned), default=0)
            drop = max((token.y + _APART - top for token in tokens), default=0)
            tokens += [token._replace(y=token.y + drop) for token in turned] if drop else turned
        pictures = [partial(self._rendered, at)] if text.has_garbage or objects.may_picture_a_grid else []
        notes = [f"Some text on {place} is in a font that does not name its letters."] if text.has_garbage else []
        return Page(set_out(tokens), place, pictures=pictures, notes=notes if tokens else [])

    def _rendered(self, at: int) -> "Image":
        with self._pdfium(), closing(self._document[at]) as page:
            with closing(page.render(scale=_SIDE / max(1, *page.get_size()))) as bitmap:
                image: Image = bitmap.to_pil().copy()
            return image

    @contextmanager
    def _pdfium(self) -> Iterator[None]:
        try:
            with PDFIUM:
                yield
        except pypdfium2.PdfiumError as error:
            raise WordSearchError(
                f"{self._name} cannot be opened: it is cut off, damaged or locked with a password. "
                "Fetch it again, or print it to a new PDF."
            ) from error


def _close(document: Any) -> None:
    with PDFIUM:
        document.close()


def _directions(text: Text) -> list[int]:
    """The angles at which text is meant to be read, the chief one first. What slants across them is a watermark."""
    counts = Counter({angle: len(glyphs) for angle, glyphs in text.glyphs.items()}).most_common()
    square = [angle for angle, count in counts if angle % 90 == 0 and count >= _SUBSTANTIAL]
    return square or [angle for angle, _ in counts[:1]]
