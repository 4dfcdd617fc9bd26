"""What a line outside the grid is: entries of a list, a heading, a sentence, or a line of an answer key."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.grids.rows import SEPARATORS
from wordsearch.readers.headings import case_of, is_heading, names_a_key, names_a_list
from wordsearch.readers.lists.entries import (
    entries_of,
    fields_of,
    is_one_a_line,
    parted_by_spaces,
    trimmed,
    unmarked,
    word_column,
)

_PLACE = (
    r"\d\s*[,:;]\s*\d+\b(?![.)] ?\w)|\(\d+, ?\d|\s\d+\s+\d+\b"  # 3,4 or (3, 4) or 3 4
    r"| \W?[A-Z]\d+\b.{0,20}\b[A-Z]\d+\b|(?i:\b(?:row|col|column)\b\W{0,3}\d)"  # C4 to C9, or row 3
)
_CELLS = r"\W*\d{1,3}(?:[\s,;|x×]+\d{1,3})+\W*|(?:\W*(?:[A-Za-z]|\d+)\b){4,}\W*"  # labels, or a row of another grid
_NO_WORD = r"://|www\.|__|\w@\w|©|\]\("
_OPEN_END = r":[\s_]*__$"  # a line for a name or a date
_ENDS = tuple(".!?:。！？：")


class Role(Enum):
    ENTRIES = auto()
    HEADING = auto()
    PROSE = auto()
    KEY = auto()


class Line(NamedTuple):
    role: Role
    text: str  # none for a batch of lines
    entries: Sequence[str] = ()
    marked: bool = False  # by a bullet, a number or a tick box
    unused: Sequence[str] = ()  # single words in a table's other columns

    @property
    def style(self) -> tuple[bool, str]:
        return self.marked, case_of(" ".join(self.entries[:9]))


def lines_of(paragraph: Sequence[str], grid: Evidence, column: int | None = None) -> list[Line]:
    """The paragraph's lines, understood. What most of them do settles what one of them means.

    `column` holds the words, if the paragraph is known to be part of a table.
    """
    texts = [line.strip(SEPARATORS) for line in paragraph]
    if all(map(str.isalpha, texts)):
        lines = [Line(Role.ENTRIES, text, [text]) for text in texts]
    else:
        lines = list(_each_line(texts, grid, column_of(texts, grid) if column is None else column))
        _join_broken_phrases(lines, grid)
        listed = [line for line in lines if line.role is Role.ENTRIES and line.text]
        if parted := parted_by_spaces([entry for line in listed for entry in line.entries], grid):
            lines = [_parted(line, parted) for line in lines]
    for at, line in enumerate(lines):
        before, after = lines[at - 1] if at else None, lines[at + 1] if at + 1 < len(lines) else None
        if line.role is Role.PROSE and _is_long_entry(line, before, after):
            lines[at] = line._replace(role=Role.ENTRIES)
        elif line.role is Role.ENTRIES and (at < 3 or " " in line.text) and _is_heading(line, before, after, grid):
            lines[at] = line._replace(role=Role.HEADING)
    return lines


def column_of(lines: Sequence[str], grid: Evidence) -> int | None:
    """If the lines are a table of words with their clues or translations: the column that holds the words."""
    texts = [line.strip(SEPARATORS) for line in lines[:SAMPLE] if has_letter(line)]
    if sum(map(str.isalpha, texts)) * 2 >= len(texts) or any(re.search(_PLACE, text[:200]) for text in texts[:2]):
        return None
    return word_column(unmarked(texts), grid)


def _each_line(texts: Sequence[str], grid: Evidence, column: int | None) -> Iterator[Line]:
    plains = unmarked(texts)
    one_a_line = is_one_a_line(plains)
    for text, plain in zip(texts, plains, strict=True):
        if text.isalpha():
            yield Line(Role.ENTRIES, text, [text])
        elif "\n" in text:
            yield Line(Role.ENTRIES, "", _batch(text))
        elif column is not None and text[0] != "#" and len(fields := fields_of(plain)) > max(1, column):
            word = fields.pop(column)
            role = Role.HEADING if is_heading(word) and word not in grid else Role.ENTRIES
            yield Line(role, text, [word], text != plain, [field for field in fields if " " not in field])
        else:
            yield from _understood(text, plain, grid, one_a_line)


def _batch(text: str) -> list[str]:
    entries = list(map(str.strip, text.split("\n")))
    return entries if all(map(str.isalnum, entries)) else [e for e in entries if e.isalnum() or has_letter(e)]


def _understood(text: str, plain: str, grid: Evidence, one_a_line: bool) -> Iterator[Line]:
    """The line as typed and without its marks. With a label and a colon, it makes two."""
    bare = trimmed(plain.strip(SEPARATORS))
    if re.match(r"#+ |##|//", text) or re.search(_OPEN_END, text[-200:]) or bare.endswith((":", "：", "=")):
        yield Line(Role.HEADING, text)
        return
    label, *rest = re.split(r":(?![\d/])|：| = (?=[\[{(])", bare, maxsplit=1)
    if (
        rest
        and not re.match(r"(?:\w+:){3}", bare)
        and has_letter(label)
        and not re.search(_PLACE, label)
        and bare not in grid
    ):
        tail = rest[0].strip()
        if has_letter(tail) and label in grid and not names_a_list(label) and grid.share(re.split("[ ,]", tail)) < 0.5:
            yield Line(Role.KEY if re.search(r"\d", tail) else Role.ENTRIES, text, [label.strip()])
            return
        if grid.grid or names_a_list(label) or "," in tail:
            yield Line(Role.HEADING, f"{label}:")
            text = plain = bare = tail
    if re.search(_PLACE, text) and re.search(r"[^\W\d]{2}", bare) and not _is_mixed_list(bare, grid):
        yield Line(Role.KEY, text, _keyed(bare, grid))
    elif not grid.has_digits and re.fullmatch(_CELLS, bare[:200]):
        spelt = re.sub("[ ,]", "", bare)
        yield Line(Role.ENTRIES, text, [spelt]) if spelt.isalpha() and spelt in grid else Line(Role.PROSE, text)
    elif entries := entries_of(plain, grid, one_a_line):
        role = Role.PROSE if _is_prose(bare, entries, grid) else Role.ENTRIES
        yield Line(role, text, entries, marked=plain.lstrip(" ").startswith("\t"))


def _is_mixed_list(text: str, grid: Evidence) -> bool:
    """Whether the numbers on the line are words to find, and no places."""
    numbers = re.findall(r"\d+", text[:2000])
    return text in grid or (grid.has_digits and min(map(len, numbers), default=0) > 2)


def _keyed(text: str, grid: Evidence) -> list[str]:
    """The words that a line of an answer key places."""
    texts = re.findall(r"[^\W\d]{3,}(?:[ '-][^\W\d]{3,})*", text[:2000])
    found = [word for text in texts for word in ([text] if text in grid else text.split()) if word in grid]
    found = [word for word in found if not names_a_key(word) and word.lower() not in ("row", "col", "column")]
    if len(re.findall(r"\d+", text)) > 5:
        return found
    return (
        [max(found, key=len)]
        if found
        else [first for first in texts[:1] if " " not in first and text.startswith(first)]
    )


def _is_prose(text: str, entries: Sequence[str], grid: Evidence) -> bool:
    lengths = [len(entry.split()) for entry in entries[:SAMPLE]]
    tokens = [token for entry in entries[:SAMPLE] for token in entry.split()]
    is_ended = text.endswith(_ENDS)
    if re.search(_NO_WORD, text):
        return grid.share(entries) < 0.5
    if max(lengths) == 1 or grid.grid is None:
        return max(lengths) > 4 and is_ended
    if all(len(token) > 2 and token.isalpha() for token in tokens) and len(set(map(case_of, tokens))) == 1:
        return len(tokens) > 4 and names_a_list(text) and grid.share(tokens) < 0.5
    if is_ended and names_a_list(entries[0]):
        return grid.share([entry for entry in entries if len(entry) > 3]) < 0.5
    # In a large grid most words of a sentence turn up by chance.
    is_sentence = is_ended and tokens[0].istitle() and tokens[-1].islower() and len(entries) < 3
    return (is_ended or max(lengths) > 4) and grid.share(entries) < 0.5 and (is_sentence or grid.share(tokens) < 0.5)


def _join_broken_phrases(lines: list[Line], grid: Evidence) -> None:
    """In a series that runs over several lines, a phrase may break at a line's end."""
    for at, (line, after) in enumerate(pairwise(lines[:SAMPLE])):
        if line.role is after.role is Role.ENTRIES and ", " in line.text and len(line.entries) > 2:
            phrase = f"{line.entries[-1]} {after.entries[0]}"
            if phrase in grid and not grid.is_large:
                lines[at] = lines[at]._replace(entries=lines[at].entries[:-1])
                lines[at + 1] = after._replace(entries=[phrase, *after.entries[1:]])


