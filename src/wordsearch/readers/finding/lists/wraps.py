"""Put together an entry or a clue that a line's end has broken."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch.model.errors import quoted
from wordsearch.readers.finding import costs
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
    for item in sorted(order, key=lambda item: -item.at):
        if not entries[item][0].word and item.above and item.above in entries:
            word, clue = entries[item.above][-1]
            entries[item.above][-1] = Entry(word, f"{clue} {entries.pop(item)[0].clue}")
    breaks = _breaks(entries, listed, flows)
    is_sure = len(breaks) > 1 or _restores_order(entries, {lower for _, lower in breaks})
    notes = []
    for upper, lower in reversed(breaks):
        start, end = entries[upper][-1], entries[lower][0]
        if is_sure or listed.cuts[upper] in _RUNNING or any(_signs(upper, lower)):
            entries[upper][-1] = Entry(_phrase(start.word, end.word), start.clue or end.clue)
            del entries[lower][0]
        else:
            notes.append(f"{quoted(_phrase(start.word, end.word))} stands on two lines, and was read as two words.")
    return [entry for found in entries.values() for entry in found if entry.word], notes


def _breaks(entries: dict[Field, list[Entry]], listed: WordList, flows: bool) -> list[tuple[Field, Field]]:
    """Each field with the one below it, where the end of one and the start of the other stand in the grid together."""
    phrases = {
        (upper, lower): _phrase(entries[upper][-1].word, entries[lower][0].word)
        for upper in entries
        if (lower := upper.below) and lower in entries and not upper.text.endswith((",", ";"))
        if (not flows or listed.cuts[upper] in _RUNNING)
        if not (entries[upper][-1].clue and entries[lower][0].clue)
    }
    listed.evidence.look_for(phrases.values())
    return [
        pair for pair, text in phrases.items() if listed.evidence.saved(text) > costs.ENTRY and not listed.lists(text)
    ]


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
