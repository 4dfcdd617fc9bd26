"""Tell an answer key from another puzzle: nearly every run of letters in a key stands in its puzzle too."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from wordsearch.model import Grid
from wordsearch.readers.finding.grids.blocks import Block

_RUN = 4  # letters
_CORNER = 40  # rows and columns that speak for a larger grid
_SHARE = 0.7  # of a key's runs


def originals(blocks: Sequence[Block]) -> dict[Block, Block]:
    """The puzzle's grid for each block: itself, or the first fuller one of which it is a copy."""
    if len(blocks) < 2:
        return {block: block for block in blocks}
    holders: dict[str, list[Block]] = {}
    twins: dict[Grid, Block] = {}
    found: dict[Block, Block] = {}
    # Fuller grids go first, since a key that shows only the answers may stand before its puzzle.
    for block in sorted(blocks, key=lambda block: -sum(map(str.isalnum, _letters(block)))):
        runs = _runs(block)
        votes = Counter(holder for run in runs for holder in holders.get(run, ())[-8:])
        best = max(votes, key=votes.__getitem__, default=block)
        is_key = bool(votes) and (_is_key(block, best, votes[best]) or _is_several_keys(block, best, votes))
        found[block] = twins.setdefault(block.grid, best if is_key else block)
        for run in runs if found[block] is block else ():
            holders.setdefault(run, []).append(block)
    return {block: found[block] for block in blocks}


def _is_key(block: Block, other: Block, shared: int) -> bool:
    """A key may show less than its puzzle, and be smudged with marks. A whole copy with another letter is no key."""
    runs = _runs(block)
    if shared < max(1, _SHARE * len(runs)) or not all(
        _RUN <= a <= b for a, b in zip(block.size, other.size, strict=True)
    ):
        return False
    return runs <= _runs(other) or block.fault is not None or _letters(block).count(" ") > _letters(other).count(" ")


def _is_several_keys(block: Block, other: Block, votes: Counter[Block]) -> bool:
    """Keys that show only their answers have no outlines, so neighbours may have been taken for one sparse grid."""
    room, letters = round(block.area / other.area), _letters(block)
    shared = sum(count for _, count in votes.most_common(room))
    return room > 1 and 3 * letters.count(" ") > len(letters) and shared >= _SHARE * len(_runs(block))


@lru_cache(maxsize=64)
def _runs(block: Block) -> frozenset[str]:
    """The runs across, down and on both slants."""
    text, width = _letters(block), min(block.size[1], _CORNER) + 1
    lines = " ".join(text[start::step] for step in (1, width - 1, width, width + 1) for start in range(step))
    return frozenset(re.findall(rf"(?=([^\W_]{{{_RUN}}}))", lines))


def _letters(block: Block) -> str:
    """A sign for each cell and a space after each row, with what only fills a key left blank."""
    text = " ".join("".join([cell.lower()[0] for cell in row[:_CORNER]]) for row in block.cells[:_CORNER])
    filler, count = Counter(text).most_common(1)[0]
    return text.replace(filler, " ") if 3 * count > len(text) and len(set(text)) > 6 else text
