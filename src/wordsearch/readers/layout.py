"""Lines of text as a puzzle: choose the grid among the blocks, then read what stands round it."""

import re
from collections.abc import Sequence
from math import isqrt

from wordsearch.model import Grid, Puzzle, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.letters import has_letter
from wordsearch.readers.blocks import Block, agree, sizes_above
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import names_a_list
from wordsearch.readers.lines import line_number
from wordsearch.readers.lists import list_around
from wordsearch.readers.packed import packed_blocks
from wordsearch.readers.reading import NoGridError, Reading, Request, passed_over_note
from wordsearch.readers.rows import SEPARATORS
from wordsearch.readers.separated import separated_blocks

_WEIGHED = 12  # blocks that the grid's evidence is asked about
_NEARBY = 300  # lines either side of a block in which its words are looked for


def laid_out(lines: list[str], request: Request) -> Reading:
    blocks = _blocks(lines)
    block, others = _chosen(blocks, lines, request)
    _check(block, lines, request)
    top = max((other.last + 1 for other in others if other.last < block.first), default=0)
    end = min((other.first for other in others if other.first > block.last), default=len(lines))
    outside = list(lines)
    for other in blocks:
        if other is not block and (other.sure or len(other.rows) > 2) and _is_copy(other, block):
            outside[other.first : other.last + 1] = ["# Key"] * (other.last + 1 - other.first)
    above, below = outside[top : block.first], outside[block.last + 1 : end]
    return around(block.grid, above, [row.beside for row in block.rows], below, request)


def around(grid: Grid, above: Sequence[str], beside: Sequence[str], below: Sequence[str], request: Request) -> Reading:
    """The puzzle of this grid, with the title and the list from the text round it."""
    words, passed_over = list_around(above, beside, below, Evidence(grid))
    title = _title(above, words)
    notes = () if request.has_words else passed_over_note([text for text in passed_over if text != title], request.name)
    return Reading(Puzzle(grid, words, title), notes)


def _blocks(lines: Sequence[str]) -> list[Block]:
    """Every block, most letters first."""
    blocks: list[Block] = []
    for separator in SEPARATORS:
        if any(separator in line for line in lines):
            blocks += separated_blocks(lines, separator)
    # A row of separated cells is not also a packed one.
    taken = {row.line for block in blocks if block.sure and not block.odd_rows for row in block.rows}
    blocks += packed_blocks(["" if at in taken else line for at, line in enumerate(lines)] if taken else lines)
    # The rows of a shape are not a ragged rectangle.
    shapes = [block for block in blocks if block.shape][:_WEIGHED]
    blocks = [block for block in blocks if not (block.odd_rows and any(map(block.overlaps, shapes)))]
    blocks = sorted((block for block in blocks if block.letters), key=lambda block: -block.letters)
    # Nor is a part of a clear rectangle a grid of its own.
    clear = [block for block in blocks[:_WEIGHED] if block.sure and not (block.shape or block.odd_rows)]
    return [block for block in blocks if not any(o.letters > block.letters and o.overlaps(block) for o in clear)]


def _chosen(blocks: list[Block], lines: Sequence[str], request: Request) -> tuple[Block, list[Block]]:
    """The grid, and the grids of any other puzzles in the file."""
    if not blocks:
        raise _no_grid(lines, request.name)
    largest = blocks[0]
    if largest.sure and not any(_rivals(block, largest) for block in blocks[1:]):
        return _numbered([largest], request), []
    weights = {id(block): _weight(block, lines, request) for block in blocks[:_WEIGHED] + blocks[_WEIGHED:][-2:]}
    fair = [block for block in blocks if block.sure or _is_fair(block, weights.get(id(block), 0), lines)]
    if not fair:
        raise _no_grid(lines, request.name)
    fair.sort(key=lambda block: (-round(weights.get(id(block), 0)), not block.sure, not block.sure and block.first))
    best = fair[0]
    least = min(3, weights.get(id(best), 0) / 2)
    puzzles = [best]
    for block in fair[1:]:
        if not block.sure or any(block.overlaps(other) for other in puzzles):
            continue
        if copied := next((other for other in puzzles[:_WEIGHED] + puzzles[-1:] if _is_copy(block, other)), None):
            if block.letters > copied.letters * 1.2 or (
                block.first < copied.first and block.letters >= copied.letters and not block.odd_rows
            ):
                puzzles[puzzles.index(copied)] = block
        elif weights.get(id(block), least) >= least and (least or block.letters * 4 > best.letters):
            if not block.is_packed or Evidence(best.grid).share([row.text for row in block.rows]) < 0.5:
                puzzles.append(block)
    puzzles.sort(key=lambda block: block.first)
    if len(puzzles) > 1 and request.page is None:
        places = ", ".join(str(line_number(lines, block.rows[0].line)) for block in puzzles[:5])
        raise WordSearchError(
            f"{request.name} holds {len(puzzles)} grids, from lines {places}{', …' * (len(puzzles) > 5)}. "
            "Choose one by its number, as with --page 1, or keep one puzzle in a file."
        )
    block = _numbered(puzzles, request)
    return block, [other for other in puzzles if other is not block]


