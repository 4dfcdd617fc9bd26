"""A list's pages: what is a heading, what is a table, and what is simply a line an entry."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from wordsearch.model.errors import quoted
from wordsearch.model.letters import has_letter
from wordsearch.readers.finding.lists.cuts import Entry, clues_of
from wordsearch.readers.finding.lists.fields import fields_of
from wordsearch.readers.finding.lists.marks import without_mark
from wordsearch.readers.finding.lists.setting import awaits_its_clue, is_underlined
from wordsearch.readers.finding.vocabulary import is_a_blank, names_a_list, names_many
from wordsearch.readers.page import APART, JITTER, Page
from wordsearch.readers.reading import ListReading, left_out_note
from wordsearch.readers.written.lines import Remarks, entries_of
from wordsearch.readers.written.tables import Row, named_columns, names_in, unnamed_columns

SEPARATED_VALUES = (".csv", ".tsv")


def as_written(pages: Sequence[Page], name: str) -> ListReading:
    remarks, entries = Remarks(), list[Entry]()
    for page in pages:
        remarks.notes += page.notes
        is_table = page.sheet is not None or name.lower().endswith(SEPARATED_VALUES)
        entries += _entries_on(page, is_table, remarks)
    clues = clues_of(entries)
    notes = (*dict.fromkeys(remarks.notes), *left_out_note(list(dict.fromkeys(remarks.left_out)), name))
    return ListReading([entry.word for entry in entries], clues, notes)


def _entries_on(page: Page, is_table: bool, remarks: Remarks) -> list[Entry]:
    """`is_table` says that the file is of a kind whose first line is often a column's name."""
    fields = fields_of(page.lines, range(len(page.lines)), frozenset(), page.flows)
    remarks.left_out += [field.text for field in fields if not has_letter(field.text) and field.text.strip(' -=_*:+"')]
    lettered = (field for field in fields if has_letter(field.text))
    rows: list[Row] = [list(row) for _, row in groupby(lettered, lambda field: field.at)]
    if names := names_in(rows):
        at = rows.index(names)
        remarks.left_out += [field.text for row in rows[:at] for field in row]
        if names is rows[-1]:
            remarks.left_out += [field.text for field in names]
        return named_columns(names, rows[at + 1 :], remarks)
    is_heading = _headings(rows, is_table)
    headings = [field.text for row, is_one in zip(rows, is_heading, strict=True) if is_one for field in row]
    rows = [row for row, is_one in zip(rows, is_heading, strict=True) if not is_one]
    remarks.left_out += headings
    if len(rows) > 2 and len(rows[0]) == 1 and rows[0][0].is_alone and not rows[1][0].is_alone:
        remarks.notes.append(f"{quoted(rows[0][0].text)} was taken as a word. If it is a heading, end it with a colon.")
    if 2 * sum(len(row) > 1 for row in rows) > len(rows):
        return unnamed_columns(rows, remarks, are_words=any(map(names_a_list, headings)))
    return entries_of([_as_typed(row, remarks) for row in rows], remarks) if rows else []


def _headings(rows: Sequence[Row], is_table: bool) -> list[bool]:
    """Which rows are marked as no entries: by a colon, their type or their words, or by lacking the list's numbers."""
    if not rows:
        return []
    usual = Counter(row[0].style for row in rows).most_common(1)[0][0]
    is_marked = [without_mark(row[0].text) != row[0].text for row in rows]
    is_marked_list = sum(is_marked) >= max(3, len(rows) / 2)

    def is_heading(at: int, row: Row) -> bool:
        item, text = row[0], row[0].text
        if awaits_its_clue(item):
            return False
        if is_a_blank(text) or len(row) > 1:
            return is_a_blank(text)
        is_set_off = item.style.size > JITTER * usual.size or (item.style.bold > usual.bold and item.follows_gap)
        is_phrase = " " in text and names_a_list(text, exactly=True)
        is_remark = (
            is_marked_list
            and not is_marked[at]
            and " " in text
            and not (at and is_marked[at - 1] and not item.follows_gap)
        )
        return text.endswith((":", "：")) or is_set_off or is_underlined(item) or is_phrase or is_remark

    headings = [is_heading(at, row) for at, row in enumerate(rows)]
    first = rows[0][0].text
    is_label = names_a_list(first, exactly=True) and (names_many(first) or (is_table and first.lower() != "find"))
    is_task = names_a_list(first) and first.count(" ") > 2 and "," not in first
    is_count = len(rows) > 1 and first == str(sum(map(len, rows)) - 1)
    return [headings[0] or (len(rows[0]) == 1 and (is_label or is_task or is_count)), *headings[1:]]


def _as_typed(row: Row, remarks: Remarks) -> str:
    """The line with its commas. A further cell on just this line is a remark."""
    first, *others = row
    typed = [field for field in others if field.tokens[0].before != APART]
    remarks.left_out += [field.text for field in others if field.tokens[0].before == APART]
    return first.text + "".join(field.tokens[0].before + field.text for field in typed)
