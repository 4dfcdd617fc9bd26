"""The visible sheets of an xls file, as Excel wrote them until 2007."""

from collections.abc import Iterator
from io import StringIO

import xlrd

from wordsearch.readers.files import File
from wordsearch.readers.formats.flow import Content
from wordsearch.readers.formats.office.spreadsheet import Sheet, cell_allowance, shown, styled
from wordsearch.readers.page import Page


def pages(file: File) -> Iterator[Page]:
    allowance = cell_allowance(file.name)
    # It would print its warnings if it had no log.
    book = xlrd.open_workbook(
        file_contents=file.data, formatting_info=True, on_demand=True, ragged_rows=True, logfile=StringIO()
    )
    for source in book:
        sheet = Sheet(allowance)
        sheet.right_to_left = source.columns_from_right_to_left
        sheet.hidden_columns = [slice(at, at + 1) for at, column in source.colinfo_map.items() if column.hidden]
        for at, row in enumerate(source):
            is_hidden = at in source.rowinfo_map and source.rowinfo_map[at].hidden
            sheet.add(range(at, at + 1), [_content(cell, book) for cell in row], is_hidden)
        if not source.visibility:
            yield sheet.page(source.name, file.name)


def _content(cell: xlrd.sheet.Cell, book: xlrd.Book) -> Content:
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR or cell.value == "":
        return ""
    style = book.xf_list[cell.xf_index]
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return styled(cell.value, any(font.weight >= 600 for font in book.font_list[style.font_index :][:1]))
    return shown(cell.value, book.format_map[style.format_key].format_str or "")
