"""What stands round a grid and only describes it: numbered rows and columns, a frame, its size."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordsearch.model.letters import BLANKS, has_letter
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.grids.fitting import Fit
from wordsearch.readers.finding.grids.rows import Row, counts_up, letters_in
from wordsearch.readers.finding.language import cell_bits
from wordsearch.readers.page import Line, Token

_SIZE = re.compile(r"(?i)(?:[^\W\d]+ ?[:=] ?)?\d{1,6}(?:[ ,x×*]+\d{1,6}){0,4}")


class Size(NamedTuple):
    """The numbers that head a grid, as in `15 15`, `16x20` or `Rows: 6`."""

    numbers: list[int]
    tokens: list[Token]

    def is_that_of(self, height: int, width: int) -> bool:
        return Counter((height, width)) <= Counter(self.numbers) or [height] == [width] == self.numbers

    def wants_more_rows(self, height: int, width: int) -> bool:
        numbers = self.numbers
        return len(numbers) == 2 and width in numbers and height not in numbers and height < sum(numbers) - width


def size_above(lines: Sequence[Line], at: int) -> Size:
    size = Size([], [])
    for line in reversed(lines[max(0, at - 2) : at]):
        text = " ".join(token.text for token in line[:9])
        if len(size.numbers) > 1 or not _SIZE.fullmatch(text):
            break
        size = Size([*map(int, re.findall(r"\d+", text)), *size.numbers], [*line, *size.tokens])
    return size


def labellings(fits: list[Fit]) -> Iterator[tuple[list[Fit], list[Row], float]]:
    """The rows as they are, less the edges that are numbers, and less those that are letters too.

    Each comes with its labels and what they cost.
    """
    yield fits, [], 0
    for takes_letters in (False, True):
        rows, labels, bits = fits, list[Row](), costs.OTHER
        for edge in (0, -1):
            row, texts, own_bits = rows[edge]
            is_as_wide = len(rows) > 2 and abs(len(texts) - len(rows[1].cells)) < 3
            if (
                (not edge or [label.text for label in labels] == [row.text])
                and is_as_wide
                and _are_labels(texts, takes_letters and len(row.tokens) > 1)
            ):
                could_be_cells = len(texts) == len(rows[1].cells) and _kind(texts[-1]) == _kind(rows[1].cells[-1])
                bits += (own_bits + costs.LETTERED - costs.OTHER) * could_be_cells
                rows, labels = rows[:-1] if edge else rows[1:], [*labels, row]
        for edge in (0, -1):
            column = [Row(fit.row.at, [fit.row.tokens[edge]]) for fit in rows]
            if all(len(fit.row.tokens) > 1 for fit in rows) and _are_labels(
                [row.text for row in column], takes_letters
            ):
                rows, labels = [_without(fit, edge) for fit in rows], [*labels, *column]
        if labels:
            yield rows, labels, bits


def without_rulings(cells: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """The rows less any column that only draws a frame, or stands between cells as the hyphens do in A-B-C."""
    first = cells[0]
    if len(cells) < 3 or "".join(first).isalnum():
        return cells
    same = {at for at, sign in enumerate(first) if not has_letter(sign) and all(row[at] == sign for row in cells)}
    dashes = {at for at in same if first[at] == "-"}
    are_blanks = sum(row.count("-") for row in cells) > len(dashes) * len(cells)
    ruled = {at for at in same if first[at] not in BLANKS} | (set() if are_blanks else dashes)
    if not ruled or len(ruled) == len(first):
        return cells
    return [[cell for at, cell in enumerate(row) if at not in ruled] for row in cells]


def _are_labels(texts: Sequence[str], takes_letters: bool) -> bool:
    return counts_up(texts) and (takes_letters or not texts[0].isalpha())


def _kind(cell: str) -> tuple[bool, bool]:
    return cell.isalpha(), cell.isdigit()


def _without(fit: Fit, edge: int) -> Fit:
    (at, tokens), label = fit.row, fit.row.tokens[edge].text
    count = 1 if len(fit.cells) == len(tokens) else len(letters_in(label))
    kept, cells = (tokens[:-1], fit.cells[:-count]) if edge else (tokens[1:], fit.cells[count:])
    return Fit(Row(at, kept), cells, fit.bits - cell_bits(label))
