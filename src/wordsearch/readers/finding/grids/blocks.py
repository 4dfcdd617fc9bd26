"""A candidate grid: its cells, the tokens that it takes from the page, and what it costs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import log2
from typing import NamedTuple
from unicodedata import category

from wordsearch.model import Grid
from wordsearch.model.letters import BLANKS
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.grids.rows import Row
from wordsearch.readers.finding.language import SAMPLE, text_bits
from wordsearch.readers.page import Token, median_low

NEAR = 1.4  # times the distance between a grid's rows: anything nearer touches it
_ENDS = 30  # rows at each end: the sample of a taller grid


class Fault(NamedTuple):
    """Why a grid cannot be read: a sentence, in which the place of the line numbered `at` goes between the parts."""

    at: int
    subject: str
    rest: str


@dataclass(frozen=True, eq=False)
class Block:
    """`rows` stand on the page, and `cells` are read from them. With a `fault`, the cells are padded to a rectangle."""

    rows: Sequence[Row]
    cells: Sequence[Sequence[str]]
    bits: float  # for the cells and their irregularities
    labels: Sequence[Token] = ()
    fault: Fault | None = None
    notes: Sequence[str] = ()
    is_amid_words: bool = False  # words stand straight above and below it, so it may be a piece of a list

    @property
    def size(self) -> tuple[int, int]:
        return len(self.cells), len(self.cells[0])

    @property
    def top(self) -> int:
        """The number of its first line."""
        return self.rows[0].at

    @property
    def bottom(self) -> int:
        return self.rows[-1].at

    @property
    def area(self) -> int:
        return len(self.cells) * len(self.cells[0])

    @cached_property
    def grid(self) -> Grid:
        return Grid(list(self.cells))

    @cached_property
    def taken(self) -> frozenset[int]:
        """The `order` of each of its tokens."""
        return frozenset(
            token.order for tokens in (self.labels, *(row.tokens for row in self.rows)) for token in tokens
        )

    @cached_property
    def span(self) -> tuple[float, float]:
        return min(row.span[0] for row in self.rows), max(row.span[1] for row in self.rows)

    @cached_property
    def step(self) -> float:
        """From one row to the next."""
        return median_low([b.y - a.y for a, b in pairwise(self.rows[:_ENDS])] or [self.rows[0].size])

    @property
    def thin_bits(self) -> float:
        """What it costs to have few rows or few columns."""
        return costs.THIN / 2 * ((min(self.size) < 5) + (min(self.size) < 3))

    def is_abreast_of(self, other: "Block") -> bool:
        return self.top <= other.bottom and other.top <= self.bottom

    def touches(self, other: "Block") -> bool:
        """Whether one follows the other down the page with no gap, as two parts of one grid would."""
        gap = max(self.rows[0].y - other.rows[-1].y, other.rows[0].y - self.rows[-1].y)
        return gap < NEAR * self.step and self.span[0] < other.span[1] and other.span[0] < self.span[1]

    @cached_property
    def outline_bits(self) -> float:
        """What it costs to say that there is a grid of this size."""
        short, long = sorted(self.size)
        return (
            costs.GRID
            + costs.OBLONG * (short < long)
            + min(costs.STRETCH * log2(long / short) ** 2, costs.THIN)
            + self.thin_bits
        )

    @cached_property
    def saving(self) -> float:
        """Roughly what is gained by reading these tokens as a grid, before its words are looked for."""
        as_text = sum(row.bits_as_text for row in self.rows) + sum(
            text_bits(token.text) + costs.ENTRY for token in self.labels
        )
        return as_text - self.bits - self.outline_bits


def odd_bits(rows: Sequence[Row], cells: Sequence[Sequence[str]]) -> float:
    """The cost of what is unlike the rest of the grid: a capital, a digit, a sign, or a row in other type."""
    if len(rows) > 2 * _ENDS:
        rows, cells = [*rows[:_ENDS], *rows[-_ENDS:]], [*cells[:_ENDS], *cells[-_ENDS:]]
    kinds = [Counter(map(_kind, "".join(row[:SAMPLE]))) for row in cells]
    # A kind of cell is usual if most rows have it, or if no other kind is more common.
    holders = Counter(kind for counts in kinds for kind in counts)
    usual = {
        "",
        max(holders, key=lambda kind: holders[kind] * bool(kind)),
        *(kind for kind in holders if 2 * holders[kind] > len(kinds)),
    }
    odd = (sum(count for kind, count in counts.items() if kind not in usual) for counts in kinds)
    size = median_low(row.size for row in rows)
    resized = sum(abs(row.size / size - 1) > 0.1 for row in rows)
    return sum(min(costs.MOST_ODD, costs.ODD_CELL * count) for count in odd) + costs.MOST_ODD * resized


@cache
def _kind(sign: str) -> str:
    return "" if sign in BLANKS or sign == "ß" or category(sign)[0] == "M" else category(sign)
