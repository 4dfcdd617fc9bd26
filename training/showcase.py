"""Make the README's pictures: `python -m training.showcase`. The photo is simulated, from one of our own worksheets."""

import subprocess
import sys
from io import BytesIO
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image

from training import camera
from wordsearch import Page, draw
from wordsearch.generator import generate

ROOT = Path(__file__).parents[1]
WORDS = "BADGER BEAVER HERON KINGFISHER MAYFLY MINNOW NEWT OTTER REED SALMON SWAN WILLOW"


def main() -> None:
    puzzle = generate(WORDS.split(), size=12, level="hard", seed=4, title="On the River")
    sheet = np.asarray(Image.open(BytesIO(draw([Page(puzzle)], "png"))).convert("L"))
    image, paper = (
        camera.posed(cv2.merge([np.pad(layer, 70)] * 3), Random(5), 700 / len(sheet), -0.05, 0.02)[0] / 255
        for layer in (sheet, np.full_like(sheet, 255))
    )
    paper = np.clip(2 * paper - 1, 0, 1)  # what is darker is the table
    light = np.linspace(0.99, 0.85, image.shape[1])[:, None]
    colour = light * (paper * image * (238, 248, 255) + (1 - paper) * (70, 100, 135))
    unsolved, solved = ROOT / "examples" / "photo.jpg", ROOT / "docs" / "images" / "photo.jpg"
    cv2.imwrite(unsolved, colour.astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 82])
    subprocess.run([sys.executable, "-m", "wordsearch", "solve", unsolved, "-o", solved], check=True)


if __name__ == "__main__":
    main()
