"""The grids in a picture: found as lattices of spots, set upright, trimmed and read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from wordsearch.readers.picture import networks, outline, pixels
from wordsearch.readers.picture.alphabet import BLANK, FOREIGN, LATIN, Script
from wordsearch.readers.picture.cells import clarity, letters_and_texts, looks_of
from wordsearch.readers.picture.lattice import find_lattices
from wordsearch.readers.picture.mesh import NOWHERE, Mesh
from wordsearch.readers.picture.outline import FAINT, contrasts_of, odds_of
from wordsearch.readers.picture.pixels import Array

SEARCH_AREAS = (1_600_000, 6_400_000)  # pixels; the second is for a small grid on a large page
MOST_CANDIDATES = 12
MOST_MISSED_LINES = 4
CLOSE_UP = 0.93  # each cell is read twice: close up at its spot, and at its smoothed centre
PLAINLY_CLEAR = -0.005
SIZES = (1, 0.87, 1.14, 1.3)
FOREIGN_SHARE = 0.15
SURE = 0.98  # a cell below this is doubtful

STRIDE = 4  # pixels for each of the network's answers
USUAL_CAPITAL = 12  # pixels; it knows letters from about half to twice that
SMALLEST_SIDE = 100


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
                sighting = _read(image, _sized(image, _upright(image, mesh)))
                found += [sighting] if sighting else []
        if found or grey.size <= area:
            break
    return [each for each in found if all(each.contrast > FAINT * other.contrast for other in found)]


def _candidates(grey: Array, area: int) -> list[Mesh]:
    """The lattices at every scale, the fullest first. At a scale that does not suit it, the network misjudges sizes."""
    scored = []
    for zoom, points, sizes in _spots_by_scale(grey, area):
        for lattice in find_lattices(points, sizes):
            seen, members = np.where(lattice < 0, NOWHERE, points[lattice]), lattice[lattice >= 0]
            capital = float(np.median(sizes[members]))
            fullness = len(members) - 0.1 * (seen.size - len(members))  # a stray adds a letter, but a line of gaps
            scored.append((fullness * (1 - 0.3 * np.log(capital * zoom / USUAL_CAPITAL / 1.2) ** 2), seen, capital))
    scored.sort(key=lambda each: -each[0])
    return [Mesh.through(seen, capital) for _, seen, capital in scored[:MOST_CANDIDATES]]


def _upright(image: Array, mesh: Mesh) -> Mesh:
    tiles = mesh.tiles(image, mesh.known)
    sample = tiles[:: len(tiles) // 40 + 1]
    fits = [np.log(looks_of(np.rot90(sample, quarters, (1, 2))).upright + 1e-3).sum() for quarters in range(4)]
    return Mesh.through(np.rot90(mesh.seen, int(np.argmax(fits))), mesh.capital)


def _sized(image: Array, mesh: Mesh) -> Mesh:
    """The size of type at which the letters are clearest. Small letters can pass for a smaller type's capitals."""
    sample = mesh.known & (np.cumsum(mesh.known).reshape(mesh.known.shape) % (mesh.known.sum() // 60 + 1) == 0)
    usual = looks_of(mesh.tiles(image, sample))
    if usual.script is LATIN and clarity(usual) > PLAINLY_CLEAR:
        return mesh
    zoom = max(SIZES, key=lambda zoom: clarity(usual if zoom == 1 else looks_of(mesh.tiles(image, sample, zoom))))
    return replace(mesh, capital=mesh.capital * zoom)


def _read(image: Array, mesh: Mesh) -> Sighting | None:
    # Outer lines may have gone unspotted, so the mesh grows until the grid ends within it. Where no inner letter was
    # missed, none was.
    for _ in range(MOST_MISSED_LINES):
        if not mesh.known.all():
            mesh = Mesh.through(np.pad(mesh.seen, 1, constant_values=NOWHERE), mesh.capital)
        figure = outline.likeliest_outline(odds := odds_of(image, mesh))
        if mesh.known.all() or figure.sum() == figure[1:-1, 1:-1].sum():
            break
    if not outline.is_a_grid(figure, odds >= outline.UNSEEN):
        return None
    window, strays = outline.box_around(figure), int(np.count_nonzero(odds[~figure] > outline.SURELY))
    mesh, filled = mesh.part(window), figure[window]
    views = mesh.tiles(image, filled, CLOSE_UP), replace(mesh, seen=mesh.centres).tiles(image, filled)
    looks, room = looks_of(*views), mesh.steps[0] / mesh.capital / CLOSE_UP
    texts, chances = np.full(filled.shape, BLANK, "U2"), np.zeros((*filled.shape, len(looks.script.letters)))
    sureness = np.ones(filled.shape)
    chances[filled], texts[filled], sureness[filled] = letters_and_texts(looks, views[0], room)
    texts[~pixels.within(image, mesh.centres)] = BLANK
    sureness[filled & ((texts == BLANK) | ~mesh.is_whole_in(image))] = 0  # half a letter looks like another
    return Sighting(mesh, texts, sureness, chances, float(np.median(contrasts_of(views[1]))), looks.script, strays)


def _spots_by_scale(grey: Array, area: int) -> Iterator[tuple[float, Array, Array]]:
    """Each scale with its spots from top to bottom, and their sizes: first at this many pixels, then half as wide."""
    scale = min(2.0, (area / grey.size) ** 0.5)
    if min(grey.shape) * scale < STRIDE:
        return
    image = pixels.resized(grey, scale)
    while max(image.shape) >= SMALLEST_SIDE and min(image.shape) >= STRIDE:
        padded = np.pad(pixels.levelled(image), [(0, -side % (2 * STRIDE)) for side in image.shape])
        heat, right, down, size = networks.run("spots", padded[None])[0]
        y, x = np.nonzero((heat > -1.2) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))))
        points, capitals = STRIDE * (x + right[y, x] + 1j * (y + down[y, x])), USUAL_CAPITAL * np.exp(size[y, x])
        order = np.argsort(points.imag)
        yield scale, pixels.moved(points[order], 1 / scale), capitals[order] / scale
        image, scale = pixels.resized(image, 0.5), scale / 2
