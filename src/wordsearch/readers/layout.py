"""Lines of text as a puzzle: the grid, if it is beyond doubt, with the title and the list that stand round it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import isqrt

from wordsearch.model import Grid, Puzzle, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.letters import has_letter
from wordsearch.readers.blocks import Block, sizes_above
from wordsearch.readers.choice import blocks_in, is_copy, puzzles_among
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import is_heading
from wordsearch.readers.lines import line_number
from wordsearch.readers.lists import list_around
from wordsearch.readers.reading import NoGridError, Reading, Request, passed_over_note
from wordsearch.readers.rows import SEPARATORS


def laid_out(lines: list[str], request: Request) -> Reading:
    blocks = blocks_in(lines)
    puzzles = puzzles_among(blocks, lines, request)
    block = _chosen(puzzles, lines, request)
    _check(block, lines, request.name)
    top = max((other.last + 1 for other in puzzles if other.last < block.first), default=0)
    end = min((other.first for other in puzzles if other.first > block.last), default=len(lines))
    outside = list(lines)
    for other in blocks:
        is_drawn = other.sure and other.shape and not (other.second or other.overlaps(block))
        if len(other.rows) > 2 and (is_drawn or is_copy(other, block)):
            outside[other.first : other.last + 1] = ["# Key"] * (other.last + 1 - other.first)
    sides = outside[top : block.first], [row.beside for row in block.rows], outside[block.last + 1 : end]
    reading = around(block.grid, *sides, request)
    folded = _folded(block.grid, sizes_above(lines, block.rows[0].line)[0], reading.puzzle.words, request)
    if folded:
        return around(folded, *sides, request)
    return replace(reading, notes=reading.notes + _holes(block, request.name))


def around(grid: Grid, above: Sequence[str], beside: Sequence[str], below: Sequence[str], request: Request) -> Reading:
    """The puzzle of this grid, with the title and the list from the text round it."""
    words, passed_over = list_around(above, beside, below, Evidence(grid))
    title = _title(above, words)
    passed_over = [] if request.given else [text for text in passed_over if text not in (title or "")]
    return Reading(Puzzle(grid, words, title), passed_over_note(passed_over, request.name))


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


def _check(block: Block, lines: Sequence[str], name: str) -> None:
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
    sizes = sizes_above(lines, block.rows[0].line)[0]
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


def _folded(grid: Grid, sizes: Sequence[int], words: Sequence[str], request: Request) -> Grid | None:
    """The rows that one run of letters stands for: by its size header, or as a square if the words bear that out."""
    count = grid.height * grid.width
    is_sized = len(sizes) > 1 and sizes[0] * sizes[1] == count and min(sizes[:2]) > 1
    width = sizes[1] if is_sized else isqrt(count)
    if min(grid.height, grid.width) > 1 or not (is_sized or (width * width == count and 4 < width <= 50)):
        return None
    cells = [cell for row in grid for cell in row]
    folded = Grid([cells[at : at + width] for at in range(0, count, width)])
    words = (request.words_for(folded) or words)[:SAMPLE]
    as_rows, as_run = Evidence(folded).weight(words), Evidence(grid).weight(words)
    if is_sized or as_rows > as_run:
        return folded
    if width > 6 and as_rows == as_run:
        raise WordSearchError(
            f"The grid in {request.name} is one run of {count} letters, which may be a square. "
            f"Break it into {width} lines, one for each row, or give it as JSON."
        )
    return None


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
