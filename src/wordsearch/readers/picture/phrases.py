"""Lines of text cut at their gaps and marks, and spelt as the grid has them where the recogniser was in doubt."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from statistics import mode
from string import digits

import numpy as np

from wordsearch import wordlists
from wordsearch.readers.picture.alphabet import LATIN, plain
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.printed import SeenGrid
from wordsearch.readers.picture.recogniser import folding, signs
from wordsearch.readers.picture.respelling import likeliest_run, respelt
from wordsearch.readers.picture.text import TextLine

LEGIBLE = 0.6  # the mean sureness of a phrase's letters
CLEAR = 0.9  # the sureness of each letter, if none is in doubt
WIDE_GAP = 6.5  # frames from one letter to the next: more than a space takes
LEAST_ODDS = -7.0  # the log of the odds at which a word of the grid replaces the recogniser's first choice

_SEPARATOR = re.compile(
    r"[,;|•·●○■□▪☐☑✓✔★☆◆◇*_]|(?<=:)(?! ?\d)|(?:^| )[-–—/]+(?: |$)|(?:^| )\(?\d{1,2} ?[.)](?!\d)|\(\d+\)"
)
_WORD = re.compile(r"[^\s./–—-]+")
_TALL, _DEEP = re.compile("[bdfhklбйфёβδζθλξά-ίό-ώ]"), re.compile("[gjpqyруфβγημρφχψ]")
_ROUND = "OoDQ0ОоΟο"  # how a tick box reads
_BULLET = re.compile(r"[^\w¿¡]+|[1-9]\d?\W*|\w ")


@dataclass(frozen=True, eq=False)
class Phrase:
    """A stretch of a line: its signs, and the frame at which each was read."""

    line: TextLine
    size: float  # of its type
    text: str
    at: tuple[int, ...]
    found: bool = False  # in the grid
    respelt: tuple[str, ...] = ()  # its words that were changed to be found there

    def part(self, start: int, stop: int | None = None) -> "Phrase":
        text = self.text[start:stop]
        start += len(text) - len(text.lstrip())
        return Phrase(self.line, self.size, text.strip(), self.at[start : start + len(text.strip())])

    @property
    def sign_before(self) -> str:
        """The mark, if any, that parts it from the text on its left."""
        read = self.line.frames[: self.at[0]].argmax(1)
        alphabet = signs(self.line.script)
        return "".join(alphabet[sign] for sign in read).rstrip()[-1:]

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
    def _chances(self) -> Array:
        """Of each of its signs."""
        return np.asarray(self.line.frames[list(self.at)].max(1))

    @property
    def sureness(self) -> float:
        return float(self._chances.mean())

    @property
    def is_doubtful(self) -> bool:
        return bool(self._chances.min() < CLEAR)

    @property
    def is_legible(self) -> bool:
        """The picture's edge may have cut a word in half, and a half reads as anything, so then it must be longer."""
        if len(self.letters) < 3:  # any two letters are in the grid, so they must be clear to count
            return len(self.text) == 2 and self.sureness > 0.95
        is_clear = self.sureness > LEGIBLE and not self.line.is_cut
        return is_clear or (self.found and len(self.letters) >= 4 + self.line.is_cut)


def phrases_in(lines: list[TextLine], grid: SeenGrid) -> list[Phrase]:
    pieces = [piece for line in lines for piece in _pieces(line)]
    phrases = [_looked_up(piece, grid) for piece in _without_tick_boxes(pieces, grid)]
    phrases = [_without_false_spaces(phrase) if phrase.found else _word_by_word(phrase, grid) for phrase in phrases]
    return _in_the_usual_case(list(_as_sentences(phrases)))


def _in_the_usual_case(phrases: list[Phrase]) -> list[Phrase]:
    """A Cyrillic or Greek word may look the same in either case, so the grid's words take that of most of them."""
    words = [phrase for phrase in phrases if phrase.found and phrase.line.script is not LATIN]
    if not words:
        return phrases
    case = {"upper": str.upper, "lower": str.lower, "title": str.title}[mode(word.case for word in words)]
    return [replace(phrase, text=case(phrase.text)) if phrase in words else phrase for phrase in phrases]


def _without_tick_boxes(pieces: list[Phrase], grid: SeenGrid) -> list[Phrase]:
    """A box reads as a round letter. It is known by standing apart from several words or spoiling them, in a column."""
    ringed = [piece for piece in pieces if piece.text[0] in _ROUND and len(piece.letters) > 2]
    boxed = [piece for piece in ringed if piece.text[1] == " " or (piece.text[1:] in grid and piece.text not in grid)]

    def is_boxed(piece: Phrase) -> bool:
        is_in_column = any(abs(piece.left - other.left) < 0.3 * piece.size for other in boxed)
        is_whole_word = piece.text in grid and _is_english(piece.letters)  # its box and its O were read as one
        return piece in boxed or (is_in_column and not is_whole_word)

    return [piece.part(1) if len(boxed) > 2 and piece in ringed and is_boxed(piece) else piece for piece in pieces]


