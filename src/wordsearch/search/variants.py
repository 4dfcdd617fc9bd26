"""From paths to answers, under `wrap`, `bends` or `wildcard`."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import TypeVar

from wordsearch import progress
from wordsearch.model import Match, Matches, Rules
from wordsearch.model.direction import COMPASS
from wordsearch.search.board import Board
from wordsearch.search.paths import Path, Paths, enforce_path_cells
from wordsearch.search.words import checked

T = TypeVar("T")


class Variants:
    """One list of words, searched for on a grid's boards."""

    def __init__(self, boards: Sequence[Board], words: list[str], rules: Rules, steps: int) -> None:
        self._boards, self._rules, self._steps = boards, rules, steps
        self._words = [checked(words, index) for index in range(len(words))]

    def find(self) -> list[Match]:
        if self._rules.bends:
            return [self._match(word, path) for word, path in self._each(Paths.first) if path]
        found = self._kept()
        alone = _standing_alone(found, 1)
        return [self._match(word, (alone[word] or paths)[0]) for word, paths in found.items()]

    def standing_alone(self, most: int) -> list[Match]:
        return [
            self._match(word, path) for word, paths in _standing_alone(self._kept(), most).items() for path in paths
        ]

    def find_all(self) -> Matches:
        found = self._kept()
        matches = [self._match(word, path) for word in self._words for path in found.get(word, ())]
        return Matches(self._boards[0].grid, matches, iter)

    def tally(self) -> tuple[list[int], int]:
        """Each word's number of matches, and how many words occur both across and down."""
        counts, perfect = dict.fromkeys(self._words, 0), 0
        for word, paths in self._each(Paths.all):
            counts[word] = len(paths or ())
            perfect += {0, 2} <= {
                axis for _, way, cells in paths or () for axis in ([way % 4] if cells[1:] else (0, 2))
            }
        return list(counts.values()), perfect

    def _kept(self) -> dict[str, list[Path]]:
        found, count = {}, 0
        for word, paths in self._each(Paths.all):
            if paths:
                enforce_path_cells(count := count + len(paths) * len(paths[0][2]))
                found[word] = paths
        return found

    def _each(self, search: Callable[[Paths, str], T]) -> Iterator[tuple[str, T | None]]:
        """Each word in alphabetical order, with what the search gives for the first of its spellings that matches."""
        engines = [(board.alphabet.speller, Paths(board, self._rules, self._steps)) for board in self._boards]
        for done, word in enumerate(sorted(self._words, key=str.lower)):
            progress.report("Searching", done, len(self._words))
            results = (search(paths, text) for speller, paths in engines for text in speller.spellings(word))
            yield word, next(filter(None, results), None)

    def _match(self, word: str, path: Path) -> Match:
        stride = self._boards[0].stride
        return Match.along(word, COMPASS[path[1]], [(at // stride + 1, at % stride + 1) for at in path[2]])


def _standing_alone(found: dict[str, list[Path]], most: int) -> dict[str, list[Path]]:
    """Each word's first paths whose cells are not a proper subset of another's."""
    through = defaultdict(list)
    for _, _, offsets in chain.from_iterable(found.values()):
        for offset in offsets:
            through[offset].append(offsets)

    def is_alone(path: Path) -> bool:
        cells = set(path[2])
        return not any(len(host) > len(cells) and cells.issubset(host) for host in through[path[0]])

    return {word: list(islice(filter(is_alone, paths), most)) for word, paths in found.items()}
