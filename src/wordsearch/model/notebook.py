"""Puzzles and results as pictures in a notebook."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from textwrap import wrap

from wordsearch.model.direction import Position
from wordsearch.model.grid import Grid
from wordsearch.model.match import Match
from wordsearch.model.text_form import printable

# Past these, a picture says less than the value's text.
LONGEST_SIDE = 60
MOST_WORDS = 500

CELL = 28  # pixels


def svg(grid: Grid, words: Sequence[str], matches: Sequence[Match] = (), title: str | None = None) -> str | None:
    """The picture, or None if it would be too large: the notebook then shows the value as text."""
    if max(grid.height, grid.width) > LONGEST_SIDE or max(len(words), len(matches)) > MOST_WORDS:
        return None
    width = max(grid.width, 10) + 1
    lines = wrap(title or "", 3 * width) + wrap(", ".join(words), 3 * width)
    height = grid.height + 1 + len(lines)
    parts = [_stroke(match.cells, hue=137 * number) for number, match in enumerate(matches)]
    parts += [_text(grid.at(position), *position, 'text-anchor="middle"') for position in grid.positions()]
    parts += [_text(line, row, 0.7, 'font-size="14"') for row, line in enumerate(lines, grid.height + 1)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{CELL * width}" height="{CELL * height}" font-size="17" '
        f'font-family="sans-serif" style="background: white">{"".join(parts)}</svg>'
    )


def _text(text: str, row: int, column: float, looks: str) -> str:
    return f'<text x="{CELL * column}" y="{CELL * row}" dy=".35em" {looks}>{escape(printable(text))}</text>'


def _stroke(cells: Sequence[Position], hue: int) -> str:
    """A highlighter's stroke, which is lifted where the word goes over an edge."""
    path = ""
    for (row, column), (next_row, next_column) in pairwise([*cells, cells[-1]]):
        path += f"M{CELL * column} {CELL * row}"
        is_adjacent = max(abs(next_row - row), abs(next_column - column)) <= 1
        path += f"L{CELL * next_column} {CELL * next_row}" if is_adjacent else "h0"
    return f'<path d="{path}" stroke="hsl({hue}, 80%, 55%)" opacity=".4" stroke-width="20" stroke-linecap="round"/>'
