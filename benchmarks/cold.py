"""Whole commands and scripts, each in a new process."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import COMMAND, best_seconds, command_output, command_seconds, median_seconds, shown
from benchmarks.workloads import Workload, job, named
from wordsearch import WordSearch

SCRIPTED = ("Printed puzzle", "Poster", "Cyrillic", "Contest", "Dictionary", "Three words", "Large")

# A process of its own measures the memory: a child's peak starts from its parent's.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // (10**6 if sys.platform == "darwin" else 10**3))
"""


# Each script reads a puzzle, finds its words and prints how many there are.
READ = """
import sys
rows, words = map(str.split, open(sys.argv[1], encoding="utf-8").read().split("\\n\\n"))
"""
OURS = """
from wordsearch import WordSearch
print(sum(map(bool, WordSearch(rows).find(words).values())))
"""
PEER = """
from ahocorasick_rs import BytesAhoCorasick, Implementation
patterns = [word.encode("{codec}") for word in words]
automaton = BytesAhoCorasick(patterns + [each[::-1] for each in patterns], implementation={kind})
text, width, found = ("\\n".join(rows) + "\\n").encode("{codec}"), len(rows[0]), {{}}
for step in (1, width, width + 1, width + 2):
    lines = b"\\n".join([text[start::step] for start in range(step)])
    for pattern, start, _ in automaton.find_matches_as_indexes(lines, overlapping=True):
        found.setdefault(words[pattern % len(words)], (step, start))
print(len(found))
"""


def megabytes(arguments: list[object]) -> int:
    return int(subprocess.check_output([sys.executable, "-c", PEAK, COMMAND, *map(str, arguments)]))


def solving(folder: str, rows: list[str], words: list[str]) -> list[object]:
    """The arguments that solve this puzzle, once they are known to give the library's answer."""
    path = Path(folder, "puzzle.txt")
    path.write_text("\n".join([*rows, "", *words, ""]), encoding="utf-8")
    printed = json.loads(command_output(["solve", path, "--format", "json"]))
    starts = {word: match and match.start for word, match in WordSearch(rows).find(words).items()}
    if {word: place and tuple(place["start"]) for word, place in printed.items()} != starts:
        raise RuntimeError(f"The command's answer differs on a grid of {len(rows)} rows")
    return ["solve", path]


def scripts(load: Workload, folder: str) -> tuple[float, float]:
    """The seconds of our script, and of the faster one on ahocorasick-rs."""
    path, (rows, words) = Path(folder, "puzzle.txt"), job(load)
    path.write_text("\n".join([*rows, "", *words]), encoding="utf-8")
    peers = [PEER.format(codec=load.codec, kind=kind) for kind in (None, "Implementation.DFA")]
    runs = [partial(subprocess.check_output, [sys.executable, "-c", READ + code, path]) for code in (OURS, *peers)]
    if len({run() for run in runs}) > 1:
        raise RuntimeError(f"The scripts' answers differ on {load}")
    ours, *theirs = best_seconds(*runs, turns=10)
    return ours, min(theirs)


def beside_a_script() -> Iterator[tuple[str, ...]]:
    yield "Workload", "Size", "Ours", "ahocorasick-rs", "Ratio"
    with TemporaryDirectory() as folder:
        for load in map(named, SCRIPTED):
            ours, theirs = scripts(load, folder)
            yield load.name, load.shape, shown(ours), shown(theirs), f"{theirs / ours:.2f}×"


def rows() -> Iterator[tuple[str, str]]:
    yield "`python -c pass`", shown(median_seconds(lambda: subprocess.run([sys.executable, "-c", "pass"])))
    with TemporaryDirectory() as folder:
        for name in SCRIPTED:
            load = named(name)
            arguments = solving(folder, *job(load))
            yield f"`solve`: {name}, {load.shape}", f"{shown(command_seconds(arguments))}, {megabytes(arguments)} MB"

        arguments = solving(folder, ["a" * 1000] * 1000, ["a" * length for length in range(2, 31)])
        figures = f"{shown(command_seconds(arguments, runs=1))}, {megabytes(arguments)} MB"
        yield "`solve`: 1,000×1,000 of one letter, 29 nested words", figures
