"""Lines of text as a puzzle: the grid, if it is beyond doubt, with the title and the list that stand round it."""

import re
from collections.abc import Sequence
from math import isqrt

from wordsearch.model import Grid, Puzzle, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.grids.blocks import Block, Layout, sizes_above
from wordsearch.readers.grids.choice import blocks_in, is_copy, puzzles_among
from wordsearch.readers.grids.rows import SEPARATORS
from wordsearch.readers.grids.separated import is_alphabet
from wordsearch.readers.grids.usual import usual_layout
from wordsearch.readers.headings import is_heading
from wordsearch.readers.lines import line_number
from wordsearch.readers.lists.listing import list_around
from wordsearch.readers.reading import NoGridError, Reading, Request, passed_over_note


def laid_out(lines: list[str], request: Request) -> Reading:
    if layout := usual_layout(lines, request):
        request.chosen(1, "grid")
    else:
        layout = _sought(lines, request)
    return around(layout, request)


def around(layout: Layout, request: Request) -> Reading:
    """The puzzle of this grid, with the title and the list from the text round it. The list may correct the grid."""
    reading = _reading(layout, request)
    own = reading.puzzle.words
    request_with_words = request._replace(given=lambda grid: (request.words_for(grid) or own)[:SAMPLE])
    better = _folded(layout, request_with_words) or _unlabelled(layout, request_with_words)
    return _reading(better, request) if better else reading


def _reading(layout: Layout, request: Request) -> Reading:
    words, passed_over = list_around(layout.above, layout.beside, layout.below, Evidence(layout.grid))
    title = _title(layout.above, words)
    passed_over = [] if request.given else [text for text in passed_over if text not in (title or "")]
    return Reading(Puzzle(layout.grid, words, title), layout.notes + passed_over_note(passed_over, request.name))


def _sought(lines: list[str], request: Request) -> Layout:
    blocks = blocks_in(lines)
    puzzles = puzzles_among(blocks, lines, request)
    block = _chosen(puzzles, lines, request)
    sizes = sizes_above(lines, block.rows[0].line)[0]
    _check(block, sizes, lines, request.name)
    top = max((other.last + 1 for other in puzzles if other.last < block.first), default=0)
    end = min((other.first for other in puzzles if other.first > block.last), default=len(lines))
    outside = list(lines)
    for other in blocks:
        is_drawn = other.sure and other.shape and not (other.second or other.overlaps(block))
        if len(other.rows) > 2 and (is_drawn or is_copy(other, block)):
            outside[other.first : other.last + 1] = ["# Key"] * (other.last + 1 - other.first)
    sides = outside[top : block.first], [row.beside for row in block.rows], outside[block.last + 1 : end]
    return Layout(block.grid, *sides, block.is_packed, sizes, _holes(block, request.name))


def _chosen(puzzles: list[Block], lines: Sequence[str], request: Request) -> Block:
    if len(puzzles) > 1 and request.page is None:
        places = ", ".join(str(line_number(lines, block.rows[0].line)) for block in puzzles[:5])
        raise WordSearchError(
            f"{request.name} holds {len(puzzles)} grids, from lines {places}{', …' * (len(puzzles) > 5)}. "
            "Choose one by its number, as with --page 1, or keep one puzzle in a file."
        )
    if puzzles:
        return puzzles[request.chosen(len(puzzles), "grid")]
    first = next((line.partition("\n")[0].strip() for line in lines if has_letter(line)), None)
    if first is None:
        raise NoGridError(f"{request.name} is empty of letters and digits. Check that it is the right file.")
    raise NoGridError(
        f"No grid was found in {request.name}, which begins {quoted(first)}. A grid is lines with the same number of "
        "letters, set off from other text by a blank line. If this is the word list, pass it with --words."
    )


