"""Draw whole pages, with their truth, in fonts that training never saw: `python -m training.trials FOLDER [COUNT]`."""

import json
import sys
from pathlib import Path
from random import Random

import cv2
import numpy as np

from training import camera, sheets
from training.fonts import any_face, faces
from wordsearch.generator import SHAPES, generate
from wordsearch.model import Puzzle, WordSearchError


def random_puzzle(rng: Random) -> Puzzle:
    """Some have an entry of two words, a word missing from the grid, a title that is in the grid, or a shape."""
    side = rng.randint(9, 20)
    theme, absent, *words = [word for word in sheets.some_words(rng, 200) if len(word) < side][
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
        return random_puzzle(rng)
    case = str.lower if rng.random() < 0.2 else str.upper
    rows = [[case(cell) if cell.isalpha() else " " for cell in row] for row in grid]
    title = rng.choice([theme.upper(), theme.title(), f"{theme.title()} Word Search"])
    return Puzzle(rows, sorted(words + [absent] * (rng.random() < 0.25)), title)


def trial(rng: Random) -> tuple[np.ndarray, dict[str, object]]:
    puzzle, marked = random_puzzle(rng), rng.random() < 0.3
    image = sheets.printed(puzzle, any_face(rng, faces("measure")), faces("measure"), rng, marked).image
    kind = rng.choice(["screenshot", "scan", "photo", "photo"])
    if kind == "photo" and rng.random() < 0.3:
        facing = sheets.printed(random_puzzle(rng), any_face(rng, faces("measure")), faces("measure"), rng, False).image
        facing = cv2.resize(facing, (image.shape[1], image.shape[0]))
        image = np.hstack([image, facing[:, : facing.shape[1] // 5]])
    capital = rng.uniform(14, 30) if kind == "photo" else rng.uniform(11, 24)
    turn = {"screenshot": 0, "scan": rng.gauss(0, 0.02), "photo": rng.gauss(0, 0.15)}[kind]
    turn += rng.randrange(4) * np.pi / 2 * (kind != "screenshot" and rng.random() < 0.3)
    image = camera.posed(camera.inked(image, rng), rng, capital / sheets.CAPITAL, turn, 0.04 * (kind == "photo"))[0]
    image = camera.exposed(image, rng, capital, 0 if kind == "screenshot" else rng.uniform(0.1, 0.7))
    truth = {"kind": kind + ", marked" * marked, "grid": list(puzzle.grid), "words": puzzle.words}
    return image, truth


def main(folder: Path, count: int, first: int = 0) -> None:
    for seed in range(first, first + count):
        image, truth = trial(Random(f"trial {seed}"))
        (case := folder / f"{seed:03}").mkdir(parents=True, exist_ok=True)
        cv2.imwrite(case / "page.png", image)
        (case / "truth.json").write_text(json.dumps({"file": "page.png", **truth}), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:] or [100]))
