"""Glyphs with positions, put back into the tokens that a reader of the page sees."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from unicodedata import normalize

from wordsearch.readers.formats.pdf.accents import accents_among, put_on
from wordsearch.readers.formats.pdf.glyph import Glyph
from wordsearch.readers.formats.pdf.leftwards import reading_order, runs_leftwards, with_brackets_facing
from wordsearch.readers.formats.pdf.spelling import BULLET, UNNAMED
from wordsearch.readers.page import COLUMN_GAP, Token, levels

# All are in sizes of the type.
_WORD_GAP = 0.17  # more than kerning, and less than a space
_OVERHANG = 0.6  # by which a letter's ink may reach over the next letter
_SHADOW = 0.15  # by which a second copy of a letter may be shifted
_SAME_PLACE = 0.05  # within which a letter is meant to replace another
_SAME_START = 0.005  # the same, for the letters of two longer pieces of text
_TRACKING = (0.08, 0.32)  # the gaps between the letters of a letter-spaced word
_EXACT = 0.03  # the error in lengths that are meant to be equal

_ORDER = attrgetter("order")

Word = list[Glyph]  # from left to right; a typed space is a word by itself


def tokens_of(glyphs: Iterable[Glyph]) -> list[Token]:
    """The tokens in the order drawn, except that a right-to-left phrase is in the order read."""
    tokens = [token for line in _lines([glyph for glyph in glyphs if glyph.text]) for token in _line_tokens(line)]
    return sorted(tokens, key=_ORDER)


def _lines(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Lines of whole letters."""
    accents = accents_among(glyph.text for glyph in glyphs)
    lines = [_uncovered(line) for line in levels([glyph for glyph in glyphs if glyph.text not in accents])]
    if not accents:
        return lines
    strays = put_on([glyph for glyph in glyphs if glyph.text in accents], lines)
    return levels([*strays, *(glyph for line in lines for glyph in line)]) if strays else lines


def _uncovered(line: list[Glyph]) -> list[Glyph]:
    """Where one letter is drawn over another, the last counts."""
    lengths = Counter(map(_ORDER, line))  # of the pieces of text
    kept = line[:1]
    for glyph in line[1:]:
        last = kept[-1]
        if glyph.left >= last.right or not _share_a_place(last, glyph, lengths):
            kept.append(glyph)
        elif glyph.order >= last.order:
            kept[-1] = glyph
    return kept


def _share_a_place(first: Glyph, second: Glyph, lengths: Counter[int]) -> bool:
    shift, size = second.left - first.left, min(first.style.size, second.style.size)
    if first.order == second.order or (first.text == " ") != (second.text == " "):
        return False
    is_same, counts = first.text == second.text, (lengths[first.order], lengths[second.order])
    if is_same and (min(counts) == 1 or counts[0] == counts[1]):
        return shift < min(_SHADOW * size, first.width / 2)
    # The letters of two words that run into each other come close by chance.
    if min(counts) > 1:
        return shift < _SAME_START * size
    return min(shift, abs(second.middle - first.middle)) < _SAME_PLACE * size


def _line_tokens(line: list[Glyph]) -> list[Token]:
    text = "".join([glyph.text for glyph in line])
    if text.isascii() and " " not in text and _stand_apart(line):  # a grid's row: most of a book
        return [Token(text, left, right, y, style, " ", order) for text, left, right, y, style, order in line]
    # Joining in the order drawn keeps apart two words that run into each other. Joining by place then takes in
    # the letters that were drawn out of turn, as those of a second font may be.
    pieces = _joined([glyph] for glyph in sorted(line, key=_ORDER))
    words = _untracked(_joined(sorted(pieces, key=lambda piece: piece[0].left)))
    spaced = list(_spaced(words))
    if not runs_leftwards(text):
        return [_token(word, before, "".join([glyph.text for glyph in word])) for word, before in spaced]
    return [token for phrase in _phrases(spaced) for token in _tokens_as_read(phrase)]


def _stand_apart(line: list[Glyph]) -> bool:
    return all(second.left - first.right > _TRACKING[1] * second.style.size for first, second in pairwise(line))


def _gap(first: Glyph, second: Glyph) -> float:
    return (second.left - first.right) / min(first.style.size, second.style.size)


