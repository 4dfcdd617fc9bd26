"""How likely each cell of a lattice is to hold a letter of its grid, as the log of the odds.

A cell belongs if it is like the grid's other cells: an upright symbol of their kind, standing as truly in line,
and in as firm an ink. An icon, a stretch of a shape's outline and a line of text each fail in some way.
"""

import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.alphabet import NUMBER, SCRIPTS, SHAPES, shape_of
from wordsearch.readers.picture.cells import familiarity, looks_of
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.outline import SURELY, SURELY_NOT, UNSEEN, box_around, edges, likeliest_outline
from wordsearch.readers.picture.pixels import Array

SPOTTED, UNSPOTTED = 2.2, -3.3  # what it adds that a spot was seen there, or none, as in running text
CREDULITY = 1.0  # the network learnt on few things that are neither letters nor paper, and so leans to letters
LEEWAY = 0.03  # capital heights by which a letter is off its place even in the truest print
FAINT = 0.25  # of the letters' contrast
GREYED = 0.5  # the most for a faint letter

_COUNTS = [
    *("0123456789"[first:] + NUMBER * 90 for first in range(11)),
    *("".join(map(shape_of, script.capitals)) for script in SCRIPTS),
]


def odds_of(image: Array, mesh: Mesh) -> Array:
    shape, spotted = mesh.known.shape, mesh.known.ravel()
    looks = looks_of(tiles := mesh.tiles(image, np.ones(shape, bool)))
    # A symmetric letter has only an even chance of being upright.
    chances = (familiarity(looks, spotted) * (2 * looks.upright).clip(max=1)).clip(1e-6, 1 - 1e-6)
    odds = (np.log(chances / (1 - chances)) - CREDULITY).clip(SURELY_NOT, SURELY)
    slips = np.abs(mesh.seen - mesh.centres).ravel() / mesh.capital
    odds += np.where(spotted, SPOTTED - 1.5 * np.log1p((slips / (3 * np.nanmedian(slips) + LEEWAY)) ** 2), UNSPOTTED)
    odds = np.minimum(odds, _allowed_by_ink(tiles, spotted)).reshape(shape)
    odds = np.where(mesh.is_whole_in(image), odds, odds.clip(UNSEEN))
    odds[~pixels.within(image, mesh.centres)] = UNSEEN
    return without_labels(odds, np.array(SHAPES)[looks.shapes.argmax(1)].reshape(shape))


def contrasts_of(tiles: Array) -> Array:
    return np.asarray(np.ptp(tiles[:, 8:-8, 8:-8], (1, 2)).max(1))


def _allowed_by_ink(tiles: Array, spotted: Array) -> Array:
    """Faint letters may be an answer key's filler. The faintest of all show through the paper."""
    contrasts = contrasts_of(tiles)
    weak_ink, strong_ink = np.percentile(contrasts[spotted], [20, 80])
    return np.select([contrasts >= FAINT * strong_ink, contrasts >= FAINT * weak_ink], [np.inf, GREYED], SURELY_NOT)


def without_labels(odds: Array, names: Array) -> Array:
    """The odds, less the outer lines that count rows or columns. `names` has each cell's likeliest shape."""
    names = np.vectorize(shape_of)(np.char.upper(names))
    is_label = np.zeros(odds.shape, bool)
    # Labels stand outermost round a shape. Round a rectangle, specks and text may stand beyond them.
    for cells in (odds > 0, likeliest_outline(odds)):
        if cells.any():
            box = box_around(cells)
            for mask, line in zip(edges(is_label[box]), edges(names[box]), strict=True):
                mask |= _counts(line) or _counts(line[1:])
    return np.where(is_label, SURELY_NOT, odds)


def _counts(line: Array) -> bool:
    return max(sum(map(str.__eq__, line, count)) for count in _COUNTS) > max(3, 0.6 * len(line))
