"""A web page's boxes as paragraphs and tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordsearch.readers.formats.flow import Block
from wordsearch.readers.formats.html.boxes import HEADINGS, Box, span
from wordsearch.readers.formats.html.cells import are_letters, is_atom, is_inline, may_be_cell, stand_apart
from wordsearch.readers.formats.html.lines import Break, Run, paragraphs
from wordsearch.readers.formats.tables import Cell, content_of, table_allowance, table_of
from wordsearch.readers.page import PLAIN

_SPACED = {"ul", "ol", "dl", "pre", "textarea", "hr", "section", "header", "footer", "svg", *HEADINGS}
_ROW_GROUPS = {"thead", "tbody", "tfoot", "form"}
_MOST_COLUMNS, _MOST_ROWS = 1_000, 65_534  # that a browser lets one cell span
_BLANK = re.compile(r"[ \t\n\f]*")


class _Row(NamedTuple):
    """Neighbouring rows make one table."""

    cells: list[Cell]
    right_to_left: bool


_Item = Run | Break | Block | _Row
_Child = Box | str


class Layout:
    def __init__(self, name: str) -> None:
        self._allowance = table_allowance(name)

    def blocks(self, box: Box) -> list[Block]:
        return self._finished(self._inside(box))

    def _finished(self, items: list[_Item]) -> list[Block]:
        return paragraphs(self._tabled(items))

    def _tabled(self, items: list[_Item]) -> list[Run | Break | Block]:
        """The items, with each run of rows as a table. Only text or an empty line parts two rows."""
        tabled: list[Run | Break | Block] = []
        rows: list[_Row] = []
        for item in [*items, Break.GAP]:
            if isinstance(item, _Row):
                rows.append(item)
            elif not rows:
                tabled.append(item)
            elif not _is_unseen(item):
                tabled += [table_of([row.cells for row in rows], rows[0].right_to_left, self._allowance), item]
                rows = []
        return tabled

    def _outside(self, box: Box) -> list[_Item]:
        """The box's items, with whatever sets it off from its neighbours."""
        if box.tag == "br":
            return [Break.FORCED]
        items = self._inside(box)
        if box.tag == "li" and (first := next((item for item in items if not _is_unseen(item)), None)):
            items = _bulleted(items, first)
        rows = sum(isinstance(item, _Row) for item in items)
        if is_inline(box) and not (rows and is_atom(box)):
            return [Break.CELL, *items, Break.CELL] if is_atom(box) and box.letters else items
        is_whole = box.tag == "table" or (rows > 1 and box.tag not in _ROW_GROUPS)
        is_group = box.tag.startswith("xml:") and box.branches and not rows
        edge = Break.GAP if box.tag in _SPACED or is_whole or is_group else Break.LINE
        if rows == 1 and box.tag in ("ul", "ol"):
            edge = Break.LINE  # each row of the grid is a list
        return [edge, *items, edge]

    def _inside(self, box: Box) -> list[_Item]:
        if len(box.children) == 1 and isinstance(text := box.children[0], str):
            return [Run(text, box.setting)]
        if ("grid" in box.display or _is_flex_row(box)) and (rows := self._arranged(box)):
            return [*rows]
        items: list[_Item] = []
        for apart, children in _groups(box):
            if apart:
                items += self._parted(children, box)
                continue
            for child in children:
                items += [Run(child, box.setting)] if isinstance(child, str) else self._outside(child)
        return items

    def _parted(self, children: list[_Child], parent: Box) -> list[_Item]:
        """Cells make a row. Words stay in their line, which may have a label before them."""
        boxes = _boxes(children)
        if _is_table_cell(boxes[0]) or are_letters(boxes):
            return [self._row(boxes, parent)]
        items: list[_Item] = [Break.CELL]
        for box in boxes:
            items += [*self._outside(box), Break.CELL]
        return items

    def _row(self, boxes: Sequence[Box], parent: Box) -> _Row:
        cells = []
        for box in boxes:
            content = _plain_word(box) or content_of(self._finished(self._inside(box)))
            cells.append(Cell(content, span(box, "colspan", _MOST_COLUMNS), span(box, "rowspan", _MOST_ROWS)))
        return _Row(cells, parent.setting.right_to_left)

    def _arranged(self, box: Box) -> list[_Row]:
        """The rows of a CSS grid or a flexible box, unless it only arranges the large parts of the page."""
        boxes = _boxes(box.children)
        if len(boxes) < 2 or not all(isinstance(child, Box) or _is_blank(child) for child in box.children):
            return []
        if _is_flex_row(box) and not _wraps(box) and all(map(_is_column, boxes)):
            columns = [_boxes(column.children) for column in boxes]
            blank = Box("div", "block", box.setting, {}, box.element)
            self._allowance.spend(len(columns) * max(map(len, columns)) - sum(map(len, columns)))
            return [self._row(row, box) for row in zip_longest(*columns, fillvalue=blank)]
        if box.columns and not any(map(_is_large_part, boxes)):
            return [self._row(boxes[at : at + box.columns], box) for at in range(0, len(boxes), box.columns)]
        return []


