"""A web page's text and rows, joined into lines and tables as a browser joins them."""

import re
from enum import Enum
from typing import NamedTuple

from wordsearch.model import limits
from wordsearch.readers.formats.flow import Block, Cell, Paragraph, table_of
from wordsearch.readers.page import PLAIN, Style

_EMPTY = Paragraph("")


class Edge(Enum):
    """What parts an element from its neighbours."""

    NONE = "a word may go on across it"
    TAB = "a gap within the line"
    LINE = "the line's end"
    GAP = "an empty line"


class Setting(NamedTuple):
    """What an element hands down to those within it."""

    style: Style = PLAIN
    right_to_left: bool = False
    keeps_spaces: bool = False
    keeps_lines: bool = False


class Writer:
    def __init__(self, allowance: limits.Allowance) -> None:
        self.bullet = ""  # stands before the next text
        self._allowance = allowance
        self._blocks: list[Block] = []
        self.rows: list[list[Cell]] = []  # of the table so far, which only text or a gap ends
        self._right_to_left = False
        self._pieces: list[str] = []  # of the line so far
        self._styles: set[Style] = set()
        self._space = ""  # or a tab, which is written only if text follows it

    def write(self, text: str | None, setting: Setting) -> None:
        first, *others = (text or "").split("\n") if setting.keeps_lines else [text or ""]
        self._write(first, setting)
        for at, line in enumerate(others):
            if at or self._pieces or setting.keeps_spaces:  # a line break straight after a tag's own adds nothing
                self.break_line()
            self._write(line, setting)

    def _write(self, text: str, setting: Setting) -> None:
        is_typed = setting.keeps_spaces or (setting.keeps_lines and text.strip())
        for word in [text] if is_typed else re.sub(r"[ \t\n\f]+", "\n \n", text).split("\n"):
            if word == " " and not is_typed:
                self._space = self._space or " "
            elif word:
                self._end_table()
                self._pieces += [self._space if self._pieces else "", self.bullet, word]
                self._space = self.bullet = ""
                if any(map(str.isalnum, word)):
                    self._styles.add(setting.style)

    def add_row(self, cells: list[Cell], right_to_left: bool) -> None:
        self.part(Edge.LINE)
        self.rows.append(cells)
        self._right_to_left = right_to_left

    def part(self, edge: Edge) -> None:
        if edge is Edge.TAB:
            self._space = "\t"
        elif edge is not Edge.NONE and self._pieces:
            self.break_line()
        if edge is Edge.GAP:
            self._end_table()
            if self._blocks and self._blocks[-1] != _EMPTY:
                self._blocks.append(_EMPTY)

    def break_line(self) -> None:
        """A line is only as large and as bold as all its words are."""
        if not self.rows:
            self._blocks.append(Paragraph("".join(self._pieces), min(self._styles, default=PLAIN)))
            self._pieces, self._styles = [], set()

    def finished(self) -> list[Block]:
        self.part(Edge.GAP)
        return self._blocks[:-1]

    def _end_table(self) -> None:
        if self.rows:
            self._blocks.append(table_of(self.rows, self._right_to_left, self._allowance))
            self.rows = []
