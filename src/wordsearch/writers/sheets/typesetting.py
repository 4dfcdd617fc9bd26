"""Running Typst: to measure words, and to draw a book with `sheet.typ` or a user's own template."""

import json
import os
import re
import struct
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Any, Self

from wordsearch.model import WordSearchError, quoted
from wordsearch.runtime import progress
from wordsearch.writers.sheets.fonts import Fonts, Span
from wordsearch.writers.sheets.front import Passage, TitlePage
from wordsearch.writers.sheets.leaves import Leaf, Margins


@dataclass(frozen=True)
class Book:
    """All that a template is told. `docs/printing.md` lists the fields."""

    title: str
    title_page: TitlePage | None
    front: list[list[Passage]]
    layout: str
    large_print: bool
    language: str
    leftwards: bool
    labels: Mapping[str, str]
    fonts: tuple[str, ...]
    paper: tuple[float, float]
    margins: Margins
    cropped: bool
    endless: bool  # a picture has one page, which grows with a long list
    numbered: bool
    pages: list[Leaf]
    blank_end: bool  # whether a last page makes their number even
    before: int = 0  # pages that are drawn already

    @property
    def page_count(self) -> int | None:
        """That of a book for a printer. In other layouts a list may run on, so only the drawing can tell."""
        if self.layout != "book" or self.title_page is None:
            return None
        count = len(self.front) + len(self.pages)
        return count + count % 2

    def part(self, start: int, stop: int, before: int) -> Self:
        front, blank_end = [] if start else self.front, self.blank_end and stop >= len(self.pages)
        return replace(self, pages=self.pages[start:stop], front=front, blank_end=blank_end, before=before)


TEMPLATE, MEASURE = Path(__file__).with_name("sheet.typ"), Path(__file__).with_name("measure.typ")
PART = 20  # pages typeset at once: Typst needs about a megabyte for each
ART_RESOLUTION = 300  # pixels to the inch, as printers ask
PNG_HEAD = 33  # bytes, in its signature and first chunk
MOST_PIXELS = 50_000_000


def widths_of(words: list[Span], fonts: Fonts) -> list[float]:
    """In sizes of the type."""
    compiler = _compiler(MEASURE, {"fonts": fonts.families, "words": words}, fonts)
    return list(json.loads(compiler.query("metadata", field="value", one=True)))


def typeset(book: Book, format: str, fonts: Fonts, template: str | os.PathLike[str] | None) -> bytes:
    """A user's template gets the whole book at once, since it may count pages or list the contents."""
    if template or len(book.pages) <= PART:
        progress.report("Drawing")
        return _compiled(book, format, fonts, Path(template or TEMPLATE))
    from pypdfium2 import PdfDocument

    from wordsearch.readers.formats.pdf import PDFIUM

    def part(start: int, before: int) -> bytes:
        progress.report("Drawing", start, len(book.pages))
        return _compiled(book.part(start, start + PART, before), format, fonts, TEMPLATE)

    # The others are added to the first part, so the whole keeps its title, language and archival colour profile.
    with PDFIUM, PdfDocument(part(0, 0)) as whole, BytesIO() as saved:
        for start in range(PART, len(book.pages), PART):
            with PdfDocument(part(start, len(whole))) as drawn:
                whole.import_pages(drawn)
        whole.save(saved)
        return saved.getvalue()


def _compiler(template: Path, data: object, fonts: Fonts) -> Any:
    import typst

    return typst.Compiler(template, font_paths=fonts.store, sys_inputs={"book": json.dumps(data, default=vars)})


def _compiled(book: Book, format: str, fonts: Fonts, template: Path) -> bytes:
    if not template.is_file():
        raise WordSearchError(f"There is no template {template}. Give the path of a .typ file.")
    try:
        compiler = _compiler(template, book, fonts)
        # Only an archival PDF refuses a letter that no font has. The other formats would show a box.
        drawn = compiler.compile(format="pdf", pdf_standards="a-2b", pdf_tags=False)
        if format != "pdf":
            drawn = compiler.compile(format=format, ppi=_resolution(book))
    except RuntimeError as error:
        raise _explained(error, template) from None
    if not isinstance(drawn, bytes):
        raise WordSearchError(f"{format.upper()} holds one page, and {template} drew {len(drawn)}. Write a .pdf file.")
    return _with_resolution(drawn, _resolution(book)) if format == "png" else drawn


def _with_resolution(png: bytes, resolution: float) -> bytes:
    """With it, a layout program places the picture at its true size."""
    chunk = b"pHYs" + struct.pack(">IIB", *[round(resolution / 0.0254)] * 2, 1)
    return png[:PNG_HEAD] + struct.pack(">I13sI", 9, chunk, zlib.crc32(chunk)) + png[PNG_HEAD:]


def _resolution(book: Book) -> float:
    """Pixels to the inch: more for small cells, unless a long list or a large paper makes the picture large."""
    plan, (width, height) = book.pages[0].panels[0].plan, book.paper
    wanted = 150 if plan.overleaf else max(150, 1500 / plan.cell)
    if book.cropped:
        wanted = ART_RESOLUTION
    return float(min(wanted, 72 * (MOST_PIXELS / width / height) ** 0.5))


def _explained(error: RuntimeError, template: Path) -> WordSearchError:
    if found := re.search(r'the text `"(.+)"` could not be displayed', str(error)):
        letter = re.sub(r"\\u\{(\w+)\}", lambda escape: chr(int(escape[1], 16)), found[1])
        codes = " ".join(f"U+{ord(character):04X}" for character in letter)
        return WordSearchError(
            f"No installed font has the letter {quoted(letter)} ({codes}). "
            "Install a font for its script, such as one of the Noto family, or write a .txt file."
        )
    if template == TEMPLATE:
        return WordSearchError(f"Cannot draw the sheet: {error}. Write a .txt file instead.")
    return WordSearchError(f"Correct the template {template}.\n{getattr(error, 'diagnostic', error)}".rstrip())
