"""A list that is a table: which columns are words, and which are clues."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from wordsearch.model.errors import quoted
from wordsearch.readers.finding.lists.cuts import Entry
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.marks import unquoted, without_marks
from wordsearch.readers.finding.lists.tables import are_clues
from wordsearch.readers.finding.vocabulary import names_a_language, names_clues, names_remarks, names_words
from wordsearch.readers.formats.flow import column_of
from wordsearch.readers.page import APART, Token, text_of
from wordsearch.readers.written.headings import Role, role_of
from wordsearch.readers.written.lines import Remarks, entries_of

Row = Sequence[Field]

_BY_CHANCE = 30  # cells in a row of entries, among which one may well read `word` or `answer`
_AS_CLUES = 'For words and their clues, head the columns "word" and "clue".'


def names_in(rows: Sequence[Row]) -> Row | None:
    """The row near the top that names the columns: by its words, by its numbers as in `Week 1, Week 2`, or in bold."""
    wide = [row for row in rows if len(row) > 1]
    if wide and wide[0] is rows[-1] and _are_all_headings(wide[0]):  # a table that is yet to be filled in
        return wide[0]
    aboves: list[Row] = [(), *rows]
    tops = [
        row
        for above, row in zip(aboves, rows[:12], strict=False)
        if len(row) > 1 and row[0].below and (_are_all_headings(row) or not _continues(above, row))
    ]
    if len(wide) == 1 and len(rows) > 3 and tops and len(tops[0]) > 2 and tops[0][1].tokens[0].before == APART:
        return tops[0] if rows.index(tops[0]) < len(rows) / 3 else None  # its other columns are yet to be filled in
    # In a list of the names of languages, the first pair is no heading.
    if sum(all(names_a_language(field.text) for field in row) for row in wide[:12]) > 1:
        tops = [row for row in tops if not names_a_language(row[0].text)]
    return next((row for test in (_are_known, _are_numbered, _are_bold) for row in tops if test(row)), None)


def named_columns(names: Row, rows: Sequence[Row], remarks: Remarks) -> list[Entry]:
    lefts = [name.tokens[-1].left for name in names]
    bounds = [(left + right) / 2 for left, right in pairwise(lefts)]

    def name_over(token: Token) -> Field:
        return names[bisect_left(bounds, token.left)]

    columns: dict[Field, dict[int, str]] = {name: {} for name in names}
    for field in (field for row in rows for field in row):
        first, *rest = field.tokens
        name, text = name_over(field.tokens[-1]), field.text
        if first.text.isdecimal() and rest and name_over(first) is not name:  # a column of numbers, on its left
            columns[name_over(first)][field.at], text = first.text, text_of(rest)
        column = columns[name]
        column[field.at] = f"{column[field.at]} {text}" if field.at in column else text
    listed = [name for name in names if names_words(name.text)]
    listed = listed or [name for name in names if names_a_language(name.text)][:1]
    if len({name.text.lower() for name in listed}) > 1:  # as in `palabra,word`, which may be the first entry
        remarks.notes.append(
            f"The row that begins with {quoted(names[0].text)} was read as the headings of word columns. {_AS_CLUES}"
        )
    clued = [name for name in names if name not in listed and names_clues(name.text)][:1]
    others = [name for name in names if name not in clued and not names_remarks(name.text)]
    listed = listed or [name for name in others if not "".join(columns[name].values()).isdecimal()]
    used = {*listed, *clued}
    remarks.left_out += [f"the column {name.text}" for name in names if name not in used]
    clues, entries = columns[clued[0]] if clued else {}, []
    for name in listed:
        words = zip(columns[name], without_marks([*columns[name].values()]), strict=True)
        entries += [Entry(word, _run_on(clues, at, columns[name])) for at, word in words]
    remarks.left_out += clues.values()
    return entries


def unnamed_columns(rows: Sequence[Row], remarks: Remarks, are_words: bool) -> list[Entry]:
    """Such a table holds words and their clues, or else words alone. A heading may have said that all `are_words`."""
    pairs = [row for row in rows if len(row) > 1]
    seconds = [row[1].text for row in pairs]
    is_longer = 2 * sum(row[1].text.count(" ") > row[0].text.count(" ") + 1 for row in pairs) > len(pairs)
    are_two_cells = all(len(row) == 2 and column_of(row[0].left) != column_of(row[1].left) for row in pairs)
    is_glossary = are_two_cells and not are_words and without_marks(seconds) == seconds
    if len(pairs) < 2 or (are_clues(seconds) and not is_longer and not is_glossary):
        fields = sorted((field for row in rows for field in row), key=lambda field: field.order)
        return entries_of([field.text for field in fields], remarks)
    has_clues = are_clues(seconds)
    if has_clues and not is_longer:
        remarks.notes.append(
            f"The second column, from {quoted(seconds[0])} on, was read as clues. "
            'If it holds more words, put the line "Words:" above the table.'
        )
    if not has_clues:
        remarks.notes.append(f"The second column was not read as clues. {_AS_CLUES}")
    remarks.left_out += [field.text for row in rows for field in row[1 + has_clues :]]
    words = without_marks([row[0].text for row in rows])
    clues = [row[1].text if has_clues and len(row) > 1 else "" for row in rows]
    return list(map(Entry, map(unquoted, words), clues))


def _run_on(clues: dict[int, str], at: int, words: dict[int, str]) -> str:
    """Take the clue on this line, with any further lines of its cell."""
    lines = [clues.pop(at, "")]
    while lines[0] and (at := at + 1) in clues and at not in words:
        lines.append(clues.pop(at))
    return " ".join(lines)


def _continues(above: Row, row: Row) -> bool:
    """Whether the row stands within a table, where a cell such as `word` or `answer` is only one more entry."""
    return len(above) >= len(row) > 2 and not row[0].follows_gap and row[0].style == above[0].style


def _are_all_headings(row: Row) -> bool:
    roles = {role_of(field.text) for field in row}
    return Role.UNKNOWN not in roles and not roles.isdisjoint((Role.WORD, Role.WORDS))


def _are_known(row: Row) -> bool:
    known = [field for field in row if names_words(field.text) or names_clues(field.text) or names_remarks(field.text)]
    if len(row) > _BY_CHANCE * len(known):
        return False
    return len(known) > 1 or any(names_words(field.text) and field.text.lower() != "term" for field in known)


def _are_numbered(row: Row) -> bool:
    stems = {re.sub(r"\d+$", "#", field.text) for field in row}
    return len(stems) == 1 and re.fullmatch(r"\D+#", stems.pop()) is not None and row[0].follows_gap


def _are_bold(row: Row) -> bool:
    return all(field.below and field.style.bold > field.below.style.bold for field in row)
