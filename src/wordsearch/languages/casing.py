"""A puzzle in capitals or in small letters, with nothing misspelt."""

import re
from collections.abc import Sequence
from string import capwords
from unicodedata import normalize

from wordsearch import wordlists
from wordsearch.languages import Language
from wordsearch.model import Puzzle, check_choice, is_turkish

CASES = ("upper", "lower")
PLAINLY_ENGLISH = 0.75  # the share of a list's words that the dictionary has


class Casing:
    """How one puzzle's cells and entries are written. With no case, they stay as they are."""

    def __init__(self, puzzle: Puzzle, case: str | None, language: Language | None) -> None:
        check_choice("case", case or "upper", CASES)
        self._puzzle, self._case = puzzle, case
        self._turkish = is_turkish([*puzzle.grid.alphabet, *puzzle.words])
        self._keeps_capitals = case == "lower" and _capitals_may_spell(puzzle.words, language)
        self._is_all_capitals = all(map(str.isupper, puzzle.words))
        self._small_words = {word.lower() for word in puzzle.words} if case == "upper" else set()

    def puzzle(self) -> Puzzle:
        given = self._puzzle
        if self._case is None:
            return given
        cells = {cell: self.cell(cell) for cell in given.grid.alphabet}
        clues = {self.entry(word): clue for word, clue in given.clues.items()}
        rows = [map(cells.__getitem__, row) for row in given.grid]
        return Puzzle(rows, map(self.entry, given.words), given.title, clues, map(self.entry, given.bonus))

    def cell(self, text: str) -> str:
        text = normalize("NFC", text)
        if self._case == "lower":
            return (text.replace("I", "ı") if self._turkish else text).replace("İ", "i").lower()
        if self._case == "upper":
            text = text.replace("i", "İ") if self._turkish else text
            text = "ß".join(part.upper() for part in text.split("ß"))  # SS would look like two cells
            # Greek in capitals has no stress marks.
            return normalize("NFC", re.sub("([Α-Ω]\u0308?)\u0301", r"\1", normalize("NFD", text)))
        return text

    def entry(self, word: str) -> str:
        if self._keeps_capitals:
            return normalize("NFC", capwords(word) if self._is_all_capitals else word)
        if self._case == "upper" and "ß" in word and "ß" not in self._puzzle.grid.alphabet:
            has_twin = word.lower().replace("ß", "ss") in self._small_words  # Maße must not turn into MASSE
            word = word.replace("ß", "ẞ" if has_twin else "ss")
        return self.cell(word)


def _capitals_may_spell(words: Sequence[str], language: Language | None) -> bool:
    """Whether capitals may be part of the spelling, as in German. With no language named, the words must tell."""
    if language:
        return language.capital_nouns
    text = normalize("NFC", " ".join(word for word in words if not word.isupper() and not word.islower()))
    parts = set(text.lower().split())
    if not parts or any(letter.isalpha() and not letter.isascii() and letter not in "äöüßé" for letter in text.lower()):
        return False
    return len(parts.intersection(wordlists.english())) < PLAINLY_ENGLISH * len(parts)
