"""`to_json` and `to_data` give what the command prints."""

import json
from pathlib import Path

import pytest

from wordsearch import WordSearch, check, hint, read, read_all, solve, to_data, to_json

RULES = [({}, []), ({"wrap": True}, ["--wrap"]), ({"bends": True}, ["--bends"]), ({"wildcard": "Q"}, ["--wildcard=Q"])]


@pytest.mark.parametrize(("rules", "flags"), RULES)
def test_answers(run, rules, flags):
    printed = run("solve", "farm.txt", "--format", "json", *flags).stdout
    puzzle = read("farm.txt")
    answers = WordSearch(puzzle, **rules).find(puzzle.words)
    assert to_json(solve(puzzle, **rules)) == to_json(answers) == printed.strip()
    assert to_data(answers["cow"]) == json.loads(printed)["cow"]


@pytest.mark.parametrize(("rules", "flags"), RULES)
def test_all_matches(run, rules, flags):
    words = ["xx", "gnu", "cow"]
    printed = json.loads(run("solve", "farm.txt", *words, "--all", "--format", "json", *flags).stdout)
    assert to_data(solve("farm.txt", words, every=True, **rules)) == printed
    assert printed.pop("gnu") == []
    assert to_data(WordSearch(read("farm.txt"), **rules).find_all(words)) == printed


def test_a_puzzle_and_its_reading(run):
    Path("quiz.txt").write_text("Quiz\n\nOWLQZ\nXJKVB\nHERON\n\nowl: hoots\nheron: wades")
    printed = json.loads(run("read", "quiz.txt", "--format", "json").stdout)
    assert to_data([read("quiz.txt"), *read_all("quiz.txt")]) == [printed, printed]


@pytest.mark.parametrize(("rules", "flags"), RULES)
def test_a_report(run, rules, flags):
    Path("bad.txt").write_text("PEANUTQZ\nELEPHXNT\nBCDFGSEX\n\npea\npeanut\nelephant\n")
    (printed,) = json.loads(run("check", "bad.txt", "--format", "json", *flags, status=1).stdout)
    assert printed == {"file": "bad.txt", "puzzle": 1, **to_data(check("bad.txt", **rules))}
    cells = {"cells": [[3, 6], [3, 7], [3, 8]]} if flags in (["--wrap"], ["--bends"]) else {}
    assert printed["faults"][-1]["matches"] == [{"start": [3, 6], "end": [3, 8], **cells}]


def test_a_hint(run):
    printed = json.loads(run("hint", "farm.txt", "dog", "--level", 3, "--format", "json").stdout)
    assert printed == to_data(hint("farm.txt", "dog", 3))
    assert (printed["cell"], printed["direction"], printed["region"]["left"]) == ([3, 5], "W", 4)
