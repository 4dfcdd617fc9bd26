"""Colours and grids on a terminal."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from unicodedata import bidirectional

from wordsearch.model import BLANKS, Grid, Position
from wordsearch.model.text_form import printable

Marks = Mapping[Position, str]

TALLEST_GRID = 100

BOLD, DIM, ALERT, FAULT = "1", "2", "1;31", "1;7;31"
# Black on pale colours, like a highlighter: legible on light and dark screens alike.
HIGHLIGHTS = tuple(f"38;5;16;48;5;{colour}" for colour in (222, 117, 218, 157, 183, 216, 123, 229, 147, 151, 210, 187))


@dataclass(frozen=True)
class Screen:
    """What a destination for text can show. The default suits a file or a pipe."""

    columns: int = 160
    colour: bool = False

    def styled(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour and style else text

    def fits(self, grid: Grid) -> bool:
        return _pitch(grid, self) is not None


def grid_lines(grid: Grid, screen: Screen, styles: Marks, signs: Marks) -> list[str]:
    """The grid under its column numbers and beside its row numbers, or nothing if it is too large for the screen.

    If some cells have `styles`, the rest are filler: dim in colour, and dots without. A sign follows its cell's letter.
    """
    pitch = _pitch(grid, screen)
    if pitch is None:
        return []
    margin = len(str(grid.height))
    lines = [screen.styled(" " * (margin + 1) + line, DIM) for line in _column_numbers(grid.width, pitch)]
    for row, cells in enumerate(grid, 1):
        drawn = (_cell(cell, (row, column), pitch, screen, styles, signs) for column, cell in enumerate(cells, 1))
        lines.append(f"{screen.styled(f'{row:>{margin}}', DIM)} {''.join(drawn)}".rstrip())
    return lines


def _pitch(grid: Grid, screen: Screen) -> int | None:
    """Columns to a cell: a space on both sides of its letter if there is room, else on one."""
    if grid.height > TALLEST_GRID or 2 * grid.width > screen.columns:
        return None
    widest = max(1, *(width_of(printable(cell)) for cell in grid.alphabet))
    room = (screen.columns - len(str(grid.height)) - 1) // grid.width
    return min(room, widest + 2) if room > widest else None


def _column_numbers(count: int, pitch: int) -> list[str]:
    numbers = [str(number) for number in range(1, count + 1)]
    lines: Iterable[Iterable[str]] = [numbers]
    if pitch <= len(numbers[-1]):  # The digits of each number then stand under one another.
        lines = zip(*(number.rjust(len(numbers[-1])) for number in numbers), strict=True)
    return ["".join(text.rjust(pitch - 1) + " " for text in line).rstrip() for line in lines]


def _cell(cell: str, position: Position, pitch: int, screen: Screen, styles: Marks, signs: Marks) -> str:
    style, sign = styles.get(position), signs.get(position)
    letter = printable(cell)
    if styles and style is None and not sign:
        style = DIM
        if not screen.colour:
            letter = " " if cell in BLANKS else "·"
    # A left-to-right mark keeps a terminal from reversing a row of Hebrew or Arabic.
    anchor = "\u200e" if bidirectional(letter[0]) in ("R", "AL", "AN") else ""
    text = " " * (pitch - 1 - width_of(letter)) + letter + anchor + (sign or " ")
    return screen.styled(text, style or (ALERT if sign else ""))


def width_of(text: str) -> int:
    """The columns that printable text takes."""
    if text.isascii() or not re.search("[^ -\u02ff\u0370-\u0482\u048a-\u058f\u1e00-\u1fff]", text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
