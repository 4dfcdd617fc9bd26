"""Lines of text cut at their gaps and marks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from wordsearch.readers.picture.alphabet import LATIN, plain
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.recogniser import signs
from wordsearch.readers.picture.text import TextLine

LEGIBLE = 0.6  # the mean sureness of a phrase's letters
WIDE_GAP = 6.5  # frames from one letter to the next: more than a space takes

WORD = re.compile(r"[^\s./–—-]+")
_LOW = re.compile("[acemnorsuvwxz авгдежзиклмнопстхцчшщъыьэюяαεικνοπστυως]+")
_SEPARATOR = re.compile(
    r"[;|•·●○■□▪☐☑✓✔★☆◆◇*_\[\]]|(?<=:)(?! ?\d)|(?:^| )[-–—/]+(?: |$)|(?:^| )\(?\d{1,2} ?[.)](?!\d)|\(\d+\)"
)


@dataclass(frozen=True, eq=False)
class Phrase:
    """A stretch of a line: its signs, and the frame at which each was read."""

    line: TextLine
    text: str
    at: tuple[int, ...]
    found: bool = False  # in the grid
    is_doubtful: bool = False  # whether another spelling is nearly as likely

    def part(self, start: int, stop: int | None = None) -> "Phrase":
        text = self.text[start:stop]
        start += len(text) - len(text.lstrip())
        return Phrase(self.line, text.strip(), self.at[start : start + len(text.strip())])

    @property
    def size(self) -> float:
        """That of its type. A line of "swan" is lower than one of "Spy" in the same type."""
        return self.line.height / (0.8 if _LOW.fullmatch(self.text) else 1)

    @cached_property
    def left(self) -> float:
        return float(self.line.spine[self.at[0]].real) - 0.15 * self.size

    @cached_property
    def right(self) -> float:
        return float(self.line.spine[self.at[-1]].real) + 0.3 * self.size

    @cached_property
    def y(self) -> float:
        return float(self.line.spine[(self.at[0] + self.at[-1]) // 2].imag)

    @cached_property
    def letters(self) -> str:
        return "".join(map(plain, self.text))

    @property
    def case(self) -> str:
        if 2 * sum(map(str.isupper, self.text)) > sum(map(str.isalpha, self.text)):
            return "upper"
        return "title" if self.text[0].isupper() else "lower"

    @property
    def chances(self) -> Array:
        """The chance of each of its signs."""
        return np.asarray(self.line.frames[list(self.at)].max(1))

    @property
    def window(self) -> slice:
        """Its frames, and the silent ones at either end, where a letter may have been missed."""
        read = np.flatnonzero(self.line.frames.argmax(1))
        first, last = self.at[0], self.at[-1]
        return slice(max([0, first - 3, *read[read < first] + 1]), min([last + 4, *read[read > last + 1]]))

    @property
    def blot(self) -> float:
        """How far its letters run together, from 0 in crisp print to 1 under a pen stroke."""
        return float(np.median(self.line.blots[self.at[0] : self.at[-1] + 1]))

    @property
    def is_legible(self) -> bool:
        """The picture's edge may have cut a word in half, and a half reads as anything, so then it must be longer."""
        if len(self.letters) < 3:  # any two letters are in the grid, so they must be clear to count
            return len(self.text) == 2 and self.text.isalpha() and self.chances.mean() > 0.95
        is_clear = self.chances.mean() > LEGIBLE and not self.line.is_cut
        return is_clear or (self.found and not self.is_doubtful and len(self.letters) >= (5 if self.line.is_cut else 4))


def pieces_of(line: TextLine) -> Iterator[Phrase]:
    """The line's text, cut at wide gaps, bullets and numbers."""
    best, alphabet = line.frames.argmax(1), signs(line.script)
    at = np.flatnonzero((best != 0) & (best != np.append(0, best[:-1]))).tolist()
    text = "".join(alphabet[sign] for sign in best[at])
    if line.script is not LATIN:
        text = WORD.sub(_in_one_case, text)
    whole = Phrase(line, text, tuple(at))
    inked = [index for index, sign in enumerate(text) if sign != " "]
    steps = np.diff([at[index] for index in inked])
    wide = max(WIDE_GAP, 2.45 * np.percentile(steps, 40)) if len(steps) else 0
    gaps = [(index, index) for index, step in zip(inked[1:], steps, strict=True) if step > wide]
    cuts = sorted([(0, 0), *gaps, *(match.span() for match in _SEPARATOR.finditer(text)), (len(at), len(at))])
    for (_, start), (stop, _) in pairwise(cuts):
        phrase = whole.part(start, stop)
        if len(phrase.letters) > 1:
            yield phrase


def _in_one_case(word: re.Match[str]) -> str:
    """Many small Cyrillic and Greek letters are their capitals in little, so a word's letters vote on its case."""
    text = word[0]
    return text.upper() if 2 * sum(map(str.isupper, text[1:])) >= len(text[1:]) > 0 else text[0] + text[1:].lower()
