"""Find the rude words of every language, and the forbidden ones, in a grid that is being made."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from wordsearch import wordlists
from wordsearch.assist.report import banned_words, without_accents
from wordsearch.model import Grid, Match
from wordsearch.model.letters import folded
from wordsearch.search import Lexicon, WordSearch
from wordsearch.search.spellings import Speller, unaccented
from wordsearch.search.words import checked

_AFTER_LATIN = "\N{COMBINING GRAVE ACCENT}"


class Rudeness:
    """What a puzzle in this language must not hold. No accent hides a word here, not even the tilde of `ñ`."""

    def __init__(self, forbid: Sequence[str], language: str | None, filler: Sequence[str] = ()) -> None:
        self._forbid, self._language = tuple(forbid), language
        # A filler of one letter cannot help its runs, such as XXX.
        self._unavoidable = folded(filler[0]) if len(set(filler)) == 1 else ""

    def matches(self, grid: Grid) -> Sequence[Match]:
        plain = without_accents(grid)
        matches = WordSearch(plain, strict=True).find_all(_banned(self._forbid, plain.is_ascii))
        return [match for match in matches if match.word.strip(self._unavoidable) or not self.is_foreign(match)]

    def is_foreign(self, match: Match) -> bool:
        """Whether `check` would pass it, since it is rude only in another language."""
        return match.word not in self._native

    @cached_property
    def _native(self) -> frozenset[str]:
        return frozenset(_spellings(banned_words(self._forbid, self._language)))


@lru_cache(4)  # for all the puzzles of a book
def _banned(forbid: tuple[str, ...], only_latin: bool) -> Lexicon:
    """The other scripts take the longest to spell, and most grids have no use for them."""
    bundled = [word for word in wordlists.all_rude() if not only_latin or word < _AFTER_LATIN]
    return Lexicon(sorted(_spellings([*bundled, *(checked(forbid, index) for index in range(len(forbid)))])))


def _spellings(words: Iterable[str]) -> list[str]:
    texts: list[str] = []
    for word in words:
        is_plain = word.isascii() and word.isalpha()
        texts += [word.lower()] if is_plain else filter(None, map(unaccented, Speller(last=3).spellings(word)))
    return texts
