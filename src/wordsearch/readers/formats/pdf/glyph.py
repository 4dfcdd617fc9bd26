"""What a printed page is made of."""

from typing import NamedTuple

from wordsearch.readers.page import Style


class Glyph(NamedTuple):
    """A letter, an accent, a ligature or a typed space, where it is drawn."""

    text: str
    left: float
    right: float
    y: float  # of its baseline, growing downwards
    style: Style
    order: int  # of drawing, shared by the glyphs of one piece of text

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        return self.right - self.left
