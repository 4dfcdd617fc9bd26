"""The four spellings of a word, from the strictest to the loosest."""

from typing import NamedTuple

from wordsearch.model import folded, joined, unaccented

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
