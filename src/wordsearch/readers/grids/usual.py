"""The usual file: a rectangle of letters, an empty line, and one word a line. It is taken as written."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from wordsearch.model import Grid, WordSearchError
from wordsearch.model.letters import letters_of
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.grids.blocks import Layout, agree, sizes_above
from wordsearch.readers.grids.packed import of_one_kind
from wordsearch.readers.grids.rows import SEPARATORS, Row, regular_row
from wordsearch.readers.grids.separated import without_labels
from wordsearch.readers.reading import Request

_LONGEST_TITLE = 24  # of one word


def usual_layout(lines: Sequence[str], request: Request) -> Layout | None:
    """None for any other file, and where the first paragraph may be a title, a size or the list."""
    rows, rest = _paragraph([line.rstrip() for line in lines])
    words, rest = _paragraph(rest)
    if not rows or any(rest) or not all(word.isalnum() or "\n" in word for word in words):
        return None
    packed = rows[0][:2].isalnum()
    if (grid := _packed_grid(rows) if packed else _separated_grid(rows)) is None:
        return None
    layout, sample = Layout(grid, below=words, packed=packed), words[:SAMPLE]
    length, count = Counter(map(len, sample)).most_common(1)[0] if words else (0, 0)
    is_even = bool(words) and count >= len(sample) - (len(sample) > 4)
    if grid.height < 3 and rows[0][0].isdigit() and "".join(sample).isalpha():
        return None
    if words and len(words[0]) == grid.width:
        return _rows_or_words(layout, request) if packed else layout
    may_be_title = grid.height == 1 and grid.width <= _LONGEST_TITLE and bool(words or (packed and not request.given))
    may_be_list = packed and is_even and len(words) > 1 and 4 * len(words) * length > grid.height * grid.width
    return None if (may_be_title or may_be_list) and not Evidence(grid).share(sample) else layout


def _paragraph(lines: list[str]) -> tuple[list[str], list[str]]:
    """The first run of lines with text, and the lines after it."""
    start = next((at for at, line in enumerate(lines) if line), len(lines))
    end = [*lines, ""].index("", start)
    return lines[start:end], lines[end:]


def _packed_grid(rows: list[str]) -> Grid | None:
    if len(set(map(len, rows))) > 1 or not all(row[:99].isalnum() for row in rows):
        return None
    if len(rows[0]) > 99 and any(separator in row for row in rows for separator in SEPARATORS):
        return None
    if 1 < len(rows) < 200 and len(rows[0]) > 2:
        run = [Row(at, row, ()) for at, row in enumerate(rows)]
        if of_one_kind(run) != run or (sizes_above(rows, 1)[0] and rows[1].isalpha()):
            return None
    try:
        return Grid(rows)
    except WordSearchError:  # ragged, once accents have joined their letters
        return None


def _separated_grid(lines: list[str]) -> Grid | None:
    separator, rows = lines[0][1:2], list[Row]()
    for at, line in enumerate(lines):
        row = regular_row(at, line, separator) if separator and separator in SEPARATORS else None
        if row is None or not row.text[:99].isalnum() or (rows and row.places != rows[0].places):
            return None
        rows.append(row)
    if without_labels(rows) != rows or (rows[0].text.isdigit() and rows[-1].text.isalpha()):
        return None
    grid = Grid([row.text for row in rows])
    return grid if grid.width == len(rows[0].cells) else None


def _rows_or_words(layout: Layout, request: Request) -> Layout | None:
    """Lines as long as a row are words, unless none is in the grid and there is a sign that they are rows."""
    grid, words = layout.grid, layout.below
    rows = list(takewhile(lambda word: len(letters_of(word)) == grid.width and "\n" not in word, words))
    is_twin = grid.width > 4 and len(rows) == grid.height > max(4, 0.6 * grid.width)
    if is_twin and agree(grid, rows):
        return None
    if not rows or grid.width < 4 or Evidence(grid).share(rows):
        return layout
    if is_twin or _may_introduce(grid, Grid(rows), request):
        return None
    joined, rest = Grid([*grid, *rows]), words[len(rows) :]
    witnesses = [*request.words_for(joined)[:SAMPLE], *rest[:SAMPLE]]
    if joined.height == joined.width > 5 or Evidence(joined).weight(witnesses) > Evidence(grid).weight(witnesses) + 1:
        note = f"An empty line amid the rows of {request.name} was passed over."
        return None if rest else Layout(joined, packed=True, notes=(note,))
    note = f"What follows the empty line in {request.name} was read as words. If it is more rows, remove that line."
    return layout if rest or grid.width < 6 else layout._replace(notes=(note,))


def _may_introduce(first: Grid, second: Grid, request: Request) -> bool:
    """Whether the first paragraph looks like the second's list or title."""
    if second.height > 2 and Evidence(second).share(["".join(row) for row in first[:SAMPLE]]) == 1:
        return True
    is_titled = first.height == 1 and first.width <= _LONGEST_TITLE and second.height > 3
    return is_titled and (second.height == second.width or request.given is not None)
