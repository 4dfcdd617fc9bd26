"""Propose grids that a page's end has cut in two."""

from collections.abc import Iterator, Sequence

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.vocabulary import is_furniture
from wordsearch.readers.page import text_of

_MARGINS = 4  # lines at one page's foot and the next one's head


def run_overleaf(blocks: Sequence[Block], document: Document) -> Iterator[Block]:
    """Each block that ends a page, joined to one in the same columns that begins the next."""
    starting: dict[int, list[Block]] = {}
    for block in blocks:
        starting.setdefault(block.top, []).append(block)
    for upper in blocks:
        tops = (at for at in range(upper.bottom + 1, upper.bottom + 2 + _MARGINS) if at in starting)
        for lower in (block for at in tops for block in starting[at]):
            if document.page_at(lower.top) > document.page_at(upper.bottom) and _are_one(upper, lower, document):
                rows, cells = [*upper.rows, *lower.rows], [*upper.cells, *lower.cells]
                yield Block(rows, cells, upper.bits + lower.bits + costs.GAP, [*upper.labels, *lower.labels])


def _are_one(upper: Block, lower: Block, document: Document) -> bool:
    """Whether they make a square, or else are unlike in height and have no title between them."""
    (height, width), slack = upper.size, upper.rows[0].size
    is_in_line = all(abs(ours - theirs) < slack for ours, theirs in zip(upper.span, lower.span, strict=True))
    if lower.size[1] != width or not is_in_line or upper.fault or lower.fault:
        return False
    between = document.lines[upper.bottom + 1 : lower.top]
    is_bare = all(is_furniture(text_of(line)) for line in between)
    return height + lower.size[0] == width or (is_bare and upper.size != lower.size)
