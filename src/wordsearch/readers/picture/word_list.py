"""The text round a pictured grid as a page of tokens, so that its list and title are found as any page's are."""

from dataclasses import replace
from itertools import groupby, pairwise
from operator import attrgetter

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.rows import Row
from wordsearch.readers.finding.layout import Draft, Layout
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.puzzles import reading_of
from wordsearch.readers.page import APART, Page, Style, Token, set_out
from wordsearch.readers.picture.boxes import JITTER
from wordsearch.readers.picture.bystanders import (
    apart_from_the_list,
    is_score_or_clock,
    is_to_fill_in,
    odd_ones_out,
    of_other_puzzles,
    off_the_page,
)
from wordsearch.readers.picture.dewarping import FlatPage
from wordsearch.readers.picture.grids import Sighting
from wordsearch.readers.picture.omissions import has_a_gap, hemmed_in, is_near_edge, is_unreadable, passed_over
from wordsearch.readers.picture.phrases import Phrase, phrases_in
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.text import TextLine
from wordsearch.readers.picture.witness import SeenGrid
from wordsearch.readers.reading import Reading

_CUT_OFF = "Part of the word list is cut off or unclear, so words may be missing from it."
_AT_EDGE = "The word list reaches the edge of the picture, so it may go on beyond it."
_LONE = "Only one word was read as the list. It may be other text."
_LINE = attrgetter("at")


def printed_reading(lines: list[TextLine], evidence: SeenGrid, others: list[Sighting], image: Array) -> Reading:
    """The grid as seen, with the list and the title that are printed round it. The page may have `others`."""
    grid = evidence.runs.sighting
    phrases, flat = phrases_in(lines, evidence), FlatPage.of(grid.mesh)
    clear = [phrase for phrase in phrases if phrase.is_legible and not is_to_fill_in(phrase)]
    scores = [phrase for phrase in clear if not phrase.found and is_score_or_clock(phrase, evidence.grid)]

    # Only the list shows how far the puzzle's own page reaches, so the text is laid out again without what is beyond.
    page = _PrintedPage([phrase for phrase in clear if phrase not in scores], flat, evidence)
    apart = apart_from_the_list(page.entries, lambda word: evidence.saved(word) > costs.FIND, flat.size.real)
    kept = [entry for entry in page.entries if entry not in apart]
    beyond = off_the_page(page.phrases, kept, flat.size.real)
    theirs = of_other_puzzles([phrase for phrase in page.phrases if phrase not in kept], flat, grid, others)
    if gone := {*apart, *beyond, *theirs}:
        page = _PrintedPage([phrase for phrase in page.phrases if phrase not in gone], flat, evidence)

    entries = list(page.entries)
    is_cut_off = is_unreadable(lines, phrases, entries) or has_a_gap(entries)
    notes = [_CUT_OFF] * is_cut_off or [_AT_EDGE] * is_near_edge(entries, flat, image)
    notes += [_LONE] * (len(page.draft.listed.words) == 1)
    notes += _on_entries(entries, hemmed_in(entries, flat, image))
    reading = reading_of(page.draft, page.layout, notes, page.fields)
    unlisted = [*map(page.phrase_of, page.draft.others), *scores, *beyond]
    left_out = [field.text for field in page.heading] + [phrase.text for phrase in apart if phrase not in theirs]
    left_out += [*reading.left_out, *passed_over([phrase for phrase in unlisted if phrase not in theirs], entries)]
    return replace(reading, left_out=tuple(dict.fromkeys(left_out)))


def _on_entries(entries: list[Phrase], hemmed: list[Phrase]) -> list[str]:
    clear = [entry for entry in entries if entry not in hemmed]
    doubtful = [entry.text for entry in clear if entry.is_doubtful and not entry.found]
    named = {
        "The list may be cut off or covered at": [entry.text for entry in hemmed],
        "Unclear in the list, and so read as the grid has it": [word for entry in clear for word in entry.respelt],
        "Unclear in the list, and perhaps misread": doubtful,
        "Unlike the rest of the list, and perhaps no part of it": [entry.text for entry in odd_ones_out(entries)],
    }
    return [f"{what}: {', '.join(texts)}." for what, texts in named.items() if texts]


class _PrintedPage:
    """Some phrases round the grid, as the finder of lists takes them."""

    def __init__(self, phrases: list[Phrase], flat: FlatPage, evidence: SeenGrid) -> None:
        self.phrases, self._height = phrases, evidence.grid.height
        # A mark as wide as the grid stands for each of its rows.
        marks = [
            Token("#", -0.5, flat.size.real + 0.5, row * flat.pitch.imag, Style(1.5), APART)
            for row in range(self._height)
        ]
        lines = set_out([*marks, *(Token(p.text, p.left, p.right, p.y, Style(p.size), APART) for p in phrases)])
        rows = [Row(at, [token]) for at, line in enumerate(lines) for token in line if token.order < len(marks)]
        document = Document([Page(lines)], evidence.rules, jitter=JITTER, witness=lambda grid, rules: evidence)
        self.layout = Layout(document, [Block(rows, evidence.grid, 0)])
        (self.draft,) = self.layout.drafts.values()
        self.heading = _heading(self.draft)
        self.fields = [field for field in _in_order(self.draft) if field not in self.heading]
        cut = self.draft.listed.entries
        self.entries = {self.phrase_of(field): [entry.word for entry in cut[field]] for field in self.fields}

    def phrase_of(self, field: Field) -> Phrase:
        return self.phrases[field.order - self._height]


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
