"""The text round a pictured grid as a page of tokens, so that its list and title are found as any page's are."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple, Protocol

from wordsearch.model import Grid, Rules
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.rows import Row
from wordsearch.readers.finding.layout import Draft, Layout
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.puzzles import reading_of
from wordsearch.readers.finding.vocabulary import is_furniture, is_heading
from wordsearch.readers.page import APART, Page, Style, Token, set_out
from wordsearch.readers.picture.runs import Runs

JITTER = 1.45  # between the measured sizes of two lines in one type

_LINE = attrgetter("at")


class Placed(Protocol):
    """A phrase on the flat page, which is measured in capital heights from the middle of the grid's top left cell."""

    @property
    def text(self) -> str: ...
    @property
    def left(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def size(self) -> float: ...


class Printed(NamedTuple):
    entries: dict[int, list[str]]  # the words that each phrase of the list gave, by its index, in reading order
    clues: dict[str, str]
    title: str | None


class SeenGrid(Evidence):
    """A word counts as found if it would be, were a doubtful cell read otherwise."""

    def __init__(self, runs: Runs, rules: Rules) -> None:
        super().__init__(Grid(runs.sighting.texts.tolist()), rules)
        self.runs = runs

    def found_among(self, texts: list[str]) -> list[str]:
        return [*filter(self.runs.place, texts), *(super().found_among(texts) if self.rules.has_variant else ())]


def printed(phrases: Sequence[Placed], far_corner: complex, evidence: SeenGrid) -> Printed:
    """The list and the title among the phrases. `far_corner` is the middle of the grid's bottom right cell."""
    height = evidence.grid.height
    # A mark as wide as the grid stands for each of its rows.
    marks = [
        Token("#", -0.5, far_corner.real + 0.5, row * far_corner.imag / (height - 1), Style(1.5), APART)
        for row in range(height)
    ]
    lines = set_out([*marks, *(Token(p.text, p.left, p.right, p.y, Style(p.size), APART) for p in phrases)])
    rows = [Row(at, [token]) for at, line in enumerate(lines) for token in line if token.order < height]
    document = Document([Page(lines)], evidence.rules, jitter=JITTER, witness=lambda grid, rules: evidence)
    layout = Layout(document, [Block(rows, evidence.grid, 0)])
    (draft,) = layout.drafts.values()
    heading = _heading(draft)
    fields = [field for field in _in_order(draft) if field not in heading]
    entries = {field.order - height: [entry.word for entry in draft.listed.entries[field]] for field in fields}
    puzzle = reading_of(draft, layout, (), fields).puzzle
    return Printed(entries, dict(puzzle.clues), puzzle.title)


def is_expected(text: str) -> bool:
    """Whether it is a list's heading, a page's number or the like, which nobody would miss."""
    return is_heading(text) or is_furniture(text)


def _heading(draft: Draft) -> list[Field]:
    """A first entry that is not in the grid, and has a line to itself though the next line holds several words."""
    listed = draft.listed
    lines = [list(fields) for _, fields in groupby(sorted(listed.entries, key=_LINE), _LINE)][:2]
    counts = [sum(len(listed.entries[field]) for field in line) for line in lines]
    is_heading = len(lines) == 2 and counts[0] == 1 < counts[1] and lines[0][0].text not in listed.evidence
    return lines[0] if is_heading else []


def _in_order(draft: Draft) -> list[Field]:
    """Down each column in turn; but row by row in a running list, or where that is the alphabetical order."""
    entries = draft.listed.entries
    by_rows = sorted(entries, key=lambda field: (field.at, field.left))
    words = [entries[field][0].word.lower() for field in by_rows]
    is_running = 2 * len({field.at for field in by_rows}) <= len(by_rows) and not any(
        f.below in entries for f in by_rows[:1]
    )
    if is_running or all(a <= b for a, b in pairwise(words)):
        return by_rows
    tops: dict[Field, Field] = {}
    for field in by_rows:
        tops[field] = tops.get(field.above, field) if field.above else field
    return sorted(by_rows, key=lambda field: (tops[field].left, field.at))
