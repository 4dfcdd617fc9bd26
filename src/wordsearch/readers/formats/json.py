"""JSON with any keys, shown as a page: each key is a heading, and each array a list or a table."""

import json
import re
from collections.abc import Iterator
from math import isqrt
from typing import Any

from wordsearch.model import Puzzle, WordSearchError
from wordsearch.readers.finding.vocabulary import names_a_key, names_a_list
from wordsearch.readers.formats.flow import Block, Paragraph, Table, lines_of
from wordsearch.readers.page import HEADING, Page
from wordsearch.readers.reading import checked_grid

_START = re.compile(r'\s*(?=[{[])|\s*(?:```\w*|[\w ]+=)\s*(?=\{\s*")')  # bare, in Markdown's fence, or given a name
_TITLE = re.compile("(?i)title|name|theme|topic|subject|t[ií]tulo|titre|titel")
_DEPTH = 12
_APART = "\n" * 4  # enough empty lines that no list runs on from one key to the next


def parsed(text: str, name: str) -> Any:
    """The text's value, with whole numbers as text. None if it is not JSON, or only begins like it."""
    if not (start := _START.match(text[:400])):
        return None
    try:
        return json.loads(text[start.end() :].rstrip("`; \n") if start[0].strip() else text, parse_int=str)
    except (ValueError, RecursionError) as error:
        if name.lower().endswith(".json") or re.match(r'\s*\{\s*"[^"]*"\s*:', text):
            raise WordSearchError(f"{name} is cut off or is not valid JSON: {error}. Correct it there.") from None
        return None


def named_puzzle(value: Any, name: str) -> Puzzle | None:
    """The puzzle, if the keys `grid` and `words` leave nothing to find out."""
    grid, words, title, clues = (
        map(value.get, ("grid", "words", "title", "clues")) if isinstance(value, dict) else [None] * 4
    )
    if not (isinstance(grid, list) and grid and isinstance(words, list) and all(map(_is_text, words))):
        return None
    if (
        not all(
            re.fullmatch(r"[^\s,;|]+", row) if _is_text(row) else isinstance(row, list) and all(map(_is_text, row))
            for row in grid
        )
        or max(map(len, grid)) == 1
    ):
        return None
    clues = {word: clue for word, clue in clues.items() if _is_text(clue)} if isinstance(clues, dict) else None
    return Puzzle(checked_grid(grid, name), words, title if _is_text(title) else None, clues)


def data_page(value: Any, name: str) -> Page:
    return Page(lines_of(_blocks(value, "", _DEPTH), name), flows=True)


def _blocks(value: Any, key: str, depth: int, width: int = 0) -> Iterator[Block]:
    """`width` is that of a grid, if the record round this value gives one."""
    heading = Paragraph(_APART + key + ":" * bool(key))
    if isinstance(value, dict) and depth:
        yield from _record(value, key, heading, depth)
    elif isinstance(value, str) and not value.isdecimal():
        if names_a_list(key) or "\n" in value or len(value) > 24:
            yield from (heading, Paragraph("\n".join(_folded(value, width))))
    elif isinstance(value, list) and value and depth:
        if (rows := _rows(value, width)) is not None:
            yield from (heading, Table(rows))
        else:
            for item in value:
                yield from _blocks(item, key, depth - 1, width)


def _record(record: dict[str, Any], key: str, heading: Paragraph, depth: int) -> Iterator[Block]:
    is_flat = not any(
        isinstance(item, list) and item and _is_text(item[0]) and not item[0].isdecimal() for item in record.values()
    )
    if (
        len(record) > 2
        and all(name[-1:].isdigit() for name in record)
        and not isinstance(next(iter(record.values())), dict)
    ):
        yield from _blocks(list(record.values()), key, depth - 1)  # numbered rows or words
    elif is_flat and (
        names_a_list(key)
        or names_a_key(key)
        or (not key and len(record) > 2 and all(map(_is_text, record.values())) and "words" not in record)
    ):
        yield from (heading, Table([[word, _cell(item)] for word, item in record.items()]))  # the keys are the words
    else:
        titles = [item for name, item in record.items() if _TITLE.fullmatch(name) and _is_text(item)]
        yield from (Paragraph(_APART + title, HEADING) for title in titles[:1])
        widths = [item for name, item in record.items() if re.search("(?i)width|col|size", name) and _is_text(item)]
        width = next((int(text) for text in widths if text.isdecimal() and len(text) < 7), 0)
        for name, item in record.items():
            name = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name)
            yield from _blocks(item, key if names_a_list(key) and not names_a_list(name) else name, depth - 1, width)


def _rows(items: list[Any], width: int) -> list[list[str]] | None:
    """The array as a table, unless it holds deeper things, as an array of puzzles does."""
    if all(_is_text(item) or item is None for item in items):
        cells = list(map(_cell, items))
        return _folded(cells, width) if max(map(len, cells)) == 1 else [[cell] for cell in cells]
    if all(isinstance(item, dict) for item in items):
        if any(
            isinstance(part, list | dict)
            and len(str(part)) > 30
            and re.search(r"'\w{3}", str(part))
            and _holds_words(part)
            for part in items[0].values()
        ):
            return None
        return [[part for part in item.values() if _is_text(part) and not part.isdecimal()] for item in items]
    if all(isinstance(item, list) and not any(isinstance(part, list) for part in item) for item in items):
        rows = [list(map(_cell, item)) for item in items]
        is_pair = len(rows) == 2 and len(rows[0]) != len(rows[1])  # such as a grid and its list
        return None if is_pair else rows
    return None


def _holds_words(value: list[Any] | dict[str, Any]) -> bool:
    return isinstance(value, list) and any(_is_text(item) and not item.isdecimal() for item in value)


def _cell(item: Any) -> str:
    """A cell may be null, or a record with a letter in it."""
    if isinstance(item, dict):
        return next((part for part in item.values() if _is_text(part) and part.isalpha()), "")
    return item if _is_text(item) else ""


def _folded(cells: Any, width: int) -> list[Any]:
    """One run of cells as rows, of the width that is given beside it, or else as a square."""
    width = width or isqrt(len(cells))
    fits = len(cells) > width > 2 and len(cells) % width == 0 and "".join(cells).isalnum()
    return [cells[at : at + width] for at in range(0, len(cells), width)] if fits else [cells]


def _is_text(value: Any) -> bool:
    return isinstance(value, str)
