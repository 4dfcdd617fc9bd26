"""A file's lines as rows of cells. A line is one cell, unless most lines share a separator."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsearch.readers.formats.flow import Paragraph, as_seen, text_in
from wordsearch.readers.lists.entries import CLUE_MARK, QUOTED, masked, unquoted
from wordsearch.readers.page import Page

BREAK = "\v"  # It stands for a line break within a cell.

_SEPARATOR = re.compile(r"[|;,，、]|(?<=\S) ?([-=:/<>*#~+@^→–—]{2,9}|[=→–—]|:(?!\d)| / ) ?(?=\w)|(?<=\S)(  ) *+(?=\S)")
_HEADING = re.compile(r"^#+(?![\d\t,;|])\s*")
_RULE = re.compile(r"[-=|:+ ]*[-=]{3}[-=|:+ ]*|```\w*|sep=.")
_EMPHASIS = re.compile(r"(\*\*|`)([^*`\n]{1,200})\1")


class Row(NamedTuple):
    cells: Sequence[str]
    line: int = 0
    title: str | None = None
    opens_block: bool = False
    is_bold: bool = False
    is_heading: bool = False

    def cell(self, column: int) -> str:
        """Columns are counted from 1, and 0 is none."""
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def typed(page: Page) -> Iterator[str]:
    """The page's lines as they would be typed in Markdown, with tabs between a table's cells."""
    if not page.blocks:
        yield from ("".join(token.before + token.text for token in line).strip() for line in page.lines)
    for block in page.blocks:
        if isinstance(block, Paragraph):
            mark = "# " if block.style.size > 1 else "**" if block.style.bold else ""
            yield from (mark + line + mark.strip("# ") if line.strip() else "" for line in block.text.split("\n"))
            continue
        width = max(map(len, block.rows), default=0)
        for row in block.rows:
            line = "\t".join(text_in(cell).replace("\n", BREAK) for cell in row) + "\t" * (width - len(row))
            is_bold = all(isinstance(cell[0], Paragraph) and cell[0].style.bold for cell in row if cell)
            yield f"**{line}**" if is_bold and line.strip() else line


def rows_of(text: str) -> list[Row]:
    """A quoted cell may span lines, and a definition may stand under its term."""
    text = QUOTED.sub(lambda cell: cell[0].replace("\n", BREAK), as_seen(text)).replace("\n: ", f"{BREAK}: ")
    rows: list[Row] = []
    number, opens_block = 1, True
    for line in text.split("\n"):
        bare = line.strip()
        if _RULE.fullmatch(bare[:200]):
            if rows and rows[-1].opens_block and not opens_block:  # A rule under a line does what bold type does.
                rows[-1] = rows[-1]._replace(is_bold=True)
        elif cell := _EMPHASIS.sub(r"\2", _HEADING.sub("", line)).strip(" ") if bare.strip(",;*#\t") else "":
            is_bold = _EMPHASIS.fullmatch(bare) is not None
            rows.append(Row([cell], number, None, opens_block, is_bold, _HEADING.match(line) is not None))
        opens_block = not bare.strip(",;\t")
        number += 1 + line.count(BREAK)
    return split(rows)


def split(rows: Sequence[Row], share: float = 0.5) -> list[Row]:
    """The lines in cells, if more than this share of them have one separator."""
    texts = [row.filled[0] for row in rows if not (row.is_heading or row.filled[0].endswith(":"))]
    counts = Counter(separator for text in texts for separator in _separators_in(text))
    # Commas and spaces also stand within cells, so they lose a tie.
    best = max(counts, key=lambda each: (counts[each], each == "\t", each not in (",", "  "), each), default="")
    if counts[best] <= share * len(texts):
        return [row._replace(cells=[row.filled[0].strip()]) for row in rows]
    pattern = _gap_between_columns(texts) if best == "  " else re.escape(best)
    rows = [row if row.is_heading else row._replace(cells=_cells(row.filled[0], pattern)) for row in rows]
    return [row for row in rows if row.filled]


def _separators_in(text: str) -> set[str]:
    """A tab, and those that stand before any clue."""
    head = CLUE_MARK.split(masked(text), maxsplit=1)[0]
    return {match[1] or match[2] or match[0] for match in _SEPARATOR.finditer(head)} | ({"\t"} & set(text))


def _gap_between_columns(texts: Sequence[str]) -> str:
    """After the longest word of a column, there may be just one space."""
    starts = Counter(gap.end() for text in texts for gap in re.finditer("  +", text))
    return "|".join(["  +", *(f" (?<=^.{{{at}}})" for at, count in starts.items() if 2 * count > len(texts))])


def _cells(text: str, separator: str) -> list[str]:
    text = text.removeprefix("|")
    edges = [0, *(edge for match in re.finditer(separator, masked(text)) for edge in match.span()), len(text)]
    return [unquoted(text[start:end].strip()) for start, end in zip(edges[::2], edges[1::2], strict=True)]
