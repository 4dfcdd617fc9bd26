"""How likely each cell of a lattice is to hold a letter of its grid, as the log of the odds."""

from dataclasses import replace
from string import digits

import numpy as np

from wordsearch.readers.picture.alphabet import BLANK, NUMBER, SHAPES
from wordsearch.readers.picture.cells import clarity, looks_of
from wordsearch.readers.picture.labels import without_labels
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.outline import SURELY, SURELY_NOT
from wordsearch.readers.picture.pixels import Array

SPOTTED, UNSPOTTED = 2.2, -1.4  # what it adds that a spot was seen there, or none
SPOTTED_SHARE = 0.85  # of a grid's letters. The network that spots them passes over more of other text
CROWDED = 0.5  # the share of its gaps that running text fills, beyond those that a grid seems to
FAINT = 0.25  # of the letters' contrast
GREYED = 0.5  # the most for a faint letter


def odds_of(image: Array, mesh: Mesh) -> Array:
    shape, spotted = mesh.known.shape, mesh.known.ravel()
    looks = looks_of(tiles := mesh.tiles(image, np.ones(shape, bool)))
    # A mark that is like no letter in particular says less than a clear one.
    seen = np.minimum(_log_odds(1 - looks.like(BLANK)), _log_odds(looks.shapes.max(1)).clip(0) + 1)
    odds = np.minimum(seen + np.where(spotted, SPOTTED, UNSPOTTED), _allowed_by_ink(tiles, spotted))
    odds = odds.reshape(shape)
    odds[_is_running_text(image, mesh, odds > 0)] = SURELY_NOT
    names = np.array(SHAPES)[looks.shapes.argmax(1)]
    return without_labels(odds, names.reshape(shape), looks.like(digits + NUMBER).reshape(shape))


def contrasts_of(tiles: Array) -> Array:
    return np.asarray(np.ptp(tiles[:, 8:-8, 8:-8], (1, 2)).max(1))


def _is_running_text(image: Array, mesh: Mesh, is_letter: Array) -> Array:
    """For each row, whether it is poorly spotted, and has letters between its cells where the grid has none."""
    counts = is_letter.sum(1)
    is_suspect = np.asarray((is_letter & mesh.known).sum(1) < SPOTTED_SHARE * counts)
    if is_suspect.any():
        between, crowding = replace(mesh, seen=mesh.centres + mesh.across / 2), np.zeros(is_letter.shape)
        crowding[is_letter] = 1 - looks_of(between.tiles(image, is_letter)).like(BLANK)
        is_suspect &= crowding.sum(1) > (crowding[mesh.known].mean() + CROWDED) * counts
    return is_suspect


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
