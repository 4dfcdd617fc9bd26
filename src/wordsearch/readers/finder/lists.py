"""A grid's list: the column that the grid spells best, with the columns round it that are set alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wordsearch.readers.finder.candidates import Box
from wordsearch.readers.finder.columns import Column, columns_of
from wordsearch.readers.finder.evidence import CHANCE, PROOF, Evidence
from wordsearch.readers.finder.fields import Field, fields_of
from wordsearch.readers.finder.language import case_of
from wordsearch.readers.headings import role_of, speaks_of
from wordsearch.readers.lists.entries import Entry, clues_of, most
from wordsearch.readers.page import Page
from wordsearch.readers.reading import ListReading

ELSEWHERE = Box(0, float("-inf"), 0, float("-inf"))  # the place of a grid that is not on the page

_REACH = 5  # lines, or sizes of the type, between two parts of a list


@dataclass
class Listing:
    """`saved` is 0 unless the grid proves it. `others` is text that may have been meant for it."""

    entries: dict[Field, list[Entry]] = field(default_factory=dict)
    saved: float = 0
    others: dict[Field, str] = field(default_factory=dict)
    has_only_clues: bool = False

    @property
    def in_order(self) -> list[Entry]:
        return [entry for line in sorted(self.entries, key=lambda line: line.order) for entry in self.entries[line]]


def list_among(fields: Sequence[Field], box: Box, evidence: Evidence, flows: bool) -> Listing:
    """If the grid proves none, the list is what is headed as one or stands next to it, so that a wrong list shows."""
    every_column = columns_of(fields, evidence, flows)
    columns = [column for column in every_column if column.words and not _is_title(column, box)]
    if spelt := [column for column in columns if column.saved]:
        best = max(spelt, key=lambda column: _merit(column, evidence))
        if (listing := _Gathering(best, columns, evidence).listing()).saved > PROOF:
            return _without_questions(listing, evidence)
    near = [column for column in columns if _distance(column, box) < 3 * _REACH]
    near.sort(key=lambda column: _distance(column, box))
    for column in [*filter(_is_headed, near), *near[:1]]:
        listing = _Gathering(column, columns, evidence).listing()
        is_a_list = sum(len(word) > 1 for word, *_ in listing.in_order) > 1 or _is_headed(column) or column.saved > 0
        if is_a_list and (column.has_short_entries or column.saved):
            return _without_questions(Listing(listing.entries, 0, listing.others), evidence)
    marked = [column for column in every_column if column.fields[0].is_marked and len(column.fields) > 1]
    return Listing(has_only_clues=any(_distance(column, box) < _REACH for column in marked))


def list_beside(pages: Sequence[Page], evidence: Evidence) -> ListReading:
    """The list on these pages that a grid from elsewhere proves."""
    listings = [list_among(fields_of(page.lines), ELSEWHERE, evidence, page.flows) for page in pages]
    entries = [entry for listing in listings if listing.saved for entry in listing.in_order]
    return ListReading([entry.word for entry in entries], clues_of(entries))


def _without_questions(listing: Listing, evidence: Evidence) -> Listing:
    """Numbered phrases that the grid mostly lacks are clues. Any words among them must not pass for the whole list."""
    absent = {line: own[0].word for line, own in listing.entries.items() if own[0].word not in evidence}
    if 2 * sum(line.is_marked and " " in word for line, word in absent.items()) <= len(listing.entries):
        return listing
    words = {line: own for line, own in listing.entries.items() if line not in absent and len(own) == 1}
    return Listing(words, 0, absent if words else {}, has_only_clues=True)


def _merit(column: Column, evidence: Evidence) -> float:
    """Of two that hold the same words, the plainer is the list, and the other its key or a sentence about it."""
    return column.saved * (1.2 if column.is_as_written else 1) - sum(word not in evidence for word in column.words)


def _is_title(column: Column, box: Box) -> bool:
    line = column.fields[0]
    is_large = line.style.bold or (line.below is not None and line.style.size > line.jitter * line.below.style.size)
    is_alone = len(column.fields) < 2 and not any(map(line.is_like, line.beside))
    return is_alone and is_large and (line.y < box.top or line.is_marked)


def _is_headed(column: Column) -> bool:
    first = next(iter(column.entries))
    label, colon, _ = first.text.partition(":")
    heading = label if colon else first.above.text if first.above and first.gap < _REACH else ""
    return heading.count(" ") < 5 and speaks_of(heading, "words")


def _distance(column: Column, box: Box) -> float:
    """In sizes of the type. A list stands before its grid less often than after it."""
    top, bottom = column.fields[0], column.fields[-1]
    return max(top.y - box.bottom, 2 * (box.top - bottom.y) + top.style.size, 0) / top.style.size


class _Gathering:
    """The list grows from its first column, through its neighbours."""

    def __init__(self, first: Column, columns: Sequence[Column], evidence: Evidence) -> None:
        self._first, self._columns, self._evidence = first, columns, evidence
        self._column_of = {line: column for column in columns for line in column.fields}
        self._members: list[Column] = []
        self._clues: dict[Column, Column] = {}  # for each column that stands row by row beside a member, that member
        self._listed: set[str] = set()

    def listing(self) -> Listing:
        self._grow_from(self._first)
        for column in self._columns:
            is_alike = column.fields[0].is_like(self._first.fields[0]) and column.is_as_written
            if is_alike and len(column.words) > 1 and column.saved > PROOF and self._is_new(column):
                self._grow_from(column)
        entries = {line: own for column in self._members for line, own in column.entries.items()}
        for clues, words in self._clues.items():
            # Among several columns of words, one that the grid lacks is more words and not their clues.
            are_words = len(self._members) > len(self._clues) and clues.has_short_entries
            entries |= clues.entries if are_words else _with_clues(words, clues)
        saved = sum(map(self._evidence.saved, {entry.word for own in entries.values() for entry in own}))
        return Listing(entries, saved, dict(self._others(entries)))

    def _grow_from(self, column: Column) -> None:
        waiting = [self._taken(column)]
        while waiting:
            member = waiting.pop()
            beside = [other for line in member.entries for other in line.beside]
            top, bottom = member.fields[0], member.fields[-1]
            ends = ((top, top.above), (bottom, bottom.below))
            in_line = [other for end, other in ends if other and abs(other.y - end.y) <= _REACH * end.style.size]
            for lines, joins in ((beside, self._joins_beside), (in_line, self._joins_in_line)):
                for other in filter(None, dict.fromkeys(map(self._column_of.get, lines))):
                    if joins(other, member):
                        waiting.append(self._taken(other))

    def _taken(self, column: Column) -> Column:
        self._members.append(column)
        self._listed.update(word.lower() for word in column.words)
        for line in column.fields:
            self._column_of.pop(line, None)
        return column

    def _joins_beside(self, column: Column, member: Column) -> bool:
        # A column with numbers of its own goes on with the list, and holds no clues for its neighbour.
        is_numbered = column.fields[-1].is_marked and member.fields[0].is_marked
        if column.saved or is_numbered or self._has_a_sure_word(column):
            return self._is_new(column) or (column.is_as_written and len(column.words) == 1)
        level = sum(any(other in member.texts for other in line.beside) for line in column.entries)
        if level > 1 and 2 * level > len(member.entries) and (self._first.saved or not column.has_short_entries):
            self._clues.setdefault(column, member)
            return False
        is_alike = column.fields[-1].is_like(member.fields[-1])
        return is_alike and column.has_short_entries and 2 * level >= len(column.entries)

    def _joins_in_line(self, column: Column, member: Column) -> bool:
        line, example = next(iter(column.entries)), next(iter(member.entries))
        is_spelt = self._has_a_sure_word(column) or all(word in self._evidence for word in column.words)
        may_be_title = len(column.words) == 1 and line.y < example.y and not _is_set_alike(line, example)
        is_cut_alike = column.is_as_written or (column.saved > 0 and (not member.is_as_written or "," in line.text))
        return self._is_new(column) and (_is_headed(column) or (is_spelt and is_cut_alike and not may_be_title))

    def _has_a_sure_word(self, column: Column) -> bool:
        return column.has_short_entries and any(self._evidence.saved(word) > PROOF for word in column.words)

    def _is_new(self, column: Column) -> bool:
        """Whether it does more than repeat the list, as a key does."""
        spelt = [word for word in column.words if self._evidence.saved(word) > CHANCE] or column.words
        return not most(word.lower() in self._listed for word in spelt)

    def _others(self, entries: dict[Field, list[Entry]]) -> Iterator[tuple[Field, str]]:
        """Text that the grid spells beyond chance, or that follows the list and is set like it."""
        for column in dict.fromkeys(self._column_of.values()):
            if not (column.is_as_written and column.has_short_entries) or column.fields[-1] in entries:
                continue
            top, first = column.fields[0], next(iter(column.entries))
            if column in self._clues:  # Single words with no heading may be more words, and not translations.
                is_near = first is top and not any(" " in word for word in column.words)
            else:
                is_near = top.above in entries and top.gap < 3
            follows = is_near and _is_set_alike(first, top.above or self._first.fields[-1])
            for line, (entry, *_) in column.entries.items():
                if entry.word.lower() not in self._listed and (follows or self._evidence.saved(entry.word) > 2 * PROOF):
                    yield line, entry.word


def _is_set_alike(one: Field, other: Field) -> bool:
    ones, others = ((case_of(line.text), line.text[0].isupper()) for line in (one, other))
    return one.is_like(other) and ones == others


def _with_clues(words: Column, clues: Column) -> dict[Field, list[Entry]]:
    """A line of the clues' column that has no word beside it is the rest of the clue above."""
    if role_of(clues.fields[0].text) == "remark" or most(len(text) < 3 for text in clues.texts.values()):
        return {}
    texts: dict[Field | None, list[str]] = {}
    word = None
    for line in clues.fields:
        word = next((other for other in line.beside if other in words.texts), word)
        texts.setdefault(word, []).append(clues.texts[line])
    return {
        line: [entry._replace(clue=entry.clue or " ".join(texts.get(line, ()))) for entry in entries]
        for line, entries in words.entries.items()
    }
