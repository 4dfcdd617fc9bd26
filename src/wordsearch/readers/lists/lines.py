"""The entries of some rows, which may be one line, many lines or a table."""

from collections.abc import Sequence

from wordsearch.readers.headings import is_unit, role_of, speaks_of
from wordsearch.readers.lists.entries import CLUE_MARK, MARK, Entry, masked, without_marks, words_and_clues
from wordsearch.readers.lists.rows import BREAK, Row, split
from wordsearch.readers.lists.tables import Columns, table_entries, with_names


def entries_in(rows: Sequence[Row], chosen: Columns, notes: list[str], is_sheet: bool = False) -> list[Entry]:
    """`is_sheet` says that even a single column may have its name above it."""
    if _are_lines(rows):
        texts = without_marks([row.filled[0] for row in rows])
        rows = [row._replace(cells=[text]) for row, text in zip(rows, texts, strict=True)]
        rows = split(rows, share=0 if chosen.are_chosen else 0.5)
    if not rows:
        return []
    label, _, listed = rows[0].filled[0].partition(": ")
    if len(rows) == 1 and speaks_of(label, "words") and listed:
        return entries_in([rows[0]._replace(cells=[listed], title=label)], chosen, notes)
    if len(rows) == 1 and not chosen.are_chosen and not CLUE_MARK.search(masked(rows[0].filled[0])):
        return [Entry(word, "", rows[0].line, rows[0].title) for word in _words_on(rows[0])]
    is_table = not _are_lines(rows)
    if chosen.are_chosen or not is_table:
        pairs = words_and_clues([row.filled[0] for row in rows])
        rows = [
            row if row.filled[1:] or not row.cell(1) else row._replace(cells=pair)
            for row, pair in zip(rows, pairs, strict=True)
        ]
    if is_table:
        return table_entries(*with_names(rows, chosen, notes), chosen, notes)
    if not chosen.are_chosen and all(is_unit(row.cell(1)) and row.cell(2) for row in rows):
        chosen = chosen._replace(title=1)
    first, *rest = rows
    if chosen.are_named or ((is_sheet or first.cell(2)) and all(map(role_of, first.filled))):
        return table_entries(first, rest, chosen, notes)
    is_first_taken = "1" in (str(chosen.clue), str(chosen.title))
    return table_entries(Row(()), rows, chosen._replace(word=chosen.word or (2 if is_first_taken else 1)), notes)


def _are_lines(rows: Sequence[Row]) -> bool:
    return all(len(row.filled) == 1 for row in rows)


def _words_on(line: Row) -> list[str]:
    words = BREAK.join(line.filled).split(BREAK)
    if len(words) > 1:
        return [] if all(map(role_of, words)) else words  # Headings alone are a table that is yet to be filled in.
    return [word for word in words[0].split() if not MARK.fullmatch(word)] if " " in masked(words[0]) else words
