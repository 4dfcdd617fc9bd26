"""How strongly a grid shows that a text is one of its words."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from math import log2

from wordsearch.model import Grid, Rules, WordSearchError, has_letter
from wordsearch.search import WordSearch

CHANCE = 1.0  # A word that saves fewer bits is as likely as not to stand in the grid by chance.
PROOF = 6.0  # Words that save this many bits between them were put there.

_MOST_SAVED = 20.0  # A long word may be in the grid for another reason, such as being the title.
_CORNER = 40  # rows and columns that show a larger grid's alphabet
_TURNS = 5  # free neighbours that a bending word may step to
_PRINTED = 40_000  # cells, up to which a search is quicker than loading compiled code


def length_of(text: str) -> int:
    """In letters, digits and emoji."""
    return len(text) if text.isalnum() else sum(sign.isalnum() or sign > "\u2600" for sign in text)


class Evidence:
    """`text in evidence` is whether the grid spells it. Looking for many texts at a time is much the cheapest."""

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self.grid, self.rules = grid, rules
        # A word has spaces and accents besides its cells, but a sentence need not be looked for.
        self._longest = 200 if rules.has_variant else 3 * max(grid.height, grid.width) + 10
        self._saved: dict[str, float] = {}

    def __contains__(self, text: str) -> bool:
        return self.saved(text) > 0

    def saved(self, text: str) -> float:
        """The bits that it saves to point at the text in the grid, and not spell it out. An absent text saves none."""
        if text not in self._saved:
            self.look_for([text])
        return self._saved[text]

    def look_for(self, texts: Iterable[str]) -> None:
        new = [text for text in dict.fromkeys(texts) if text not in self._saved]
        self._saved |= dict.fromkeys(new, 0)
        for text in self.found_among([text for text in new if len(text) <= self._longest and has_letter(text)]):
            letter, place = self._bits
            self._saved[text] = log2(1 + 2 ** min(length_of(text) * letter - place, _MOST_SAVED))

    def found_among(self, texts: list[str]) -> list[str]:
        with suppress(WordSearchError):  # A search that is past its limits proves nothing.
            if texts:
                answers = self.search.find(texts) if self.rules.has_variant else self.search.count(texts)
                return [text for text, answer in answers.items() if answer]
        return []

    @cached_property
    def search(self) -> WordSearch:
        """A word that runs a forbidden way or lacks an accent is on the list all the same, so those rules are eased."""
        rules, is_printed = self.rules, self.grid.height * self.grid.width <= _PRINTED
        algorithm = "automaton" if is_printed and not rules.has_variant else "auto"
        return WordSearch(self.grid, wrap=rules.wrap, bends=rules.bends, wildcard=rules.wildcard, algorithm=algorithm)

    @cached_property
    def _bits(self) -> tuple[float, float]:
        """The bits that each letter of a found word saves, and those that it costs to say where the word is."""
        counts = Counter(cell.lower() for row in self.grid[:_CORNER] for cell in row[:_CORNER] if cell.isalnum())
        # A tiny grid is a poor sample of how often two cells agree, so 52 pairs are added, of which 2 do.
        agreeing, pairs = sum(n * (n - 1) for n in counts.values()) + 2, counts.total() * (counts.total() - 1) + 52
        letter = log2(pairs / agreeing) - (log2(_TURNS) if self.rules.bends else 0)
        return letter, log2(4 * self.grid.height * self.grid.width)
