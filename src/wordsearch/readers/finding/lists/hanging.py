"""Tell the further lines of a printed entry from the next entry: they are indented under its first line."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from wordsearch.model.letters import reads_leftwards
from wordsearch.readers.finding.lists.marks import without_mark, word_and_clue

if TYPE_CHECKING:
    from wordsearch.readers.finding.lists.fields import Field

# All are in sizes of the type.
_LEADING = 1.7  # the most from one line of an entry to the next
_INDENT = (0.45, 4)
_FLUSH = 0.15  # within which two lines begin at one place
_NARROWEST = 7  # the least width of a column in which text is wrapped
_SPACE = 0.8  # the widest space between words, with some room for the lines' unevenness


def hanging_under(first: "Field") -> list["Field"]:
    """The lines into which a numbered entry, or a word with its clue, runs on."""
    if without_mark(first.text) == first.text and not _has_lead(first):
        return []
    lines = [first]
    while (below := lines[-1].below) and _hangs(below, lines):
        lines.append(below)
    return lines[1:] if _are_full(lines) else []


def _has_lead(line: "Field") -> bool:
    """Whether it begins with a word whose clue follows. In bold, that word may have the line to itself."""
    return word_and_clue(line.text) is not None or (line.style.bold and line.text.endswith(":"))


def _hangs(line: "Field", upper: Sequence["Field"]) -> bool:
    first, last, size = upper[0], upper[-1], line.style.size
    is_next = line.y - last.y < _LEADING * size and abs(size - first.style.size) < _FLUSH * size
    if not is_next or without_mark(line.text) != line.text:
        return False
    leftwards = reads_leftwards([without_mark(first.text)[:1]])
    indent = (last.right - line.right if leftwards else line.left - last.left) / size
    if last is not first:
        return abs(indent) < _FLUSH
    is_centred = abs(line.left + line.right - first.left - first.right) < _FLUSH * size
    return _INDENT[0] < indent < _INDENT[1] and not (is_centred and _has_lead(line))


def _are_full(lines: Sequence["Field"]) -> bool:
    """Whether no line had room for the next one's first word, as it has in a list indented under a heading."""
    size, widths = lines[0].style.size, [line.right - line.left for line in lines]
    room = max(_NARROWEST * size, *widths[1:], widths[0] - _INDENT[1] * size)
    for upper, lower in pairwise(lines):
        word = min(lower.tokens, key=lambda token: token.order)
        if upper.right - upper.left + _SPACE * size + word.right - word.left < room:
            return False
    return True
