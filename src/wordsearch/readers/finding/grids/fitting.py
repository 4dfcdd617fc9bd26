"""Compare rows with one seed row: each is as long, is so but for a slip of typing, or is damaged."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from wordsearch.model.letters import has_letter
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.grids.rows import Row, counts_up, in_line_with, is_clipped, letters_in
from wordsearch.readers.finding.language import cell_bits
from wordsearch.readers.page import Line

_MOST_DAMAGED = 2  # rows in succession, after which a grid has plainly ended
_SLACK = 0.3  # of the distance between columns, by which a cell may miss its own


class Fit(NamedTuple):
    """A row, read as one of a given length. If it is damaged, it has more or fewer cells."""

    row: Row
    cells: Sequence[str]
    bits: float

    @property
    def saving(self) -> float:
        return self.row.bits_as_text - self.bits

    @property
    def is_ruling(self) -> bool:
        """Whether it has no letter, as a line of dashes has not."""
        return not has_letter(self.row.text)


class Seed:
    """The row from which a rectangle is grown, and with which the others are compared."""

    def __init__(self, row: Row) -> None:
        self.row, self.is_separated = row, row.is_separated
        self.width = len(row.cells(self.is_separated))

    def growth_key(self, row: Row) -> tuple[int, ...]:
        """Equal for two seeds that would grow alike."""
        return row.tokens[0].order, len(row.tokens), self.width, len(self.row.tokens)

    def grown(self, lines: Sequence[Line], least: int) -> list[Fit]:
        """The seed with the rows above and below it, if about `least` rows of its length start with it."""
        first, is_phrase = self._fit(self.row), len(self.row.tokens) > 1 and not self.is_separated
        if is_phrase and first.saving < costs.WORD_END * len(self.row.tokens):
            return []
        below = self._run(lines, 1)
        count = 1 + sum(len(fit.cells) == self.width for fit in below[: 2 * least])
        may_stand_alone = (self.width > 3 and first.saving > 0) and (
            self.is_separated or (least == 1 and not is_phrase)
        )
        if count < max(2, least) and not may_stand_alone:
            return []
        return [*self._run(lines, -1)[::-1], first, *below]

    def _run(self, lines: Sequence[Line], step: int) -> list[Fit]:
        fits, damaged = list[Fit](), 0
        for fit in map(self._fit, in_line_with(lines, self.row, self.row.span, step)):
            if is_clipped(fit.row, lines[fit.row.at]) and not is_clipped(self.row, lines[self.row.at]):
                fit = fit._replace(bits=max(fit.bits, fit.row.bits_as_text) + costs.DAMAGE)
            if not fit.is_ruling:
                damaged = 0 if len(fit.cells) == self.width else damaged + 1
            if damaged > _MOST_DAMAGED:
                break
            fits.append(fit)
        return fits

    def _fit(self, row: Row) -> Fit:
        letters, texts = row.letters(), [token.text for token in row.tokens]
        bits = cell_bits("".join(texts))
        if len(letters) == self.width:
            slips = self._slips(row)
            is_phrase = (
                slips > 2
                and len(texts) > 1
                and 2 * sum(len(text) == 1 and text.isalnum() for text in texts) < len(texts)
            )
            return Fit(row, letters, max(bits, row.bits_as_text * is_phrase) + costs.SLIP * min(slips, 4) ** 0.5)
        is_separated = self.is_separated and (row.is_separated or counts_up(texts))
        cells = row.cells(is_separated)
        bits += costs.LONG_CELL * (len(letters) - len(cells))
        if len(cells) == self.width and row.is_even:
            return Fit(row, cells, bits)
        if len(cells) == self.width:  # a word beside a short row has slid into its last column
            return self._fit(Row(row.at, row.tokens[:-1]))
        if holed := self._holed(row, cells, is_separated):
            return Fit(row, holed, bits + costs.HOLE)
        if len(cells) > 1.5 * self.width or (not is_separated and self._slips(row) > 1):
            bits = max(bits, row.bits_as_text)  # it saves nothing, so only rows on both sides can make it one
        return Fit(row, cells, bits + costs.DAMAGE + min(costs.MOST_ODD, costs.MISCOUNT * abs(len(cells) - self.width)))

    def _slips(self, row: Row) -> int:
        """How many spaces the row has, or lacks, unlike the seed."""
        if len(row.tokens) == len(self.row.tokens) and (self.is_separated or len(row.tokens) == 1):
            return 0
        ours, theirs = ({*accumulate(len(letters_in(t.text)) for t in each.tokens[:-1])} for each in (row, self.row))
        return len(ours ^ theirs)

    def _holed(self, row: Row, cells: Sequence[str], is_separated: bool) -> list[str] | None:
        """The row with blanks in it, if it reaches both edges and each of its cells stands in a column."""
        if not 1 < len(cells) < self.width or len(row.tokens) < 2:
            return None
        columns = self.row.middles(self.is_separated)
        slack = _SLACK * min(b - a for a, b in pairwise(columns))
        holed = [" "] * self.width
        for cell, middle in zip(cells, row.middles(is_separated), strict=True):
            column = bisect(columns, middle - slack)
            if column == self.width or columns[column] > middle + slack or holed[column] != " ":
                return None
            holed[column] = cell
        return holed if holed[0] != " " != holed[-1] else None
