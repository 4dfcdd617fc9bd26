"""Grids whose cells stand apart. The page's single letters are cut at every blank band, and the pieces are grids."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from wordsearch.model import has_letter, letters_of
from wordsearch.readers.finder.candidates import SIGNS, SIZE, Candidate, are_one_grid, usual
from wordsearch.readers.lists.entries import most
from wordsearch.readers.page import Line, Page, Token, median_low, text_of

_BAND = 1.45  # times the usual distance between cells
_GROUP = 5  # cells that are typed together, at most
_ROUND_A_CELL = "[]'\",;"


def spaced_grids(page: Page) -> list[Candidate]:
    lines = list(filter(None, map(_cells_on, page.lines)))
    grids: list[list[Line]] = []
    for piece in _pieces(lines, page) if lines else ():
        if grids and (between := _between(grids[-1], piece, page)) is not None:
            grids[-1] += [*between, *piece]
        else:
            grids.append(piece)
    return [_candidate(_without_headers(lines, page), page) for lines in grids]


def _cells_on(line: Line) -> Line:
    """The tokens of each run that is mostly single letters, but for an `a` or an `I` in a sentence."""
    tokens = [token if len(token.text) == 1 else token._replace(text=token.text.strip(_ROUND_A_CELL)) for token in line]
    tokens = [token for token, after in zip_longest(tokens, tokens[1:]) if not _is_a_mark(token, after)]
    cells, end = list[Token](), 0
    for is_short, group in groupby(tokens, _is_short):
        run = list(group)
        end += len(run)
        singles = sum(map(_is_single, run)) if is_short else 0
        stands_apart = not any(token.before.startswith(" ") for token in (run[0], *tokens[end : end + 1]))
        if 2 * singles >= len(run) and (singles > 2 or stands_apart):
            cells += run
    return cells


def _is_a_mark(token: Token, after: Token | None) -> bool:
    is_a_bullet = token.text in "-*+" and after is not None and after.before == " " and len(after.text) > 2
    return is_a_bullet or token.text in "[]"


def _is_single(token: Token) -> bool:
    return len(token.text) == 1 or len(letters_of(token.text[:20])) == 1


def _is_short(token: Token) -> bool:
    text = token.text
    return (len(text) < 4 and text.isalnum()) or text in SIGNS or (_is_single(token) and has_letter(text))


def _pitch(lines: Sequence[Line]) -> float:
    """The distance between neighbouring cells. It is one of the smaller gaps, since holes make some wider."""
    gaps = sorted(right.middle - left.middle for line in lines for left, right in pairwise(line))
    return max(gaps[len(gaps) // 3], 0.01) if gaps else float("inf")


def _pieces(lines: list[Line], page: Page) -> Iterator[list[Line]]:
    parts = _at_a_gutter(lines, page) or _at_gaps(lines, page)
    if not parts:
        yield lines
    for part in parts:
        yield from _pieces(part, page)


def _at_a_gutter(lines: list[Line], page: Page) -> list[list[Line]]:
    pitch, places = _pitch(lines), sorted({token.middle for line in lines for token in line})
    gutters = [left for left, right in pairwise(places) if right - left > _BAND * pitch]
    if not gutters:
        return []
    gutter = gutters[0] if page.is_text else gutters[len(gutters) // 2]
    lefts: list[Line] = [[token for token in line if token.middle <= gutter] for line in lines]
    rights = [line[len(left) :] for line, left in zip(lines, lefts, strict=True)]
    is_in_groups = page.is_text and pitch < 9 and 2 < max(map(len, lefts)) <= _GROUP < len(lines)
    is_only_indented = page.flows and not any(left and right for left, right in zip(lefts, rights, strict=True))
    return [] if is_in_groups or is_only_indented else [list(filter(None, side)) for side in (lefts, rights)]


def _at_gaps(lines: list[Line], page: Page) -> list[list[Line]]:
    """The widest gaps are cut first, since grids that stand abreast may space their rows differently."""
    gaps = [lower[0].y - upper[0].y for upper, lower in pairwise(lines)] or [0]
    step = min(median_low(gaps), 4 * lines[0][0].style.size)
    cuts = [at for at, gap in enumerate(gaps, 1) if gap > max(_BAND * step, max(gaps) / 2)]
    return [lines[start:end] for start, end in pairwise([0, *cuts, len(lines)])] if cuts else []


def _between(upper: list[Line], lower: list[Line], page: Page) -> list[Line] | None:
    """If the pieces are one grid, what lies between them: nothing, or a row that was typed without its spaces."""
    last, first = upper[-1], lower[0]
    is_below = first[0].y > last[0].y and first[0].left < last[-1].right and last[0].left < first[-1].right
    if not (is_below and len(last) == len(first) > 2 and are_one_grid(len(upper), len(lower), len(first))):
        return None
    words = _words_over(last, page.lines_between(last[0].y + 0.01, first[0].y - 0.01))
    is_a_row = page.flows and first[0].y - last[0].y == 2
    return words if is_a_row or not words else None


def _words_over(row: Line, lines: Sequence[Line]) -> list[Line]:
    """The parts of the lines that are over or under this row, if they hold a word."""
    parts = ([token for token in line if token.right > row[0].left and token.left < row[-1].right] for line in lines)
    return [part for part in parts if any(sum(map(str.isalpha, token.text)) > 3 for token in part)]


def _without_headers(lines: list[Line], page: Page) -> list[Line]:
    """The lines less any size, count, labels of columns or short entries that touch the grid."""
    for _ in ("top", "bottom"):
        while len(lines) > 2 and _begins_with_no_row(lines, page):
            lines = lines[1:]
        lines = lines[::-1]
    return lines


def _begins_with_no_row(lines: list[Line], page: Page) -> bool:
    edge, inner, third = lines[:3]
    are_numbers = all(token.text.isdecimal() for token in edge)
    among_numbers = most(token.text.isdecimal() for line in lines[1:6] for token in line)
    is_a_title = (
        not page.flows
        and (len(edge) < 4 or len(edge) != len(inner))
        and edge[0].style != inner[0].style == third[0].style
    )
    if is_a_title or (are_numbers and not among_numbers):
        return True
    if _counts_from(edge) in (0, 1) and _counts_from(inner) is None:
        return not (among_numbers and len(edge) == len(lines))
    is_stub = len(edge) == 1 or SIZE.fullmatch(text_of(edge)) is not None
    if is_stub and len(edge) < len(inner) == len(third) == len(lines[len(lines) // 2]):
        return True
    return len(edge) < len(inner) - 3 and bool(_words_over(inner, page.lines_between(edge[0].y, edge[0].y)))


def _counts_from(tokens: Line) -> int | None:
    """The first value of tokens that run on as 1, 2, 3 or A, B, C do."""
    values = [int(token.text) if token.text.isdecimal() else ord(token.text.lower()[0]) - 96 for token in tokens]
    return values[0] if len(values) > 2 and all(one + 1 == other for one, other in pairwise(values)) else None


def _candidate(lines: list[Line], page: Page) -> Candidate:
    labels: list[Token] = []
    for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
        if min(map(len, lines)) > 1 and _counts_from(side := [line[end] for line in lines]) in (0, 1):
            labels, lines = labels + side, [line[rest] for line in lines]
    trimmed = list(map(_without_entries, lines))
    has_entries = len(set(map(len, lines))) > 1 or len(set(map(len, trimmed))) == 1
    width = usual(list(map(len, trimmed if has_entries else lines)))
    lines = [short if len(line) > width else line for line, short in zip(lines, trimmed, strict=True)]
    rows: list[Sequence[str]] = [[token.text for token in line] for line in lines]
    # A row that is short may just lack a space.
    rows = [list("".join(row)) if len(row) < width == len("".join(row)) else row for row in rows]
    is_even = most(len(row) == width for row in rows)
    if any(len(row) != width for row in rows) and (shape := _by_position(lines, page, is_even)):
        return Candidate(shape, lines, True, labels=labels)
    return Candidate(rows, lines, is_even, labels=labels)


def _without_entries(line: Line) -> Line:
    """A short word of the list may stand next to the row."""
    start = 0 if _is_single(line[0]) else 1
    return line[start : None if _is_single(line[-1]) else -1] or line


def _by_position(lines: list[Line], page: Page, is_even: bool) -> list[Sequence[str]]:
    """The rows with blanks where their columns show them. Typed rows that merely end early give none."""
    pitch, places = _pitch(lines), sorted({token.middle for line in lines for token in line})
    columns = {places[0]: 0}
    for left, right in pairwise(places):
        columns[right] = columns[left] + (round((right - left) / pitch) if right - left > 0.55 * pitch else 0)
    placed = [{columns[token.middle]: token.text for token in line} for line in lines]
    width = columns[places[-1]] + 1
    has_empty_column = page.is_text and len(set(columns.values())) < width
    is_aligned = list(map(len, placed)) == list(map(len, lines)) and width <= 2 * len(places) and not has_empty_column
    has_blanks = any(max(cells) >= len(cells) for cells in placed)
    is_shape = has_blanks or not page.flows or not (page.is_text or is_even)
    return [[cells.get(column, " ") for column in range(width)] for cells in placed] if is_aligned and is_shape else []
