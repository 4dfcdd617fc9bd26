"""Blocks whose cells are parted by spaces, tabs, commas, semicolons or bars."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch.model.letters import has_letter
from wordsearch.readers.grids.blocks import Block, are_two, is_shape, sizes_above, usual_width, without_decoration
from wordsearch.readers.grids.rows import Row, separated_row


def separated_blocks(lines: Sequence[str], separator: str) -> Iterator[Block]:
    rows = [row for at, line in enumerate(lines) if (row := separated_row(at, line, separator))]
    for run in filter(None, map(without_decoration, _runs(rows, lines))):
        inner = without_labels(run)
        for side, part in enumerate(_side_by_side(inner)):
            if block := _block(part, lines, separator):
                if inner[0].line == block.first:
                    block.header = block.first - run[0].line
                block.header += sizes_above(lines, block.first)[1]
                block.second = side > 0
                yield block


def _runs(rows: list[Row], lines: Sequence[str]) -> list[list[Row]]:
    """Rows that belong together. Blank lines and rulers part two whole grids, but not the rows of one."""
    parts: list[list[Row]] = []
    for row in rows:
        if parts and row.line == parts[-1][-1].line + 1:
            parts[-1].append(row)
        else:
            parts.append([row])
    runs: list[list[Row]] = []
    for before, part in pairwise([[], *parts]):
        between = [at for at in range(before[-1].line + 1, part[0].line) if has_letter(lines[at])] if before else []
        if not before or are_two(before, part):
            runs.append(list(part))
        elif not between:
            runs[-1] += part
        elif part[0].line == before[-1].line + 2 and len(before[-1].cells) == len(part[0].cells) > 3:
            # One line amid the rows is a row with a fault.
            runs[-1] += [Row(between[0], [lines[between[0]].strip()], [0]), *part]
        else:
            runs.append(list(part))
    return runs


def _counts(cells: Sequence[str]) -> bool:
    """Whether the cells count up from 0 or 1, perhaps by their last digit alone."""
    return len(cells) > 1 and any(
        all(cell.isdecimal() and int(cell) in (at, at % 10) for at, cell in enumerate(cells, start)) for start in (0, 1)
    )


def is_alphabet(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and all(cell.upper() == chr(at) for at, cell in enumerate(cells[:26], ord("A")))


def without_labels(rows: list[Row]) -> list[Row]:
    """Numbers round a grid of letters are labels. Labels like the cells must show on two sides, or stand apart."""
    inner = [row.part(1, -1).text[:40] for row in rows[:40] if len(row.cells) > 2]
    lettered = sum(not any(map(str.isdigit, text)) for text in inner) * 2 > len(inner)
    headed = False
    if lettered and (worded := [at for at, row in enumerate(rows) if not row.text.lstrip("#*+-_./\\xX").isdigit()]):
        rows, headed = rows[worded[0] : worded[-1] + 1], worded[0] > 0
    if len(rows) < 2:
        return rows
    top, body = rows[0].cells, rows[1:]
    if any(labels(top[corner:]) for labels in (_counts, is_alphabet) for corner in (0, 1)):
        side = _side(body, 0)
        cornered = _counts(side) or (is_alphabet(side) and len(top) < len(body[0].cells))
        is_apart = len(body) > 1 and body[0].line - rows[0].line > body[1].line - body[0].line
        if cornered or is_apart:
            rows, headed = body[: -1 if body[-1].cells == top and len(body) > 1 else None], cornered
    first = rows[0].places[:3]
    headed |= lettered and len(first) == 3 and first[1] - first[0] > first[2] - first[1]
    for edge, rest in ((0, (1, None)), (-1, (None, -1))):
        side = _side(rows, edge)
        if (lettered and len(side) > 2 and all(map(str.isdigit, side))) or (
            headed and (_counts(side) or is_alphabet(side))
        ):
            rows = [row.part(*rest) for row in rows if len(row.cells) > 1] or rows
    return rows


def _side(rows: Sequence[Row], edge: int) -> list[str]:
    """The first or last cell of each row, but for a stray letter in a line of text."""
    return [row.cells[edge] for row in rows if len(row.cells) > 2 or not row.beside]


def _side_by_side(rows: list[Row]) -> list[list[Row]]:
    """Cells past an empty column after a whole rectangle are another grid, or part of the list."""
    places = rows[len(rows) // 2].places
    if all(isinstance(row.places, range) for row in rows) or len(places) < 3 or len(rows) < 3:
        return [rows]
    pitch = places[1] - places[0]
    width = next((at for at, (a, b) in enumerate(pairwise(places), 1) if b - a != pitch), len(places))
    left, right = [row.part(0, width) for row in rows], [row.part(width, None) for row in rows]
    others = [row for row in right if row.cells]
    if (
        width < max(3, 0.6 * len(rows))
        or not others
        or any(list(row.places) != list(places[:width]) for row in left)
        or any(row.places[0] < places[width - 1] + 2 * pitch for row in others)
    ):
        return [rows]
    if len(others) > 2 and usual_width(others) > 2:
        return [left, others]
    return [[a._replace(beside="\t".join([*b.cells, a.beside]).strip()) for a, b in zip(left, right, strict=True)]]


def _block(rows: list[Row], lines: Sequence[str], separator: str) -> Block | None:
    """The block that is left when the lines at its ends that only resemble rows are taken off."""
    widest = max(len(row.cells) for row in rows)
    strong = [at for at, row in enumerate(rows) if len(row.cells) >= min(3, widest) and (widest > 2 or not row.beside)]
    if not strong:
        return None
    start, stop = strong[0], strong[-1] + 1
    if is_shape(core := rows[start:stop]) or (len(core) < 4 and is_shape(rows)):
        left, right = min(row.places[0] for row in core), max(row.places[-1] for row in core)
        tips = [left <= row.places[0] <= right and (not row.beside or row.places[0] > left) for row in rows]
        while start and tips[start - 1] and rows[start].line - rows[start - 1].line <= _leading(core):
            start -= 1
        while stop < len(rows) and tips[stop] and rows[stop].line - rows[stop - 1].line <= _leading(core):
            stop += 1
        return Block(rows[start:stop], sure=widest > 2, shape=is_shape(rows[start:stop]))
    width = usual_width(core)
    while stop - start > 1 and _is_stray(rows[start], rows[start + 1], width):
        start += 1
    while stop - start > 1 and _is_stray(rows[stop - 1], rows[stop - 2], width):
        stop -= 1
    # A row that was cut down to a cell or two is still a row.
    if stop < len(rows) and (cut := rows[stop]).line == rows[stop - 1].line + 1 and not cut.beside:
        stop += cut.text.isalpha() and len(cut.text) == len(cut.cells) and cut.places[0] == rows[stop - 1].places[0]
    if start and (cut := rows[start - 1]).line == rows[start].line - 1 and not cut.beside:
        start -= cut.text.isalpha() and len(cut.text) == len(cut.cells) > 1
    if len(rows[start].cells) != width and sizes_above(lines, rows[min(start + 1, stop - 1)].line)[0]:
        start += stop - start > 1
    rows = rows[start:stop]
    holed = separator != " " and len({(row.places[0], row.places[-1]) for row in rows}) == 1
    shape = holed and len({len(row.cells) for row in rows}) > 1
    single = sum(len(row.text) < 2 * len(row.cells) or not row.text.isascii() for row in rows)
    return Block(rows, sure=min(len(rows), width) > 2 and single * 2 > len(rows), shape=shape)


def _leading(rows: Sequence[Row]) -> int:
    return rows[1].line - rows[0].line if len(rows) > 1 else 1


def _is_stray(row: Row, neighbour: Row, width: int) -> bool:
    """Whether a line at the block's end is a title in spaced letters, or a line of the list."""
    if len(row.text) >= 2 * len(row.cells) and row.text.isascii() and len(neighbour.text) < 2 * len(neighbour.cells):
        return True
    if len(row.cells) == width:
        return False
    if row.beside:
        return len(row.cells) + sum(len(text) == 1 for text in row.beside.split()) < width - 2
    steps = {b - a for a, b in pairwise(row.places)}
    return abs(row.line - neighbour.line) > 1 and (abs(len(row.cells) - width) > 1 or len(steps) > 1)
