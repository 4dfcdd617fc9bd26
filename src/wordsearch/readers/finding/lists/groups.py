"""Groups of entries: the cheapest way to read each paragraph as entries and other text, found in one Viterbi pass."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import inf
from typing import NamedTuple

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.evidence import Witness
from wordsearch.readers.finding.language import cell_bits, text_bits
from wordsearch.readers.finding.lists.cuts import Cut, Entry, cuts_of
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.marks import without_mark, without_marks, word_and_clue
from wordsearch.readers.finding.lists.setting import is_aside, is_expected, is_marked_heading, unlikeness
from wordsearch.readers.finding.vocabulary import names_a_list, names_clues, names_contents

_CUT_BITS = {
    Cut.WHOLE: 0,
    Cut.CLUED: costs.CUT,
    Cut.CLUE_FIRST: 2 * costs.CUT,
    Cut.LED: costs.PLACED,
    Cut.SEPARATED: costs.CUT,
    Cut.SPACED: 2 * costs.CUT,
    Cut.PLACED: costs.PLACED,
}
_LONG_LINE = 45  # characters
_ENUMERATION = re.compile(r"(?:[^,:]{1,30}: )?(?:[^,. ]+(?: [^,. ]+)?(?:, |,?$)){3,}+")  # unlikely as other text
_UNWORDLY = re.compile(r"[.!?]$|[:@=_{}<>/\\©()|]|\w\.\w\w|^\w$|^\W*\d[\d\W]*$")


@dataclass(eq=False)
class Group:
    """Fields down one paragraph that are cut alike, each with its entries."""

    cut: Cut
    entries: dict[Field, list[Entry]]

    @property
    def first(self) -> Field:
        return next(iter(self.entries))

    @cached_property
    def words(self) -> list[str]:
        return [entry.word for entries in self.entries.values() for entry in entries if entry.word]

    @property
    def is_headed(self) -> bool:
        """Whether a heading that speaks of words stands above it, or begins its first line."""
        above = self.first.above
        while above and is_aside(above):
            above = above.above
        return any(item and names_a_list(item.text) and not names_clues(item.text) for item in (above, self.first))

    @property
    def is_contents(self) -> bool:
        """Whether it is a book's contents, whose titles may well be hidden in their grids."""
        return self.first.above is not None and names_contents(self.first.above.text)

    def finds(self, witness: Witness) -> int:
        """How many of its words stand in the grid, and hardly by chance."""
        return sum(witness.saved(word) > costs.FIND for word in set(self.words))

    def bits(self, witness: Witness) -> float:
        return sum(entries_bits(self.cut, entries, witness) for entries in self.entries.values())


class _Way(NamedTuple):
    """The cheapest way to reach a field in some state, which is a cut, or None for other text."""

    bits: float
    cut: Cut | None
    entries: list[Entry]
    before: "_Way | None" = None

    @property
    def runs_on(self) -> bool:
        return bool(self.entries) and not self.entries[0].word


def groups_in(paragraph: Sequence[Field], witness: Witness) -> Iterator[Group]:
    ways, above = [_Way(0, None, [])], None
    for field, text in zip(paragraph, without_marks([field.text for field in paragraph]), strict=True):
        unlike = unlikeness(above, field) if above else 0
        # Text that touches a list is likely to be part of it, the more so the more it is set alike.
        is_touching = above is not None and not is_expected(above) and not is_expected(field)
        touch = max(costs.TOUCH / 2, costs.TOUCH - 2 * unlike) * is_touching
        ways = [_cheapest(ways, state, unlike, touch) for state in _states(field, text, witness)]
        above = field
    path = [min(ways, key=lambda way: way.bits)]
    while before := path[-1].before:
        path.append(before)
    for cut, run in groupby(zip(paragraph, path[-2::-1], strict=True), lambda pair: pair[1].cut):
        entries = {field: way.entries for field, way in run}
        if cut and 2 * sum(_are_stray_letters(field.text) for field in entries) < len(entries):
            yield Group(cut, entries)


def entries_bits(cut: Cut, entries: Sequence[Entry], witness: Witness) -> float:
    """What a field costs as these entries, beyond its letters."""
    bits = _CUT_BITS[cut] + 2 * costs.CUT * (cut is Cut.WHOLE and bool(entries[0].clue))
    found = sum(entry.word in witness for entry in entries)
    # One found word of a phrase is no reason to break the phrase up.
    do_finds_count = cut is not Cut.SPACED or found >= min(len(entries), max(2, len(entries) / 2))
    for word in filter(None, (entry.word for entry in entries)):
        saved = witness.saved(word)
        bits += costs.ENTRY - saved * do_finds_count
        if not saved or (saved < costs.FIND and len(word) < 3):
            bits += (
                costs.MORE_WORDS * word.count(" ")
                + costs.ENTRY * word.count(",")
                + costs.UNWORDLY * bool(_UNWORDLY.search(word))
            )
        elif saved > costs.ENTRY and word.isalnum() and do_finds_count:  # what a grid spells need not read as language
            bits -= max(0, text_bits(word) - cell_bits(word) - costs.WORD_END)
    return bits


def other_bits(field: Field) -> float:
    if is_expected(field):
        return costs.ASIDE
    heading, colon, _ = field.text.partition(": ")
    is_enumeration = _ENUMERATION.fullmatch(field.text) or (colon and names_a_list(heading))
    return costs.OTHER + (costs.ENTRY * sum(map(field.text.count, ",;")) if is_enumeration else 0)


def _states(field: Field, text: str, witness: Witness) -> Iterator[_Way]:
    """Each way to read the field, with its own cost."""
    yield _Way(other_bits(field), None, [])
    if is_aside(field) and text not in witness:
        return
    is_among_sentences = all(other.text.count(" ") > 3 for other in field.neighbours())
    is_heading = is_marked_heading(field) and not (is_among_sentences and text in witness)
    for cut, entries in cuts_of(text, witness):
        is_sentence = len(entries) > 1 and text.endswith(":")  # Find cat, dog and pig in this grid:
        if entries and (is_sentence or not is_heading):
            yield _Way(entries_bits(cut, entries, witness), cut, entries)
    if _may_run_on(field) and not word_and_clue(text) and (len(text) < 3 or text not in witness):
        yield _Way(costs.ASIDE, Cut.CLUED, [Entry("", text)])


def _are_stray_letters(text: str) -> bool:
    """Whether it is one or two lone letters. Not in Chinese, Japanese or Korean, where one may be a word."""
    return re.fullmatch(r"\w(?: +\w)?", text) is not None and not "\u3040" <= text[0] <= "\ud7ff"


def _may_run_on(field: Field) -> bool:
    """Whether it is unmarked, and follows a line that is long enough to have been broken."""
    above = field.above
    is_broken = above is not None and not field.follows_gap and len(above.text) > max(_LONG_LINE, len(field.text) - 10)
    return is_broken and without_mark(field.text) == field.text


def _cheapest(ways: list[_Way], state: _Way, unlike: float, touch: float) -> _Way:
    def bits_after(way: _Way) -> float:
        if state.runs_on:
            return way.bits if way.cut is Cut.CLUED else inf
        if way.cut and state.cut:
            return way.bits + unlike * (not way.runs_on) + costs.CHANGE * (way.cut is not state.cut)
        return way.bits + touch * bool(way.cut or state.cut)

    before = min(ways, key=bits_after)
    return _Way(bits_after(before) + state.bits, state.cut, state.entries, before)
