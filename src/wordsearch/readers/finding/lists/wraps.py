"""Put together an entry or a clue that a line's end has broken."""

from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter

from wordsearch.model.errors import quoted
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.lists.cuts import Cut, Entry
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.found_list import FoundList, entry_key
from wordsearch.readers.finding.lists.marks import rejoined, without_mark
from wordsearch.search.spellings import unaccented

_RUNNING = (Cut.SEPARATED, Cut.SPACED)
_GUTTER = 3  # sizes of the type


def unwrapped(listed: FoundList, order: Sequence[Field], flows: bool) -> tuple[list[Entry], list[str]]:
    """The entries of these fields, and notes on those that may be one phrase after all.

    Now and then two words lie end to end in a grid by chance, so the page must give a second sign.
    """
    entries = {item: list(listed.entries[item]) for item in order}
    for item in sorted(order, key=lambda item: -item.at):
        if not entries[item][0].word and item.above and item.above in entries:
            word, clue = entries[item.above][-1]
            entries[item.above][-1] = Entry(word, f"{clue} {entries.pop(item)[0].clue}")
    breaks = _breaks(entries, listed, flows)
    ends = {lower for _, lower in breaks}
    is_sorted = _are_sorted(entries.values())
    restores_order = not is_sorted and _are_sorted([entries[item] for item in entries if item not in ends])
    likely = [] if is_sorted else [pair for pair in breaks if not _has_room(*pair)]
    is_sure = restores_order or len(likely) > 1
    notes = []
    for upper, lower in reversed(breaks):
        start, end = entries[upper][-1], entries[lower][0]
        if is_sure or listed.cuts[upper] in _RUNNING or any(_signs(upper, lower)):
            entries[upper][-1] = Entry(rejoined(start.word, end.word), start.clue or end.clue)
            del entries[lower][0]
        elif (upper, lower) in likely:
            notes.append(f"{quoted(rejoined(start.word, end.word))} stands on two lines, and was read as two words.")
    return [entry for found in entries.values() for entry in found if entry.word], notes


def _breaks(entries: dict[Field, list[Entry]], listed: FoundList, flows: bool) -> list[tuple[Field, Field]]:
    """Each field with the one below it, where the end of one and the start of the other stand in the grid together."""
    phrases = {
        (upper, lower): rejoined(entries[upper][-1].word, entries[lower][0].word)
        for upper in entries
        if (lower := upper.below) and lower in entries and not upper.text.endswith((",", ";"))
        if (not flows or listed.cuts[upper] in _RUNNING)
        if not (entries[upper][-1].clue and entries[lower][0].clue)
    }
    listed.evidence.look_for(phrases.values())
    return [
        pair for pair, text in phrases.items() if listed.evidence.saved(text) > costs.ENTRY and not listed.lists(text)
    ]


def _signs(upper: Field, lower: Field) -> Iterator[bool]:
    """Whether the page shows each of the signs that the lower line continues the upper."""
    yield upper.text.endswith("-")
    yield lower.text.islower() and not upper.text.islower()
    yield without_mark(upper.text) != upper.text and without_mark(lower.text) == lower.text
    around = [b.y - a.y for a, b in ((upper.above, upper), (lower, lower.below)) if a and b]
    yield bool(around) and lower.y - upper.y < 0.9 * min(around)
    # In a table, the line that only one entry runs on to has nothing beside it.
    yield bool(upper.before or upper.after) and not (lower.before or lower.after) and lower.below is not None


def _has_room(upper: Field, lower: Field) -> bool:
    """Whether both would fit on one line: another of their column is as long, or the next column is far off."""
    widest = upper.after.left - upper.left - _GUTTER * upper.style.size if upper.after else 0
    for step in (attrgetter("above"), attrgetter("below")):
        item = upper
        while (item := step(item)) and item.left == upper.left:
            widest = max(widest, item.right - item.left)
    return upper.right - upper.left + lower.right - lower.left + upper.style.size / 2 < widest


def _are_sorted(fields: Collection[list[Entry]]) -> bool:
    """Whether they are alphabetical, and too many to be so by chance."""
    words = [unaccented(entry_key(entries[0].word)) for entries in fields]
    return len(words) > 4 and words == sorted(words)
