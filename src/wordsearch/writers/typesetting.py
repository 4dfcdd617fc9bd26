"""Running `sheet.typ` through Typst."""

import json
import re
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

from wordsearch import progress
from wordsearch.model import WordSearchError
from wordsearch.model.errors import quoted

Data = dict[str, Any]

PART = 20  # pages typeset at once: Typst needs about a megabyte for each


def typeset(book: Data, pages: Iterator[Data], count: int, format: str) -> bytes:
    """`book` holds what all the pages share."""
    if count <= PART:
        progress.report("Drawing")
        return _compiled(book | {"pages": list(pages), "before": 0}, format)
    from pypdfium2 import PdfDocument

    from wordsearch.readers.formats.pdf import PDFIUM

    with PDFIUM, PdfDocument.new() as whole, BytesIO() as saved:
        for done in range(0, count, PART):
            progress.report("Drawing", done, count)
            part = book | {"pages": list(islice(pages, PART)), "before": len(whole)}
            with PdfDocument(_compiled(part, format)) as drawn:
                whole.import_pages(drawn)
        whole.save(saved)
        return saved.getvalue()


@cache
def _fonts() -> Any:
    import typst

    return typst.Fonts()


def _compiled(book: Data, format: Any) -> bytes:
    import typst

    template = Path(__file__).with_name("sheet.typ")
    compiler = typst.Compiler(template, font_paths=_fonts(), sys_inputs={"book": json.dumps(book)})
    try:
        # Only an archival PDF refuses a letter that no font has. The other formats would show a box.
        drawn = compiler.compile(format="pdf", pdf_standards="a-2b", pdf_tags=False)
    except typst.TypstError as error:
        raise _explained(error.message) from None
    if format != "pdf":
        drawn = compiler.compile(format=format, ppi=_resolution(book["pages"][0]))
    assert isinstance(drawn, bytes)
    return drawn


def _resolution(page: Data) -> int:
    """Pixels to the inch: more for small cells, unless a long list makes the picture tall."""
    side = max(page["rows"], page["columns"])
    return 150 if len(page["words"]) > 300 else max(150, min(2 * side, 400))


def _explained(message: str) -> WordSearchError:
    if found := re.search(r'the text `"(.+)"` could not be displayed', message):
        letter = re.sub(r"\\u\{(\w+)\}", lambda escape: chr(int(escape[1], 16)), found[1])
        codes = " ".join(f"U+{ord(character):04X}" for character in letter)
        return WordSearchError(
            f"No installed font has the letter {quoted(letter)} ({codes}). "
            "Install a font for its script, such as one of the Noto family, or write a .txt file."
        )
    return WordSearchError(f"Cannot draw the sheet: {message}. Write a .txt file instead.")
