"""Clues that are printed without their words, for the pupil to answer. They are no word list."""

import re
from collections.abc import Iterator

from wordsearch.readers.finding import costs
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.marks import is_numbered, without_mark, word_and_clue
from wordsearch.readers.finding.scene import Scene

_FEWEST = 3


def answered(scene: Scene) -> set[Field]:
    """The fields that a key prints again, as the clue of a word in its grid."""
    clues = set()
    for item in scene.fields if len(scene.puzzles) < len(scene.blocks) else ():
        parts = word_and_clue(without_mark(item.text))
        if parts and (key := scene.key_over(item)) and parts[0] in scene.evidence(key):
            clues.add(parts[1])
    return {item for item in scene.fields if without_mark(item.text) in clues} - scene.captions


def unanswered(scene: Scene) -> Iterator[tuple[Block, list[Field]]]:
    """Each puzzle with numbered lines that read as sentences, and that mostly name no word of its grid."""
    numbered: dict[Block, list[Field]] = {}
    for item in scene.fields if scene.blocks else ():
        if is_numbered(item.text) and item not in scene.captions:
            numbered.setdefault(scene.nearest(item), []).append(item)
    for block, items in numbered.items():
        texts, evidence = [without_mark(item.text) for item in items], scene.evidence(block)
        are_sentences = len(texts) >= _FEWEST and 3 * sum(map(_is_sentence, texts)) > len(texts)
        if are_sentences and 2 * sum(_has_its_word(text, evidence) for text in texts) < len(texts):
            yield block, [item for item, text in zip(items, texts, strict=True) if text not in evidence]


def _is_sentence(text: str) -> bool:
    return text.count(" ") > 1 or text.endswith((".", "?", "。", "？"))


def _has_its_word(text: str, evidence: Evidence) -> bool:
    """Whether it stands in the grid, or begins or ends with a word that does."""
    words, parts = re.findall(r"[^\s,.:;()]+", text), word_and_clue(text) or ()
    ends = [word for word in (*words[:1], *words[-1:]) if len(word) > 2 or not word.isascii()]  # any grid holds `It`
    return any(evidence.saved(part) > costs.FIND for part in (text, *parts, *ends))