def _joined(pieces: Iterable[Word]) -> list[Word]:
    words: list[Word] = []
    for piece in pieces:
        if words and _touch(words[-1][-1], piece[0]):
            words[-1] += piece
        else:
            words.append(piece)
    return words


def _touch(first: Glyph, second: Glyph) -> bool:
    if first.text == " " or second.text == " " or second.left < first.left:
        return False
    gap = _gap(first, second)
    return gap < _WORD_GAP and (gap > -_OVERHANG or second.order - first.order in (0, 1))


def _untracked(words: list[Word]) -> list[Word]:
    """The words, with those that letter-spacing broke up made whole."""
    chains: list[list[Word]] = []
    for word in words:
        last = chains[-1][-1][-1] if chains else None
        if last and " " not in (last.text, word[0].text) and _gap(last, word[0]) < _TRACKING[1]:
            chains[-1].append(word)
        else:
            chains.append([word])
    whole: list[Word] = []
    for chain in chains:
        letters = [glyph for word in chain for glyph in word]
        whole += [letters] if len(chain) > 1 and _is_tracked(letters) else chain
    return whole


def _is_tracked(letters: Word) -> bool:
    """Whether the gaps are more even than the steps from letter to letter. In a grid, the steps are even."""
    pairs = list(pairwise(letters))
    size = letters[0].style.size
    gaps = [_gap(first, second) for first, second in pairs]
    steps = [(second.left - first.left) / size for first, second in pairs]
    centred_steps = [(second.middle - first.middle) / size for first, second in pairs]
    return min(gaps) > _TRACKING[0] and _spread(gaps) + _EXACT < min(_spread(steps), _spread(centred_steps))


def _spread(values: Sequence[float]) -> float:
    return max(values) - min(values)


def _spaced(words: list[Word]) -> Iterator[tuple[Word, str]]:
    """Each word of letters, with the spaces typed before it."""
    spaces: list[Glyph] = []
    for word in words:
        if word[0].text == " ":
            spaces += word
        else:
            yield word, "  " if spaces and _are_several(spaces, word[0]) else " "
            spaces = []


def _are_several(spaces: list[Glyph], after: Glyph) -> bool:
    """A file may give one space for a run of them. The room is then a whole number of spaces, as if not stretched."""
    width, room = spaces[0].width, after.left - spaces[0].left
    if width <= 0:
        return False
    count = round(room / width)
    return count > 1 and (len(spaces) > 1 or abs(room - count * width) < _EXACT * after.style.size)


def _token(word: Word, before: str, text: str) -> Token:
    first = word[0]
    # A glyph with no name that stands alone is a bullet or a tick box. In a word it shows that a letter is lost.
    text = BULLET if text == UNNAMED else normalize("NFC", text)
    return Token(text, first.left, word[-1].right, first.y, first.style, before, min(map(_ORDER, word)))


def _phrases(spaced: list[tuple[Word, str]]) -> list[list[tuple[Word, str]]]:
    phrases: list[list[tuple[Word, str]]] = []
    for word, before in spaced:
        if not phrases or _gap(phrases[-1][-1][0][-1], word[0]) > COLUMN_GAP:
            phrases.append([])
        phrases[-1].append((word, before))
    return phrases


def _tokens_as_read(phrase: list[tuple[Word, str]]) -> list[Token]:
    """The tokens of a phrase that may run from right to left. They share one order, so that sorting keeps theirs."""
    parts = [(at, text) for at, (word, _) in enumerate(phrase) for text in (*(glyph.text for glyph in word), " ")]
    texts = [text for _, text in parts]
    is_leftwards = runs_leftwards("".join(texts))
    spellings: dict[int, list[str]] = {}
    for place in reading_order(texts) if is_leftwards else range(len(parts)):
        at, text = parts[place]
        if text != " ":
            spellings.setdefault(at, []).append(text)
    tokens = [_token(*phrase[at], "".join(spelling)) for at, spelling in spellings.items()]
    if not is_leftwards:
        return tokens
    order = min(map(_ORDER, tokens))
    return [token._replace(text=with_brackets_facing(token.text), order=order) for token in tokens]
