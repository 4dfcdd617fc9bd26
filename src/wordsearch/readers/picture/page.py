"""One picture, from its pixels to a reading."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from PIL.Image import Image, Transpose

from wordsearch.model import Grid, Position, Puzzle, Rules, WordSearchError
from wordsearch.readers.picture import WordsFor, pixels
from wordsearch.readers.picture.grids import SURE, Sighting, sightings_in
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.outline import edges, is_regular
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.runs import Runs, SeenGrid, confirmed
from wordsearch.readers.picture.text import lines_around
from wordsearch.readers.picture.word_list import printed_reading
from wordsearch.readers.reading import NoGridError, Photo, Reading
from wordsearch.runtime import progress

LEGIBLE = 0.75  # the mean sureness of a grid's cells
SPOTTED_SHARE = 0.85  # of a grid's letters. The network that spots them passes over more of other text

FEW_STRAYS = 3  # so many letters of a title or of coordinates line up with a grid by chance
BORDER = 0.3  # of the letters' contrast, by which a border is darker or lighter than what parts two rows


def read_page(image: Image, name: str, words_for: WordsFor, rules: Rules) -> list[Reading]:
    """The grid with the most cells comes first."""
    progress.report("Reading the grid")
    grey = np.asarray(image.convert("L"))
    largest, *others = _legible(sightings_in(np.asarray(image), grey), name)
    runs = Runs(largest)
    grids = [largest, *(each for each in others if _is_another_grid(each, runs))]

    def reading_of(sighting: Sighting) -> Reading:
        seen, rest = SeenGrid(Runs(sighting), rules), [each for each in grids if each is not sighting]
        printed = Reading(Puzzle(seen.grid, words_for(seen.grid)))
        if not printed.puzzle.words:
            progress.report("Reading the word list")
            printed = printed_reading(lines_around(grey, sighting, rest), seen, np.asarray(image))
        words = printed.puzzle.words
        settled = confirmed(seen.runs, words)
        repaired = settled.texts != sighting.texts
        on_outline = _on_outline(settled, grey, not all(word in seen for word in words))
        return replace(
            printed,
            puzzle=replace(printed.puzzle, grid=Grid(settled.texts.tolist())),
            notes=(*on_outline, *printed.notes),
            doubtful=_positions((settled.sureness < SURE) & settled.filled & ~repaired),
            repaired=_positions(repaired),
            photo=_upright_photo(image, sighting.mesh),
        )

    return list(map(reading_of, grids))


def _upright_photo(image: Image, mesh: Mesh) -> Photo:
    """The picture turned by quarters until its grid reads from left to right."""
    centres = mesh.centres
    for _ in range(round(np.angle(mesh.across.mean()) / (np.pi / 2)) % 4):
        image, centres = image.transpose(Transpose.ROTATE_90), 1j * (image.width - 1 - centres)
    places = {(row + 1, column + 1): (z.real, z.imag) for (row, column), z in np.ndenumerate(centres)}
    return Photo(image, places, min(mesh.steps))


def _legible(sightings: list[Sighting], name: str) -> list[Sighting]:
    """The grids that can be read, the one with most cells first."""
    sightings = sorted(sightings, key=lambda each: -each.filled.sum())
    if not sightings:
        raise NoGridError(
            f"Found no grid of letters in {name}. Take a sharp picture of the whole grid, or type the puzzle in."
        )
    legible = [each for each in sightings if not each.is_foreign and each.sureness[each.filled].mean() > LEGIBLE]
    if legible and legible[0].filled.sum() * 2 > sightings[0].filled.sum():
        return legible
    if sightings[0].is_foreign:
        raise WordSearchError(
            f"The grid in {name} seems to be in another script, and only Latin, Cyrillic and Greek can be read from a "
            "picture. Type the puzzle in. If it is in one of those, take a clearer picture."
        )
    raise WordSearchError(
        f"The grid in {name} is too unclear to read. Take the picture nearer, in focus and in even light."
    )


def _is_another_grid(other: Sighting, runs: Runs) -> bool:
    """Not a scrap of the facing page, nor text whose letters happen to line up, as in a fixed-width font."""
    if min(other.texts.shape) < 5 or 5 * other.filled.sum() < runs.sighting.filled.sum():
        return False
    if other.texts.shape == runs.sighting.texts.shape:  # perhaps its key, or a second copy
        return True
    if other.mesh.known[other.filled].mean() < SPOTTED_SHARE:
        return False
    return 3 * sum(bool(runs.place("".join(row).strip()[:5])) for row in other.texts) < len(other.texts)


def _positions(mask: Array) -> frozenset[Position]:
    return frozenset((row + 1, column + 1) for row, column in np.argwhere(mask).tolist())


def _on_outline(grid: Sighting, grey: Array, lacks_words: bool) -> Iterator[str]:
    """A screenshot is often cropped close, so an open side matters only if a listed word is missing."""
    mesh = grid.mesh
    sides = zip(
        edges(mesh.centres), (-mesh.down[0], mesh.down[-1], -mesh.across[:, 0], mesh.across[:, -1]), strict=True
    )
    is_open = any(_is_open(centres, outward, grey, grid.contrast) for centres, outward in sides)
    if (lacks_words and is_open) or not mesh.is_whole_in(grey).all():
        yield "The grid reaches the edge of the picture, so some of its rows or columns may be cut off."
    elif not is_regular(grid.filled) or mesh.known[~grid.filled].any():
        yield "The outline of the grid is uneven or unclear, so compare its blank cells with the picture."
    if grid.strays > FEW_STRAYS:
        yield f"{grid.strays} letters stand in line with the grid but outside it. They were left out."


def _is_open(centres: Array, outward: Array, grey: Array, contrast: float) -> bool:
    """Whether the picture ends before the middle of a further line of cells, with no border to close this side."""
    if pixels.within(grey, centres + outward).mean() > 0.7:
        return False
    outer, inner = (
        np.ptp(np.median(pixels.sampled(grey, centres + outward * np.linspace(*reach, 20)[:, None]), 1))
        for reach in ((0.38, 0.62), (-0.38, -0.62))
    )
    return bool(outer < inner + BORDER * contrast)
