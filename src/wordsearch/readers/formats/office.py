"""Spreadsheets (xlsx, xls, ods) and Word files (docx) as lines of text."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import FORMATS, File
from wordsearch.readers.lines import table_text

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def office_text(file: File) -> str:
    try:
        if file.data.startswith(b"PK"):
            with ZipFile(BytesIO(file.data)) as archive:
                size = sum(member.file_size for member in archive.infolist())
                limits.enforce(size, limits.UNPACKED_BYTES, f"bytes in {file.name} once unpacked", "Save it as CSV.")
                if "word/document.xml" in archive.namelist():
                    return _document_text(archive)
                # The library builds the whole rectangle in memory, so its size must be known first.
                for cells in _sheet_sizes(archive, file.name):
                    _enforce_span(cells, file.name)
        return _workbook_text(file)
    except (WordSearchError, KeyboardInterrupt):
        raise
    except BaseException as error:  # zip, XML and Rust each fail in their own ways, and a panic is no Exception
        raise WordSearchError(
            f"{file.name} cannot be opened: it is cut off, damaged, locked with a password, or an old Word file. "
            "Save it again as xlsx, ods, docx or CSV."
        ) from error


def _enforce_span(cells: int, name: str) -> None:
    remedy = "Clear any stray cell far from the puzzle, or save the sheet as CSV."
    limits.enforce(cells, limits.SHEET_CELLS, f"cells from corner to corner of a sheet in {name}", remedy)


def _workbook_text(file: File) -> str:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    texts, cells = [], 0
    with CalamineWorkbook.from_filelike(BytesIO(file.data)) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                _enforce_span(cells := cells + sheet.height * sheet.width, file.name)
                texts.append(table_text(map(_cell_texts, sheet.to_python())))
    return "\n\n".join(texts)


def _cell_texts(row: list[Any]) -> list[str]:
    if set(map(type, row)) <= {str}:
        return row
    return [
        str(int(c)) if type(c) is float and c.is_integer() else str(c).upper() if type(c) is bool else str(c)
        for c in row
    ]


def _sheet_sizes(archive: ZipFile, name: str) -> Iterator[int]:
    """The cells in the rectangle round each sheet's values."""
    members = archive.namelist()
    if "xl/workbook.xml" in members:
        yield from (_xlsx_size(archive.read(member)) for member in members if member.endswith(".xml"))
    elif "mimetype" in members and b"spreadsheet" in archive.read("mimetype"):
        yield sum(map(_ods_size, re.split(rb"<table:table[ >]", archive.read("content.xml"))))
    else:
        raise WordSearchError(f"{name} is an archive or a document of a kind that cannot be read. {FORMATS}")


def _xlsx_size(xml: bytes) -> int:
    columns, rows = set(), set()
    for match in re.finditer(rb"""[<:]c\s[^>]*?\br=["']([A-Za-z]+)(\d+)["'][^>]*(?<!/)>""", xml):
        columns.add(match[1])
        rows.add(match[2])
    numbers = [sum((letter & 31) * 26**at for at, letter in enumerate(column[::-1])) for column in columns]
    return _extent(numbers) * _extent(list(map(int, rows)))


def _extent(numbers: list[int]) -> int:
    return max(numbers) - min(numbers) + 1 if numbers else 0


def _ods_size(xml: bytes) -> int:
    """Rows and cells come with a count of repeats. Empty ones at the end of a sheet or a row cost nothing."""
    row = column = height = width = 0
    for match in re.finditer(rb"<table:(?:covered-)?table-(row|cell)\b(?!-)([^>]*)>", xml):
        repeats = re.search(rb"""-repeated=["'](\d+)""", match[2])
        count = int(repeats[1]) if repeats else 1
        if match[1] == b"row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in match[2] or not match[2].endswith(b"/"):
                height, width = row, max(width, column)
    return height * width


def _document_text(archive: ZipFile) -> str:
    xml = archive.read("word/document.xml")
    return "\n".join(_parts(ElementTree.fromstring(xml)))


def _parts(element: ElementTree.Element) -> Iterator[str]:
    """The paragraphs and tables within the element, in order."""
    for child in element:
        if child.tag == f"{_W}tbl":
            rows = [
                [text for cell in row.iterfind(f"{_W}tc") for text in _cell(cell)] for row in child.iterfind(f"{_W}tr")
            ]
            yield from ("", table_text(rows), "")
        elif child.tag == f"{_W}p":
            yield "• " * (child.find(f"{_W}pPr/{_W}numPr") is not None) + "".join(_runs(child))
        else:
            yield from _parts(child)


def _cell(cell: ElementTree.Element) -> list[str]:
    """A cell's text, then an empty one for each further column that it spans."""
    span = cell.find(f"{_W}tcPr/{_W}gridSpan")
    columns = 1 if span is None else min(int(span.get(f"{_W}val", 1)), 64)
    return ["\n".join(_parts(cell)), *[""] * (columns - 1)]


def _runs(element: ElementTree.Element) -> Iterator[str]:
    signs = {f"{_W}tab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-", f"{_W}sym": "•"}
    for child in element:
        if child.tag == f"{_W}t":
            yield child.text or ""
        elif child.tag in signs:
            yield signs[child.tag]
        elif child.tag == f"{_W}txbxContent":
            yield "\n".join(["", *_parts(child), ""])
        elif not child.tag.endswith(("}pPr", "}Fallback")):  # settings, and a second copy of a text box
            yield from _runs(child)
