"""A web page's elements as paragraphs and tables.

A page's own style sheet is often in another file, so elements are also judged by what they hold.
"""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from wordsearch.model import letters_of, limits
from wordsearch.readers.formats.elements import Element, whole_number
from wordsearch.readers.formats.flow import Block, Cell, Paragraph, content_of, table_allowance, table_of
from wordsearch.readers.formats.html.css import Properties, Styles
from wordsearch.readers.page import BOLD, HEADING, PLAIN, Style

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


_HEADING = re.compile(r"h[1-6]|caption")
_EMPHASIS = "abbr|b|big|code|del|em|font|i|img|ins|mark|s|small|strong|sub|sup|tt|u"
_INLINE = re.compile(rf"{_EMPHASIS}|a|label|span|ruby|bdi|nobr|cite|q|time|o:p")
_SPACED = re.compile(r"h[1-6r]|caption|table|[uod]l|pre|textarea|section|header|footer")
_NEVER_CELL = re.compile(rf"{_EMPHASIS}|{_SPACED.pattern}|p|br|tr|tbody|meta|link")
_ONE_TEXT = re.compile(r"h[1-6]|li|t[dh]|d[td]|a|label")  # their letters spell one word, however they are wrapped
_LONGEST_CELL = 2  # letters, as in Welsh
_MOST_COLUMNS, _MOST_ROWS = 1_000, 65_534  # that a browser lets one cell span


class Layout:
    def __init__(self, styles: Styles, name: str) -> None:
        self._styles = styles
        self._allowance = table_allowance(name)

    def blocks(self, element: Element, outer: Setting) -> list[Block]:
        writer = Writer(self._allowance)
        self._inside(element, _setting(element, self._styles.get(element, {}), outer), writer)
        return writer.finished()

    def _add(self, element: Element, outer: Setting, writer: Writer, is_entry: bool) -> None:
        """The element, with whatever sets it off from its neighbours."""
        tag, properties = element.tag, self._styles.get(element, {})
        display = properties.get("display", "none")
        is_inline = _INLINE.fullmatch(tag) if display == "none" else display.startswith("inline")
        if tag in ("button", "input") or display.startswith("inline-") or (is_inline and is_entry):
            edge = Edge.TAB
        elif is_inline:
            edge = Edge.NONE
        elif _SPACED.fullmatch(tag) and not self._is_row(list(element), element, outer):
            edge = Edge.GAP
        else:
            edge = Edge.LINE
        writer.part(edge)
        rows = len(writer.rows)
        if tag == "li":
            writer.bullet = "• "
        self._inside(element, _setting(element, properties, outer), writer)
        if tag == "li":
            writer.bullet = ""  # an empty item must not pass it on
        is_whole_grid = len(writer.rows) > rows + 1 and tag not in ("thead", "tbody")
        writer.part(Edge.GAP if is_whole_grid else edge)

    def _inside(self, parent: Element, setting: Setting, writer: Writer) -> None:
        writer.write(parent.text, setting)
        properties = self._styles.get(parent, {})
        display = properties.get("display", "")
        if display.endswith("grid") and self._is_row(cells := list(parent), parent, setting):
            width = _columns(properties.get("grid-template-columns", "")) or len(cells)
            for start in range(0, len(cells), width):
                self._add_row(cells[start : start + width], setting, writer)
            return
        entries = _entries(parent)
        for _, members in groupby(parent, self._may_be_cell):
            run = list(members)
            if self._is_row(run, parent, setting):
                self._add_row(run, setting, writer)
                writer.write(run[-1].tail, setting)
                continue
            for child in run:
                if child.tag == "br":
                    writer.break_line()
                else:
                    is_entry = display.endswith(("flex", "grid")) or (child in entries and not setting.keeps_spaces)
                    self._add(child, setting, writer, is_entry)
                writer.write(child.tail, setting)

    def _add_row(self, elements: Sequence[Element], setting: Setting, writer: Writer) -> None:
        writer.add_row([self._cell(element, setting) for element in elements], setting.right_to_left)

    def _cell(self, element: Element, setting: Setting) -> Cell:
        text = element.text or ""
        if text.isalnum() and element.tag != "th" and not len(element) and len(text) <= _LONGEST_CELL:
            content = text  # the bulk of a large grid, which needs no setting out
        else:
            content = content_of(self.blocks(element, setting))
        if not element.keys():
            return Cell(content)
        return Cell(content, _span(element, "colspan", _MOST_COLUMNS), _span(element, "rowspan", _MOST_ROWS))

    def _may_be_cell(self, element: Element) -> str:
        """The kind of cell that it may be, if any. An element that clears floating ones ends their row."""
        if element.tag in ("td", "th"):
            return "table's"
        is_short = _size(element) <= _LONGEST_CELL and not _NEVER_CELL.fullmatch(element.tag)
        return "letter" if is_short and "clear" not in self._styles.get(element, {}) else ""

    def _is_row(self, run: Sequence[Element], parent: Element, setting: Setting) -> bool:
        """Whether these neighbours are a table's cells, or letters of which a few may be missing or double."""
        kind = self._may_be_cell(run[0]) if run else ""
        if kind != "letter":
            return kind == "table's"
        if setting.keeps_spaces or _ONE_TEXT.fullmatch(parent.tag) or any(map(_has_tail, run[:-1])):
            return False
        sizes = Counter(map(_size, run))
        return len(run) > 1 and max(sizes) <= _LONGEST_CELL and sizes[1] > sizes[2]


