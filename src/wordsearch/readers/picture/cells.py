"""What each cell holds, and how sure that is."""

from dataclasses import dataclass
from string import digits
from unicodedata import normalize

import cv2
import numpy as np

from wordsearch.readers.picture import networks
from wordsearch.readers.picture.alphabet import ACCENTED, ACCENTS, BLANK, CAPITALS, FOREIGN, SMALL, SYMBOLS
from wordsearch.readers.picture.pixels import TILE_SPAN, Array
from wordsearch.readers.picture.recogniser import FRAME, HEIGHT, folding, frames_of, ink_of
from wordsearch.readers.picture.typeface import unlikeness

KINDS = (CAPITALS, SMALL, digits, "ß", "ı", BLANK, FOREIGN)
LETTERS = SYMBOLS[len(CAPITALS) :]  # the symbols, once case is set aside

MOST_SECOND_OPINIONS = 40
TYPEFACE_WEIGHT = 6

_STROKES = [CAPITALS.index("I"), CAPITALS.index("L")]
_KIND_OF = np.array([next(number for number, kind in enumerate(KINDS) if symbol in kind) for symbol in SYMBOLS])
_MAY_CARRY = np.array(
    [[not accent or normalize("NFC", letter + accent) in (*ACCENTED, "i̇") for accent in ACCENTS] for letter in LETTERS]
)


@dataclass(frozen=True)
class Looks:
    """For each tile, the probability of each symbol, of each accent, and of its being upright."""

    symbols: Array
    accents: Array
    upright: Array

    def like(self, symbols: str) -> Array:
        return np.asarray(self.symbols[:, [SYMBOLS.index(symbol) for symbol in symbols]].sum(1))


def looks_of(*views: Array) -> Looks:
    """What the network makes of tiles, given one or more views of each."""
    logits = np.mean(
        [
            np.concatenate([networks.run("cells", view[at : at + 256]) for at in range(0, len(view), 256)])
            for view in views
        ],
        0,
    )
    symbols, accents, turns = np.split(logits.astype(float), [len(SYMBOLS), len(SYMBOLS) + len(ACCENTS)], 1)
    symbols, accents, turns = (shares(np.exp(part - part.max(1, keepdims=True))) for part in (symbols, accents, turns))
    return Looks(symbols, accents, turns[:, 0])


def shares(weights: Array) -> Array:
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def letters_and_texts(looks: Looks, tiles: Array, room: float) -> tuple[Array, list[str], Array]:
    """For the filled cells of one grid: each one's probability of each of LETTERS, its text, and that text's chance.

    The grid is its own context: among capitals a ring is O, and among plain letters a speck is no accent.
    `room` is the width of a cell, in capital heights.
    """
    symbols = _in_context(looks.symbols, _KIND_OF)
    capitals, letters = symbols[:, : len(CAPITALS)], symbols[:, len(CAPITALS) :].copy()
    is_upper = capitals.sum() >= letters[:, : len(SMALL)].sum()
    if capitals.sum() < 0.2 * len(capitals):  # among small letters, a bare stroke is an l
        capitals[:, _STROKES] = capitals[:, _STROKES].sum(1, keepdims=True) * [0, 1]
    letters[:, : len(SMALL)] += capitals
    unsure = np.argsort(letters.max(1))[: min(MOST_SECOND_OPINIONS, np.count_nonzero(letters.max(1) < 0.995))]
    if len(unsure):
        letters[unsure] = shares(letters[unsure] * (_second_opinion(tiles[unsure], room) + 0.003) ** 0.7)
    # The typeface settles a close call, but leaves its doubt standing. Where it is overruled, it raises one.
    unlike = unlikeness(tiles, letters)
    weighed = shares(letters * np.exp(-TYPEFACE_WEIGHT * unlike))
    best = weighed[:, : LETTERS.index(FOREIGN)].argmax(1)
    sureness = np.minimum(np.minimum(letters, weighed), np.where(unlike > 0.3, 0.5, 1))
    accents = _in_context(looks.accents * _MAY_CARRY[best] + 1e-30, np.arange(len(ACCENTS)).clip(max=1))
    texts = [
        _text(LETTERS[letter], ACCENTS[accent], is_upper)
        for letter, accent in zip(best, accents.argmax(1), strict=True)
    ]
    return letters, texts, sureness[np.arange(len(best)), best] * accents.max(1)


def _second_opinion(tiles: Array, room: float) -> Array:
    """Each tile's chance of each of LETTERS, to the recogniser. It knows more fonts, but is slower."""
    width = 5 * FRAME
    reach = room * HEIGHT / TILE_SPAN / 2
    own = np.clip(reach + 1 - np.abs(np.arange(width) - (width - 1) / 2), 0, 2) / 2  # hides the neighbours
    inks = [ink_of(cv2.resize(tile, (HEIGHT, HEIGHT), interpolation=cv2.INTER_CUBIC)[:, 4:-4]) for tile in tiles]
    strip = np.hstack([(ink - np.median(ink)).clip(-0.1) * own for ink in inks])
    frames = frames_of(np.pad(strip, ((0, 0), (FRAME, FRAME))))[1:-1] @ folding(LETTERS)
    return np.asarray(frames[:, 1:].reshape(len(tiles), -1, len(LETTERS)).max(1))


def _in_context(chances: Array, kinds: Array) -> Array:
    """The chances, weighed by how common each kind of thing is among the other cells."""
    weighed = chances
    for _ in range(6):
        by_kind = weighed @ np.eye(kinds.max() + 1)[kinds]
        weighed = shares(chances * (by_kind.sum(0) - by_kind + 0.01 * len(chances))[:, kinds])
    return weighed


def _text(letter: str, accent: str, is_upper: bool) -> str:
    if letter + accent == "i̇":
        return "İ" if is_upper else "i"
    return normalize("NFC", (letter.upper() if is_upper and letter != "ß" else letter) + accent)
