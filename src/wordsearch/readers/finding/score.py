"""The one score: the bits that a layout needs to describe its lines. Every token is paid for, so none is ignored."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.evidence import JointEvidence
from wordsearch.readers.finding.grids.blocks import NEAR, Block
from wordsearch.readers.finding.language import are_english, case_of, cell_bits, text_bits
from wordsearch.readers.finding.layout import Layout
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.found_list import FoundList
from wordsearch.readers.finding.lists.groups import other_bits
from wordsearch.readers.finding.scene import Scene
from wordsearch.readers.finding.vocabulary import names_a_grid

_LONG_WORD = 14  # letters. Each further one halves the number of words
_NUMBERED = re.compile(r"(\D{0,9})(\d{1,4})\W?")


def score(layout: Layout) -> float:
    scene, drafts = layout.scene, layout.drafts.values()
    grids = sum(_grid_bits(scene)) if scene.blocks else costs.GRID  # the user expects a grid, so none costs too
    letters = sum(costs.DIGIT if _follows_on(item) else text_bits(item.text) for item in scene.fields)
    lists = sum(draft.listed.bits for draft in drafts) + sum(_parted_bits([draft.listed for draft in drafts]))
    titles = costs.ASIDE * sum(len(draft.title.fields) for draft in drafts)
    others = sum(_other_bits(item, layout) for item in layout.others)
    margins = sum(_margin_bits(item, block, layout) for item in scene.fields for block in scene.near(item))
    return grids + letters + lists + titles + others + margins - _saved_on_given_words(scene)


def _grid_bits(scene: Scene) -> Iterator[float]:
    before = None
    for block in scene.blocks:
        if before and block.touches(before):
            yield 2 * costs.TOUCH
        if scene.originals[block] is not block:
            # Keys that touch are whole copies. Anything else beyond its puzzle's size may be its title or its list.
            area = scene.originals[block].area
            copied = min(1, area / block.area) if block.area % area else 1
            yield costs.TWIN + block.bits * (costs.KEY_CELL * copied + 1 - copied)
        else:
            is_twin = before is not None and before.size == block.size
            yield block.bits + (costs.TWIN + block.thin_bits if is_twin else block.outline_bits)
            before = block


def _follows_on(item: Field) -> bool:
    """Whether it is a neighbour's text with a number one higher or lower, as in `Row 1` and `Row 2`."""
    ours = _NUMBERED.fullmatch(item.text)
    others = filter(None, (_NUMBERED.fullmatch(other.text) for other in item.neighbours()))
    return ours is not None and any(other[1] == ours[1] and abs(int(other[2]) - int(ours[2])) == 1 for other in others)


def _parted_bits(lists: Sequence[FoundList]) -> Iterator[float]:
    """Two lists that stand side by side may as well be one."""
    return (2 * costs.FAR for a, b in pairwise(lists) if any(item.after in b.entries for item in a.entries))


def _other_bits(item: Field, layout: Layout) -> float:
    is_word = item in layout.group_of and item.text.isalpha()  # though it is on no puzzle's list
    return min(other_bits(item), costs.ENTRY + costs.CUT) if is_word else other_bits(item)


def _margin_bits(item: Field, block: Block, layout: Layout) -> float:
    """A line just above or below a grid is unlikely to be set like its rows, and likely to say `Grid`."""
    (left, right), row = block.span, block.rows[0]
    steps = max(row.y - item.y, item.y - block.rows[-1].y) / block.step
    if not (0 < steps < 2 * NEAR and left < item.right and item.left < right):
        return 0
    if names_a_grid(item.text):
        return costs.ANNOUNCED
    listed = layout.draft_of(block).listed
    is_as_long = len(item.text) == len(row.text) and item.text not in listed.evidence
    is_gibberish = text_bits(item.text) > cell_bits(item.text) + costs.WORD_END
    is_in_a_list = item in listed.entries and not item.is_alone
    no_word = _no_word_bits(item.text, () if is_in_a_list else listed.words) if is_as_long else 0
    if abs(len(item.tokens) - len(row.tokens)) > len(row.tokens) // 2 or item.style != row.tokens[0].style:
        return 0
    if case_of(item.text) != case_of(row.text) and not (is_as_long and is_gibberish):
        return no_word
    if steps < NEAR and not is_in_a_list:
        is_below = item.at > block.top  # where no title stands
        return no_word + costs.TOUCH + costs.COINCIDENCE * (1 + is_below)
    return no_word + costs.COINCIDENCE * is_as_long * (1 + (steps < NEAR))


def _no_word_bits(text: str, words: Sequence[str]) -> float:
    """The cost of taking these letters for a word, if they are very long or the dictionary lacks them."""
    if " " in text:
        return 0
    is_unknown = text.isalpha() and len(words) > 2 and are_english(words) and not are_english([text])
    return max(0, len(text) - _LONG_WORD) + costs.NO_WORD * is_unknown


def _saved_on_given_words(scene: Scene) -> float:
    witness = JointEvidence(map(scene.evidence, scene.puzzles))
    witness.look_for(scene.document.given)
    return sum(map(witness.saved, scene.document.given))
