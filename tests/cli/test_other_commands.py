import re
from pathlib import Path

import pytest

from wordsearch import ALGORITHMS
from wordsearch.cli.compare import duration


@pytest.mark.parametrize(
    ("arguments", "count"), [("cat", 1), ("cat ax car", 2), ("cat --directions NE", 1), ("tca", 0), ("tca --wrap", 1)]
)
def test_perfect(run, arguments, count):
    assert run("perfect", "-", *arguments.split(), input="C A T\nA X Q\nT Q Z\n").stdout == f"{count}\n"


def test_compare_times_every_algorithm(run):
    printed = run("compare", "farm.txt").stdout
    assert re.findall(r"(?m)^(\S+) +[\d.]+ [µm]?s  3 of 4$", printed) == list(ALGORITHMS)
    assert re.search(r"auto picks (automaton|hybrid): \w+", printed)


def test_compare_says_which_algorithms_serve_a_variant(run):
    printed = run("compare", "farm.txt", "--bends").stdout
    assert re.findall(r"(?m)^(\S+) .* of 4$", printed) == ["backtracking"]
    assert printed.count("cannot serve these rules") == len(ALGORITHMS) - 1


def test_compare_stops_a_slow_algorithm_and_estimates_its_time(run):
    Path("large.txt").write_text(("qz" * 150 + "\n") * 300)
    printed = run("compare", "large.txt", "qzq", "cat", "--seconds", "0").stdout
    assert re.search(r"(?m)^brute-force +about .* stopped early", printed)


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0, "0 µs"),
        (0.000_257_4, "257 µs"),
        (0.0123, "12.3 ms"),
        (72.44, "72.4 s"),
        (5_700, "95 min"),
        (9e8, "10,400 days"),
    ],
)
def test_duration(seconds, text):
    assert duration(seconds, 3) == text


@pytest.mark.parametrize("name", ["solve", "perfect", "compare"])
def test_help_has_examples(run, name):
    assert f"  wordsearch {name} puzzle.txt" in run(name, "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["PEA", "--level", "2"], 0, "PEA starts at row 5, column 8.\n"),
        (["PEA", "--level", "2", "--directions", "E"], 0, "PEA starts at row 1, column 1.\n"),
        (["\x1b[2Jgnu"], 0, "\\x1b[2Jgnu is not in the grid.\n"),
        (["PEA", "--level", "4"], 2, ""),
    ],
)
def test_hint(run, arguments, status, output):
    puzzle = "PEANUTQZ\nELEPHXNT\nBCDFGJKL\nMQRSVWYZ\nBCDFGAEP\n\nPEANUT\nPEA"
    assert run("hint", "-", *arguments, input=puzzle, status=status).stdout == output
