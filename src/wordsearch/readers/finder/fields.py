"""A page's text as phrases, each linked to its neighbours."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from wordsearch.model import has_letter, reads_leftwards
from wordsearch.readers.lists.entries import MARK
from wordsearch.readers.page import JITTER, Line, Token, text_of

_RECENT = 60  # fields, among which the one above is looked for


@dataclass(eq=False)
class Field:
    """Tokens that only spaces part. `jitter` is the ratio by which two sizes may differ and still be one type."""

    tokens: list[Token]
    text: str
    jitter: float
    above: "Field | None" = None
    below: "Field | None" = None
    beside: list["Field"] = field(default_factory=list)

    def __post_init__(self) -> None:
        last = self.tokens[-1]
        self.left, self.right, self.y, self.style = self.tokens[0].left, last.right, last.y, last.style
        self.order = min(token.order for token in self.tokens)
        self.is_marked = MARK.match(self.text) is not None

    @property
    def gap(self) -> float:
        """The distance from the field above, in sizes of the type."""
        return (self.y - self.above.y) / min(self.style.size, self.above.style.size) if self.above else float("inf")

    def is_like(self, other: "Field") -> bool:
        small, large = sorted((self.style.size, other.style.size))
        return large <= self.jitter * small and self.style.bold == other.style.bold


def fields_of(
    lines: Sequence[Line], taken: Container[int] = (), jitter: float = JITTER, blanks: bool = False
) -> list[Field]:
    """From the top down, without the tokens whose `order` is `taken` by a grid. A phrase has a letter, or `blanks`."""
    fields: list[Field] = []
    last_at: dict[float, Field] = {}
    for line in lines:
        start, left = len(fields), None
        for tokens in _phrases(line, taken):
            if not tokens:
                left = None
                continue
            if not (blanks or any(has_letter(token.text) for token in tokens)):
                continue
            own = Field(tokens, _text(tokens), jitter)
            recent = (each for each in reversed(fields[max(0, start - _RECENT) : start]) if _overlap(each, own))
            above = last_at.get(own.left)
            own.above = above if above and not above.below and above.y >= fields[start - 1].y else next(recent, above)
            if own.above and not own.above.below:
                own.above.below = own
            if left:
                left.beside.append(own)
                own.beside.append(left)
            fields.append(own)
            left = last_at[own.left] = own
    return fields


def _phrases(line: Line, taken: Container[int]) -> list[list[Token]]:
    """An empty one stands for a grid. A number or a bullet goes with its entry, however far from it."""
    phrases: list[list[Token]] = [[]]
    for token in line:
        last = phrases[-1]
        if token.order in taken:
            if last:
                phrases.append([])
        elif last and (token.before.startswith(" ") or (len(last) < 3 and MARK.fullmatch(text_of(last)))):
            last.append(token)
        else:
            phrases.append([token])
    return phrases


def _text(tokens: list[Token]) -> str:
    if len(tokens) > 1 and any(not token.text.isascii() and reads_leftwards([token.text]) for token in tokens):
        return " ".join(token.text for token in sorted(tokens, key=attrgetter("order")))
    return text_of(tokens)


def _overlap(one: Field, other: Field) -> bool:
    return one.left < other.right and other.left < one.right
