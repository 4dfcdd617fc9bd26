"""A small job's whole search by the hybrid, in one compiled call.

The Python between the loops would take twice as long as they do. This serves words that have one spelling and a cell
for each character. For any other job it gives None, and the job goes the long way, through `lines`.
"""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from wordsearch.model import Grid
from wordsearch.runtime.jit import Numbers, compiled
from wordsearch.search.algorithms.hybrid import hits_in, tables_for
from wordsearch.search.alphabet import ODD, Alphabet
from wordsearch.search.patterns import LONG, survey
from wordsearch.search.reducers import (
    FIND,
    FIND_ALL,
    PERFECT,
    keep_best,
    ranks_into_keys,
    reach_for,
    tally,
    turn_into_keys,
)
from wordsearch.search.results import FIELDS, unpack
from wordsearch.search.symbols import EDGE, look_up, lower
from wordsearch.search.words import Lexicon

MOST_HITS = 2000
CELLS, WORDS = range(2)  # the two lookups of an alphabet
LATIN = "".join(map(chr, range(0x180)))  # may be in the words for any grid


def search(
    task: int, grid: Grid, alphabets: tuple[Alphabet, ...], words: Sequence[str], allowed: int
) -> Numbers | None:
    """The numbers that `_reduced` describes."""
    try:
        lookups, rows, tables = _lookups_for(alphabets), "\n".join(grid.rows), None  # type: ignore[arg-type]
        if type(words) is Lexicon:
            listed, tables = words.built((alphabets, allowed), lambda: _prepared(words, lookups, allowed))
        else:
            listed = _wide("\n".join(words))
    except TypeError:  # a cell of several characters, or a word that is not text
        return None
    cells = rows.encode() if (is_ascii := grid.is_ascii) else _wide(rows)
    numbers = compiled(_search)(task, cells, is_ascii, grid.width + 1, listed, len(words), allowed, lookups, tables)
    return None if numbers is None else array("q", numbers.tobytes())


def _wide(text: str) -> bytes:
    """Two bytes for each character, after a mark of their order."""
    return text.encode("utf-16", "surrogatepass")


def _prepared(words: Lexicon, lookups: Any, allowed: int) -> Any:
    listed = _wide("\n".join(words))
    return listed, compiled(_tables_of)(listed, len(words), allowed, lookups[0, WORDS])


@lru_cache(32)
def _lookups_for(alphabets: tuple[Alphabet, ...]) -> Any:
    """For each alphabet, the symbol of each character as a cell and in a word. It is 0 for the others."""
    lookups = np.zeros((len(alphabets), 2, 1 << 16), np.uint8)
    for lookup, alphabet in zip(lookups, alphabets, strict=True):
        if alphabet.typecode != "B":
            break
        cells = "".join(cell for cell in alphabet.cells if len(cell) == 1)
        letters = cells + cells.lower() + cells.upper() + LATIN
        for row, text, table in ((CELLS, cells, alphabet.cell_table), (WORDS, letters, alphabet.word_table)):
            codes = [code for code in map(ord, text + "\n") if code < 1 << 16 and table[code] != ODD]
            lookup[row, codes] = list(map(table.__getitem__, codes))
    return lookups


def _search(
    task: int,
    cells: bytes,
    is_ascii: bool,
    stride: int,
    words: bytes,
    count: int,
    allowed: int,
    lookups: Any,
    kept: Any,
) -> Any:
    """`kept` is the words' tables in the first alphabet, if they are at hand."""
    tables = _tables_of(words, count, allowed, lookups[0, WORDS]) if kept is None else kept
    text = _ascii_symbols(cells) if is_ascii else _symbols(cells, lookups[0, CELLS])
    if tables is None or not len(text):
        return None
    lengths, for_scan = tables
    hits = hits_in(text, stride, 0, len(text), MOST_HITS, *for_scan)
    if len(hits) > MOST_HITS:
        return None
    if len(lookups) > 1:  # if ignoring accents adds no match, no word needs a second round
        plain = _tables_of(words, count, allowed, lookups[1, WORDS])
        if plain is None:
            return None
        _, for_scan = plain
        if len(hits_in(_symbols(cells, lookups[1, CELLS]), stride, 0, len(text), MOST_HITS, *for_scan)) != len(hits):
            return None
    return _reduced(task, hits, lengths, (stride, len(text), 0))


def _ascii_symbols(text: bytes) -> Any:
    symbols = np.empty(len(text) + 1, np.uint8)
    symbols[lower(text, symbols, 0)] = EDGE
    return symbols


def _symbols(wide: bytes, lookup: Any) -> Any:
    """Empty if the lookup lacks a character."""
    codes = np.frombuffer(wide, np.uint16)
    symbols = np.empty(len(codes), np.uint8)
    symbols[-1] = EDGE
    return symbols if look_up(codes[1:], lookup, symbols, 0) else symbols[:0]


def _tables_of(words: bytes, count: int, allowed: int, lookup: Any) -> Any:
    """The words' lengths, and the scan's arguments for them."""
    symbols, edges = _symbols(words, lookup), 0
    for symbol in symbols:
        edges += symbol == EDGE
    if edges != count or not count:
        return None
    starts, tags, lengths = np.empty(count + 1, np.int64), np.empty(count, np.int64), np.empty(count, np.int64)
    starts[0], ways = 0, np.empty(count, np.uint8)
    shortest, longest = survey(symbols, True, tags, starts, ways, lengths, allowed)
    if longest > LONG:  # it may call for another algorithm
        return None
    return lengths, (symbols, starts, tags, *tables_for(symbols, starts, ways, shortest))


def _reduced(task: int, hits: Any, lengths: Any, frame: Any) -> Any:
    """`FIND`: the fields of each answer. `FIND_ALL`: each word's length, and then the keys of all the matches.

    `COUNT`: each word's number of matches, and then how many words occur both across and down.
    """
    count = len(lengths)
    by_word = np.zeros(count + 1, np.int64)
    if task == FIND:
        _sort(hits)
        keep_best(hits, lengths, frame, np.full(reach_for(frame, 1), -1, np.int32), by_word[:count])
        found = ranks_into_keys(by_word[:count], count, count)
        fields = np.empty(FIELDS * found, np.int64)
        unpack(by_word[:found], lengths, frame[0], fields)
        return fields
    if task == FIND_ALL:
        turn_into_keys(hits, lengths, frame, by_word)
        _sort(hits)
        numbers = np.empty(count + len(hits), np.int64)
        for i in range(len(numbers)):
            numbers[i] = lengths[i] if i < count else hits[i - count]
        return numbers
    axes = np.zeros(count, np.uint8)
    tally(hits, lengths, frame, by_word, axes)
    for each in axes:
        by_word[count] += each == PERFECT
    return by_word


def _sort(numbers: Any) -> None:
    """Shell's sort: NumPy's would take longer to compile than all the rest."""
    for gap in (132, 23, 4, 1):
        for i in range(gap, len(numbers)):
            while i >= gap and numbers[i - gap] > numbers[i]:
                numbers[i - gap], numbers[i], i = numbers[i], numbers[i - gap], i - gap
