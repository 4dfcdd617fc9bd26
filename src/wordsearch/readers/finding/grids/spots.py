"""Spots where candidates compete for the same tokens, and the ways of reading each that are worth scoring."""

from itertools import chain

from wordsearch.model import Grid, Rules
from wordsearch.model.letters import has_letter
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.grids.overleaf import run_overleaf
from wordsearch.readers.finding.grids.rectangles import rectangles
from wordsearch.readers.finding.grids.shapes import folded_runs, packed_shapes, separated_shapes
from wordsearch.readers.finding.language import LONGEST_WORD

_TRIED = 16  # ways of each kind
_UNLIKELY = 6  # spots that are scored though they look like no grid, since their words may show one
_TALLEST = 200  # rows in which the outer ones are looked for
_VAST = 40_000  # cells, beyond which a block is surely a grid
_SWAY = 3 * costs.MOST_SAVED  # the most by which the words are taken to change what a grid saves

Spot = list[Block]  # candidates that share tokens, the one that saves most first
Way = tuple[Block, ...]  # a reading of a spot: those of its candidates that are grids, perhaps none


def spots_in(document: Document) -> list[Spot]:
    """The places where a grid may stand, the one that saves most first."""
    spots = _competing(_candidates(document))
    spots = [spot for spot in spots if spot is spots[0] or not spot[0].is_amid_words]
    return spots[: sum(spot[0].saving > 0 for spot in spots) + _UNLIKELY]


def ways_of(spot: Spot) -> list[Way]:
    """The readings of the spot that are worth scoring, the likeliest first."""
    savings = {way: sum(block.saving for block in way) + costs.GRID * len(way[1:]) for way in _arrangements(spot)}
    best, *others = sorted(savings, key=lambda way: -savings[way])
    singles = [way for way in others if len(way) == 1]
    whole = [way for way in singles if not way[0].fault]
    if not best or not all(map(is_plainly_a_grid, best)):
        labelled = [way for way in whole if way[0].labels]
        return list(dict.fromkeys([best, *others[:_TRIED], *singles[:_TRIED], *whole[:2], *labelled[:1], ()]))

    def is_close(way: Way) -> bool:
        """Found words may show that a grid has more cells, or other bounds, but hardly that it has fewer."""
        is_whole = tokens_in(way) >= tokens_in(best) and not any(block.fault for block in way)
        return savings[way] > savings[best] - (_SWAY if is_whole else _SWAY / 2.5)

    merged = [way for way in whole if len(best) > 1 and tokens_in(way) >= tokens_in(best)]
    as_list = [()] * any(_is_narrow_and_packed(block) for block in best)  # it may be another grid's word list
    return list(dict.fromkeys([best, *list(filter(is_close, others))[:_TRIED], *merged[:2], *as_list]))


def stands_by_itself(block: Block, other: Block) -> bool:
    """Whether it is likely to be a grid as well as the other, before any word is looked for."""
    may_be_words = block.fault or not block.rows[0].is_separated
    return block.size == other.size or block.saving > max(0, other.saving / 4 if may_be_words else 0)


def _candidates(document: Document) -> list[Block]:
    """The grids that words could make worth their cost. Tiny or damaged ones count only if there is nothing better."""
    lines = document.lines
    others = [*separated_shapes(lines), *folded_runs(lines), *(packed_shapes(lines) if document.flows else ())]
    blocks = [block for block in chain(rectangles(lines, least=3), others) if not _is_scrap(block)]
    if not any(block.saving > 0 for block in blocks):
        blocks = [*rectangles(lines, least=1), *others]
    blocks += list(run_overleaf(blocks, document)) if len(document.pages) > 1 and not document.flows else []
    distinct = {(block.taken, block.size): block for block in sorted(blocks, key=lambda block: block.saving)}
    return [block for block in distinct.values() if block.saving > -_SWAY]


def _is_scrap(block: Block) -> bool:
    if block.fault:
        return min(block.size) < 3 or block.saving < -costs.GRID
    return min(block.size) < 3 and (block.area < 9 or not block.rows[0].is_separated)


def _competing(blocks: list[Block]) -> list[Spot]:
    """Each candidate joins the spot of the best one that shares a token with it, or else begins a spot."""
    spots: list[Spot] = []
    spot_of: dict[int, int] = {}  # for each token of a spot's best
    for block in sorted(blocks, key=lambda block: -block.saving):
        index = min((spot_of[token] for token in block.taken if token in spot_of), default=len(spots))
        if index == len(spots):
            spots.append([])
            spot_of |= dict.fromkeys(block.taken, index)
        spots[index].append(block)
    return spots


def _arrangements(spot: Spot) -> list[Way]:
    """No grid; each candidate alone; and each with the likely ones that fit round it."""
    ways: dict[frozenset[Block], Way] = {}
    for first in spot[: 2 * _TRIED]:
        way, taken = [first], set(first.taken)
        for block in spot:
            is_likely = block.size == first.size or stands_by_itself(block, spot[0])
            if is_likely and taken.isdisjoint(block.taken) and not any(map(block.touches, way[-3:])):
                way.append(block)
                taken |= block.taken
        ways |= {frozenset(each): tuple(sorted(each, key=lambda block: block.top)) for each in (way, [first], [])}
    return list(ways.values())


def is_plainly_a_grid(block: Block) -> bool:
    """Whether its rows are all of a kind. A shape might take in other text, and packed rows might end in words."""
    if block.area > _VAST:
        return True
    if block.fault or len({len(row.tokens) for row in block.rows}) > 1 or block.saving < _SWAY:
        return False
    if not _is_narrow_and_packed(block) or block.size[0] < 5:
        return not _is_narrow_and_packed(block)
    inner = Evidence(Grid(list(block.cells[2:-2][:_TALLEST])), Rules())
    return not inner.found_among([row.text for row in (*block.rows[:2], *block.rows[-2:]) if has_letter(row.text)])


def _is_narrow_and_packed(block: Block) -> bool:
    return not block.rows[0].is_separated and block.size[1] < LONGEST_WORD and block.area <= _VAST


def tokens_in(way: Way) -> int:
    return sum(len(block.taken) for block in way)
