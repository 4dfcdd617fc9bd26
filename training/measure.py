"""Score a reader on pictures with known truth: `python -m training.measure FOLDER [wordsearch|tesseract|rapidocr]`.

Each subfolder holds a picture and a `truth.json` with its "file", "grid" and "words". Case and accents are ignored.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from difflib import SequenceMatcher
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from pypdfium2 import PdfDocument

from wordsearch import WordSearch, WordSearchError
from wordsearch.readers.picture.alphabet import plain
from wordsearch.readers.picture.image import opened
from wordsearch.readers.puzzle_files import PuzzleFile


def letters(text: str) -> str:
    return "".join(map(plain, text))


def our_tally(path: Path, truth: dict[str, Any]) -> Counter[str]:
    try:
        reading = PuzzleFile(path).chosen()
    except WordSearchError:
        return Counter(refused=1)
    grid, flagged = reading.puzzle.grid, reading.doubtful | reading.repaired
    got = {position: letters(grid.at(position)) for position in grid.positions()}
    true = {(y, x): letters(cell) for y, row in enumerate(truth["grid"], 1) for x, cell in enumerate(row, 1)}
    wrong = {position for position in true if got.get(position) != true[position]}
    listed, printed = set(map(letters, reading.puzzle.words)), set(map(letters, truth["words"]))
    ours, theirs = (
        {(m.word, m.cells) for m in WordSearch(rows).find_all(listed & printed)} for rows in (grid, truth["grid"])
    )
    is_whole = listed == printed and not truth.get("list_cut_off")
    return Counter(
        right_cells=len(true) - len(wrong),
        exact_grids=got == true,
        solved_words=len({word for word, _ in ours & theirs}),
        exact_lists=is_whole,
        silently_wrong_grids=got != true and not (flagged or reading.notes),
        silently_wrong_lists=not is_whole and not reading.notes,
        wrong_cells=len(wrong),
        wrong_and_flagged=len(wrong & flagged),
        flagged_cells=len(flagged),
    )


def peer_tally(lines: list[str], truth: dict[str, Any]) -> Counter[str]:
    """General OCR knows of no grid, so it is scored kindly: each true row against the line that is most like it."""
    lines = list(map(letters, lines))
    right, is_exact = 0, True
    for row in truth["grid"]:
        true = letters("".join(row))
        blocks = (SequenceMatcher(None, true, line, autojunk=False).get_matching_blocks() for line in lines)
        right += max((sum(block.size for block in each) for each in blocks), default=0) + len(row) - len(true)
        is_exact &= any(true in line for line in lines)
    return Counter(right_cells=right, exact_grids=is_exact)


def tesseract(image: Image.Image) -> list[str]:
    image.save(file := BytesIO(), "PNG", compress_level=1)
    done = subprocess.run(["tesseract", "-", "-", "--psm", "6"], input=file.getvalue(), capture_output=True, check=True)
    return done.stdout.decode().splitlines()


def rapidocr(image: Image.Image) -> list[str]:
    """Its boxes, joined into lines."""
    result = _rapidocr()(image)
    lines: list[list[tuple[np.ndarray, str]]] = []
    for box, text in sorted(
        zip(result.boxes, result.txts, strict=True) if result.txts else [], key=lambda each: each[0][:, 1].mean()
    ):
        if not lines or box[:, 1].mean() > lines[-1][0][0][:, 1].max():
            lines.append([])
        lines[-1].append((box, text))
    return ["".join(text for _, text in sorted(line, key=lambda each: each[0][0, 0])) for line in lines]


@cache
def _rapidocr() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "error"})


def main(folder: Path, reader: str = "wordsearch") -> None:
    tally: Counter[str] = Counter()
    for file in sorted(folder.glob("*/truth.json")):
        truth = json.loads(file.read_text(encoding="utf-8"))
        path = file.with_name(truth["file"])
        hidden = sum(map(bool, WordSearch(truth["grid"]).find(truth["words"]).values()))
        tally.update(grids=1, cells=sum(map(len, truth["grid"])), words=hidden, lists=not truth.get("list_cut_off"))
        if reader == "wordsearch":
            tally.update(our_tally(path, truth))
        else:
            source = PdfDocument(path)[0].render(3).to_pil() if path.suffix == ".pdf" else path.read_bytes()
            tally.update(
                peer_tally({"tesseract": tesseract, "rapidocr": rapidocr}[reader](opened(source, path.name)), truth)
            )
    for part, whole in [
        *[("right_cells", "cells"), ("exact_grids", "grids"), ("solved_words", "words"), ("exact_lists", "lists")],
        *[("wrong_and_flagged", "wrong_cells"), ("flagged_cells", "cells"), ("refused", "grids")],
        *[("silently_wrong_grids", "grids"), ("silently_wrong_lists", "grids")],
    ]:
        if part in tally and tally[whole]:
            print(f"{part.replace('_', ' ')}: {tally[part]:,} of {tally[whole]:,} ({tally[part] / tally[whole]:.2%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
