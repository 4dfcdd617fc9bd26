"""A workbook's visible sheets as pages. `xlsx`, `xls` and `ods` each say what their sheets hold."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wordsearch.model import limits
from wordsearch.readers.formats.allowance import Allowance
from wordsearch.readers.formats.flow import Content, Paragraph, Table, lines_of, mirrored
from wordsearch.readers.page import BOLD, Page, Picture

WIDEST_STYLED = 200  # cells. A longer row is a large grid's, and is only set out quickly as plain text


@dataclass
class Sheet:
    """Rows and columns are counted from 0, hidden ones included. A row may stop at its last text."""

    name: str
    rows: list[list[str]] = field(default_factory=list)
    bold: dict[int, list[int]] = field(default_factory=dict)  # the columns, for each row that has any
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    right_to_left: bool = False
    pictures: Sequence[Picture] = ()


def pages(sheets: Iterable[Sheet], name: str) -> list[Page]:
    return [_page(sheet, name) for sheet in sheets]


def cell_allowance(name: str) -> Allowance:
    """One for the whole workbook, to be spent before its cells are built."""
    remedy = "Clear any stray cell far from the puzzle, or save the sheet as CSV."
    return Allowance(limits.SHEET_CELLS, f"cells from corner to corner of a sheet in {name}", remedy)


def _page(sheet: Sheet, name: str) -> Page:
    place = f"sheet '{sheet.name}'"
    width = max(map(len, sheet.rows), default=0)
    hidden_columns = _columns_in(sheet.hidden_columns, width)
    rows = [_styled(row, sheet.bold.get(at)) for at, row in enumerate(sheet.rows) if at not in sheet.hidden_rows]
    if hidden_columns:
        rows = [[cell for at, cell in enumerate(row) if at not in hidden_columns] for row in rows]
    blocks = [Table(rows)]
    lines = lines_of([Table(_without_margins(mirrored(rows, width) if sheet.right_to_left else rows))], name)
    notes = _notes(sheet, hidden_columns, place)
    return Page(lines, place, flows=True, pictures=sheet.pictures, notes=notes, sheet=sheet.name, blocks=blocks)


def _columns_in(ranges: list[range], width: int) -> set[int]:
    columns: set[int] = set()
    reached = 0
    for run in sorted(ranges, key=lambda run: run.start):
        columns.update(range(max(run.start, reached), min(run.stop, width)))
        reached = max(reached, run.stop)
    return columns


def _styled(row: list[str], bold: list[int] | None) -> Sequence[Content]:
    if not bold or len(row) > WIDEST_STYLED:
        return row
    columns = set(bold)
    return [[Paragraph(text.strip(), BOLD)] if text and at in columns else text for at, text in enumerate(row)]


def _without_margins(rows: list[Sequence[Content]]) -> list[Sequence[Content]]:
    """The rows without the empty columns on their left, and each without its empty cells on the right."""
    left = min((_leading_blanks(row) for row in rows if any(row)), default=0)
    return [row[left : len(row) - _leading_blanks(reversed(row))] if any(row) else () for row in rows]


def _leading_blanks(cells: Iterable[Content]) -> int:
    return next(at for at, cell in enumerate(cells) if cell)


def _notes(sheet: Sheet, hidden_columns: set[int], place: str) -> list[str]:
    rows = [at for at in sheet.hidden_rows if at < len(sheet.rows) and any(sheet.rows[at])]
    columns = hidden_columns and {
        at for row in sheet.rows for at, text in enumerate(row) if text and at in hidden_columns
    }
    counts = [(len(rows), "row"), (len(columns), "column")]
    left_out = " and ".join(f"{count:,} hidden {what}{'s' * (count > 1)}" for count, what in counts if count)
    return [f"Left out {left_out} of {place}."] if left_out else []
