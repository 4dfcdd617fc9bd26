"""How strongly a grid shows that a text is one of its words: the bits saved by spelling it, less those of chance."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from math import log2

from wordsearch.model import Grid, Rules, WordSearchError
from wordsearch.model.letters import has_letter
from wordsearch.readers.finding import costs
from wordsearch.search import WordSearch

_CORNER = 40  # rows and columns that show a larger grid's alphabet
_TURNS = 5  # free neighbours that a bending word may step to
_PRINTED = 40_000  # cells, up to which a search is quicker than loading compiled code


class Witness(ABC):
    """One grid or several. `text in witness` is whether the text stands there."""

    @abstractmethod
    def saved(self, text: str) -> float:
        """A long find saves much, a short one little, one in a huge grid next to nothing, and an absent text 0."""

    def __contains__(self, text: object) -> bool:
        return self.saved(str(text)) > 0


class Evidence(Witness):
    """A text is searched for once, with the solver's own search. Looking for many at a time is much the cheapest."""

    def __init__(self, grid: Grid, rules: Rules) -> None:
        self.grid, self.rules = grid, rules
        # A word has spaces and accents besides its cells, but a sentence need not be looked for.
        self._longest = 200 if rules.has_variant else 3 * max(grid.height, grid.width) + 10
        self._saved: dict[str, float] = {}

    def look_for(self, texts: Iterable[str]) -> None:
        if new := [text for text in dict.fromkeys(texts) if text not in self._saved]:
            self._saved |= dict.fromkeys(new, 0)
            for text in self.found_among([text for text in new if len(text) <= self._longest and has_letter(text)]):
                letter, place = self._bits
                spared = min(sum(map(str.isalnum, text)) * letter - place, costs.MOST_SAVED)
                self._saved[text] = log2(1 + 2**spared)

    def saved(self, text: str) -> float:
        if text not in self._saved:
            self.look_for([text])
        return self._saved[text]

    def found_among(self, texts: list[str]) -> list[str]:
        with suppress(WordSearchError):  # a search that is past its limits proves nothing
            if texts and self.rules.has_variant:
                return [text for text, match in self._search.find(texts).items() if match]
            return [text for text, count in self._search.count(texts).items() if count] if texts else []
        return []

    @cached_property
    def _search(self) -> WordSearch:
        """A word that runs a forbidden way or lacks an accent is on the list all the same, so those rules are eased."""
        rules, is_printed = self.rules, self.grid.height * self.grid.width <= _PRINTED
        algorithm = "automaton" if is_printed and not rules.has_variant else "auto"
        return WordSearch(self.grid, wrap=rules.wrap, bends=rules.bends, wildcard=rules.wildcard, algorithm=algorithm)

    @cached_property
    def _bits(self) -> tuple[float, float]:
        """The bits that each letter of a found word saves, and those that it costs to say where the word is."""
        counts = Counter(cell.lower() for row in self.grid[:_CORNER] for cell in row[:_CORNER] if cell.isalnum())
        # The chance that two cells agree. A tiny grid is a poor sample, so 52 pairs are added, of which 2 agree.
        agreeing, pairs = sum(n * (n - 1) for n in counts.values()) + 2, counts.total() * (counts.total() - 1) + 52
        letter = log2(pairs / agreeing) - log2(_TURNS) * self.rules.bends
        return letter, log2(4 * self.grid.height * self.grid.width)


class JointEvidence(Witness):
    """Several grids. A text saves as much as it does in the best of them."""

    def __init__(self, grids: Iterable[Evidence]) -> None:
        self._grids = list(dict.fromkeys(grids))
        self._saved: dict[str, float] = {}

    def look_for(self, texts: Collection[str]) -> None:
        for grid in self._grids:
            grid.look_for(texts)

    def saved(self, text: str) -> float:
        if text not in self._saved:
            self._saved[text] = max((grid.saved(text) for grid in self._grids), default=0)
        return self._saved[text]
