"""What each cell holds, and how sure that is."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from string import digits
from unicodedata import normalize

import cv2
import numpy as np

from wordsearch.readers.picture import networks
from wordsearch.readers.picture.alphabet import ACCENTS, BLANK, FOREIGN, LATIN, PAIRS, SCRIPTS, SHAPES, Script, shape_of
from wordsearch.readers.picture.pixels import TILE_SPAN, Array, greyed
from wordsearch.readers.picture.recogniser import FRAME, HEIGHT, folding, frames_of, ink_of
from wordsearch.readers.picture.typeface import DISPUTED, unlikeness

MOST_SECOND_OPINIONS = 40
TYPEFACE_WEIGHT, TYPEFACE_LIMIT = 6, 0.5  # so it can overturn odds of 20 to 1, and no more
ODD_ONE_OUT = 0.01  # the chance of a kind of symbol that no other cell has
COMMON = 0.25  # the share of the cells from which a kind is wholly the grid's own
LATIN_LEAD = 3  # the log of the odds for Latin, before any cell is seen

_OF_EITHER_CASE = "cisovwxzвгжикмнопстхшщκοχ"  # only size tells their case, or an I from an l
_STROKES = [LATIN.small.index("i"), LATIN.small.index("l")]


@dataclass(frozen=True)
class Looks:
    """For each tile, the probability of each shape, of each accent, and of its being upright."""

    shapes: Array
    accents: Array
    upright: Array

    def of(self, letters: Iterable[str]) -> Array:
        return np.asarray(self.shapes[:, [SHAPES.index(shape_of(letter)) for letter in letters]])

    @property
    def script(self) -> Script:
        """The one that explains the tiles best, if they are one grid's. No single tile can rule a script out."""
        fits = [
            np.log(self.of(each.symbols).sum(1) + 0.01).sum() + (LATIN_LEAD if each is LATIN else 0) for each in SCRIPTS
        ]
        return SCRIPTS[int(np.argmax(fits))]


def clarity(looks: Looks) -> float:
    """The mean log of the chance of each tile's likeliest letter."""
    script = looks.script
    return float(np.log(_without_case(looks, script)[0][:, : script.letters.index(BLANK)].max(1) + 1e-3).mean())


def familiarity(looks: Looks, members: Array) -> Array:
    """Each tile's chance of being of a kind that is common among the `members`, such as a capital of their script."""
    script = Looks(looks.shapes[members], looks.accents, looks.upright).script
    kinds, symbols = _kinds(script), _symbols(looks, script)
    is_neutral = np.isin(script.symbols, (*script.caseless, *_OF_EITHER_CASE, *_OF_EITHER_CASE.upper()))
    commonness = np.bincount(kinds, np.where(is_neutral, 0, symbols[members].mean(0)))[kinds] / COMMON
    commonness[is_neutral], commonness[script.symbols.index(BLANK)] = 1, 0
    return np.asarray(symbols @ commonness.clip(max=1) ** 2)


def looks_of(*views: Array) -> Looks:
    """What the network makes of tiles, given one or more views of each."""
    logits = np.mean(
        [
            np.concatenate([networks.run("cells", view[at : at + 256]) for at in range(0, len(view), 256)])
            for view in views
        ],
        0,
    )
    shapes, accents, turns = np.split(logits.astype(float), [len(SHAPES), len(SHAPES) + len(ACCENTS)], 1)
    shapes, accents, turns = (shares(np.exp(part - part.max(1, keepdims=True))) for part in (shapes, accents, turns))
    return Looks(shapes, accents, turns[:, 0])


def shares(weights: Array) -> Array:
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def letters_and_texts(looks: Looks, tiles: Array, room: float) -> tuple[Array, list[str], Array]:
    """For the filled cells of one grid: each one's chance of each of its script's letters, its text, and its sureness.

    The grid is its own context: among capitals a ring is O, and among plain letters a speck is no accent.
    `room` is the width of a cell, in capital heights.
    """
    script, tiles = looks.script, greyed(tiles)
    letters, is_upper = _without_case(looks, script)
    if script is LATIN:
        letters = _with_second_opinion(letters, tiles, room)
    # The typeface settles a close call, but leaves its doubt standing. Where it is overruled, it raises one.
    unlike = unlikeness(tiles, letters)
    weighed = shares(letters * np.exp(-TYPEFACE_WEIGHT * unlike.clip(max=TYPEFACE_LIMIT)))
    best = weighed[:, : script.letters.index(FOREIGN)].argmax(1)
    sureness = np.minimum(np.minimum(letters, weighed), np.where(unlike > DISPUTED, 0.5, 1))
    accents = _in_context(looks.accents * _may_carry(script)[best] + 1e-30, np.arange(len(ACCENTS)).clip(max=1))
    texts = [
        _text(script.letters[letter], ACCENTS[accent], is_upper)
        for letter, accent in zip(best, accents.argmax(1), strict=True)
    ]
    return letters, texts, sureness[np.arange(len(best)), best] * accents.max(1)


