"""Draw the networks' examples: `python -m training.examples grids|lines FOLDER SHEETS`."""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits
from unicodedata import normalize

import cv2
import numpy as np

from training import camera, lines, sheets
from training.fonts import CAPITAL, Face, any_face, faces
from training.words import LETTERS, some_words
from wordsearch.model import Puzzle
from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.alphabet import (
    ACCENTS,
    CYRILLIC,
    FOREIGN,
    GREEK,
    LATIN,
    NUMBER,
    PAIRS,
    SHAPES,
    shape_of,
)

CROP = 128
STRIDE = 4
SHEETS_A_FILE = 500

RARE = LATIN.accented + "æøœłđ" + "ñäöüéáãçåíóú" * 2
# Only letters that look like none that is read.
OTHER_SCRIPTS = [
    *[
        "אבגדהחטכלמנעפצקרשת",
        "بتثجحخدذسشصضطظعغفقكلمني",
        "กขคงจฉชซญดตถทธนบปผพฟมยรลวศสหอฮ",
        "ԱԲԳԴԵԶԷԸԹԺԻԽԾԿՀՁՂՃՄՅՆՇՉՊՋՌՎՐՑՔ",
    ],
    *["अआइउएकखगघचछजझटठडणतथदधनपफबभमयरलवशसह", "அஆஇஉஎகஙசஞணதநபமயரலவழளறன", "აბგდევზთკლმნჟრტუფქღყშ"],
    *("".join(map(chr, codes)) for codes in (range(0x3042, 0x3093), range(0x30A2, 0x30F3), range(0x4E10, 0x9000, 97))),
    "".join(map(chr, range(0xAC00, 0xD700, 112))),
]


def random_cells(rng: Random) -> tuple[list[str], Face]:
    """What a grid's cells are drawn from, and a font that has it all."""
    (kind,) = rng.choices([LATIN, CYRILLIC, GREEK, "digits", "other"], [64, 18, 10, 3, 5])
    if kind == "other":
        letters = rng.choice(OTHER_SCRIPTS)
        return list(letters), any_face(rng, faces("train", "scripts"), letters)
    if kind == "digits":
        return list(digits), any_face(rng, faces("train", "capitals"), digits)
    case = str.lower if rng.random() < 0.28 else str.upper
    face = any_face(rng, faces("train", "capitals"), case({LATIN: "az", CYRILLIC: "жя", GREEK: "ξωψλ"}[kind]))
    if kind is CYRILLIC:
        cells = case(LETTERS[kind])
    elif kind is GREEK:
        cells = case(kind.small * 4 + (kind.accented + "ς") * (rng.random() < 0.3))
    else:
        cells = case(ascii_lowercase * 5) + (case(RARE) + "ß" + ("ı" if case is str.lower else "İİ")) * (
            rng.random() < 0.3
        )
    pairs = []
    if kind is LATIN and rng.random() < 0.17:
        pairs = [*PAIRS, *PAIRS[:2] * 3, *("".join(rng.choices(ascii_lowercase, k=2)) for _ in range(2))] * 4
    shared = [pair if case is str.lower else rng.choice([pair.upper(), pair.title()]) for pair in pairs]
    return [cell for cell in cells if cell in face.characters] + [pair.replace("Ij", "IJ") for pair in shared], face


def random_puzzle(rng: Random) -> tuple[Puzzle, Face]:
    cells, face = random_cells(rng)
    height, width = rng.randint(5, 9), rng.randint(6, 10)
    corner = rng.choice([0] * 9 + [3])  # cut off, as in a shaped grid
    rows = [
        [rng.choice(cells) if min(r, height - r) + c >= corner else " " for c in range(width)] for r in range(height)
    ]
    if not corner and rng.random() < 0.1:
        rows = sheets.with_hole(rows, rng)
    return Puzzle(rows, some_words(rng, rng.randint(3, 7)), " ".join(some_words(rng, rng.randint(1, 2)))), face


def labels_of(cell: str) -> tuple[int, int]:
    """The numbers of a cell's shape and accent."""
    if len(cell) > 1:
        return SHAPES.index(NUMBER if cell.isdigit() else cell.lower() if cell.lower() in PAIRS else FOREIGN), 0
    base, *accent = normalize("NFD", cell)
    if shape_of(base) not in SHAPES:
        return SHAPES.index(FOREIGN), 0
    return SHAPES.index(shape_of(base)), ACCENTS.index("".join(accent))


