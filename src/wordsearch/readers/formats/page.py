"""The puzzle on a typeset page: a lattice of letters, and the text round it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from wordsearch.model import Grid, Position, Puzzle, WordSearchError
from wordsearch.readers.blocks import Block, agree
from wordsearch.readers.evidence import Evidence
from wordsearch.readers.formats.typeset import Glyph, text_lines
from wordsearch.readers.lattice import Lattice, Spot, find_lattices
from wordsearch.readers.layout import around, laid_out
from wordsearch.readers.lists import list_around
from wordsearch.readers.reading import NoGridError, Reading, Request
from wordsearch.readers.rows import Row
from wordsearch.readers.separated import without_labels

_IN_LINE = 0.22  # of a step: how far a letter may stand from its cell's middle


class Printed(NamedTuple):
    """A grid on the page, and the letters that it is made of."""

    grid: Grid
    letters: set[Glyph]


def page_puzzle(letters: list[Glyph], overleaf: Iterable[list[Glyph]], request: Request) -> Reading:
    grids = _grids(letters)
    if not grids:
        # Rows of ordinary type have no straight columns, and read like a text file.
        reading = laid_out(text_lines(letters, as_drawn=False), request)
        if min(reading.puzzle.grid.height, reading.puzzle.grid.width) < (2 if reading.puzzle.words else 5):
            raise NoGridError(f"No grid was found on {request.name}.")
        return reading
    first = grids[0]
    equals = [other for other in grids if len(other.letters) * 2 > len(first.letters)]
    if not all(agree(first.grid, other.grid) for other in equals):
        raise WordSearchError(f"There are {len(equals)} grids on {request.name}. Give a picture of just one of them.")
    taken = set().union(*(each.letters for each in grids))
    rest = [letter for letter in letters if letter not in taken]
    top = min(letter.baseline - letter.size for letter in first.letters)
    bottom = max(letter.baseline + letter.size / 2 for letter in first.letters)
    left, right = min(letter.left for letter in first.letters), max(letter.right for letter in first.letters)
    above = sorted((letter for letter in rest if letter.baseline < top), key=lambda letter: round(letter.baseline))
    beside = [letter for letter in rest if top <= letter.baseline <= bottom]
    below = [letter for letter in rest if letter.baseline > bottom]
    reading = around(first.grid, text_lines(above), text_lines(beside), text_lines(below), request)
    words = [*reading.puzzle.words, *_continued(first.grid, overleaf, reading.puzzle.words)]
    return replace(reading, puzzle=Puzzle(first.grid, words, _title(above, words)))


def _title(above: Sequence[Glyph], words: Sequence[str]) -> str | None:
    """The largest type above the grid, unless it says only what every puzzle is."""
    size = max((letter.size for letter in above if letter.text.isalnum()), default=0)
    title = " ".join(" ".join(text_lines([letter for letter in above if letter.size > 0.95 * size])).split())
    return (
        None
        if title == "Word search"
        or len(title) > 200
        or (words and title.startswith(words[0] + " ") and words[-1] in title)
        else title
    )


def _continued(grid: Grid, pages: Iterable[list[Glyph]], listed: Sequence[str]) -> list[str]:
    """The rest of a list that runs on over the next pages."""
    evidence, words = Evidence(grid), list[str]()
    for letters in pages:
        more = [] if _grids(letters) else list_around([], [], text_lines(letters), evidence).words
        if evidence.share(more) < 0.6 or len(set(more).intersection(listed)) * 2 > len(more):
            break
        words += more
    return words


def _grids(letters: list[Glyph]) -> list[Printed]:
    """Every grid on the page, largest first."""
    spots = [Spot(letter.middle, letter.baseline, letter.size) for letter in letters]
    grids: list[Printed] = []
    for lattice in find_lattices(spots):
        members = [letters[index] for index in lattice.cells.values()]
        if not any(members[0] in each.letters for each in grids) and (printed := _printed(lattice, letters)):
            grids.append(printed)
    return sorted(grids, key=lambda each: -len(each.letters))


def _printed(lattice: Lattice, letters: list[Glyph]) -> Printed | None:
    """The lattice as a grid, if its letters stand apart, in straight columns, with nothing else between them."""
    members = {position: letters[index] for position, index in lattice.cells.items()}
    if min(lattice.height, lattice.width) < 3 or sum(
        m.text[0].isalnum() or not m.text.isascii() for m in members.values()
    ) * 8 < len(members):
        return None
    x, across = _fit([(column, letter.middle) for (_, column), letter in members.items()])
    y, down = _fit([(row, letter.baseline) for (row, _), letter in members.items()])
    size = median(letter.size for letter in members.values())
    width = median(letter.right - letter.left for letter in members.values())
    if down < size / 2 or across < 1.05 * width or (across < 1.12 * width and across < 0.8 * size):
        return None
    slots: dict[Position, list[Glyph]] = defaultdict(list)
    for letter in letters:
        slots[round((letter.baseline - y) / down), round((letter.middle - x) / across)].append(letter)
    # In a table whose cells are set flush left, a wide letter's middle strays further.
    reach = max(_IN_LINE * across, 0.3 * size if across > 1.2 * size else 0)

    def is_cell(position: Position) -> bool:
        held, (row, column) = slots[position], position
        middle = (min(letter.left for letter in held) + max(letter.right for letter in held)) / 2
        flush = len(held) > 1 and abs(held[0].middle - x - column * across) < reach and across > 1.5 * size
        level = all(abs(letter.baseline - y - row * down) < 0.3 * down for letter in held)
        return len(held) < 4 and level and (flush or abs(middle - x - column * across) < reach)

    inside = {(r, c) for r, c in slots if 0 < r <= lattice.height and 0 < c <= lattice.width}
    if not all(map(is_cell, inside)):
        return None
    cells = {position for position in members if position in inside}
    cells |= inside | _outlying(inside, slots, size, is_cell, full=len(inside) == lattice.height * lattice.width)
    if any(_touches(slots, cells, position) for position in cells):
        return None
    return _grid_of(cells, slots)


def _fit(points: list[tuple[int, float]]) -> tuple[float, float]:
    """The origin and the step of evenly spaced places."""
    from statistics import linear_regression

    step, origin = linear_regression(*zip(*points, strict=True))
    return origin, step


def _outlying(
    cells: set[Position], slots: dict[Position, list[Glyph]], size: float, is_cell, full: bool
) -> set[Position]:
    """Lone letters of the grid's type that stand in line with it: the far parts of a shape."""
    lone = {
        position
        for position, held in slots.items()
        if position not in cells and len(held) == 1 and abs(held[0].size - size) < 0.02 * size and is_cell(position)
    }
    lone = {position for position in lone if not _touches(slots, lone | cells, position)}
    return set() if full and len(lone) > len(cells) / 2 and _is_rectangle(lone) or full and len(lone) < 3 else lone


