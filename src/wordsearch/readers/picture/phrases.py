"""Lines of text cut into phrases, any of which might be an entry of the word list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache, cached_property
from itertools import pairwise
from string import ascii_lowercase, digits

import numpy as np

from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.runs import Runs, plain
from wordsearch.readers.picture.text import Line, signs

WIDE_GAP = 1.1  # line heights between the middles of two letters: more than a space
LEAST_ODDS = -7.0  # the log of the odds at which a word of the grid replaces the recogniser's first choice

_LETTERS = ascii_lowercase + digits
_SEPARATOR = re.compile(r"[,;|•·●○■□▪☐☑✓✔★☆◆◇*_]|(?<=:)|(?:^| )[-–—/]+(?: |$)|(?:^| )\(?\d{1,2} ?[.)](?!\d)|\(\d+\)")
_BULLET = re.compile(r"[^\w¿¡]+|\d{1,2}\W*|[OoDQ] ?|\w ")


@dataclass(frozen=True, eq=False)
class Phrase:
    """A stretch of a line: its signs, and the frame at which each was read."""

    line: Line
    text: str
    at: tuple[int, ...]
    found: bool = False  # in the grid

    def part(self, start: int, stop: int | None = None) -> "Phrase":
        text = self.text[start:stop]
        start += len(text) - len(text.lstrip())
        return Phrase(self.line, text.strip(), self.at[start : start + len(text.strip())])

    def _x(self, frame: float) -> float:
        return self.line.left + (self.line.right - self.line.left) * frame / len(self.line.frames)

    @cached_property
    def left(self) -> float:
        return self._x(self.at[0] - 1)

    @cached_property
    def right(self) -> float:
        return self._x(self.at[-1] + 2)

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return self.line.middle + self.line.slope * (self.centre - (self.line.left + self.line.right) / 2)

    @property
    def size(self) -> float:
        return self.line.height

    @property
    def letters(self) -> str:
        return "".join(map(plain, self.text))

    @property
    def sureness(self) -> float:
        return float(self.line.frames[list(self.at)].max(1).mean())

    def words(self) -> list["Phrase"]:
        return [self.part(*match.span()) for match in re.finditer(r"\S+", self.text)]


def phrases_of(line: Line) -> Iterator[Phrase]:
    """The line's text, cut at wide gaps, commas, bullets and numbers."""
    best, alphabet = line.frames.argmax(1), signs()
    at = np.flatnonzero((best != 0) & (best != np.append(0, best[:-1]))).tolist()
    whole = Phrase(line, "".join(alphabet[sign] for sign in best[at]), tuple(at))
    inked = [index for index, sign in enumerate(whole.text) if sign != " "]
    frame = (line.right - line.left) / len(best)
    gaps = [(b, b) for a, b in pairwise(inked) if (at[b] - at[a]) * frame > WIDE_GAP * line.height]
    cuts = sorted([(0, 0), *gaps, *(match.span() for match in _SEPARATOR.finditer(whole.text)), (len(at), len(at))])
    for (_, start), (stop, _) in pairwise(cuts):
        if len((phrase := whole.part(start, stop)).letters) > 1:
            yield phrase


def looked_up(phrase: Phrase, runs: Runs) -> Phrase:
    """The phrase, marked as found if the grid holds it: as read, less a bullet, or in a spelling nearly as likely."""
    bullet = _BULLET.match(phrase.text)
    for candidate in [phrase, phrase.part(bullet.end())] if bullet else [phrase]:
        if len(candidate.letters) > 1 + (candidate is not phrase) and runs.place(candidate.text):
            return replace(candidate, found=True)
    if not 3 <= len(phrase.letters) <= max(runs.sighting.texts.shape) + 2:
        return phrase
    frames = phrase.line.frames[max(0, phrase.at[0] - 2) : phrase.at[-1] + 3]
    spelling, odds = runs.likeliest(frames @ _folding(), _LETTERS)
    # Short runs are so many that one of them is always near.
    if len(spelling) > 2 and odds > LEAST_ODDS * min(1, (len(spelling) - 2) / 4):
        return replace(phrase, text=_respelt(phrase.text, spelling), found=True)
    return phrase


@cache
def _folding() -> Array:
    """Sums the chances of signs into those of nothing and of each plain letter."""
    columns = [_LETTERS.find(plain(sign)[:1]) + 1 if plain(sign) else 0 for sign in signs()]
    return np.eye(len(_LETTERS) + 1)[columns]


def _respelt(text: str, spelling: str) -> str:
    """The text with these letters, keeping its case, spaces and accents where they agree."""
    case = str.upper if 2 * sum(map(str.isupper, text)) > len(text) else str.lower
    keys = [plain(sign) or sign for sign in text]
    parts = []
    for change, start, stop, first, last in SequenceMatcher(None, keys, list(spelling), autojunk=False).get_opcodes():
        old = text[start:stop]
        parts.append(old if change == "equal" else case(spelling[first:last]) + re.sub(r"[^ '-]", "", old))
    respelt = "".join(parts).strip(" '-")
    return respelt[0].upper() + respelt[1:] if text[0].isupper() else respelt
