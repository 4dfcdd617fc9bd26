"""The two forms that `wordsearch read` prints. Nothing in them is left to judgement."""

import json
import re
from contextlib import suppress
from typing import Any

from wordsearch.model import Puzzle
from wordsearch.readers.plain import separated_letters
from wordsearch.readers.reading import checked_grid

TITLE = "Title:"
GRID = "Grid:"
WORDS = "Words, one a line:"
CLUED_WORDS = "Words and clues, one a line:"
CLUE = ": "  # between a word and its clue
EMPTY = "·"  # a cell that holds a space


def stored_text(text: str, name: str) -> Puzzle | None:
    """The puzzle, if the text is in the stored form."""
    if not text[:200].lstrip().lower().startswith((TITLE.lower(), GRID.lower())):
        return None
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    headings = [line.lower() if len(line) <= len(CLUED_WORDS) else "" for line in lines]
    title = _unquoted(lines[0][len(TITLE) :].strip()) if lines[0][: len(TITLE)].lower() == TITLE.lower() else None
    start = 1 if title is None else 2
    # Under the first heading any line is a word, even the second heading.
    heading = next((each for each in (WORDS, CLUED_WORDS) if each.lower() in headings), None)
    if headings[start - 1 : start] != [GRID.lower()] or heading is None:
        return None
    end = headings.index(heading.lower())
    grid = checked_grid(list(map(_cells, lines[start:end])), name)
    if heading == WORDS:
        return Puzzle(grid, map(_unquoted, lines[end + 1 :]), title)
    entries = list(map(_word_and_clue, lines[end + 1 :]))
    return Puzzle(grid, [word for word, _ in entries], title, {word: clue for word, clue in entries if clue})


def stored_json(data: Any, name: str) -> Puzzle | None:
    """The puzzle, if the parsed value is in the stored form."""
    if not (isinstance(data, dict) and data.keys() - {"clues"} == {"title", "grid", "words"}):
        return None
    title, grid, words, clues = data["title"], data["grid"], data["words"], data.get("clues", {})
    if not (isinstance(title, str | None) and isinstance(grid, list) and isinstance(clues, dict)):
        return None
    is_text = all(isinstance(row, list) and set(map(type, row)) <= {str} for row in [words, [*clues.values()], *grid])
    return Puzzle(checked_grid(grid, name), words, title, clues) if is_text else None


def _cells(line: str) -> str | list[str]:
    if line.isascii() and '"' not in line and (letters := separated_letters(line, " ")):
        return letters
    cells = line.split()
    return [" " if cell == EMPTY else _unquoted(cell) for cell in cells] if '"' in line or EMPTY in line else cells


def _word_and_clue(line: str) -> tuple[str, str]:
    quoted = re.match(r'"(?:[^"\\]|\\.)*"(?=:|$)', line)
    word = quoted[0] if quoted else line.partition(CLUE.strip())[0]
    return _unquoted(word.strip()), _unquoted(line[len(word) + 1 :].strip())


def _unquoted(text: str) -> str:
    if text.startswith('"') and text.endswith('"'):
        with suppress(ValueError):
            return str(json.loads(text))
    return text
