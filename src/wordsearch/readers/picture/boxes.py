"""Where text stands on the flat page, and which other text it adjoins."""

from typing import NamedTuple

from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.printed import JITTER
from wordsearch.readers.picture.text import TextLine


class Box(NamedTuple):
    left: float
    right: float
    y: float
    size: float  # of its type

    @classmethod
    def of(cls, text: Phrase | TextLine) -> "Box":
        if isinstance(text, Phrase):
            return cls(text.left, text.right, text.y, text.size)
        margin = 0.3 * text.height
        return cls(text.spine[0].real + margin, text.spine[-1].real - margin, text.spine.imag.mean(), text.height)

    def adjoins(self, other: "Box", widest_gap: float = 8) -> bool:
        """Whether they could be neighbours in a list. The gap between two on one line is in sizes of type."""
        gap = max(self.left - other.right, other.left - self.right)
        is_beside = abs(self.y - other.y) < 0.5 * self.size and gap < widest_gap * self.size and self._is_like(other)
        return is_beside or self.is_stacked_with(other)

    def is_stacked_with(self, other: "Box") -> bool:
        """Whether one is just below the other, in about the same type."""
        size = (self.size + other.size) / 2
        is_near = 0.4 * size < abs(self.y - other.y) < 3.5 * size
        return is_near and self._is_like(other) and self.overlaps_across(other)

    def overlaps_across(self, other: "Box") -> bool:
        return self.left < other.right and other.left < self.right

    def is_in_column_of(self, other: "Box") -> bool:
        """Whether they are stacked, and share their left edge or their middle."""
        shifts = self.left - other.left, (self.left + self.right - other.left - other.right) / 2
        return self.is_stacked_with(other) and min(map(abs, shifts)) < 0.4 * self.size

    def _is_like(self, other: "Box") -> bool:
        return max(self.size, other.size) < JITTER * min(self.size, other.size)
