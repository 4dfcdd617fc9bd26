"""Phrases that stand under one another and are set alike, and the entries that they would give."""

import re
from collections.abc import Container, Sequence
from functools import cache, cached_property

from wordsearch.languages import bundled, language_of
from wordsearch.model import reads_leftwards
from wordsearch.readers.finder.cuts import are_spelt, entries_of
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.finder.fields import Field
from wordsearch.readers.headings import is_unit, names_a_list, role_of, says_only, speaks_of
from wordsearch.readers.lists.entries import CLUE_MARK, Entry, most, without_marks

_FURNITURE = re.compile(
    r"(?i)©|://|www\.|\.(?:com|net|org)\b|^[^_:]{2,20}[:：] ?[_.]{3}|^page \d|^[\d ./-]{1,3}$|^\d+ ?[x× ] ?\d+$"
)
_NUMBERED = re.compile(r"^\d\d?$|\d\D|\D\d|^[^\w\s]+\s")
_SPACED_OUT = re.compile(r"\w( +\w){3,}")
_UNSPACED_END = re.compile(r"(?:\S[-/–—]|[\u3001-\u9fff，])$")


class Column:
    """`texts` has each line with any lines that hang from it. Headings and remarks have no `entries`."""

    def __init__(self, texts: dict[Field, str], evidence: Evidence, others: Container[str]) -> None:
        self.fields, self.texts, self._evidence = list(texts), texts, evidence
        lines, self.is_as_written = entries_of(list(texts.values()), evidence, others)
        has_colons = len(texts) > 1 and most(":" in text for text in texts.values())
        self.entries = {
            field: entries
            for field, entries in zip(texts, lines, strict=True)
            if are_spelt(entries, evidence) or (entries and (has_colons or not field.text.endswith((":", "："))))
        }
        for end in (0, -1):
            while self.entries and self._is_no_entry(field := list(self.entries)[end], is_first=end == 0):
                del self.entries[field]

    @cached_property
    def words(self) -> list[str]:
        return [entry.word for entries in self.entries.values() for entry in entries]

    @cached_property
    def saved(self) -> float:
        """The bits that its words save, if the grid mostly spells them."""
        is_spelt = are_spelt(list(map(Entry, self.words)), self._evidence)
        return sum(map(self._evidence.saved, set(self.words))) if is_spelt else 0

    @property
    def has_short_entries(self) -> bool:
        return most(word.count(" ") < 3 and not _NUMBERED.search(word) for word in self.words)

    def _is_no_entry(self, field: Field, is_first: bool) -> bool:
        """Whether the line at this end is absent, and is what may stand above or below a list."""
        entries, text = self.entries[field], self.texts[field]
        is_a_series = "," in text and len(entries) > 1 and most(entry.word.count(" ") < 2 for entry in entries)
        if are_spelt(entries, self._evidence) or is_a_series or all(entry.word in self._evidence for entry in entries):
            return False
        word = entries[0].word if len(entries) == 1 else text
        spaces = word.count(" ")
        is_sentence = spaces > 7 or word.endswith("!") or (spaces > 2 and word.endswith((".", "?")))
        is_only_unit = is_unit(text) and sum(map(is_unit, self.texts.values())) == 1
        if is_sentence or is_only_unit or is_furniture(word) or names_a_list(text):
            return True
        if not is_first or len(self.entries) == 1 or field.is_marked:
            return False
        names_a_column = role_of(text) is not None and any(role_of(other.text) for other in field.beside)
        is_title = spaces > 1 and field.order == 0  # Nothing on the page comes before it.
        is_heading = spaces > 0 and speaks_of(word, "word", "words", "instruction")
        return names_a_column or is_title or is_heading or len(entries) > 1


def columns_of(fields: Sequence[Field], evidence: Evidence, flows: bool) -> list[Column]:
    """Chain the fields downwards. `head` is the first line of the latest entry, and `flows` is as in `Page`."""
    free = dict.fromkeys(field for field in fields if not _is_a_footnote(field.text))
    others = {field.text for field in free}
    evidence.look_for(others)
    columns = []
    for field in fields:
        if field not in free:
            continue
        texts, head, last = {field: field.text}, field, field
        while (below := last.below) and below in free:
            if _hangs(head, texts[head], below, evidence, flows):
                texts[head] += below.text if _UNSPACED_END.search(texts[head][-2:]) else f" {below.text}"
            elif below.is_like(head) and below.is_marked == head.is_marked and _is_close(below, flows):
                head = below
                texts[head] = head.text
            else:
                break
            del free[last := below]
        columns.append(Column(texts, evidence, others))
    return columns


def _is_close(field: Field, flows: bool) -> bool:
    """Whether it touches the line above, or keeps the wide spacing of its neighbours."""
    pairs = [(each, each.above) for each in (field.above, field.below) if each and each.above]
    gaps = [lower.gap for lower, upper in pairs if lower.is_like(upper) and not upper.text.endswith(":")]
    return field.gap <= max(1 if flows else 2.1, min(1.25 * min(gaps, default=0), 8))


def _hangs(first: Field, text: str, below: Field, evidence: Evidence, flows: bool) -> bool:
    """Whether the line below is the rest of the entry that begins at `first`."""
    indent = first.right - below.right if reads_leftwards([text[:30]]) else below.left - first.left
    if below.is_marked or below.style.size != first.style.size or below.gap > (1 if flows else 1.6):
        return False
    are_both_entries = not first.is_marked and text in evidence and below.text in evidence
    if not flows and not are_both_entries and without_marks([f"{text} {below.text}"])[0] in evidence:
        return True
    if text.endswith(":"):
        goes_on = below.text not in evidence
    else:
        goes_on = first.is_marked or (CLUE_MARK.search(text) is not None and not CLUE_MARK.search(below.text))
    return goes_on and 0.5 <= indent / first.style.size <= (20 if flows else 4)


def _is_a_footnote(text: str) -> bool:
    """Whether it is spaced out as a title is, or is a line that sheets such as ours print round a puzzle."""
    is_a_count = text[-1].isdigit() and text.startswith(labels("count"))
    is_ours = text.startswith(labels("directions", "task", "message", "bonus"))
    is_to_fill_in = "___" in text and says_only(text, "blank")
    return is_a_count or is_ours or is_to_fill_in or _SPACED_OUT.fullmatch(text) is not None


@cache
def labels(*names: str) -> tuple[str, ...]:
    """How our own sheets begin these lines, in every language."""
    return tuple(" ".join(language_of(code).labels[name].split())[:25] for code in bundled() for name in names)


def is_furniture(text: str) -> bool:
    """Whether it is a line to write on, a small number, an address, or the heading of a key."""
    return _FURNITURE.search(text) is not None or (says_only(text, "key") and text.lower() not in ("key", "answer"))
