import json

import pytest


@pytest.fixture(autouse=True)
def files(run, tmp_path):
    files = {
        "good.txt": "KAESE\nOXYZQ\nWXYZQ\n\nKäse\nwok\n",
        "bad.txt": "PEANUTQZ\nELEPHXNT\nBCDFGSEX\n\npea\npeanut\nelephant\n",
        "bare.txt": "BCD\nFGH\nKUT\n",
        "names.txt": "oxyz\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")


def test_each_file_is_reported(run):
    result = run("check", "good.txt", "bad.txt", "--directions", "E,N", status=1)
    assert result.stdout.splitlines() == [
        "good.txt: no faults",
        "  note: the grid spells Käse as KAESE",
        "  directions: E 1, N 1",
        "bad.txt: 3 faults",
        "  elephant is missing; one letter is wrong: ELEPHXNT from (2, 1) to (2, 8) has X at (2, 6) in place of A",
        "  pea occurs only inside peanut: from (1, 1) to (1, 3)",
        "  sex is rude or forbidden: from (3, 6) to (3, 8)",
        "  directions: E 2, N 0",
        "",
        "2 files: 1 sound, 1 faulty",
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["good.txt"], 0, "no faults"),
        (["good.txt", "--forbid", "names.txt"], 1, "oxyz is rude or forbidden"),
        (["good.txt", "--words", "names.txt"], 0, "E 1"),
        (["bare.txt"], 0, "no word list"),
        (["nowhere.txt", "bad.txt"], 2, "1 faulty, 1 not checked"),
        (["good.txt", "--forbid", "nowhere.txt"], 2, "nowhere.txt"),
        (["good.txt", "--directions", "up"], 2, "Unknown direction"),
        (["bare.txt", "--language", "nl-BE"], 1, "kut is rude"),
        (["bare.txt", "--language", "klingon"], 2, "language 'klingon'. Use one of ar, cs,"),
        (["-", "--words", "-"], 2, "only once"),
    ],
)
def test_the_status(run, arguments, status, told):
    assert told in run("check", *arguments, status=status).output


def test_json(run):
    good, bad, unread = json.loads(
        run("check", "good.txt", "bad.txt", "nowhere.txt", "--format", "json", status=2).stdout
    )
    assert (good["file"], good["ok"], good["faults"], good["spellings"]) == ("good.txt", True, [], {"Käse": "KAESE"})
    assert good["directions"] == {"E": 1, "SE": 0, "S": 0, "SW": 0, "W": 0, "NW": 0, "N": 1, "NE": 0}
    missing, nested, _ = bad["faults"]
    assert (missing["near_miss"]["kind"], missing["near_miss"]["odd"]) == ("wrong", [[2, 6]])
    assert (nested["kind"], nested["word"], nested["matches"]) == ("nested", "pea", [{"start": [1, 1], "end": [1, 3]}])
    assert not unread["ok"]
    assert "nowhere.txt" in unread["error"]
