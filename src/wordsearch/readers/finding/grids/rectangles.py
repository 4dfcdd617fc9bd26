"""Propose rectangles: runs of rows of one length, each also with a row more or less, and with or without labels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise, product

from wordsearch.model.errors import quoted
from wordsearch.model.letters import BLANKS, has_letter
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.grids.blocks import Block, Fault, odd_bits
from wordsearch.readers.finding.grids.fitting import Fit, Seed
from wordsearch.readers.finding.grids.labels import labellings, size_above, without_rulings
from wordsearch.readers.finding.grids.rows import Row, cell_runs, in_line_with, letters_in, packed_runs
from wordsearch.readers.finding.language import SAMPLE, case_of
from wordsearch.readers.page import Line, median_low, text_of

_SURE = 14  # bits that a row must save to be a row whatever the words say
_ENDS = 4  # first rows, and last rows, that are tried for one rectangle
_GAP = 1.6  # times the usual distance between rows
_MEND_ROW = "Correct the row, or pad it with blanks (_). If it is no row, put an empty line between it and the grid."
_DIGRAPHS = {"qu", "ij", "ch", "ll", "rr", "dz", "lj", "nj", "sz", "cs", "gy", "ny", "ng", "th", "ss"}


def rectangles(lines: Sequence[Line], least: int) -> Iterator[Block]:
    """Rows with no separators make a rectangle only if there are at least `least` of them."""
    tried: set[tuple[int, ...]] = set()
    for at, line in enumerate(lines):
        for row in chain(cell_runs(at, line), packed_runs(at, line)):
            seed = Seed(row)
            if seed.growth_key(row) not in tried and has_letter(row.text) and (fits := seed.grown(lines, least)):
                tried.update(seed.growth_key(fit.row) for fit in fits)
                yield from _blocks(fits, seed.width, lines)


def _blocks(fits: list[Fit], width: int, lines: Sequence[Line]) -> Iterator[Block]:
    steps = [b.row.y - a.row.y for a, b in pairwise(fits)]
    usual = median_low(steps or [0])
    gaps = {fit.row.at for fit, step in zip(fits[1:], steps, strict=True) if step > _GAP * usual}
    # A line of dots or dashes is a row only in a grid that has such blanks. Otherwise it is only ruled.
    blanks = BLANKS.intersection(cell for fit in fits[:SAMPLE] if not fit.is_ruling for cell in fit.cells[:SAMPLE])
    fits = [fit for fit in fits if not fit.is_ruling or (len(fit.cells) == width and blanks.issuperset(fit.cells))]
    for start, end in _extents(fits, width, gaps, lines):
        for rows, labels, bits in labellings(fits[start:end]):
            if block := _block(rows, labels, bits, gaps, lines):
                yield block


def _extents(fits: list[Fit], width: int, gaps: set[int], lines: Sequence[Line]) -> set[tuple[int, int]]:
    """Where the grid might start and end: at an empty line or a doubtful row, near the run of rows that saves most."""
    savings = [fit.saving if len(fit.cells) == width else -costs.DAMAGE for fit in fits]
    savings = [saving - costs.GAP * (fit.row.at in gaps) for saving, fit in zip(savings, fits, strict=True)]
    totals = [0, *accumulate(savings)]
    start = end = low = 0
    for at, total in enumerate(totals):
        low = at if total < totals[low] else low
        if total - totals[low] > totals[end] - totals[start]:
            start, end = low, at

    kinds = [len(fit.cells) == width and fit.saving > _SURE and case_of(fit.row.text) for fit in fits]
    paragraphs = [0, *(at for at in range(1, len(fits)) if fits[at].row.at in gaps), len(fits)]
    breaks = {*paragraphs, *(at for at in range(1, len(fits)) if not kinds[at] or kinds[at] != kinds[at - 1])}
    whole = [at for at, fit in enumerate(fits) if len(fit.cells) == width]
    whole = whole or [0]
    starts = {whole[0], *sorted(breaks, key=lambda at: abs(at - start))[:_ENDS]}
    ends = {whole[-1] + 1, *sorted(breaks, key=lambda at: abs(at - end))[:_ENDS]}
    sure = [(start, end) for start, end in pairwise(sorted(breaks)) if kinds[start] and end - start > 1]
    extents = {*product(starts, ends), *pairwise(paragraphs), *sure[:_ENDS], *sure[-_ENDS:]}
    for at in starts - {len(fits)}:
        extents |= {(at, at + height) for height in (width, *size_above(lines, fits[at].row.at).numbers)}
    return {(start, end) for start, end in extents if start < end <= len(fits)}


def _block(fits: list[Fit], labels: list[Row], bits: float, gaps: set[int], lines: Sequence[Line]) -> Block | None:
    width, whole = Counter(len(fit.cells) for fit in fits).most_common(1)[0]
    if (
        len(fits) - whole > (len(fits) > 2) + len(fits) // 6
        or width * len(fits) < 4
        or all(fit.is_ruling for fit in fits)
    ):
        return None
    rows = [fit.row for fit in fits]
    if len(lettered := [fit.row.text for fit in fits[:SAMPLE] if not fit.is_ruling]) > 2 * len(set(lettered)):
        return None  # the same words down a table's column
    cells = without_rulings(
        [fit.cells if len(fit.cells) == width else [*fit.cells, *" " * width][:width] for fit in fits]
    )
    faults = list(_misfits(fits, width))
    bits += sum(fit.bits for fit in fits) + odd_bits(rows, cells) + costs.GAP * sum(row.at in gaps for row in rows[1:])
    bits += costs.GAP * sum(
        fit.row.at in gaps for a, fit in pairwise(fits) if len(a.cells) != width or len(fit.cells) != width
    )
    bits += costs.DAMAGE * len(faults[1:]) + _gutter_bits(rows)
    tokens = [token for row in labels for token in row.tokens]
    size = size_above(lines, min(row.at for row in (rows[0], *labels)))
    if size.is_that_of(len(cells), len(cells[0])):
        bits, tokens = bits + costs.ANNOUNCED, [*tokens, *size.tokens]
    elif size.wants_more_rows(len(cells), len(cells[0])):
        told = f"is {size.numbers[0]} by {size.numbers[1]}. Add the missing rows, or remove the size."
        faults.append(Fault(rows[0].at - 1, f"has {len(cells)} rows, but the size above it", told))
    notes = list(_notes(fits, gaps))[:3]
    return Block(rows, cells, bits, tokens, next(iter(faults), None), notes, not tokens and _is_amid_words(rows, lines))


def _gutter_bits(rows: list[Row]) -> float:
    if not all(row.has_gutter for row in rows[:3]):
        return 0
    return costs.GROUPED if rows[0].tokens[1].before == " " else costs.GUTTER


def _misfits(fits: list[Fit], width: int) -> Iterator[Fault]:
    for number, (row, cells, _) in enumerate(fits, 1):
        if len(cells) != width:
            told = f"has {len(cells)} cells where the others have {width}: {quoted(text_of(row.tokens))}. {_MEND_ROW}"
            yield Fault(row.at, f"is ragged: row {number}", told)


def _notes(fits: list[Fit], gaps: set[int]) -> Iterator[str]:
    """What was read in a way that its typist may not have meant."""
    long = []
    for number, (row, cells, _) in enumerate(fits, 1):
        if " " in cells:
            yield f"The cell at row {number}, column {cells.index(' ') + 1} is empty, and was read as a blank."
        if number > 1 and row.at in gaps:
            yield f"The empty line before row {number}, {quoted(row.text, 30)}, was passed over."
        long += (
            []
            if isinstance(cells, str)
            else [(number, cell) for cell in cells if len(cell) > 1 < len(letters_in(cell))]
        )
    if len(long) == 1 and long[0][1].lower() not in _DIGRAPHS:
        yield f"{quoted(long[0][1])} in row {long[0][0]} was read as one cell."


def _is_amid_words(rows: list[Row], lines: Sequence[Line]) -> bool:
    """Whether these may be a few words from amid a column of words."""
    if len(rows[0].tokens) > 1 or len(rows) > 7:
        return False
    step = abs(rows[1].y - rows[0].y) if len(rows) > 1 else rows[0].size
    sides = [(row, next(in_line_with(lines, row, row.span, way), None)) for row, way in ((rows[0], -1), (rows[-1], 1))]
    touching = [
        other is not None and abs(other.y - row.y) < _GAP * step and other.text[-1].isalpha() for row, other in sides
    ]
    return all(touching)