def _parted(line: Line, parted: dict[str, list[str]]) -> Line:
    if line.role is not Role.ENTRIES or not line.text:
        return line
    return line._replace(entries=[word for entry in line.entries for word in parted.get(entry) or [entry]])


def _is_long_entry(line: Line, before: Line | None, after: Line | None) -> bool:
    """A long phrase that is not in the grid is still an entry, if it is set like the others."""
    if not (line.entries and before and before.role is Role.ENTRIES and line.style == before.style):
        return False
    is_inside = (after is not None and after.role is Role.ENTRIES) or not line.text.endswith(_ENDS)
    return (
        is_inside and len(line.text.split()) < 9 and not names_a_list(line.text) and not re.search(_NO_WORD, line.text)
    )


def _is_heading(line: Line, before: Line | None, after: Line | None, grid: Evidence) -> bool:
    """Whether a line that speaks of words or answers is a heading, although it has no colon."""
    text = " ".join(line.entries[:7])
    if line.marked or len(line.entries) > 5 or not (names_a_list(text) or is_heading(text)):
        return False
    stands_out = line.style != (after or before or line).style
    leads = after is not None and before is None
    if grid.grid is None:
        return leads and stands_out
    if grid.share(line.entries) >= 0.5:
        return leads and stands_out and is_heading(text)
    return stands_out or (before is None and " " in text) or (leads and names_a_list(text))
