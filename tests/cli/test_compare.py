import csv
import json
import re
from pathlib import Path

import pytest

from wordsearch import ALGORITHMS, WordSearch, read
from wordsearch.assist import comparison
from wordsearch.cli import compare
from wordsearch.search.algorithms import heuristic


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(comparison, "REPEAT_SECONDS", 0)
    for name, sweep in comparison.SWEEPS.items():
        monkeypatch.setitem(comparison.SWEEPS, name, sweep._replace(values=sweep.values[:2]))


def test_the_table(run):
    printed = run("compare", "farm.txt").stdout
    rows = re.findall(r"(?m)^(\S+) +([\d,]+|-) +[\d.]+ [µm]?s  (Python|compiled) +3 of 4$", printed)
    assert [name for name, _, _ in rows] == list(ALGORITHMS)
    assert re.search(r"auto picks (automaton|hybrid): \w+", printed)


def test_json_and_csv(run):
    records = {each["algorithm"]: each for each in json.loads(run("compare", "farm.txt", "--format", "json").stdout)}
    assert [list(each) for each in records.values()] == [["algorithm", "seconds", "looks", "found", "compiled"]] * 5
    assert [records[name]["compiled"] for name in ("heuristic", "automaton", "hybrid")] == [False, True, True]
    assert (records["automaton"]["looks"], records["hybrid"]["looks"]) == (4 * 20, None)
    puzzle = read("farm.txt")
    for name in ("brute-force", "backtracking", "heuristic"):
        events = WordSearch(puzzle.grid, algorithm=name).trace(puzzle.words)
        assert records[name]["looks"] == sum(isinstance(event, tuple) for event in events)
    rows = csv.DictReader(run("compare", "farm.txt", "--format", "csv").stdout.splitlines())
    assert [(row["looks"], row["found"]) for row in rows] == [(str(r["looks"] or ""), "3") for r in records.values()]


def test_only_backtracking_serves_a_variant(run):
    printed = run("compare", "farm.txt", "--bends").stdout
    assert re.findall(r"(?m)^(\S+) .* of 4$", printed) == ["backtracking"]
    assert printed.count("cannot serve these rules") == len(ALGORITHMS) - 1


def test_a_slow_algorithm_is_stopped_and_its_time_estimated(run):
    Path("large.txt").write_text(("qz" * 150 + "\n") * 300)
    printed = run("compare", "large.txt", "qzqq", "cat", "--seconds", "0").stdout
    assert re.search(r"(?m)^brute-force .* about .* stopped early", printed)


@pytest.mark.parametrize("arguments", [["farm.txt"], ["--sweep", "size"]])
def test_a_disagreement_fails(run, arguments, monkeypatch):
    monkeypatch.setattr(heuristic, "prepare", heuristic.scans_of(lambda *_: lambda low, high: iter(())))
    assert re.search("disagree on .* and heuristic None", run("compare", *arguments, status=1).stderr)


@pytest.mark.parametrize(
    ("name", "chart", "start"),
    [("size", "a.png", b"\x89PNG"), ("words", "a.svg", b"<?xml"), ("length", "a.pdf", b"%PDF")],
)
def test_a_sweep_and_its_chart(run, name, chart, start):
    records = json.loads(run("compare", "--sweep", name, "--format", "json", "-o", chart).stdout)
    expected = [(value, algorithm) for value in comparison.SWEEPS[name].values for algorithm in ALGORITHMS]
    assert [(record[name], record["algorithm"]) for record in records] == expected
    assert all(record["found"] for record in records)
    assert Path(chart).read_bytes().startswith(start)


def test_a_chart_with_no_looks(run):
    run("compare", "--sweep", "size", "--bends", "-o", "a.svg")
    assert "Looks at cells" not in Path("a.svg").read_text("utf-8")


def test_a_sweep_drops_a_slow_algorithm(run, monkeypatch):
    monkeypatch.setitem(comparison.SWEEPS, "size", comparison.SWEEPS["size"]._replace(values=[8, 100, 9]))
    result = run("compare", "--sweep", "size", "--seconds", "0")
    assert re.findall(r"(?m)^ +(\d+)  brute-force", result.stdout) == ["8"]
    assert "Dropped at 100, after 0 s: brute-force" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("", "either a puzzle or --sweep"),
        ("farm.txt --sweep size", "either a puzzle or --sweep"),
        ("farm.txt -o a.png", "Give --sweep"),
        ("--sweep size -o a.gif", ".png, .svg or .pdf"),
        ("--sweep size -o a.png", 'pip install ".[plot]"'),
    ],
)
def test_refusals(run, arguments, remedy, monkeypatch):
    monkeypatch.setattr(compare, "find_spec", lambda name: None)
    result = run("compare", *arguments.split(), status=2)
    assert (result.stdout, remedy in result.stderr) == ("", True)