def _rivals(block: Block, largest: Block) -> bool:
    """A smaller block can be the grid if it is a fair part of the size, or if the largest may be a list."""
    may_be_list = len(largest.rows) > largest.width and largest.width < 40 and largest.is_packed
    return (block.sure and (may_be_list or block.letters * 4 > largest.letters)) or (
        block.shape and block.overlaps(largest)
    )


def _numbered(puzzles: list[Block], request: Request) -> Block:
    return puzzles[request.index(len(puzzles), "grid")]


def _weight(block: Block, lines: Sequence[str], request: Request) -> float:
    """How well the words nearby, and those that the user gave, bear the block out."""
    nearby = [*lines[max(0, block.first - _NEARBY) : block.first], *lines[block.last + 1 :][:_NEARBY]]
    nearby += [row.beside for row in block.rows[:_NEARBY]]
    own = {row.text for row in block.rows[:_NEARBY]} if len(block.rows) > 1 and block.width > 4 else set()
    texts = set(re.findall(r"[^\s,;|:.\"'()]{2,}", " ".join(line[:2000] for line in nearby))) - own
    return Evidence(block.grid).weight([*texts, *request.words_for(block.grid)[: 10 * SAMPLE]])


def _is_fair(block: Block, weight: float, lines: Sequence[str]) -> bool:
    """Whether a block that may be only some words of one length can be taken for the grid."""
    height = len(block.rows)
    before, after = (lines[at] if 0 <= at < len(lines) else "" for at in (block.first - 1, block.last + 1))
    alone = not has_letter(before) and not has_letter(after)
    first = not any(map(has_letter, lines[: block.first]))
    if block.shape:
        return weight >= 1 or (alone and block.letters > 4 * height)
    if min(height, block.width) == 1:
        is_spaced = max(height, len(lines[block.first].split())) > 2 and block.first + height >= len(lines) - 1
        return alone and first and (weight > 0 or block.width > 20 or is_spaced)
    is_square = height == block.width > 5 and not block.odd_rows
    return weight >= 1 or (alone and (first or height > 2)) or (weight > 0 and first) or is_square


def _is_copy(block: Block, other: Block) -> bool:
    if block.overlaps(other) or len(block.rows) != len(other.rows):
        return False
    return agree(block.grid, other.grid)


def _check(block: Block, lines: Sequence[str], request: Request) -> None:
    """Refuse a block that is the grid, but cannot be what its owner meant."""
    height, width = len(block.rows), block.width
    if block.odd_rows:
        at = block.odd_rows[0]
        row = block.rows[at]
        text = lines[row.line].strip(SEPARATORS).replace("\t", " ")
        count = len(row.cells) if len(row.cells) > 1 and not row.beside else sum(map(str.isalnum, text))
        fault = f"has {count} cells where the others have {width}" if count != width else "is not set like the others"
        raise WordSearchError(
            f"The grid in {request.name} is ragged: row {at + 1} (line {line_number(lines, row.line)}) {fault}: "
            f"{quoted(text)}. Correct the row, or pad it with blanks (_). If it is not a row, set it off with a blank line."
        )
    sizes = sizes_above(lines, block.rows[0].line)[0]
    if (
        len(sizes) == 2
        and width in sizes
        and height not in sizes
        and sum(sizes) - width > height != width
        and not block.shape
    ):
        raise WordSearchError(
            f"The grid in {request.name} has {height} rows, but the line above it gives its size as "
            f"{sizes[0]} by {sizes[1]}. Add the missing rows, or remove that line."
        )
    if min(height, width) == 1 and 49 <= (cells := height * width) == isqrt(cells) ** 2 and cells < 2500:
        raise WordSearchError(
            f"The grid in {request.name} is one run of {cells} letters, which may be a square. "
            f"Break it into {isqrt(cells)} lines, one for each row, or give it as JSON."
        )


def _no_grid(lines: Sequence[str], name: str) -> NoGridError:
    first = next((line.partition("\n")[0].strip() for line in lines if has_letter(line)), None)
    if first is None:
        return NoGridError(f"{name} is empty: it holds no letters. Check that it is the right file.")
    return NoGridError(
        f"No grid was found in {name}, which begins {quoted(first)}. A grid is lines with the same number of letters, "
        "set off from other text by a blank line. If this is the word list, pass it with --words."
    )


def _title(above: Sequence[str], words: Sequence[str]) -> str | None:
    """The first line above the grid that is not a size, a line to write on, an instruction or part of the list."""
    for line in above[:SAMPLE]:
        text = " ".join(line[:400].strip(SEPARATORS + '#*=_~-"').split())
        if text.lower().startswith("title:"):
            return text[6:].strip()
        if words and words[0] in text.replace(",", " ").replace(";", " ").split() + [text] and not line.startswith("#"):
            if len(words) == 1 or any(words[1] in other for other in above[:SAMPLE]):
                return None
        if re.search(r"[^\W\d_x]", text) and not re.search(r"__|\.\.\.|[.:]$|^```|^(?:Name|Date)\b.*:", text):
            if len(text.split()) < 13 and (not names_a_list(text, exactly=True) or "search" in text.lower()):
                return text
    return None
