"""JSON: our own, and any other that holds a grid and a list, whatever its keys are called."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from math import isqrt
from typing import Any

from wordsearch.model import Grid, Puzzle, WordSearchError
from wordsearch.model.letters import has_letter, letters_of
from wordsearch.readers.blocks import agree
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import names_a_key, names_a_list
from wordsearch.readers.lines import lines_in
from wordsearch.readers.lists import list_alone
from wordsearch.readers.reading import Reading, Request

_GRID_KEYS = ("grid", "board", "matri", "puzzle", "letters", "rows")
_TITLE_KEYS = ("title", "name", "theme", "topic", "titulo", "título", "titre", "titel")


def parsed(text: str, name: str) -> Any:
    """The JSON value, or None for text that only begins like JSON, such as a row in brackets."""
    try:
        return json.loads(text, parse_int=str)
    except (ValueError, RecursionError) as error:
        if name.lower().endswith(".json") or re.match(r'\s*\{\s*"[^"]*"\s*:', text):
            raise WordSearchError(f"{name} is cut off or is not valid JSON: {error}. Correct it there.") from None
        return None


def json_puzzle(data: Any, request: Request) -> Reading:
    if isinstance(data, dict) and data.keys() == {"title", "grid", "words"} and _is_ours(data):
        request.index(1, "grid")
        return Reading(Puzzle(_grid(data["grid"], request.name), data["words"], data["title"]))
    found = [(path, value, rows) for path, value in _walk(data) if (rows := _rows(path, value, data))]
    if not found:
        raise WordSearchError(
            f'No grid was found in {request.name}. Give it as {{"grid": ["CATS", "OXXX"], "words": ["cat"]}}.'
        )
    ranks = [_rank(path, rows, value, data) for path, value, rows in found[:SAMPLE]]
    path, value, rows = found[ranks.index(max(ranks))]
    # Several puzzles in one file have their grids under the same key.
    fellows = [each for each in found if len(path) > 1 and (len(each[0]), each[0][-1:]) == (len(path), path[-1:])]
    fellows = [each for each in fellows if each[1] is value or not agree(each[2], rows)]
    if len(fellows) > 1 and request.page is None:
        raise WordSearchError(f"{request.name} holds {len(fellows)} grids. Choose one by its number, as with --page 1.")
    index = request.index(len(fellows) or 1, "grid")
    if len(fellows) > 1:
        other = fellows[index - 1][0]
        path, value, rows = fellows[index]
        for key, theirs in zip(path, other, strict=True):
            data = data[key]
            if key != theirs:
                break
    grid = _grid(rows, request.name)
    titles = (text for key in _TITLE_KEYS for at, text in _walk(data) if _name(at) == key and len(at) < 3)
    title = next((text for text in titles if isinstance(text, str)), None)
    return Reading(Puzzle(grid, json_words(data, Evidence(grid), value), title))


def json_words(data: Any, grid: Evidence, skipped: Any = None) -> list[str]:
    """The list with most words in the grid, else the one whose key speaks of words."""
    lists = [each for each in _lists(data, skipped) if each[1]]
    if len(lists) > 1 or skipped is not None:
        grid.expect(word for _, words in lists[: 10 * SAMPLE] for word in words[:SAMPLE])
        named = [(path, words) for path, words in lists if any(map(_names_words, path))]
        proven = [
            (path, words) for path, words in lists if grid.share(words) >= 1 / 3 and grid.weight(words[:SAMPLE]) >= 1
        ]
        lists = (
            proven or named or [each for each in lists if skipped is None or len(each[0]) < 2 and each[0][-1:] != ("",)]
        )
    if not lists:
        return []
    path, words = max(
        lists,
        key=lambda each: (
            grid.weight(each[1][: 10 * SAMPLE]) if len(lists) > 1 else 0,
            _names_words(each[0][-1:] and each[0][-1]),
            not names_a_key(_name(each[0])),
        ),
    )
    # Lists side by side under one key, such as one for each direction, are parts of one list.
    parts = [
        more
        for at, more in lists
        if len(at) > 1 and at[:-1] == path[:-1] and _names_words(at[-2]) and grid.share(more) >= 0.5
    ]
    merged = [word for part in parts for word in part]
    return merged if words in parts and len(set(merged)) == len(merged) else words


def _is_ours(data: dict[str, Any]) -> bool:
    lists = isinstance(data["grid"], list) and isinstance(data["words"], list)
    texts = lists and set(map(type, data["words"])) <= {str} and isinstance(data["title"], str | None)
    return texts and all(isinstance(row, list) and set(map(type, row)) <= {str} for row in data["grid"])


def _grid(rows: list[Any], name: str) -> Grid:
    try:
        return Grid(rows)
    except WordSearchError as error:
        raise WordSearchError(f"{name}: {error}") from None


Path = tuple[Any, ...]


def _walk(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every value with the keys that lead to it, but for the single items of a list."""
    yield path, value
    if len(path) < 8 and isinstance(value, dict):
        for key, item in value.items():
            yield from _walk(item, (*path, key))
    elif len(path) < 8 and isinstance(value, list) and value and isinstance(value[0], dict | list):
        for at, item in enumerate(value):
            if isinstance(item, dict) or (
                isinstance(item, list) and item and (isinstance(item[0], list) or len(str(item[0])) > 3)
            ):
                yield from _walk(item, (*path, at))


