"""Step 4: which of the lines outside the grid are the word list."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from wordsearch.model.letters import has_letter
from wordsearch.readers.entries import Line, Role, likely_entries, lines_of
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import case_of, names_a_key, names_a_list
from wordsearch.readers.rows import SEPARATORS

_ENOUGH = 1 / 3  # of a run of entries, found in the grid, make it part of the list


class Listing(NamedTuple):
    words: list[str]
    passed_over: list[str]  # what might have been meant as words


@dataclass
class Section:
    """Paragraphs of entries with no heading or sentence between them."""

    side: int  # 0 above the grid, 1 beside it, 2 below it
    heading: str = ""
    touches: bool = False  # whether no other text parts it from the grid
    paragraphs: list[list[Line]] = field(default_factory=list)

    @property
    def entries(self) -> list[str]:
        return _entries(line for paragraph in self.paragraphs for line in paragraph)


def list_around(above: Sequence[str], beside: Sequence[str], below: Sequence[str], grid: Evidence) -> Listing:
    """The list among the lines round a grid: the section with most words in the grid, and others that add to it."""
    sides = (above, beside, below)
    grid.expect(likely_entries([line for side in sides for line in side[: 10 * SAMPLE]]))
    passed_over: list[str] = []
    keyed: list[str] = []
    sections = [each for side, lines in enumerate(sides) for each in _sections(side, lines, grid, passed_over, keyed)]
    # A lone line above the grid is its title, if there is a list elsewhere.
    if len(sections) > 1 and sections[0].side == 0 and not sections[0].heading.endswith(":"):
        first = sections[0].paragraphs
        if len(first) == len(first[0]) == 1 and len(first[0][0].entries) < 3 and sections[-1].side:
            sections.pop(0)
    if len(sections) == 1 and _is_plain(sections[0]):
        return Listing(_trimmed(sections[0], grid, passed_over), passed_over)
    proven = [section for section in sections if any(grid.share(_entries(p)) >= _ENOUGH for p in section.paragraphs)]
    proven = [section for section in proven if not names_a_key(section.heading)] or proven
    weights = [grid.weight(section.entries[: 10 * SAMPLE]) for section in proven]
    if not proven or (max(weights) < 1 and len(sections) > len(proven)):
        likely = [section for section in sections if _is_likely(section)]
        if likely:
            main = max(likely, key=lambda section: (names_a_list(section.heading), section.side))
            return Listing(_trimmed(main, grid, passed_over), passed_over)
        if not proven:
            return Listing(list(dict.fromkeys(keyed)), passed_over + _entries_of(sections, below=True))
    main = proven[weights.index(max(weights))]
    listed = _trimmed(main, grid, passed_over)
    seen, words = {word.lower() for word in listed[: 100 * SAMPLE]}, []
    for section in sections:
        if section is main:
            words += listed
        elif _adds_to(section, main, seen, grid) and (section in proven or section.side != main.side):
            words += (more := _trimmed(section, grid, passed_over))
            seen.update(map(str.lower, more))
        elif section.side >= max(1, main.side) and not names_a_key(section.heading):
            passed_over += [entry for entry in section.entries[:SAMPLE] if entry.lower() not in seen]
    return Listing(words, passed_over)


def list_alone(lines: Sequence[str], grid: Evidence) -> Listing:
    """The list in a file that is meant to hold nothing else."""
    grid.expect(likely_entries(lines[: 10 * SAMPLE]))
    passed_over: list[str] = []
    keyed: list[str] = []
    sections = list(_sections(2, lines, grid, passed_over, keyed, lenient=True))
    sections = [section for section in sections if not names_a_key(section.heading)] or sections
    words: list[str] = []
    for section in sections:
        paragraphs = section.paragraphs
        if (
            not words
            and grid.grid
            and _is_title(paragraphs[0], [p for s in sections[:2] for p in s.paragraphs[:3]][1:], grid)
        ):
            passed_over += _entries(paragraphs.pop(0))
        words += _without_heading([line for each in paragraphs for line in each], section, grid, passed_over)
    return Listing(words or list(dict.fromkeys(keyed)), passed_over)


def _sections(
    side: int, lines: Sequence[str], grid: Evidence, passed_over: list[str], keyed: list[str], lenient: bool = False
) -> Iterator[Section]:
    sections = [Section(side, touches=side > 0)]
    for paragraph in _paragraphs(lines, grid):
        understood = lines_of(paragraph, grid)
        current: list[Line] = []
        for at, line in enumerate(understood):
            role = _role(at, understood, grid)
            if role is Role.ENTRIES:
                if not current:
                    sections[-1].paragraphs.append(current)
                current.append(line)
                continue
            if role is Role.KEY:
                keyed += line.entries
            if lenient and role is not Role.HEADING:
                passed_over.append(line.text)
            fresh = not sections[-1].paragraphs
            heading = line.text if role is Role.HEADING or not fresh else sections[-1].heading
            touches = fresh and sections[-1].touches and (role is Role.HEADING or names_a_list(line.text))
            sections.append(Section(side, heading, touches))
            current = []
    sections[-1].touches |= side == 0
    return (section for section in sections if section.paragraphs)


def _paragraphs(lines: Sequence[str], grid: Evidence) -> Iterator[list[str]]:
    """Runs of lines with text, less the counts and sizes at their ends."""
    for filled, run in groupby(lines, lambda line: line.isalnum() or (has_letter(line) and line[:3] != "```")):
        paragraph = list(run) if filled else []
        for edge in (0, 0, 0, -1):
            number = paragraph[edge].strip(SEPARATORS) if paragraph else ""
            if number.isdecimal() and len(number) < 9:
                is_count = not edge and _is_count(number, "\n".join(paragraph[1:]))
                if is_count or (len(number) < 4 and not grid.has_digits):
                    paragraph.pop(edge)
        if paragraph:
            yield paragraph


def _is_count(number: str, listed: str) -> bool:
    """Whether the number counts the lines or the words after it, and is not just one of many such numbers."""
    words = listed.replace(",", " ").split()
    counts = int(number) in (len(words), listed.count("\n") + 1)
    return counts and bool(words) and not (words[0].isdigit() and len(words[0]) <= len(number))


def _role(at: int, lines: Sequence[Line], grid: Evidence) -> Role:
    """The line's role, now that its neighbours are known."""
    line = lines[at]
    before, after = (lines[at - 1] if at else None), (lines[at + 1] if at + 1 < len(lines) else None)
    if line.role is Role.PROSE and line.entries and before and before.role is Role.ENTRIES:
        # A long phrase that is not in the grid is still an entry, if it is set like the others.
        inside = (after and after.role is Role.ENTRIES) or not line.text.endswith(tuple(".!?"))
        if inside and _alike(line, before) and len(line.text.split()) < 9 and not names_a_list(line.text):
            return Role.ENTRIES
    if line.role is Role.ENTRIES and (at < 3 or not (before and _alike(line, before))) and len(line.entries) < 6:
        text = " ".join(line.entries)
        if not line.marked and (names_a_list(text) or (names_a_key(text) and len(text.split()) < 3)):
            unlike = not _alike(line, after or before or line)
            if grid.grid is None:
                return (
                    Role.HEADING
                    if after and not before and unlike and names_a_list(text, " " not in text)
                    else line.role
                )
            if grid.share(line.entries) < 0.5:
                if unlike or (" " in text and not before) or (after and not before and names_a_list(text)):
                    return Role.HEADING
            elif unlike and after and not before and names_a_list(text, exactly=True):
                return Role.HEADING
    return line.role


