"""A word list with no grid is taken as written, a line an entry. Whatever is left out is named.

Numbers, bullets, commas and clues come off only if the list as a whole has them, and a heading only if it is marked.
"""

import re
from collections import Counter
from collections.abc import Sequence

from wordsearch.model.errors import quoted
from wordsearch.model.letters import has_letter
from wordsearch.readers.finding.lists.cuts import Entry, separated
from wordsearch.readers.finding.lists.fields import Field, fields_of
from wordsearch.readers.finding.lists.marks import unquoted, without_marks, word_and_aside, word_and_clue
from wordsearch.readers.finding.lists.setting import is_underlined
from wordsearch.readers.finding.lists.tables import are_clues
from wordsearch.readers.finding.vocabulary import names_a_language, names_a_list, names_clues, names_remarks
from wordsearch.readers.formats.flow import column_of
from wordsearch.readers.page import APART, JITTER, Page
from wordsearch.readers.reading import Listing, left_out_note

_LONGEST_PHRASE = 3  # words, if a file has just one line

Row = list[Field]


def as_written(pages: Sequence[Page], name: str) -> Listing:
    entries, left_out, notes = list[Entry](), list[str](), list[str]()
    for page in pages:
        sheet = _Sheet(page, is_table=page.place.startswith("sheet") or name.lower().endswith((".csv", ".tsv")))
        entries += sheet.entries()
        left_out += sheet.left_out
        notes += [*page.notes, *sheet.notes]
    clues = {entry.word: entry.clue for entry in entries if entry.clue}
    return Listing([entry.word for entry in entries], clues, (*notes, *left_out_note(left_out, name)))


