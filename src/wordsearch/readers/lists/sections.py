"""Which rows are headings, and so title the rows below them."""

import re
from collections.abc import Sequence

from wordsearch.model.errors import quoted
from wordsearch.readers.headings import is_unit, names_a_list
from wordsearch.readers.lists.entries import CLUE_MARK, MARK, masked, most
from wordsearch.readers.lists.rows import Row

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
