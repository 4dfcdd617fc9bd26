"""One list on one grid, in rounds: each word's first spelling, then further ones for the words still missing."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress
from operator import not_

from wordsearch.jit import Engine, Numbers
from wordsearch.model import Direction, Rules, limits
from wordsearch.model.direction import COMPASS
from wordsearch.model.letters import folded
from wordsearch.search.alphabet import ODD
from wordsearch.search.board import Board
from wordsearch.search.choice import Algorithm
from wordsearch.search.hits import tag_of, word_of
from wordsearch.search.patterns import ZERO, Patterns, one_way
from wordsearch.search.spellings import ligatures_in
from wordsearch.search.symbols import Symbols, ascii_symbols, typed
from wordsearch.search.words import Lexicon, checked

_ALPHANUMERIC = bytes(code for code in range(128) if chr(code).isalnum())

Round = tuple[Board, Patterns]
Spellings = dict[int, list[str]]  # those that are still to be tried, by word


class Job:
    """With no algorithm, one is chosen for each round. `steps` is the allowance for words that bend."""

    def __init__(
        self,
        boards: list[Board],
        words: Sequence[str],
        rules: Rules,
        algorithm: Algorithm | None,
        engine: Engine,
        steps: int,
    ) -> None:
        self.boards, self.words, self.rules, self.steps = boards, words, rules, steps
        self.algorithm, self.engine, self.allowed = algorithm, engine, bits_of(rules.directions)
        self.lengths, self.found = ZERO * len(words), ZERO * len(words)

    def rounds(self) -> Iterator[Round]:
        """The caller searches for each round, and marks words as `found`, before it asks for the next."""
        everyone = range(len(self.words))
        for board in self.boards:
            if board is self.boards[0]:
                patterns, spellings = self._first_opening(board)
            else:
                patterns, spellings = self._opening(board, list(compress(everyone, map(not_, self.found))))
            if patterns:
                yield board, patterns
            while spellings := {word: texts[1:] for word, texts in spellings.items() if texts[1:]}:
                spellings = {word: texts for word, texts in spellings.items() if not self.found[word]}
                if patterns := self._patterns(board, b"", (), spellings):
                    yield board, patterns

    def _first_opening(self, board: Board) -> tuple[Patterns | None, Spellings]:
        words = self.words
        if type(words) is not Lexicon:
            return self._opening(board, range(len(words)))

        def prepare() -> tuple[Patterns | None, Spellings, Numbers]:
            patterns, spellings = self._opening(board, range(len(words)))
            if patterns:
                patterns.is_kept = True
            return patterns, spellings, self.lengths[:]

        # Which spellings are tried depends on the spaces and punctuation that the grid holds.
        marks = words.built("marks", lambda: _marks_of(words))
        kind = board.alphabet, self.allowed, *filter(board.may_hold, marks)
        patterns, spellings, self.lengths[:] = words.built(kind, prepare)
        return patterns, spellings

    def _opening(self, board: Board, chosen: Sequence[int]) -> tuple[Patterns | None, Spellings]:
        symbols, simple, others = simple_words(board, self.words, chosen, self.engine)
        spelt = board.alphabet.speller.spellings
        spellings = {word: list(filter(board.may_hold, spelt(checked(self.words, word)))) for word in others}
        return self._patterns(board, symbols, simple, spellings), spellings

    def _patterns(self, board: Board, symbols: Symbols, simple: Sequence[int], spellings: Spellings) -> Patterns | None:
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
            more = typed("\n".join(runs) + "\n", typecode := board.alphabet.typecode)
            symbols = memoryview(bytes(symbols) + more).cast(typecode)  # type: ignore[call-overload]
        if not symbols:
            return None
        patterns = Patterns(symbols, tags, self.lengths, self.allowed, self.engine)
        patterns.has_splits = len(runs) > len(set(map(word_of, tags[len(simple) :])))
        for pattern in mirrored:  # rule 4, where the reverse is another pattern of the same word
            patterns.ways[pattern] = one_way(patterns.ways[pattern])
        if patterns.longest > limits.WORD_LETTERS:
            checked(self.words, max(range(len(self.words)), key=lambda word: len(self.words[word])))
        return patterns


def simple_words(
    board: Board, words: Sequence[str], chosen: Sequence[int], engine: Engine
) -> tuple[Symbols, Sequence[int], Sequence[int]]:
    """Most words have one spelling, a cell a character. Their symbols, made in bulk; those words; and the others."""
    entries = words if len(chosen) == len(words) else [words[word] for word in chosen]
    try:
        text = "\n".join(entries)
    except TypeError:
        return b"", (), chosen
    if not text:
        return b"", (), ()
    if board.alphabet.is_ascii and text.isascii():
        rest = text.encode().translate(None, _ALPHANUMERIC)
        if len(rest) < len(entries):  # only the newlines between the words are left
            return ascii_symbols([text], len(text) + 1, engine), chosen, ()
        odd = frozenset(rest.decode())
    else:
        symbols = (table := board.alphabet.word_table).symbols([text], len(text) + 1, engine)
        if ODD not in bytes(symbols) and text.count("\n") < len(entries):
            return symbols, chosen, ()
        odd = frozenset(["\n", *(chr(code) for code, symbol in table.copy().items() if symbol == ODD)])
    is_simple = list(map(odd.isdisjoint, entries))
    if not (others := list(compress(chosen, map(not_, is_simple)))):
        return symbols, chosen, ()  # a byte of a wide symbol only looked odd
    return *simple_words(board, words, list(compress(chosen, is_simple)), engine)[:2], others


def _marks_of(words: Lexicon) -> list[str]:
    return [mark for mark in set(folded("".join(map(str, words)))) if mark.isascii() and not mark.isalnum()]


@cache
def bits_of(directions: tuple[Direction, ...]) -> int:
    return sum(1 << COMPASS.index(direction) for direction in directions)