def examples_of(rng: Random) -> dict[str, list[np.ndarray]]:
    """From one sheet: tiles with their symbol, accent and quarter turns, and crops with a map of their letters."""
    puzzle, face = random_puzzle(rng)
    sheet = sheets.printed(puzzle, face, faces("train", "capitals"), rng, marked=rng.random() < 0.55)
    if rng.random() < 0.4:
        sheet = sheets.stretched(sheet, rng.uniform(0.68, 1.15))
    capital = 6.5 * 4 ** rng.random()
    turn = rng.choice([0, rng.gauss(0, 0.08), rng.gauss(0, 0.08), rng.uniform(0, 7), rng.randrange(4) * np.pi / 2])
    tilt = rng.choice([0, 0.02, 0.05])
    image = camera.wobbled(sheet.image, rng) if rng.random() < 0.3 else sheet.image
    image, placing = camera.posed(camera.inked(image, rng), rng, capital / CAPITAL, turn, tilt)
    wear = 0 if rng.random() < 0.15 else rng.random() ** (0.6 if sheet.is_line_art else 1.3)
    image = camera.exposed(image, rng, capital, wear, sheet.is_line_art)

    grid = {position: puzzle.grid.at(position) for position in puzzle.grid.positions()}
    letters = [(grid | sheet.coordinates).get(position, " ") for position in sheet.centres]
    points = np.array(list(sheet.centres.values()))
    centres = placing(points)
    across, down = (placing(points + step * CAPITAL) - centres for step in (1, 1j))
    filled = np.array([grid.get(position, " ") != " " for position in sheet.centres])

    noise = np.random.default_rng(rng.getrandbits(32))

    def shake(spread: float) -> np.ndarray:
        return spread * (noise.standard_normal(len(points)) + 1j * noise.standard_normal(len(points)))

    turns = noise.integers(1, 4, len(points)) * (noise.random(len(points)) < 0.09) * filled
    zoom = np.exp(shake(0.075).real + 1j * shake(0.03).real)
    steps = [across * zoom * np.exp(shake(0.07).real), down * zoom * (1 + shake(0.03))]
    cut = pixels.tiles(image, centres + shake(0.055) * capital, *steps)
    kept = np.flatnonzero(filled | (noise.random(len(points)) < np.where(np.array(letters) == " ", 0.12, 0.5)))

    grey = pixels.greyed(image)
    maps = _letter_maps(grey.shape, centres[filled], np.abs(down[filled]))
    # Letters that count the rows look like the grid's own, so the network is not asked about them.
    counting = [sheet.centres[position] for position, label in sheet.coordinates.items() if label.isalpha()]
    boxes = [(z.real - CAPITAL, z.imag - CAPITAL, z.real + CAPITAL, z.imag + CAPITAL) for z in counting]
    for left, top, right, bottom in sheet.spaced_text + boxes:
        outline = placing(np.array([left, right, right, left]) + 1j * np.array([top, top, bottom, bottom])) / STRIDE
        unsure = cv2.fillPoly(
            np.zeros_like(maps[0]), [np.column_stack([outline.real, outline.imag]).astype(np.int32)], 1
        )
        maps[0][(unsure > 0) & (maps[0] < 0.05)] = -1
    level = np.pad(pixels.levelled(grey), (0, CROP + STRIDE))
    crops = []
    for middle in (rng.choice(centres), complex(rng.randrange(image.shape[1]), rng.randrange(image.shape[0]))):
        y, x = (
            max(0, min(int(at) - CROP // 2, side - CROP)) // STRIDE
            for at, side in zip((middle.imag, middle.real), grey.shape, strict=True)
        )
        crops.append(
            (level[STRIDE * y :, STRIDE * x :][:CROP, :CROP], maps[:, y:, x:][:, : CROP // STRIDE, : CROP // STRIDE])
        )
    return {
        "tiles": [np.rot90(cut[index], turns[index]) for index in kept],
        "labels": [np.array([*labels_of(letters[index]), turns[index]]) for index in kept],
        "crops": [crop.astype(np.float16) for crop, _ in crops],
        "maps": [part.astype(np.float16) for _, part in crops],
    }


def _letter_maps(shape: tuple[int, ...], centres: np.ndarray, capitals: np.ndarray) -> np.ndarray:
    """For every fourth pixel: how near a letter's centre it is, the way there, and the log of that letter's size."""
    y, x = np.mgrid[: shape[0] + CROP : STRIDE, : shape[1] + CROP : STRIDE]
    maps = np.zeros((4, *x.shape), np.float32)
    for centre, capital in zip(centres, capitals, strict=True):
        window = tuple(
            slice(max(0, int(at / STRIDE) - 3), max(0, int(at / STRIDE) + 5)) for at in (centre.imag, centre.real)
        )
        way = centre - (x[window] + 1j * y[window])
        heat = np.exp(-0.5 * (np.abs(way) / (1.8 + 0.09 * capital)) ** 2)
        ours = np.stack([heat, way.real / STRIDE, way.imag / STRIDE, np.full_like(heat, np.log(capital / 12))])
        maps[:, *window] = np.where(heat > maps[0][window], ours, maps[:, *window])
    return maps


def main(kind: str, folder: Path, count: int) -> None:
    cv2.setNumThreads(1)
    draw = {"grids": examples_of, "lines": lines.examples_of}[kind]
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, count, SHEETS_A_FILE):
        if (folder / f"{first}.npz").exists():  # drawn by an earlier run
            continue
        arrays = defaultdict(list)
        for seed in range(first, min(count, first + SHEETS_A_FILE)):
            for name, found in draw(Random(seed)).items():
                arrays[name] += [each.copy() for each in found]
        np.savez(folder / f"{first}.npz", **arrays)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