def _check(block: Block, sizes: Sequence[int], lines: Sequence[str], name: str) -> None:
    """Refuse a grid that cannot be what its owner meant."""
    height, width = len(block.rows), block.width
    if block.odd_rows:
        number, row = block.odd_rows[0] + 1, block.rows[block.odd_rows[0]]
        text = lines[row.line].strip(SEPARATORS).replace("\t", " ")
        count = len(row.cells) if len(row.cells) > 1 and not row.beside else sum(map(str.isalnum, text))
        fault = f"has {count} cells where the others have {width}" if count != width else "is not set like the others"
        raise WordSearchError(
            f"The grid in {name} is ragged: row {number} (line {line_number(lines, row.line)}) {fault}: "
            f"{quoted(text)}. Correct the row, or pad it with blanks (_). If it is no row, put a blank line between."
        )
    if block.doubt:
        raise WordSearchError(
            f"Line {line_number(lines, block.last)} of {name}, {quoted(block.rows[-1].text)}, may be the grid's "
            "last row or a word that is not in it. Put a blank line between the grid and the list."
        )
    if len(sizes) == 2 and width in sizes and sum(sizes) - width > height != width and not block.shape:
        raise WordSearchError(
            f"The grid in {name} has {height} rows, but the line above it gives its size as {sizes[0]} by {sizes[1]}. "
            "Add the missing rows, or remove that line."
        )


def _holes(block: Block, name: str) -> tuple[str, ...]:
    """An empty cell or two in a table may be a slip."""
    grid = block.grid
    if not block.shape or grid.height * grid.width > sum(len(row.cells) for row in block.rows) + 2:
        return ()
    holes = [(number, list(row).index(" ") + 1) for number, row in enumerate(grid, 1) if " " in row]
    return tuple(
        f"The cell at row {row}, column {column} of {name} is empty: read as a blank." for row, column in holes
    )


def _folded(layout: Layout, request: Request) -> Layout | None:
    """The rows that one run of letters stands for: by its size header, or as a square if the words bear that out."""
    grid, sizes = layout.grid, layout.sizes
    count = grid.height * grid.width
    is_sized = len(sizes) > 1 and sizes[0] * sizes[1] == count and min(sizes[:2]) > 1
    width = sizes[1] if is_sized else isqrt(count)
    if min(grid.height, grid.width) > 1 or not (is_sized or (width * width == count and 4 < width <= 50)):
        return None
    cells = [cell for row in grid for cell in row]
    folded = Grid([cells[at : at + width] for at in range(0, count, width)])
    words = request.words_for(folded)
    # Folding makes new lines, in which a few short words turn up by chance.
    telling = [word for word in words if len(word) > 3]
    as_rows, as_run = Evidence(folded).share(telling), Evidence(grid).share(telling)
    if is_sized or (len(telling) > 1 and as_rows > max(0.7, as_run + 0.2)):
        return layout._replace(grid=folded)
    if width < 7:
        return None
    doubt = f"The grid in {request.name} is one run of {count} letters, which may be a square."
    if not words:
        raise WordSearchError(f"{doubt} Break it into {width} lines, one for each row, or give it as JSON.")
    return layout._replace(notes=(f"{doubt} If so, break it into {width} lines.",))


def _unlabelled(layout: Layout, request: Request) -> Layout | None:
    """The grid less a first row of A, B, C…, unless the alphabet runs on, a word needs it or it makes a square."""
    grid = layout.grid
    if layout.packed or grid.height in (1, 2, grid.width) or grid.width < 4 or not is_alphabet(grid[0]):
        return None
    rest, words = Grid(grid[1:]), request.words_for(grid)
    if is_alphabet([*grid[0][:25], grid[1][0]]) or Evidence(grid).weight(words) > Evidence(rest).weight(words):
        return None
    first = f"The first row in {request.name}, {quoted(' '.join(grid[0]))},"
    if grid.width < 6:
        raise WordSearchError(
            f"{first} may be the columns' labels. Remove it, or write the rows with nothing between letters."
        )
    return layout._replace(grid=rest, notes=(*layout.notes, f"{first} was taken for the columns' labels."))


def _title(above: Sequence[str], words: Sequence[str]) -> str | None:
    """The first line above the grid that is not a size, a line to write on, an instruction or part of the list."""
    for at, line in enumerate(above[:SAMPLE]):
        text = " ".join(line[:400].strip(SEPARATORS + '#*=_~-"').split())
        if text.lower().startswith("title:"):
            return text[6:].strip()
        if words and words[0] in text and all(word in "".join(above[at : at + 4]) for word in words[:2]):
            return None
        is_text = re.search(r"[^\W\d_x]", text) and not re.search(r"__|\.\.\.|[.:]$|^```|^\w+ ?: ?\d*$", text)
        if is_text and len(text.split()) < 13 and ("search" in text.lower() or not is_heading(text)):
            return text
    return None
