"""The plain file: perhaps a title, a rectangle of letters, an empty line, and one entry a line or a line of words.

At any size it is taken as written, without a look at its layout.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, limits
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.finder.language import LONGEST_WORD
from wordsearch.readers.headings import names_a_list, speaks_of

SEPARATORS = " \t,;|"
_SAMPLE = 20  # lines by which a list is judged
_VAST = 1_000_000  # cells, in which a search for evidence would take longer than all the rest
_ON_ONE_LINE = re.compile(r"(?:[^\W\d_]{3,}, ){2,}+[^\W\d_]{3,}")
_PHRASE = re.compile(r"[^\W_]{2,}(?:[ '’-][^\W_]+){1,3}")


def plain_puzzle(text: str, rules: Rules) -> tuple[Puzzle, bool] | None:
    """The puzzle if the text has that form, and whether it is beyond doubt."""
    paragraphs = [list(lines) for has_text, lines in groupby(map(str.rstrip, text.split("\n")), bool) if has_text]
    title = paragraphs.pop(0)[0] if len(paragraphs) == 3 and len(paragraphs[0]) == 1 else None
    if (
        len(paragraphs) not in (1, 2)
        or (grid := _grid(paragraphs[0])) is None
        or (title and not _is_title(title, grid))
    ):
        return None
    words = paragraphs[1] if paragraphs[1:] else []
    words = words[1:] if words and words[0].endswith(":") and names_a_list(words[0]) else words
    words = words[0].split(", ") if len(words) == 1 and _ON_ONE_LINE.fullmatch(words[0]) else words
    phrases = [word for word in words if not word.isalnum()]
    if not all(map(_PHRASE.fullmatch, phrases)):
        return None
    evidence = Evidence(grid, rules)
    if grid.height * grid.width < _VAST or 2 * len(phrases) > len(words):
        # An absent phrase might be several words, and with no word found, the title might be the list.
        evidence.look_for(needed := [*phrases, *words[:1] * bool(title)])
        if not all(word in evidence for word in needed):
            return None
    return Puzzle(grid, words, title), _are_all_rows(grid) and _are_all_words(words, evidence)


def separated_letters(line: str, separator: str) -> str | None:
    """The line's cells, if each is one character and this separator stands between them."""
    letters = line[::2]
    return letters if line[1::2] == separator * (len(letters) - 1) and separator not in letters else None


def _grid(lines: list[str]) -> Grid | None:
    separator, rows = lines[0][1:2], lines
    if separator and separator in SEPARATORS:
        rows = [separated_letters(line, separator) or "" for line in lines]
    elif len(lines[0]) > LONGEST_WORD and any(sign in line for line in lines for sign in SEPARATORS):
        return None
    if not all(len(row) == len(rows[0]) and row[:99].isalnum() for row in rows):
        return None
    limits.enforce(len(rows) * len(rows[0]), limits.CELLS, "cells in the grid", "Split it into overlapping parts.")
    try:
        return Grid(rows)
    except WordSearchError:  # ragged, once accents have joined their letters
        return None


def _is_title(line: str, grid: Grid) -> bool:
    """Whether the line is a few words that could be neither a row, a size nor a heading."""
    is_row = len(line.replace(" ", "")) == grid.width
    is_label = speaks_of(line, "word", "words", "key")
    return (line.isalpha() or (line[0].isalpha() and _PHRASE.fullmatch(line) is not None)) and not (is_row or is_label)


def _are_all_rows(grid: Grid) -> bool:
    """Whether the outer rows are like the rest, as a title, a size or labels are not."""
    edges = ["".join(row[:99]) for row in (*grid[:2], *grid[-2:])]
    kinds = {(edge.isupper(), edge.islower(), edge.isdigit(), edge.isalpha()) for edge in edges}
    first_column = "".join(row[0] for row in grid[:4])
    return len(kinds) == 1 and not any(re.match("(?i)0123|1234|abcd", edge) for edge in (edges[0], first_column))


def _are_all_words(words: Sequence[str], evidence: Evidence) -> bool:
    """Whether the second paragraph is surely the list: not more rows, nor the grid under its title or list."""
    grid = evidence.grid
    if not words:
        return grid.height > 2
    if words[0].isdigit() != words[-1].isdigit():  # The first is a count.
        return False
    may_be_a_row = len(words[0]) == grid.width
    if grid.width > LONGEST_WORD and grid.height > 1 and not may_be_a_row:
        return not names_a_list(words[0])
    if words[0] in evidence:
        return True
    return not (may_be_a_row or names_a_list(words[0])) and bool(evidence.found_among(list(words[:_SAMPLE])))
