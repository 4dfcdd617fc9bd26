"""Let the grid read the text round it.

A phrase is either a run of cells, or a word that the grid lacks. Each spelling is scored by how well the picture fits
it and by how much of it the grid bears out, and the best wins. So a struck or blurred word is read as the grid has it,
and a clear one stays as it is written. Scores are logs of odds.
"""

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import replace
from difflib import SequenceMatcher
from statistics import mode
from string import digits

import numpy as np

from wordsearch import wordlists
from wordsearch.readers.picture.alphabet import LATIN, plain
from wordsearch.readers.picture.phrases import WORD, Phrase, pieces_of
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.recogniser import folding, signs
from wordsearch.readers.picture.runs import Runs, SeenGrid
from wordsearch.readers.picture.text import TextLine

LETTER = 2.0  # what each letter adds that a run bears out
CHANCE = 4.0  # of that, what the best of so many runs would get by chance
MISPRINT = 7.0  # the most that counts against a word for being absent
ENGLISH = 2.0  # what it adds that the dictionary has the word
DECISIVE = 1.5  # the lead of a spelling that is in no doubt
CLEAR = 0.9  # the chance of a sign that is in no doubt
FEWEST_BULLETS = 3

_JOINERS = " '’-.&"
_BARRED = frozenset("øłđħŧ")  # a pen stroke makes these, and hides them
_BULLET = re.compile(r"(?:\w?\d\w?|\w)\W*")
_BETWEEN_COMMAS = re.compile(r"[^,]*\w\w[^,]*")
# A text without the stray marks at its ends. It keeps a clue's bracket and a sentence's full stop.
_TRIMMED = re.compile(r"[\w¿¡©#](?:.*\(.*\)|.* .*\.|.*[\w+!?:])")

MOST_STARTS = 100
BLOT_WEIGHT = 2.0  # the recogniser is too sure of a struck line, whose logs of odds are divided by up to 1 + this
LEAST_ODDS = -12.0  # as a log. No run that fits worse is worth weighing

# The letters that a tick, a cross or a box is read as, each with the chance that it is such a mark.
_MARKS = {**dict.fromkeys("Vv123456789", 0.1), **dict.fromkeys("Oo0XxОоΟο", 0.01)}


def phrases_in(lines: list[TextLine], grid: SeenGrid) -> list[Phrase]:
    pieces = [piece for line in lines for piece in pieces_of(line)]
    bulleted = _bulleted(pieces, grid)
    phrases = [phrase for piece in pieces for phrase in _parted(piece, grid, bulleted.get(piece, 0))]
    # A Cyrillic or Greek word may look the same in either case, so the grid's words take that of most of them.
    if words := [phrase for phrase in phrases if phrase.found and phrase.line.script is not LATIN]:
        case = getattr(str, mode(word.case for word in words))
        phrases = [replace(phrase, text=case(phrase.text)) if phrase in words else phrase for phrase in phrases]
    return phrases


def _bulleted(pieces: list[Phrase], grid: SeenGrid) -> dict[Phrase, int]:
    """How many signs of each piece may be a box or a bullet. One is known by spoiling several words, in a column."""
    starts = {piece: match[0] for piece in pieces if len(piece.letters) > 3 and (match := _BULLET.match(piece.text))}
    spoilt = [piece for piece, start in starts.items() if piece.text[len(start) :] in grid and piece.text not in grid]
    counts = Counter(plain(starts[piece][0]) for piece in spoilt)
    return {
        piece: len(start)
        for piece, start in starts.items()
        if counts[plain(start[0])] >= FEWEST_BULLETS
        and any(abs(piece.left - other.left) < 0.3 * piece.size for other in spoilt)
    }


def _parted(piece: Phrase, grid: SeenGrid, bullet: int = 0) -> list[Phrase]:
    """The piece as one word of the grid, or else as several. A sentence stays whole."""
    if len(parts := [piece.part(*match.span()) for match in _BETWEEN_COMMAS.finditer(piece.text)]) > 1:
        listed = [phrase for part in parts for phrase in _parted(part, grid)]
        if 3 * sum(each.found for each in listed) > len(listed) or all(" " not in each.text for each in listed):
            return listed
    whole = _spelt(piece, grid, bullet)
    if whole.found:
        return [whole]
    words = [_spelt(piece.part(*match.span()), grid) for match in WORD.finditer(piece.text)]
    if len(words) < 2 or 2 * sum(len(word.letters) for word in words if word.found) <= len(piece.letters):
        return [whole]
    return [replace(piece, text=" ".join(word.text for word in words), found=True)]


def _spelt(phrase: Phrase, grid: SeenGrid, bullet: int = 0) -> Phrase:
    """The phrase in its likeliest spelling. So many of its first signs are probably a bullet."""
    scored = _spellings(phrase, grid)
    if bullet:
        scored += [(score + LETTER + 1, each) for score, each in _spellings(phrase.part(bullet), grid)]
    (score, best), *others = sorted(scored, key=lambda each: -each[0])
    if best.found:
        is_doubtful = any(rival > score - DECISIVE and other.letters != best.letters for rival, other in others)
    else:
        is_doubtful = bool(best.chances.min() < CLEAR)
    # In a fixed-width font, the recogniser may see a space beside a narrow letter, as in `isolat ion`.
    if best.found and _is_english(best.letters) and not all(map(_is_english, best.text.lower().split())):
        best = replace(best, text=best.text.replace(" ", ""))
    return replace(best, is_doubtful=is_doubtful)