def _name(path: Path) -> str:
    return str(path[-1]).lower() if path else ""


def _names_words(key: Any) -> bool:
    return isinstance(key, str) and names_a_list(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key))


def _cell(item: Any) -> str | None:
    if isinstance(item, dict):
        texts = [text for text in item.values() if isinstance(text, str) and len(text) < 3]
        item = next((text for text in texts if not text.isdigit()), None)
    return (
        "" if item is None else item if isinstance(item, str) and (len(item) < 4 or len(letters_of(item)) < 4) else None
    )


def _rows(path: Path, value: Any, data: Any) -> list[Any] | None:
    """The value as rows of cells, if it can be a grid."""
    named = any(key in _name(path) for key in _GRID_KEYS)
    if isinstance(value, dict) and len(value) > 2 and all(re.search(r"\d$", key) for key in value):
        value = list(value.values())
    if isinstance(value, str):
        lines = value.strip("\n").splitlines()
        words = re.split(r"[\s,;|/]+", value.strip())
        value = lines if len(lines) > 1 else words if len(words[0]) > 1 and len(words) > 1 else list("".join(words))
        if not named and len(lines) < 2 and len(value) < 25:
            return None
    if not isinstance(value, list) or not value:
        return None
    if all(isinstance(row, list) and row for row in value):
        if all(len(row) == 1 and isinstance(row[0], str) and len(row[0]) > 3 for row in value):
            return _rows(path, [row[0] for row in value], data)
        rows = [
            row if set(map(type, row)) == {str} and max(map(len, row)) < 4 else list(map(_cell, row)) for row in value
        ]
        return rows if not any(None in row for row in rows) and any(map(any, rows)) else None
    if not all(isinstance(row, str) for row in value):
        return None
    if max(map(len, value)) == 1:
        holder = data
        with suppress(LookupError, TypeError):
            for key in path[:-1]:
                holder = holder[key]
        sizes = [
            text
            for at, text in _walk(holder)
            if re.search("width|col", _name(at)) and isinstance(text, str) and text.isdecimal() and len(text) < 7
        ]
        width = int(sizes[0]) if sizes else isqrt(len(value))
        fits = width > 1 and len(value) % width == 0 and (sizes or width * width == len(value))
        return [value[at : at + width] for at in range(0, len(value), width)] if fits else None
    if all(re.fullmatch(r"\s*(?:[^\s,;|]{1,2}[\s,;|]+)+[^\s,;|]{0,2}", row[:99]) for row in value[:9]):
        return [re.findall(r"[^\s,;|]+", row) for row in value]
    lengths = [len(row) if row.isascii() else len(letters_of(row)) for row in value]
    even = lengths.count(lengths[len(lengths) // 2]) > max(1, len(value) - 2, 0.7 * len(value))
    return value if named or (even and not any(map(_names_words, path[-1:]))) else None


def _rank(path: Path, rows: list[Any], value: Any, data: Any) -> tuple[Any, ...]:
    """Letters before numbers, then a grid that holds the words, then a telling key, then the fuller grid."""
    cells = [cell for row in rows[:SAMPLE] for cell in row[:SAMPLE]]
    width = len(rows[len(rows) // 2])
    weight = 0.0
    with suppress(WordSearchError):
        grid = Evidence(Grid([row for row in rows[: 10 * SAMPLE] if len(row) == width]))
        weight = grid.weight(
            word for _, words in _lists(data, value) for word in words[:SAMPLE] if word not in rows[:SAMPLE]
        )
    named = any(key in _name(path) for key in _GRID_KEYS)
    return any(map(str.isalpha, cells)), weight >= 1, named, sum(map(has_letter, cells)), not names_a_key(_name(path))


def _lists(data: Any, skipped: Any) -> Iterator[tuple[Path, list[str]]]:
    """Whatever could be the word list: strings, one field of several records, the keys of a record, or one text."""
    for path, value in _walk(data):
        if value is skipped:
            continue
        if isinstance(value, str) and path and _names_words(path[-1]) and not value.isdecimal():
            yield path, list_alone(lines_in(value, grid_expected=False), Evidence(None)).words
        elif (
            isinstance(value, dict)
            and path
            and isinstance(path[-1], str)
            and (_names_words(path[-1]) or names_a_key(path[-1]))
        ):
            yield (*path, ""), _words(list(value))
            yield (*path, ""), _words(list(value.values()))
        elif isinstance(value, dict) and not path and skipped is None:
            yield ("",), _words(list(value))
        elif isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
            for key in value[0]:
                yield (*path, key), _words([item.get(key) for item in value])
        elif isinstance(value, list) and value and all(isinstance(item, list) and item for item in value):
            spelt = all(isinstance(cell, str) and len(cell) == 1 for item in value for cell in item)
            if not spelt or any(map(_names_words, path)):
                yield path, _words(["".join(item) if spelt else item[0] for item in value])
        elif isinstance(value, list):
            yield path, _words(value)


def _words(items: list[Any]) -> list[str]:
    return [item.strip() for item in items if isinstance(item, str) and has_letter(item)]
