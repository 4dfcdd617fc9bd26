"""Read a strip of text as frames, each with the chance of every sign: RapidOCR's network for Latin, else our own."""

from collections.abc import Sequence
from functools import cache
from unicodedata import name

import numpy as np

from wordsearch.readers.picture import networks
from wordsearch.readers.picture.alphabet import LATIN, LINE_SHAPES, Script, plain, shape_of
from wordsearch.readers.picture.pixels import Array

HEIGHT = 48  # pixels of a strip
FRAME = 8  # pixels along it for each frame
MARKS = "•·●○■□▪☐☑✓✔★☆◆◇–—’‘“”¡¿©"

# A sign, and a letter that many a font prints like it.
_TWINS = (("I", "l"), ("l", "i"), ("1", "i"), ("1", "l"), ("0", "o"), ("O", "0"), ("3", "з"), ("0", "о"), ("6", "б"))


def frames_of(ink: Array, script: Script = LATIN) -> tuple[Array, Script]:
    """Rows of chances for a strip in which paper is 0 and ink is 1, and the script whose `signs` they follow.

    That is the script given, unless the strip is in Latin, as a heading or a menu may be on any page.
    """
    if script is not LATIN:
        frames = networks.run("lines", ink.clip(0, 1)[None])[0]
        own, latin = (frames[:, list(_our_signs(each))] for each in (script, LATIN))
        if own.sum() >= latin.sum() - 0.5:
            return own, script
    frames = networks.run("rec", np.broadcast_to(0.9 - 1.8 * ink, (1, 3, *ink.shape)))[0]
    return frames[:, list(_latin_signs())], LATIN


def ink_of(shades: Array) -> Array:
    """Shades of grey as ink, be it darker or lighter than its paper."""
    dark, usual, light = np.percentile(shades, [1, 50, 99])
    is_light = usual - dark < 0.5 * (light - usual)
    return np.asarray((shades - dark if is_light else light - shades) / max(light - dark, 30))


@cache
def signs(script: Script) -> list[str]:
    """What may be read: first nothing, then the script's letters, digits, punctuation and bullets."""
    return list((_latin_signs() if script is LATIN else _our_signs(script)).values())


@cache
def folding(script: Script, letters: Sequence[str]) -> Array:
    """The matrix that sums the chances of signs into those of nothing and of each of these plain letters."""
    columns, known = {letter: column for column, letter in enumerate(letters, 1)}, signs(script)
    matrix = np.eye(len(letters) + 1)[[columns.get(plain(sign)[:1], 0) for sign in known]]
    for sign, twin in _TWINS:
        if sign in known and twin in columns:
            matrix[known.index(sign), columns[twin]] = 0.3
    return matrix


@cache
def _latin_signs() -> dict[int, str]:
    known = ["", *networks.session("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    return {
        index: sign
        for index, sign in enumerate(known)
        if sign.isascii() or sign in MARKS or (sign < "ɐ" and name(sign[0], "").startswith("LATIN"))
    }


@cache
def _our_signs(script: Script) -> dict[int, str]:
    """Those of our network's shapes that the script has, each as the script's own letter."""
    small = script.small + script.accented
    letters = {shape_of(letter): letter for letter in (*small.upper(), *small, *script.caseless)}
    return {
        index: letters.get(shape, shape)
        for index, shape in enumerate(LINE_SHAPES)
        if shape in letters or not shape.isalpha()
    }
