"""The word lists in JSON: each array of words or of records, with the title that stands beside it."""

from collections.abc import Iterator
from typing import Any

from wordsearch.model import some_of
from wordsearch.readers.headings import role_of
from wordsearch.readers.lists.entries import Entry
from wordsearch.readers.lists.lines import entries_in
from wordsearch.readers.lists.rows import Row
from wordsearch.readers.lists.tables import Columns, table_entries


def lists_in_json(
    value: Any, title: str | None, chosen: Columns, notes: list[str], holds_words: bool = False
) -> Iterator[list[Entry]]:
    """Only where a value surely `holds_words` are numbers words, and an object's keys. Elsewhere they are settings."""
    if isinstance(value, dict):
        by_role = {role_of(key): item for key, item in reversed(value.items())}
        beside = next((text for text in map(by_role.get, ("title", "name")) if isinstance(text, str)), None)
        nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}
        if "words" in by_role:  # The other keys only describe that list.
            for entries in lists_in_json(by_role["words"], beside or title, chosen, notes, True):
                yield _with_clues(entries, by_role.get("clue"), notes)
        elif holds_words and not nested:
            yield [Entry(word, str(clue or ""), line, title) for line, (word, clue) in enumerate(value.items(), 1)]
        else:
            for key, part in nested.items():
                yield from lists_in_json(part, beside if beside and len(nested) == 1 else key, chosen, notes)
        return
    items: list[Any] = list(filter(None, value)) if isinstance(value, list) else [str(value or "")]
    if all(isinstance(item, str) for item in items):
        if holds_words or not "".join(items).isdecimal():
            yield entries_in(
                [Row([item], at, title) for at, item in enumerate(items, 1) if item.strip()], chosen, notes
            )
    elif all(map(_is_an_entry, items)):
        keys = list(dict.fromkeys(key for item in items for key in item if isinstance(item[key], str)))
        rows = [Row([str(item.get(key) or "") for key in keys], at, title) for at, item in enumerate(items, 1)]
        yield table_entries(Row(keys), rows, chosen, notes)
    else:
        for item in items:
            yield from lists_in_json(item, title, chosen, notes)


def _with_clues(entries: list[Entry], clues: Any, notes: list[str]) -> list[Entry]:
    if isinstance(clues, list):
        clues = dict(zip((entry.word for entry in entries), clues, strict=False))
    if not isinstance(clues, dict):
        return entries
    if strays := sorted(clues.keys() - {entry.word for entry in entries}):
        notes.append(f"These have clues, but are not among the words: {some_of(strays)}.")
    return [entry._replace(clue=str(clues.get(entry.word) or entry.clue)) for entry in entries]


def _is_an_entry(item: Any) -> bool:
    """Whether it is the record of one word, and not that of a list."""
    if not isinstance(item, dict):
        return False
    return "word" in map(role_of, item) or not any(isinstance(part, list | dict) for part in item.values())
