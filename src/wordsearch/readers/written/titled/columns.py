"""A table with a column for each list, under its title.

No heading says so, and a glossary or one list set in columns has the same shape. Where they cannot be told apart, a
note says which was chosen, and which line to put above the table to get the other.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, filterfalse, pairwise, repeat, zip_longest

from wordsearch.model.errors import quoted
from wordsearch.readers.finding.vocabulary import names_a_list
from wordsearch.readers.written.headings import Role, role_of
from wordsearch.readers.written.titled.book import Book
from wordsearch.readers.written.titled.cells import Cell, Row, filled
from wordsearch.readers.written.titled.rows import paired

Column = Sequence[Cell]  # its title, and then its words

_MANY = "Lists:"
_ONE = "Words:"
_ONE_PUZZLE = 40  # words: few lists that are set in columns have more
_LONGEST_ENTRY = 4  # words
_WIDEST_GLOSSARY = 8  # columns. Among more, a heading such as `Question words` is one more title
_ABOUT_WORDS = frozenset({Role.WORD, Role.WORDS, Role.LANGUAGE, Role.CLUE, Role.REMARK})


def asks_for_columns(table: Sequence[Row]) -> bool:
    return any(map(_is_request, _banner_and_rows(table)[0]))


def add_columns(table: Sequence[Row], is_spreadsheet: bool, book: Book) -> None:
    """Outside a spreadsheet one list is often set in columns, so there the titles must stand out."""
    banner, rows = _banner_and_rows(table)
    labels, columns = _columns_of(rows)
    across = [row for row in rows if filled(row)]
    if any(map(_is_request, banner)):
        lists = _in_bands(rows)
    elif _heads_one_list(banner):
        return
    elif is_spreadsheet and len(columns) > 2 and not labels and _are_titled_rows(across):
        book.notes.append(_taken_as_lists("row", across, book.name))
        lists = across
    elif _alternate_with_clues(columns) or (_may_be_lists(columns) and _are_lists(columns, is_spreadsheet, book)):
        lists = _in_bands(rows)
    else:
        return
    book.leave_out([*filterfalse(_is_request, banner), *labels])
    pairs = zip(lists[::2], lists[1::2], strict=True) if _alternate_with_clues(lists) else zip(lists, repeat(()))
    for (title, *cells), clues in pairs:
        entries = [paired(cell.lines, clue) for cell, clue in zip_longest(cells, clues[1:], fillvalue=Cell())]
        book.add_typed(title.text.removesuffix(":"), list(chain(*entries)))


def are_words(texts: Sequence[str]) -> bool:
    """Whether most could be a list's entries, as sentences, a grid's letters and a few repeated values could not."""
    short = {text for text in texts if text.count(" ") < _LONGEST_ENTRY}
    return 2 * sum(len(text) > 1 or text.lower() == text.upper() for text in short) > len(texts)


def _is_request(text: str) -> bool:
    return text.lower() == _MANY.lower()


def _heads_one_list(banner: Sequence[str]) -> bool:
    """As `Words:` does, and `Word, Clue` too, which counts as a banner if a comma in a clue makes a longer row."""
    is_glossary = {Role.WORD, Role.CLUE} <= set(map(role_of, banner))
    return is_glossary or any(text.endswith(":") and names_a_list(text, exactly=True) for text in banner)


def _banner_and_rows(table: Sequence[Row]) -> tuple[list[str], list[Row]]:
    """The row of titles is the first that is about as full as any, unless it only numbers the titles below it."""
    counts = [len(filled(row)) for row in table]
    fullest = max(counts, default=0)
    top = next((at for at, count in enumerate(counts) if 3 * count > 2 * fullest), 0)
    if _are_numbered(_columns_of(table[top : top + 2])[1]) and _stand_out(_columns_of(table[top + 1 :])[1]):
        top += 1
    rows = [*table[top : top + 1], *(row for row in table[top + 1 :] if filled(row) != filled(table[top]))]
    return [text for row in table[:top] for text in filled(row)], rows


def _columns_of(rows: Sequence[Row]) -> tuple[list[str], list[Column]]:
    """The name of a first column that only counts the rows, and the other columns that hold anything."""
    columns: list[Column] = [column for column in zip(*rows, strict=True) if filled(column)]
    heading, labels = (columns[0][0].text, filled(columns[0][1:])) if columns else ("", [])
    counts = all(re.fullmatch(rf"(?:\w+ )?{number}\.?", text) for number, text in enumerate(labels, 1))
    if labels and counts and (not heading or role_of(heading) is not Role.UNKNOWN):
        return [f"the column {heading or labels[0]}"], columns[1:]
    return [], columns


def _in_bands(rows: Sequence[Row]) -> Sequence[Column]:
    """The columns, cut at each further row of titles that follows an empty row."""
    gaps = [at for at in range(1, len(rows)) if filled(rows[at]) and not filled(rows[at - 1])]
    starts = [at for at, end in pairwise([*gaps, len(rows)]) if _stand_out(_columns_of(rows[at:end])[1])]
    bands = (rows[start:end] for start, end in pairwise([0, *starts, len(rows)]))
    return [column for band in bands for column in _columns_of(band)[1]]


def _alternate_with_clues(columns: Sequence[Column]) -> bool:
    """As `Pets, Clue, Fruit, Clue` do. With `Word, Clue, Word, Clue` they are one list, folded to fit a page."""
    titles = [column[0].text for column in columns]
    is_even = len(titles) % 2 == 0 and len(set(titles[::2])) > 1
    return is_even and len(set(titles[1::2])) == 1 and role_of(titles[1]) is Role.CLUE


def _may_be_lists(columns: Sequence[Column]) -> bool:
    """Not if the headings or the cells show that each row tells of one word, as those of a glossary do."""
    bodies = [texts for column in columns if (texts := filled(column[1:]))]
    if len(bodies) < 2 or 3 * sum(map(are_words, bodies)) <= 2 * len(bodies):
        return False
    roles = [role_of(column[0].text) for column in columns]
    is_glossary = len(roles) <= _WIDEST_GLOSSARY and not {Role.WORD, Role.CLUE}.isdisjoint(roles)
    return not is_glossary and (_are_numbered(columns) or not _ABOUT_WORDS.issuperset(roles))


def _are_lists(columns: Sequence[Column], is_spreadsheet: bool, book: Book) -> bool:
    """A choice that could be wrong is noted."""
    named = sum(role_of(column[0].text) in _ABOUT_WORDS for column in columns)
    stand_out, lengths = _stand_out(columns), [len(filled(column)) for column in columns]
    if _are_numbered(columns) or (stand_out and len(columns) > 2 and not named):
        return True
    if len(columns) == 2:
        are_lists = stand_out and not named and (lengths[0] != lengths[1] or columns[0][0].is_bold)
    else:
        has_capitals = all(column[0].text[:1].isupper() and not column[0].text.isupper() for column in columns)
        is_likely = stand_out or (is_spreadsheet and (has_capitals or sum(lengths) > _ONE_PUZZLE))
        are_lists = is_likely and 2 * named <= len(columns)
    if are_lists:
        book.notes.append(_taken_as_lists("column", columns, book.name))
    elif is_spreadsheet or stand_out or sum(lengths) > _ONE_PUZZLE:
        book.notes.append(
            f'{book.name} was read as one list. If each column is a list under its title, put the line "{_MANY}" '
            'above the table. If its rows begin with titles, head the columns "title" and "words".'
        )
    return are_lists


def _taken_as_lists(line: str, lists: Sequence[Column], name: str) -> str:
    return (
        f"Each {line} of {name} was read as a list, with a title such as {quoted(filled(lists[0])[0])}. "
        f'For one list, put the line "{_ONE}" above the table. For words with clues, head them "word" and "clue".'
    )


def _are_titled_rows(rows: Sequence[Row]) -> bool:
    """Whether the table is turned on its side, so that its titles stand out in the first column."""
    return len(rows) > 1 and _stand_out(rows[:1]) and _stand_out(rows) and _may_be_lists(rows)


def _are_numbered(columns: Sequence[Column]) -> bool:
    """As `Week 1` and `Week 2` are, above words that are not."""
    stems = {re.sub(r"\d+", "#", column[0].text) for column in columns}
    below = [text for column in columns for text in filled(column[1:2])]
    return len(stems) == 1 and "#" in stems.pop() and not any(re.search(r"\d$", text) for text in below)


def _stand_out(columns: Sequence[Column]) -> bool:
    """Whether most titles differ from the words below them, in weight or in case."""

    def look(cell: Cell) -> tuple[bool, str]:
        return cell.is_bold, _case(cell)

    def stands_out(column: Column) -> bool:
        usual = Counter(look(cell) for cell in column[1:] if cell.lines).most_common(1)
        return bool(column[0].lines and usual) and look(column[0]) != usual[0][0]

    return 2 * sum(map(stands_out, columns)) > len(columns)


def _case(cell: Cell) -> str:
    text = cell.text
    return "upper" if text.isupper() else "lower" if text.islower() else "capital" if text != text.lower() else ""
