"""Tell an answer key from another puzzle: nearly every run of letters in a key stands in its puzzle too."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wordsearch.model import Grid
from wordsearch.readers.finding.grids.blocks import Block

_RUN = 4  # letters
_CORNER = 40  # rows and columns that speak for a larger grid
_SHARE = 0.7  # of a key's runs
_SLIPPED = 0.45  # the same where a row has slipped, which breaks every run that crosses it


class _Holders:
    """The blocks in which each run stands."""

    def __init__(self) -> None:
        self._of: dict[str, list[Block]] = {}

    def add(self, block: Block) -> None:
        for run in _runs(block):
            self._of.setdefault(run, []).append(block)

    def votes(self, block: Block) -> tuple[Block, Counter[Block]]:
        """The one that holds most of this block's runs, or else the block itself; and how many each holds."""
        votes = Counter(holder for run in _runs(block) for holder in self._of.get(run, ())[-8:])
        return max(votes, key=votes.__getitem__, default=block), votes


def originals(blocks: Sequence[Block], headings: Sequence[int]) -> dict[Block, Block]:
    """The puzzle's grid for each block, which may be itself. The lines numbered `headings` announce answers."""
    if len(blocks) < 2:
        return {block: block for block in blocks}
    are_tidy = not headings and len({block.size for block in blocks}) == 1 and not any(block.fault for block in blocks)
    later = {} if are_tidy else dict(_rough_copies(blocks, headings))
    holders, twins, found = _Holders(), dict[Grid, Block](), dict[Block, Block]()
    # Fuller grids go first, since a key that shows only the answers may stand before its puzzle.
    for block in sorted(blocks, key=lambda block: -sum(map(str.isalnum, _letters(block)))):
        if block not in later:
            best, votes = holders.votes(block)
            found[block] = twins.setdefault(block.grid, best if _is_key(block, best, votes[best]) else block)
            if found[block] is block:
                holders.add(block)
    return {block: found[later.get(block, block)] for block in blocks}


def _rough_copies(blocks: Sequence[Block], headings: Sequence[int]) -> Iterator[tuple[Block, Block]]:
    """Each key that differs from the puzzle before it, with that puzzle.

    Keys are set close together, so several may have been taken for one grid, headings and all. And a slip may be in a
    puzzle but not in its key.
    """
    holders = _Holders()
    for block in blocks:
        best, votes = holders.votes(block)
        room = round(block.area / best.area)
        is_rough = room > 1 or block.fault or best.fault or any(best.top < at < block.top for at in headings)
        shared = sum(count for _, count in votes.most_common(max(1, room) + bool(block.fault)))
        share = _SLIPPED if block.fault or best.fault else _SHARE
        if votes and is_rough and min(block.size) >= _RUN and shared >= share * len(_runs(block)):
            yield block, best
        else:
            holders.add(block)


def _is_key(block: Block, other: Block, shared: int) -> bool:
    """A key may show less than its puzzle. A whole copy with another letter is no key."""
    runs = _runs(block)
    if shared < max(1, _SHARE * len(runs)) or not all(
        _RUN <= a <= b for a, b in zip(block.size, other.size, strict=True)
    ):
        return False
    return runs <= _runs(other) or _letters(block).count(" ") > _letters(other).count(" ")


@lru_cache(maxsize=256)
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
