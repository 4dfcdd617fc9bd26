"""Which matches lie inside others."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wordsearch.model import Match, Position
from wordsearch.search import WordSearch


class Hosts:
    """Matches, indexed by the cells that they pass through."""

    def __init__(self, matches: Iterable[Match] = ()) -> None:
        self._through: dict[Position, list[tuple[frozenset[Position], Match]]] = defaultdict(list)
        for match in matches:
            self.add(match)

    def add(self, match: Match) -> None:
        entry = frozenset(match.cells), match
        for position in entry[0]:
            self._through[position].append(entry)

    def around(self, match: Match, *, longer: bool = False) -> Match | None:
        """The first one that has all of this match's cells, and with `longer` some more."""
        cells = frozenset(match.cells)
        inside = cells.__lt__ if longer else cells.__le__
        return next((host for covered, host in self._through.get(match.start, ()) if inside(covered)), None)


def standing_alone(search: WordSearch, words: Sequence[str], most: int) -> dict[str, list[Match]]:
    """Each word's first matches that are not inside a longer match of another word."""
    matches = list(search.find_all(words))
    hosts = Hosts(matches)
    copies: dict[str, list[Match]] = {word: [] for word in words}
    for match in matches:
        if len(copies[match.word]) < most and not hosts.around(match, longer=True):
            copies[match.word].append(match)
    return copies
