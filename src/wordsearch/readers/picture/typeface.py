"""A grid is set in one typeface, so its own cells show what each letter looks like, however odd or blurred."""

from itertools import product

import cv2
import numpy as np

from wordsearch.readers.picture.pixels import TILE, Array

# In logs of a tile's distance from a letter's usual look, where 0 is that of an ordinary tile from its own letter.
UNLIKE = np.log(3)  # beyond this, all letters are equally far
UNSEEN = 0.45  # the least for a letter that no other cell shows
DISPUTED = 0.3  # from here, the typeface speaks against a letter
MOST_DISPUTED = 0.02  # of the clear cells
CLEAR = 0.99
FEWEST_TWINS = 12  # with fewer repeated letters, a grid does not show how alike they usually are

_SHIFTS = list(product(np.arange(-1.5, 1.6, 0.5), np.arange(-1, 1.1, 0.5)))


def unlikeness(tiles: Array, chances: Array) -> Array:
    """How unlike each tile is to the other tiles that probably hold each letter. The likest letter has 0."""
    each, best = np.arange(len(tiles)), chances.argmax(1)
    members = np.zeros(chances.shape, np.float32)
    members[each, best] = chances[each, best]
    is_seen = members.sum(0) - members > 0.9
    has_twin = is_seen[each, best]
    if has_twin.sum() < FEWEST_TWINS:
        return np.zeros(chances.shape)
    strip = cv2.GaussianBlur(tiles.astype(np.float32).reshape(-1, TILE), (0, 0), 0.6)
    marks = _marks(strip, 0, 0)
    sums = members.T @ marks
    usual, others = _unit(sums), _unit(sums[best] - marks * members[each, best, None])
    likeness = np.full(chances.shape, -1.0)
    for x, y in _SHIFTS:
        marks = _marks(strip, x, y)
        shifted = marks @ usual.T
        shifted[each, best] = np.einsum("ij,ij->i", marks, others)
        likeness = np.maximum(likeness, shifted)
    distances = (1 - likeness).clip(1e-4)
    logs = np.where(is_seen, np.log(distances / np.median(distances[each, best][has_twin])), UNLIKE).clip(max=UNLIKE)
    least = logs.min(1, keepdims=True)
    unlike = np.where(is_seen, logs, least.clip(UNSEEN)) - least
    # Where bars or coloured cells give a letter several looks, the typeface disputes even clear cells, and is no guide.
    is_clear = has_twin & (chances[each, best] > CLEAR)
    disputed = np.count_nonzero(unlike[each, best][is_clear] > DISPUTED)
    return unlike if disputed <= 1 + MOST_DISPUTED * is_clear.sum() else np.zeros(chances.shape)


def _marks(strip: Array, x: float, y: float) -> Array:
    moved = cv2.warpAffine(strip, np.array([[1.0, 0, x], [0, 1, y]]), strip.shape[::-1])
    return _unit(moved.reshape(-1, TILE, TILE)[:, 5:-5, 6:-6].reshape(len(strip) // TILE, -1))


def _unit(rows: Array) -> Array:
    rows = rows - rows.mean(1, keepdims=True)
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6))