def _spellings(phrase: Phrase, grid: SeenGrid) -> list[tuple[float, Phrase]]:
    """The phrase as the likeliest runs of cells, and as it is written, each with its score."""
    runs, count = grid.runs, len(phrase.letters)
    fits = {}
    # Only straight runs are tried, and a word that bends or wraps must not be mistaken for one of them.
    if not grid.rules.has_variant and 2 <= count <= max(runs.sighting.texts.shape) + 2:
        fits = {span: odds + _worth(runs.text[slice(*span)]) for span, odds in _fitting_runs(phrase, runs).items()}
    likeliest = sorted(fits, key=lambda span: -fits[span])[:4]
    scored = [
        (fits[span], replace(phrase, text=_respelt(phrase, runs.cells_at(*span)), found=True)) for span in likeliest
    ]
    if any(each.letters == phrase.letters for _, each in scored):
        return scored
    if match := _TRIMMED.search(phrase.text):
        phrase = phrase.part(*match.span())
    found = count > 1 and phrase.text in grid
    absence = 0 if found else min(MISPRINT, LETTER * count - CHANCE)
    return [*scored, (_worth(phrase.letters) - absence, replace(phrase, found=found))]


def _worth(letters: str) -> float:
    return LETTER * len(letters) + (ENGLISH if _is_english(letters) else 0)


def _is_english(word: str) -> bool:
    known = wordlists.english()
    return known[bisect_right(known, word) - 1] == word


def _respelt(phrase: Phrase, cells: str) -> str:
    """The letters of these cells, with the phrase's case and spaces, and those of its accents that are beyond doubt."""
    case, is_clear = str.upper if phrase.case == "upper" else str.lower, (phrase.chances > CLEAR) | (phrase.blot < 0.5)
    text, matcher = "", SequenceMatcher(None, list(map(plain, phrase.text)), list(map(plain, cells)))
    for change, start, stop, first, last in matcher.get_opcodes():
        old, new = phrase.text[start:stop], cells[first:last]
        if change == "equal":
            for sign, cell, clear in zip(old, new, is_clear[start:], strict=False):
                text += sign if clear and _BARRED.isdisjoint((sign + cell).lower()) else case(cell)
        elif old.casefold() == new.casefold():  # as ß is to SS
            text += old
        else:
            text += case(new) if old.strip(_JOINERS) else old + case(new)
    text = text.strip(_JOINERS)
    is_capital = phrase.case != "lower" or phrase.text[0] + text[0] == "li"  # in many fonts, I looks like l
    return text[0].upper() + text[1:] if is_capital else text


def _fitting_runs(phrase: Phrase, runs: Runs) -> dict[tuple[int, int], float]:
    """Spans of `runs.text`, each with the log of its odds against the recogniser's own reading."""
    line, window = phrase.line, phrase.window
    letters = line.script.small + digits
    chances = line.frames[window] @ folding(line.script, letters) + 1e-9
    chances /= chances.max(1, keepdims=True)
    marks = chances[:, 0] + line.frames[window] @ [_MARKS.get(sign, 0) for sign in signs(line.script)]
    softening = 1 + BLOT_WEIGHT * phrase.blot
    scores = np.column_stack([np.log(chances) / softening, np.full(len(chances), -np.inf)])

    longest = len(phrase.letters) + 3
    text = np.array([letters.find(letter) + 1 or -1 for letter in runs.text] + [-1] * longest)
    spans = np.lib.stride_tricks.sliding_window_view(text, longest)
    # A run is worth aligning only if its first letters are seen somewhere in the phrase.
    seen = scores.max(0).clip(LEAST_ODDS)[spans[:, : max(3, longest - 5)]].sum(1)
    starts = np.argsort(-seen, kind="stable")[:MOST_STARTS]
    odds = _aligned(spans[starts], scores, np.log(marks.clip(max=1)) / softening)
    return {
        (int(starts[row]), int(starts[row] + last + 1)): float(odds[row, last])
        for row, last in np.argwhere(odds > LEAST_ODDS)
        if last > 1
    }


def _aligned(spans: Array, scores: Array, marks: Array) -> Array:
    """For each beginning of each row of letters, the score of the best way in which the frames spell it.

    A frame has a score for nothing, then one for each letter. Before and after the word it may be a mark.
    """
    on, after, ended = np.full((3, *spans.shape), -np.inf)  # the frame is on the letter, just after it, or past the end
    is_double, before = spans == np.roll(spans, 1, 1), 0.0
    for frame, mark in zip(scores, marks, strict=True):
        ready = np.where(is_double, np.roll(after, 1, 1), np.roll(np.maximum(on, after), 1, 1))
        ready[:, 0] = before
        on, after = np.maximum(on, ready) + frame[spans], np.maximum(on, after) + frame[0]
        ended, before = np.maximum(ended + mark, on), before + mark
    return np.asarray(ended)
