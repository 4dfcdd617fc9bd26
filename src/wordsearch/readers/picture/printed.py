"""The text round a pictured grid as a page of tokens, so that its list and title are found as any page's are."""

from itertools import pairwise

from wordsearch.model import Grid, Rules
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.rows import Row
from wordsearch.readers.finding.layout import Draft, Layout
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.puzzles import reading_of
from wordsearch.readers.page import APART, Page, Style, Token, set_out
from wordsearch.readers.picture.flat import FlatPage
from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.runs import Runs
from wordsearch.readers.reading import Reading

JITTER = 1.45  # between the measured sizes of two lines in one type
_CUT_OFF = "Part of the word list is cut off or unclear, so words may be missing from it."


class _Seen(Evidence):
    """A word counts as found if it would be, were a doubtful cell read otherwise."""

    def __init__(self, runs: Runs, rules: Rules) -> None:
        super().__init__(Grid(runs.sighting.texts.tolist()), rules)
        self.runs = runs

    def found_among(self, texts: list[str]) -> list[str]:
        return [*filter(self.runs.place, texts), *(super().found_among(texts) if self.rules.has_variant else ())]


def printed_reading(phrases: list[Phrase], runs: Runs, rules: Rules) -> Reading:
    """The grid as seen, with the list and the title that are printed round it."""
    evidence, clear = _Seen(runs, rules), [phrase for phrase in phrases if phrase.is_legible]
    flat = FlatPage.of(runs.sighting.mesh)
    # A mark as wide as the grid stands for each of its rows.
    marks = [
        Token("#", -0.5, flat.size.real + 0.5, row * flat.pitch.imag, Style(1.5), APART)
        for row in range(evidence.grid.height)
    ]
    lines = set_out(
        [*marks, *(Token(each.text, each.left, each.right, each.y, Style(each.size), APART) for each in clear)]
    )
    rows = [Row(at, [token]) for at, line in enumerate(lines) for token in line if token.order < len(marks)]
    document = Document([Page(lines)], rules, jitter=JITTER, witness=lambda grid, rules: evidence)
    layout = Layout(document, [Block(rows, evidence.grid, 0)])
    (draft,) = layout.drafts.values()
    entries = [clear[field.order - len(marks)] for field in draft.listed.entries]
    notes = [_CUT_OFF] * any(
        _is_stacked(phrase, entry) for phrase in phrases if not phrase.is_legible for entry in entries
    )
    if respelt := [word for entry in entries for word in entry.respelt]:
        notes.append(f"Unclear in the list, and so read as the grid has it: {', '.join(respelt)}.")
    return reading_of(draft, layout, notes, _in_order(draft))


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


def _is_stacked(a: Phrase, b: Phrase) -> bool:
    """Whether one is just below the other: flush left, flush right or centred."""
    size = (a.size + b.size) / 2
    is_near = 0.4 * size < abs(a.y - b.y) < 3.5 * size and max(a.size, b.size) < JITTER * min(a.size, b.size)
    return is_near and min(abs(a.left - b.left), abs(a.right - b.right), abs(a.centre - b.centre)) < 0.6 * size
