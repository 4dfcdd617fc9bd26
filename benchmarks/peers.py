"""The fastest recipes that we know on other libraries.

A recipe copies the grid's lines of each axis into one text, and searches it for every word and its reverse. It
checks no input, folds no case, and does not turn offsets into positions. It gives each hit's pattern.
"""

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter

import ahocorasick
import daachorse
import hyperscan
import numpy as np
import stringzilla
from ahocorasick_rs import BytesAhoCorasick, Implementation

Scanner = Callable[[bytes], Iterable[int]]
Recipe = Callable[[list[bytes]], Scanner]


def patterns_of(words: list[str], codec: str) -> list[bytes]:
    forwards = "\n".join(words).encode(codec)
    return forwards.split(b"\n") + forwards[::-1].split(b"\n")[::-1]


def axes_of(rows: list[str], codec: str) -> Iterator[bytes]:
    text = ("\n".join(rows) + "\n").encode(codec)
    yield text
    for step in range(len(rows[0]), len(rows[0]) + 3):
        padded = text + b"\n" * (2 * step - len(text) % step)
        if len(text) < 30_000:
            yield b"".join([padded[start::step] for start in range(step)])
        else:
            table = np.frombuffer(padded, np.uint8).reshape(-1, step)
            lines = np.empty(table.shape[::-1], np.uint8)
            for top in range(0, len(table), 64):  # in strips, to stay in the cache
                lines[:, top : top + 64] = table[top : top + 64].T
            yield lines.tobytes()


def _rust(kind: Implementation | None) -> Recipe:
    def recipe(patterns: list[bytes]) -> Scanner:
        automaton = BytesAhoCorasick(patterns, implementation=kind)
        return lambda text: map(itemgetter(0), automaton.find_matches_as_indexes(text, overlapping=True))

    return recipe


def _daachorse(patterns: list[bytes]) -> Scanner:
    automaton = daachorse.DoubleArrayAhoCorasick(patterns)
    return lambda text: map(itemgetter(2), automaton.find_overlapping(text))


def _pyahocorasick(patterns: list[bytes]) -> Scanner:
    automaton = ahocorasick.Automaton(ahocorasick.STORE_INTS)
    for number, pattern in enumerate(patterns):
        automaton.add_word(pattern.decode("latin-1"), number)
    automaton.make_automaton()
    return lambda text: map(itemgetter(1), automaton.iter(text.decode("latin-1")))


def _hyperscan(patterns: list[bytes]) -> Scanner:
    database = hyperscan.Database()
    database.compile(patterns, list(range(len(patterns))), literal=True)

    def scanner(text: bytes) -> list[int]:
        numbers: list[int] = []
        database.scan(text, lambda number, *_: numbers.append(number))
        return numbers

    return scanner


def _stringzilla(patterns: list[bytes]) -> Scanner:
    def scanner(text: bytes) -> Iterator[int]:
        find = stringzilla.Str(text).find
        for number, pattern in enumerate(patterns):
            at = find(pattern)
            while at >= 0:
                yield number
                at = find(pattern, at + 1)

    return scanner


def recipes_for(cells: int, words: int) -> dict[str, Recipe]:
    """A recipe is left out only where it is many times slower than the best."""
    recipes = {"ahocorasick-rs": _rust(None), "ahocorasick-rs, DFA": _rust(Implementation.DFA)}
    if cells < 10**8:
        recipes |= {"daachorse": _daachorse, "pyahocorasick": _pyahocorasick}
    if words <= 10_000:
        recipes["Hyperscan"] = _hyperscan
    if words * cells <= 10**8:
        recipes["StringZilla"] = _stringzilla
    return recipes


def hits_of(scanner: Scanner, axes: Iterable[bytes]) -> list[int]:
    hits: list[int] = []
    for text in axes:
        hits += scanner(text)
    return hits
