"""A list that is a table: its other columns are clues, translations or remarks, and not more words."""

from collections.abc import Collection, Mapping, Set

from wordsearch.model.errors import quoted
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.language import are_english
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.found_list import FoundList
from wordsearch.readers.finding.lists.groups import Group
from wordsearch.readers.finding.lists.marks import is_numbered, without_mark
from wordsearch.readers.finding.lists.setting import are_alike, is_aside
from wordsearch.readers.finding.vocabulary import names_a_list, names_clues, names_remarks

_SHORTEST = 3  # rows, from which a column of absent words is taken for clues though it looks like entries

Rows = Mapping[Field, list[Field]]  # what stands beside each entry


def take_other_columns(listed: FoundList, group: Group, proven: Set[Field]) -> None:
    """Take the columns beside a group that is on the list. The first that says something of each word is its clues."""
    singles = [item for item in group.entries if len(listed.entries.get(item, ())) == 1]
    rows = {item: row for item in singles if (row := _beside(item, proven)) and not _counts_on(item, row[0])}
    saved = [listed.evidence.saved(without_mark(row[0].text)) for row in rows.values()]
    are_words = all(saved) or 2 * sum(bits > costs.FIND for bits in saved) > len(rows)
    is_named = _is_named(group, listed)
    if are_words or (2 * len(rows) <= len(group.entries) and not is_named):
        return
    if not is_named and not _is_unlike(rows):
        if not _is_pair(rows, proven) or any(listed.evidence.saved(row[0].text) > costs.PROOF for row in rows.values()):
            return
        firsts = [row[0].text for row in rows.values()]
        if are_clues(firsts) and are_english(firsts) and are_english(group.words):  # no translations: more words
            return
        listed.passed_over += firsts
        listed.notes.append(f"The column from {quoted(firsts[0])} on is not in the grid, and was read as clues.")
    listed.clues.update(other for row in rows.values() for other in row)
    listed.bits += costs.ASIDE * sum(map(len, rows.values()))
    for at in range(max(map(len, rows.values()))):
        column = {item: row[at] for item, row in rows.items() if at < len(row)}
        name = next(iter(column.values())).above
        if are_clues([other.text for other in column.values()]) and not (name and names_remarks(name.text)):
            for item, top in column.items():
                lines = _cell_from(top)
                listed.clues.update(lines)
                listed.entries[item] = [listed.entries[item][0]._replace(clue=" ".join(line.text for line in lines))]
            return


def are_clues(column: Collection[str]) -> bool:
    """Whether a table's column says something of each word, as a count, a place or a category does not."""
    texts = [text for text in column if sum(map(str.isalpha, text)) > 2 or not text.isascii()]
    return 2 * len(set(texts)) > len(column)


def _beside(item: Field, proven: Set[Field]) -> list[Field]:
    """The other fields of an entry's row: on its right as far as the next entry, and if there is none, on its left."""
    row, other = [], item.after
    while other and other not in proven:
        row.append(other)
        other = other.after
    other = None if other else item.before
    while other and other not in proven:
        row.append(other)
        other = other.before
    return row


def _counts_on(item: Field, beside: Field) -> bool:
    """Whether each has a number of its own, so that they are two entries of one list."""
    ours, theirs = (field.text.removesuffix(without_mark(field.text)) for field in (item, beside))
    return is_numbered(item.text) and is_numbered(beside.text) and ours != theirs


def _cell_from(top: Field) -> list[Field]:
    """The field with the further lines of its cell, which have nothing beside them."""
    lines = [top]
    while (
        (below := lines[-1].below) and below.left == top.left and not (below.follows_gap or below.before or below.after)
    ):
        lines.append(below)
    return lines


def _is_named(group: Group, listed: FoundList) -> bool:
    """Whether a row of names stands above the table, and the next column's is not one more `Words`."""
    ours = group.first.above
    theirs = ours and (ours.after or ours.before)
    if not ours or not theirs or ours in listed.entries or is_aside(ours):
        return False
    is_over_words = theirs.below is not None and listed.evidence.saved(theirs.below.text) > costs.PROOF
    names = [name.text for name in _beside(ours, frozenset())]
    return any(map(names_clues, names)) or not (names_a_list(theirs.text, exactly=True) or is_over_words)


def _is_unlike(rows: Rows) -> bool:
    def is_unlike(item: Field, beside: Field) -> bool:
        return not are_alike(item, beside) or beside.text.count(" ") > item.text.count(" ") + 1

    return 2 * sum(is_unlike(item, row[0]) for item, row in rows.items()) > len(rows)


def _is_pair(rows: Rows, proven: Set[Field]) -> bool:
    """Whether there are just two columns, as of words and their translations."""
    is_only_column = not any(item.before in proven or item.after in proven for item in rows)
    return len(rows) >= _SHORTEST and is_only_column and all(len(row) == 1 for row in rows.values())
