"""Which rows are headings, and the entries of the others, which may be one line, many lines or a table."""

import re
from collections.abc import Sequence

from wordsearch.model import quoted
from wordsearch.readers.headings import is_unit, names_a_list, role_of, speaks_of
from wordsearch.readers.lists.entries import CLUE_MARK, MARK, Entry, masked, most, without_marks, words_and_clues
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


_NO_PHRASE = re.compile(rf"^{MARK.pattern}|{CLUE_MARK.pattern}|,.*,|[\t;|]|:$")


def under_headings(rows: Sequence[Row], notes: list[str], shows_titles: bool = True) -> list[Row]:
    """The rows that are no headings, each with its title. Unless the caller `shows_titles`, a note names a guess."""
    lines = {at: row.filled[0] for at, row in enumerate(rows) if len(row.filled) == 1 and not row.is_heading}
    # In a list with an empty line after every entry, those lines say nothing.
    is_spaced = most(row.opens_block for row in rows[1:])
    opening = {at for at, row in enumerate(rows[:-1]) if at == 0 or (row.opens_block and not is_spaced)}
    phrases = {at for at, text in lines.items() if masked(text).count(" ") > 1 and not _NO_PHRASE.search(text)}
    units = {at for at, text in lines.items() if is_unit(text)}
    headings = {at for at in units if units.isdisjoint((at - 1, at + 1))}
    headings |= {
        at for at, text in lines.items() if text.endswith((":", "：")) or (at in opening and names_a_list(text))
    }
    if phrases <= opening:
        if not shows_titles:
            notes += [f"{quoted(lines[at])} was taken as a heading." for at in sorted(phrases - headings)]
        headings |= phrases
    if not most(row.is_bold for row in rows):
        headings |= {at for at in lines if rows[at].is_bold}
    for at in sorted(headings):
        if at + 1 in headings or at + 1 == len(rows):
            notes.append(f"{quoted(lines[at])} was left out, as a heading with no words under it.")
    if 1 in opening and 0 in lines.keys() - headings:
        notes.append(f"{quoted(lines[0])} was taken as a word. If it is a heading, end it with a colon.")
    title, titled = None, []
    for at, row in enumerate(rows):
        if row.is_heading or at in headings:
            title = row.filled[0]
        else:
            titled.append(row._replace(title=title))
    return titled
