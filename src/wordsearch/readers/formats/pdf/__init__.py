"""PDF files: each page's text as tokens, and its picture where that may hold a grid which the text does not."""

import threading
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

import pypdfium2
from pypdfium2 import raw

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import File
from wordsearch.readers.formats.pdf.glyphs import glyphs_on
from wordsearch.readers.formats.pdf.objects import Objects
from wordsearch.readers.formats.pdf.tokens import tokens_of
from wordsearch.readers.page import Page, set_out
from wordsearch.runtime import progress

_SIDE = 2200  # pixels along a rendered page

PDFIUM = threading.RLock()  # the library allows one call at a time, even on different documents


def pages(file: File) -> Sequence[Page]:
    """One for each page of the document, read when it is first wanted."""
    return _Pages(file)


class _Pages(Sequence[Page]):
    def __init__(self, file: File) -> None:
        self._name = file.name
        with self._pdfium():
            self._document = pypdfium2.PdfDocument(file.data)
            weakref.finalize(self, _close, self._document)
            self._document.init_forms()  # which draws the fields that the file gives only a value
            self._read: list[Page | None] = [None] * len(self._document)
        limits.enforce(len(self), limits.PAGES, f"pages in {file.name}", "Save the puzzle's page as a file of its own.")

    def __len__(self) -> int:
        return len(self._read)

    def __getitem__(self, index: Any) -> Any:
        at = int(index)
        if self._read[at] is None:
            progress.report("Reading pages", at, len(self))
            self._read[at] = self._page(at)
        return self._read[at]

    def _page(self, at: int) -> Page:
        place = f"page {at + 1}"
        with self._pdfium(), closing(self._flattened(at)) as page:
            objects = Objects(page)
            glyphs, is_garbled = glyphs_on(page, objects, f"{place} of {self._name}")
        pictures = [partial(self._rendered, at)] if is_garbled or objects.may_picture_a_grid else []
        notes = [f"Some text on {place} is in a font that does not name its letters."] if is_garbled and glyphs else []
        return Page(set_out(tokens_of(glyphs)), place, pictures=pictures, notes=notes)

    def _flattened(self, at: int) -> Any:
        """The page, with what its annotations and form fields show as part of it."""
        page = self._document[at]
        annotations = [raw.FPDFPage_GetAnnot(page, each) for each in range(raw.FPDFPage_GetAnnotCount(page))]
        kinds = set(map(raw.FPDFAnnot_GetSubtype, annotations))
        for annotation in annotations:
            raw.FPDFPage_CloseAnnot(annotation)
        if kinds - {raw.FPDF_ANNOT_LINK} and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY):
            page.close()
            return self._document[at]
        return page

    def _rendered(self, at: int) -> Any:
        with (
            self._pdfium(),
            closing(self._document[at]) as page,
            closing(page.render(scale=_SIDE / max(1, *page.get_size()))) as bitmap,
        ):
            return bitmap.to_pil().copy()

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
