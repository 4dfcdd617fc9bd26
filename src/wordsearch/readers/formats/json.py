"""JSON with any keys, shown as pages: each key is a heading, and each array a list or a table."""

import json
import re
from collections.abc import Iterator
from math import isqrt
from typing import Any

from wordsearch.model import WordSearchError
from wordsearch.readers.formats.flow import Block, Paragraph, Table, lines_of
from wordsearch.readers.headings import speaks_of
from wordsearch.readers.page import HEADING, Page

_START = re.compile(r'\s*(?=[{[])|\s*(?:```\w*|[\w ]+=)\s*(?=\{\s*")')  # bare, in Markdown's fence, or given a name
_BETWEEN = re.compile(r"[\s`;]*")
_TITLE = re.compile("(?i)title|name|theme|topic|subject|t[ií]tulo|titre|titel")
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
            raise WordSearchError(f"{name} is cut off or is not valid JSON: {error}. Correct it there.") from None
        return []
    # Several arrays are the rows of a grid, as a program prints them.
    return values if len(values) == 1 or all(isinstance(value, dict) for value in values) else []


def pages(values: list[Any], name: str) -> list[Page]:
    """A page for each record that holds arrays and is one of several, as a puzzle is, and one for all the rest."""
    records: list[Any] = []
    rest = list(_blocks(values if values[1:] else values[0], "", _DEPTH, 0, records))
    blocks = [list(_blocks(record, "", _DEPTH, 0, None)) for record in records]
    return [Page(lines_of(each, name), flows=True) for each in (*blocks, rest)]


def _blocks(value: Any, key: str, depth: int, width: int, records: list[Any] | None) -> Iterator[Block]:
    """`width` is a grid's, if the record round this value gives one. `records` takes what has a page to itself."""
    heading = Paragraph(_APART + key + ":" * bool(key))
    if isinstance(value, str):
        if (speaks_of(key, "word", "words") and not value.isdecimal()) or "\n" in value or len(value) > 24:
            yield from [heading, Paragraph("\n".join(_folded(value, width)))]
    elif not (value and depth and isinstance(value, list | dict)):
        return
    elif (rows := _table(value, key, width)) is not None:
        yield heading
        yield Table(rows)
    elif isinstance(value, dict):
        yield from _record(value, key, depth, records)
    elif records is not None and len(value) > 1 and all(isinstance(item, dict) for item in value):
        records += value
    else:
        for item in value:
            yield from _blocks(item, key, depth - 1, width, records)


def _record(record: dict[str, Any], key: str, depth: int, records: list[Any] | None) -> Iterator[Block]:
    texts = {name: item for name, item in record.items() if isinstance(item, str)}
    yield from [Paragraph(_APART + text, HEADING) for name, text in texts.items() if _TITLE.fullmatch(name)][:1]
    widths = [int(text) for name, text in texts.items() if _WIDTH.search(name) and text.isdecimal() and len(text) < 7]
    for name, item in record.items():
        spoken = re.sub("(?<=[a-z])(?=[A-Z])|_", " ", name)
        is_group = speaks_of(key, "word", "words") and not speaks_of(
            spoken, "word", "words"
        )  # of the words, such as "easy" or "hard"
        yield from _blocks(item, key if is_group else spoken, depth - 1, next(iter(widths), 0), records)


def _table(value: list[Any] | dict[str, Any], key: str, width: int) -> list[Any] | None:
    """The value as rows, unless it holds deeper things."""
    items = list(value.values()) if isinstance(value, dict) else value
    if isinstance(value, dict) and not (len(value) > 2 and all(name[-1:].isdigit() for name in value)):
        is_glossary = (
            not key and len(value) > 2 and all(isinstance(item, str) for item in items) and "words" not in value
        )
        has_words_as_keys = is_glossary or (
            (speaks_of(key, "word", "words", "key")) and not any(map(_holds_words, items))
        )
        return [[word, _cell(item)] for word, item in value.items()] if has_words_as_keys else None
    if not any(isinstance(item, list | dict) for item in items):
        cells = list(filter(None, map(_cell, items)))
        return _folded(list(map(_cell, items)), width) if set(map(len, cells)) == {1} else [[cell] for cell in cells]
    if all(isinstance(item, list) for item in items):
        return _rows(items)
    return _records(items)


def _rows(items: list[list[Any]]) -> list[list[str]] | None:
    """Arrays of cells or pairs of a word and its clue, but not grids or lists."""
    rows = [list(map(_cell, item)) for item in items]
    is_deep = any(isinstance(part, list) for item in items for part in item)
    are_lists = any(len(row) > 2 and min(map(len, row)) > 2 for row in rows)
    return None if is_deep or are_lists else rows


def _records(items: list[Any]) -> list[list[str]] | None:
    """Records under a row of their keys. A bare string among them is the first key's."""
    records = [item for item in items if isinstance(item, dict)]
    if not records or any(_holds_words(part) or _holds_rows(part) for record in records for part in record.values()):
        return None
    names = [name for name, part in records[0].items() if isinstance(part, str) and not part.isdecimal()]
    rows = [[_cell(item.get(name)) for name in names] if isinstance(item, dict) else [_cell(item)] for item in items]
    return [[f"{name}:" for name in names], *rows]


def _holds_words(value: Any) -> bool:
    return isinstance(value, list) and any(
        isinstance(item, str) and len(item) > 1 and not item.isdecimal() for item in value
    )


def _holds_rows(value: Any) -> bool:
    if isinstance(value, dict):
        return any(_holds_rows(part) or _holds_words(part) for part in value.values())
    return isinstance(value, list) and any(isinstance(row, list) and len(row) > 2 for row in value)


def _cell(item: Any) -> str:
    """A cell may be null, or a record with a letter in it."""
    if isinstance(item, dict):
        return next((part for part in item.values() if isinstance(part, str) and part.isalpha()), "")
    return item if isinstance(item, str) else ""


def _folded(cells: Any, width: int) -> list[Any]:
    """One run of cells as rows, of the width that is given beside it, or else as a square."""
    width = width or isqrt(len(cells))
    fits = len(cells) > width > 2 and len(cells) % width == 0 and "".join(cells).isalnum()
    return [cells[at : at + width] for at in range(0, len(cells), width)] if fits else [cells]
