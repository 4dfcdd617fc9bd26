"""Draw the networks' examples: `python -m training.examples FOLDER [SHEETS]`."""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits
from unicodedata import normalize

import cv2
import numpy as np

from training import camera, sheets
from training.fonts import Face, any_face, faces
from wordsearch.model import Puzzle
from wordsearch.readers.picture import pixels
from wordsearch.readers.picture.alphabet import ACCENTED, ACCENTS, FOREIGN, SYMBOLS

CROP = 128
STRIDE = 4
SHEETS_A_FILE = 1000

RARE = ACCENTED + "æøœłđ" + "ñäöüéáãçåíóú" * 2
# Only letters that look like no Latin one.
SCRIPTS = [
    *["БГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮЯ", "бвгджзийлмнптфцчшщъыьэюя", "ΓΔΘΛΞΠΣΦΨΩ", "βγδεζθλμξπστφψω"] * 2,
    *["אבגדהחטכלמנעפצקרשת", "بتثجحخدذسشصضطظعغفقكلمني", "กขคงจฉชซญดตถทธนบปผพฟมยรลวศสหอฮ"],
    *["अआइउएकखगघचछजझटठडणतथदधनपफबभमयरलवशसह", "அஆஇஉஎகஙசஞணதநபமயரலவழளறன", "აბგდევზთკლმნჟრტუფქღყშ"],
    *("".join(map(chr, codes)) for codes in (range(0x3042, 0x3093), range(0x30A2, 0x30F3), range(0x4E10, 0x9000, 97))),
    "".join(map(chr, range(0xAC00, 0xD700, 112))),
]


def random_puzzle(rng: Random) -> tuple[Puzzle, Face]:
    (kind,) = rng.choices(["capitals", "small", "digits", "foreign"], [66, 25, 3, 6])
    if kind == "foreign":
        letters = rng.choice(SCRIPTS)
        face = any_face(rng, faces("train", "scripts"), letters)
    else:
        letters = {"capitals": ascii_uppercase, "small": ascii_uppercase.lower(), "digits": digits}[kind]
        face = any_face(rng, faces("train", "capitals"), letters)
        if kind != "digits" and rng.random() < 0.35:
            rare = RARE + "ßı" if kind == "small" else RARE.upper() + "ßİİ"
            letters = letters * 5 + "".join(letter for letter in rare if letter in face.characters)
    height, width = rng.randint(5, 9), rng.randint(6, 10)
    corner = rng.choice([0] * 7 + [3])  # cut off, as in a shaped grid
    rows = [
        [rng.choice(letters) if min(r, height - r) + c >= corner else " " for c in range(width)] for r in range(height)
    ]
    return Puzzle(rows, sheets.some_words(rng, rng.randint(3, 7)), " ".join(sheets.some_words(rng, 2))), face


def labels_of(letter: str) -> tuple[int, int]:
    base, *accent = normalize("NFD", letter)
    if base not in SYMBOLS:
        return SYMBOLS.index(FOREIGN), 0
    return SYMBOLS.index(base), ACCENTS.index("".join(accent))


def examples_of(rng: Random) -> dict[str, list[np.ndarray]]:
    """From one sheet: tiles with their symbol, accent and quarter turns, and crops with a map of their letters."""
    puzzle, face = random_puzzle(rng)
    sheet = sheets.printed(puzzle, face, faces("train", "capitals"), rng, marked=rng.random() < 0.35)
    capital = 6.5 * 4 ** rng.random()
    turn = rng.choice([0, rng.gauss(0, 0.08), rng.gauss(0, 0.08), rng.uniform(0, 7), rng.randrange(4) * np.pi / 2])
    tilt = rng.choice([0, 0.02, 0.05])
    image = camera.wobbled(sheet.image, rng) if rng.random() < 0.3 else sheet.image
    image, placing = camera.posed(camera.inked(image, rng), rng, capital / sheets.CAPITAL, turn, tilt)
    image = camera.exposed(image, rng, capital, 0 if rng.random() < 0.15 else rng.random() ** 0.6)

    grid = {position: puzzle.grid.at(position) for position in puzzle.grid.positions()}
    letters = [grid.get(position, " ") for position in sheet.centres]
    points = np.array(list(sheet.centres.values()))
    centres = placing(points)
    across, down = (placing(points + step * sheets.CAPITAL) - centres for step in (1, 1j))
    filled = np.array(letters) != " "

    noise = np.random.default_rng(rng.getrandbits(32))

    def shake(spread: float) -> np.ndarray:
        return spread * (noise.standard_normal(len(points)) + 1j * noise.standard_normal(len(points)))

    turns = noise.integers(1, 4, len(points)) * (noise.random(len(points)) < 0.09) * filled
    zoom = np.exp(shake(0.075).real + 1j * shake(0.03).real)
    steps = [across * zoom * np.exp(shake(0.07).real), down * zoom * (1 + shake(0.03))]
    cut = pixels.tiles(image, centres + shake(0.055) * capital, *steps)
    kept = np.flatnonzero(filled | (noise.random(len(points)) < 0.12))

    maps = _letter_maps(image.shape, centres[filled], np.abs(down[filled]))
    for left, top, right, bottom in sheet.spaced_text:
        outline = placing(np.array([left, right, right, left]) + 1j * np.array([top, top, bottom, bottom])) / STRIDE
        unsure = cv2.fillPoly(
            np.zeros_like(maps[0]), [np.column_stack([outline.real, outline.imag]).astype(np.int32)], 1
        )
        maps[0][(unsure > 0) & (maps[0] < 0.05)] = -1
    level = np.pad(pixels.levelled(image), (0, CROP + STRIDE))
    crops = []
    for middle in (rng.choice(centres), complex(rng.randrange(image.shape[1]), rng.randrange(image.shape[0]))):
        y, x = (
            max(0, min(int(at) - CROP // 2, side - CROP)) // STRIDE
            for at, side in zip((middle.imag, middle.real), image.shape, strict=True)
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


def main(folder: Path, count: int) -> None:
    cv2.setNumThreads(1)
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, count, SHEETS_A_FILE):
        arrays = defaultdict(list)
        for seed in range(first, min(count, first + SHEETS_A_FILE)):
            for name, found in examples_of(Random(seed)).items():
                arrays[name] += [each.copy() for each in found]
        np.savez(folder / f"{first}.npz", **arrays)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 20_000)