def _groups(parent: Box) -> Iterator[tuple[bool, list[_Child]]]:
    """The children in runs of one kind, each with whether its boxes are cells or entries."""
    runs: list[tuple[str, list[_Child]]] = []
    for child in parent.children:
        kind = runs[-1][0] if runs and _parts_nothing(child, parent) else _kind(child)
        if runs and runs[-1][0] == kind:
            runs[-1][1].append(child)
        else:
            runs.append((kind, [child]))
    for kind, children in runs:
        if kind == "inline":
            yield stand_apart(_boxes(children), parent), children
        else:
            yield kind == "table cell" or (kind == "small" and are_letters(_boxes(children))), children


def _kind(child: _Child) -> str:
    if isinstance(child, str) or child.tag == "br":
        return "other"
    if _is_table_cell(child):
        return "table cell"
    if is_inline(child):
        return "inline"
    return "small" if may_be_cell(child) else "other"


def _plain_word(box: Box) -> str:
    """Its text, if that is one plain word and so needs no setting out."""
    text = box.children[0] if len(box.children) == 1 else None
    return text if isinstance(text, str) and text.isalnum() and box.setting.style == PLAIN else ""


def _parts_nothing(child: _Child, parent: Box) -> bool:
    return _is_blank(child) and not parent.setting.keeps_spaces


def _is_blank(child: _Child) -> bool:
    return isinstance(child, str) and bool(_BLANK.fullmatch(child))


def _is_unseen(item: _Item) -> bool:
    if isinstance(item, Run):
        return _is_blank(item.text)
    return isinstance(item, Break) and item is not Break.GAP


def _boxes(children: Sequence[_Child]) -> list[Box]:
    return [child for child in children if isinstance(child, Box)]


def _is_table_cell(box: Box) -> bool:
    return box.tag in ("td", "th") or box.display == "table-cell"


def _is_flex_row(box: Box) -> bool:
    return box.display.endswith("flex") and "column" not in _flow(box)


def _wraps(box: Box) -> bool:
    return "wrap" in _flow(box).split()


def _flow(box: Box) -> str:
    return " ".join(box.properties.get(name, "") for name in ("flex-direction", "flex-wrap", "flex-flow"))


def _is_column(box: Box) -> bool:
    """Whether it holds letters one above another."""
    cells = _boxes(box.children)
    if _is_flex_row(box) or "grid" in box.display or not are_letters(cells):
        return False
    if any(isinstance(child, str) and child.strip() for child in box.children):
        return False
    return box.display.endswith("flex") or all(cell.display in ("block", "flex") for cell in cells)


def _is_large_part(box: Box) -> bool:
    is_placed = "grid-area" in box.properties or "grid-column" in box.properties
    return box.letters > 2 and (box.branches or is_placed)


def _bulleted(items: list[_Item], first: _Item) -> list[_Item]:
    if not isinstance(first, Run):
        return items
    at = items.index(first)
    return [first._replace(text=f"• {first.text.lstrip()}"), *items[at + 1 :]]
