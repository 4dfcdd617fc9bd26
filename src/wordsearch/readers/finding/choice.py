"""Choose among the proposed grids by the score. A runner-up that comes close is reported as a doubt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.rows import Row
from wordsearch.readers.finding.grids.spots import (
    Spot,
    Way,
    is_plainly_a_grid,
    spots_in,
    stands_by_itself,
    tokens_in,
    ways_of,
)
from wordsearch.readers.finding.layout import Draft, Layout
from wordsearch.readers.finding.lists.marks import without_mark
from wordsearch.readers.finding.lists.setting import are_alike
from wordsearch.readers.finding.score import score

_NEARBY = 12  # spots on each side among which a spot's neighbouring grids are looked for
_AROUND = 150  # lines on each side of a spot that count in its score
_DWARFS = 3  # times as large: beside such a grid, another is slight
_SAMPLE = 16  # rows
_USUAL = 8  # settled grids of one size, which show that a book uses it
_REMEMBERED = 64  # layouts


class Doubt(NamedTuple):
    """Another reading comes within `bits` of the best, and differs from it in this row."""

    row: Row
    bits: float


class Choice(NamedTuple):
    layout: Layout
    doubts: dict[Block, Doubt]
    passed_over: Sequence[Block]  # grids that are no puzzles


def chosen(document: Document) -> Choice:
    """The document's best reading. Each spot is settled in turn, the clearest first, beside its neighbours."""
    spots = spots_in(document)
    ways = list(map(ways_of, spots))
    best = [tuple(b for b in each[0] if len(each) == 1 or stands_by_itself(b, spots[0][0])) for each in ways]
    by_place = sorted(range(len(spots)), key=lambda index: spots[index][0].top)
    doubts: dict[Block, Doubt] = {}
    settled: set[int] = set()  # tokens
    sizes: Counter[tuple[int, int]] = Counter()  # of the grids that are settled

    @lru_cache(_REMEMBERED)  # a short document's best reading is one of those that were scored
    def laid_out(blocks: frozenset[Block], numbers: range) -> Layout:
        return Layout(document, list(blocks), numbers)

    for place, index in sorted(enumerate(by_place), key=lambda pair: pair[1]):
        trimmed = (tuple(block for block in way if settled.isdisjoint(block.taken)) for way in ways[index])
        free = _worth_scoring([way for way in dict.fromkeys(trimmed) if way or () in ways[index]] or [()], sizes)
        scores = {free[0]: 0.0}
        if len(free) > 1:
            before = _neighbours([best[other] for other in by_place[max(0, place - _NEARBY) : place][::-1]])
            after = _neighbours([best[other] for other in by_place[place + 1 : place + 1 + _NEARBY]])
            if any(_is_list_of(spots[index][0], other, document) for other in (*before, *after)):
                scores = {(): 0.0}
            else:
                numbers = _lines_round(spots[index], before, after, len(document.lines))
                scores = {way: score(laid_out(_disjoint([*way, *before, *after]), numbers)) for way in free}
        best[index], *rivals = sorted(scores, key=scores.__getitem__)
        settled.update(*(block.taken for block in best[index]))
        sizes.update(block.size for block in best[index])
        for rival in reversed(rivals):
            doubts.update(_doubts(best[index], rival, scores[rival] - scores[best[index]]))
    layout = laid_out(frozenset(chain(*best)), range(len(document.lines)))
    minor, copies = _minor(layout), list(_with_other_lists(layout))
    if minor or copies:
        blocks = [block for block, original in layout.scene.originals.items() if original not in minor]
        layout = Layout(document, blocks, copies=[block for block in copies if block in blocks])
    return Choice(layout, doubts, minor)


def _worth_scoring(ways: list[Way], sizes: Counter[tuple[int, int]]) -> list[Way]:
    """A plain grid of a size that the book is known to use need not be tried with fewer rows, or as mere text."""
    likeliest, *others = ways
    if not (likeliest and all(sizes[block.size] >= _USUAL and is_plainly_a_grid(block) for block in likeliest)):
        return ways
    return [likeliest, *(way for way in others if tokens_in(way) >= tokens_in(likeliest))]


def _neighbours(ways: list[Way]) -> Way:
    """The grids of the nearest spot on one side, and those of the nearest that is not dwarfed by another."""
    savings = {way: max(block.saving for block in way) for way in ways if way}
    large = (way for way in savings if _DWARFS * savings[way] > max(savings.values()))
    return tuple(dict.fromkeys(chain(*islice(savings, 1), *islice(large, 1))))


