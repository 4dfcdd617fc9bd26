"""Lines of text cut at their gaps and marks, and spelt as the grid has them where the recogniser was in doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase, digits

import numpy as np

from wordsearch.readers.picture.alphabet import plain
from wordsearch.readers.picture.recogniser import folding, signs
from wordsearch.readers.picture.runs import Runs
from wordsearch.readers.picture.text import Line

LEGIBLE = 0.6  # the mean sureness of a phrase's letters
WIDE_GAP = 6.5  # frames from one letter to the next: more than a space takes
LEAST_ODDS = -7.0  # the log of the odds at which a word of the grid replaces the recogniser's first choice

_LETTERS = ascii_lowercase + digits
_SEPARATOR = re.compile(r"[,;|•·●○■□▪☐☑✓✔★☆◆◇*_]|(?<=:)|(?:^| )[-–—/]+(?: |$)|(?:^| )\(?\d{1,2} ?[.)](?!\d)|\(\d+\)")
_WORD = re.compile(r"[^\s./–—-]+")
_BOX = re.compile(r"[OoDQ0] \S\S")  # how a tick box reads before a word
_BULLET = re.compile(r"[^\w¿¡]+|\d{1,2}\W*|[OoDQ] ?|\w ")


@dataclass(frozen=True, eq=False)
class Phrase:
    """A stretch of a line: its signs, and the frame at which each was read."""

    line: Line
    size: float  # of its type
    text: str
    at: tuple[int, ...]
    found: bool = False  # in the grid
    respelt: tuple[str, ...] = ()  # its words that were changed to be found there

    def part(self, start: int, stop: int | None = None) -> "Phrase":
        text = self.text[start:stop]
        start += len(text) - len(text.lstrip())
        return Phrase(self.line, self.size, text.strip(), self.at[start : start + len(text.strip())])

    @cached_property
    def left(self) -> float:
        return float(self.line.spine[self.at[0]].real) - 0.15 * self.size

    @cached_property
    def right(self) -> float:
        return float(self.line.spine[self.at[-1]].real) + 0.3 * self.size

    @cached_property
    def y(self) -> float:
        return float(self.line.spine[(self.at[0] + self.at[-1]) // 2].imag)

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @cached_property
    def letters(self) -> str:
        return "".join(map(plain, self.text))

    @property
    def case(self) -> str:
        if 2 * sum(map(str.isupper, self.text)) > sum(map(str.isalpha, self.text)):
            return "upper"
        return "title" if self.text[0].isupper() else "lower"

    @cached_property
    def sureness(self) -> float:
        return float(self.line.frames[list(self.at)].max(1).mean())

    @property
    def is_legible(self) -> bool:
        """The picture's edge may have cut a word in half, and a half reads as anything, so then it must be longer."""
        if len(self.letters) < 3:  # any two letters are in the grid, so they must be clear to count
            return len(self.text) == 2 and self.sureness > 0.95
        is_clear = self.sureness > LEGIBLE and not self.line.is_cut
        return is_clear or (self.found and len(self.letters) >= 4 + self.line.is_cut)


def phrases_in(lines: list[Line], runs: Runs) -> list[Phrase]:
    pieces = [piece for line in lines for piece in _pieces(line)]
    if sum(bool(_BOX.match(piece.text)) for piece in pieces) > 2:
        pieces = [piece.part(2) if _BOX.match(piece.text) else piece for piece in pieces]
    phrases = [_looked_up(piece, runs) for piece in pieces]
    return [phrase if phrase.found else _word_by_word(phrase, runs) for phrase in phrases]


def _word_by_word(phrase: Phrase, runs: Runs) -> Phrase:
    """The phrase with its words looked up singly, if most of them are in the grid, as in a running list."""
    words = [_looked_up(phrase.part(*match.span()), runs) for match in _WORD.finditer(phrase.text)]
    if len(words) < 2 or 2 * sum(len(word.letters) for word in words if word.found) <= len(phrase.letters):
        return phrase
    respelt = tuple(text for word in words for text in word.respelt)
    return replace(phrase, text=" ".join(word.text for word in words if word.text), found=True, respelt=respelt)


def _pieces(line: Line) -> Iterator[Phrase]:
    """The line's text, cut at wide gaps, commas, bullets and numbers."""
    best, alphabet = line.frames.argmax(1), signs()
    at = np.flatnonzero((best != 0) & (best != np.append(0, best[:-1]))).tolist()
    text = "".join(alphabet[sign] for sign in best[at])
    # A line of "swan" is lower than one of "Spy" in the same type.
    reach = (0.8 if text.islower() and not re.search("[bdfhkl]", text) else 1) + 0.1 * bool(re.search("[gjpqy]", text))
    whole = Phrase(line, line.height / reach, text, tuple(at))
    inked = [index for index, sign in enumerate(whole.text) if sign != " "]
    steps = np.diff([at[index] for index in inked])
    wide = max(WIDE_GAP, 2.45 * np.percentile(steps, 40)) if len(steps) else 0
    gaps = [(index, index) for index, step in zip(inked[1:], steps, strict=True) if step > wide]
    cuts = sorted([(0, 0), *gaps, *(match.span() for match in _SEPARATOR.finditer(whole.text)), (len(at), len(at))])
    for (_, start), (stop, _) in pairwise(cuts):
        phrase = whole.part(start, stop)
        if len(phrase.letters) > 1:
            yield phrase


def _looked_up(phrase: Phrase, runs: Runs) -> Phrase:
    """The phrase, marked as found if the grid holds it: as read, less a bullet, or in a spelling nearly as likely."""
    if (bullet := _BULLET.match(phrase.text)) and len((rest := phrase.part(bullet.end())).letters) > 2:
        may_be_letter = bullet[0].strip().isalnum()
        if not may_be_letter or (runs.place(rest.text) and not runs.place(phrase.text)):
            phrase = rest
    if len(phrase.letters) > 1 and runs.place(phrase.text):
        return replace(phrase, found=True)
    if not 3 <= len(phrase.letters) <= max(runs.sighting.texts.shape) + 2:
        return phrase
    frames = phrase.line.frames[max(0, phrase.at[0] - 2) : phrase.at[-1] + 3]
    spelling, odds = runs.likeliest(frames @ folding(_LETTERS), _LETTERS)
    # Short runs are so many that one of them is always near.
    if len(spelling) > 2 and odds > LEAST_ODDS * min(1, (len(spelling) - 2) / 4):
        text = _respelt(phrase, spelling)
        return replace(phrase, text=text, found=True, respelt=(text,))
    return phrase


def _respelt(phrase: Phrase, spelling: str) -> str:
    """The phrase's text with these letters, keeping its case, spaces and accents where they agree."""
    text, case = phrase.text, str.upper if phrase.case == "upper" else str.lower
    keys = [plain(sign) or sign for sign in text]
    parts = []
    for change, start, stop, first, last in SequenceMatcher(None, keys, list(spelling), autojunk=False).get_opcodes():
        old = text[start:stop]
        parts.append(old if change == "equal" else case(spelling[first:last]) + old * (old in (" ", "'", "-")))
    respelt = "".join(parts).strip(" '-")
    return respelt[0].upper() + respelt[1:] if text[0].isupper() else respelt
