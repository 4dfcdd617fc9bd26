"""The words of one `<text>` of an SVG, from its letters. No font is at hand, so their widths are estimates."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wordsearch.readers.formats.svg.geometry import Matrix
from wordsearch.readers.page import Style, Token

# All in sizes of the type.
_WIDTHS = dict.fromkeys(" .,:;!'|()-Iijlftr", 0.3) | dict.fromkeys("MWmw", 0.9)
_CAPITAL, _SMALL = 0.68, 0.53
_TYPEWRITER = 0.62  # the step that even a narrow letter takes in a font of fixed width
_SPACE = 0.2  # the least gap that parts two words
_SAME_LINE = 0.4


class Type(NamedTuple):
    size: float = 16
    bold: bool = False
    visible: bool = True
    anchor: float = 0  # the share of a run's width that lies left of its position
    drop: float = 0  # from its position down to its baseline, in sizes


@dataclass(slots=True)
class Letter:
    text: str
    type: Type
    x: float | None = None
    y: float | None = None
    dx: float | None = None
    dy: float | None = None


@dataclass(slots=True)
class _Word:
    letters: list[str]
    type: Type
    left: float
    right: float
    y: float
    last: float  # where its last letter begins


def tokens_of(letters: list[Letter], matrix: Matrix) -> Iterator[Token]:
    for word in _words(letters):
        size = word.type.size
        x, y = matrix.point((word.left + word.right) / 2, word.y + word.type.drop * size)
        half = abs(matrix.a) * (word.right - word.left) / 2
        if size * matrix.scale > 0:
            yield Token("".join(word.letters), x - half, x + half, y, Style(size * matrix.scale, word.type.bold))


def _words(letters: list[Letter]) -> list[_Word]:
    words: list[_Word] = []
    parted = True
    for letter, left, y in _placed(letters):
        if letter.text.isspace() or not letter.type.visible:
            parted = True
            continue
        if parted or not _continues(words[-1], left, y):
            words.append(_Word([], letter.type, left, left, y, left))
        word, parted = words[-1], False
        word.letters.append(letter.text)
        word.last, word.right = left, left + _width(letter)
    return words


def _continues(word: _Word, left: float, y: float) -> bool:
    """Some programs place every letter, even within a word."""
    size = word.type.size
    furthest = max(word.right + _SPACE * size, word.last + _TYPEWRITER * size)
    return abs(y - word.y) <= _SAME_LINE * size and word.last - _TYPEWRITER * size <= left <= furthest


def _placed(letters: list[Letter]) -> Iterator[tuple[Letter, float, float]]:
    """Each letter with its left edge and its baseline."""
    x = y = 0.0
    for run in _runs(letters):
        x = x if run[0].x is None else run[0].x
        y = y if run[0].y is None else run[0].y
        x -= run[0].type.anchor * (sum(map(_width, run)) + sum(letter.dx or 0 for letter in run[1:]))
        for letter in run:
            x, y = x + (letter.dx or 0), y + (letter.dy or 0)
            yield letter, x, y
            x += _width(letter)


def _runs(letters: list[Letter]) -> list[list[Letter]]:
    """A letter with a position of its own begins a run, which is anchored as a whole."""
    runs: list[list[Letter]] = []
    for letter in letters:
        if not runs or letter.x is not None or letter.y is not None:
            runs.append([])
        runs[-1].append(letter)
    return runs


def _width(letter: Letter) -> float:
    if unicodedata.category(letter.text) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter.text) in "WF":
        return letter.type.size
    return letter.type.size * _WIDTHS.get(letter.text, _CAPITAL if letter.text.isupper() else _SMALL)
