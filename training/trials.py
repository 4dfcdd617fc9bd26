"""Draw whole pages, with their truth, in fonts that training never saw:
`python -m training.trials FOLDER choose|measure COUNT [FIRST_SEED [PERCENT_STRUCK]]`. Settings are chosen on the fonts
marked `choose`, which leaves those marked `measure` for the published figures.
"""

import json
import sys
from pathlib import Path
from random import Random

import cv2
import numpy as np

from training import camera, sheets
from training.fonts import CAPITAL, Face, any_face, faces
from training.words import some_words
from wordsearch.generator import SHAPES, generate
from wordsearch.model import Puzzle, WordSearchError
from wordsearch.readers.picture.alphabet import CYRILLIC, GREEK, LATIN, Script


def random_puzzle(rng: Random, script: Script) -> Puzzle:
    """Some have an entry of two words, an absent word, a title that is in the grid, a shape or a title box."""
    side = rng.randint(9, 20)
    theme, absent, *words = [word for word in some_words(rng, 200, script) if len(word) < side][
        : side + rng.randint(0, 8)
    ]
    if rng.random() < 0.3:
        first, second = sorted(words, key=len)[:2]
        words = [word for word in words if word not in (first, second)] + [f"{first} {second}"]
    shape = rng.choice(sorted(SHAPES)) if rng.random() < 0.1 else None
    size = None if shape else (side, side + rng.choice([0, 0, 3]))
    try:
        grid = generate([theme, *words], size=size, shape=shape, level="hard", seed=rng.getrandbits(30)).grid
    except WordSearchError:
        return random_puzzle(rng, script)
    case = str.lower if rng.random() < 0.2 else str.upper
    rows = [[case(cell) if cell.isalpha() else " " for cell in row] for row in grid]
    if not shape and rng.random() < 0.06:
        rows = sheets.with_hole(rows, rng)
    title = rng.choice([theme.upper(), theme.title(), f"{theme.title()} Word Search"]) if script is LATIN else None
    return Puzzle(rows, sorted(words + [absent] * (rng.random() < 0.25)), title)


def trial(rng: Random, fonts: list[Face], struck: float) -> tuple[np.ndarray, dict[str, object]]:
    (script,) = rng.choices([LATIN, CYRILLIC, GREEK], [8, 1, 1])
    puzzle, marked = random_puzzle(rng, script), rng.random() < 0.3
    sheet = sheets.printed(puzzle, any_face(rng, fonts, "".join(puzzle.grid)), fonts, rng, marked, struck)
    image = sheet.image
    kind = rng.choice(["screenshot", "scan", "photo", "photo"])
    if kind == "photo" and rng.random() < 0.3:
        facing = sheets.printed(random_puzzle(rng, LATIN), any_face(rng, fonts), fonts, rng, False).image
        facing = cv2.resize(facing, (image.shape[1], image.shape[0]))
        image = np.hstack([image, facing[:, : facing.shape[1] // 5]])
    capital = rng.uniform(14, 30) if kind == "photo" else rng.uniform(11, 24)
    turn = {"screenshot": 0, "scan": rng.gauss(0, 0.02), "photo": rng.gauss(0, 0.15)}[kind]
    turn += rng.randrange(4) * np.pi / 2 * (kind != "screenshot" and rng.random() < 0.3)
    image = camera.posed(camera.inked(image, rng), rng, capital / CAPITAL, turn, 0.04 * (kind == "photo"))[0]
    image = camera.exposed(image, rng, capital, 0 if kind == "screenshot" else rng.uniform(0.1, 0.7), sheet.is_line_art)
    truth = {"kind": kind + ", marked" * marked, "grid": list(puzzle.grid), "words": puzzle.words}
    return image, truth


def main(folder: Path, use: str, count: int, first: int = 0, percent_struck: int = 0) -> None:
    for seed in range(first, first + count):
        image, truth = trial(Random(f"trial {seed}"), faces(use), percent_struck / 100)
        (case := folder / f"{seed:03}").mkdir(parents=True, exist_ok=True)
        cv2.imwrite(case / "page.png", image[..., ::-1])
        (case / "truth.json").write_text(json.dumps({"file": "page.png", **truth}), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], *map(int, sys.argv[3:]))
