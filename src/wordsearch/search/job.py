"""One list on one grid, in rounds: each word's first spelling, then further ones for the words still missing."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import compress
from operator import not_

from wordsearch.model import COMPASS, Direction, Rules, folded, limits
from wordsearch.search.alphabet import ODD, ligatures_in
from wordsearch.search.board import Board
from wordsearch.search.choice import engine_for
from wordsearch.search.hits import tag_of, word_of
from wordsearch.search.patterns import ZERO, Patterns, one_way
from wordsearch.search.symbols import ascii_symbols
from wordsearch.search.words import Lexicon, checked

_ALPHANUMERIC = bytes(code for code in range(128) if chr(code).isalnum())
_MARKS = set(bytes(range(128)).translate(None, _ALPHANUMERIC).decode())
_NONE = memoryview(b"")

Round = tuple[Board, Patterns]
Spellings = dict[int, list[str]]  # those that are still to be tried, by word
Opening = tuple[Patterns | None, Spellings]  # the first round on a board, and what may follow it


class Job:
    """With the algorithm `auto`, one is chosen for each round. `steps` is the allowance for words that bend."""

    def __init__(self, boards: list[Board], words: Sequence[str], rules: Rules, algorithm: str, steps: int) -> None:
        self.boards, self.words, self.rules, self.algorithm, self.steps = boards, words, rules, algorithm, steps
        self.grid, self.allowed = boards[0].grid, bits_of(rules.directions)
        self.engine = engine_for(algorithm, boards[0].size, words, rules)
        self.lengths, self.found = ZERO * len(words), ZERO * len(words)

    def rounds(self) -> Iterator[Round]:
        """The caller searches for each round, and marks words as `found`, before it asks for the next."""
        for board in self.boards:
            if board is self.boards[0]:
                patterns, spellings = self._first_opening(board)
            else:
                missing = [word for word in range(len(self.words)) if not self.found[word]]
                patterns, spellings = self._opening(board, missing)
            if patterns:
                yield board, patterns
            while spellings := {w: texts[1:] for w, texts in spellings.items() if texts[1:] and not self.found[w]}:
                if patterns := self._patterns(board, _NONE, (), spellings):
                    yield board, patterns

    def _first_opening(self, board: Board) -> Opening:
        words, open_all = self.words, partial(self._opening, board, range(len(self.words)))
        if type(words) is not Lexicon:
            return open_all()
        # Which spellings are tried depends on the spaces and punctuation that the grid holds.
        marks = words.built("marks", lambda: set(folded("".join(map(str, words)))) & _MARKS)
        kind = board.alphabet, self.allowed, *filter(board.may_hold, marks)
        opening, self.lengths[:] = words.built(kind, lambda: (open_all(), self.lengths[:]))
        if opening[0]:
            opening[0].is_kept = True
        return opening

    def _opening(self, board: Board, chosen: Sequence[int]) -> Opening:
        symbols, simple, others = simple_words(board, self.words, chosen)
        spelt = board.alphabet.speller.spellings
        spellings = {word: list(filter(board.may_hold, spelt(checked(self.words, word)))) for word in others}
        return self._patterns(board, symbols, simple, spellings), spellings

    def _patterns(
        self, board: Board, symbols: memoryview, simple: Sequence[int], spellings: Spellings
    ) -> Patterns | None:
        """Those of the simple words, whose symbols are given, and those of each other word's next spelling."""
        tags = array("q", [tag_of(word, 0) for word in simple] if len(simple) < len(self.words) else ())
        runs, mirrored = [], []
        for word, texts in spellings.items():
            splits = board.alphabet.splits(texts[0], ligatures_in(self.words[word])) if texts else []
            fewest, same = min(map(len, splits), default=0), set(splits)
            mirrored += [pattern for pattern, split in enumerate(splits, len(tags)) if split[::-1] in same]
            tags.extend([tag_of(word, len(split) - fewest) for split in splits])
            runs += splits
        if runs:
            more = board.alphabet.joined(runs)
            symbols = memoryview(bytes(symbols) + more).cast(board.alphabet.typecode)  # type: ignore[call-overload]
        if not symbols:
            return None
        patterns = Patterns(symbols, tags, self.lengths, self.allowed)
        patterns.has_splits = len(runs) > len(set(map(word_of, tags[len(simple) :])))
        for pattern in mirrored:  # a pattern whose reverse is the same word's would find each match twice
            patterns.ways[pattern] = one_way(patterns.ways[pattern])
        if patterns.longest > limits.WORD_LETTERS:
            checked(self.words, max(range(len(self.words)), key=lambda word: len(self.words[word])))
        return patterns


def simple_words(
    board: Board, words: Sequence[str], chosen: Sequence[int]
) -> tuple[memoryview, Sequence[int], Sequence[int]]:
    """Most words have one spelling, a cell a character. Their symbols, made in bulk; those words; and the others."""
    entries = words if len(chosen) == len(words) else [words[word] for word in chosen]
    try:
        text = "\n".join(entries)
    except TypeError:
        return _NONE, (), chosen
    if not text:
        return _NONE, (), ()
    if board.alphabet.is_ascii and text.isascii():
        rest = text.encode().translate(None, _ALPHANUMERIC)
        if len(rest) < len(entries):  # only the newlines between the words are left
            return ascii_symbols([text], len(text) + 1), chosen, ()
        odd = frozenset(rest.decode())
    else:
        symbols = (table := board.alphabet.word_table).symbols([text], len(text) + 1)
        if ODD not in bytes(symbols) and text.count("\n") < len(entries):
            return symbols, chosen, ()
        odd = frozenset(["\n", *(chr(code) for code, symbol in table.copy().items() if symbol == ODD)])
    is_simple = list(map(odd.isdisjoint, entries))
    if not (others := list(compress(chosen, map(not_, is_simple)))):
        return symbols, chosen, ()  # a byte of a wide symbol only looked odd
    return *simple_words(board, words, list(compress(chosen, is_simple)))[:2], others


@cache
def bits_of(directions: tuple[Direction, ...]) -> int:
    return sum(1 << COMPASS.index(direction) for direction in directions)
