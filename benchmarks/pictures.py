"""Solving from a picture. `python -m training.measure` gives the accuracy."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from benchmarks.timing import COMMAND, command_output, command_seconds, median_seconds, shown

EXAMPLE = Path(__file__).parents[1] / "examples" / "photo.jpg"

# A small process starts the command, since a child's peak memory counts its parent's.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


def rows() -> Iterator[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        large = Path(folder, "photo.jpg")
        shades = np.asarray(Image.open(EXAMPLE).resize((3024, 4032), Image.Resampling.BICUBIC))
        grain = np.random.default_rng(0).integers(0, 12, shades.shape, np.uint8)
        Image.fromarray(np.maximum(shades, grain) - grain).save(large, quality=92)
        for name, path in (("0.5-megapixel picture", EXAMPLE), ("12-megapixel photo", large)):
            answers = json.loads(command_output(["solve", path, "--format", "json"]))
            assert len(answers) == 12 and all(answers.values())
            yield f"`solve`: a {name}, grid and list", shown(command_seconds(["solve", path], runs=3))
        yield "`solve`: the same photo, words given", shown(command_seconds(["solve", large, "otter"], runs=3))
        for format in ("jpg", "png"):
            arguments = ["solve", large, "-o", Path(folder, f"answers.{format}")]
            yield f"`solve -o answers.{format}`: the same photo", shown(command_seconds(arguments, runs=3))
        peak = int(subprocess.check_output([sys.executable, "-c", PEAK, COMMAND, *arguments]))
        yield "Peak memory of that command", f"{peak / 1e6:.0f} MB"
        for name, command in peers(large):
            seconds = median_seconds(partial(run_peer, command), 0, 1)
            yield f"{name} on the same photo, as a whole command: text only, no grid", shown(seconds)


def peers(path: Path) -> Iterator[tuple[str, list[str]]]:
    if shutil.which("tesseract"):
        yield "Tesseract", ["tesseract", str(path), "-", "--psm", "6"]
    yield "RapidOCR", [sys.executable, "-c", f"from rapidocr import RapidOCR; print(RapidOCR()({str(path)!r}).txts)"]


def run_peer(command: list[str]) -> None:
    offline = os.environ | {"ORT_DISABLE_TELEMETRY": "1"}
    assert "KINGFISHER" in subprocess.run(command, capture_output=True, text=True, check=True, env=offline).stdout
