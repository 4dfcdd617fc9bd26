"""The two forms that `wordsearch read` prints. Nothing in them is left to judgement."""

import json
import re
from contextlib import suppress
from itertools import islice, pairwise, takewhile
from typing import Any

from wordsearch.model import Puzzle
from wordsearch.model.text_form import BONUS, CLUE, CLUED_WORDS, EMPTY, GRID, TITLE, WORDS
from wordsearch.readers.plain import separated_letters

_KEYS = ("title", "grid", "words", "clues", "answers")
_PACKED = re.compile(r"[^\s,;|]{2,}")

# The empty line before the heading tells a puzzle from words that happen to read "Grid:", since a list has none.
_HEAD = rf"(?:{TITLE} .*\n\n)?(?:(?:{BONUS} .*\n){{1,1000}}\n)?"
_ANOTHER = re.compile(rf"(?m)^{_HEAD}{GRID}\n(?:(?!{GRID}\n).+\n)++\n(?:{WORDS}|{CLUED_WORDS})$")


def stored_texts(text: str) -> list[Puzzle]:
    """The puzzles, if the text is in the stored form. Several such texts may have been joined into one file."""
    if not text[:200].lstrip().lower().startswith((TITLE.lower(), BONUS.lower(), GRID.lower())):
        return []
    starts = [match.start() for match in _ANOTHER.finditer(text)][1:] if text.count(GRID) > 1 else []
    puzzles = [_stored_text(text[start:end]) for start, end in pairwise([0, *starts, len(text)])]
    return list(filter(None, puzzles)) if all(puzzles) else []


def _stored_text(text: str) -> Puzzle | None:
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    headings = [line.lower() if len(line) <= len(CLUED_WORDS) else "" for line in lines]
    title = _unquoted(lines[0][len(TITLE) :].strip()) if lines[0][: len(TITLE)].lower() == TITLE.lower() else None
    start = 1 if title is None else 2
    bonus_lines = takewhile(lambda line: line.lower().startswith(BONUS.lower()), islice(lines, start - 1, None))
    bonus = [_unquoted(line[len(BONUS) :].strip()) for line in bonus_lines]
    start += len(bonus)
    # Under the first heading any line is a word, even the second heading.
    heading = next((each for each in (WORDS, CLUED_WORDS) if each.lower() in headings), None)
    if headings[start - 1 : start] != [GRID.lower()] or heading is None:
        return None
    end = headings.index(heading.lower())
    grid = list(map(_cells, lines[start:end]))
    if heading == WORDS:
        return Puzzle(grid, map(_unquoted, lines[end + 1 :]), title, bonus=bonus)
    entries = list(map(_word_and_clue, lines[end + 1 :]))
    return Puzzle(grid, [word for word, _ in entries], title, {word: clue for word, clue in entries if clue}, bonus)


def stored_json(data: Any) -> Puzzle | None:
    """The puzzle, if the parsed value has the stored form's keys. A program may give rows as strings, and no title."""
    if not (isinstance(data, dict) and isinstance(data.get("grid"), list) and isinstance(data.get("words"), list)):
        return None
    title, grid, words, clues = data.get("title"), data["grid"], data["words"], data.get("clues") or {}
    bonus = data["bonus"] if _are_texts(data.get("bonus")) else []
    others = [value for key, value in data.items() if key not in _KEYS and value is not bonus]
    is_plain = all(_are_texts(row) or (isinstance(row, str) and _PACKED.fullmatch(row)) for row in grid)
    if not (is_plain and _are_texts(words) and isinstance(clues, dict) and _are_texts([*clues.values(), title or ""])):
        return None
    if any(isinstance(value, list | dict) for value in others):  # there may be more words
        return None
    return Puzzle(grid, words, title, clues, bonus)


def _are_texts(value: Any) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {str}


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
