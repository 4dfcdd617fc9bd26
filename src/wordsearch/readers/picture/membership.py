"""How likely each cell of a lattice is to hold a letter of its grid, as the log of the odds."""

from string import digits

import numpy as np

from wordsearch.readers.picture.alphabet import BLANK, NUMBER, SHAPES
from wordsearch.readers.picture.cells import clarity, looks_of
from wordsearch.readers.picture.labels import labels_among
from wordsearch.readers.picture.pixels import Array

# The most that the look of one cell is believed. A stray letter beside a grid is commoner than a lost one within it.
SURELY_NOT, SURELY = -8.0, 5.0
SPOTTED, UNSPOTTED = 2.2, -1.4  # what it adds that a spot was seen there, or none
FAINT = 0.25  # of the letters' contrast
GREYED = 0.5  # the most for a faint letter


def odds_of(tiles: Array, spotted: Array) -> Array:
    """`spotted` has the lattice's shape, and there is a tile for each of its cells."""
    looks, shape, spotted = looks_of(tiles), spotted.shape, spotted.ravel()
    # A mark that is like no letter in particular says less than a clear one.
    seen = np.minimum(_log_odds(1 - looks.like(BLANK)), _log_odds(looks.shapes.max(1)).clip(0) + 1)
    odds = np.minimum(seen + np.where(spotted, SPOTTED, UNSPOTTED), _allowed_by_ink(tiles, spotted))
    names = np.where(odds > 0, np.array(SHAPES)[looks.shapes.argmax(1)], BLANK)
    is_label = labels_among(names.reshape(shape), looks.like(digits + NUMBER).reshape(shape))
    return np.where(is_label, SURELY_NOT, odds.reshape(shape))


def contrasts_of(tiles: Array) -> Array:
    return np.asarray(np.ptp(tiles[:, 8:-8, 8:-8], (1, 2)).max(1))


def _allowed_by_ink(tiles: Array, spotted: Array) -> Array:
    """Faint letters are an answer key's, unless they read better in a mirror: then they show through the paper."""
    contrasts = contrasts_of(tiles)
    weak_ink, strong_ink = np.percentile(contrasts[spotted], [20, 80])
    is_faint = contrasts < FAINT * strong_ink
    sample = tiles[is_faint & spotted][:60]
    is_key = len(sample) > 0 and clarity(looks_of(sample)) > clarity(looks_of(sample[:, :, ::-1]))
    return np.select([~is_faint, is_key & (contrasts >= FAINT * weak_ink)], [np.inf, GREYED], SURELY_NOT)


def _log_odds(chances: Array) -> Array:
    return np.asarray(np.log((chances + 1e-9) / (1 + 1e-9 - chances)).clip(SURELY_NOT, SURELY))
