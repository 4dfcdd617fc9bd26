"""Which of a table's columns hold the words, the clues and the titles. Columns are counted from 1."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import name as character_name

from wordsearch.languages import Language
from wordsearch.model import WordSearchError, some_of
from wordsearch.readers.headings import is_unit, names_the_language, role_of
from wordsearch.readers.lists.entries import MARK, Entry, counts_on, most
from wordsearch.readers.lists.rows import BREAK, Row

Column = str | int | None
_WITHIN_A_CELL = re.compile(rf"[,;{BREAK}]")


class Columns(NamedTuple):
    """The columns that the user chose, each by its heading or its number, and the language of the sheet."""

    word: Column = None
    clue: Column = None
    title: Column = None
    language: Language | None = None

    @property
    def are_chosen(self) -> bool:
        return self[:3] != (None, None, None)

    @property
    def are_named(self) -> bool:
        return any(not str(column or 0).isdecimal() for column in self[:3])


def with_names(rows: Sequence[Row], chosen: Columns, notes: list[str]) -> tuple[Row, Sequence[Row]]:
    """The row that names the columns, which is empty if none does, and the rows below it."""
    at = next(at for at, row in enumerate(rows) if len(row.filled) > 1)
    first, rest = rows[at], rows[at + 1 :]
    roles = list(map(role_of, first.filled))
    below = [cell[0].isupper() for row in rest[:100] for cell in row.filled]
    has_capitals = most(cell[0].isupper() for cell in first.filled) and 10 * sum(below) < len(below)
    is_bold = first.is_bold and not most(row.is_bold for row in rest)
    are_titles = is_bold or all(map(is_unit, first.filled)) or (has_capitals and len(roles) > 2)
    is_sure = chosen.are_named or all(roles) or _order(first) == "lists" or (are_titles and not _order(first))
    if not (is_sure or any(roles)):
        if has_capitals and not (chosen.are_chosen or _order(first)):
            notes.append(
                f"{some_of(first.filled)} were taken as an entry. If they are headings, give --word-column one."
            )
        return Row(()), rows
    if not (is_sure or has_capitals or most(roles)):
        notes.append(f"{some_of(first.filled)} were taken as headings. If they are an entry, put headings above them.")
    if at:
        notes.append(f"Left out, as it stands above the table: {some_of([row.filled[0] for row in rows[:at]])}.")
    if role_of(first.cells[-1]) == "clue":  # A last clue may hold commas that nobody quoted.
        last = len(first.cells) - 1
        rest = [row._replace(cells=[*row.cells[:last], ", ".join(filter(None, row.cells[last:]))]) for row in rest]
    return first, [row for row in rest if row.cells != first.cells]


def table_entries(names: Row, rows: Sequence[Row], chosen: Columns, notes: list[str]) -> list[Entry]:
    cells = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells, 1):
            if cell:
                cells[column].append(cell)
    word, clue, title = (_number(column, names, rows) for column in chosen[:3])
    roles = {column: role_of(names.cell(column)) for column in sorted(cells.keys() - {word, clue, title})}
    if 10 * sum(map(bool, roles.values())) < len(roles):  # Among so many titles, one reads as a heading by chance.
        roles = dict.fromkeys(roles)
    if not word and len(cells) > 1 and _only_counts(cells[min(cells)]):
        roles.pop(min(cells), None)
    free = {column: role for column, role in roles.items() if role != "remark"}

    def take(*wanted: str) -> int:
        return next((column for role in wanted for column in free if free[column] == role), 0)

    order = _order(rows[0]) if rows else None
    if order != "lists":
        titles = ["title", "name"] if rows and rows[0].title else ["title", "name", "group"]
        own = (column for column in free if names_the_language(names.cell(column), chosen.language))
        word = word or next(own, 0) or take("word", "words")
        title = title or (take(*titles) if word or take("language") else 0)
    if free.pop(title, None) == "group":
        notes.append(f"The column {names.cell(title)!r} parts the words into lists.")
    if not (word or clue) and _are_all_words(names, free, cells, order, notes):
        pairs = {
            column: column + 1 if free.get(column + 1) == "clue" else 0 for column in free if free[column] != "clue"
        }
        return _entries(rows, pairs, title, names, is_listed=True)
    word = word or next((column for column in free if free[column] not in ("clue", "example")), 1)
    free.pop(word, None)
    more = [column for column in free if column > word and (free[column] == "word" or not names.cell(column))]
    is_listed = most(map(_WITHIN_A_CELL.search, cells[word]))
    if title and not clue and (is_listed or (more and names.cells and not take("clue"))):
        return _entries(rows, dict.fromkeys([word, *more], 0), title, Row(()), is_listed)
    clue = clue or take("clue", "language", "example") or next(iter(free), 0)
    if free.pop(clue, "clue") != "clue" and free:
        unused = some_of([names.cell(column) or cells[column][0] for column in free])
        notes.append(f"The columns that begin {unused} were left out. For other clues, give --clue-column.")
    if not names.cells and not chosen.are_chosen and _kind(cells[word])[2]:
        notes.append("The first column repeats. If it holds titles, give --title-column 1.")
    return _entries(rows, {word: clue}, title, Row(()))


def _entries(
    rows: Sequence[Row], pairs: dict[int, int], title: int, names: Row, is_listed: bool = False
) -> list[Entry]:
    """`pairs` has the clues' column for each column of words, whose `names` are titles. A cell may list words."""
    entries, current = [], None
    for row in rows:
        current = row.cell(title) or current
        for word, clue in pairs.items():
            own = names.cell(word) or current or (None if _order(row) and len(pairs) > 1 else row.title)
            pieces = _WITHIN_A_CELL.split(row.cell(word)) if is_listed and not clue else [row.cell(word)]
            entries += [Entry(piece.strip(), row.cell(clue), row.line, own) for piece in pieces]
    return entries


