"""Which of the sections outside the grid are the word list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import names_a_key, names_a_list
from wordsearch.readers.lists.entries import likely_entries, sentence_entries
from wordsearch.readers.lists.roles import Line, Role, column_of
from wordsearch.readers.lists.sections import ENOUGH, Section, Side, entries_in, repeats, sections_of


class Listing(NamedTuple):
    words: list[str]
    passed_over: list[str]  # what might have been meant as words


def list_around(above: Sequence[str], beside: Sequence[str], below: Sequence[str], grid: Evidence) -> Listing:
    """The list among the lines round a grid: the section with most words in the grid, and others that add to it."""
    sides = dict(zip(Side, (above, beside, below), strict=True))
    grid.expect(likely_entries([line for lines in sides.values() for line in lines[: 10 * SAMPLE]]))
    parts = [sections_of(lines, side, grid) for side, lines in sides.items()]
    sections = [section for found, _ in parts for section in found]
    passed_over = _take_title(sections, grid)
    main = _main_section(sections, grid)
    if main is None:
        others = [line for _, lines in parts for line in lines]
        passed_over += [entry for section in sections if section.side for entry in section.sample]
        return Listing(_keyed(others, grid) or _told(others, grid), passed_over)
    listed = main.words(grid, passed_over)
    seen = set(map(str.lower, listed[: 100 * SAMPLE]))
    words: list[str] = []
    for section in sections:
        if section is main:
            words += listed
        elif names_a_key(section.heading) or repeats(section.sample, seen, grid):
            continue
        elif _adds_to(section, main, seen, grid):
            words += (more := section.words(grid, passed_over))
            seen.update(map(str.lower, more))
        elif section.side >= max(Side.BESIDE, main.side):
            passed_over += section.sample
    return Listing(words, [entry for entry in passed_over if entry.lower() not in seen])


def list_alone(lines: Sequence[str], grid: Evidence) -> Listing:
    """The list in a file that is meant to hold nothing else."""
    grid.expect(likely_entries(lines[: 10 * SAMPLE]))
    sections, others = sections_of(lines, Side.BELOW, grid, column_of(lines, grid))
    words: list[str] = []
    passed_over: list[str] = []
    seen: set[str] = set()
    for section in sections:
        if not (names_a_key(section.heading) and repeats(section.sample, seen, grid)):
            words += section.words(grid, passed_over, lenient=True)
            seen.update(map(str.lower, section.sample))
    keyed = _keyed(others, grid)
    if len(keyed) > len(words):
        return Listing(keyed, words)
    skipped = [line for line in others if line.role is Role.PROSE or (line.role is Role.KEY and not line.entries)]
    skipped += [line for line in others if line.role is Role.KEY and not seen.issuperset(map(str.lower, line.entries))]
    return Listing(words, passed_over + [line.text for line in skipped])


def _keyed(lines: Sequence[Line], grid: Evidence) -> list[str]:
    """The words of an answer key, for a file with no other list."""
    words = list(dict.fromkeys(entries_in(line for line in lines if line.role is Role.KEY)))
    return words if grid.grid is None or grid.share(words) >= 0.5 else []


def _told(lines: Sequence[Line], grid: Evidence) -> list[str]:
    """The words that an instruction names, for a file with no other list."""
    series = (sentence_entries(line.text, grid) for line in lines[:SAMPLE] if not grid.is_large)
    return next((words for words in series if len(grid.among(words)) > 1 and grid.share(words) >= 0.5), [])


def _take_title(sections: list[Section], grid: Evidence) -> list[str]:
    """Remove a short first line that stands apart above the grid and the list, even if some of it is in the grid."""
    if not sections or sections[0].side is not Side.ABOVE:
        return []
    (line, *more), *others = sections[0].paragraphs
    if more or not line.text or len(line.entries) > 4 or line.marked or re.search("[,;\t]|  ", line.text):
        return []
    others += [paragraph for section in sections[1:SAMPLE] for paragraph in section.paragraphs[:SAMPLE]]
    leads_a_list = any(len(entries_in(paragraph[:SAMPLE])) > len(line.entries) for paragraph in others[:SAMPLE])
    is_alone = len(sections[0].paragraphs) == 1 and len(line.entries) == 1 and sections[-1].side is not Side.ABOVE
    if not (is_alone or (leads_a_list and grid.share(line.entries) < 1)):
        return []
    del sections[0].paragraphs[0]
    if not sections[0].paragraphs:
        del sections[0]
    return [line.text]


def _main_section(sections: list[Section], grid: Evidence) -> Section | None:
    # The usual file needs no witness.
    if len(sections) == 1 and sections[0].side is not Side.ABOVE and _is_likely(sections[0]):
        return sections[0]
    proven = [section for section in sections if _is_proven(section, grid)]
    proven = [section for section in proven if not names_a_key(section.heading)] or proven
    if proven:
        return max(proven, key=lambda section: grid.weight(section.sample))
    likely = filter(_is_likely, sections)
    return max(likely, key=lambda section: (names_a_list(section.heading), section.side), default=None)


def _is_proven(section: Section, grid: Evidence) -> bool:
    """Whether more of a paragraph is in the grid than a title or a remark would have there by chance."""
    for paragraph in section.paragraphs[:SAMPLE]:
        entries = entries_in(paragraph[:SAMPLE])[:SAMPLE]
        share, weight = grid.share(entries), grid.weight(entries)
        if (share >= ENOUGH and weight > 2) or (share > 0.5 and (weight >= 1 or section.touches)):
            return True
    return False


def _is_likely(section: Section) -> bool:
    """Whether its place and look make it the list, though the grid does not confirm it."""
    named = names_a_list(section.heading)
    first = section.paragraphs[0][0]
    is_row = len(first.entries) > 4 and "," in first.text and all(map(str.isalpha, first.entries))
    if names_a_key(section.heading) or not (named or section.touches or is_row):
        return False
    lines = section.paragraphs[-1 if section.side is Side.ABOVE else 0][:SAMPLE]
    entries = entries_in(lines)[:SAMPLE]
    if section.side is Side.ABOVE:
        is_series = len(lines) > 2 or (len(entries) > 1 and re.search("[,;\t]", lines[-1].text) is not None)
        return (
            is_row or (named and section.heading.endswith(":")) or (is_series and all(map(str.isalpha, entries[-3:])))
        )
    is_remark = lines[0].text.endswith(("!", "?")) or (
        " " in lines[0].text and lines[0].text == lines[0].text.capitalize()
    )
    if not named and len(lines) == 1 and "," not in lines[0].text and (is_remark or section.heading):
        return False
    wordy = sum(bool(re.fullmatch(r"\S+(?: [^\s./=-][^\s./=]*){0,2}", entry)) for entry in entries) * 2 > len(entries)
    return wordy and (named or not section.heading.startswith("#"))


def _adds_to(section: Section, main: Section, seen: set[str], grid: Evidence) -> bool:
    entries = section.sample
    if seen.issuperset(map(str.lower, entries)) or names_a_key(main.heading):
        return False
    # A list beside the grid may run on below it.
    runs_on = {section.side, main.side} == {Side.BESIDE, Side.BELOW} and section.touches and main.touches
    if runs_on and section.paragraphs[0][-1].style == main.paragraphs[0][-1].style:
        return section.side is Side.BESIDE or not section.heading or grid.share(entries) >= 0.5
    if section.side is Side.ABOVE is not main.side and not section.heading.endswith(":"):
        return False
    return grid.share(entries) >= 0.5 and grid.weight(entries) >= min(2, len(entries))
