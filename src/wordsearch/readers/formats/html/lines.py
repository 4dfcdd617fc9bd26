"""The runs of a web page's text, joined into lines as a browser joins them."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from wordsearch.readers.formats.flow import Block, Paragraph
from wordsearch.readers.formats.html.boxes import Setting
from wordsearch.readers.page import Style

_SPACES = re.compile(r"[ \t\n\f]+")
_EMPTY = Paragraph("")


class Run(NamedTuple):
    text: str
    setting: Setting


class Break(Enum):
    CELL = "parts the text on either side, within the line"
    LINE = "ends the line, if one was begun"
    FORCED = "ends the line, even an empty one"
    GAP = "leaves an empty line, if there is none yet"


def paragraphs(items: Iterable[Run | Break | Block]) -> list[Block]:
    lines = _Lines()
    for item in items:
        if isinstance(item, Run):
            lines.write(item)
        elif isinstance(item, Break):
            lines.part(item)
        else:
            lines.part(Break.LINE)
            lines.blocks.append(item)
    lines.part(Break.LINE)
    while lines.blocks and lines.blocks[-1] == _EMPTY:
        lines.blocks.pop()
    return lines.blocks


class _Lines:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._styles: set[Style] = set()
        self._gap = ""  # a space or a tab, which is written only if text follows it
        self._just_broken = True  # whether a tag ended the last line, so that a line break after it adds nothing

    def write(self, run: Run) -> None:
        text, setting = run
        if setting.keeps_spaces or setting.keeps_lines:
            self._write_lines(text.split("\n"), setting)
            return
        text = _SPACES.sub(" ", text)
        if text.startswith(" "):
            self._gap = self._gap or " "
        self._add(text.strip(" "), setting.style)
        if text.endswith(" "):
            self._gap = self._gap or " "

    def part(self, kind: Break) -> None:
        if kind is Break.CELL:
            self._gap = "\t"
            return
        if self._pieces or kind is Break.FORCED:
            self._end_line()
        if kind is Break.GAP and self.blocks and self.blocks[-1] != _EMPTY:
            self.blocks.append(_EMPTY)
        self._just_broken = True

    def _write_lines(self, lines: list[str], setting: Setting) -> None:
        for at, line in enumerate(lines):
            if at and not self._just_broken:
                self._end_line()
            if at:
                self._just_broken = False
            if line.strip() or self._pieces or setting.keeps_spaces:
                self._add(line, setting.style)

    def _add(self, text: str, style: Style) -> None:
        if text:
            self._pieces += [self._gap, text] if self._pieces else [text]
            self._gap, self._just_broken = "", False
            if any(map(str.isalnum, text)):
                self._styles.add(style)

    def _end_line(self) -> None:
        """A line is only as large and as bold as all its words are."""
        self.blocks.append(Paragraph("".join(self._pieces), min(self._styles, default=_EMPTY.style)))
        self._pieces, self._styles = [], set()
