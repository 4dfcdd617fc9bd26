"""The plain form that `wordsearch read` prints. Nothing in it is left to judgement."""

import json
from contextlib import suppress

from wordsearch.model import Puzzle
from wordsearch.readers.grids.rows import regular_row
from wordsearch.readers.reading import checked_grid

TITLE = "Title:"
GRID = "Grid:"
WORDS = "Words, one a line:"
EMPTY = "·"  # a cell that holds a space


def stored_puzzle(text: str, name: str) -> Puzzle | None:
    """The puzzle, if the text is in the stored form."""
    if not text[:200].lstrip().lower().startswith((TITLE.lower(), GRID.lower())):
        return None
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    headings = [line.lower() if len(line) < 20 else "" for line in lines]
    title = _unquoted(lines[0][len(TITLE) :].strip()) if lines[0][: len(TITLE)].lower() == TITLE.lower() else None
    start = 1 if title is None else 2
    if headings[start - 1 : start] != [GRID.lower()] or WORDS.lower() not in headings:
        return None
    end = headings.index(WORDS.lower())
    return Puzzle(checked_grid(list(map(_cells, lines[start:end])), name), map(_unquoted, lines[end + 1 :]), title)


def _cells(line: str) -> str | list[str]:
    if line.isascii() and (row := regular_row(0, line, " ")):
        return row.text
    cells = line.split()
    return [" " if cell == EMPTY else _unquoted(cell) for cell in cells] if '"' in line or EMPTY in line else cells


def _unquoted(text: str) -> str:
    if text.startswith('"') and text.endswith('"'):
        with suppress(ValueError):
            return str(json.loads(text))
    return text
