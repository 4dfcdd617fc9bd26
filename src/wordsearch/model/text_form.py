"""A puzzle as text that is safe to show, and that `readers/stored.py` reads back as the same puzzle."""

import json
import re
from collections.abc import Mapping, Sequence

from wordsearch.model.grid import Grid

TITLE = "Title:"
BONUS = "Bonus:"
GRID = "Grid:"
WORDS = "Words, one a line:"
CLUED_WORDS = "Words and clues, one a line:"
CLUE = ": "  # between a word and its clue
EMPTY = "·"  # a cell that holds a space

# Controls, line and paragraph separators, overrides of the writing direction, and halves of characters.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def text_form(
    grid: Grid, words: Sequence[str], title: str | None, clues: Mapping[str, str], bonus: Sequence[str]
) -> str:
    lines = [f"{TITLE} {_text(title)}", ""] if title else []
    if bonus:
        lines += [*(f"{BONUS} {_text(word)}" for word in bonus), ""]
    lines += [GRID, *map(_row, grid), ""]
    if clues:
        lines += [CLUED_WORDS, *(_clued(word, clues.get(word)) for word in words)]
    else:
        lines += [WORDS, *map(_text, words)]
    return "\n".join([*lines, ""])


def printable(text: str) -> str:
    r"""The text with each character that a terminal would obey spelled out, as in `\x1b`."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def printable_json(line: str) -> str:
    """A line of JSON with the same meaning. JSON itself escapes only some of the characters that a terminal obeys."""
    return line if line.isprintable() else re.sub(_UNPRINTABLE, lambda found: f"\\u{ord(found[0]):04x}", line)


def json_text(value: object) -> str:
    return printable_json(json.dumps(value, ensure_ascii=False))


def _text(text: str) -> str:
    """A word or a title as it is, or in quotes where a bare line would not read back the same."""
    is_bare = text and printable(text) == text and text == text.strip() and not text.startswith('"')
    return text if is_bare else json_text(text)


def _clued(word: str, clue: str | None) -> str:
    shown = json_text(word) if CLUE.strip() in word else _text(word)
    return shown + CLUE + _text(clue) if clue else shown


def _row(row: Sequence[str]) -> str:
    if "".join(row).isalnum():
        return " ".join(row)
    line = " ".join(map(_cell, row))
    return " ".join(map(_quoted, row)) if line.lower() in (WORDS.lower(), CLUED_WORDS.lower()) else line


def _cell(cell: str) -> str:
    if cell == " ":
        return EMPTY
    return _quoted(cell) if cell == EMPTY or cell.split() != [cell] or _text(cell) != cell else cell


def _quoted(cell: str) -> str:
    return "".join(f"\\u{ord(c):04x}" if c.isspace() else c for c in json_text(cell))
