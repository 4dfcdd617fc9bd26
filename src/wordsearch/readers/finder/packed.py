"""Grids whose rows are written like words. Lines of one length are the start of one, which grows up and down."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from operator import attrgetter

from wordsearch.model import Grid, Rules, has_letter, letters_of
from wordsearch.readers.finder.candidates import Candidate, are_one_grid, declared_height, usual
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.finder.fields import Field
from wordsearch.readers.finder.language import LONGEST_WORD, case_of, oddness
from wordsearch.readers.lists.entries import most
from wordsearch.readers.page import Line, Page

_ROW = re.compile(r"""(?:\d{1,3}[.:)]? +(?=\D))?[\["']*([^,;:!、。()/=<>"'\[\]]+)[\]"',]*""")
_SLIP = 3  # cells by which a mistyped row may be too long or too short
_EQUAL = 4.0  # bits, for a line being as long as the one before
_LIKELY = 40.0  # bits
_WORDLIKE = -6.0  # Few rows are less odd than this, and most long words are.
_Y = attrgetter("y")


def packed_grids(fields: Sequence[Field], page: Page) -> Iterator[Candidate]:
    texts = {field: text for field in fields if (text := _row_text(field.text))}
    taken: set[Field] = set()
    for lines in _indented(texts) if page.is_text else ():
        taken.update(lines)
        yield _shape(lines)
    for start in sorted(_starts(texts), key=lambda lines: -len(lines) * len(texts[lines[0]])):
        is_odd = len(start) > 2 or sum(oddness(texts[line]) for line in start) > 0
        if is_odd and len(texts[start[0]]) > 1 and taken.isdisjoint(start):
            rectangle = _Rectangle(start, texts, fields)
            lines = rectangle.lines(page)
            if taken.isdisjoint(lines):
                taken.update(lines)
                yield _candidate(lines, list(map(rectangle.row, lines)))


def _row_text(text: str) -> str:
    """The text less any label or quotes, if it could be a row: whole, with a stray space, or in even groups."""
    match = _ROW.fullmatch(text)
    groups = match[1].split() if match else []
    if len(groups) > 1 and not (len(set(map(len, groups[:-1]))) == 1 and any(map(str.isalpha, groups[0]))):
        return ""
    return match[1] if match else ""


def _cells(text: str) -> Sequence[str]:
    letters = text if text.isascii() else letters_of(text)
    return text if len(letters) == len(text) else letters


def _starts(texts: dict[Field, str]) -> Iterator[list[Field]]:
    """Lines of one length and case, under one another and evenly spaced."""
    for top in texts:
        if not (top.above in texts and top.above and top.above.below is top):
            column = [top]
            while (below := column[-1].below) in texts and below:
                column.append(below)
            for _, run in groupby(column, lambda line: (len(_cells(texts[line])), case_of(texts[line]))):
                yield from _evenly_spaced(list(run))


def _evenly_spaced(lines: list[Field]) -> Iterator[list[Field]]:
    step = min((line.gap for line in lines[1:]), default=0)
    starts = [0, *(at for at in range(1, len(lines)) if lines[at].gap > min(1.3 * step, 3)), len(lines)]
    runs = (lines[start:end] for start, end in pairwise(starts))
    return (run for run in runs if len(run) > 1 and any(has_letter(line.text) for line in run))


class _Rectangle:
    """The lines round a start that are rows too, whole or mistyped."""

    def __init__(self, start: list[Field], texts: dict[Field, str], fields: Sequence[Field]) -> None:
        self._start, self._texts, self._fields = start, texts, fields
        self._width = max(len(_cells(texts[line].replace(" ", ""))) for line in start)
        self._evidence = self._evidence_of(start)

    def row(self, line: Field) -> Sequence[str]:
        """A space is a hole if the row is too short without it."""
        with_holes = _cells(self._texts[line])
        return with_holes if len(with_holes) == self._width else _cells(self._texts[line].replace(" ", ""))

    def lines(self, page: Page) -> list[Field]:
        lines = list(self._start)
        for top, line in enumerate(lines[:2]):
            if height := declared_height(page, line.y, self._width):
                return self._grown(lines[top:], "below")[:height]
        for end in (0, -1):
            while len(lines) > 2 and self._is_entry(lines[end]):
                del lines[end]
        lines = self._grown(self._grown(lines[::-1], "above")[::-1], "below")
        for end, rest in ((0, lines[1:]), (-1, lines[:-1])):
            # A title or a first entry may be as long as a row by chance, and touch the grid.
            is_spare = len(rest) == self._width or (
                len(lines[end].tokens) > len(lines[1].tokens) and len(lines) != self._width
            )
            if is_spare and self._oddness(lines[end]) < _WORDLIKE and not self._needs(lines, rest):
                return rest
        return lines

    def _grown(self, lines: list[Field], way: str) -> list[Field]:
        while more := self._next_rows(lines, way):
            lines = lines + more
        return lines

    def _next_rows(self, lines: list[Field], way: str) -> list[Field]:
        beyond: list[Field] = []
        line = getattr(lines[-1], way)
        while self._may_be_row(line) and (not beyond or self._are_close(beyond[-1], line)):
            beyond.append(line)
            line = getattr(line, way)
        if not beyond:
            return []
        is_whole_paragraph = not self._are_close(beyond[-1], line)
        whole = list(takewhile(self._is_whole, beyond))
        if self._are_close(lines[-1], beyond[0]):
            # A list may touch the grid. But a line is no entry if it has rows beyond it, or is alone, or very odd.
            has_rows = any(self._is_whole(each) and self._oddness(each) > _WORDLIKE for each in beyond[: _SLIP + 1])
            is_alone = is_whole_paragraph and len(beyond) == 1
            is_odd = self._oddness(beyond[0]) > (1.7 if is_alone else -2.5) * _WORDLIKE
            return whole or (beyond[:1] if has_rows or is_odd else [])
        is_near = self._are_close(lines[-1], beyond[0], steps=2.6) and self._width > 5
        if not (whole and is_near and are_one_grid(len(lines), len(whole), self._width)):
            return []
        is_odd = sum(map(self._oddness, whole)) > (_WORDLIKE / 2 if is_whole_paragraph else -2 * _WORDLIKE)
        return whole if is_odd or len(lines + whole) == self._width or self._needs(lines + whole, lines) else []

    def _are_close(self, line: Field, other: Field | None, steps: float = 1.3) -> bool:
        return other is not None and abs(other.y - line.y) < steps * (self._start[1].y - self._start[0].y)

    def _is_whole(self, line: Field) -> bool:
        return len(self.row(line)) == self._width

    def _oddness(self, line: Field) -> float:
        return oddness(self._texts[line].replace(" ", ""))

    def _may_be_row(self, line: Field | None) -> bool:
        if line is None or line not in self._texts:
            return False
        example = self._start[0]
        cases = case_of(self._texts[line]), case_of(self._texts[example])
        is_cased_alike = cases[0] == cases[1] or not all(map(any, cases))
        is_set_alike = abs(len(line.tokens) - len(example.tokens)) < 2 and line.style.size == example.style.size
        is_near = abs(len(self.row(line)) - self._width) <= max(_SLIP, self._width // 5)
        is_cut_off = not line.below and self._oddness(line) > 0
        return is_cased_alike and is_set_alike and (is_near or is_cut_off) and not self._is_entry(line)

    def _is_entry(self, line: Field) -> bool:
        """Whether the other rows spell it."""
        text = "".join(self.row(line))
        if len(text) > LONGEST_WORD or text not in self._evidence:
            return False
        as_rows = sum(text in (row, row[::-1]) for row in map("".join, self._evidence.grid))
        return not as_rows or (len(set(text)) > 2 and self._evidence.search.count(text)[text] > as_rows)

    def _needs(self, more: list[Field], fewer: list[Field]) -> bool:
        """Whether some word on the page stands only in the grid that has more rows."""
        near = (field for field in self._fields if abs(field.y - more[0].y) < 500 and field not in more)
        words = re.findall(r"\w{4,}", " ".join(field.text for field in near))
        return len(self._evidence_of(more).found_among(words)) > len(self._evidence_of(fewer).found_among(words))

    def _evidence_of(self, lines: list[Field]) -> Evidence:
        return Evidence(Grid([self.row(line) for line in sorted(lines, key=_Y) if self._is_whole(line)]), Rules())


def _candidate(lines: list[Field], rows: list[Sequence[str]]) -> Candidate:
    width = usual(list(map(len, rows)))
    whole = ["".join(row) for row in rows[:99] if len(row) == width]
    # Few words are very long, so long lines of one length say much more than short ones.
    bits = sum(oddness(row) + _EQUAL + max(0, width - 10) for row in whole)
    may_be_a_log = not any(map(str.isalpha, whole[0])) and len(rows) != width
    return Candidate(rows, [line.tokens for line in lines], bits > _LIKELY and not may_be_a_log, is_packed=True)


def _indented(texts: dict[Field, str]) -> Iterator[list[Field]]:
    """Paragraphs of odd letters whose lines differ in length, and begin at several depths."""
    paragraphs: list[list[Field]] = []
    for field in texts:
        if not paragraphs or field.y - paragraphs[-1][-1].y > 1:
            paragraphs.append([])
        if texts[field] == field.text and field.left < 999:
            paragraphs[-1].append(field)
        elif not paragraphs[-1]:
            paragraphs.pop()
    for fields in paragraphs:
        lefts = [int(next(line).left) for _, line in groupby(fields, _Y)]
        is_uneven = len(lefts) - lefts.count(usual(lefts)) > 1 and len({len(field.text) for field in fields}) > 2
        if is_uneven and most(oddness(field.text) > 0 for field in fields):
            yield fields


def _shape(fields: list[Field]) -> Candidate:
    lines: list[Line] = [[token for field in line for token in field.tokens] for _, line in groupby(fields, _Y)]
    placed = [{int(t.left) + at: cell for t in line for at, cell in enumerate(letters_of(t.text))} for line in lines]
    columns = range(min(map(min, placed)), max(map(max, placed)) + 1)
    rows: list[Sequence[str]] = [[cells.get(column, " ") for column in columns] for cells in placed]
    return Candidate(rows, lines, sum(oddness(field.text) for field in fields) > 2 * _LIKELY)
