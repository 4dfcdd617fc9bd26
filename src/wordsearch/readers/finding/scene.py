"""Some lines of a document with grids chosen on them: which are keys, what text is left, and what it is near to."""

from bisect import bisect
from collections.abc import Sequence

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.captions import captions_among
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.evidence import Evidence, JointEvidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.keys import originals
from wordsearch.readers.finding.lists.fields import Field, fields_of

_NEIGHBOURS = 3  # grids before a field, and after it, that it may belong with


class Scene:
    def __init__(self, document: Document, blocks: Sequence[Block], numbers: range, copies: Sequence[Block]) -> None:
        """The `copies` are puzzles, though each repeats another's grid."""
        self.document, self.flows = document, document.flows
        self.blocks = sorted(blocks, key=lambda block: (block.top, block.span))
        self.originals = originals(self.blocks, document.key_headings) | {block: block for block in copies}
        self.puzzles = [block for block in self.blocks if self.originals[block] is block]
        taken = frozenset[int]().union(*(block.taken for block in blocks))
        self.fields = fields_of(document.lines, numbers, taken, document.flows, document.jitter)
        self.captions = captions_among(self.fields, self.blocks, document)
        self._tops = [block.top for block in self.blocks]
        self._witnesses: dict[int, JointEvidence] = {}
        self._nearest: dict[Field, Block] = {}

    def evidence(self, block: Block) -> Evidence:
        """A key's evidence is its puzzle's."""
        return self.document.evidence(self.originals[block])

    def near(self, item: Field) -> Sequence[Block]:
        index = bisect(self._tops, item.at)
        return self.blocks[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]

    def key_over(self, item: Field) -> Block | None:
        """The key that the field stands under, if any."""
        keys = [block for block in self.near(item) if block.bottom < item.at and self.originals[block] is not block]
        return nearest if keys and (nearest := self.nearest(item)) in keys else None

    def grid_before_page(self, item: Field) -> Block | None:
        """In print, the last grid on an earlier page, if none has begun above the field on its own page.

        A list may begin or run on overleaf, so the field may be that grid's.
        """
        above = [block for block in self.near(item) if block.top < item.at]
        return above[-1] if above and not self.flows and self.pages_between(item, above[-1]) else None

    def nearest(self, item: Field) -> Block:
        if item not in self._nearest:
            self._nearest[item] = min(self.near(item), key=lambda block: self.distance(item, block))
        return self._nearest[item]

    def witness(self, item: Field) -> JointEvidence:
        """The evidence of all the grids near the field."""
        index = bisect(self._tops, item.at)
        if index not in self._witnesses:
            self._witnesses[index] = JointEvidence(map(self.evidence, self.near(item)))
        return self._witnesses[index]

    def has_grid_between(self, a: Field, b: Field) -> bool:
        """Whether a grid stands between two fields of one line."""
        left, right = min(a.right, b.right), max(a.left, b.left)
        return any(each.top <= a.at <= each.bottom and left < sum(each.span) / 2 < right for each in self.near(a))

    def pages_between(self, item: Field, block: Block) -> int:
        page_at = self.document.page_at
        return max(0, page_at(block.top) - page_at(item.at), page_at(item.at) - page_at(block.bottom))

    def distance(self, item: Field, block: Block) -> float:
        """What it costs to say that this field belongs with that grid."""
        low, high = sorted((item.at, block.top))
        between = sum(
            (low < other.top and other.bottom < high) or block.bottom < other.top <= item.at <= other.bottom
            for other in self.near(item)
            if not other.is_abreast_of(block)
        )
        pages = min(2, self.pages_between(item, block))
        left, right = block.span
        aside = max(0, left - item.right, item.left - right) / (right - left)  # less than a bit, to settle ties
        return costs.FAR * (between + 2 * pages) + costs.ABOVE * (item.at < block.top) + aside / (1 + aside)
