"""JSON with any keys, shown as a page: each key is a heading, and each array a list or a table."""

import json
import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Any

from wordsearch.model import WordSearchError
from wordsearch.readers.formats.flow import Block, Paragraph, Table, lines_of
from wordsearch.readers.headings import role_of, speaks_of
from wordsearch.readers.page import HEADING, Page

_START = re.compile(r'\s*(?=[{[])|\s*(?:```\w*|[\w ]+=)\s*(?=\{\s*")')  # bare, in Markdown's fence, or given a name
_BETWEEN = re.compile(r"[\s`;]*")
_WIDTH = re.compile("(?i)width|col|size")
_DEPTH = 12
_APART = "\n" * 4  # enough empty lines that no list runs on from one key to the next


def values_in(text: str, name: str) -> list[Any]:
    """The JSON values that follow each other in the text, with numbers as text. Empty if it only begins like JSON."""
    start = _START.match(text[:400])
    decoder, values, at = json.JSONDecoder(parse_int=str, parse_float=str), [], start.end() if start else len(text)
    try:
        while at < len(text):
            value, end = decoder.raw_decode(text, at)
            values.append(value)
            at = between.end() if (between := _BETWEEN.match(text, end)) else end
    except (ValueError, RecursionError) as error:
        if name.lower().endswith(".json") or re.match(r'\s*\{\s*"[^"]*"\s*:', text):
            raise WordSearchError(f"It is cut off or is not valid JSON: {error}. Correct it there.") from None
        return []
    # Several arrays are the rows of a grid, as a program prints them.
    return values if len(values) == 1 or all(isinstance(value, dict) for value in values) else []


def pages(values: Sequence[Any], name: str) -> list[Page]:
    blocks = [block for value in values for block in _blocks(value, "", 0, _DEPTH)]
    return [Page(lines_of(blocks, name), flows=True)]


def _blocks(value: Any, key: str, width: int, depth: int) -> Iterator[Block]:
    """`width` is a grid's, if the object round this value gives one."""
    heading = Paragraph(f"{_APART}{key}:" if key else _APART)
    holds_words = speaks_of(key, "word", "words", "key")
    if isinstance(value, str):
        if role_of(key) in ("title", "name"):
            yield Paragraph(_APART + value, HEADING)
        elif (holds_words and not value.isdecimal()) or "\n" in value or len(value) > 24:
            yield from (heading, Paragraph("\n".join(_folded(value, width))))
    elif not (value and depth and isinstance(value, list | dict)):
        return
    elif rows := _table(value, holds_words, width):
        yield from (heading, Table(rows))
    elif isinstance(value, dict):
        sizes = [size for name, size in value.items() if _WIDTH.search(name) and isinstance(size, str)]
        width = next((int(size) for size in sizes if size.isdecimal() and len(size) < 7), width)
        for name, item in sorted(value.items(), key=lambda pair: role_of(pair[0]) not in ("title", "name")):
            yield from _blocks(item, name, width, depth - 1)
    else:
        for item in value:
            yield from _blocks(item, key, width, depth - 1)


def _table(value: list[Any] | dict[str, Any], holds_words: bool, width: int) -> list[Any] | None:
    """The value as rows, unless it holds deeper things."""
    if isinstance(value, dict):
        are_words = holds_words and not any(map(_is_a_list, value.values()))
        return [[word, _cell(item)] for word, item in value.items()] if are_words else None
    if all(isinstance(item, list) for item in value):
        is_deep = any(isinstance(part, list) for item in value for part in item)
        return None if is_deep or any(map(_is_a_list, value)) else [list(map(_cell, item)) for item in value]
    if all(isinstance(item, dict) for item in value):
        if any(isinstance(part, dict) or _is_a_list(part) for item in value for part in item.values()):
            return None
        names = [name for name, part in value[0].items() if isinstance(part, str) and not part.isdecimal()]
        return [[f"{name}:" for name in names], *([_cell(item.get(name)) for name in names] for item in value)]
    cells = list(map(_cell, value))
    return _folded(cells, width) if max(map(len, cells)) == 1 else [[cell] for cell in cells if cell]


def _is_a_list(value: Any) -> bool:
    """Whether it is an array of words or of rows, and not one of cells, a place, or a word and its clue."""
    items = value if isinstance(value, list) and len(value) > 2 else []
    return bool(items) and all(isinstance(item, list | str) and len(item) > 2 for item in items)


def _cell(item: Any) -> str:
    """A cell may be null, or an object with a letter in it."""
    if isinstance(item, dict):
        return next((part for part in item.values() if isinstance(part, str) and part.isalpha()), "")
    return item if isinstance(item, str) else ""


def _folded(cells: Any, width: int) -> list[Any]:
    """One run of cells as rows, of the width that is given beside it, or else as a square."""
    width = width or isqrt(len(cells))
    fits = len(cells) > width > 2 and len(cells) % width == 0 and "".join(cells).isalnum()
    return [cells[at : at + width] for at in range(0, len(cells), width)] if fits else [cells]
