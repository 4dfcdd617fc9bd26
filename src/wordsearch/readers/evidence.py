"""The grid as a witness: text that stands in it is a word, whatever it looks like."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from wordsearch.model import Grid
from wordsearch.model.letters import has_letter
from wordsearch.search import WordSearch

SAMPLE = 60  # texts that speak for a longer list
_LONGEST = 200


class Evidence:
    """Answers `text in evidence`. Nothing is searched for until a doubt arises; with no grid, nothing is found."""

    def __init__(self, grid: Grid | None) -> None:
        self.grid = grid
        self._known: dict[str, bool] = {}
        self._expected: list[Iterable[str]] = []

    def expect(self, texts: Iterable[str]) -> None:
        """Should a search be needed, look for these too: one search for all is much cheaper than one for each."""
        self._expected.append(texts)

    def __contains__(self, text: str) -> bool:
        if self.grid is None:
            return False
        if text not in self._known:
            asked = {text}.union(*self._expected).difference(self._known)
            self._expected.clear()
            self._known.update(dict.fromkeys(asked, False))
            if words := [word for word in asked if len(word) <= _LONGEST and has_letter(word)]:
                self._known.update((word, count > 0) for word, count in self._search.count(words).items())
        return self._known[text]

    def among(self, texts: Iterable[str]) -> set[str]:
        texts = set(texts)
        self.expect(texts)
        return {text for text in texts if text in self}

    def weight(self, texts: Iterable[str]) -> float:
        return weight_of(self.among(texts))

    def share(self, texts: Sequence[str]) -> float:
        """The part of the texts that is found, leaving out the shortest if there are others."""
        texts = [text for text in texts[:SAMPLE] if _length(text) > 2] or texts[:SAMPLE]
        self.expect(texts)
        return sum(text in self for text in texts) / max(1, len(texts))

    @property
    def is_large(self) -> bool:
        """Whether most short words stand in it by chance."""
        return self.grid is not None and self.grid.height * self.grid.width > 10_000

    @cached_property
    def has_digits(self) -> bool:
        """Whether numbers can be words here. A stray digit in a grid of letters does not make it so."""
        if self.grid is None:
            return True
        cells = "".join("".join(row[:SAMPLE]) for row in self.grid[:SAMPLE])
        return sum(map(str.isdigit, cells)) * 10 > sum(map(str.isalpha, cells))

    @cached_property
    def _search(self) -> WordSearch:
        return WordSearch(self.grid or ())


def weight_of(found: Iterable[str]) -> float:
    """How strongly these finds tie a text to a grid. Short ones turn up by chance, so they count for little."""
    return sum(max(0.1, min(_length(text), 5) - 2) for text in found)


def _length(text: str) -> int:
    """A Chinese or Korean sign says as much as two letters."""
    return (len(text) - text.count(" ")) * (2 if text >= "\u3040" else 1)
