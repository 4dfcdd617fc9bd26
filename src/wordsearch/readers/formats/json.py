"""JSON: our own, and any other that holds a grid and a list, whatever its keys are called."""

import json
import re
from collections.abc import Iterator
from math import isqrt
from typing import Any, NamedTuple

from wordsearch.model import Grid, Puzzle, WordSearchError
from wordsearch.model.letters import has_letter, letters_of
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.grids.blocks import agree
from wordsearch.readers.headings import names_a_key, names_a_list
from wordsearch.readers.lines import lines_in
from wordsearch.readers.lists.listing import list_alone
from wordsearch.readers.reading import Reading, Request, checked_grid

_GRID_KEY = "grid|board|matri|puzzle|letters|rows"
_TITLE_KEYS = ("title", "name", "theme", "topic", "titulo", "título", "titre", "titel")
_DEPTH = 8


class Node(NamedTuple):
    """A value, with the keys and indices that lead to it."""

    path: tuple[str | int, ...]
    value: Any

    @property
    def key(self) -> str:
        """The last key, as words in lower case."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(self.path[-1])).lower() if self.path else ""

    @property
    def speaks_of_words(self) -> bool:
        return any(names_a_list(Node((key,), None).key) for key in self.path[-2:])


def parsed(text: str, start: int, name: str) -> Any:
    """The value from `start` on, with whole numbers as text. None for text that only begins like JSON."""
    is_wrapped = bool(text[:start].strip())
    try:
        return json.loads(text[start:].rstrip("`; \n") if is_wrapped else text, parse_int=str)
    except (ValueError, RecursionError) as error:
        if name.lower().endswith(".json") or re.match(r'\s*\{\s*"[^"]*"\s*:', text):
            raise WordSearchError(f"{name} is cut off or is not valid JSON: {error}. Correct it there.") from None
        return None


def json_puzzle(data: Any, request: Request) -> Reading:
    if _is_ours(data):
        request.chosen(1, "grid")
        return Reading(Puzzle(checked_grid(data["grid"], request.name), data["words"], data["title"]))
    grids = [Node(node.path, rows) for node in _walk(data) if (rows := _rows(node, data))]
    if not grids:
        example = '{"grid": ["CATS", "OXXX"], "words": ["cat"]}'
        raise WordSearchError(f"No grid was found in {request.name}. Give it as in {example}.")
    best = max(grids[:SAMPLE], key=lambda node: _rank(node, data))
    # Several puzzles in one file have their grids under the same key.
    fellows = [node for node in grids if node is best or _is_fellow(node, best)]
    if len(fellows) > 1 and request.page is None:
        raise WordSearchError(f"{request.name} holds {len(fellows)} grids. Choose one by its number, as with --page 1.")
    index = request.chosen(len(fellows), "grid")
    path, rows = fellows[index]
    if len(fellows) > 1:
        depth = next(at for at, (a, b) in enumerate(zip(path, fellows[index - 1].path, strict=True), 1) if a != b)
        data, path = _at(data, path[:depth]), path[depth:]
    grid = checked_grid(rows, request.name)
    texts = {node.key: node.value for node in _walk(data) if isinstance(node.value, str) and len(node.path) < 3}
    title = next((texts[key] for key in _TITLE_KEYS if key in texts), None)
    return Reading(Puzzle(grid, json_words(data, Evidence(grid), path), title))


def json_words(data: Any, grid: Evidence, grid_path: tuple[str | int, ...] | None = None) -> list[str]:
    """The list with most words in the grid, else one whose key speaks of words, else one at the top."""
    lists = list(_lists(data, grid_path))
    if len(lists) == 1 and (grid_path is None or lists[0].speaks_of_words):
        return list(lists[0].value)
    grid.expect(word for node in lists[: 10 * SAMPLE] for word in node.value[:SAMPLE])
    lists = [node for node in lists[: 10 * SAMPLE] if not agree(node.value, grid.grid or ())]
    lists = (
        [node for node in lists if grid.share(node.value) >= 1 / 3 and grid.weight(node.value[:SAMPLE]) >= 1]
        or [node for node in lists if node.speaks_of_words]
        or [node for node in lists if grid_path is None or (len(node.path) < 2 and not node.value[0].isdigit())]
    )
    if not lists:
        return []
    ranked = sorted(lists, key=lambda node: (not names_a_list(node.key), names_a_key(node.key), -len(node.value)))
    best = max(ranked, key=lambda node: grid.weight(node.value[: 10 * SAMPLE]))
    # Lists side by side, such as one for each direction or theme, are parts of one list.
    parts = [node for node in lists if node.path and node.path[:-1] == best.path[:-1] and len(node.value[0]) > 2]
    if grid_path is None and not grid.share(best.value) and not names_a_list(best.key):
        groups = {node.path for node in _walk(data) if isinstance(node.value, list)}
        return [word for node in parts if node.path in groups for word in node.value] or list(best.value)
    merged = [word for node in parts if len(node.path) > 1 and grid.share(node.value) >= 0.5 for word in node.value]
    return merged if len({word.lower() for word in merged}) == len(merged) > len(best.value) else list(best.value)


def _is_ours(data: Any) -> bool:
    if not (isinstance(data, dict) and data.keys() == {"title", "grid", "words"} and isinstance(data["grid"], list)):
        return False
    return isinstance(data["title"], str | None) and all(
        _is_list_of(str, row) for row in [data["words"], *data["grid"]]
    )


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and set(map(type, value)) <= {kind}


def _at(data: Any, path: tuple[str | int, ...]) -> Any:
    return _at(data[path[0]], path[1:]) if path else data


def _walk(value: Any, path: tuple[str | int, ...] = ()) -> Iterator[Node]:
    """Every value but for the items of a flat list, and the rows and cells of a grid."""
    yield Node(path, value)
    if len(path) < _DEPTH and isinstance(value, dict):
        for key, item in value.items():
            yield from _walk(item, (*path, key))
    elif len(path) < _DEPTH and isinstance(value, list) and value and isinstance(value[0], dict | list):
        for at, item in enumerate(value):
            if isinstance(item, dict) or (isinstance(item, list) and item and _cell(item[0]) is None):
                yield from _walk(item, (*path, at))


def _cell(item: Any) -> str | None:
    """The item as a cell, which may be null or a record with a letter in it."""
    if isinstance(item, dict):
        return next(
            (text for text in item.values() if isinstance(text, str) and len(text) < 3 and text.isalpha()), None
        )
    if isinstance(item, str):
        return item if len(item) < 4 or len(letters_of(item[:40])) < 4 else None
    return "" if item is None else None


def _rows(node: Node, data: Any) -> list[Any] | None:
    """The value as rows of cells, if it can be a grid."""
    value, is_named = node.value, re.search(_GRID_KEY, node.key) is not None
    if isinstance(value, dict) and len(value) > 2 and all(key[-1:].isdigit() for key in value):
        value = list(value.values())
    elif isinstance(value, str) and (is_named or "\n" in value or (len(value) > 24 and value.isalpha())):
        parts = value.strip("\n").splitlines() if "\n" in value else re.split(r"[\s,;|/]+", value.strip())
        value = letters_of(parts[0]) if len(parts) == 1 else parts
    if not isinstance(value, list) or not value:
        return None
    if _is_list_of(list, value) and all(len(row) == 1 and _cell(row[0]) is None for row in value):
        value = [row[0] for row in value]
    if _is_list_of(list, value):
        rows = [list(map(_cell, row)) for row in value]
        return rows if any(map(any, rows)) and not any(None in row for row in rows) else None
    if not _is_list_of(str, value):
        return None
    if max(map(len, value)) == 1:
        return _folded(value, _at(data, node.path[:-1]))
    if all(re.fullmatch(r"\s*(?:[^\s,;|]{1,2}[\s,;|]+)+[^\s,;|]{0,2}", row[:99]) for row in value[:9]):
        return [re.findall(r"[^\s,;|]+", row) for row in value]
    lengths = [len(row) if row.isascii() else len(letters_of(row)) for row in value]
    is_even = lengths.count(lengths[len(lengths) // 2]) > max(1, len(value) - 2, 0.7 * len(value))
    return value if not names_a_list(node.key) and (is_named or is_even) else None


def _folded(cells: list[str], holder: Any) -> list[list[str]] | None:
    """One run of cells as rows, of the width that is given beside it, or else as a square."""
    given = [node.value for node in _walk(holder) if re.search("width|col", node.key) and isinstance(node.value, str)]
    widths = [int(text) for text in given if text.isdecimal() and len(text) < 7]
    width = widths[0] if widths else isqrt(len(cells))
    fits = len(cells) > width > 1 and (len(cells) % width == 0 if widths else width * width == len(cells))
    return [cells[at : at + width] for at in range(0, len(cells), width)] if fits else None


def _rank(node: Node, data: Any) -> tuple[int, ...]:
    """Best is a grid that holds the words, then one of letters, under a telling key, and with its filler."""
    rows = node.value[: 10 * SAMPLE]
    width = len(rows[len(rows) // 2])
    cells = [cell for row in rows[:SAMPLE] for cell in row[:SAMPLE]]
    words = {word for other in _lists(data, node.path) for word in other.value[:SAMPLE]} - set(map("".join, rows))
    try:
        holds_words = Evidence(Grid([row for row in rows if len(row) == width])).weight(words) >= 1
    except WordSearchError:
        holds_words = False
    is_named = re.search(_GRID_KEY, node.key) is not None
    return any(map(str.isalpha, cells)), holds_words, is_named, sum(map(has_letter, cells)), not names_a_key(node.key)


def _is_fellow(node: Node, best: Node) -> bool:
    is_alike = node.path[-1:] == best.path[-1:] or all(
        isinstance(each.path[-1], int) for each in (node, best) if each.path
    )
    return len(node.path) == len(best.path) and is_alike and not agree(node.value, best.value)


def _lists(data: Any, grid_path: tuple[str | int, ...] | None) -> Iterator[Node]:
    for node in _walk(data):
        if node.path != grid_path:
            for path, items in _listed(node, is_all=grid_path is None):
                if words := [item.strip() for item in items if isinstance(item, str) and has_letter(item)]:
                    yield Node(path, words)


def _listed(node: Node, is_all: bool) -> Iterator[Node]:
    """Whatever could be a list: strings, one field of several records, the keys of a record, or one text."""
    path, value = node
    if isinstance(value, str) and names_a_list(node.key) and not value.isdecimal():
        yield Node(path, list_alone(lines_in(value, grid_expected=False), Evidence(None)).words)
    elif isinstance(value, dict) and (names_a_list(node.key) or names_a_key(node.key) or (is_all and not path)):
        yield from (Node((*path, "keys"), list(value)), Node((*path, "values"), list(value.values())))
    elif value and _is_list_of(dict, value):
        yield from (Node((*path, key), [item.get(key) for item in value]) for key in list(value[0])[:SAMPLE])
    elif value and _is_list_of(list, value):
        is_spelt = all(_is_list_of(str, item) and len("".join(item)) == len(item) for item in value)
        if node.speaks_of_words or not is_spelt:
            yield Node(path, ["".join(item) if is_spelt else item[0] for item in value if item])
    elif isinstance(value, list):
        yield node
