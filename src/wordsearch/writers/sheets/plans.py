"""Share the room for one sheet among its title, grid and list. Lengths are in points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor
from typing import NamedTuple

from wordsearch.writers.sheets.contents import Item, Sheet
from wordsearch.writers.sheets.fonts import Ruler, Span, Text

RIM = 0.16  # between the letters and their frame, in cells
# A list looks as legible as its grid when the size of its type is this share of a cell.
LIST_SHARE = 0.52

# These lengths are in ems, which are multiples of the type's size.
CLUE_WIDTH = 14  # the narrowest column for clues
LINE = 1.2
BOX, AFTER_NUMBER = 1.25, 0.3  # before an entry
# An entry with no number is indented by this much after its first line.
HANG = 1
GUTTER, WIDEST_GUTTER = 1.4, 5
BLANK_WIDTH, BLANK_LINE = 1.6, 2  # for a letter of the message, to be written by hand


class Room(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True)
class Style:
    """The sizes that a kind of sheet allows, each pair from the least to the most."""

    title: tuple[float, float] = (12, 26)
    cell: tuple[float, float] = (8, 56)
    list: tuple[int, int] = (7, 16)
    letter: float = 6  # the least size of a grid's letter
    fill: float = 0  # the least size of a letter, in cells
    wanted: float = 0  # the size that the list has wherever it fits
    note: float = 10
    gap: float = 22
    spacing: float = 0.45  # between entries, in sizes of their type
    boxes: bool = True  # to tick
    colour: bool = True
    overleaf: bool = True  # whether a long list may run on


WORKSHEET = Style()
# Printers on demand ask for type of 7 points or more.
BOOK = Style(
    title=(12, 20), cell=(9, 56), list=(7, 13), letter=7, gap=14, spacing=0.2, boxes=False, colour=False, overleaf=False
)
COMPACT = replace(BOOK, title=(8, 11), cell=(9, 20), list=(7, 8), note=7, gap=5, spacing=0)
ART = replace(BOOK, cell=(8, 1000), letter=6, fill=0.62)


def in_large_print(style: Style) -> Style:
    style = replace(style, title=(16, max(16, style.title[1])), cell=(21, 56), list=(16, 20))
    return replace(style, letter=18, fill=0.75, wanted=18, note=16, gap=8, spacing=0, overleaf=False)


@dataclass(frozen=True)
class Columns:
    """The list at one size of type. Each column holds the next `rows` entries."""

    size: float
    rows: int
    widths: list[float]  # of the entries' own text
    indent: float  # for the box and the number
    gutter: float
    height: float


@dataclass(frozen=True)
class Plan:
    style: Style
    title: float
    cell: float
    letter: float
    list: Columns
    overleaf: bool


class Planner:
    """One sheet in one style, and the room that is left once its title and notes have theirs."""

    def __init__(self, sheet: Sheet, style: Style, room: Room, ruler: Ruler) -> None:
        self._sheet, self._style, self._ruler, self._width = sheet, style, ruler, room.width
        self._texts = [text_of(entry) for entry in sheet.entries]
        self._widths = list(map(ruler.width, self._texts))
        numbers = (ruler.width(number) + AFTER_NUMBER for number in _numbers(sheet))
        self._indent = (BOX if has_boxes(sheet, style) else 0) + max(numbers, default=0)
        title = [Span(sheet.title or "", bold=True)]
        self._title = _clamped(0.99 * room.width / max(1, ruler.width(title)), *style.title)
        head = LINE * self._title * ruler.lines(title, room.width / self._title) + style.gap if sheet.title else 0
        self._height = room.height - head - self._foot() - 0.1  # rounding must not spill onto a new page

    def plan(self) -> Plan | None:
        """The sizes that make the less legible of grid and list as legible as can be. None if they cannot fit."""
        least, most = self._style.list
        lists = filter(None, map(self._columns, range(most, least - 1, -1)))
        cells = [(self._cell(self._height - columns.height), columns) for columns in lists]
        legible = [(cell, columns) for cell, columns in cells if cell >= max(1, self._style.cell[0])]
        if legible:
            wanted = [pair for pair in legible if pair[1].size >= self._style.wanted] or legible[:1]
            return self._plan(*max(wanted, key=lambda pair: min(pair[0], pair[1].size / LIST_SHARE)))
        cell, size = self._cell(self._height - self._first_lines()), _clamped(10, least, most)
        if self._style.overleaf and cell >= self._style.cell[0]:
            return self._plan(cell, self._columns(size) or self._wrapped(size, 1), overleaf=True)
        return None

    def largest_grid(self) -> tuple[int, int]:
        """The rows and columns that there would be room for."""
        style, columns = self._style, self._columns(self._style.list[0])
        taken = self._first_lines() if style.overleaf else columns.height if columns else self._height
        down, across = (floor(side / style.cell[0] - 2 * RIM) for side in (self._height - taken, self._width))
        return max(0, down), max(0, across)

    def _plan(self, cell: float, columns: Columns, overleaf: bool = False) -> Plan:
        # The list is spread to the grid's width, if it is narrower.
        taken = sum(columns.widths) + columns.indent * len(columns.widths)
        spare = (cell * len(self._sheet.cells[0]) - taken) / max(1, len(columns.widths) - 1)
        spread = replace(columns, gutter=_clamped(spare, columns.gutter, WIDEST_GUTTER * columns.size))
        # In a small cell, the letter takes a larger share, so that it stays legible.
        usual = min(0.66 * cell, 0.5 * cell + 2.2)
        letter = max(usual, self._style.letter, self._style.fill * cell)
        return Plan(self._style, self._title, cell, letter, spread, overleaf)

    def _cell(self, height: float) -> float:
        rows, columns = len(self._sheet.cells), len(self._sheet.cells[0])
        return min(self._style.cell[1], self._width / (columns + 2 * RIM), height / (rows + 2 * RIM))

    def _first_lines(self) -> float:
        """The height that a list which runs on needs below its grid."""
        return 0.15 * self._height if self._texts else 0

    def _foot(self) -> float:
        sheet, size = self._sheet, self._style.note
        lines = sum(self._ruler.lines(note, self._width / size) for note in notes_of(sheet))
        blanks = BLANK_WIDTH * size * len("  ".join(sheet.blanks))
        # Words of blanks are not broken, so each line of them may be half empty.
        blank_lines = ceil(2 * blanks / self._width) if blanks > self._width else ceil(blanks / self._width)
        return self._style.gap + size * (LINE * lines + BLANK_LINE * blank_lines) if lines else 0

    def _columns(self, size: float) -> Columns | None:
        """The shortest way to set the list in type of this size. Only clues are broken across lines."""
        count = len(self._texts)
        if any(entry.clue for entry in self._sheet.entries):
            most = max(1, floor(self._width / size / CLUE_WIDTH)) if self._width > size * CLUE_WIDTH / 2 else 0
            wrapped = [self._wrapped(size, across) for across in range(1, min(most, count) + 1)]
            return min([*filter(None, [self._unbroken(size)]), *wrapped], key=lambda each: each.height, default=None)
        return self._unbroken(size)

    def _unbroken(self, size: float) -> Columns | None:
        count, indent = len(self._texts), size * self._indent
        if not count:
            return Columns(size, 1, [], indent, 0, 0)
        for across in range(min(count, max(5, ceil(count / 12)), floor(self._width / size / 3)), 0, -1):
            rows = ceil(count / across)
            widths = [size * max(column) for column in _chunks(self._widths, rows)]
            if sum(widths) + len(widths) * (indent + GUTTER * size) - GUTTER * size <= self._width:
                return Columns(size, rows, widths, indent, GUTTER * size, self._height_of([1] * rows, size))
        return None

    def _wrapped(self, size: float, across: int) -> Columns:
        rows, indent = ceil(len(self._texts) / across), size * self._indent
        width = (self._width + GUTTER * size) / across - GUTTER * size - indent
        hang = 0 if _numbers(self._sheet) else HANG
        lines = _chunks([self._ruler.lines(text, width / size, hang) for text in self._texts], rows)
        heights = [self._height_of(column, size) for column in lines]
        return Columns(size, rows, [width] * len(heights), indent, GUTTER * size, max(heights))

    def _height_of(self, lines: Sequence[float], size: float) -> float:
        return self._style.gap + size * (LINE * sum(lines) + self._style.spacing * (len(lines) - 1))


def has_boxes(sheet: Sheet, style: Style) -> bool:
    """Whether the entries have tick boxes. A key that lacks a word has them in any style, to show which."""
    return style.boxes or (sheet.key and not all(entry.colour for entry in sheet.entries))


def text_of(entry: Item) -> Text:
    if entry.word and entry.clue:
        return [Span(f"{entry.word}:", bold=True), Span(entry.clue)]
    return [Span(entry.word or entry.clue or "")]


def notes_of(sheet: Sheet) -> list[Text]:
    return [[Span(note)] for note in (sheet.directions, *sheet.notes) if note]


def texts_of(sheet: Sheet) -> list[Text]:
    """All that a planner measures."""
    return [[Span(sheet.title or "", bold=True)], *map(text_of, sheet.entries), *_numbers(sheet), *notes_of(sheet)]


def _numbers(sheet: Sheet) -> list[Text]:
    return [[Span(f"{entry.number}.")] for entry in sheet.entries if entry.number]


def _chunks(values: Sequence[float], length: int) -> Iterator[Sequence[float]]:
    return (values[start : start + length] for start in range(0, len(values), length))


def _clamped(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))
