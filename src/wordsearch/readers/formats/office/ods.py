"""The sheets of an ods file. It stores each cell's text as shown, so no number needs formatting."""

from collections.abc import Iterator

from wordsearch.model import limits
from wordsearch.readers.formats.allowance import Allowance
from wordsearch.readers.formats.elements import Element, attributes, name_of, whole_number
from wordsearch.readers.formats.office.archive import Archive
from wordsearch.readers.formats.office.spreadsheet import WIDEST_STYLED, Sheet, cell_allowance

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_CELL, _PARAGRAPH = f"{_TABLE}table-cell", f"{_TEXT}p"
_COLUMNS, _ROWS, _STYLE = f"{_TABLE}number-columns-repeated", f"{_TABLE}number-rows-repeated", f"{_TABLE}style-name"
_MOST_SPACES = 20  # in one run. More would look no different in a cell
_VALUES = ("string-value", "value", "date-value", "boolean-value")


def sheets(archive: Archive) -> Iterator[Sheet]:
    book = _Book(archive)
    for element in archive.elements("content.xml", "style", "table-column", "table-row", "image", "table"):
        if sheet := book.add(element):
            yield sheet
        element.clear(keep_tail=True)


class _Book:
    """Rows and cells come with a count of repeats. Empty ones at the end of a sheet or a row cost nothing."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._cells = cell_allowance(archive.name)
        self._letters = Allowance(limits.UNPACKED_BYTES, f"letters in {archive.name}", "Save it as CSV.")
        self._styles: dict[str, dict[str, str]] = {}
        self._begin_sheet()

    def add(self, element: Element) -> Sheet | None:
        """Gives a visible sheet when it is complete."""
        match name_of(element):
            case "table-row":
                self._add_row(element)
            case "table-column":
                self._add_columns(element)
            case "image":
                self._pictures.append(attributes(element).get("href", ""))
            case "style":
                settings = {name: value for group in element for name, value in attributes(group).items()}
                self._styles[attributes(element).get("name", "")] = settings
            case "table":
                return self._finished(element)
        return None

    def _begin_sheet(self) -> None:
        self._sheet = Sheet("")
        self._pictures: list[str] = []
        self._hidden_rows: list[range] = []
        self._bold_columns: set[int] = set()
        self._row = self._column = self._width = self._area = 0

    def _finished(self, table: Element) -> Sheet | None:
        sheet, style = self._sheet, self._styles.get(table.get(_STYLE), {})
        sheet.name = table.get(f"{_TABLE}name", "")
        sheet.right_to_left = style.get("writing-mode", "").startswith("rl")
        sheet.hidden_rows = {row for run in self._hidden_rows for row in run[: max(0, len(sheet.rows) - run.start)]}
        sheet.pictures = self._archive.pictures(self._pictures)
        self._begin_sheet()
        return None if style.get("display") == "false" else sheet

    def _add_columns(self, element: Element) -> None:
        columns = range(self._column, self._column + whole_number(element.get(_COLUMNS), 1))
        self._column = columns.stop
        if _is_hidden(element):
            self._sheet.hidden_columns.append(columns)
        if self._is_bold(element.get(f"{_TABLE}default-cell-style-name")):
            self._bold_columns.update(range(columns.start, min(columns.stop, WIDEST_STYLED)))

    def _add_row(self, element: Element) -> None:
        rows = range(self._row, self._row + whole_number(element.get(_ROWS), 1))
        self._row = rows.stop
        if _is_hidden(element):
            self._hidden_rows.append(rows)
        texts, bold = self._row_cells(element, rows.stop)
        if texts:
            self._letters.spend(sum(map(len, texts)) * len(rows))
            self._sheet.rows += [[]] * (rows.start - len(self._sheet.rows)) + [texts] * len(rows)
            if bold:
                self._sheet.bold.update(dict.fromkeys(rows, bold))

    def _row_cells(self, row: Element, height: int) -> tuple[list[str], list[int]]:
        """The row's texts, and its bold columns."""
        texts: list[str] = []
        bold: list[int] = []
        end = 0
        for cell in row:
            repeats = cell.get(_COLUMNS)
            start, end = end, end + (whole_number(repeats, 1) if repeats else 1)
            if cell.tag == _CELL and (text := _cell_text(cell)):  # the others lie under a merged cell
                if not texts or end > self._width:
                    self._grow(height, end)
                texts += [""] * (start - len(texts)) + [text] * (end - start)
                style = cell.get(_STYLE)
                if self._is_bold(style) if style else start in self._bold_columns:
                    bold += range(start, end)
        return texts, bold

    def _grow(self, height: int, width: int) -> None:
        """Count the larger rectangle against the limit before it is built."""
        self._width = max(self._width, width)
        self._cells.spend(height * self._width - self._area)
        self._area = height * self._width

    def _is_bold(self, style: str | None) -> bool:
        return style in self._styles and self._styles[style].get("font-weight") == "bold"


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _cell_text(cell: Element) -> str:
    """A comment's paragraphs lie deeper, and are left out."""
    if paragraphs := [_text(child) for child in cell if child.tag == _PARAGRAPH]:
        return "\n".join(paragraphs)
    stated = attributes(cell)
    return next((stated[name] for name in _VALUES if name in stated), "")


def _text(element: Element) -> str:
    pieces = [element.text or ""]
    for child in element:
        name = name_of(child)
        if name == "s":
            pieces.append(" " * min(whole_number(child.get(f"{_TEXT}c"), 1), _MOST_SPACES))
        else:
            pieces.append({"tab": "\t", "line-break": "\n"}.get(name) or _text(child))
        pieces.append(child.tail or "")
    return "".join(pieces)