def _alike(first: Line, second: Line) -> bool:
    return first.marked == second.marked and case_of(" ".join(first.entries[:9])) == case_of(
        " ".join(second.entries[:9])
    )


def _entries(lines: Iterable[Line]) -> list[str]:
    entries: list[str] = []
    for line in lines:
        entries += line.entries
    return entries


def _entries_of(sections: Iterable[Section], below: bool) -> list[str]:
    return [entry for section in sections if section.side for entry in section.entries[:SAMPLE]]


def _is_plain(section: Section) -> bool:
    """Whether it is one run of single words straight after the grid, which needs no witness."""
    return (
        section.side > 0
        and len(section.paragraphs) == 1
        and _is_likely(section)
        and section.paragraphs[0][0].text.isalpha()
    )


def _is_likely(section: Section) -> bool:
    """Whether its place and look make it the list, though the grid does not confirm it."""
    entries = _entries(section.paragraphs[0])[:SAMPLE]
    named = names_a_list(section.heading)
    if names_a_key(section.heading) or not (named or section.touches):
        return False
    if section.side == 0:
        return (
            len(entries) > 2
            and sum(map(str.isalpha, entries)) * 2 > len(entries)
            or (named and section.heading.endswith(":"))
        )
    wordy = sum(bool(re.fullmatch(r"\S+(?: [^\s./=-]+){0,2}", entry)) for entry in entries) * 2 > len(entries)
    return wordy and (named or not section.heading.startswith("#"))