def _order(row: Row) -> str | None:
    """A line `Lists:` or `Words:` above a table says how to take it."""
    return {"lists:": "lists", "words:": "words"}.get((row.title or "").lower())


def _are_all_words(
    names: Row, roles: dict[int, str | None], cells: dict[int, list[str]], order: str | None, notes: list[str]
) -> bool:
    titles = list(map(names.cell, roles))
    are_numbered = all(most(map(MARK.match, cells[column])) for column in roles)
    if len(roles) > 1 and (
        order or are_numbered or all(map(is_unit, titles)) or list(roles.values()).count("clue") > 1
    ):
        return True
    are_alike = len(roles) > 2 and not any(roles.values()) and len({_kind(cells[column]) for column in roles}) == 1
    if are_alike and names.cells and not names.is_bold:
        notes.append(f'{some_of(titles)} were taken as titles. For one list, put the line "Words:" above the table.')
    return are_alike


def _kind(cells: Sequence[str]) -> tuple[str, bool, bool]:
    """The script of most of a column's cells, whether those are long, and whether they repeat as labels do."""
    kinds = Counter((character_name(cell[0], "").partition(" ")[0], cell.count(" ") > 2) for cell in cells)
    return *kinds.most_common(1)[0][0], 2 * len(set(cells)) < len(cells)


def _only_counts(cells: Sequence[str]) -> bool:
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
    return all(map(MARK.fullmatch, cells)) or (1 in numbers and counts_on(numbers))


def _number(chosen: Column, names: Row, rows: Sequence[Row]) -> int:
    headings, text = [name.casefold() for name in names.cells], str(chosen).strip().casefold()
    if chosen is None or (text.isdecimal() and any(row.cell(int(text)) for row in rows)):
        return int(chosen or 0)
    if text in headings:
        return headings.index(text) + 1
    first = some_of(names.filled or rows[0].filled)
    raise WordSearchError(
        f"There is no column {chosen!r}. The first row is {first}. Give a heading, or a number from 1."
    )
