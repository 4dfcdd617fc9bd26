"""The text round a pictured grid as a page of tokens, so that its list and title are found as any page's are."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from wordsearch.model import Grid, Rules
from wordsearch.readers.finder.candidates import Box
from wordsearch.readers.finder.columns import is_furniture
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.finder.fields import Field, fields_of
from wordsearch.readers.finder.lists import list_among
from wordsearch.readers.finder.titles import title_among
from wordsearch.readers.headings import names_a_list
from wordsearch.readers.lists.entries import clues_of
from wordsearch.readers.page import APART, Style, Token, set_out
from wordsearch.readers.picture.runs import Runs

JITTER = 1.45  # between the measured sizes of two lines in one type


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
    tokens = (Token(each.text, each.left, each.right, each.y, Style(each.size), APART) for each in phrases)
    fields = fields_of(set_out(tokens), jitter=JITTER)
    listing = list_among(fields, Box(0, 0, far_corner.real, far_corner.imag), evidence, flows=False)
    title, _ = title_among([field for field in fields if field.y < 0 and field not in listing.entries], flows=False)
    words = {field: [entry.word for entry in entries] for field, entries in listing.entries.items() if entries}
    return Printed(
        {field.tokens[-1].order: words[field] for field in _in_order(words)}, clues_of(listing.in_order), title
    )


def is_expected(text: str) -> bool:
    """Whether it is a list's heading, a page's number or the like, which nobody would miss."""
    return names_a_list(text) or is_furniture(text)


def _in_order(words: dict[Field, list[str]]) -> list[Field]:
    """Down each column in turn; but row by row in a running list, or where that is the alphabetical order."""
    by_rows = sorted(words, key=lambda field: (round(field.y), field.left))
    is_running = not any(field.below in words for field in by_rows[:1])
    if is_running or all(words[one][0].lower() <= words[other][0].lower() for one, other in pairwise(by_rows)):
        return by_rows
    tops: dict[Field, Field] = {}
    for field in by_rows:
        tops[field] = tops.get(field.above, field) if field.above else field
    return sorted(by_rows, key=lambda field: (tops[field].left, field.y))
