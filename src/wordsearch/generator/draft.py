"""A grid in the making, and its strays: the second copies of words, and the rude words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain, filterfalse, repeat

from wordsearch import wordlists
from wordsearch.assist.report import banned_words, without_accents
from wordsearch.generator.entries import Word
from wordsearch.generator.shapes import Size
from wordsearch.generator.tile import Placement, Run, cells_along
from wordsearch.model import Grid, Match, Position, folded, reads_leftwards, unaccented
from wordsearch.search import Lexicon, WordSearch
from wordsearch.search.alphabet import Speller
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


BLANK = " "
_UNDECIDED = "\0"  # in a cell that has no letter yet
MOST_LAYOUTS = 30  # After this many tries, a message may spell a foreign rude word down or across its rows.


class Draft:
    """The placed words and the message, among cells that are still free."""

    def __init__(self, size: Size, positions: list[Position], rudeness: Rudeness) -> None:
        self._positions = self.free = positions
        self._rudeness = rudeness
        self._placements: dict[Word, Placement] = {}  # oldest first, as are each cell's owners
        self._owners: dict[Position, list[Word]] = {}
        self._rows = [[BLANK] * size[1] for _ in range(size[0])]
        self.message_cells: set[Position] = set()
        self._layouts = 0

    @property
    def words(self) -> list[Word]:
        return list(self._placements)

    def lay(self, placements: Mapping[Word, Placement], message: Sequence[str]) -> None:
        """Place the words, and the message in the first cells left. Only words that moved cost time."""
        for word in [word for word, placement in self._placements.items() if placements.get(word) != placement]:
            for position in cells_along(self._placements.pop(word), len(word.letters)):
                self._owners[position].remove(word)
        for word in list(filterfalse(self._placements.__contains__, placements)):
            self._placements[word] = placements[word]
            cells = cells_along(placements[word], len(word.letters))
            self.write(cells, word.letters)
            for position in cells:
                self._owners.setdefault(position, []).append(word)
        unused = list(filterfalse(self._owners.get, self._positions))
        self.write(unused, chain(message, repeat(_UNDECIDED)))
        self.message_cells, self.free = set(unused[: len(message)]), unused[len(message) :]
        self._layouts += 1

    def write(self, positions: Iterable[Position], letters: Iterable[str]) -> None:
        for (row, column), letter in zip(positions, letters, strict=False):
            self._rows[row - 1][column - 1] = letter

    def grid(self) -> Grid:
        return Grid(self._rows)

    def strays(self) -> list[Match]:
        """The second copies and rude words, in all eight directions. What lies within one placed word is neither."""
        grid, owners = self.grid(), self._owners
        copies = WordSearch(grid).find_all([entry for word in self._placements for entry in word.entries])
        matches = chain(copies, filterfalse(self._is_innocent, self._rudeness.matches(grid)))
        return [match for match in matches if set(owners.get(match.start, ())).isdisjoint(owners.get(match.end, ()))]

    def _is_innocent(self, rude: Match) -> bool:
        """A message may hold a word that is rude only in another language: along a row or, as a last resort, across."""
        is_excused = rude.start[0] == rude.end[0] or self._layouts > MOST_LAYOUTS
        return is_excused and self.message_cells.issuperset(rude.cells) and self._rudeness.is_foreign(rude)

    def culprits(self, strays: Iterable[Match]) -> Iterable[tuple[Run, list[Word]]]:
        """For each stray in which words take part: its letters, and the words to move, which are those placed last."""
        ages = {word: age for age, word in enumerate(self._placements)}
        for stray in strays:
            cells = stray.cells
            owners = list(filter(None, map(self._owners.get, cells)))
            if owners and self.message_cells.isdisjoint(cells):
                run = tuple(self._rows[row - 1][column - 1] for row, column in cells)
                yield run, max(owners, key=lambda words: ages[words[0]])

    def free_cells(self, stray: Match) -> list[Position]:
        return [cell for cell in stray.cells if not self._owners.get(cell) and cell not in self.message_cells]


def in_reading_order(positions: list[Position], words: Sequence[Word]) -> list[Position]:
    """A message in Hebrew or Arabic starts at the top right."""
    is_leftwards = reads_leftwards(letter for word in words for letter in word.letters)
    return sorted(positions, key=lambda position: (position[0], -position[1])) if is_leftwards else positions
