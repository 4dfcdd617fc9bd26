"""Small files that each show one way to be misread, and puzzles that a release has stored."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from wordsearch import Puzzle, read, read_all
from wordsearch.cli import main
from wordsearch.writers.data import puzzle_json

CASES = Path(__file__).parent / "cases"
LISTS = json.loads((CASES / "lists.json").read_text("utf-8"))
STORED = Path(__file__).parents[1] / "stored" / "9ecad21"
VERSION_2 = json.loads((STORED / "truth.json").read_text("utf-8"))


@pytest.mark.parametrize("folder", sorted(CASES.glob("files/*")), ids=lambda folder: folder.name)
def test_files(folder):
    truth = json.loads((folder / "truth.json").read_text("utf-8"))
    puzzle = read_all(folder / truth["file"], wrap="--wrap" in truth.get("options", ()))[0].puzzle
    assert ["".join(row).upper() for row in puzzle.grid] == ["".join(row).upper() for row in truth["grid"]]
    assert sorted(map(str.lower, puzzle.words)) == sorted(map(str.lower, truth["words"]))


@pytest.mark.parametrize("case", LISTS, ids=lambda case: case["name"])
def test_lists(case, tmp_path):
    (file := tmp_path / case.get("file", "list.txt")).write_text(case["text"], "utf-8")
    command = ["generate", "--words", str(file), "--format", "json", *case.get("options", ())]
    made = json.loads(CliRunner().invoke(main, command).stdout)
    assert (made["words"], made.get("clues", {})) == (case["words"], case.get("clues", {}))
    assert made["title"] == case.get("title", made["title"])


@pytest.mark.parametrize("path", sorted(CASES.glob("stored/*")), ids=lambda path: path.name)
def test_what_version_1_stored_opens_whole_and_is_written_the_same(path):
    puzzle = read(path)
    stored = json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert puzzle == Puzzle(stored["grid"], stored["words"], stored["title"])
    assert (puzzle_json if path.suffix == ".json" else str)(puzzle) == path.read_text("utf-8")


@pytest.mark.parametrize("name", VERSION_2)
def test_what_version_2_stored_opens_whole(name):
    readings = read_all(STORED / name)
    stored = [Puzzle(each["grid"], each["words"], each["title"], each.get("clues", {})) for each in VERSION_2[name]]
    assert [(reading.puzzle, reading.notes) for reading in readings] == [(puzzle, ()) for puzzle in stored]