def _columns(template: str) -> int:
    """Of a CSS grid. 0 where that depends on the window's width or on a script."""
    if count := re.match(r"repeat\(\s*(\d{1,4})", template):
        return int(count[1])
    return 0 if "repeat" in template else len(re.findall(r"[^\s(]+(?:\([^)]*\))?", template[:999]))


def _setting(element: Element, properties: Properties, outer: Setting) -> Setting:
    tag, (style, right_to_left, keeps_spaces, keeps_lines) = element.tag, outer
    weight = properties.get("font-weight", "bold" if tag in ("b", "strong", "th") else "")
    if _HEADING.fullmatch(tag):
        style = HEADING
    elif weight and style != HEADING:
        style = BOLD if re.match("bold|[6-9]00", weight) else PLAIN
    if direction := properties.get("direction", element.get("dir")):
        right_to_left = direction.lower() == "rtl"
    if spacing := properties.get("white-space", "pre" if tag in ("pre", "textarea") else ""):
        keeps_spaces, keeps_lines = spacing in ("pre", "pre-wrap"), spacing.startswith("pre")
    elif tag in ("table", "ul", "ol", "p"):
        keeps_lines = keeps_spaces
    return Setting(style, right_to_left, keeps_spaces, keeps_lines)


def _size(element: Element) -> int:
    """Its letters, counted only as far as to tell a cell from a word. One that holds several elements is no cell."""
    if len(element) > 1:
        return _LONGEST_CELL + 1
    text = (element.text or "").strip()[:12]
    size = len(text if text.isascii() else letters_of(text))
    if len(element):
        size += _size(element[0]) + len((element[0].tail or "").strip())
    return size


def _entries(parent: Element) -> set[Element]:
    """Editors cut prose into spans wherever its look changes, so it takes three that are alike to make a list."""
    words = [child for child in parent.iterchildren("span", "a", "label") if _size(child) > 1 and not _has_tail(child)]
    kinds = Counter(map(_kind, words))
    return {word for word in words if kinds[_kind(word)] > 2}


def _has_tail(element: Element) -> bool:
    return bool(element.tail and not element.tail.isspace())


def _kind(element: Element) -> tuple[str, ...]:
    """A later class is a state, as in "word found"."""
    return (element.tag, element.get("style"), *element.get("class", "").split()[:1])


def _span(element: Element, attribute: str, most: int) -> int:
    return max(1, min(whole_number(element.get(attribute), 1), most))
