"""Rule 3: a round of patterns for each word's first spelling, then further rounds for the words still missing."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress
from operator import not_

from wordsearch.model import limits
from wordsearch.model.characters import characters_of
from wordsearch.search.board import Board, too_many_splits
from wordsearch.search.patterns import Patterns
from wordsearch.search.spellings import simple_letter
from wordsearch.search.symbols import EDGE, Symbols, ascii_symbols, mapped_symbols, typed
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
        spellings = {i: list(filter(board.may_hold, board.speller.spellings(checked(words, i)))) for i in others}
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
    table: dict[str, int] = {}
    if board.is_ascii and text.isascii():
        rest = text.encode().translate(None, _ALPHANUMERIC)
        if len(rest) < len(entries):
            return ascii_symbols([text], len(text) + 1), chosen, ()
        odd = set(rest.decode())
    else:
        odd, in_compounds = {"\n"} if text.count("\n") >= len(entries) else set(), "".join(board.compounds)
        for character in characters_of([text], len(text)):
            letter = simple_letter(board.speller, character)
            if letter is None or letter in in_compounds:
                odd.add(character)
            else:
                table[character] = board.symbol_of.get(letter, board.absent)
    others: Sequence[int] = ()
    if odd:
        is_simple = list(map(odd.isdisjoint, entries))
        chosen, others = list(compress(chosen, is_simple)), list(compress(chosen, map(not_, is_simple)))
        if not (text := "\n".join(compress(entries, is_simple))):
            return b"", chosen, others
    size = len(text) + 1
    return mapped_symbols([text], size, table, board.typecode) if table else ascii_symbols([text], size), chosen, others


def _with_texts(board: Board, symbols: Symbols, tags: "array[int]", texts: dict[int, str]) -> tuple[Symbols, list[int]]:
    """Add the patterns of each word's text. Also gives those whose reverse is a pattern of the same word."""
    added, mirrored = array(board.typecode), []
    for word, text in texts.items():
        splits = board.splits(text)
        fewest, same = min(map(len, splits), default=0), set(splits)
        for cells in splits:
            if len(cells) - fewest > 63:
                raise too_many_splits(text)
            if cells[::-1] in same:
                mirrored.append(len(tags))
            tags.append(word << 6 | len(cells) - fewest)
            added.fromlist([*map(board.symbol_of.__getitem__, cells), EDGE])
    return typed(bytes(symbols) + added.tobytes(), board.typecode), mirrored
