"""Tables whose cells may span rows and columns, as plain rows from left to right."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordsearch.model import limits
from wordsearch.readers.formats.flow import Block, Content, Paragraph, Table, mirrored
from wordsearch.readers.page import PLAIN


class Cell(NamedTuple):
    content: Content
    columns: int = 1
    rows: int = 1


def table_allowance(name: str) -> limits.Allowance:
    return limits.Allowance(limits.PIECES, f"cells in the tables of {name}", "Save it as CSV or plain text.")


def content_of(blocks: Sequence[Block]) -> Content:
    """Plain text where that says the same, since it is set out more quickly."""
    if len(blocks) == 1 and isinstance(only := blocks[0], Paragraph) and only.style == PLAIN:
        return only.text.strip()
    return blocks or ""


def table_of(rows: Iterable[Sequence[Cell]], right_to_left: bool, allowance: limits.Allowance) -> Table:
    """A cell's content stands at its top left, and the other places that it covers are empty."""
    covered: dict[int, int] = {}  # for each column, the first row that no cell from above reaches
    placed = []
    for y, cells in enumerate(rows):
        row: list[Content] = []
        for cell in cells:
            before = len(row)
            while covered.get(len(row), 0) > y:
                row.append("")
            allowance.spend(len(row) - before + cell.columns)
            if cell.rows > 1:
                covered.update(dict.fromkeys(range(len(row), len(row) + cell.columns), y + cell.rows))
            rest = [""] * (cell.columns - 1)
            row += [*rest, cell.content] if right_to_left else [cell.content, *rest]
        placed.append(row)
    if not right_to_left:
        return Table(placed)
    width = max(map(len, placed), default=0)
    allowance.spend(sum(width - len(row) for row in placed))
    return Table(mirrored(placed, width))