def _adds_to(section: Section, main: Section, seen: set[str], grid: Evidence) -> bool:
    entries = section.entries[:SAMPLE]
    if sum(entry.lower() in seen for entry in entries) * 2 >= len(entries) or names_a_key(section.heading):
        return False
    if {section.side, main.side} == {1, 2} and section.touches and main.touches:
        if _alike(section.paragraphs[0][-1], main.paragraphs[0][-1]) and (section.side == 1 or not section.heading):
            return True
    if names_a_key(main.heading) or (section.side == 0 < main.side and not section.heading.endswith(":")):
        return False
    return grid.share(entries) >= 0.5 and grid.weight(entries) >= min(2, len(entries))


def _is_title(paragraph: list[Line], others: list[list[Line]], grid: Evidence) -> bool:
    """Whether a first paragraph is one absent entry, set apart in a way that the next are not."""
    if len(paragraph) > 1 or len(paragraph[0].entries) > 1 or not others or paragraph[0].marked:
        return False
    apart = len(others[0]) > 1 or len(others[0][0].entries) > 1 or not _alike(paragraph[0], others[0][0])
    return apart and paragraph[0].entries[0] not in grid and grid.share(_entries(others[0])) > 0


def _trimmed(section: Section, grid: Evidence, passed_over: list[str]) -> list[str]:
    """The section's entries, less paragraphs that are a title, a footer or the list over again."""
    paragraphs = section.paragraphs
    if len(paragraphs) > 1:
        shares = [grid.share(_entries(paragraph)) for paragraph in paragraphs[: 10 * SAMPLE]]
        best = max(zip(shares, paragraphs, strict=False), key=lambda pair: pair[0] * len(_entries(pair[1])))[1]
        model, kept, seen = best[-1], [], set[str]()
        for at, paragraph in enumerate(paragraphs):
            entries = [entry.lower() for entry in _entries(paragraph)]
            if len(entries) > 1 and seen.issuperset(entries):
                continue
            lone = len(entries) == 1 and (" " in entries[0] or at == 0) and len(best) + len(model.entries) > 2
            inside = 0 < at < len(paragraphs) - 1 and any(shares[:at]) and any(shares[at + 1 :])
            fits = _alike(paragraph[-1], model) and (inside or not lone)
            if at >= len(shares) or shares[at] >= _ENOUGH or paragraph is best or fits:
                kept.append(paragraph)
                seen.update(entries)
            elif section.side or at:
                passed_over += _entries(paragraph)
        paragraphs = kept
    return _without_heading([line for paragraph in paragraphs for line in paragraph], section, grid, passed_over)


def _without_heading(lines: list[Line], section: Section, grid: Evidence, passed_over: list[str]) -> list[str]:
    """A first line that is absent from the grid, and set unlike all the rest, is a heading in some language."""
    if len(lines) > 1 and not names_a_list(section.heading) and lines[0].text and not lines[0].marked:
        first, rest = lines[0], lines[1 : SAMPLE + 1]
        entries = _entries(rest)
        cases = set(map(case_of, entries[:SAMPLE]))
        by_marks = len(rest) > 1 and all(line.marked for line in rest)
        by_case = len(entries) > 2 and len(cases) == 1 and case_of(first.text) not in cases | {"digits", "lower"}
        by_columns = len(first.entries) == 1 and all(len(line.entries) > 2 for line in rest[:2])
        unlike = by_marks or (grid.grid and (by_case or by_columns) and grid.share(entries) >= 0.5)
        if unlike and not grid.share(first.entries):
            passed_over += first.entries
            return _entries(lines[1:])
    return _entries(lines)
