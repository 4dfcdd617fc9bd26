"""The visible sheets of an xlsx file."""

from collections.abc import Iterator
from functools import lru_cache

from wordsearch.readers.formats.elements import Element, attributes, name_of
from wordsearch.readers.formats.flow import Content
from wordsearch.readers.formats.office.archive import Archive
from wordsearch.readers.formats.office.spreadsheet import Sheet, cell_allowance, shown, styled
from wordsearch.readers.page import Page

_TRUE = ("1", "true")
_BUILT_IN_DATES = dict.fromkeys(map(str, range(14, 23)), "yyyy-mm-dd")


def pages(archive: Archive, main: str) -> Iterator[Page]:
    workbook, links, allowance = archive.root(main), archive.links(main), cell_allowance(archive.name)
    cells = _Cells(archive, main)
    for about in map(attributes, workbook.iterfind("{*}sheets/{*}sheet")):
        kind, part = links.get(about["id"], ("", ""))
        if kind != "worksheet" or about.get("state", "visible") != "visible":
            continue
        sheet, row = Sheet(allowance), 0
        for element in archive.elements(part, "sheetView", "col", "row"):
            is_hidden = element.get("hidden") in _TRUE
            if name_of(element) == "row":
                row = int(element.get("r", row + 1))
                sheet.add(range(row - 1, row), cells.of_row(element), is_hidden)
            elif is_hidden:
                sheet.hidden_columns.append(slice(int(element.get("min")) - 1, int(element.get("max"))))
            elif element.get("rightToLeft") in _TRUE:
                sheet.right_to_left = True
        yield sheet.page(about["name"], archive.name)


class _Cells:
    def __init__(self, archive: Archive, main: str) -> None:
        self._strings = [
            _text(string) for part in archive.linked(main, "sharedStrings") for string in archive.elements(part, "si")
        ]
        self._bold: set[str] = set()  # a style is known by its number
        self._formats: dict[str, str] = {}
        for root in map(archive.root, archive.linked(main, "styles")):
            fonts = enumerate(root.iterfind("{*}fonts/{*}font"))
            bold = {str(at) for at, font in fonts for mark in font.iterfind("{*}b") if mark.get("val", "1") in _TRUE}
            own = {form.get("numFmtId"): form.get("formatCode") for form in root.iterfind("{*}numFmts/{*}numFmt")}
            formats = _BUILT_IN_DATES | own
            for at, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
                self._formats[str(at)] = formats.get(style.get("numFmtId"), "")
                if style.get("fontId") in bold:
                    self._bold.add(str(at))

    def of_row(self, row: Element) -> list[Content]:
        """A cell that does not state its place follows the one before."""
        cells: list[Content] = []
        column = -1
        for cell in row:
            place = cell.get("r")
            column = _column(place.rstrip("0123456789")) if place else column + 1
            if len(cell) and (text := self._shown(cell)):
                cells += [""] * (column - len(cells))
                cells.append(styled(text, cell.get("s", "0") in self._bold) if len(text) > 1 else text)
        return cells

    def _shown(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell[-1]
        if kind == "inlineStr":
            return _text(value)
        text: str = value.text if value.tag.endswith("v") else cell.findtext("{*}v")
        if not text or kind == "e":  # a formula that was never worked out, or its error
            return ""
        if kind == "s":
            return self._strings[int(text)]
        if kind == "b":
            return "TRUE" if text in _TRUE else "FALSE"
        return shown(float(text), self._formats.get(cell.get("s", "0"), "")) if kind == "n" else text


def _text(string: Element) -> str:
    """Without the small print that gives the sound of Japanese words."""
    if len(string) == 1 and (text := str(string[0].text or "")).isalnum():  # the bulk of a large grid
        return text
    text = "".join(part.text or "" for part in string.iter("{*}t") if name_of(part.getparent()) != "rPh")
    return text.replace("_x000D_", "")  # Excel's escape for a carriage return


@lru_cache(maxsize=1 << 14)
def _column(letters: str) -> int:
    """A is 0, and AA is 26."""
    return sum((ord(letter) & 31) * 26**at for at, letter in enumerate(letters[:3][::-1])) - 1
