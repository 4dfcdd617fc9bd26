"""What every format yields: pages of positioned, styled tokens. A format decides nothing about the puzzle."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

    from wordsearch.readers.formats.flow import Block

APART = "\t"  # stands before a token that begins a table's cell or a column

JITTER = 1.08  # the ratio by which two sizes may differ and still be one type

_LEVEL = 0.3  # sizes of the type by which two baselines of one line may differ
COLUMN_GAP = 0.85  # sizes of the type: more than a space takes in any font


class Style(NamedTuple):
    """`size` is in the units of the page's positions. In flowing text it is 1, and more for a heading."""

    size: float = 1.0
    bold: bool = False


PLAIN = Style()
BOLD = Style(bold=True)
HEADING = Style(1.5, bold=True)


class Token(NamedTuple):
    """Text with no space in it: a word, a mark, a cell or a packed row."""

    text: str
    left: float
    right: float
    y: float  # of its baseline, growing downwards
    style: Style = PLAIN
    before: str = " "  # what parts it from the token on its left: spaces, `APART`, or a CSV file's separator
    order: int = 0  # its place in the order in which the page was written

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


Line = Sequence[Token]  # from left to right, and never empty
Picture = Callable[[], "bytes | Image"]  # loaded only if it is to be read


class Page(NamedTuple):
    """A PDF's page, a workbook's sheet, or the whole of a flowing document."""

    lines: Sequence[Line]
    place: str = ""  # for messages, such as "page 3" or "sheet 'Ponds'"
    flows: bool = False  # whether positions count characters, cells and lines, rather than points or pixels
    pictures: Sequence[Picture] = ()  # any of which may hold a grid
    notes: Sequence[str] = ()  # on what the format left out, such as hidden rows
    is_text: bool = False  # whether a token's `y` is the number of its line in the file
    sheet: str | None = None  # its name, if it is a workbook's
    blocks: Sequence["Block"] = ()  # its paragraphs and tables, in which a book's titled lists are looked for

    def lines_between(self, top: float, bottom: float) -> Sequence[Line]:
        """Those at both heights too."""
        return self.lines[bisect_left(self.lines, top, key=_height) : bisect_right(self.lines, bottom, key=_height)]


def _height(line: Line) -> float:
    return line[0].y


def text_of(tokens: Sequence[Token]) -> str:
    """The tokens as they were typed, but for a space in place of each wide gap."""
    return tokens[0].text + "".join((token.before.strip(APART) or " ") + token.text for token in tokens[1:])


def set_out(tokens: Iterable[Token]) -> list[Line]:
    """The lines of a printed page, from its tokens in the order written."""
    numbered = [Token(*token[:-1], order) for order, token in enumerate(tokens)]
    return list(map(_parted, levels(numbered)))


def levels(marks: Iterable[Token]) -> list[list[Token]]:
    """The tokens or glyphs that share each baseline, from left to right."""
    lines: list[list[Token]] = []
    y, size = float("-inf"), 0.0
    for mark in sorted(marks, key=attrgetter("y")):
        if mark.y != y and mark.y - y >= _LEVEL * min(size, mark.style.size):
            y, size = mark.y, mark.style.size
            lines.append([])
        lines[-1].append(mark)
    return [sorted(line, key=attrgetter("left")) for line in lines]


def median_low(values: Iterable[float]) -> float:
    """As in `statistics`, which takes longer to import than a worksheet takes to read."""
    ordered = sorted(values)
    return ordered[(len(ordered) - 1) // 2]


def _parted(line: list[Token]) -> Line:
    """The line, with each gap that is too wide for a space marked as a column's."""
    for at, token in enumerate(line):
        if not at or token.left - line[at - 1].right > COLUMN_GAP * token.style.size:
            line[at] = token._replace(before=APART)
    return line
