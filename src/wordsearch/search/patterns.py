"""Words as runs of symbols, and the rounds in which their spellings are tried.

A *tag* names a word and a length: `word << 6 | extra`, for `lengths[word] + extra` cells. The extra is 0 unless
cells of several letters let the word lie in more than one way.
A *hit* is one number: `low << 33 | tag << 3 | direction`. `low` is the offset of the end that comes first in
reading order, so only the four axes are ever walked: directions 4 to 7 are the pattern read backwards.
"""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import not_
from typing import Any, NamedTuple

from wordsearch import jit
from wordsearch.model import limits
from wordsearch.model.characters import characters_of
from wordsearch.search.board import Board, too_many_splits
from wordsearch.search.spellings import simple_letter
from wordsearch.search.symbols import ABSENT, EDGE, Symbols, ascii_symbols, mapped_symbols, run_of, typed
from wordsearch.search.words import checked

_ALPHANUMERIC = bytes(code for code in range(128) if chr(code).isalnum())
_ZERO = array("q", [0])


class Probe(NamedTuple):
    """A pattern, forwards or backwards. Its hit along one of its axes is `low << 33 | code | axis`."""

    symbols: "bytes | array[int]"
    axes: list[int]
    code: int


class Patterns:
    """What to look for on one board. Pattern `i` is `symbols[starts[i] : starts[i + 1] - 1]`."""

    __slots__ = ("board", "longest", "shortest", "starts", "symbols", "tags", "ways")

    def __init__(self, board: Board, symbols: Symbols, tags: "array[int]", lengths: "array[int]", allowed: int) -> None:
        """With no tags, pattern `i` is word `i`. Each word's length is noted in `lengths`."""
        count = len(tags) or len(lengths)
        self.board, self.symbols, self.tags = board, symbols, tags or _ZERO * count
        self.starts = _ZERO * (count + 1)
        self.ways = bytearray(count)  # a bit for each direction in which the pattern is a match
        jit.pays(len(symbols) * 60e-9)
        self.shortest, self.longest = jit.fastest(_survey)(
            memoryview(symbols), not tags, self.tags, self.starts, self.ways, lengths, allowed
        )

    def __len__(self) -> int:
        return len(self.ways)

    def probes(self) -> Iterator[Probe]:
        axes = [[axis for axis in range(4) if bits >> axis & 1] for bits in range(16)]
        for start, stop, tag, ways in zip(self.starts, self.starts[1:], self.tags, self.ways, strict=False):
            symbols = run_of(self.symbols, start, stop - 1)
            if ways & 15:
                yield Probe(symbols, axes[ways & 15], tag << 3)
            if ways >> 4:
                yield Probe(symbols[::-1], axes[ways >> 4], tag << 3 | 4)


def _survey(symbols: Any, untagged: bool, tags: Any, starts: Any, ways: Any, lengths: Any, allowed: int) -> Any:
    """Measure each pattern, and apply rule 4: one that reads the same backwards keeps one direction an axis."""
    count = 0
    for at in range(len(symbols) - 1):
        starts[count + 1] = at + 1
        count += symbols[at] == EDGE
    starts[count + 1] = len(symbols)
    shortest, longest = len(symbols), 0
    for i in range(len(ways)):
        first, last = starts[i], starts[i + 1] - 2
        length = last - first + 1
        shortest, longest = min(shortest, length), max(longest, length)
        if untagged:
            tags[i] = i << 6
        lengths[tags[i] >> 6] = length - (tags[i] & 63)
        while first < last and symbols[first] == symbols[last]:
            first, last = first + 1, last - 1
        ways[i] = allowed & -allowed if length == 1 else allowed if first < last else allowed & ~(allowed << 4)
    return shortest, longest


def rounds(
    boards: Sequence[Board], words: list[str], allowed: int, lengths: "array[int]", found: Sequence[int]
) -> Iterator[Patterns]:
    """Patterns for each word's first spelling, then for the next ones of the words that are not yet `found`."""
    indices: Sequence[int] = range(len(words))
    for board in boards if words else ():
        if board is not boards[0] and not (indices := list(compress(indices, map(not_, found)))):
            return
        symbols, tags, others = _simple_words(board, words, indices, len(words))
        spellings = {i: list(filter(board.may_hold, board.speller.spellings(checked(words, i)))) for i in others}
        while symbols or (spellings := {i: texts for i, texts in spellings.items() if texts and not found[i]}):
            mirrored = []
            if spellings:
                symbols, mirrored = _with_spellings(board, spellings, symbols, tags)
            if symbols:
                patterns = Patterns(board, symbols, tags, lengths, allowed)
                for i in mirrored:
                    patterns.ways[i] &= ~(allowed << 4)
                if patterns.longest > limits.WORD_LETTERS:
                    checked(words, max(indices, key=lambda i: len(words[i])))
                yield patterns
            symbols, tags = b"", array("q")


def _simple_words(
    board: Board, words: list[str], indices: Sequence[int], count: int
) -> tuple[Symbols, "array[int]", Sequence[int]]:
    """Most words have one spelling, a cell a character. Their symbols and tags in bulk, and the other words."""
    entries = words if len(indices) == count else [words[i] for i in indices]
    try:
        text = "".join(entries)
    except TypeError:
        return b"", array("q"), indices
    table: dict[str, int] = {}
    if board.is_ascii and text.isascii():
        odd = set(text.encode().translate(None, _ALPHANUMERIC).decode())
    else:
        odd, within = {"\n"} if "\n" in text else set(), "".join(board.compounds)
        for character in characters_of([text], len(text)):
            letter = simple_letter(board.speller, character)
            if letter is None or letter in within:
                odd.add(character)
            else:
                table[character] = board.symbol_of.get(letter, ABSENT)
    others: Sequence[int] = ()
    size = len(text)
    if odd or not all(entries):
        is_simple = [bool(entry) and odd.isdisjoint(entry) for entry in entries]
        others = list(compress(indices, map(not_, is_simple)))
        indices, entries = list(compress(indices, is_simple)), list(compress(entries, is_simple))
        size = sum(map(len, entries))
    tags = array("q", [i << 6 for i in indices] if len(indices) < count else ())
    if not entries:
        return b"", tags, others
    size += len(entries)
    symbols = mapped_symbols(entries, size, table, board.typecode) if table else ascii_symbols(entries, size)
    return symbols, tags, others


def _with_spellings(
    board: Board, spellings: dict[int, list[str]], symbols: Symbols, tags: "array[int]"
) -> tuple[Symbols, list[int]]:
    """Add each word's next spelling. Also gives the patterns whose reverse is a pattern of the same word."""
    added, mirrored = array(board.typecode), []
    for word, texts in spellings.items():
        text = texts.pop(0) if texts else ""
        splits = board.splits(text) if text else []
        fewest, same = min(map(len, splits), default=0), set(splits)
        for cells in splits:
            if len(cells) - fewest > 63:
                raise too_many_splits(text)
            if cells[::-1] in same:
                mirrored.append(len(tags))
            tags.append(word << 6 | len(cells) - fewest)
            added.fromlist([*map(board.symbol_of.__getitem__, cells), EDGE])
    return typed(bytes(symbols) + added.tobytes(), board.typecode), mirrored
