"""Where near misses are looked for: all of a small grid, and a few short lines of a large one."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, islice, takewhile

from wordsearch.assist.chance import Chance
from wordsearch.model import Direction, Grid, Match, Position, Rules, WordSearchError, limits
from wordsearch.model.letters import folded, has_letter, letters_of
from wordsearch.search import WordSearch
from wordsearch.search.alphabet import alphabets_of
from wordsearch.search.spellings import joined

SMALL = 10_000  # Up to this many cells, several more searches go unnoticed.
STEPS = 5_000  # A search with bends is given up after this many steps.
MOST_LINES = 400  # An excerpt has about this many lines at most.

Stretch = tuple[Direction, tuple[Position, ...]]


class WholeGrid:
    """A search area that is all of a grid."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self.alphabet = grid, grid.alphabet

    def find(self, words: list[str], rules: Rules) -> dict[str, Match]:
        """The words that are there. A search that runs into a limit finds none, since near misses are only help."""
        if not words:
            return {}
        search = WordSearch(self._grid, steps=STEPS, **rules.options())
        try:
            answers = search.find(self._affordable(words))
        except WordSearchError:
            return {}
        return {word: match for word, match in answers.items() if match}

    def _affordable(self, words: list[str]) -> list[str]:
        """The first words, up to the limit on the ways to spread them over cells of several letters."""
        if self._grid.is_ascii or not (alphabet := alphabets_of(self.alphabet, False, None)[0]).compounds:
            return words
        totals = accumulate(len(alphabet.splits(joined(folded(word)))[1:]) for word in words)
        return words[: sum(1 for _ in takewhile(limits.SPLITS.__gt__, totals))]


class Excerpt:
    """The lines through each half of some words. A slip leaves one half whole, so the grid is searched only once."""

    def __init__(self, search: WordSearch, words: Iterable[str], chance: Chance) -> None:
        self._grid = grid = search.grid
        reach = _rarest_anchors(search, words, chance)
        hits = WordSearch(grid).find_all(reach)
        lines = (line for hit in islice(hits, 2 * MOST_LINES) for line in _lines_through(hit, reach[hit.word], grid))
        self._rows = {line: list(map(grid.at, line[1])) for line in lines}
        self.alphabet = frozenset[str]().union(*self._rows.values())

    def find(self, words: list[str], rules: Rules) -> dict[str, Match]:
        lines = [line for line in self._rows if line[0] in rules.directions]
        if not lines:
            return {}
        width = max(len(cells) for _, cells in lines)
        rows = Grid([self._rows[line] + ["_"] * (width - len(line[1])) for line in lines])
        found = {}
        for word, match in WholeGrid(rows).find(words, Rules("E", strict=rules.strict)).items():
            (row, first), (_, last) = match.start, match.end
            direction, cells = lines[row - 1]
            if last <= len(cells):
                found[word] = Match(word, cells[first - 1], direction, last - first + 1)
        return found


SearchArea = WholeGrid | Excerpt


def _rarest_anchors(search: WordSearch, words: Iterable[str], chance: Chance) -> dict[str, int]:
    """Texts of which a near miss holds at least one, with how far it may reach beyond each."""
    reach: dict[str, int] = {}
    for word in words:
        for spelling in search.spellings(word):
            letters = letters_of(spelling)
            head, tail = letters[: len(letters) // 2], letters[len(letters) // 2 :]
            for text in map("".join, (letters, head, tail, head[:-1] + tail[:1] + head[-1:] + tail[1:])):
                reach[text] = max(reach.get(text, 0), len(tail) + 1)
    rules = Rules()
    hits = {text: chance.of(text, rules) for text in filter(has_letter, reach)}
    texts = sorted(hits, key=hits.__getitem__)
    totals = accumulate(map(hits.__getitem__, texts))
    return {text: reach[text] for text, total in zip(texts, totals, strict=True) if total < MOST_LINES}


def _lines_through(hit: Match, reach: int, grid: Grid) -> Iterator[Stretch]:
    (row, column), (down, right) = hit.start, hit.direction.step
    cells = ((row + down * i, column + right * i) for i in range(-reach, len(hit.cells) + reach))
    inside = tuple(cell for cell in cells if 0 < cell[0] <= grid.height and 0 < cell[1] <= grid.width)
    yield hit.direction, inside
    if hit.word == hit.word[::-1]:  # A palindrome is matched one way only.
        yield hit.direction.opposite, inside[::-1]