def _symbols(looks: Looks, script: Script) -> Array:
    symbols = looks.of(script.symbols)
    for letter, others in script.near_twins:
        symbols[:, script.symbols.index(letter)] += looks.of(others).sum(1)
    symbols[:, script.symbols.index(FOREIGN)] += (1 - symbols.sum(1)).clip(0)  # the other scripts' shapes
    return symbols


def _without_case(looks: Looks, script: Script) -> tuple[Array, bool]:
    """Each tile's chance of each of the script's letters, and whether the grid is in capitals."""
    symbols, count = _symbols(looks, script), len(script.small)
    # A rare letter may well stand alone, but hardly one digit or small letter among capitals, which look much alike.
    kinds = _kinds(script)
    symbols = _in_context(symbols, kinds, np.where(kinds < 3, ODD_ONE_OUT / 5, ODD_ONE_OUT))
    capitals, letters = symbols[:, :count], symbols[:, count:].copy()
    is_upper = bool(capitals.sum() >= letters[:, :count].sum())
    if script is LATIN and capitals.sum() < 0.2 * len(capitals):  # among small letters, a bare stroke is an l
        capitals[:, _STROKES] = capitals[:, _STROKES].sum(1, keepdims=True) * [0, 1]
    letters[:, :count] += capitals
    return letters, is_upper


def _with_second_opinion(letters: Array, tiles: Array, room: float) -> Array:
    """The chances, with the least sure single letters shown to the recogniser. It knows more fonts, but is slower."""
    sureness = np.where(np.isin(LATIN.letters, PAIRS)[letters.argmax(1)], 1, letters.max(1))
    unsure = np.argsort(sureness)[: min(MOST_SECOND_OPINIONS, np.count_nonzero(sureness < 0.995))]
    if not len(unsure):
        return letters
    width = 5 * FRAME
    reach = room * HEIGHT / TILE_SPAN / 2
    own = np.clip(reach + 1 - np.abs(np.arange(width) - (width - 1) / 2), 0, 2) / 2  # hides the neighbours
    large = (cv2.resize(tile, (HEIGHT, HEIGHT), interpolation=cv2.INTER_CUBIC)[:, 4:-4] for tile in tiles[unsure])
    strip = np.hstack([(ink - np.median(ink)).clip(-0.1) * own for ink in map(ink_of, large)])
    frames = frames_of(np.pad(strip, ((0, 0), (FRAME, FRAME))))[0][1:-1] @ folding(LATIN, LATIN.letters)
    opinions = np.ones_like(letters)
    opinions[unsure] = frames[:, 1:].reshape(len(unsure), -1, letters.shape[1]).max(1)
    return shares(letters * (opinions + 0.003) ** 0.7)


@cache
def _kinds(script: Script) -> Array:
    """A number for each symbol. Capitals share one, as do small letters and digits; each rarity has its own."""
    common = (set(script.capitals), set(script.small), set(digits))
    kinds = [next((at for at, kind in enumerate(common) if symbol in kind), None) for symbol in script.symbols]
    return np.array([len(common) + at if kind is None else kind for at, kind in enumerate(kinds)])


@cache
def _may_carry(script: Script) -> Array:
    known = (*script.accented, "i̇")
    return np.array(
        [[not accent or normalize("NFC", letter + accent) in known for accent in ACCENTS] for letter in script.letters]
    )


def _in_context(chances: Array, kinds: Array, least: Array | float = ODD_ONE_OUT) -> Array:
    """The chances, weighed by how common each kind of thing is among the other cells."""
    weighed = chances
    for _ in range(6):
        by_kind = weighed @ np.eye(kinds.max() + 1)[kinds]
        weighed = shares(chances * ((by_kind.sum(0) - by_kind)[:, kinds] + least * len(chances)))
    return weighed


def _text(letter: str, accent: str, is_upper: bool) -> str:
    if letter + accent == "i̇":
        return "İ" if is_upper else "i"
    return normalize("NFC", (letter.upper() if is_upper and letter != "ß" else letter) + accent)
