"""Lines of text cut into phrases, any of which might be an entry of the word list."""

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

MOST_WORDS = 4  # in one entry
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
    respelt: bool = False  # to be found there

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


def phrases_in(lines: list[Line], runs: Runs) -> list[Phrase]:
    """The lines' phrases, each looked up in the grid.

    Where only a space stands between entries, as in a running list or between close columns, the grid tells them apart.
    """
    pieces = [piece for line in lines for piece in _pieces(line)]
    if sum(bool(_BOX.match(piece.text)) for piece in pieces) > 2:
        pieces = [piece.part(2) if _BOX.match(piece.text) else piece for piece in pieces]
    phrases = [_looked_up(piece, runs) for piece in pieces]
    whole = [phrase for phrase in phrases if phrase.found and len(phrase.letters) > 3]
    splits = {phrase: list(_split(phrase, runs)) for phrase in phrases if not phrase.found}
    splits = {phrase: parts for phrase, parts in splits.items() if len(parts) > 1 and share_found(parts) > 0.6}
    is_running = sum(map(len, splits.values())) > 2 * len(whole)

    def starts_column(part: Phrase) -> bool:
        return sum(abs(other.left - part.left) < 0.4 * part.size for other in whole) >= 2

    entries = []
    for phrase in phrases:
        if not (parts := splits.get(phrase)):
            entries.append(phrase)
        elif is_running or len(parts) > 3 or all(map(starts_column, parts[1:])):
            entries += parts
        else:
            entries.append(replace(phrase, found=share_found(parts) == 1))
    # Any two letters are in the grid, so they must be clear to count.
    return [each for each in entries if len(each.letters) > 2 or (len(each.text) == 2 and each.sureness > 0.95)]


def share_found(phrases: list[Phrase]) -> float:
    """The share of the phrases' letters that the grid holds."""
    return sum(len(each.letters) for each in phrases if each.found) / max(1, sum(len(each.letters) for each in phrases))


def _split(phrase: Phrase, runs: Runs) -> Iterator[Phrase]:
    """The longest stretches of words that the grid holds, and the words between them."""
    spans = [match.span() for match in _WORD.finditer(phrase.text)]
    while spans:
        stretches = (phrase.part(spans[0][0], stop) for _, stop in reversed(spans[1:MOST_WORDS]))
        stretch = next((each for each in stretches if runs.place(each.text)), None)
        part = replace(stretch, found=True) if stretch else _looked_up(phrase.part(*spans[0]), runs)
        del spans[: len(_WORD.findall(stretch.text)) if stretch else 1]
        if len(part.letters) > 1:
            yield part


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
        return replace(phrase, text=_respelt(phrase, spelling), found=True, respelt=True)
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
