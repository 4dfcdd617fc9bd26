"""A grid's distinct cells as symbols, and how a word is spelt with them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from wordsearch.model import WordSearchError, limits
from wordsearch.model.errors import quoted
from wordsearch.model.letters import folded
from wordsearch.search.spellings import OWN_LETTERS, Speller, simple_letter, unaccented
from wordsearch.search.symbols import EDGE, Table


class Alphabet:
    """With no cells it is ASCII's, which serves every ASCII grid without a look at its cells."""

    def __init__(self, speller: Speller, cells: frozenset[str] | None = None) -> None:
        self.speller, self.is_ascii = speller, cells is None
        self._texts = {cell: speller.cell(cell) for cell in cells or ()}
        if self.is_ascii:
            self.symbol_of = {chr(code): code for code in range(128) if code != EDGE and not chr(code).isupper()}
        else:
            self.symbol_of = {text: symbol for symbol, text in enumerate(sorted({*self._texts.values()}), EDGE + 1)}
        self.compounds = [text for text in self.symbol_of if len(text) > 1]  # such as `ij`, `ß` and `पा`
        self.typecode = "B" if len(self.symbol_of) + EDGE < 256 else "I"

    @cached_property
    def symbol_of_cell(self) -> dict[str, int]:
        return {cell: self.symbol_of[text] for cell, text in self._texts.items()}

    @cached_property
    def cell_table(self) -> Table:
        return Table(self.symbol_of_cell, self.typecode)

    def splits(self, text: str, any_letter: bool = False) -> list[Sequence[str]]:
        """Each way to spread the text over cells. With `any_letter`, a single letter needs no cell of its own."""
        if not self.compounds:
            return [text]
        # Each entry is a chain (earlier chain, cell), so that splits share their beginnings.
        chains: list[list[Any]] = [[None], *([] for _ in text)]
        lengths = sorted({1, *map(len, self.compounds)})
        for end in range(1, len(text) + 1):
            for length in lengths:
                cell = text[end - length : end]
                if length <= end and (cell in self.symbol_of or (any_letter and length == 1)):
                    chains[end] += [(chain, cell) for chain in chains[end - length]]
            if len(chains[end]) > limits.SPLITS:
                raise too_many_splits(text)
        return list(map(_unchained, chains[-1]))


def _unchained(chain: Any) -> Sequence[str]:
    cells = []
    while chain:
        chain, cell = chain
        cells.append(cell)
    return tuple(reversed(cells))


def too_many_splits(text: str) -> WordSearchError:
    return WordSearchError(
        f"The word {quoted(text)} can be spread over the grid's cells of several letters in too many ways "
        f"(the limit is {limits.SPLITS:,}). Search for a part of it."
    )


@lru_cache(32)
def word_table(alphabet: Alphabet, characters: frozenset[str]) -> tuple[Table, frozenset[str]]:
    """A table for those of a list's characters that always take one cell and one spelling, and the other ones."""
    absent = ord("A") if alphabet.is_ascii else 0  # no cell has this symbol
    in_compounds = set("".join(alphabet.compounds))
    letters = {character: simple_letter(alphabet.speller, character) for character in characters}
    simple = {
        character: alphabet.symbol_of.get(letter, absent)
        for character, letter in letters.items()
        if letter and letter not in in_compounds
    }
    return Table(simple, alphabet.typecode), characters.difference(simple)


@lru_cache(32)
def alphabets_of(cells: frozenset[str] | None, strict: bool) -> tuple[Alphabet, ...]:
    """That of the grid as written and, if it has accents that a word may ignore, that of the grid without them."""
    text = " ".join(cells or ())
    turkish = "ı" in text or "i\u0307" in folded(text)
    text = folded(text, turkish)
    keep = "".join(letter for letter in OWN_LETTERS if letter in text)
    if strict or unaccented(text, keep) == text:
        return (Alphabet(Speller(1, 1 if strict else 4, turkish, keep), cells),)
    return Alphabet(Speller(1, 3, turkish, keep), cells), Alphabet(Speller(4, 4, turkish, keep), cells)
