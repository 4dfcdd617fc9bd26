"""JSON that holds several lists: records with a title and words, or each title as the key to its words."""

from typing import Any

from wordsearch.readers.finding.lists.cuts import Entry
from wordsearch.readers.written.headings import TITLES, Role, role_of
from wordsearch.readers.written.titled.book import Book


def add_records(values: list[Any], book: Book) -> None:
    """JSON of any other shape adds nothing."""
    lists = list(map(_list_of, _records_in(values if values[1:] else values[0])))
    if all(lists):
        for title, entries, others in filter(None, lists):
            book.add_typed(title, entries)
            book.leave_out(others)


def _records_in(value: Any) -> list[Any]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else []
    if len(value) == 1:  # such as {"puzzles": [...]}
        return _records_in(*value.values())
    are_titles = 2 * sum(role_of(key) in (Role.UNKNOWN, Role.GROUP, Role.NAME) for key in value) > len(value)
    return [{"title": title, "words": words} for title, words in value.items()] if are_titles else []


def _list_of(record: Any) -> tuple[str, list[Entry], list[str]] | None:
    """Its title, its entries, and what else it holds."""
    if not isinstance(record, dict):
        return None
    keys = _key(record, *TITLES), _key(record, Role.WORD, Role.WORDS), _key(record, Role.CLUE)
    title, items, clues = record.get(keys[0]) or "", record.get(keys[1]), record.get(keys[2]) or {}
    if not (isinstance(title, str) and isinstance(items, list)):
        return None
    if isinstance(clues, list) and len(clues) == len(items):
        clues = dict(zip(map(str, items), clues, strict=True))
    if not isinstance(clues, dict):
        return None
    pairs = [_word_and_clue(item, clues) for item in items]
    if not all(isinstance(text, str) for pair in pairs for text in pair):
        return None
    words = {word for word, _ in pairs}
    others = [*(word for word in clues if word not in words), *(f"the key {key}" for key in record if key not in keys)]
    return title.strip(), [Entry(word.strip(), clue.strip()) for word, clue in pairs], others


def _word_and_clue(item: Any, clues: dict[str, Any]) -> tuple[Any, Any]:
    if isinstance(item, dict):
        return item.get(_key(item, Role.WORD)), item.get(_key(item, Role.CLUE)) or ""
    return item, clues.get(str(item)) or ""


def _key(record: dict[str, Any], *roles: Role) -> str:
    return min((key for key in record if role_of(key) in roles), key=role_of, default="")
