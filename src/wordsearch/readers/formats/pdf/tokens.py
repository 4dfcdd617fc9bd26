"""Glyphs with positions, put back into the tokens that a reader of the page sees."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter
from unicodedata import normalize

from wordsearch.readers.formats.pdf.leftwards import as_read, runs_leftwards
from wordsearch.readers.formats.pdf.letters import BULLET, UNNAMED
from wordsearch.readers.page import COLUMN_GAP, Token, levels

# All are in sizes of the type.
_WORD_GAP = 0.17  # more than kerning, and less than a space
_OVERHANG = 0.6  # by which a letter's ink may reach over the next letter
_SHADOW = 0.15  # by which a second copy of a letter may be shifted

_ORDER = attrgetter("order")

Word = list[Token]  # its glyphs, from left to right; a typed space is a word by itself


def tokens_of(glyphs: list[Token]) -> list[Token]:
    """The tokens in the order drawn, except that a right-to-left phrase is in the order read."""
    is_leftwards = runs_leftwards("".join([glyph.text for glyph in glyphs]))
    tokens: list[Token] = []
    for line in levels(glyphs):
        if all(_gap(*pair) > _WORD_GAP for pair in pairwise(line)) and all(glyph.text.isalnum() for glyph in line):
            tokens += line  # a grid's row, as most of a book is
        elif is_leftwards:
            tokens += _in_reading_order(_words(line))
        else:
            tokens += [_token(word, "".join([glyph.text for glyph in word])) for word in _words(line)]
    return sorted(tokens, key=_ORDER)


def _gap(first: Token, second: Token) -> float:
    return (second.left - first.right) / min(first.style.size, second.style.size)


def _words(line: list[Token]) -> list[Word]:
    # Joining in the order drawn keeps apart two words that run into each other. Joining by place then takes in
    # the letters that were drawn out of turn, as those of a second font may be.
    pieces = _joined([glyph] for glyph in sorted(line, key=_ORDER))
    return [word for word in _joined(_uncovered(pieces)) if word[0].text != " "]


def _uncovered(pieces: list[Word]) -> list[Word]:
    """The pieces from left to right. Where one is drawn over another, as over its shadow, the last counts."""
    kept: list[Word] = []
    for piece in sorted(pieces, key=lambda piece: piece[0].left):
        if not kept or not _share_a_place(kept[-1][0], piece[0]):
            kept.append(piece)
        elif piece[0].order > kept[-1][0].order:
            kept[-1] = piece
    return kept


def _share_a_place(first: Token, second: Token) -> bool:
    if first.order == second.order or " " in (first.text, second.text):
        return False
    return min(abs(second.left - first.left), abs(second.middle - first.middle)) < _SHADOW * first.style.size


def _joined(pieces: Iterable[Word]) -> list[Word]:
    words: list[Word] = []
    for piece in pieces:
        if words and _touch(words[-1][-1], piece[0]):
            words[-1] += piece
        else:
            words.append(piece)
    return words


def _touch(first: Token, second: Token) -> bool:
    if " " in (first.text, second.text) or second.left < first.left or _share_a_place(first, second):
        return False
    gap = _gap(first, second)
    return gap < _WORD_GAP and (gap > -_OVERHANG or second.order - first.order in (0, 1))


def _token(word: Word, text: str) -> Token:
    # A glyph with no name that stands alone is a bullet or a tick box. In a word it shows that a letter is lost.
    text = BULLET if text == UNNAMED else normalize("NFC", text)
    return word[0]._replace(text=text, right=word[-1].right)


def _in_reading_order(words: Iterable[Word]) -> Iterator[Token]:
    """The tokens of a phrase share one order, so that sorting keeps theirs."""
    phrases: list[list[Word]] = []
    for word in words:
        if not phrases or _gap(phrases[-1][-1][-1], word[0]) > COLUMN_GAP:
            phrases.append([])
        phrases[-1].append(word)
    for phrase in phrases:
        order = min(word[0].order for word in phrase)
        for at, text in as_read([[glyph.text for glyph in word] for word in phrase]).items():
            yield _token(phrase[at], text)._replace(order=order)
