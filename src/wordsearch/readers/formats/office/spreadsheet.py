"""A workbook's sheet as a page. `xlsx`, `xls` and `ods` each say what their sheets hold."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import compress

from wordsearch.model import limits
from wordsearch.readers.formats.flow import Content, Paragraph, Table, lines_of, mirrored
from wordsearch.readers.page import BOLD, Page

_DECORATION = re.compile(r'\[[^][]*\]|[_*].|"[^"]*[^\W\d][^"]*"|["\\]')  # colours, padding, units and quoting
_DIGITS = re.compile(r"[0 ()/-]*0[ ()/-]*")  # such as 0000 or 000-0000
_DATE = re.compile(r"(?i)[^0#]*(?:[dyh]|mm)[^0#]*")
_LAST_DAY = 2_900_000  # near the year 9999


def cell_allowance(name: str) -> limits.Allowance:
    """One for the whole workbook."""
    remedy = "Clear any stray cell far from the puzzle, or save the sheet as CSV."
    return limits.Allowance(limits.SHEET_CELLS, f"cells from corner to corner of a sheet in {name}", remedy)


def styled(text: str, is_bold: bool) -> Content:
    """A grid's single letters stay plain, since they are set out more quickly so."""
    return [Paragraph(text.strip(), BOLD)] if is_bold and len(text) > 1 else text


def shown(value: float, number_format: str) -> str:
    """A number with the leading zeros that its cell shows, or a date as year, month and day."""
    plain = f"{value:.15g}"
    pattern = _DECORATION.sub("", number_format[:255].partition(";")[0])
    if plain.isdecimal() and _DIGITS.fullmatch(pattern) and len(plain) <= pattern.count("0"):
        return pattern.replace("0", "{}").format(*plain.zfill(pattern.count("0")))
    if _DATE.fullmatch(pattern) and 1 <= value < _LAST_DAY:
        moment = datetime(1899, 12, 30) + timedelta(seconds=round(value * 86_400))
        return str(moment).removesuffix(" 00:00:00")
    return plain


class Sheet:
    """Rows and columns are counted from 0, hidden ones included. A row stops at its last text."""

    def __init__(self, allowance: limits.Allowance) -> None:
        self.hidden_columns: list[slice] = []
        self.right_to_left = False
        self._allowance = allowance
        self._rows: list[Sequence[Content]] = []
        self._hidden: list[Content] = []
        self._hidden_rows = self._width = self._area = 0

    def reserve(self, height: int, width: int) -> None:
        """Count a rectangle from the top left corner against the limit, before it is built."""
        self._width = max(self._width, width)
        area = max(self._area, height * self._width)
        self._allowance.spend(area - self._area)
        self._area = area

    def add(self, rows: range, cells: list[Content], is_hidden: bool) -> None:
        """Rows that are all alike. Empty ones cost nothing unless some text follows them."""
        if cells:
            self.reserve(rows.stop, len(cells))
        if is_hidden:
            self._hidden += cells
            self._hidden_rows += len(rows)
        elif cells:
            self._rows += [()] * (rows.start - self._hidden_rows - len(self._rows)) + [cells] * len(rows)

    def page(self, title: str, name: str) -> Page:
        rows, hidden = self._rows, self._hidden
        if self.hidden_columns:
            is_shown = bytearray([True]) * self._width
            for run in self.hidden_columns:
                is_shown[run] = bytes(len(is_shown[run]))
            hidden = hidden + [cell for row in rows for at, cell in enumerate(row) if not is_shown[at]]
            rows = [list(compress(row, is_shown)) for row in rows]
        margin = min((next(at for at, cell in enumerate(row) if cell) for row in rows if any(row)), default=0)
        rows = [row[margin:] for row in rows]
        seen = mirrored(rows, max(map(len, rows), default=0)) if self.right_to_left else rows
        place = f"sheet '{title}'"
        has_words = any(not isinstance(cell, str) or any(map(str.isalpha, cell)) for cell in hidden)
        notes = (
            [f"Hidden rows or columns of {place} were left out. Unhide them to have them read."] if has_words else []
        )
        return Page(lines_of([Table(seen)], name), place, flows=True, notes=notes, sheet=title, blocks=[Table(rows)])
