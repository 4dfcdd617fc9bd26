"""The four spellings of a word, and how each is spelt with a grid's distinct cells as symbols."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from wordsearch.model import OWN_LETTERS, WordSearchError, folded, joined, letters_of, limits, quoted, unaccented
from wordsearch.search.hits import MOST_EXTRA
from wordsearch.search.symbols import EDGE, Table, typed

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def ligatures_in(word: str) -> tuple[str, ...]:
    """What folding spells out, though the word has it as one letter in either case. Not so `ß`, which is also `SS`."""
    return ("ij",) if "ĳ" in word.lower() else ()


class Speller(NamedTuple):
    """How words and cells are spelt for one grid. A word tries the spellings numbered `first` to `last`."""

    first: int = 1
    last: int = 4
    turkish: bool = False
    keep: str = ""

    def spellings(self, word: str) -> list[str]:
        written = folded(word.strip(), self.turkish)
        short = joined(written)
        texts = (written, short, short.translate(_UMLAUTS), unaccented(short, self.keep))
        return list(filter(None, dict.fromkeys(texts[self.first - 1 : self.last])))

    def cell(self, cell: str) -> str:
        text = folded(cell, self.turkish)
        return (unaccented(text, self.keep) or text) if self.first == 4 else text


ODD = 1  # stands for a character whose word must be spelt out on its own
_BLOCK, _MOST_BLOCKS = 64, 4  # code points; an alphabet of a few such blocks still fits a byte


class Alphabet:
    """With no cells it is ASCII's, which serves every ASCII grid without a look at its cells."""

    def __init__(self, speller: Speller, cells: frozenset[str] | None, wildcard: str | None) -> None:
        self.speller, self.is_ascii, self.wildcard = speller, cells is None, speller.cell(wildcard or "")
        self.cells = cells or frozenset()
        if cells is None:
            self.symbol_of = {chr(code): code for code in range(128) if code != EDGE and not chr(code).isupper()}
        else:
            self.symbol_of = {text: n for n, text in enumerate(sorted({*map(speller.cell, cells)}), EDGE + 1)}
        self.absent = ord("A") if self.is_ascii else ODD + 1  # a letter that no cell holds
        self.size = max(self.symbol_of.values()) + 1
        self.wild = self.symbol_of.get(self.wildcard, -1)
        self.compounds = [text for text in self.symbol_of if len(text) > 1]  # such as `ij`, `ß` and `पा`
        self.typecode = "B" if self.size <= 256 else "I"
        self.cell_table = Table(self.symbol_of_cell, self.typecode)
        self.word_table = Table(self._simple_symbol, self.typecode)

    def symbol_of_cell(self, cell: str) -> int:
        return self.symbol_of[self.speller.cell(cell)]

    @cached_property
    def letters(self) -> bytes:
        """For each symbol, whether a wildcard can stand for it."""
        letters = {self.absent, *(symbol for text, symbol in self.symbol_of.items() if _is_letter(text))}
        return bytes(symbol in letters for symbol in range(self.size))

    def _simple_symbol(self, character: str) -> int:
        """The one symbol that a word's character takes whatever its neighbours, or else ODD."""
        texts = self.speller.spellings(character)
        # Where accents are tried in the same alphabet, the grid has none. Only a wildcard could match one.
        is_single = set(map(len, texts)) == {1} and not (self.wildcard and texts[1:])
        is_jamo = "\u1100" <= character <= "\u11ff"  # letters that compose with each other
        if not (is_single and character.isalnum() and joined(character)) or is_jamo:
            return ODD
        return ODD if texts[-1] in "".join(self.compounds) else self.symbol_of.get(texts[-1], self.absent)

    def splits(self, text: str, ligatures: Sequence[str] = ()) -> list[str]:
        """Each way to spread the text over cells, with a character for each cell's symbol."""
        lengths = {1, *map(len, self.compounds), *(map(len, letters_of(text)) if self.wildcard else ())}
        wild = ligatures if self.wildcard else ()
        ways, longest = {0: [""]}, max([*lengths, *map(len, wild)])  # for each beginning of the text
        for end in range(1, len(text) + 1):
            cells = [(end - length, self._symbol(text[end - length : end])) for length in lengths if length <= end]
            cells += [(end - len(letter), chr(self.absent)) for letter in wild if text.endswith(letter, 0, end)]
            ways[end] = [way + symbol for start, symbol in cells if symbol for way in ways[start]]
            ways.pop(end - longest, None)
            _enforce_few(ways[end], text)
        return ways[len(text)]

    def joined(self, runs: Iterable[str]) -> memoryview:
        """The symbols of runs that have a character for each, with an edge after every run."""
        return typed("\n".join([*runs, ""]), self.typecode)

    def _symbol(self, cell: str) -> str:
        if cell in self.symbol_of:
            return chr(self.symbol_of[cell])
        return chr(self.absent) if self.wildcard and _is_letter(cell) else ""


def _is_letter(text: str) -> bool:
    return text[0].isalnum() and len(letters_of(text)) == 1


def _enforce_few(splits: Sequence[str], text: str) -> None:
    if splits[1:] and (len(splits) > limits.SPLITS or max(map(len, splits)) - min(map(len, splits)) > MOST_EXTRA):
        raise WordSearchError(
            f"The word {quoted(text)} can be spread over the grid's cells of several letters in too many ways "
            f"(the limit is {limits.SPLITS:,}). Search for a part of it."
        )


@lru_cache(256)
def alphabets_of(cells: frozenset[str] | None, strict: bool, wildcard: str | None) -> tuple[Alphabet, ...]:
    """That of the grid as written and, if it has accents that a word may ignore, that of the grid without them."""
    text = " ".join(cells or ())
    turkish = "ı" in text or "i\u0307" in folded(text)
    text = folded(text, turkish)
    keep = "".join(letter for letter in OWN_LETTERS if letter in text)
    ranges = [(1, 1)] if strict else [(1, 4)] if unaccented(text, keep) == text else [(1, 3), (4, 4)]
    # With the rest of their script, the cells of many grids share one alphabet, and so a list's patterns.
    if cells and len(blocks := {ord(cell[0]) // _BLOCK for cell in cells if cell[0].isalpha()}) <= _MOST_BLOCKS:
        cells = cells.union(*map(_letters_in, blocks))
    return tuple(_alphabet(Speller(first, last, turkish, keep), cells, wildcard) for first, last in ranges)


_alphabet = lru_cache(32)(Alphabet)


@cache
def _letters_in(block: int) -> list[str]:
    letters = filter(str.isalpha, map(chr, range(block * _BLOCK, (block + 1) * _BLOCK)))
    return [letter for letter in letters if len(folded(letter)) == len(unaccented(folded(letter))) == 1]