class _Sheet:
    """One page of a list. `is_table` says that the file is of a kind whose first line is often a column's name."""

    def __init__(self, page: Page, is_table: bool) -> None:
        self.page, self.is_table = page, is_table
        self.left_out: list[str] = []
        self.notes: list[str] = []

    def entries(self) -> list[Entry]:
        lines: dict[int, Row] = {}
        for field in fields_of(self.page.lines, range(len(self.page.lines)), frozenset(), self.page.flows):
            if has_letter(field.text):
                lines.setdefault(field.at, []).append(field)
            elif len(set(field.text) - set(" -=_*:+")) > 0:
                self.left_out.append(field.text)
        rows = list(lines.values())
        if not rows:
            return []
        tops = [row for row in rows[:12] if len(row) > 1 and row[0].below]
        names = next(filter(_are_known_names, tops), None) or next(filter(_are_bold_names, tops), None)
        if names:
            self._leave_out(rows[: rows.index(names)])
            return self._by_names(names, rows[rows.index(names) + 1 :])
        rows = self._without_headings(rows)
        if 2 * sum(len(row) > 1 for row in rows) <= len(rows):
            return self._by_lines(rows)
        return self._by_columns(rows)

    def _by_names(self, names: Row, rows: list[Row]) -> list[Entry]:
        def column(name: Field) -> dict[int, str]:
            return {field.at: field.text for row in rows for field in row if self._is_under(field, name, names)}

        listed = [name for name in names if names_a_list(name.text) and not names_clues(name.text)]
        listed = listed or [name for name in names if names_a_language(name.text)][:1]
        clued = [name for name in names if name not in listed and names_clues(name.text)][:1]
        listed = listed or [
            name for name in names if name not in clued and any(map(str.isalpha, "".join(column(name).values())))
        ]
        clues = column(clued[0]) if clued else {}
        self.left_out += [f"the column {name.text}" for name in names if name not in (*listed, *clued)]
        entries = []
        for words in map(column, listed):
            entries += [
                Entry(word, clues.pop(at, "")) for at, word in zip(words, without_marks([*words.values()]), strict=True)
            ]
        self.left_out += clues.values()
        return entries

    def _is_under(self, field: Field, name: Field, names: Row) -> bool:
        return name is min(names, key=lambda other: abs(other.tokens[-1].left - field.tokens[-1].left))

    def _without_headings(self, rows: list[Row]) -> list[Row]:
        styles = Counter(row[0].style for row in rows)
        usual = styles.most_common(1)[0][0]

        def is_heading(row: Row) -> bool:
            text, style = row[0].text, row[0].style
            is_set_off = style.size > JITTER * usual.size or (style.bold > usual.bold and row[0].follows_gap)
            is_phrase = names_a_list(text, exactly=True) and (" " in text or (row is rows[0] and self._is_label(text)))
            is_task = row is rows[0] and names_a_list(text) and text.count(" ") > 2 and "," not in text
            return len(row) == 1 and (
                text.endswith((":", "：")) or is_set_off or is_underlined(row[0]) or is_phrase or is_task
            )

        kept = [row for row in rows if not is_heading(row)]
        self._leave_out([row for row in rows if is_heading(row)])
        if len(kept) > 1 and kept[0][0].text == str(sum(map(len, kept)) - 1):  # a count
            self._leave_out([kept.pop(0)])
        if len(kept) > 2 and kept[0][0].is_alone and not kept[1][0].is_alone and len(kept[0]) == 1:
            self.notes.append(
                f"{quoted(kept[0][0].text)} was taken as a word. If it is a heading, end it with a colon."
            )
        return kept

    def _is_label(self, word: str) -> bool:
        """Whether one word such as `Words` heads the list. It may as well be the first word."""
        is_plural = word.lower().endswith(("s", "list", "bank", "vocabulary", "wörter", "woorden", "parole", "слова"))
        return is_plural or (self.is_table and word.lower() != "find")

    def _by_lines(self, rows: list[Row]) -> list[Entry]:
        texts = []
        for first, *others in rows:
            typed = [field for field in others if field.tokens[0].before != APART]
            texts.append(first.text + "".join(field.tokens[0].before + field.text for field in typed))
            self.left_out += [field.text for field in others if field not in typed]
        return self._entries_of(texts)

    def _by_columns(self, rows: list[Row]) -> list[Entry]:
        """A table whose columns have no names holds words and their clues, or else words alone."""
        pairs = [row for row in rows if len(row) > 1]
        seconds = {row[0]: row[1].text for row in pairs}
        is_longer = 2 * sum(row[1].text.count(" ") > row[0].text.count(" ") + 1 for row in pairs) > len(pairs)
        is_pair = len(pairs) > 1 and all(
            len(row) == 2 and column_of(row[0].left) != column_of(row[1].left) for row in pairs
        )
        if len(pairs) < 2 or (are_clues(seconds.values()) and not is_longer and not is_pair):
            fields = sorted((field for row in rows for field in row), key=lambda field: field.order)
            return self._entries_of([field.text for field in fields])
        clues = seconds if are_clues(seconds.values()) else {}
        if clues and not is_longer:
            self.notes.append(
                f"The second column, from {quoted(pairs[0][1].text)} on, was read as clues, not as words."
            )
        self._leave_out([row[1 + bool(clues) :] for row in rows])
        words = without_marks([row[0].text for row in rows])
        return [Entry(unquoted(word), clues.get(row[0], "")) for word, row in zip(words, rows, strict=True)]

    def _entries_of(self, texts: list[str]) -> list[Entry]:
        texts = [self._after_heading(text) for text in texts]
        bare = list(map(unquoted, without_marks(texts)))
        for parts_of in (word_and_clue, word_and_aside):
            parts = list(map(parts_of, bare))
            if 2 * sum(map(bool, parts)) >= len(bare):
                return [Entry(*pair) if pair else Entry(text) for pair, text in zip(parts, bare, strict=True)]
        pieces = [separated(text, ()) for text in texts]
        if 2 * sum(len(each) > 1 for each in pieces) > len(pieces) or sum(map(len, pieces)) > 2 * len(pieces):
            return [Entry(piece) for each in pieces for piece in each]
        if len(bare) == 1 and bare[0].count(" ") >= _LONGEST_PHRASE:
            self.notes.append("The one line was read as separate words. To keep a phrase, give one entry a line.")
            return list(map(Entry, bare[0].split()))
        return [Entry(*pair) if " = " in text and (pair := word_and_clue(text)) else Entry(text) for text in bare]

    def _after_heading(self, text: str) -> str:
        heading = re.match(r"([^,;:=]{1,80})[:=] *(?=.*[,;])", text)
        if heading and names_a_list(heading[1]) and (" " in heading[1].strip() or heading[1].strip().lower() != "word"):
            self.left_out.append(heading[0].strip())
            return text[heading.end() :]
        return text

    def _leave_out(self, rows: list[Row]) -> None:
        self.left_out += [field.text for row in rows for field in row]


def _are_known_names(row: Row) -> bool:
    """Whether the row names a table's columns."""
    texts = [field.text for field in row]
    known = [text for text in texts if names_a_list(text, exactly=True) or names_clues(text) or names_remarks(text)]
    return len(known) > 1 or any(names_a_list(text) and not names_clues(text) for text in known)


def _are_bold_names(row: Row) -> bool:
    return all(field.below and field.style.bold > field.below.style.bold for field in row)
