"""Paragraphs and tables, set out on a page. Text, spreadsheets, Word files, web pages and JSON all come this way.

Such text has no measures, so a position counts characters, and a cell is simply wider than any text in it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from wordsearch.model import limits
from wordsearch.readers.page import APART, PLAIN, Line, Style, Token

_FIELD = 10**4  # the width of what stands between two tabs or separators
_CELL = 10**9  # the width of a table's cell


class Paragraph(NamedTuple):
    """Lines of text in one style. An empty one is an empty line."""

    text: str
    style: Style = PLAIN


class Table(NamedTuple):
    """Rows from left to right as a reader sees them. A cell holds plain text, or blocks of its own."""

    rows: Sequence[Sequence["Content"]]


Block = Paragraph | Table
Content = str | Sequence[Block]  # of a cell

_SEEN_AS = {
    " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000",
    "|": "│┃║┆┊╎｜",
    "": "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2060\x1a",
}

# A comma or a semicolon parts cells, unless a space follows it as in a sentence, or it is in a table's cell already.
_PARTS = re.compile(
    r'(?P<quoted>(?<![^\t|,;])"(?:[^"]|"")+"(?![^\t|,;]))'
    r"|(?P<part>[\t|]|[,;](?! \S))"
    r"|(?P<word>(?:[^ \t|,;]+|[,;](?= \S))+)"
)
_PARTS_OF_A_CELL = re.compile(r"(?P<part>[\t|])|(?P<word>[^ \t|]+)")
_LONG_ROW = 200  # cells, beyond which a row is kept as one token


class _Placed(NamedTuple):
    """One line of a paragraph, where it stands."""

    text: str
    style: Style
    y: int
    column: int
    is_in_table: bool


def lines_of(blocks: Iterable[Block], name: str) -> list[Line]:
    """The blocks' lines. A token's `y` is the number of its line, from 1."""
    placed: list[_Placed] = []
    _place(blocks, 1, 0, placed, is_in_table=False)
    pieces = sum(sum(map(each.text.count, " \t|,;")) + 1 for each in placed)
    limits.enforce(pieces, limits.PIECES, f"words and cells in {name}", "Save it as a grid, an empty line and a list.")
    lines: dict[int, list[Token]] = {}
    count = 0
    for each in placed:
        if tokens := list(_tokens(each, count)):
            lines.setdefault(each.y, []).extend(tokens)
            count += len(tokens)
    return [lines[y] for y in sorted(lines)]


def text_in(content: Content | Block) -> str:
    """All the text of a cell or a block, with a line for each paragraph."""
    if isinstance(content, str | Paragraph):
        return (content if isinstance(content, str) else content.text).strip()
    parts: Iterable[Content | Block] = chain.from_iterable(content.rows) if isinstance(content, Table) else content
    return "\n".join(filter(None, map(text_in, parts)))


def mirrored(rows: Sequence[Sequence[Content]], width: int) -> list[Sequence[Content]]:
    """The rows of a right-to-left table, as they are seen from left to right."""
    return [[*[""] * (width - len(row)), *reversed(row)] if row else row for row in rows]


def as_seen(text: str) -> str:
    """The text with one kind of space and of bar, and without the characters that cannot be seen."""
    if not text.isascii() or "\x1a" in text:
        for plain, characters in _SEEN_AS.items():
            text = re.sub(f"[{characters}]", plain, text)
    return text


def _place(blocks: Iterable[Block], top: int, column: int, placed: list[_Placed], is_in_table: bool) -> tuple[int, int]:
    """Give each line of text its place. Gives the next free line, and the number of columns that were used."""
    y, width = top, 1
    for block in blocks:
        if isinstance(block, Paragraph):
            for text in as_seen(block.text).split("\n"):
                if text.strip():
                    placed.append(_Placed(_packed(text), block.style, y, column, is_in_table))
                y += 1
            continue
        y += y > top  # a table stands clear of the text round it
        for row in block.rows:
            bottom, at = y + 1, column
            for cell in _packed_cells(row):
                if cell:
                    end, used = _place(_trimmed(cell), y, at, placed, True)
                    bottom, at = max(bottom, end), at + used + (used > 1)  # two tables abreast stand apart too
                else:
                    at += 1
            y, width = bottom, max(width, at - column)
        y += 1
    return y, width


def _trimmed(cell: Content) -> Sequence[Block]:
    """A cell's blocks less any empty lines at its top and bottom, which would put it out of line with its row."""
    if isinstance(cell, str):
        return [Paragraph(cell.strip())]
    filled = [at for at, block in enumerate(cell) if isinstance(block, Table) or block.text.strip()]
    blocks = cell[filled[0] : filled[-1] + 1] if filled else []
    return [block._replace(text=block.text.strip("\n")) if isinstance(block, Paragraph) else block for block in blocks]


def _packed(text: str) -> str:
    """A long row of separated letters without its separators, so that a large grid is not a token for each cell."""
    if len(text) > 2 * _LONG_ROW:
        row = text.strip(" \t|,;")
        step = re.match(r".[ \t|,;]*", row[:9])
        if step and step.end() > 1 and (letters := row[:: step.end()]).isalnum():
            gaps = (row[at :: step.end()] == row[at] * (len(letters) - 1) for at in range(1, step.end()))
            return letters if all(gaps) else text
    return text


def _packed_cells(row: Sequence[Content]) -> Iterator[Content]:
    """The cells, with a long run of single letters as one."""
    for are_letters, run in groupby(
        row, lambda cell: len(row) > _LONG_ROW and isinstance(cell, str) and len(cell) == 1
    ):
        cells = list(run)
        yield from ["".join(map(str, cells))] if are_letters and len(cells) > _LONG_ROW else cells


def _tokens(placed: _Placed, order: int) -> Iterator[Token]:
    text, style, y, left = placed.text, placed.style, placed.y, placed.column * _CELL
    if text.isalnum():
        yield Token(text, left, left + len(text), y, style, APART, order)
        return
    before, start, end = APART, 0, 0  # the field's first character, and the last token's end
    for match in (_PARTS_OF_A_CELL if placed.is_in_table else _PARTS).finditer(text):
        if match.lastgroup == "part":
            left += _FIELD * (1 + (match.start() - start) // _FIELD)
            before, start = before or match[0], match.end()
            continue
        words = [(match[0], match.start())]
        if match.lastgroup == "quoted":
            inside = match[0][1:-1].replace('""', '"')
            words = [(word[0], match.start() + word.start()) for word in re.finditer(r"\S+", inside)]
        for word, at in words:
            gap = " " * (at - end)
            before = before or (APART if len(gap) > 2 else gap)
            yield Token(word, left + at - start, left + at - start + len(word), y, style, before, order)
            before, end, order = "", at + len(word), order + 1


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
