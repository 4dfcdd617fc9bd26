"""Making puzzles: ordinary, crowded and large ones, and a book."""

import json
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.timing import command_output, command_seconds, median_seconds, shown
from wordsearch import Puzzle, WordSearchError, check, generate, read, wordlists
from wordsearch.wordlists.themes import theme


def pool(shortest: int, longest: int) -> list[str]:
    return [word for word in wordlists.english() if shortest <= len(word) <= longest]


def sound(puzzle: Puzzle, words: int) -> Puzzle:
    if not check(puzzle).ok or len(puzzle.words) != words:
        raise RuntimeError(f"An unsound puzzle: {puzzle}")
    return puzzle


def crowded(density: float) -> str:
    """How ten lists with at least this many letters a cell fare in 15×15."""
    times = []
    for seed in range(10):
        words = Random(seed).sample(pool(4, 8), 80)
        while sum(map(len, words[:-1])) >= density * 225:
            words.pop()
        start = time.perf_counter()
        try:
            puzzle = generate(words, size=15, seed=seed)
        except WordSearchError:
            continue
        times.append(time.perf_counter() - start)
        sound(puzzle, len(words))
    return f"{len(times)} of 10" + (f", the slowest in {shown(max(times))}" if times else "")


def trade_book(folder: str, count: int) -> str:
    """The whole command, for a spreadsheet of so many lists of 20 everyday words."""
    lists, book = Path(folder, "lists.csv"), Path(folder, "book.pdf")
    entries = (f"List {n},{word}\n" for n in range(count) for word in Random(n).sample(wordlists.common(), 20))
    lists.write_text("".join(["title,word\n", *entries]))
    options = ["--layout", "book", "--paper", "6x9in", "--large-print", "--keys-per-page", 4, "--seed", 1]
    seconds = command_seconds(["generate", "--words", lists, *options, "-o", book], runs=1)
    if f"{count} puzzles: {count} sound" not in command_output(["check", book]):
        raise RuntimeError("The book does not read back as sound")
    return f"{shown(seconds)}, {book.stat().st_size / 1e6:.1f} MB"


def rows() -> Iterator[tuple[str, str]]:
    ordinary = ["generate", *Random(1).sample(pool(3, 8), 20), "--size", 15, "--seed", 1]
    expected = sound(Puzzle(**json.loads(command_output([*ordinary, "--format", "json"]))), 20)
    yield "`generate`, 20 words in 15×15, whole command", shown(command_seconds(ordinary))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "made.pdf")
        seconds = command_seconds([*ordinary, "-o", path])
        if read(path) != expected:
            raise RuntimeError("The worksheet holds another puzzle")
        yield "The same as a PDF with its key", shown(seconds)
        seconds = command_seconds(["generate", "--random", 20, "--size", 15, "--count", 100, "-o", path], runs=1)
        sound(read(path, page=100), 20)
        yield "A book of 100 such puzzles with keys", f"{shown(seconds)}, {path.stat().st_size / 1e6:.1f} MB"
        for count in (100, 300):
            yield f"{count} lists as a 6×9-inch large-print book, four keys a page", trade_book(folder, count)

    for density in (1.15, 1.2, 1.25):
        yield f"15×15 completed at {density} letters a cell, dictionary words of 4 to 8 letters", crowded(density)
    for name, words, message in (
        ("20 words and a hidden message", theme("space"), "Reach for the stars"),
        ("5,000 dictionary words, at a snug size", Random(1).sample(pool(3, 12), 5000), None),
    ):
        sound(generate(words, message=message, seed=1), len(words))
        yield f"Generating with {name}", shown(median_seconds(partial(generate, words, message=message, seed=1)))
    seconds = command_seconds(["generate", "--random", 100, "--size", 10, "--seed", 1], status=2)
    yield "Refusing 100 words in 10×10, with a size that works, whole command", shown(seconds)
