"""Bold lines that name a book, a grid or its keys. They are the word list only if there is no other."""

from collections.abc import Iterator, Sequence

from wordsearch.readers.finding.document import Document
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.lists.fields import Field

_MOST_LINES = 4


def captions_among(fields: Sequence[Field], blocks: Sequence[Block], document: Document) -> set[Field]:
    on_line: dict[int, list[Field]] = {}
    for item in fields:
        on_line.setdefault(item.at, []).append(item)
    found = [
        item for at in (0, *document.key_headings) for item in on_line.get(at, ()) if not (item.before or item.after)
    ]
    for block in blocks:
        (left, right), page = block.span, document.page_at(block.top)
        lines = (on_line.get(at, ()) for at in range(block.top - 1, block.top - 1 - _MOST_LINES, -1))
        over = next(filter(None, ([f for f in line if left < f.right and f.left < right] for line in lines)), [])
        found += over * (len(over) == 1 and document.page_at(over[0].at) == page)
    return {line for item in found for line in _caption_round(item)}


def _caption_round(item: Field) -> list[Field]:
    """The lines of its paragraph that are in its type, if they are one phrase in bold."""
    while not item.follows_gap and item.above and item.above.style == item.style:
        item = item.above
    lines = list(_down_from(item))
    is_bold = all(token.style.bold for line in lines for token in line.tokens)
    is_a_column = len(lines) > 2 and not any(" " in line.text for line in lines)
    is_a_list = is_a_column or any(line.text.count(",") > 1 for line in lines)
    return lines if is_bold and len(lines) <= _MOST_LINES and not is_a_list else []


def _down_from(item: Field) -> Iterator[Field]:
    yield item
    while (below := item.below) and not below.follows_gap and below.style == item.style:
        yield (item := below)
