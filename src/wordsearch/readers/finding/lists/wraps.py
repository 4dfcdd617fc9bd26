"""Put together an entry or a clue that a line's end has broken."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch.model.errors import quoted
from wordsearch.readers.finding.lists.cuts import Cut, Entry
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.marks import without_mark
from wordsearch.readers.finding.lists.word_list import WordList

_RUNNING = (Cut.SEPARATED, Cut.SPACED)


def unwrapped(listed: WordList, order: Sequence[Field], flows: bool) -> tuple[list[Entry], list[str]]:
    """The entries of these fields, and notes on those that may be one phrase after all.

    Now and then two words lie end to end in a grid by chance, so the page must give a second sign.
    """
    entries = {item: list(listed.entries[item]) for item in order}
    breaks = [
        (item, item.below)
        for item in entries
        if item.below in entries and item.below and (not flows or listed.cuts[item] in _RUNNING)
    ]
    phrases = {lower: _phrase(entries[upper][-1].word, entries[lower][0].word) for upper, lower in breaks}
    listed.evidence.look_for(phrases.values())
    breaks = [
        pair for pair in breaks if listed.evidence.saved(phrases[pair[1]]) > 4 and not listed.lists(phrases[pair[1]])
    ]
    is_sure = len(breaks) > 1 or _restores_order(entries, {lower for _, lower in breaks})
    notes = []
    for upper, lower in reversed(breaks):
        if not upper.text.endswith((",", ";")) and (
            is_sure or listed.cuts[upper] in _RUNNING or any(_signs(upper, lower))
        ):
            rest = entries[lower].pop(0)
            entries[upper][-1] = Entry(
                _phrase(entries[upper][-1].word, rest.word), entries[upper][-1].clue or rest.clue
            )
        elif not flows:
            notes.append(f"{quoted(phrases[lower])} stands on two lines, and was read as two words.")
    return [entry for found in entries.values() for entry in found], notes


def _phrase(start: str, end: str) -> str:
    return start + " " * (not start.endswith("-")) + end


def _signs(upper: Field, lower: Field) -> Iterator[bool]:
    yield upper.text.endswith("-")
    yield lower.text.islower() and not upper.text.islower()
    yield without_mark(upper.text) != upper.text and without_mark(lower.text) == lower.text
    around = [b.y - a.y for a, b in ((upper.above, upper), (lower, lower.below)) if a and b]
    yield bool(around) and lower.y - upper.y < 0.9 * min(around)
    # In a table, the line that only one entry runs on to has nothing beside it.
    yield bool(upper.before or upper.after) and not (lower.before or lower.after) and lower.below is not None


def _restores_order(entries: dict[Field, list[Entry]], ends: set[Field]) -> bool:
    """Whether the list is alphabetical, but only without these fields."""

    def is_sorted(items: list[Field]) -> bool:
        return all(a <= b for a, b in pairwise(entries[item][0].word.lower() for item in items))

    return (
        len(entries) > 5 and is_sorted([item for item in entries if item not in ends]) and not is_sorted(list(entries))
    )
