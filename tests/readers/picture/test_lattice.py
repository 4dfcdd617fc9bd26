import cmath
import random

import numpy as np
import pytest

from wordsearch.readers.picture.lattice import find_lattices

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
    return [z + complex(rng.uniform(-jitter, jitter), rng.uniform(-jitter, jitter)) for z in points]


def lattices_of(points):
    """Each as its points by their positions."""
    points = np.array(sorted(points, key=np.imag))
    return [
        {(row + 1, column + 1): points[at] for (row, column), at in np.ndenumerate(lattice) if at >= 0}
        for lattice in find_lattices(points, np.full(len(points), 10))
    ]


@pytest.mark.parametrize("warp", WARPS)
@pytest.mark.parametrize("places", [SQUARE, DIAMOND, RING], ids=["square", "diamond", "ring"])
def test_every_letter_gets_its_position(places, warp):
    points = spots_at(places, WARPS[warp], jitter=1.2)
    assert lattices_of(points) == [dict(zip(places, points, strict=True))]


def test_two_grids_are_kept_apart():
    assert list(map(list, lattices_of(spots_at(DIAMOND) + spots_at(SQUARE, origin=400j)))) == [DIAMOND, SQUARE]


def test_running_text_right_below_the_grid_is_left_out():
    text = [complex(20 + 7 * number, 260) for number in range(40)]
    assert list(map(list, lattices_of(spots_at(SQUARE) + text))) == [SQUARE]


def test_scattered_letters_are_no_lattice():
    rng = random.Random(2)
    assert lattices_of([complex(rng.uniform(0, 500), rng.uniform(0, 500)) for _ in range(600)]) == []
