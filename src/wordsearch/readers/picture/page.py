"""One picture, from its pixels to a reading."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from PIL.Image import Image, Transpose

from wordsearch import progress
from wordsearch.model import Grid, Position, Puzzle, Rules, WordSearchError
from wordsearch.readers.picture import WordsFor
from wordsearch.readers.picture.grids import SURE, Sighting, sightings_in
from wordsearch.readers.picture.membership import SPOTTED_SHARE
from wordsearch.readers.picture.mesh import Mesh
from wordsearch.readers.picture.outline import edges
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.printed import SeenGrid
from wordsearch.readers.picture.repair import confirmed
from wordsearch.readers.picture.runs import Runs
from wordsearch.readers.picture.text import lines_around
from wordsearch.readers.picture.word_list import printed_reading
from wordsearch.readers.reading import NoGridError, Photo, Reading

LEGIBLE = 0.75  # the mean sureness of a grid's cells
FEW_STRAYS = 3  # so many letters of a title or of coordinates line up with a grid by chance

_AT_EDGE = "The grid reaches the edge of the picture, so some of its rows or columns may be cut off."


def read_page(image: Image, name: str, words_for: WordsFor | None, rules: Rules) -> Reading:
    """The grid with the most cells. The others are read only when they are asked for."""
    progress.report("Reading the grid")
    grey = np.asarray(image.convert("L"))
    largest, *others = _legible(sightings_in(np.asarray(image), grey), name)
    runs = Runs(largest)
    grids = [largest, *(each for each in others if _is_another_grid(each, runs))]

    def reading_of(sighting: Sighting) -> Reading:
        seen, rest = SeenGrid(Runs(sighting), rules), [each for each in grids if each is not sighting]
        printed = Reading(Puzzle(seen.grid, words_for(seen.grid) if words_for else ()))
        if not printed.puzzle.words:
            progress.report("Reading the word list")
            printed = printed_reading(lines_around(grey, sighting, rest), seen, rest, np.asarray(image))
        words = list(printed.puzzle.words)
        settled = confirmed(seen.runs, words)
        repaired = settled.texts != sighting.texts
        at_edge = [_AT_EDGE] * _may_be_cropped(sighting, grey, len(words) > 2 and all(word in seen for word in words))
        return replace(
            printed,
            puzzle=replace(printed.puzzle, grid=Grid(settled.texts.tolist())),
            notes=(*(_other_grid(sighting, other) for other in rest), *at_edge, *_on_outline(settled), *printed.notes),
            doubtful=_positions((settled.sureness < SURE) & settled.filled & ~repaired),
            repaired=_positions(repaired),
            photo=_upright_photo(image, sighting.mesh),
        )

    return replace(reading_of(largest), further=tuple(partial(reading_of, other) for other in grids[1:]))


def _upright_photo(image: Image, mesh: Mesh) -> Photo:
    """The picture turned by quarters until its grid reads from left to right."""
    centres = mesh.centres
    for _ in range(round(np.angle(mesh.across.mean()) / (np.pi / 2)) % 4):
        image, centres = image.transpose(Transpose.ROTATE_90), 1j * (image.width - 1 - centres)
    places = {(row + 1, column + 1): (z.real, z.imag) for (row, column), z in np.ndenumerate(centres)}
    return Photo(image, places, min(mesh.steps))


def _may_be_cropped(grid: Sighting, grey: Array, holds_its_list: bool) -> bool:
    """Whether the picture cuts its letters, or would have cut much of one more row or column.

    A screenshot is often cropped close. Then a grid is believed if it holds its list, and is not short that way.
    """
    height, width = grid.texts.shape
    is_short = [height < width] * 2 + [width < height] * 2
    sides = zip(edges(grid.mesh.widened().is_whole_in(grey)), edges(grid.filled), is_short, strict=True)
    return not grid.mesh.is_whole_in(grey)[grid.filled].all() or any(
        is_whole[1:-1][filled].sum() < 0.7 * filled.sum()
        for is_whole, filled, short in sides
        if short or not holds_its_list
    )


def _on_outline(grid: Sighting) -> Iterator[str]:
    if blanks := _positions(~grid.filled):
        which = f"{len(blanks)} of its cells are" if len(blanks) > 1 else f"the cell at {min(blanks)} is"
        yield f"The grid is not a full rectangle: {which} blank."
    if grid.strays > FEW_STRAYS:
        yield f"{grid.strays} letters stand in line with the grid but outside it. They were left out."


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


def _other_grid(read: Sighting, other: Sighting) -> str:
    way = (other.mesh.centres.mean() - read.mesh.centres.mean()) / read.mesh.across.mean()
    side = ("to the right of", "below", "to the left of", "above")[round(np.angle(way) / (np.pi / 2)) % 4]
    height, width = other.texts.shape
    return f"Another grid, of {height}×{width}, stands {side} the one that was read. Choose with --puzzle N."


def _positions(mask: Array) -> frozenset[Position]:
    return frozenset((row + 1, column + 1) for row, column in np.argwhere(mask).tolist())