def _as_sentences(phrases: list[Phrase]) -> Iterator[Phrase]:
    """The phrases, but with a line whole again if its commas parted a sentence, not words of the grid."""
    for _, pieces in groupby(phrases, lambda phrase: phrase.line):
        first, *rest = parts = list(pieces)
        is_prose = all(each.sign_before == "," for each in rest) and any(" " in each.text for each in parts)
        if rest and is_prose and 3 * sum(each.found for each in parts) <= len(parts):
            at = tuple(frame for each in parts for frame in each.at)
            yield Phrase(first.line, first.size, ", ".join(each.text for each in parts), at)
        else:
            yield from parts


def _without_false_spaces(phrase: Phrase) -> Phrase:
    """In a fixed-width font, the recogniser may see a space beside a narrow letter, as in `isolat ion`."""
    parts = phrase.text.lower().split()
    if len(parts) > 1 and _is_english("".join(parts)) and not all(map(_is_english, parts)):
        return replace(phrase, text=phrase.text.replace(" ", ""))
    return phrase


def _word_by_word(phrase: Phrase, grid: SeenGrid) -> Phrase:
    """The phrase with its words looked up singly, if most of them are in the grid, as in a running list."""
    spaced = (_looked_up(phrase.part(*match.span()), grid) for match in _WORD.finditer(phrase.text))
    words = [word for each in spaced for word in _unglued(each, grid)]
    if len(words) < 2 or 2 * sum(len(word.letters) for word in words if word.found) <= len(phrase.letters):
        return phrase
    changed = tuple(text for word in words for text in word.respelt)
    return replace(phrase, text=" ".join(word.text for word in words if word.text), found=True, respelt=changed)


def _unglued(word: Phrase, grid: SeenGrid) -> list[Phrase]:
    """The two words of the grid that meet at its widest gap, if the recogniser has missed a space there."""
    if word.found or len(word.text) < 6:
        return [word]
    steps = np.diff(word.at)
    gap = int(steps.argmax()) + 1
    halves = word.part(0, gap), word.part(gap)
    is_space = steps.max() > 1.4 * np.median(steps)
    if is_space and all(len(half.letters) > 2 and half.text in grid for half in halves):
        return [replace(half, found=True) for half in halves]
    return [word]


def _is_english(word: str) -> bool:
    known = wordlists.english()
    return known[bisect_right(known, word) - 1] == word


def _in_one_case(word: re.Match[str]) -> str:
    """Many small Cyrillic and Greek letters are their capitals in little, so a word's letters vote on its case."""
    text = word[0]
    return text.upper() if 2 * sum(map(str.isupper, text[1:])) >= len(text[1:]) > 0 else text[0] + text[1:].lower()


def _pieces(line: TextLine) -> Iterator[Phrase]:
    """The line's text, cut at wide gaps, commas, bullets and numbers."""
    best, alphabet = line.frames.argmax(1), signs(line.script)
    at = np.flatnonzero((best != 0) & (best != np.append(0, best[:-1]))).tolist()
    text = "".join(alphabet[sign] for sign in best[at])
    if line.script is not LATIN:
        text = _WORD.sub(_in_one_case, text)
    # A line of "swan" is lower than one of "Spy" in the same type.
    reach = (0.8 if text.islower() and not _TALL.search(text) else 1) + 0.1 * bool(_DEEP.search(text))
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


def _looked_up(phrase: Phrase, grid: SeenGrid) -> Phrase:
    """The phrase, marked as found if the grid holds it: as read, less a bullet, or in a spelling nearly as likely."""
    if (bullet := _BULLET.match(phrase.text)) and len((rest := phrase.part(bullet.end())).letters) > 2:
        may_be_meant = bullet[0].strip().isalnum() or "©" in bullet[0]
        if not may_be_meant or (rest.text in grid and phrase.text not in grid):
            phrase = rest
    if len(phrase.letters) > 1 and phrase.text in grid:
        return replace(phrase, found=True)
    rest = phrase.part(1)
    if phrase.text[0] in _ROUND and len(rest.letters) > 2 and rest.text in grid and not _is_english(phrase.letters):
        return replace(rest, found=True, respelt=(rest.text,))  # the only tick box that was taken for a letter
    script = phrase.line.script
    # Only straight runs are tried, and a word that bends or wraps must not be mistaken for one of them.
    if grid.rules.has_variant or not 3 <= len(phrase.letters) <= max(grid.runs.sighting.texts.shape) + 2:
        return phrase
    frames = phrase.line.frames[max(0, phrase.at[0] - 2) : phrase.at[-1] + 3]
    letters = script.small + digits
    spelling, odds = likeliest_run(grid.runs, frames @ folding(script, letters), letters)
    # Short runs are so many that one of them is always near.
    if len(spelling) > 2 and odds > LEAST_ODDS * min(1, (len(spelling) - 2) / 4):
        text = respelt(phrase.text, spelling, phrase.case == "upper")
        return replace(phrase, text=text, found=True, respelt=(text,))
    return phrase
