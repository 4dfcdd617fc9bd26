"""One picture, from its pixels to a reading."""

from dataclasses import replace

import numpy as np
from PIL.Image import Image

from wordsearch import progress
from wordsearch.model import Grid, Position, Puzzle, Rules, WordSearchError
from wordsearch.readers.picture import WordsFor
from wordsearch.readers.picture.grids import SURE, Sighting, sightings_in
from wordsearch.readers.picture.phrases import phrases_in
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.printed import printed_reading
from wordsearch.readers.picture.runs import Runs
from wordsearch.readers.picture.text import lines_around
from wordsearch.readers.reading import NoGridError, Photo, Reading

LEGIBLE = 0.75  # the mean sureness of a grid's cells


def read_page(image: Image, name: str, words_for: WordsFor | None, rules: Rules) -> Reading:
    progress.report("Reading the grid")
    grey = np.asarray(image.convert("L"))
    sighting, *others = _legible(sightings_in(grey), name)
    runs = Runs(sighting)
    others = [each for each in others if _is_another_grid(each, runs)]
    notes = [_other_grid(sighting, other) for other in others]
    if blanks := np.count_nonzero(~sighting.filled):
        notes.append(f"No letter was seen in {blanks} of the grid's cells. They are read as blanks.")
    seen = Grid(sighting.texts.tolist())
    printed = Reading(Puzzle(seen, words_for(seen) if words_for else ()))
    if not printed.puzzle.words:
        progress.report("Reading the word list")
        printed = printed_reading(phrases_in(lines_around(grey, sighting, others), runs), runs, rules)
    settled = runs.confirmed(list(printed.puzzle.words))
    repaired = settled.texts != sighting.texts
    centres = {(row + 1, column + 1): (z.real, z.imag) for (row, column), z in np.ndenumerate(sighting.mesh.centres)}
    return replace(
        printed,
        puzzle=replace(printed.puzzle, grid=Grid(settled.texts.tolist())),
        notes=(*notes, *printed.notes),
        doubtful=_positions((settled.sureness < SURE) & ~repaired),
        repaired=_positions(repaired),
        photo=Photo(image, centres, min(sighting.mesh.steps)),
    )


def _legible(sightings: list[Sighting], name: str) -> list[Sighting]:
    """The grids that can be read, the largest first."""
    sightings = sorted(sightings, key=lambda each: -each.area)
    if not sightings:
        raise NoGridError(
            f"Found no grid of letters in {name}. Take a sharp picture of the whole grid, or type the puzzle in."
        )
    legible = [each for each in sightings if not each.is_foreign and each.sureness[each.filled].mean() > LEGIBLE]
    if legible and legible[0].filled.sum() * 2 > sightings[0].filled.sum():
        return legible
    if sightings[0].is_foreign:
        raise WordSearchError(
            f"The grid in {name} seems to be in another script, and only Latin letters and digits can be read from a "
            "picture. Type the puzzle in. If its letters are Latin, take a clearer picture."
        )
    raise WordSearchError(
        f"The grid in {name} is too unclear to read. Take the picture nearer, in focus and in even light."
    )


def _is_another_grid(other: Sighting, runs: Runs) -> bool:
    """Not a scrap of the facing page, nor the word list in a fixed-width font."""
    if min(other.texts.shape) < 5 or 5 * other.filled.sum() < runs.sighting.filled.sum():
        return False
    if other.texts.shape == runs.sighting.texts.shape:  # perhaps its key, or a second copy
        return True
    return 3 * sum(bool(runs.place("".join(row).strip()[:5])) for row in other.texts) < len(other.texts)


def _other_grid(read: Sighting, other: Sighting) -> str:
    way = (other.mesh.centres.mean() - read.mesh.centres.mean()) / read.mesh.across.mean()
    side = ("to the right of", "below", "to the left of", "above")[round(np.angle(way) / (np.pi / 2)) % 4]
    height, width = other.texts.shape
    return f"Another grid, of {height}×{width}, stands {side} the one that was read. Crop the picture to read it."


def _positions(mask: Array) -> frozenset[Position]:
    return frozenset((row + 1, column + 1) for row, column in np.argwhere(mask).tolist())
