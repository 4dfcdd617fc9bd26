"""A page with what may be its grids, and the share of its text that each grid has."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf

from wordsearch.readers.finder.candidates import SMALLEST, Candidate, are_one_grid
from wordsearch.readers.finder.columns import is_furniture
from wordsearch.readers.finder.fields import Field, fields_of
from wordsearch.readers.finder.packed import packed_grids
from wordsearch.readers.finder.spaced import spaced_grids
from wordsearch.readers.page import Page, text_of

Shares = dict[Candidate, list[Field]]


class ReadPage:
    """`taken` has the `order` of each token that is part of a grid or of a list."""

    def __init__(self, page: Page) -> None:
        self.page = page
        spaced = spaced_grids(page)
        self.taken = {order for each in spaced if each.shorter_side > 2 for order in each.orders}
        packed = list(packed_grids(fields_of(page.lines, self.taken, blanks=True), page))
        if not page.is_text and any(each.is_sure for each in spaced):  # Japanese prose has lines of one length too.
            packed = [replace(each, is_likely=False) for each in packed]
        self.candidates = [*spaced, *packed]

    def fields(self, bottom: float = inf) -> list[Field]:
        return fields_of(self.page.lines_between(-inf, bottom), self.taken)

    def take(self, fields: Iterable[Field]) -> None:
        self.taken.update(token.order for field in fields for token in field.tokens)

    def has_text(self, top: float, bottom: float) -> bool:
        """Whether more than a running head or foot stands between these heights."""
        return sum(not is_furniture(text_of(line)) for line in self.page.lines_between(top + 0.5, bottom - 0.5)) > 1

    def last_grid(self) -> Candidate | None:
        """A printed grid that ends the page and is not square, and so may go on overleaf."""
        wide = (each for each in self.candidates if each.width >= SMALLEST and not self.page.flows)
        last = max(wide, key=lambda each: each.box.bottom, default=None)
        return last if last and len(last.rows) != last.width and not self.has_text(last.box.bottom, inf) else None

    def join(self, upper: Candidate, overleaf: "ReadPage") -> bool:
        """Move the rest of the grid here from the top of a later page, and say whether it ended that page too."""
        wide = (each for each in overleaf.candidates if each.width >= SMALLEST)
        lower = min(wide, key=lambda each: each.box.top, default=None)
        if not lower or (lower.width, lower.is_packed) != (upper.width, upper.is_packed):
            return False
        heights = len(upper.rows), len(lower.rows)
        if overleaf.has_text(-inf, lower.box.top) or not are_one_grid(*heights, upper.width):
            return False
        overleaf.candidates.remove(lower)
        overleaf.taken |= lower.orders
        self.candidates[self.candidates.index(upper)] = replace(upper, rows=upper.rows + lower.rows, is_likely=True)
        return not overleaf.has_text(lower.box.bottom, inf)


def in_rows(grids: Iterable[Candidate]) -> list[list[Candidate]]:
    """The grids that stand abreast, from the top down and from left to right."""
    rows: list[list[Candidate]] = []
    for grid in sorted(grids, key=lambda grid: grid.box.top):
        if not rows or grid.box.top > rows[-1][0].box.bottom:
            rows.append([])
        rows[-1].append(grid)
    return [sorted(row, key=lambda grid: grid.box.left) for row in rows]


def shares_of(fields: Sequence[Field], rows: list[list[Candidate]], flows: bool) -> tuple[Shares, Shares]:
    """Each grid's text if lists follow their grids, and if they come first. Text beside a grid is its own in both."""
    tops = [min(grid.box.top for grid in row) for row in rows]
    after, before = ({grid: list[Field]() for row in rows for grid in row} for _ in range(2))
    for field in fields:
        at = max(0, bisect_right(tops, field.y) - 1)
        is_past = at + 1 < len(rows) and all(field.y > grid.box.bottom for grid in rows[at])
        for shares, row in ((after, rows[at]), (before, rows[at + 1] if is_past else rows[at])):
            shares[_owner(field, row, flows)].append(field)
    return after, before


def _owner(field: Field, row: list[Candidate], flows: bool) -> Candidate:
    """Text between two grids is the left one's list, but a list below its grid may be the wider of the two."""
    for left, right in reversed(list(pairwise(row))):
        is_below = field.y > right.box.bottom and not flows
        if field.right >= ((left.box.right + right.box.left) / 2 if is_below else right.box.left):
            return right
    return row[0]
