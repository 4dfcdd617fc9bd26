import cmath
import random

import pytest

from wordsearch.readers.picture.lattice import Spot, find_lattices

SQUARE = [(row, column) for row in range(1, 13) for column in range(1, 16)]
DIAMOND = [(row, column) for row in range(1, 12) for column in range(1, 12) if abs(row - 6) + abs(column - 6) <= 5]
RING = [(row, column) for row, column in SQUARE if not (4 < row < 9 and 4 < column < 12)]

WARPS = {
    "flat": lambda z: z,
    "wide": lambda z: complex(2.2 * z.real, z.imag),
    "turned": lambda z: z * cmath.rect(1, 0.6),
    "perspective": lambda z: z / (1 + z.imag / 900),
    "curled": lambda z: z + 1j * (z.real / 50) ** 2,
}


def spots_at(places, warp=WARPS["flat"], origin=0j, jitter=0.0):
    rng = random.Random(1)
    points = [warp(complex(20 * column, 20 * row)) + origin for row, column in places]
    return [Spot(z.real + rng.uniform(-jitter, jitter), z.imag + rng.uniform(-jitter, jitter), 10) for z in points]


@pytest.mark.parametrize("warp", WARPS)
@pytest.mark.parametrize("places", [SQUARE, DIAMOND, RING], ids=["square", "diamond", "ring"])
def test_every_letter_gets_its_position(places, warp):
    (lattice,) = find_lattices(spots_at(places, WARPS[warp], jitter=1.2))
    assert lattice.cells == {place: index for index, place in enumerate(places)}


def test_two_grids_come_largest_first():
    lattices = find_lattices(spots_at(DIAMOND) + spots_at(SQUARE, origin=400j))
    assert [(lattice.height, lattice.width) for lattice in lattices] == [(12, 15), (11, 11)]


def test_running_text_right_below_the_grid_is_left_out():
    text = [Spot(20 + 7 * number, 260, 10) for number in range(40)]
    (lattice,) = find_lattices(spots_at(SQUARE) + text)
    assert list(lattice.cells) == SQUARE


def test_scattered_letters_are_no_lattice():
    rng = random.Random(2)
    assert find_lattices([Spot(rng.uniform(0, 500), rng.uniform(0, 500), 10) for _ in range(600)]) == []


def test_rows_have_blanks_where_no_letter_stands():
    places = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)] + [(4, 2)]
    (lattice,) = find_lattices(spots_at(places))
    assert ["".join(row) for row in lattice.rows("ABCDEFGHIJ")] == ["ABC", "DEF", "GHI", " J "]
