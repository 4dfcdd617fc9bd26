"""The sheets of an xlsx file. Calamine reads their values quickly, but knows nothing of how they look."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from python_calamine import CalamineSheet, CalamineWorkbook

from wordsearch.readers.files import File
from wordsearch.readers.formats.elements import Element, attributes, name_of
from wordsearch.readers.formats.office.archive import Archive
from wordsearch.readers.formats.office.cell_values import shown
from wordsearch.readers.formats.office.spreadsheet import Sheet, cell_allowance

_TRUE = ("1", "true")
_BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}


class _Look(NamedTuple):
    bold: bool
    number_format: str


@dataclass
class _Survey:
    """What a sheet's XML says beside its values."""

    sheet: Sheet
    looks: dict[str, _Look]
    formats: dict[int, dict[int, str]] = field(default_factory=dict)  # by row and column
    rows: set[int] = field(default_factory=set)  # those with a value
    columns: set[int] = field(default_factory=set)
    row: int = -1

    @property
    def size(self) -> int:
        """The cells in the rectangle round its values, and one for each empty row above."""
        if not self.rows:
            return 0
        return min(self.rows) + _extent(self.rows) * _extent(self.columns)

    def add(self, element: Element) -> None:
        name = name_of(element)
        if name == "row":
            self._add_row(element)
        elif name == "col" and _is_hidden(element, "width"):
            self.sheet.hidden_columns.append(range(int(element.get("min")) - 1, int(element.get("max"))))
        elif name == "sheetView":
            self.sheet.right_to_left = element.get("rightToLeft") in _TRUE

    def _add_row(self, element: Element) -> None:
        """A row or a cell that does not state its place follows the one before."""
        self.row = row = int(element.get("r", self.row + 2)) - 1
        column, digits = -1, str(row + 1)
        for cell in element:
            if place := cell.get("r"):
                letters = place.rstrip("0123456789")
                column = _column(letters)
                if place != letters + digits:
                    digits = place[len(letters) :]
                    row = int(digits) - 1
            else:
                column += 1
            if len(cell):
                self.rows.add(row)
                self.columns.add(column)
                if self.looks and (look := self.looks.get(cell.get("s", "0"))):
                    self._add_look(look, row, column)
        if _is_hidden(element, "ht"):
            self.sheet.hidden_rows.add(row)

    def _add_look(self, look: _Look, row: int, column: int) -> None:
        if look.bold:
            self.sheet.bold.setdefault(row, []).append(column)
        if look.number_format:
            self.formats.setdefault(row, {})[column] = look.number_format


def sheets(file: File, archive: Archive, main: str) -> Iterator[Sheet]:
    allowance = cell_allowance(file.name)
    looks = _looks(archive, main)
    for part in archive.linked(main, "sharedStrings"):
        archive.admit(part)
    parts = _visible_parts(archive, main)
    with CalamineWorkbook.from_filelike(BytesIO(file.data)) as workbook:
        for name, part in parts.items():
            survey = _Survey(Sheet(name, pictures=archive.pictures(_picture_parts(archive, part))), looks)
            for element in archive.elements(part, "sheetView", "col", "row"):
                survey.add(element)
                element.clear()
            allowance.spend(survey.size)  # first, because calamine builds the whole rectangle
            yield _filled(survey, workbook.get_sheet_by_name(name, load_merged_cells=False))


def _visible_parts(archive: Archive, main: str) -> dict[str, str]:
    links = archive.links(main)
    listed = map(attributes, archive.root(main).iterfind("{*}sheets/{*}sheet"))
    visible = {sheet["name"]: links[sheet["id"]] for sheet in listed if sheet.get("state", "visible") == "visible"}
    return {name: link.part for name, link in visible.items() if link.kind == "worksheet"}


def _picture_parts(archive: Archive, part: str) -> list[str]:
    return [image for drawing in archive.linked(part, "drawing") for image in archive.linked(drawing, "image")]


def _looks(archive: Archive, main: str) -> dict[str, _Look]:
    """The styles that are bold or that format a number, by the number that cells know them by."""
    looks = {}
    for root in map(archive.root, archive.linked(main, "styles")[:1]):
        bold_fonts = {str(at) for at, font in enumerate(root.iterfind("{*}fonts/{*}font")) if _is_bold(font)}
        own = {form.get("numFmtId"): form.get("formatCode", "") for form in root.iterfind("{*}numFmts/{*}numFmt")}
        formats = {number: code for number, code in (_BUILT_IN_FORMATS | own).items() if "0" in code}
        for at, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
            looks[str(at)] = _Look(style.get("fontId") in bold_fonts, formats.get(style.get("numFmtId"), ""))
    return {number: look for number, look in looks.items() if any(look)}


def _is_bold(font: Element) -> bool:
    return any(mark.get("val", "1") in _TRUE for mark in font.iterfind("{*}b"))


def _is_hidden(element: Element, measure: str) -> bool:
    return element.get("hidden") in _TRUE or element.get(measure) in ("0", "0.0")


def _filled(survey: _Survey, values: CalamineSheet) -> Sheet:
    """The sheet with its text. Its columns are counted from the first that has any."""
    sheet = survey.sheet
    top, left = values.start or (0, 0)
    rows = enumerate(values.to_python(), top)
    sheet.rows = [[]] * top + [_texts(row, left, survey.formats.get(at, {})) for at, row in rows]
    sheet.bold = {row: [column - left for column in columns] for row, columns in sheet.bold.items()}
    sheet.hidden_columns = [range(run.start - left, run.stop - left) for run in sheet.hidden_columns]
    return sheet


def _texts(row: list[Any], left: int, formats: dict[int, str]) -> list[str]:
    if set(map(type, row)) <= {str}:
        return row
    return [shown(value, formats.get(column, "")) for column, value in enumerate(row, left)]


@lru_cache(maxsize=1 << 14)
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    return sum((ord(letter) & 31) * 26**at for at, letter in enumerate(letters[:9][::-1])) - 1


def _extent(numbers: set[int]) -> int:
    return max(numbers) - min(numbers) + 1
