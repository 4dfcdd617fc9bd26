"""The plain file: a rectangle of letters, an empty line, and one word a line. At any size it is taken as written."""

import re
from collections.abc import Sequence
from itertools import takewhile

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, limits
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.language import LONGEST_WORD, cell_bits, text_bits
from wordsearch.readers.finding.vocabulary import is_heading

SEPARATORS = " \t,;|"
_SAMPLE = 20  # lines that speak for a list


def plain_puzzle(text: str, rules: Rules) -> tuple[Puzzle, bool] | None:
    """The puzzle if the text has that form, and whether it is beyond doubt.

    It is in doubt if the first paragraph could be a title or the list, or the second could be more rows.
    """
    lines = [*map(str.rstrip, text.strip("\n").split("\n")), ""]
    end = lines.index("")
    words = list(filter(None, lines[end:]))
    if not end or "" in lines[end + 1 : -1][len(lines) - end - 2 - len(words) :] or not all(map(str.isalnum, words)):
        return None
    if (grid := _grid(lines[:end])) is None:
        return None
    return Puzzle(grid, words), _is_sure(grid, words, rules)


def separated_letters(line: str, separator: str) -> str | None:
    """The line's cells, if each is one character and this separator stands between them."""
    letters = line[::2]
    return letters if line[1::2] == separator * (len(letters) - 1) and separator not in letters else None


def enforce_word_count(text: str, name: str) -> None:
    """Refuse a list of too many lines before it is taken apart. Only the first paragraph can be a grid so tall."""
    if len(text) > 2 * limits.WORDS and text.count("\n") >= limits.WORDS:
        for number, paragraph in enumerate(text.strip("\n").split("\n\n", _SAMPLE)):
            count = paragraph.count("\n") + 1 - paragraph.count("\n\n")
            is_rectangle = count * (paragraph.find("\n") + 1) == len(paragraph) + 1
            if number or not is_rectangle:
                limits.enforce(count, limits.WORDS, f"words in {name}", "Split the list.")


def _grid(lines: list[str]) -> Grid | None:
    separator = lines[0][1:2]
    rows: Sequence[str | None] = lines
    if separator and separator in SEPARATORS:
        rows = [separated_letters(line, separator) for line in lines]
    elif len(lines[0]) > LONGEST_WORD and any(sign in line for line in lines for sign in SEPARATORS):
        return None
    if not all(row and len(row) == len(rows[0] or "") and row[:99].isalnum() for row in rows):
        return None
    try:
        return Grid([row or "" for row in rows])
    except WordSearchError:  # ragged, once accents have joined their letters
        return None


def _is_sure(grid: Grid, words: Sequence[str], rules: Rules) -> bool:
    edges = ["".join(row[:99]) for row in (*grid[:2], grid[-1], *grid[-2:])]
    kinds = {(edge.isupper(), edge.islower(), edge.isdigit(), edge.isalpha()) for edge in edges}
    first_column = "".join(row[0] for row in grid[:4])
    if len(kinds) > 1 or any(re.match("(?i)0123|1234|abcd", edge) for edge in (edges[0], first_column)):
        return False
    if not words:
        return grid.height > 2
    if is_heading(words[0]) or words[0].isdigit() != words[-1].isdigit():  # a heading or a count
        return False
    if grid.height == 1:
        return all(map(Evidence(grid, rules).__contains__, words[:_SAMPLE]))
    sample = words[:_SAMPLE]
    lengths = [len(word) for word in sample]
    may_be_rows = lengths[0] == grid.width or (
        grid.width <= LONGEST_WORD and 2 * lengths.count(lengths[-1]) > len(lengths)
    )
    if not may_be_rows or words[0] in Evidence(grid, rules) or grid.height == grid.width > 2 * len(words):
        return True
    doubted = list(takewhile(lambda word: len(word) == lengths[0], sample))
    return sum(text_bits(word) - cell_bits(word) - costs.WORD_END for word in doubted) < 0  # they read as language
