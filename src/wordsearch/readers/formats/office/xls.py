"""The sheets of an xls file, as Excel wrote them until 2007."""

from collections.abc import Iterator
from contextlib import suppress
from io import StringIO

import xlrd

from wordsearch.readers.files import File
from wordsearch.readers.formats.office.cell_values import shown
from wordsearch.readers.formats.office.spreadsheet import Sheet, cell_allowance


def sheets(file: File) -> Iterator[Sheet]:
    allowance = cell_allowance(file.name)
    with xlrd.open_workbook(
        file_contents=file.data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=StringIO(),  # or it prints its warnings
    ) as book:
        for number in range(book.nsheets):
            source = book.sheet_by_index(number)
            allowance.spend(sum(source.row_len(row) + 1 for row in range(source.nrows)))
            if not source.visibility:
                yield _sheet(source, book)
            book.unload_sheet(number)


def _sheet(source: xlrd.sheet.Sheet, book: xlrd.Book) -> Sheet:
    sheet = Sheet(source.name, right_to_left=bool(source.columns_from_right_to_left))
    sheet.hidden_rows = {at for at, row in source.rowinfo_map.items() if row.hidden}
    sheet.hidden_columns = [range(at, at + 1) for at, column in source.colinfo_map.items() if column.hidden]
    for at in range(source.nrows):
        cells = source.row(at)
        sheet.rows.append([_text(cell, book) for cell in cells])
        sheet.bold[at] = [column for column, cell in enumerate(cells) if cell.value != "" and _is_bold(cell, book)]
    return sheet


def _text(cell: xlrd.sheet.Cell, book: xlrd.Book) -> str:
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        form = book.format_map.get(book.xf_list[cell.xf_index].format_key)
        return shown(cell.value, (form and form.format_str) or "")
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError):
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return shown(moment.time() if cell.value < 1 else moment)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return shown(bool(cell.value))
    return "" if cell.ctype == xlrd.XL_CELL_ERROR else shown(cell.value)


def _is_bold(cell: xlrd.sheet.Cell, book: xlrd.Book) -> bool:
    font = book.xf_list[cell.xf_index].font_index
    return bool(font < len(book.font_list) and book.font_list[font].weight >= 600)
