"""`-o puzzle.html`."""

import gzip
import json
import re
from base64 import b64decode

import pytest

from tests.web.actions import CLUED
from wordsearch import Puzzle, read


@pytest.fixture(autouse=True)
def files(run, tmp_path):
    (tmp_path / "pets.json").write_text(json.dumps(CLUED))
    (tmp_path / "list.txt").write_text("Owl: It hoots\nFox: It barks\n")


def packed_in(path):
    return json.loads(gzip.decompress(b64decode(re.search('gzip">(.*?)<', path.read_text("utf-8"))[1])))


@pytest.mark.parametrize("listed", ["clues", "none"])
def test_generate_writes_a_file_that_reads_back_whole(run, tmp_path, listed):
    line = "generate --words list.txt --seed 1 --title Wood --case upper"
    assert run(*f"{line} --list {listed} -o wood.html".split()).stderr.endswith("'Fox'\nSaved 1 puzzle as wood.html.\n")
    assert "OWL" not in (tmp_path / "wood.html").read_text("utf-8").partition('id="packed"')[0]
    assert packed_in(tmp_path / "wood.html")["list"] == listed
    assert run("read", "wood.html").stdout == run(*line.split()).stdout
    assert run("check", "wood.html").stdout.startswith("wood.html: no faults")


def test_generate_packs_its_message(run, tmp_path):
    run("generate", "dog", "cat", "--size", "9", "--message", "Well done", "-o", "pets.html")
    assert packed_in(tmp_path / "pets.html")["message"] == "Well done"
    assert 'spell a message:\n<li dir="auto">____ ____' in (tmp_path / "pets.html").read_text("utf-8")


def test_generate_keeps_the_levels_directions(run, tmp_path):
    run("generate", "dog", "god", "--level", "easy", "-o", "pets.html")
    assert [len(word["places"]) for word in packed_in(tmp_path / "pets.html")["plans"]["full"]["words"]] == [1, 1]


def test_solve_takes_the_title_the_case_and_the_rules_and_names_what_it_cannot_use(run, tmp_path):
    result = run(
        *[
            "solve",
            "pets.json",
            "-o",
            "pets.html",
            "--title",
            "Farm",
            "--case",
            "lower",
            "--directions",
            "forward",
            "--paper",
            "a5",
        ]
    )
    assert "Only a sheet uses --paper." in result.stderr
    assert read(tmp_path / "pets.html") == Puzzle(
        list(map(str.lower, CLUED["grid"])), CLUED["words"], "Farm", CLUED["clues"]
    )
    assert packed_in(tmp_path / "pets.html")["plans"]["full"]["missing"] == ["dog"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate cat dog --count 2", "holds one puzzle, and these are 2"),
        ("generate cat dog --key-only", "--key-only draws the answers"),
        ("generate cat dog --list clues", "no clues to print"),
        ("solve pets.json --wrap", "straight lines"),
    ],
)
def test_what_cannot_be_played_is_refused(run, tmp_path, line, cause):
    result = run(*f"{line} -o out.html".split(), status=2)
    assert (cause in result.stderr, (tmp_path / "out.html").exists()) == (True, False)
