"""A table whose header names a column of titles and one of words. A row holds one word, or a whole list."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple
from unicodedata import normalize

from wordsearch.model.errors import quoted
from wordsearch.model.letters import folded
from wordsearch.readers.finding.lists.cuts import Entry
from wordsearch.readers.written.headings import TITLES, Role, role_of
from wordsearch.readers.written.lines import LONGEST_PHRASE, entries_of
from wordsearch.readers.written.titled.book import Book
from wordsearch.readers.written.titled.cells import Cell, Row, filled

_BANNER = 2  # cells in a row above the header, as in `Author, Ann Lee`
_TOP = 20  # rows among which the header stands
_BETWEEN_WORDS = re.compile(r"[;；、，،]|,(?!000)")


Typed = tuple[str, list[Entry]]  # a title, and the entries under it


class Header(NamedTuple):
    """Its own row, and the columns that it names, all counted from 0."""

    at: int
    title: int
    words: Sequence[int]
    clues: Sequence[int]


def header_of(table: Sequence[Row]) -> Header | None:
    for at, row in enumerate(table[:_TOP]):
        if header := _as_header(at, row):
            return header
        if len(filled(row)) > _BANNER:
            break
    return None


def add_rows(table: Sequence[Row], header: Header, book: Book) -> None:
    names = table[header.at]
    rows = [row for row in table[header.at + 1 :] if filled(row) and _folded(row) != _folded(names)]
    has_a_title_a_row = 3 * len(set(filled(row[header.title] for row in rows))) > 2 * len(rows)
    if has_a_title_a_row:
        unnamed = takewhile(lambda at: not names[at].lines, range(header.words[-1] + 1, len(names)))
        header = header._replace(words=[*header.words, *unnamed])
    lists = _lists_of(rows, header, has_a_title_a_row, role_of(names[header.words[0]].text) is Role.WORDS)

    others = sorted(set(range(len(names))) - {header.title, *header.words, *header.clues})
    is_group = role_of(names[header.title].text) is Role.GROUP
    if (is_group or filled(names[at] for at in others)) and not _most_are_lists(lists):
        return  # nearly every word has a title of its own, so the column holds no titles
    if is_group and len(lists) > 1:
        book.notes.append(
            f"The column {quoted(names[header.title].text)} parts {book.name} into lists. "
            'For one list of all its words, head that column "notes".'
        )
    for title, entries in lists:
        book.add_typed(title, _spaced(entries[0], book) if has_a_title_a_row and len(entries) == 1 else entries)
    book.leave_out(text for row in table[: header.at] for text in filled(row))
    for column in others:
        texts = filled(row[column] for row in rows)
        book.leave_out([f"the column {names[column].text}"] if texts and names[column].lines else texts)


def _lists_of(rows: Sequence[Row], header: Header, has_a_title_a_row: bool, says_words: bool) -> list[Typed]:
    """Where each row is a whole list, two rows of one title stay two lists."""

    def typed(are_lists: bool) -> list[Typed]:
        return [(row[header.title].text, _entries(row, header, are_lists)) for row in rows]

    if has_a_title_a_row or says_words:
        lists = typed(are_lists=True)
        if _most_are_lists(lists):
            return lists if has_a_title_a_row else _gathered(lists)
    return _gathered(typed(are_lists=has_a_title_a_row))


def _most_are_lists(lists: Iterable[Typed]) -> bool:
    are_lists = [len(entries) > 1 for _, entries in lists]
    return 2 * sum(are_lists) >= len(are_lists)


def _gathered(rows: Iterable[Typed]) -> list[Typed]:
    """The rows of each title as one list. A row with no title goes with the row above it."""
    lists: dict[str, Typed] = {}
    key = ""
    for title, entries in rows:
        key = folded(normalize("NFKC", title)).rstrip(".:;, ") or key
        lists.setdefault(key, (title, []))[1].extend(entries)
    return list(lists.values())


def _spaced(entry: Entry, book: Book) -> list[Entry]:
    """A list's one cell, in which only spaces may part the words."""
    return [entry] if entry.clue or entry.word.count(" ") < LONGEST_PHRASE else entries_of([entry.word], book)


def _as_header(at: int, row: Row) -> Header | None:
    roles = {column: role_of(cell.text) for column, cell in enumerate(row) if cell.lines}

    def columns(*wanted: Role) -> list[int]:
        return [column for column, role in roles.items() if role in wanted]

    words = columns(Role.WORD, Role.WORDS) or columns(Role.LANGUAGE)[:1]
    clues = [column for column in columns(Role.CLUE) or columns(Role.LANGUAGE) if column not in words]
    # Among the many titles of a column for each list, one may well be `Words` and another `Week 1`.
    if not (words and columns(*TITLES)) or len(columns(Role.UNKNOWN, Role.GROUP)) > 2 * len(roles) / 3:
        return None
    return Header(at, min(columns(*TITLES), key=roles.__getitem__), words, clues[: len(words)])


def _folded(row: Row) -> list[str]:
    return [folded(text) for text in filled(row)]


def _entries(row: Row, header: Header, is_list: bool) -> list[Entry]:
    """A cell is cut at its commas only if it holds the whole list, since an entry may have a comma of its own."""
    cells = [row[column] for column in header.words]
    is_one_cell = is_list and len(filled(cells)) == 1
    entries: list[Entry] = []
    for cell, clue in zip_longest(cells, (row[column] for column in header.clues), fillvalue=Cell()):
        words = _pieces(_BETWEEN_WORDS, cell) if is_one_cell else cell.lines
        entries += paired(words, clue)
    return entries


def paired(words: Sequence[str], clues: Cell) -> list[Entry]:
    """Each word with its clue. Clues that are not one for each word stay together, with no word."""
    if not clues.lines:
        return list(map(Entry, words))
    for texts in ([clues.text], clues.lines, _pieces(re.compile(";"), clues), _pieces(_BETWEEN_WORDS, clues)):
        if len(texts) == len(words):
            return list(map(Entry, words, texts))
    return [*map(Entry, words), Entry("", clues.text)]


def _pieces(separator: re.Pattern[str], cell: Cell) -> list[str]:
    return [piece.strip() for line in cell.lines for piece in separator.split(line) if piece.strip()]
