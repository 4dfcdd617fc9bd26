"""Printing and drawing."""

import json
import random
import string
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdfium2 import PdfDocument

from benchmarks.timing import command_output, command_seconds, median_seconds, shown
from wordsearch import Page, Puzzle, WordSearch, draw

SIDE = 501
PAIRS = 2 * SIDE * (SIDE - 1) + 2 * (SIDE - 1) ** 2  # neighbouring cells: just over a million
MATCHES_IN = {
    "text": lambda text: text.count("\naa "),
    "json": lambda text: len(json.loads(text)["aa"]),
    "csv": lambda text: text.count("\naa,"),
}


def puzzle_of(side: int, words: int, seed: int) -> Puzzle:
    """Random letters, with words that are cut out of the rows."""
    chance = random.Random(seed)
    grid = ["".join(chance.choices(string.ascii_uppercase, k=side)) for _ in range(side)]
    cuts = ((chance.choice(grid), chance.randrange(side - 8), chance.randint(5, 8)) for _ in range(10 * words))
    return Puzzle(grid, list(dict.fromkeys(row[at : at + length] for row, at, length in cuts))[:words])


def rows() -> Iterator[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzle.txt")
        path.write_text(str(Puzzle(["a" * SIDE] * SIDE, "aa")))
        for format, count in MATCHES_IN.items():
            arguments = ["solve", path, "--all", "--format", format]
            assert count(command_output(arguments)) == PAIRS
            yield f"`solve --all`: a million matches as {format}", shown(command_seconds(arguments, runs=3))

        path.write_text(str(puzzle_of(15, 20, 0)))
        for format, mark in (("pdf", b"%PDF"), ("svg", b"<svg"), ("png", b"\x89PNG")):
            key = Path(folder, f"key.{format}")
            seconds = command_seconds(["solve", path, "-o", key])
            assert key.read_bytes().startswith(mark)
            yield f"`solve -o key.{format}`: 15×15, 20 words", shown(seconds)

        path.write_text(str(puzzle_of(1000, 1000, 0)))
        printed: list[str] = []
        seconds = median_seconds(lambda: printed.append(command_output(["compare", path])), 0, runs=1)
        assert printed[0].count("1,000 of 1,000") >= 2
        yield "`compare`: 1000×1000, 1,000 words", shown(seconds)

    # Drawn once: Typst would remember the pages.
    puzzles = [puzzle_of(15, 20, seed) for seed in range(100)]
    pages = [*map(Page, puzzles), *(Page(each, WordSearch(each.grid).find_all(each.words)) for each in puzzles)]
    books: list[bytes] = []
    seconds = median_seconds(lambda: books.append(draw(pages, "pdf")), 0, runs=1)
    assert len(PdfDocument(books[0])) == 200
    yield "Drawing a book of 100 puzzles and their keys", f"{shown(seconds)}, {len(books[0]) / 1e6:.1f} MB"
