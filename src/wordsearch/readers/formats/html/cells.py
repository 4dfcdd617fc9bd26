"""Which neighbouring boxes of a web page are cells of a row or words of a list, rather than parts of one text.

A page's own style sheet is often in another file, so boxes are also judged by what they hold.
"""

from collections.abc import Sequence

from wordsearch.readers.formats.html.boxes import HEADINGS, Box

_NEVER_CELLS = {"p", "br", "hr", "img", "pre", "tr", "td", "th", "table", "ul", "ol", "body", "head", *HEADINGS}
_EMPHASIS = {"abbr", "b", "big", "code", "em", "font", "i", "mark", "s", "small", "strong", "sub", "sup", "tt", "u"}
_ENTRIES = {"li", "td", "th", "dt", "dd", "a", "label"}  # whose letters spell one word, however they are wrapped
_LONGEST_CELL = 2  # letters, as in Welsh


def is_inline(box: Box) -> bool:
    return box.display.startswith("inline")


def is_atom(box: Box) -> bool:
    """Whether it stands in a line as a thing of its own, as a button does."""
    return box.display.startswith("inline-")


def may_be_cell(box: Box) -> bool:
    if box.letters > _LONGEST_CELL or box.branches or box.tag in _NEVER_CELLS:
        return False
    return bool(box.letters) or "clear" not in box.properties  # which ends a row of floating boxes


def are_letters(boxes: Sequence[Box]) -> bool:
    """Whether they are a grid's cells, some of which may be empty or hold two letters."""
    singles = sum(box.letters == 1 for box in boxes)
    doubles = sum(box.letters > 1 for box in boxes)
    return len(boxes) > 1 and singles > doubles and all(map(may_be_cell, boxes))


def stand_apart(boxes: Sequence[Box], parent: Box) -> bool:
    """Whether inline boxes with no text between them are each a cell or an entry."""
    if len(boxes) < 2 or parent.setting.keeps_spaces:
        return False
    if all(map(is_atom, boxes)):
        return True
    if parent.tag in HEADINGS or all(box.tag in _EMPHASIS for box in boxes):
        return False
    if are_letters(boxes):
        return parent.tag not in _ENTRIES
    return _are_words(boxes, in_prose=parent.tag == "p" or parent.tag in _ENTRIES or parent.display == "inline")


def _are_words(boxes: Sequence[Box], in_prose: bool) -> bool:
    """Editors cut prose into spans wherever its look changes, so there it takes three that look alike."""
    if any(box.letters < 2 for box in boxes):
        return False
    if in_prose:
        return len(boxes) > 2 and len({(*_kind(box), box.element.get("style")) for box in boxes}) == 1
    return len(set(map(_kind, boxes))) == 1


def _kind(box: Box) -> tuple[str, ...]:
    """A later class is a state, as in "word found"."""
    return (box.tag, *box.element.get("class", "").split()[:1])
