"""The text round the grids as fields: phrases between wide gaps, each linked to its neighbours on the page."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from unicodedata import bidirectional

from wordsearch.model.letters import has_letter
from wordsearch.readers.finding.lists.hanging import hanging_under
from wordsearch.readers.finding.lists.marks import is_mark, rejoined
from wordsearch.readers.page import JITTER, Line, Style, Token, text_of

_LINES_REACH, _PRINT_REACH = 4, 7  # from a field down to the next of its column: in lines, or in sizes of the type
_LOOK_BACK = 8  # lines, since other columns' lines may come between
_GAP = 1.4  # times the distance between neighbouring lines


@dataclass(eq=False)
class Field:
    tokens: Sequence[Token]
    at: int  # its line
    jitter: float  # the ratio by which sizes of one type may differ on its page
    above: "Field | None" = None
    below: "Field | None" = None
    before: "Field | None" = None  # on its left
    after: "Field | None" = None
    follows_gap: bool = True  # whether it begins a paragraph
    depth: float = 0  # from its first line to its last, if it is wrapped

    @cached_property
    def text(self) -> str:
        tokens = self.tokens
        if len(tokens) > 1 and any(bidirectional(token.text[0]) in ("R", "AL") for token in tokens):
            return " ".join(token.text for token in sorted(tokens, key=lambda token: token.order))
        return text_of(tokens)

    @property
    def left(self) -> float:
        return self.tokens[0].left

    @property
    def right(self) -> float:
        return self.tokens[-1].right

    @property
    def y(self) -> float:
        return self.tokens[-1].y

    @property
    def style(self) -> Style:
        return self.tokens[-1].style

    @property
    def order(self) -> int:
        return self.tokens[-1].order

    @property
    def is_alone(self) -> bool:
        """Whether it is a paragraph by itself."""
        return self.follows_gap and not (self.below and not self.below.follows_gap)

    def neighbours(self) -> Iterator["Field"]:
        return filter(None, (self.above, self.below, self.before, self.after))

    def take_in(self, line: "Field") -> None:
        """Make the field below it one more of its own lines."""
        self.text = rejoined(self.text, line.text)
        self.depth, self.below = line.y - self.y, line.below
        if line.before:
            line.before.after = None
        if line.after:
            line.after.before = None


def fields_of(
    lines: Sequence[Line], numbers: range, taken: Set[int], flows: bool, jitter: float = JITTER
) -> list[Field]:
    """The fields on these lines, in reading order. No link crosses the tokens that grids have taken."""
    linked: list[list[Field]] = []
    for at in numbers:
        line = [Field(tokens, at, jitter) for tokens in _phrases(lines[at], taken)]
        for left, right in pairwise(line):
            if left.order not in taken and right.order not in taken:
                left.after, right.before = right, left
        for field in line:
            if (
                field.order not in taken
                and (above := _above(field, linked, _LINES_REACH if flows else _PRINT_REACH))
                and above.order not in taken
            ):
                field.above = above
                if not above.below or (above.below.at == at and _offset(above, field) < _offset(above, above.below)):
                    above.below = field
        linked.append(line)
    fields = [field for line in linked for field in line if field.order not in taken]
    fields = fields if flows else _unwrapped(fields)
    for field in fields:
        if field.above and field.above.below is field:
            steps = (_step(field.above), _step(field.below), 1 if flows else None)
            field.follows_gap = _step(field) > _GAP * min(filter(None, steps), default=1.5 * field.style.size)
    return fields


def paragraphs(fields: Sequence[Field]) -> Iterator[list[Field]]:
    """Each column of fields that no gap interrupts."""
    for field in fields:
        if field.follows_gap:
            column = [field]
            while (below := column[-1].below) and not below.follows_gap:
                column.append(below)
            yield column


def _unwrapped(fields: Sequence[Field]) -> list[Field]:
    """The fields, with each entry that is printed on several lines as one."""
    first_of: dict[Field | None, Field] = {}
    for field in fields:
        field.above = first_of.get(field.above, field.above)
        for line in () if field in first_of else hanging_under(field):
            field.take_in(line)
            first_of[line] = field
    return [field for field in fields if field not in first_of]


def _phrases(line: Line, taken: Set[int]) -> list[list[Token]]:
    """A grid's row is one phrase, and a bullet or a number stays with the words after it."""
    phrases: list[list[Token]] = []
    for token in line:
        last = phrases[-1][-1] if phrases else None
        if last is None or (last.order in taken) != (token.order in taken):
            phrases.append([token])
        elif token.order in taken or not token.before.strip(" "):
            phrases[-1].append(token)
        elif len(phrases[-1]) == 1 and is_mark(last.text, token.text) and has_letter(token.text):
            phrases[-1].append(token._replace(before=" "))
        else:
            phrases.append([token])
    return phrases


def _above(field: Field, lines: list[list[Field]], reach: float) -> Field | None:
    for line in lines[: -_LOOK_BACK - 1 : -1]:
        if field.y - line[0].y > reach * field.style.size:
            break
        first = bisect_left(line, True, key=lambda other: other.right > field.left)
        if over := [other for other in line[first : first + 3] if other.left < field.right]:
            return min(over, key=lambda other: _offset(other, field))
    return None


def _offset(a: Field, b: Field) -> float:
    """How far two fields are from being flush left, flush right or centred."""
    return min(abs(a.left - b.left), abs(a.right - b.right), abs(a.left + a.right - b.left - b.right) / 2)


def _step(field: Field | None) -> float:
    return field.y - field.above.y - field.above.depth if field and field.above else 0
