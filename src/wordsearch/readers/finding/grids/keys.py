"""Tell an answer key from another puzzle: nearly every run of letters in a key stands in its puzzle too."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from wordsearch.model import Grid
from wordsearch.readers.finding.grids.blocks import Block

_RUN = 4  # letters
_CORNER = 40  # rows and columns that are the sample of a larger grid
_RECENT = 8  # puzzles that are remembered for a run, since a common one stands in hundreds
_SHARE = 0.7  # of a key's runs
_SLIPPED = 0.45  # the same where a row has slipped, which breaks every run that crosses it


def originals(blocks: Sequence[Block], headings: Sequence[int]) -> dict[Block, Block]:
    """The puzzle's grid for each block, which may be itself. The lines numbered `headings` announce answers."""
    if len(blocks) < 2:
        return {block: block for block in blocks}
    holders: dict[str, list[Block]] = {}  # the puzzles so far in which each run stands
    puzzle_of, first_with = dict[Block, Block](), dict[Grid, Block]()
    for block in blocks:
        votes = Counter(holder for run in holders.keys() & _runs(block) for holder in holders[run][-_RECENT:])
        best = max(votes, key=lambda holder: (votes[holder], -holder.top), default=block)
        if (twin := first_with.setdefault(block.grid, block)) is not block:
            puzzle_of[block] = twin
        elif votes and (_is_rough_key(block, best, votes, headings) or _is_key(block, best, votes[best])):
            puzzle_of[block] = best
        else:
            if votes and _is_key(best, block, votes[best]):  # one that shows only the answers may come first
                puzzle_of[best] = block
            for run in _runs(block):
                holders.setdefault(run, []).append(block)

    def original(block: Block) -> Block:
        return original(puzzle_of[block]) if block in puzzle_of else block

    return {block: original(block) for block in blocks}


def _is_rough_key(block: Block, puzzle: Block, votes: Counter[Block], headings: Sequence[int]) -> bool:
    """Whether it is the key of that earlier puzzle, though they differ. `votes` counts its runs in each puzzle.

    Keys are set close together, so several may have been taken for one grid, headings and all. And a slip may be in a
    puzzle but not in its key.
    """
    room, has_slip = round(block.area / puzzle.area), bool(block.fault or puzzle.fault)
    shared = sum(count for _, count in votes.most_common(max(1, room) + bool(block.fault)))
    if min(block.size) < _RUN or shared < (_SLIPPED if has_slip else _SHARE) * len(_runs(block)):
        return False
    return room > 1 or has_slip or any(puzzle.top < at < block.top for at in headings)


def _is_key(block: Block, puzzle: Block, shared: int) -> bool:
    """A key may show less than its puzzle. A whole copy with another letter is no key."""
    runs = _runs(block)
    if shared < max(1, _SHARE * len(runs)):
        return False
    fits = all(_RUN <= ours <= theirs for ours, theirs in zip(block.size, puzzle.size, strict=True))
    return fits and (runs <= _runs(puzzle) or _letters(block).count(" ") > _letters(puzzle).count(" "))


@lru_cache(maxsize=256)
def _runs(block: Block) -> frozenset[str]:
    """The runs across, down and on both slants."""
    text, width = _letters(block), min(block.size[1], _CORNER) + 1
    lines = " ".join(text[start::step] for step in (1, width - 1, width, width + 1) for start in range(step))
    return frozenset(re.findall(rf"(?=([^\W_]{{{_RUN}}}))", lines))


def _letters(block: Block) -> str:
    """A character for each cell and a space after each row. A key's filler, such as `x` or `*`, becomes spaces."""
    text = " ".join("".join([cell.lower()[0] for cell in row[:_CORNER]]) for row in block.cells[:_CORNER])
    filler, count = Counter(text).most_common(1)[0]
    return text.replace(filler, " ") if 3 * count > len(text) and len(set(text)) > 6 else text