def _lines_round(spot: Spot, before: Way, after: Way, count: int) -> range:
    """The numbers of the spot's own lines, and of those as far as the grids on either side."""
    top, bottom = min(block.top for block in spot), max(block.bottom for block in spot)
    start = min(top, *(block.top for block in before)) if before else 0
    end = max(bottom, *(block.bottom for block in after)) + 1 if after else count
    return range(max(start, top - _AROUND), min(end, bottom + _AROUND))


def _disjoint(blocks: list[Block]) -> frozenset[Block]:
    """Those that share no token with an earlier one."""
    kept, taken = set[Block](), set[int]()
    for block in blocks:
        if taken.isdisjoint(block.taken):
            kept.add(block)
            taken |= block.taken
    return frozenset(kept)


def _is_list_of(block: Block, other: Block, document: Document) -> bool:
    """Whether most of its rows are words of a wider grid, in which case there is no need to score it."""
    if block.rows[0].is_separated or block.size[1] >= other.size[1] or other.saving < block.saving:
        return False
    texts, evidence = [without_mark(row.text).rstrip(":") for row in block.rows[:_SAMPLE]], document.evidence(other)
    evidence.look_for(texts)
    is_part = evidence.saved("".join(row[0] for row in block.cells[:_SAMPLE])) > costs.PROOF  # of that grid
    return not is_part and 2 * sum(evidence.saved(text) > costs.FIND for text in texts) > len(texts)


def _doubts(best: Way, rival: Way, bits: float) -> Iterator[tuple[Block, Doubt]]:
    """Where a close rival reads a chosen grid otherwise: the innermost row that only one of the two has."""
    for block in best if bits < costs.DOUBT else ():
        other = max(rival, key=lambda other: len(other.taken & block.taken), default=block)
        if other.taken & block.taken and other.grid != block.grid:
            shared = {row.at for row in block.rows} & {row.at for row in other.rows}
            rows = [row for row in (*block.rows, *other.rows) if row.at not in shared] or block.rows[:1]
            yield block, Doubt(min(rows, key=lambda row: abs(2 * row.at - block.top - block.bottom)), bits)


def _minor(layout: Layout) -> list[Block]:
    """Grids that hold none of their words and are slight besides: an example, a table of numbers, stray letters."""
    weights, page_at = {block: _weight(block) for block in layout.drafts}, layout.scene.document.page_at
    has_spaced_grid = any(block.rows[0].is_separated and draft.listed.words for block, draft in layout.drafts.items())
    may_hold_another = len(layout.drafts) > 1 or any(page.pictures for page in layout.scene.document.pages)
    least = costs.ENTRY if len(layout.drafts) == 1 else 2 * costs.PROOF

    def is_minor(draft: Draft) -> bool:
        block, words = draft.block, (*draft.listed.words, *layout.scene.document.given)
        if sum(map(draft.listed.evidence.saved, words)) >= least:
            return False
        is_packed = not block.rows[0].is_separated
        may_be_words = (block.saving < 0 and (block.fault is not None or is_packed)) or (is_packed and has_spaced_grid)
        # In a book that lists no words, a small grid on a page of its own is as much a puzzle as the others.
        rivals = (b for b, other in layout.drafts.items() if other.listed.words or page_at(b.top) == page_at(block.top))
        # One line of letters may be a title or a sum. Two spaced rows are the puzzle, unless there may be another.
        is_thin = min(block.size) < (3 if is_packed or may_hold_another else 2)
        return is_thin or may_be_words or any(_DWARFS * weights[block] < weights[b] for b in rivals)

    return [block for block, draft in layout.drafts.items() if is_minor(draft)]


def _with_other_lists(layout: Layout) -> Iterator[Block]:
    """Copies of a grid that have a list of other words: no keys, but puzzles into which the wrong grid was pasted."""
    for draft in layout.drafts.values():
        example = draft.listed.example
        strays = (item for item in draft.others if item in layout.group_of and example and are_alike(example, item))
        counts = Counter(
            layout.scene.nearest(item)
            for item in strays
            for entry in layout.group_of[item].entries[item]
            if len(layout.group_of[item].words) > 2 and not layout.lists(entry.word)
        )
        copies = (key for key in draft.keys if key.grid == draft.block.grid)
        yield from (key for key in copies if 2 * counts[key] > len(draft.listed.words))


def _weight(block: Block) -> float:
    """How large it is as a puzzle: its letters, and a little for any other cell."""
    return sum(cell.isalpha() for row in block.cells[:99] for cell in row[:99]) + block.area / 8
