"""The visible sheets of an ods file. It stores each cell's text as shown, so no number needs formatting."""

from collections.abc import Iterator

from wordsearch.readers.formats.elements import Element, attributes, name_of
from wordsearch.readers.formats.flow import Content
from wordsearch.readers.formats.office.archive import Archive
from wordsearch.readers.formats.office.spreadsheet import Sheet, cell_allowance, styled
from wordsearch.readers.page import Page

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_CELL, _COLUMNS, _STYLE = f"{_TABLE}table-cell", f"{_TABLE}number-columns-repeated", f"{_TABLE}style-name"
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}

_Styles = dict[str, dict[str, str]]


def pages(archive: Archive) -> Iterator[Page]:
    """Rows and cells come with a count of repeats."""
    allowance = cell_allowance(archive.name)
    styles: _Styles = {}
    sheet, rows, columns = Sheet(allowance), range(0), slice(0)
    for element in archive.elements("content.xml", "style", "table-column", "table-row", "table"):
        about = attributes(element)
        is_hidden = about.get("visibility") in ("collapse", "filter")
        match name_of(element):
            case "style":
                styles[about["name"]] = {key: value for group in element for key, value in attributes(group).items()}
            case "table-column":
                columns = slice(columns.stop, columns.stop + int(about.get("number-columns-repeated", 1)))
                if is_hidden:
                    sheet.hidden_columns.append(columns)
            case "table-row":
                rows = range(rows.stop, rows.stop + int(about.get("number-rows-repeated", 1)))
                cells, length = _cells(element, sheet, styles)
                archive.unpacked.spend(length * len(rows))
                sheet.add(rows, cells, is_hidden)
            case "table":
                style = styles.get(about.get("style-name", ""), {})
                sheet.right_to_left = style.get("writing-mode", "").startswith("rl")
                if style.get("display") != "false":
                    yield sheet.page(about.get("name", ""), archive.name)
                sheet, rows, columns = Sheet(allowance), range(0), slice(0)


def _cells(row: Element, sheet: Sheet, styles: _Styles) -> tuple[list[Content], int]:
    """The row's cells, and the length of all their text."""
    cells: list[Content] = []
    end = length = 0
    for cell in row:
        repeats = int(cell.get(_COLUMNS, 1))
        end += repeats
        # A comment's paragraphs lie deeper, and the other kind of cell lies under a merged one.
        if cell.tag == _CELL and (text := "\n".join([_text(part) for part in cell if part.tag.endswith("}p")])):
            if end > len(cells) + 1:
                sheet.reserve(1, end)
                cells += [""] * (end - repeats - len(cells))
            cells += [styled(text, styles.get(cell.get(_STYLE), {}).get("font-weight") == "bold")] * repeats
            length += len(text) * repeats
    return cells, length


def _text(element: Element) -> str:
    text: str = element.text or ""
    for child in element:
        text += (_SPACES.get(name_of(child)) or _text(child)) + (child.tail or "")
    return text
