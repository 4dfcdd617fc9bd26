"""The grids in a picture: found as lattices of spots, set upright, trimmed and read."""

from dataclasses import dataclass, replace
from statistics import median

import cv2
import numpy as np

from wordsearch.readers.picture import outline, pixels
from wordsearch.readers.picture.alphabet import BLANK, FOREIGN
from wordsearch.readers.picture.cells import LETTERS, letters_and_texts, looks_of
from wordsearch.readers.picture.lattice import Spot, find_lattices
from wordsearch.readers.picture.mesh import NOWHERE, Mesh
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.spots import USUAL_CAPITAL, spots_by_scale

SEARCH_AREAS = (1_600_000, 6_400_000)  # pixels; the second is for a small grid on a large page
MOST_CANDIDATES = 12
CLOSE_UP = 0.93  # each cell is read twice: close up at its spot, and at its smoothed centre
FOREIGN_SHARE = 0.15
SURE = 0.95  # a cell below this is doubtful, and only such a cell is repaired
GHOST = 0.25  # of the letters' contrast: anything fainter shows through from the other side


@dataclass(frozen=True)
class Sighting:
    """A grid as seen. The arrays have its shape, and `chances` a last axis for `cells.LETTERS`."""

    mesh: Mesh
    texts: Array
    sureness: Array
    chances: Array
    contrast: float

    @property
    def filled(self) -> Array:
        return np.asarray(self.texts != BLANK)

    @property
    def is_foreign(self) -> bool:
        return bool(self.chances[self.filled, LETTERS.index(FOREIGN)].mean() > FOREIGN_SHARE)

    @property
    def area(self) -> float:
        return float(np.prod(self.mesh.steps) * self.filled.sum())

    def part(self, window: outline.Window) -> "Sighting":
        arrays = self.texts[window], self.sureness[window], self.chances[window]
        return Sighting(self.mesh.part(window), *arrays, self.contrast)


def sightings_in(grey: Array) -> list[Sighting]:
    """Every block of letters that is laid out as a grid, legible or not."""
    found: list[Sighting] = []
    for area in SEARCH_AREAS:
        for mesh in _candidates(grey, area):
            if not any(_overlap(mesh, other.mesh) for other in found):
                sighting = _read(grey, _completed(grey, _upright(grey, mesh)))
                found += [sighting] if sighting else []
        if found or grey.size <= area:
            break
    return [each for each in found if all(each.contrast > GHOST * other.contrast for other in found)]


def _candidates(grey: Array, area: int) -> list[Mesh]:
    """The lattices at every scale, the fullest first; of equals, the one seen at the scale that suits the network."""
    scored = []
    for zoom, spots in spots_by_scale(grey, area):
        for lattice in find_lattices(spots):
            seen = np.full((lattice.height, lattice.width), NOWHERE)
            members: list[Spot] = []
            for (row, column), index in lattice.cells.items():
                members.append(spots[index])
                seen[row - 1, column - 1] = complex(*spots[index][:2])
            capital = median(spot.size for spot in members)
            scored.append((len(members) * (1 - 0.1 * np.log(capital * zoom / USUAL_CAPITAL / 1.2) ** 2), seen, capital))
    scored.sort(key=lambda each: -each[0])
    return [Mesh.through(seen, capital) for _, seen, capital in scored[:MOST_CANDIDATES]]


def _overlap(mesh: Mesh, other: Mesh) -> bool:
    border = other.outline(0.5)
    inside = [cv2.pointPolygonTest(border, (x, y), False) > 0 for x, y in pixels.pairs(mesh.seen[mesh.known]).tolist()]
    return bool(np.mean(inside) > 0.3)


def _upright(grey: Array, mesh: Mesh) -> Mesh:
    tiles = mesh.tiles(grey, mesh.known)
    sample = tiles[:: len(tiles) // 40 + 1]
    fits = [np.log(looks_of(np.rot90(sample, quarters, (1, 2))).upright + 1e-3).sum() for quarters in range(4)]
    return mesh.turned(int(np.argmax(fits)))


def _completed(grey: Array, mesh: Mesh) -> Mesh:
    """The mesh with any outer rows and columns that were missed. Where no inner letter was missed, none was."""
    if mesh.known.all():
        return mesh
    while True:
        wider = Mesh.through(np.pad(mesh.seen, 1, constant_values=NOWHERE), mesh.capital)
        rim = np.pad(np.zeros(mesh.seen.shape, bool), 1, constant_values=True)
        is_letter = np.zeros(rim.shape, bool)
        is_letter[rim] = looks_of(wider.tiles(grey, rim)).like(BLANK + FOREIGN) < 0.1
        is_letter &= pixels.within(grey, wider.centres)
        top, bottom, left, right = (int(line[1:-1].mean() < 0.3) for line in outline.edges(is_letter))
        if top and bottom and left and right:
            return mesh
        seen = np.where(is_letter, wider.centres, wider.seen)
        mesh = Mesh.through(seen[top : len(seen) - bottom, left : seen.shape[1] - right], mesh.capital)


def _contrasts(grey: Array, mesh: Mesh) -> Array:
    middles = mesh.tiles(grey, np.ones(mesh.seen.shape, bool))[:, 8:-8, 8:-8]
    return np.asarray(np.ptp(middles, (1, 2)).reshape(mesh.seen.shape))


def _read(grey: Array, mesh: Mesh) -> Sighting | None:
    shape = mesh.seen.shape
    looks = looks_of(mesh.tiles(grey, np.ones(shape, bool)))
    blankness = looks.like(BLANK).reshape(shape)
    contrasts = _contrasts(grey, mesh)
    contrast = float(np.median(contrasts[mesh.known]))
    is_ghost = contrasts < GHOST * np.percentile(contrasts[mesh.known], 20)  # an answer key greys many letters
    filled = (blankness < np.where(mesh.known, 0.9, 0.2)) & ~is_ghost
    if not (window := outline.without_strays(filled)):
        return None
    mesh, filled, blankness = mesh.part(window), filled[window], blankness[window]
    if outline.is_rectangle(filled):
        filled = np.ones_like(filled)
    elif not outline.is_shape(filled):
        return None
    views = mesh.tiles(grey, filled, CLOSE_UP), replace(mesh, seen=mesh.centres).tiles(grey, filled)
    room = mesh.steps[0] / mesh.capital / CLOSE_UP
    texts, chances = np.full(filled.shape, BLANK, "U2"), np.zeros((*filled.shape, len(LETTERS)))
    sureness = np.where(mesh.known | (blankness < 0.5), 0.0, 1.0)
    chances[filled], texts[filled], sureness[filled] = letters_and_texts(looks_of(*views), views[0], room)
    sureness[filled & (texts == BLANK)] = 0
    kept = outline.without_smudges(filled, sureness >= SURE)
    texts[filled & ~kept], sureness[filled & ~kept] = BLANK, 1
    sighting = Sighting(mesh, texts, sureness, chances, contrast).part(outline.box_around(kept))
    return sighting.part(outline.without_labels(sighting.texts))
