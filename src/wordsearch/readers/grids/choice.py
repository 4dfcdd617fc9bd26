"""Which blocks are puzzles. The others are lists, answer keys, labels or chance."""

import re
from collections.abc import Sequence

from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import SAMPLE, Evidence, weight_of
from wordsearch.readers.grids.blocks import Block, agree
from wordsearch.readers.grids.packed import packed_blocks
from wordsearch.readers.grids.rows import SEPARATORS
from wordsearch.readers.grids.separated import separated_blocks
from wordsearch.readers.reading import Request

_WEIGHED = 12  # blocks that are held against the words
_NEARBY = 300  # lines either side of a block in which its words are looked for


def blocks_in(lines: Sequence[str]) -> list[Block]:
    """Every block, most letters first."""
    separators = [separator for separator in SEPARATORS if any(separator in line for line in lines)]
    blocks = [block for separator in separators for block in separated_blocks(lines, separator)]
    taken = {row.line for block in blocks if block.sure and not block.odd_rows for row in block.rows}
    free = ["" if at in taken else line for at, line in enumerate(lines)] if taken else lines
    blocks += packed_blocks(free, max((block.floor for block in blocks), default=0))
    blocks = sorted((block for block in blocks if block.letters), key=lambda block: -block.letters)
    return [block for block in blocks if not any(_supersedes(other, block) for other in blocks[:_WEIGHED])]


def puzzles_among(blocks: list[Block], lines: Sequence[str], request: Request) -> list[Block]:
    """The grid of each distinct puzzle, in the file's order."""
    if blocks and blocks[0].sure and not any(block.sure and block.letters > blocks[0].floor for block in blocks[1:]):
        return blocks[:1]
    first = min(blocks, key=lambda block: block.first, default=None)
    found = {block: _found(block, lines, request) for block in {*blocks[:_WEIGHED], first} if block}
    weights = {block: weight_of(words) for block, words in found.items()}
    fair = [block for block in blocks if block.sure or _is_fair(block, weights.get(block, 0), lines)]
    fair.sort(key=lambda block: (-round(weights.get(block, 0)), 0 if block.sure else block.first + 1, -block.variety))
    puzzles = fair[:1]
    for block in fair[1:]:
        known = puzzles[:_WEIGHED] + puzzles[-1:]
        if not block.sure or any(map(block.overlaps, known)):
            continue
        if original := next((other for other in known if is_copy(block, other)), None):
            puzzles[puzzles.index(original)] = _fuller(original, block)
        elif _is_another(block, fair[0], found):
            puzzles.append(block)
    return sorted(puzzles, key=lambda block: block.first)


def is_copy(block: Block, other: Block) -> bool:
    return len(block.rows) == len(other.rows) and not block.overlaps(other) and agree(block.grid, other.grid)


def _supersedes(block: Block, other: Block) -> bool:
    """The rows of a shape are no ragged rectangle, and a part of a clear rectangle is no grid of its own."""
    if block is other or not block.overlaps(other):
        return False
    if block.shape:
        return len(other.odd_rows) > (other.sure and other.letters * 2 > block.letters)
    return block.letters > other.letters and not block.odd_rows and (block.sure or block.width > 5)


def _found(block: Block, lines: Sequence[str], request: Request) -> set[str]:
    """Those of the words nearby, and of the user's own, that stand in the block."""
    rows, end = block.rows[:_NEARBY], block.last + 1
    nearby = [*lines[max(0, block.first - _NEARBY) : block.first], *lines[end : end + _NEARBY]]
    text = " ".join(line[:2000] for line in [*nearby, *(row.beside for row in rows)])
    texts = set(re.findall(r"""[^\s,;|:."'()]{2,}""", text))
    if len(rows) > 1 and block.width > 4:
        texts -= {row.text for row in rows}  # a copy is no witness
    return Evidence(block.grid).among([*texts, *request.words_for(block.grid)[: 10 * SAMPLE]])


def _is_fair(block: Block, weight: float, lines: Sequence[str]) -> bool:
    """Whether a block that may be only some words of one length can be taken for the grid."""
    height = len(block.rows)
    neighbours = [lines[at] for at in (block.first - 1, block.last + 1) if 0 <= at < len(lines)]
    is_alone = not any(map(has_letter, neighbours))
    is_first = not any(map(has_letter, lines[: block.first]))
    if block.shape:
        return weight >= 1 or (is_alone and block.letters > 4 * height)
    if min(height, block.width) == 1:
        is_run = block.width > 24 and block.rows[0].text.isalnum() and (is_first or not block.is_packed)
        return not block.rows[0].beside and (is_run or (is_alone and is_first and (weight > 0 or height > 24)))
    if is_alone or (is_first and not block.odd_rows):
        return weight > 0 or (is_alone and (is_first or height > 2))
    return weight > 2 or (height == block.width > 5 and not block.odd_rows)


def _fuller(first: Block, second: Block) -> Block:
    """Of a puzzle and its key or copy: the one with the filler in it, else the sound one, else the earlier."""
    if not 0.8 * second.variety <= first.variety <= 1.25 * second.variety:
        return max(first, second, key=lambda block: block.variety)
    return min(first, second, key=lambda block: (bool(block.odd_rows), -block.letters, block.first))


def _is_another(block: Block, best: Block, found: dict[Block, set[str]]) -> bool:
    """Whether a second block is a puzzle too: no list or key of the best, and with words of its own if that has any."""
    if (block.is_packed or block.odd_rows) and Evidence(best.grid).share([row.text for row in block.rows]) >= 0.5:
        return False
    known = found.get(best, set())
    if block in found and (enough := min(3, weight_of(known) / 2)) >= 1:
        return weight_of(found[block] - known) >= enough or (
            block.variety > 0.8 * best.variety and found[block] >= known
        )
    return block.letters * 4 > best.letters
