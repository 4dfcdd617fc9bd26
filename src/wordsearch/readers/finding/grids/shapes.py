"""Propose grids that are no plain rectangles: shapes, whose cells are placed by where they stand, and one long run."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from math import isqrt

from wordsearch.model.letters import has_letter
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.grids.blocks import Block, odd_bits
from wordsearch.readers.finding.grids.labels import size_above
from wordsearch.readers.finding.grids.rows import Row, cell_runs, counts_up, in_line_with, letters_in
from wordsearch.readers.finding.language import cell_bits
from wordsearch.readers.page import Line, median_low

_SLACK = 0.3  # of the distance between columns, by which a cell may miss its own
_SMALLEST = 8  # cells
_SPARSEST = 20  # cells of a shape's rectangle for each that is filled
_SHORTEST_RUN = 25  # letters


def separated_shapes(lines: Sequence[Line]) -> Iterator[Block]:
    """Each patch of separate cells: whole, and in the parts that empty lines make of it."""
    # For each token, the span of the widest patch that holds it, so that no patch is grown twice.
    # A patch with a gutter may be two shapes, so each side of it is tried too.
    patches: dict[tuple[int, bool], tuple[float, float]] = {}
    for at, line in enumerate(lines):
        for seed in cell_runs(at, line):
            left, right = patches.get((seed.tokens[0].order, seed.has_gutter), (0, 0))
            if len(seed.tokens) < 2 or (left <= seed.span[0] and seed.span[1] <= right):
                continue
            rows, span = _patch(lines, seed)
            kinds = (True,) if _has_gutter(rows) else (True, False)
            patches |= {(token.order, kind): span for row in rows for token in row.tokens for kind in kinds}
            steps = [b.y - a.y for a, b in pairwise(rows)]
            gaps = [index for index, step in enumerate(steps, 1) if step > 1.25 * median_low(steps)]
            for start, end in {(0, len(rows)), *pairwise([0, *gaps, len(rows)])}:
                yield from _placed(rows[start:end], separated=True)


def packed_shapes(lines: Sequence[Line]) -> Iterator[Block]:
    """Each paragraph, or centred part of one, whose lines are indented unevenly."""
    rows = [Row(at, line) for at, line in enumerate(lines)]
    for _, group in groupby(rows, lambda row: row.y - row.at):
        paragraph = list(group)
        ends = [at for at, (a, b) in enumerate(pairwise(paragraph), 1) if abs(sum(a.span) - sum(b.span)) > 1]
        for start, end in {(0, len(paragraph)), *pairwise([0, *ends, len(paragraph)])}:
            run = paragraph[start:end]
            if (
                all(row.text.replace(" ", "").isalnum() for row in run)
                and sum(row.span[0] > min(run[0].span[0], run[len(run) // 2].span[0]) for row in run) > 1
            ):
                yield from _placed(run, separated=False)


def folded_runs(lines: Sequence[Line]) -> Iterator[Block]:
    """Each long run of letters, broken into rows of the size that stands above it, or else into a square."""
    for at, line in enumerate(lines):
        row = Row(at, line)
        if (
            (len(line) == 1 or (len(line) >= _SHORTEST_RUN and row.is_separated))
            and len(cells := row.letters()) >= _SHORTEST_RUN
            and "".join(cells).isalnum()
        ):
            above = size_above(lines, at)
            sizes = [size for size in pairwise(above.numbers) if size[0] * size[1] == len(cells)]
            width = sizes[0][1] if sizes else isqrt(len(cells))
            if sizes or width * width == len(cells):
                rows = [cells[start : start + width] for start in range(0, len(cells), width)]
                bits = cell_bits("".join(cells)) + (costs.ANNOUNCED if sizes else costs.FOLD)
                yield Block(
                    [row],
                    rows,
                    bits,
                    above.tokens,
                    notes=[f"One run of letters was read as rows of {width}."] * (not sizes),
                )


def _patch(lines: Sequence[Line], seed: Row) -> tuple[list[Row], tuple[float, float]]:
    """The rows of cells above and below the seed, within a span that widens until it holds them all."""

    def is_cells(row: Row) -> bool:
        if _is_title(row, seed) or _is_title(seed, row):
            return False
        return row.is_separated and len(row.letters()) < 2 * len(row.tokens) and abs(row.size / seed.size - 1) < 0.2

    span, rows = seed.span, [seed]
    while True:
        above, below = (list(takewhile(is_cells, in_line_with(lines, seed, span, step))) for step in (-1, 1))
        found = [*above[::-1], seed, *below]
        if sum(len(row.tokens) for row in found) <= sum(len(row.tokens) for row in rows):
            return rows, span
        rows, span = found, (min(row.span[0] for row in found), max(row.span[1] for row in found))
        # The seed's own line may hold more of the shape, as the top of a heart does.
        seed = Row(
            seed.at,
            [token for token in lines[seed.at] if span[0] <= token.middle <= span[1] and letters_in(token.text)],
        )
        if not is_cells(seed):
            return rows, span


def _is_title(row: Row, other: Row) -> bool:
    """Whether it is bolder than the other, and has a word. In Chinese or Arabic that may be as short as a cell."""
    return row.tokens[0].style.bold > other.tokens[0].style.bold and len(row.letters()) > len(row.tokens)


def _has_gutter(rows: list[Row]) -> bool:
    """Whether an empty column runs down through them all."""
    steps = [b.middle - a.middle for row in rows for a, b in pairwise(row.tokens)]
    middles = sorted(token.middle for row in rows for token in row.tokens)
    return max(b - a for a, b in pairwise(middles)) > (1 + _SLACK) * _pitch(steps)


def _placed(rows: list[Row], separated: bool) -> Iterator[Block]:
    """The rows as a shape, if their cells stand in columns and do not fill a rectangle."""
    rows = [row for row in rows if not (separated and counts_up(row.cells(separated)))]
    middles = [row.middles(separated) for row in rows]
    steps = [b - a for row in middles for a, b in pairwise(row)]
    if len(rows) < 3 or sum(map(len, middles)) < _SMALLEST or not steps or not has_letter(rows[len(rows) // 2].text):
        return
    columns = _numbered([middle for row in middles for middle in row], _pitch(steps))
    numbers = _numbered([row.y for row in rows], _pitch([b.y - a.y for a, b in pairwise(rows)]))
    if not columns or not numbers:
        return
    height, width = max(numbers.values()) + 1, max(columns.values()) + 1
    if not sum(map(len, middles)) < height * width <= _SPARSEST * sum(map(len, middles)):
        return
    cells = [[" "] * width for _ in range(height)]
    for row, places in zip(rows, middles, strict=True):
        for cell, middle in zip(row.cells(separated), places, strict=True):
            if cells[numbers[row.y]][columns[middle]] != " ":
                return
            cells[numbers[row.y]][columns[middle]] = cell
    outline = [[cell != " " for cell in row] for row in cells]
    lopsided = [row != before for before, row in pairwise([outline[1], *outline]) if row != row[::-1]]
    empty = (height > len(rows)) + (width > len(set(columns.values())))
    holes = sum(len(re.findall(r"\S +(?=\S)", "".join(row))) for row in cells) * (not empty)
    # However ragged the outline, one bit for each cell would describe it.
    bits = costs.SHAPE + costs.EMPTY_LINE * empty
    bits += min(costs.CORNER * sum(lopsided) + costs.SIGN * (len(lopsided) + holes), height * width)
    bits += sum(cell_bits(row.text.replace(" ", "")) for row in rows) + odd_bits(rows, cells)
    bits += costs.LONG_CELL * sum(len(row.letters()) - len(places) for row, places in zip(rows, middles, strict=True))
    # A rectangle with a row or two that are too short or too long is damaged, and no shape.
    usual, count = Counter(map(tuple, outline)).most_common(1)[0]
    is_solid = sum(a != b for a, b in pairwise((False, *usual, False))) == 2
    if not (is_solid and len(outline) - count <= 1 + len(outline) // 8 and lopsided):
        yield Block(rows, cells, bits)


def _pitch(steps: list[float]) -> float:
    """The distance between neighbours, though in a sparse shape most steps are wider."""
    least = sorted(steps)[len(steps) // 10]
    return median_low(step for step in steps if least <= step <= 1.5 * least) if least > 0 else 1


def _numbered(places: list[float], pitch: float) -> dict[float, int] | None:
    """The row or column of each place, from 0. None if they do not fall in line."""
    groups: list[list[float]] = []
    for place in sorted(set(places)):
        if groups and place - groups[-1][0] < 1.5 * _SLACK * pitch:
            groups[-1].append(place)
        else:
            groups.append([place])
    numbers, number = dict.fromkeys(groups[0], 0), 0
    for before, group in pairwise(groups):
        steps = (group[0] + group[-1] - before[0] - before[-1]) / 2 / pitch
        if abs(steps - round(steps)) > _SLACK:
            return None
        number += round(steps)
        numbers |= dict.fromkeys(group, number)
    return numbers
