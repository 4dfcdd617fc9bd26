"""The grids in a picture: found as lattices of spots, set upright, trimmed and read."""

from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from wordsearch.readers.picture import outline, pixels
from wordsearch.readers.picture.alphabet import BLANK, FOREIGN, LATIN, Script
from wordsearch.readers.picture.cells import clarity, letters_and_texts, looks_of
from wordsearch.readers.picture.lattice import Spot, find_lattices
from wordsearch.readers.picture.membership import FAINT, contrasts_of, odds_of
from wordsearch.readers.picture.mesh import NOWHERE, Mesh
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.spots import USUAL_CAPITAL, spots_by_scale

SEARCH_AREAS = (1_600_000, 6_400_000)  # pixels; the second is for a small grid on a large page
MOST_CANDIDATES = 12
CLOSE_UP = 0.93  # each cell is read twice: close up at its spot, and at its smoothed centre
PLAINLY_CLEAR = -0.005
OTHER_SIZES = (0.87, 1.14, 1.3)
FOREIGN_SHARE = 0.15
SURE = 0.98  # a cell below this is doubtful


@dataclass(frozen=True)
class Sighting:
    """A grid as seen. The arrays have its shape, and `chances` a last axis for the script's letters."""

    mesh: Mesh
    texts: Array
    sureness: Array
    chances: Array
    contrast: float
    script: Script = LATIN
    strays: int = 0  # clear letters that stood in line with it, and were left out

    @property
    def filled(self) -> Array:
        return np.asarray(self.texts != BLANK)

    @property
    def is_foreign(self) -> bool:
        return bool(self.chances[self.filled, self.script.letters.index(FOREIGN)].mean() > FOREIGN_SHARE)


def sightings_in(image: Array, grey: Array) -> list[Sighting]:
    """Every block of letters that is laid out as a grid, legible or not."""
    found: list[Sighting] = []
    for area in SEARCH_AREAS:
        for mesh in _candidates(grey, area):
            if not any(other.mesh.covers(mesh.seen[mesh.known]).mean() > 0.3 for other in found):
                sighting = _read(image, _completed(image, _sized(image, _upright(image, mesh))))
                found += [sighting] if sighting else []
        if found or grey.size <= area:
            break
    return [each for each in found if all(each.contrast > FAINT * other.contrast for other in found)]


def _candidates(grey: Array, area: int) -> list[Mesh]:
    """The lattices at every scale, the fullest first. At a scale that does not suit it, the network misjudges sizes."""
    scored = []
    for zoom, spots in spots_by_scale(grey, area):
        for lattice in find_lattices(spots):
            seen = np.full((lattice.height, lattice.width), NOWHERE)
            members: list[Spot] = []
            for (row, column), index in lattice.cells.items():
                members.append(spots[index])
                seen[row - 1, column - 1] = complex(*spots[index][:2])
            capital = median(spot.size for spot in members)
            fullness = len(members) - 0.1 * (seen.size - len(members))  # a stray adds a letter, but a line of gaps
            scored.append((fullness * (1 - 0.3 * np.log(capital * zoom / USUAL_CAPITAL / 1.2) ** 2), seen, capital))
    scored.sort(key=lambda each: -each[0])
    return [Mesh.through(seen, capital) for _, seen, capital in scored[:MOST_CANDIDATES]]


def _upright(image: Array, mesh: Mesh) -> Mesh:
    tiles = mesh.tiles(image, mesh.known)
    sample = tiles[:: len(tiles) // 40 + 1]
    fits = [np.log(looks_of(np.rot90(sample, quarters, (1, 2))).upright + 1e-3).sum() for quarters in range(4)]
    return mesh.turned(int(np.argmax(fits)))


def _sized(image: Array, mesh: Mesh) -> Mesh:
    """The size of type at which the letters are clearest. Small letters can pass for a smaller type's capitals."""
    sample = mesh.known & (np.cumsum(mesh.known).reshape(mesh.known.shape) % (mesh.known.sum() // 60 + 1) == 0)
    usual = looks_of(mesh.tiles(image, sample))
    if usual.script is LATIN and clarity(usual) > PLAINLY_CLEAR:
        return mesh
    clarities = {1.0: clarity(usual)} | {
        zoom: clarity(looks_of(mesh.tiles(image, sample, zoom))) for zoom in OTHER_SIZES
    }
    return replace(mesh, capital=mesh.capital * max(clarities, key=clarities.__getitem__))


def _completed(image: Array, mesh: Mesh) -> Mesh:
    """The mesh with any outer rows and columns that were missed. Where no inner letter was missed, none was."""
    if mesh.known.all():
        return mesh
    while True:
        wider = mesh.widened()
        rim = np.pad(np.zeros(mesh.seen.shape, bool), 1, constant_values=True)
        is_letter = np.zeros(rim.shape, bool)
        is_letter[rim] = looks_of(wider.tiles(image, rim)).like(BLANK + FOREIGN) < 0.1
        is_letter &= pixels.within(image, wider.centres)
        lines = zip(outline.edges(is_letter), outline.edges(mesh.known), strict=True)
        top, bottom, left, right = (int(outer[1:-1][inner].sum() <= 0.3 * inner.sum()) for outer, inner in lines)
        if top and bottom and left and right:
            return mesh
        seen = np.where(is_letter, wider.centres, wider.seen)
        mesh = Mesh.through(seen[top : len(seen) - bottom, left : seen.shape[1] - right], mesh.capital)


def _letter_cells(image: Array, mesh: Mesh) -> tuple[Mesh, Array, int] | None:
    """The mesh less labels and strays, which of its cells are the grid's, and how many clear letters were strays."""
    odds = odds_of(image, mesh)
    figure = outline.likeliest_outline(odds)
    if not outline.is_a_grid(figure, odds > 0):
        return None
    window = outline.box_around(figure)
    return mesh.part(window), figure[window], int(np.count_nonzero(odds[~figure] > outline.SURELY))


def _read(image: Array, mesh: Mesh) -> Sighting | None:
    if not (found := _letter_cells(image, mesh)):
        return None
    mesh, filled, strays = found
    views = mesh.tiles(image, filled, CLOSE_UP), replace(mesh, seen=mesh.centres).tiles(image, filled)
    looks, room = looks_of(*views), mesh.steps[0] / mesh.capital / CLOSE_UP
    texts, chances = np.full(filled.shape, BLANK, "U2"), np.zeros((*filled.shape, len(looks.script.letters)))
    sureness = np.ones(filled.shape)
    chances[filled], texts[filled], sureness[filled] = letters_and_texts(looks, views[0], room)
    sureness[filled & ((texts == BLANK) | ~mesh.is_whole_in(image))] = 0  # half a letter looks like another
    return Sighting(mesh, texts, sureness, chances, float(np.median(contrasts_of(views[1]))), looks.script, strays)
