"""Which cells of a lattice belong to the grid.

Each cell brings the log of the odds that it holds a letter of the grid. It does if it is like the other cells: an
upright symbol of their kind, standing as truly in line, and in as firm an ink. An icon, a stretch of a shape's outline
and a line of text each fail in some way.

Each outline costs what it would take to describe: a rectangle nothing, and any other the more, the more corners it has.
The best sum wins, so a stray letter is left out and a blotted one is kept, while a title box or a heart is believed.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.alphabet import NUMBER, SCRIPTS, SHAPES, shape_of
from wordsearch.readers.picture.cells import familiarity, looks_of
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.pixels import Array

Window = tuple[slice, slice]

# The most that the look of one cell is believed. A stray letter beside a grid is commoner than a lost one within it.
SURELY_NOT, SURELY = -8.0, 5.0
UNSEEN = -0.5  # for a cell that lies beyond the picture's edge
ENCLOSED = 3.0  # what it adds that a cell has letters on all four sides
TITLE_BOX = 8.0  # the cost of having one
SHAPE = 20.0  # of being no rectangle at all
LOPSIDED = 0.3  # and for each cell, of a shape that is not symmetric
CORNER = 2.5  # of each corner beyond four. Those that mirror each other count once
NARROWEST_BOX = 3  # cells
FULL = 0.9  # the least share of a rectangle's cells that hold a letter
MOST_STRETCHES = 2.5  # of letters in a shape's average row
SMALLEST_SHAPE = 24  # cells

_NEIGHBOURS = np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]], np.uint8)


def likeliest_outline(odds: Array) -> Array:
    """The mask of the grid's cells."""
    odds = odds + ENCLOSED * cv2.erode((odds > 0).astype(np.uint8), _NEIGHBOURS, borderValue=0)
    box, letters = _best_window(odds), _largest_part(odds > 0)
    costed = [
        (_mask(odds, box), 0.0),
        *((figure, TITLE_BOX) for figure in _with_title_box(odds, box)),
        *((figure, SHAPE) for figure in _symmetric(odds)),
        (letters, SHAPE + LOPSIDED * letters.sum()),
    ]
    scores = [odds[figure].sum() - cost - CORNER * _further_corners(figure) for figure, cost in costed]
    return costed[np.argmax(scores)][0]


def is_a_grid(figure: Array, is_letter: Array) -> bool:
    """Typewritten text is a lattice too, but prose is full of holes, and a list is ragged."""
    if not figure.any() or is_letter[figure].mean() < FULL:
        return False
    figure = figure[box_around(figure)]
    if figure.all():
        return bool(min(figure.shape) >= 3)
    stretches = np.count_nonzero(np.diff(figure, prepend=False, append=False)) / 2
    if figure.sum() < SMALLEST_SHAPE or stretches > MOST_STRETCHES * len(figure):
        return False
    bends = np.abs(np.diff(figure[:, ::-1].argmax(1), 2))
    is_ragged = figure[:, 0].mean() > 0.8 and np.count_nonzero(bends > 1) > 0.3 * len(bends)
    return is_regular(figure) or not is_ragged


def is_regular(figure: Array) -> bool:
    """Whether its blanks, if any, look meant: the figure is symmetric, or they make a box for a title."""
    return _is_symmetric(figure) or (not (box := figure[box_around(~figure)]).any() and box.size >= NARROWEST_BOX)


def box_around(filled: Array) -> Window:
    rows, columns = np.nonzero(filled)
    return slice(rows.min(), rows.max() + 1), slice(columns.min(), columns.max() + 1)


def edges(cells: Array) -> list[Array]:
    """The top, bottom, left and right lines."""
    return [cells[0], cells[-1], cells[:, 0], cells[:, -1]]


def _further_corners(figure: Array) -> float:
    corners = int(np.abs(np.diff(np.diff(np.pad(figure, 1).astype(int), axis=0), axis=1)).sum())
    return (corners - 4) / (2 if _is_symmetric(figure[box_around(figure)]) else 1) if corners else 0


def _is_symmetric(figure: Array) -> bool:
    return bool((figure == figure[:, ::-1]).all())


def _mask(odds: Array, window: Window) -> Array:
    mask = np.zeros(odds.shape, bool)
    mask[window] = True
    return mask


def _best_window(odds: Array) -> Window:
    """The rectangle with the greatest sum."""
    corner_sums = np.pad(odds, ((1, 0), (1, 0))).cumsum(0).cumsum(1)
    tops, bottoms = np.triu_indices(len(corner_sums), 1)
    bands = corner_sums[bottoms] - corner_sums[tops]  # for each range of rows, its sum left of each column
    gains = bands[:, 1:] - np.minimum.accumulate(bands, 1)[:, :-1]
    band, last = np.unravel_index(gains.argmax(), gains.shape)
    return slice(tops[band], bottoms[band]), slice(bands[band, : last + 1].argmin(), last + 1)


def _with_title_box(odds: Array, box: Window) -> Iterator[Array]:
    """The rectangle, or it grown on one side, less its emptiest part, if letters fill the rest of those rows."""
    (rows, columns), (height, width) = box, odds.shape
    for window in (
        *((slice(top, rows.stop), columns) for top in range(rows.start + 1)),
        *((slice(rows.start, bottom + 1), columns) for bottom in range(rows.stop, height)),
        *((rows, slice(left, columns.stop)) for left in range(columns.start)),
        *((rows, slice(columns.start, right + 1)) for right in range(columns.stop, width)),
    ):
        figure, hole = _mask(odds, window), _best_window(-odds[window])
        figure[window][hole] = False
        beside = odds[window][hole[0]][figure[window][hole[0]]]
        if hole[1].stop - hole[1].start >= NARROWEST_BOX and len(beside) and (beside > 0).mean() >= FULL:
            yield figure


def _symmetric(odds: Array) -> Iterator[Array]:
    """For each upright axis, the cells that are likely together with their mirror images."""
    width = odds.shape[1]
    mirrored = np.pad(odds[:, ::-1], ((0, 0), (width, width)), constant_values=-np.inf)
    return (_largest_part(odds + mirrored[:, at : at + width] > 0) for at in range(2 * width))


def _largest_part(cells: Array) -> Array:
    _, parts = cv2.connectedComponents(cells.astype(np.uint8))
    return np.asarray(cells & (parts == np.bincount(parts[cells], minlength=1).argmax()))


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
