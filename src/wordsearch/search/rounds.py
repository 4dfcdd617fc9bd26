"""Rule 3: a round of patterns for each word's first spelling, then further rounds for the words still missing."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import not_

from wordsearch.model import limits
from wordsearch.model.characters import characters_of
from wordsearch.search.alphabet import too_many_splits, word_table
from wordsearch.search.board import Board
from wordsearch.search.patterns import Patterns
from wordsearch.search.symbols import EDGE, Symbols, ascii_symbols, typed
from wordsearch.search.words import checked

_ALPHANUMERIC = bytes(code for code in range(128) if chr(code).isalnum())


def rounds(
    boards: Sequence[Board], words: list[str], allowed: int, lengths: "array[int]", found: Sequence[int]
) -> Iterator[Patterns]:
    """The caller searches for each round, and marks words as `found`, before it asks for the next."""
    for board in boards:
        missing = range(len(words)) if board is boards[0] else list(compress(range(len(words)), map(not_, found)))
        if not missing:
            return
        symbols, simple, others = simple_words(board, words, missing)
        tags = array("q", [word << 6 for word in simple] if len(simple) < len(words) else ())
        spelt = board.alphabet.speller.spellings
        spellings = {word: list(filter(board.may_hold, spelt(checked(words, word)))) for word in others}
        while symbols or spellings:
            texts = {word: texts.pop(0) for word, texts in spellings.items() if texts}
            symbols, mirrored = _with_texts(board, symbols, tags, texts) if texts else (symbols, [])
            if symbols:
                patterns = Patterns(board, symbols, tags, lengths, allowed)
                for pattern in mirrored:
                    patterns.ways[pattern] &= ~(allowed << 4)
                if patterns.longest > limits.WORD_LETTERS:
                    checked(words, max(missing, key=lambda word: len(words[word])))
                yield patterns
            symbols, tags = b"", array("q")
            spellings = {word: texts for word, texts in spellings.items() if texts and not found[word]}


def simple_words(board: Board, words: list[str], chosen: Sequence[int]) -> tuple[Symbols, Sequence[int], Sequence[int]]:
    """Most words have one spelling, a cell a character. Their symbols, made in bulk; those words; and the others."""
    entries = words if len(chosen) == len(words) else [words[word] for word in chosen]
    try:
        text = "\n".join(entries)
    except TypeError:
        return b"", (), chosen
    if board.alphabet.is_ascii and text.isascii():
        # All that is left of plain words are the newlines between them.
        rest = text.encode().translate(None, _ALPHANUMERIC)
        symbols_of, odd = ascii_symbols, frozenset(rest.decode()) if len(rest) >= len(entries) else None
    else:
        table, odd = word_table(board.alphabet, characters_of([text], len(text)))
        symbols_of, odd = table.symbols, odd | {"\n"} if text.count("\n") >= len(entries) else odd
    others: Sequence[int] = ()
    if odd:
        is_simple = list(map(odd.isdisjoint, entries))
        chosen, others = list(compress(chosen, is_simple)), list(compress(chosen, map(not_, is_simple)))
        text = "\n".join(compress(entries, is_simple))
    return symbols_of([text], len(text) + 1) if text else b"", chosen, others


def _with_texts(board: Board, symbols: Symbols, tags: "array[int]", texts: dict[int, str]) -> tuple[Symbols, list[int]]:
    """Add the patterns of each word's text. Also gives those whose reverse is a pattern of the same word."""
    added, mirrored = array(board.alphabet.typecode), []
    for word, text in texts.items():
        splits = board.alphabet.splits(text)
        fewest, same = min(map(len, splits), default=0), set(splits)
        for cells in splits:
            if len(cells) - fewest > 63:
                raise too_many_splits(text)
            if cells[::-1] in same:
                mirrored.append(len(tags))
            tags.append(word << 6 | len(cells) - fewest)
            added.fromlist([*map(board.alphabet.symbol_of.__getitem__, cells), EDGE])
    return typed(bytes(symbols) + added.tobytes(), board.alphabet.typecode), mirrored
