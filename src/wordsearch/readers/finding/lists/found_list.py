"""One puzzle's list, as its groups are gathered."""

from dataclasses import dataclass, field

from wordsearch.model.letters import folded
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.lists.cuts import Cut, Entry, tells_a_place
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.groups import Group, entries_bits
from wordsearch.readers.finding.lists.setting import are_alike
from wordsearch.readers.finding.vocabulary import is_heading
from wordsearch.search.spellings import joined


@dataclass(eq=False)
class FoundList:
    """Every field that it takes is in just one of `entries`, `clues` and `key`."""

    evidence: Evidence
    entries: dict[Field, list[Entry]] = field(default_factory=dict)
    cuts: dict[Field, Cut] = field(default_factory=dict)
    clues: set[Field] = field(default_factory=set)  # with the rest of a table's row
    key: set[Field] = field(default_factory=set)
    key_clues: dict[str, str] = field(default_factory=dict)  # by each word's `entry_key`
    notes: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # clues that may as well be absent words
    bits: float = 0
    _listed: set[str] = field(default_factory=set)

    @property
    def words(self) -> list[str]:
        return [entry.word for entries in self.entries.values() for entry in entries if entry.word]

    @property
    def example(self) -> Field | None:
        """An entry that shows how the list is set."""
        return next(iter(self.entries), None)

    def taken(self) -> set[Field]:
        return {*self.entries, *self.clues, *self.key}

    def takes(self, item: Field) -> bool:
        return item in self.entries or item in self.clues or item in self.key

    def lists(self, word: str) -> bool:
        return entry_key(word) in self._listed

    def gain(self, group: Group) -> float:
        """What the grid saves on the group's words that are not yet on the list."""
        return sum(self.evidence.saved(word) for word in set(group.words) if not self.lists(word))

    def bears_out(self, group: Group) -> bool:
        """Whether the grid holds more of the group's words than chance would explain."""
        by_chance = min(costs.BY_CHANCE * (len(group.words) - 1), costs.MOST_SAVED)
        return sum(map(self.evidence.saved, set(group.words))) > costs.PROOF + by_chance

    def suits(self, group: Group) -> bool:
        """Whether the group may join what is listed already. If it looks different, more of its words must be found."""
        if self.example is None:
            return True
        finds = group.finds(self.evidence)
        if are_alike(self.example, group.first):
            return finds > 1 or len(group.words) < 3
        return finds > 1 and 2 * finds > len(set(group.words))

    def add(self, group: Group, is_key: bool = False) -> None:
        """Take the group. Of a key, only what is new counts, and the clues."""
        is_key = is_key or self._is_key(group)
        clues = {entry_key(word): clue for each in group.entries.values() for word, clue in each if is_key and clue}
        if 2 * sum(map(tells_a_place, clues.values())) < len(clues):
            self.key_clues |= clues
        for item, entries in group.entries.items():
            entries = [entry for entry in entries if not is_key or self._is_new(entry.word, group.cut)]
            if not entries:
                self.key.add(item)
                self.bits += costs.ASIDE
                continue
            again = [entry.word for entry in entries if self.lists(entry.word)]  # a repeated word saves no more
            self.bits += entries_bits(group.cut, entries, self.evidence) + sum(map(self.evidence.saved, again))
            self.entries[item], self.cuts[item] = entries, group.cut
            self._listed.update(entry_key(entry.word) for entry in entries)

    def _is_key(self, group: Group) -> bool:
        """Whether it mostly says again what is listed. Next to the list, a word or two again are only repeats."""
        if group.cut is Cut.PLACED:
            return bool(self.entries)
        repeats = sum(map(self.lists, group.words))
        adjoins = any(other in self.entries for item in group.entries for other in item.neighbours())
        return 2 * repeats > len(group.words) and (not adjoins or 2 * repeats > len(self._listed))

    def _is_new(self, word: str, cut: Cut) -> bool:
        saved = self.evidence.saved(word)
        is_word = saved > costs.PROOF if cut is Cut.PLACED else saved > costs.FIND or not is_heading(word)
        # On the list itself, a line's end may have broken it.
        is_in_parts = any(
            self.lists(word[:at]) and self.lists(word[at:]) for at, sign in enumerate(word) if sign == " "
        )
        return bool(word) and is_word and not self.lists(word) and not is_in_parts


def entry_key(word: str) -> str:
    """Equal for two ways of writing one entry."""
    return joined(folded(word))
