"""How much room text takes, in sizes of its type."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

SLACK = 1.01  # so that rounding never breaks a line that was planned whole


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


Text = Sequence[Span]  # with a space between each two
Measure = Callable[[list[Span]], list[float]]


class Ruler:
    """It has each word measured once, in the font that will print it. Those of the `texts` are measured together."""

    def __init__(self, texts: Iterable[Text], measure: Measure) -> None:
        self._measure, self._widths = measure, dict[Span, float]()
        self._learn([Span(" "), *(word for text in texts for word in _words(text))])
        self._space = self._widths[Span(" ")]

    def _learn(self, words: list[Span]) -> None:
        if new := [word for word in dict.fromkeys(words) if word not in self._widths]:
            self._widths |= {word: SLACK * width for word, width in zip(new, self._measure(new), strict=True)}

    def width(self, text: Text) -> float:
        """On one line."""
        return sum(self._widths[word] + self._space for word in _words(text)) - self._space

    def lines(self, text: Text, room: float, hang: float = 0) -> int:
        """How many lines of this width the text takes, if all but the first `hang`. A wider word is broken."""
        lines, used, words = 0, room, _words(text)
        self._learn(words)
        for width in map(self._widths.__getitem__, words):
            used += self._space + width
            if used > room:
                lines, used = lines + max(1, ceil(width / room)), min(width + hang if lines else width, room)
        return lines


def estimated_widths(words: list[Span]) -> list[float]:
    """Widths that need no font, and so are the same on every machine. Ordinary fonts are a little narrower."""
    return [sum(map(_estimated_width, word.text)) * (1.08 if word.bold else 1) for word in words]


def _estimated_width(letter: str) -> float:
    if letter in " .,:'-ijlI":
        return 0.3
    if letter in "frt":
        return 0.42
    if letter in "mwMWжмфшщыюЖМФШЩЫЮ" or east_asian_width(letter) in "WF":
        return 1
    return 0.72 if letter.isupper() else 0.6


def _words(text: Text) -> list[Span]:
    return [Span(word, span.bold) for span in text for word in span.text.split(" ")]
