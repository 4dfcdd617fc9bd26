"""The lines on one side of the grid, as sections: runs of entries with no heading or sentence between them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import chain, groupby

from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.grids.rows import SEPARATORS
from wordsearch.readers.headings import case_of, names_a_list
from wordsearch.readers.lists.roles import Line, Role, lines_of

ENOUGH = 1 / 3  # of a paragraph's entries, found in the grid, make it part of the list

Paragraph = list[Line]


class Side(IntEnum):
    ABOVE = 0
    BESIDE = 1
    BELOW = 2


@dataclass
class Section:
    side: Side
    heading: str = ""
    touches: bool = False  # whether nothing but a heading parts it from the grid
    paragraphs: list[Paragraph] = field(default_factory=list)

    @property
    def sample(self) -> list[str]:
        return entries_in(chain.from_iterable(paragraph[:SAMPLE] for paragraph in self.paragraphs[:SAMPLE]))[
            : 10 * SAMPLE
        ]

    def words(self, grid: Evidence, passed_over: list[str], lenient: bool = False) -> list[str]:
        """The entries, less a title, a footer or the list over again. `lenient`: only the title goes."""
        paragraphs = self.paragraphs
        if len(paragraphs) > 1:
            kept = _belonging(paragraphs, grid, lenient)
            dropped = [paragraph for paragraph, keep in zip(paragraphs, kept, strict=True) if not keep]
            paragraphs = [paragraph for paragraph, keep in zip(paragraphs, kept, strict=True) if keep]
            passed_over += entries_in(chain.from_iterable(dropped))
        lines = list(chain.from_iterable(paragraphs))
        passed_over += [text for line in lines[:SAMPLE] for text in line.unused]
        # The first line may be a heading, and so may that of each group.
        leads = [paragraph[0] for at, paragraph in enumerate(paragraphs[:SAMPLE]) if not at or len(paragraph) > 1]
        rest = [line for line in lines[:SAMPLE] if line not in leads]
        for lead in leads[len(leads) == 1 and names_a_list(self.heading) :]:
            if _is_foreign_heading(lead, rest, grid):
                passed_over += lead.entries
                lines.remove(lead)
        return entries_in(lines)


def sections_of(
    lines: Sequence[str], side: Side, grid: Evidence, column: int | None = None
) -> tuple[list[Section], list[Line]]:
    """The sections, and the lines that are in none."""
    sections, others = [Section(side, touches=side is not Side.ABOVE)], []
    for paragraph in _paragraphs(lines, grid):
        for listed, run in groupby(lines_of(paragraph, grid, column), lambda line: line.role is Role.ENTRIES):
            if listed:
                sections[-1].paragraphs.append(list(run))
                continue
            for line in run:
                last, is_heading = sections[-1], line.role is Role.HEADING
                heading = line.text if is_heading or last.paragraphs else last.heading
                touches = last.touches and not last.paragraphs and (is_heading or names_a_list(line.text))
                sections.append(Section(side, heading, touches))
                others.append(line)
    sections[-1].touches |= side is Side.ABOVE
    return [section for section in sections if section.paragraphs], others


def entries_in(lines: Iterable[Line]) -> list[str]:
    entries: list[str] = []
    for line in lines:
        entries += line.entries
    return entries


def repeats(entries: Sequence[str], seen: set[str], grid: Evidence) -> bool:
    """Whether the entries that are in the grid were all listed before, as those of an answer key are."""
    entries = entries[:SAMPLE]
    new = [entry for entry in entries if seen.isdisjoint((entry.lower(), entry.lower().partition(" ")[0]))]
    again = len(entries) - len(new)
    return again > 1 and sum(entry in grid for entry in new if len(entry) > 2) * 2 < again


def _paragraphs(lines: Sequence[str], grid: Evidence) -> Iterator[list[str]]:
    """Runs of lines with text, less counts and sizes. An underlined line is marked as a heading."""
    end = 0
    for filled, run in groupby(lines, lambda line: line.isalnum() or (has_letter(line) and line[:3] != "```")):
        paragraph = list(run)
        end += len(paragraph)
        if not filled:
            continue
        is_underlined = len(paragraph) == 1 and "".join(lines[end : end + 1]).startswith(("---", "==="))
        if is_underlined and paragraph[0].istitle() and "," not in paragraph[0] and paragraph[0] not in grid:
            paragraph[0] = f"# {paragraph[0]}"
        numbers = [at for at in range(min(5, len(paragraph))) if _is_count(at, paragraph, grid)]
        start = max(numbers, default=-1) + 1
        yield from filter(None, [[line for at, line in enumerate(paragraph[:start]) if at not in numbers]])
        stop = len(paragraph) - _is_count(len(paragraph) - 1, paragraph, grid)
        yield from filter(None, [paragraph[start:stop]])


def _is_count(at: int, paragraph: Sequence[str], grid: Evidence) -> bool:
    """Whether the line is a number that is no word: a small one at the paragraph's edge, or the count of the rest."""
    number = paragraph[at].strip(SEPARATORS)
    if not number.isdecimal() or len(number) > 8:
        return False
    at_edge = at == len(paragraph) - 1 or all(line.strip(SEPARATORS).isdecimal() for line in paragraph[:at])
    if at_edge and len(number) < 4 and not grid.has_digits:
        return True
    if grid.has_digits and not at_edge:
        return False
    listed = "\n".join(paragraph[at + 1 :])
    words = listed.replace(",", " ").split()
    counts = int(number) in (len(words), listed.count("\n") + 1)
    return counts and bool(words) and not (words[0].isdigit() and len(words[0]) <= len(number))


def _belonging(paragraphs: list[Paragraph], grid: Evidence, lenient: bool) -> list[bool]:
    """For each paragraph: whether the grid bears it out, or it is set like the one that the grid bears out best."""
    listed = [entries_in(paragraph[:SAMPLE]) for paragraph in paragraphs[: 10 * SAMPLE]]
    grid.expect(chain.from_iterable(entries[:SAMPLE] for entries in listed))
    shares = list(map(grid.share, listed))
    best = max(range(len(listed)), key=lambda at: shares[at] * len(listed[at]))
    kept, seen = [], set[str]()
    for at, entries in enumerate(listed):
        is_lone = len(entries) == 1 and len(listed[best]) > 1
        is_alike = paragraphs[at][-1].style == paragraphs[best][-1].style
        if repeats(entries, seen, grid):
            keep = False
        elif at == best or shares[at] >= ENOUGH or (any(shares[:at]) and any(shares[at + 1 :]) and is_alike):
            keep = True
        elif at == 0:
            keep = not is_lone and (is_alike or (lenient and len(entries) > 1))
        else:
            keep = lenient or (is_alike and not (is_lone and " " in entries[0]))
        kept.append(keep)
        seen.update(map(str.lower, entries * keep))
    return kept + [True] * (len(paragraphs) - len(kept))


def _is_foreign_heading(first: Line, rest: Sequence[Line], grid: Evidence) -> bool:
    """A first line that is absent from the grid, and set unlike all the rest, is a heading in some language."""
    if not rest or not first.text or first.marked:
        return False
    entries = entries_in(rest)[:SAMPLE]
    cases = set(map(case_of, entries))
    by_marks = len(rest) > 1 and all(line.marked for line in rest)
    by_case = len(entries) > 2 and len(cases) == 1 and case_of(first.text) not in {*cases, "digits", "lower"}
    by_columns = len(first.entries) == 1 and all(len(line.entries) > 2 for line in rest[:2])
    stands_out = by_marks or ((by_case or by_columns) and grid.share(entries) >= 0.5)
    return stands_out and not grid.share(first.entries)
