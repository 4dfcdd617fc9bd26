"""Reading: large grids in each layout, a long list, a printed puzzle and a PDF."""

import random
import string
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import median_seconds, shown
from wordsearch import Page, Puzzle, draw, generate, read
from wordsearch.writers.data import puzzle_json

CYRILLIC = "абвгдежзиклмнопрстуфхцчшэюя"


def random_puzzle(side: int, count: int, alphabet: str = string.ascii_uppercase) -> Puzzle:
    rng = random.Random(side)
    letters = "".join(rng.choices(alphabet, k=side + 200_000))
    rows = [letters[at : at + side] for at in rng.sample(range(200_000), side)]
    starts = ((rng.choice(rows), rng.randrange(side - 9), rng.randint(4, 9)) for _ in range(count))
    return Puzzle(rows, [row[at : at + length] for row, at, length in starts])


def typed(puzzle: Puzzle, separator: str = "") -> str:
    return "\n".join([*map(separator.join, puzzle.grid), "", *puzzle.words, ""])


def files() -> Iterator[tuple[str, Puzzle, str | bytes]]:
    printed, large = random_puzzle(15, 20), random_puzzle(4000, 10_000)
    yield "15×15, 20 words", printed, typed(printed, " ")
    sheet = "Name: ______\n\n" + typed(printed, " ").replace("\n\n", "\n\nFind these words:\n") + "\nGood luck!\n"
    yield "15×15 worksheet with instructions", printed, sheet
    yield "4000×4000, packed", large, typed(large)
    yield "4000×4000, spaced", large, typed(large, " ")
    yield "4000×4000, CSV", large, typed(large, ",")
    yield "4000×4000, stored text", large, str(large)
    cyrillic = random_puzzle(4000, 10_000, CYRILLIC)
    yield "4000×4000, packed Cyrillic", cyrillic, typed(cyrillic)
    middling = random_puzzle(1000, 1000)
    yield "1000×1000, stored JSON", middling, puzzle_json(middling)
    listed = random_puzzle(1000, 1_000_000)
    yield "1000×1000 and a million words", listed, typed(listed)
    made = generate(printed.words, size=15, seed=1)
    yield "15×15 PDF", made, draw([Page(made)], "pdf")


def rows() -> Iterator[tuple[str, str]]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzle")
        for name, puzzle, content in files():
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            if read(path) != puzzle:
                raise RuntimeError(f"{name} was misread")
            yield f"Read {name}", shown(median_seconds(lambda: read(path), budget=0.5))