def _is_rectangle(cells: set[Position]) -> bool:
    return len({row for row, _ in cells}) * len({column for _, column in cells}) == len(cells)


def _touches(slots: dict[Position, list[Glyph]], cells: set[Position], position: Position) -> bool:
    """Whether other text runs up to this cell, as the letters of a word do."""
    row, column = position
    others = [o for side in (-1, 1) if (row, column + side) not in cells for o in slots.get((row, column + side), ())]
    return any(
        letter.is_level_with(other) and letter.gap(other) < 0.35 for letter in slots[position] for other in others
    )


def _grid_of(cells: set[Position], slots: dict[Position, list[Glyph]]) -> Printed:
    columns: dict[int, list[int]] = defaultdict(list)
    for row, column in sorted(cells):
        columns[row].append(column)
    rows = [
        Row(row, ["".join(letter.text for letter in slots[row, at]) for at in places], places)
        for row, places in columns.items()
    ]
    rows = without_labels(rows)
    left, right = min(row.places[0] for row in rows), max(row.places[-1] for row in rows)
    texts = {(row.line, place): cell for row in rows for place, cell in zip(row.places, row.cells, strict=True)}
    grid = [[texts.get((r, c), " ") for c in range(left, right + 1)] for r in range(rows[0].line, rows[-1].line + 1)]
    return Printed(Grid(grid), {letter for position in cells for letter in slots[position]})
