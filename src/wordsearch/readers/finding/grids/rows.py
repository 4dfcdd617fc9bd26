"""Tokens as rows of cells: what might be a row, and what stands in line with one."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple
from unicodedata import category

from wordsearch.model.letters import letters_of, may_join
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.language import text_bits
from wordsearch.readers.finding.lists.marks import is_mark
from wordsearch.readers.page import APART, Line, Token, median_low

LONGEST_CELL = 3  # letters, as in DZS
_WIDE = 1.7  # times the usual distance between cells
_SENTENCE = 4  # words: in a phrase of so many, no single word is tried as a row
_REACH = 5  # the most from one row to the next, in sizes of the type
_WRAPPING = re.compile(r"""[\[\]'"`,;\\]|\*\*""")  # as a program or Markdown prints cells


class Row(NamedTuple):
    """Tokens that stand side by side on the line numbered `at`."""

    at: int
    tokens: Sequence[Token]

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def y(self) -> float:
        return self.tokens[0].y

    @property
    def size(self) -> float:
        """Of its type. A cell of several letters may be set smaller."""
        return max(token.style.size for token in self.tokens[:4])

    @property
    def span(self) -> tuple[float, float]:
        return self.tokens[0].left, self.tokens[-1].right

    @property
    def bits_as_text(self) -> float:
        return text_bits(self.text) + costs.ENTRY * (1 + sum(token.before[-1] != " " for token in self.tokens[1:]))

    @property
    def is_separated(self) -> bool:
        """Whether each token is a cell."""
        lengths = [len(letters_in(token.text)) for token in self.tokens]
        return max(lengths) <= LONGEST_CELL and 2 * lengths.count(1) >= len(lengths)

    @property
    def has_gutter(self) -> bool:
        """Whether a wide gap parts its cells, as one does two grids that stand side by side."""
        return len(_parts(list(self.tokens))) > 1

    @property
    def is_even(self) -> bool:
        """Whether no two of its tokens stand far closer than the rest."""
        steps = [b.middle - a.middle for a, b in pairwise(self.tokens)]
        return not steps or 4 * min(steps) > median_low(steps)

    def letters(self) -> Sequence[str]:
        parts = [letters_in(token.text) for token in self.tokens]
        return parts[0] if len(parts) == 1 else [letter for part in parts for letter in part]

    def cells(self, separated: bool) -> Sequence[str]:
        return ["".join(letters_in(token.text)) for token in self.tokens] if separated else self.letters()

    def middles(self, separated: bool) -> list[float]:
        """Where each of the cells stands."""
        counts = [1 if separated else len(letters_in(token.text)) for token in self.tokens]
        return [
            token.left + (token.right - token.left) * (at + 0.5) / count
            for token, count in zip(self.tokens, counts, strict=True)
            for at in range(count)
        ]


@lru_cache(maxsize=1 << 12)
def letters_in(text: str) -> Sequence[str]:
    text = text if text.isalnum() else _WRAPPING.sub("", text)
    return text if text.isascii() or not may_join(set(text)) else letters_of(text)


def counts_up(texts: Sequence[str]) -> bool:
    """Whether the texts are labels such as 1 2 3, 0 1 2, C1 C2 C3 or A B C."""
    if len(texts) < 3 or not re.search("[01Aa]", texts[0]):
        return False
    matches = list(takewhile(bool, (re.fullmatch(r"\D{0,3}(\d{1,5})\W?", text) for text in texts)))
    if len(numbers := [int(match[1]) for match in matches if match]) == len(texts):
        return numbers[0] < 2 and all(b in (a + 1, (a + 1) % 10) for a, b in pairwise(numbers))
    return len(texts) > 3 and "ABCDEFGHIJKL".startswith("".join(texts[:12]).upper())


def cell_runs(at: int, line: Line) -> Iterator[Row]:
    """Each run of separate cells on the line: whole, and in the parts that wide gaps make of it."""
    cells = [token for token in line if letters_in(token.text)]
    for is_short, group in groupby(cells, lambda token: len(letters_in(token.text)) <= LONGEST_CELL):
        if is_short:
            run = list(group)
            parts = _parts(run)
            for tokens in [*parts, run] if len(parts) > 1 else parts:
                # A short word beside the grid is no cell, but a pair of letters at its edge is.
                single = [index for index, token in enumerate(tokens) if len(letters_in(token.text)) == 1]
                if single and single[-1] + 1 - single[0] < len(tokens):
                    yield Row(at, tokens[single[0] : single[-1] + 1])
                if Row(at, tokens).is_separated:
                    yield Row(at, tokens)


def packed_runs(at: int, line: Line) -> Iterator[Row]:
    """Each word on the line, and each phrase, since a row may be typed in groups of letters."""
    starts = [index for index, token in enumerate(line) if token.before == APART or not index]
    for start, end in pairwise([*starts, len(line)]):
        words = [Row(at, [token]) for token in line[start:end] if len(letters_in(token.text)) > 1]
        if end - start > 1 and is_mark(line[start].text, line[start + 1].text):  # it is not part of the row
            words, start = [word for word in words if word.tokens[0] is not line[start]], start + 1
        yield from words if end - start < _SENTENCE else ()
        if words and end - start > 1:
            yield Row(at, [token for token in line[start:end] if letters_in(token.text)])


def in_line_with(lines: Sequence[Line], row: Row, span: tuple[float, float], step: int) -> Iterator[Row]:
    """What stands within the span on each line below the row, or above it, as far as the first wide gap."""
    last = row
    for at in range(row.at + step, len(lines) if step > 0 else -1, step):
        if abs(lines[at][0].y - last.y) > _REACH * row.size:
            return
        if tokens := _within(lines[at], span):
            yield (last := Row(at, tokens))


def is_clipped(row: Row, line: Line) -> bool:
    """Whether the row is cut out of a longer phrase."""
    start = bisect_left(line, row.span[0], key=lambda token: token.left)
    end = bisect_left(line, row.span[1], key=lambda token: token.left)
    after = [token for token in line[end : end + _SENTENCE - 1] if token.before == " " and token.text[1:3].isalpha()]
    is_preceded = (
        start > 0 and line[start].before == " " and len(line[start - 1].text) > 3 and line[start - 1].text.isalpha()
    )
    return (is_preceded or len(after) >= _SENTENCE - 2) and len(row.letters()) > 2 * len(row.tokens)


def _within(line: Line, span: tuple[float, float]) -> Sequence[Token]:
    """The tokens that reach into the span, and any single letters that carry on from them at the same pace."""
    start = bisect_left(line, True, key=lambda token: token.right > span[0])
    end = bisect_left(line, True, key=lambda token: token.left >= span[1])
    if end - start > 1:
        reach = _WIDE * (line[end - 1].middle - line[start].middle) / (end - start - 1)

        def carries_on(token: Token, inner: Token) -> bool:
            is_alike = category(token.text[0])[0] == category(inner.text[0])[0] and token.style.size == inner.style.size
            is_cell = len(letters_in(token.text)) == 1 or re.fullmatch(r"\d\d,?", token.text) is not None
            return is_cell and is_alike and abs(token.middle - inner.middle) < reach

        while start and carries_on(line[start - 1], line[start]):
            start -= 1
        while end < len(line) and carries_on(line[end], line[end - 1]):
            end += 1
    return [token for token in line[start:end] if letters_in(token.text)]


def _parts(run: list[Token]) -> list[list[Token]]:
    """Cells in a table are evenly far apart, and typed ones have even gaps. A part ends where neither holds."""
    if len(run) < 3:
        return [run]
    steps = [b.middle - a.middle for a, b in pairwise(run)]
    gaps = [b.left - a.right for a, b in pairwise(run)]
    step, gap = _WIDE * median_low(steps), _WIDE * median_low(gaps)
    ends = [index + 1 for index in range(len(steps)) if steps[index] > step and gaps[index] > gap]
    return [run[start:end] for start, end in pairwise([0, *ends, len(run)])]
