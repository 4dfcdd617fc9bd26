"""RapidOCR's recogniser: it reads a strip of text as frames, each with the chance of every sign."""

from functools import cache
from unicodedata import name

import numpy as np

from wordsearch.readers.picture import networks
from wordsearch.readers.picture.alphabet import plain
from wordsearch.readers.picture.pixels import Array

HEIGHT = 48  # pixels of a strip
FRAME = 8  # pixels along it for each frame
MARKS = "•·●○■□▪☐☑✓✔★☆◆◇–—’‘“”¡¿©"

# A sign, and a letter that many a font prints like it.
_TWINS = (("I", "l"), ("l", "i"), ("1", "i"), ("1", "l"), ("0", "o"), ("O", "0"))


def frames_of(ink: Array) -> Array:
    """Rows of chances by `signs()`, for a strip in which paper is 0 and ink is 1."""
    frames = networks.run("rec", np.broadcast_to(0.9 - 1.8 * ink, (1, 3, *ink.shape)))
    return np.asarray(frames[0][:, list(_alphabet())])


def ink_of(shades: Array) -> Array:
    """Shades of grey as ink, be it darker or lighter than its paper."""
    dark, usual, light = np.percentile(shades, [1, 50, 99])
    is_light = usual - dark < 0.5 * (light - usual)
    return np.asarray((shades - dark if is_light else light - shades) / max(light - dark, 30))


def signs() -> list[str]:
    """What may be read: first nothing, then Latin letters, digits, punctuation and bullets."""
    return list(_alphabet().values())


@cache
def folding(letters: str) -> Array:
    """The matrix that sums the chances of signs into those of nothing and of each of these plain letters."""
    matrix = np.eye(len(letters) + 1)[[letters.find(plain(sign)[:1]) + 1 if plain(sign) else 0 for sign in signs()]]
    for sign, twin in _TWINS:
        matrix[signs().index(sign), letters.index(twin) + 1] = 0.3
    return matrix


@cache
def _alphabet() -> dict[int, str]:
    known = ["", *networks.session("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    return {
        index: sign
        for index, sign in enumerate(known)
        if sign.isascii() or sign in MARKS or (sign < "ɐ" and name(sign[0], "").startswith("LATIN"))
    }
