"""A file's pages laid end to end, with what the user has said about the puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from wordsearch.model import Grid, Rules
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.grids.blocks import Block
from wordsearch.readers.finding.vocabulary import is_heading, names_a_key
from wordsearch.readers.page import JITTER, Line, Page, Token, text_of

_PAGE_HEIGHT = 10**9  # added to `y` for each page, so that no two pages' lines are near


@dataclass(eq=False)
class Document:
    """Each token's `order` is its own in the whole document, so that it can stand for the token."""

    pages: Sequence[Page]
    rules: Rules
    given: Sequence[str] = ()  # the user's words, which are evidence for a grid as its own list would be
    jitter: float = JITTER
    witness: Callable[[Grid, Rules], Evidence] = Evidence  # a picture's is more forgiving
    lines: list[Line] = field(init=False, default_factory=list)
    _evidence: dict[Grid, Evidence] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        count = 0
        for number, page in enumerate(self.pages):
            self.lines += [_moved(line, number * _PAGE_HEIGHT, count) for line in page.lines] if number else page.lines
            count += sum(map(len, page.lines))

    @property
    def flows(self) -> bool:
        return self.pages[0].flows

    @cached_property
    def key_headings(self) -> list[int]:
        """The numbers of the lines that say only that answers follow."""
        texts = ((at, text_of(line)) for at, line in enumerate(self.lines) if len(line) < 4)
        return [at for at, text in texts if names_a_key(text) and is_heading(text)]

    def page_at(self, at: int) -> int:
        """The index of the page that holds this line."""
        return round(self.lines[at][0].y / _PAGE_HEIGHT)

    def place_of(self, at: int) -> str:
        """Where the line is, for a message. Empty if the format has no way to say."""
        page = self.pages[self.page_at(at)]
        return f"line {self.lines[at][0].y:.0f}" if page.is_text else page.place

    def evidence(self, block: Block) -> Evidence:
        if block.grid not in self._evidence:
            self._evidence[block.grid] = self.witness(block.grid, self.rules)
        return self._evidence[block.grid]


def _moved(line: Line, drop: float, count: int) -> Line:
    return [
        Token(text, left, right, y + drop, style, before, order + count)
        for text, left, right, y, style, before, order in line
    ]
