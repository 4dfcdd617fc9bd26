import json
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from PIL import Image

from wordsearch import ALGORITHMS, Puzzle, read, solve
from wordsearch.readers.reading import Photo, Reading

SOLVED = """\
   1  2  3  4  5
1  C  A  T  ·  ·
2  O  ·  ·  ·  ·
3  W  ·  G  O  D
4  ·  ·  ·  ·  ·

Word   Start   End     Direction
cow    (1, 1)  (3, 1)  ↓ S
cat    (1, 1)  (1, 3)  → E
dog    (3, 5)  (3, 3)  ← W
zebra  not found

Found 3 of 4 words. Missing: zebra
"""


@pytest.mark.parametrize("algorithm", ["auto", *ALGORITHMS])
def test_the_answers_go_to_standard_output_and_what_was_read_to_standard_error(run, algorithm):
    result = run("solve", "farm.txt", "--algorithm", algorithm)
    assert (result.stdout, result.stderr) == (SOLVED, "Read 4×5 cells and 4 words.\n")


def test_standard_input_and_output_are_dashes(run):
    assert run("solve", "-", "-o", "-", input=Path("farm.txt").read_text()).stdout == SOLVED


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("cow yak", '{"cow": {"start": [1, 1], "end": [3, 1]}, "yak": null}'),
        ("yak cow --all", '{"yak": [], "cow": [{"start": [1, 1], "end": [3, 1]}]}'),
        ("sqc --wrap", '{"sqc": {"start": [1, 4], "end": [1, 1], "cells": [[1, 4], [1, 5], [1, 1]]}}'),
        ("oca --bends --all", '{"oca": [{"start": [2, 1], "end": [1, 2], "cells": [[2, 1], [1, 1], [1, 2]]}]}'),
        ("catsup catsy --wildcard Q", '{"catsup": null, "catsy": {"start": [1, 1], "end": [1, 5]}}'),
        ("dog --directions forward", '{"dog": null}'),
        ("c-at --strict", '{"c-at": null}'),
        ("--dictionary", '{"cats": {"start": [1, 1], "end": [1, 4]}}'),
        ("--dictionary --min-length 9", "{}"),
    ],
)
def test_json(run, arguments, printed):
    assert run("solve", "farm.txt", *arguments.split(), "--format", "json").stdout == printed + "\n"


@pytest.mark.parametrize(
    ("arguments", "rows"),
    [
        ("cow yak", ["note", "cow,1,1,3,1,S,", "yak,,,,,,not found"]),
        ("cöw", ["note", "cöw,1,1,3,1,S,written COW"]),
        ("qc yak --wrap", ["cells,note", 'qc,1,5,1,1,E,"(1, 5) (1, 1)",', "yak,,,,,,,not found"]),
    ],
)
def test_csv(run, arguments, rows):
    printed = run("solve", "farm.txt", *arguments.split(), "--format", "csv").stdout
    assert printed == "word,start_row,start_column,end_row,end_column,direction," + "\n".join(rows) + "\n"


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("oca --bends", "oca   (2, 1)  (1, 2)  ↑ →"),
        ("sqc --wrap", "sqc   (1, 4)  (1, 1)  → E, over the edge"),
        ("cöw", "cöw   (1, 1)  (3, 1)  ↓ S  written COW"),
        ("xxx xg --all", "Found 2 words, in 5 places."),
        ("--leftovers", "Leftover letters (a missing word's may be among them): SQXXXZXJKVHB"),
        ("cow cat dog --leftovers", "Leftover letters: SQXXXZXJKVHB"),
        ("catsq oxxxz wxgod", "Leftover letters: JKVHB"),
        ("catsq oxxxz wxgod jkvhb --leftovers", "No letters are left over."),
        ("--title Farm", "Farm"),
    ],
)
def test_a_line_of_the_text(run, arguments, line):
    assert line in run("solve", "farm.txt", *arguments.split()).stdout.splitlines()


@pytest.mark.parametrize(
    ("puzzle", "options", "ending"),
    [
        ("CATNAP LIZARD CATOWL MONKEY\n\nlizard cat owl monkey", (), "a word takes: NAPCAT, or CATNAP"),
        ("CAT TOP DOG\n\ncat top dog", ("--bends", "--leftovers"), "No letters are left over."),
        ("C?T DOG\n\ncat", ("--wildcard", "?"), "→ E  ? at (1, 2) is A"),
        ("C?T DOG\n\ncat", ("--wildcard", "?", "--format", "csv"), ',E,"? at (1, 2) is A"'),
    ],
)
def test_what_the_answers_leave_open_is_told(run, puzzle, options, ending):
    Path("open.txt").write_text(puzzle.replace(" ", "\n"))
    assert any(line.endswith(ending) for line in run("solve", "open.txt", *options).stdout.splitlines())


@pytest.mark.parametrize(("word", "is_drawn"), [("dogxw", True), ("zebra", False)])
def test_a_key_draws_a_near_miss_dashed(run, word, is_drawn):
    for name in ("key.svg", "key.docx"):
        run("solve", "farm.txt", "catsq", word, "--directions", "E", "-o", name)
    with ZipFile("key.docx") as document:
        assert (b"dashstyle" in document.read("word/document.xml")) == is_drawn
    assert ("stroke-dasharray" in Path("key.svg").read_text()) == is_drawn


def test_a_dictionary_leaves_no_hidden_message(run):
    Path("words.txt").write_text("catsq\noxxxz\nwxgod\n")
    assert run("solve", "farm.txt", "--dictionary-file", "words.txt").stdout.endswith("Found 3 words.\n")


def test_leftovers_leave_data_alone(run):
    result = run("solve", "farm.txt", "--leftovers", "--format", "json")
    assert list(json.loads(result.stdout)) == ["cow", "cat", "dog", "zebra"]
    assert "Leftover letters (a missing word's may be among them): SQXXXZXJKVHB" in result.stderr


@pytest.mark.parametrize("options", [(), ("--format", "csv"), ("-o", "key.svg")])
def test_a_near_miss_is_explained_and_never_found(run, options):
    result = run("solve", "farm.txt", "catsq", "dogxw", "--directions", "E", *options)
    miss = solve(Puzzle(read("farm.txt").grid, "dogxw"), directions="E").near_misses["dogxw"]
    assert miss.message in result.output
    assert "not found" in result.stdout or "Missing: dogxw" in result.stderr
    assert "G  O  D" not in result.stdout


@pytest.mark.parametrize(("options", "words"), [((), ["cats", "cow"]), (("--all",), ["cats", "cat", "cow"])])
def test_a_dictionary_file(run, options, words):
    Path("words.txt").write_text("at\ncat\ncats\ncow\nyak\n")
    arguments = ("--dictionary-file", "words.txt", "--min-length", "3", "--format", "json")
    assert list(json.loads(run("solve", "farm.txt", *arguments, *options).stdout)) == words


@pytest.mark.parametrize(
    ("environment", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour(run, environment, coloured):
    printed = run("solve", "farm.txt", env=environment).stdout
    assert ("\x1b[" in printed, "Q" in printed) == (coloured, coloured)


def test_a_large_grid_gives_the_list_alone(run):
    result = run("solve", "-", "cat", input=("x" * 200 + "\n") * 199 + "cat" + "x" * 197)
    assert result.stdout.splitlines()[:2] == [
        "Word  Start       End         Direction",
        "cat   (200, 1)    (200, 3)    → E",
    ]
    assert "too large to show" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "causes"),
    [
        ("solve absent.txt", ["absent.txt"]),
        ("solve empty.txt cat", ["empty.txt"]),
        ("solve ragged.txt", ["row 3"]),
        ("solve bare.txt", ["bare.txt", "no words", "--words", "--dictionary"]),
        ("perfect bare.txt", ["bare.txt", "no words"]),
        ("compare bare.txt", ["bare.txt", "no words"]),
        ("compare farm.txt cat ?!", ["'?!'", "no letter"]),
        ("solve farm.txt --directions up", ["'up'", "orthogonal"]),
        ("solve farm.txt --algorithm magic", ["'magic'", "hybrid"]),
        ("solve farm.txt --algorithm hybrid --bends", ["hybrid", "backtracking"]),
        ("solve farm.txt --format xml", ["'xml'", "json"]),
        ("solve farm.txt cat --dictionary", ["not both"]),
        ("solve farm.txt --min-length 3", ["--min-length", "--dictionary"]),
        ("solve farm.txt --words=", ["name is empty"]),
        ("solve farm.txt --dictionary-file=", ["name is empty"]),
        ("solve farm.txt --format csv -o key.json", ["cannot hold --format csv"]),
        ("solve - --dictionary-file -", ["Standard input", "only once"]),
        ("solve farm.txt -o key.doc", ["key.doc", ".pdf"]),
        ("solve farm.txt -o key.jpg", ["key.jpg", ".png"]),
        ("solve farm.txt -o key.pdf --format json", ["key.pdf", "--format"]),
        ("solve farm.txt -o nowhere/key.txt", ["no folder nowhere"]),
        ("solve farm.txt -o ./farm.txt", ["an input"]),
        ("solve bare.txt --words farm.txt -o farm.txt", ["an input"]),
    ],
)
def test_bad_input_gets_one_message(run, arguments, causes):
    Path("empty.txt").touch()
    Path("bare.txt").write_text("QXZJK\nVBWQZ\nKJXPV\nZZQWB\n")
    Path("ragged.txt").write_text("QXZJK\nVBWQZ\nKJXP\nZZQWB\nVBWQK\n\ncat\n")
    result = run(*arguments.split(), status=2)
    (message,) = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    assert result.stdout == ""
    assert [cause for cause in causes if cause.lower() not in message.lower()] == []


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("key.pdf", b"%PDF"),
        ("KEY.SVG", b"<svg"),
        ("key.png", b"\x89PNG"),
        ("key.txt", SOLVED.encode()),
        ("key.json", b'{"cow"'),
        ("key.csv", b"word,"),
    ],
)
def test_the_name_of_a_file_gives_its_format(run, name, opening):
    result = run("solve", "farm.txt", "-o", name, env={"FORCE_COLOR": "1"})
    assert Path(name).read_bytes().startswith(opening)
    assert result.stdout == ""
    assert result.stderr.endswith(f"Missing: zebra\nSaved {name}.\n")


def test_a_csv_file_tells_excel_of_other_scripts(run):
    run("solve", "farm.txt", "cöw", "--format", "csv", "-o", "key.dat")
    assert Path("key.dat").read_text("utf-8").startswith("\ufeffword,")


@pytest.fixture
def photographed(run, monkeypatch):
    """The farm as if read from a white photo."""
    puzzle = read("farm.txt")
    centres = {(row, column): (50.0 * column, 50.0 * row) for row, column in puzzle.grid.positions()}
    photo = Photo(Image.new("RGB", (300, 250), "white"), centres, 50.0)
    reading = Reading(puzzle, (), frozenset({(4, 2)}), frozenset({(1, 2)}), photo)
    monkeypatch.setattr("wordsearch.cli.options._opened", lambda *_: SimpleNamespace(chosen=lambda _: reading))
    return reading


def test_uncertain_cells_are_marked(run, photographed):
    lines = run("solve", "farm.jpg").stdout.splitlines()
    assert (lines[1], lines[4]) == ("1  C  A* T  ·  ·", "4  ·  K? ·  ·  ·")
    assert lines[-2:] == [
        "Hard to read (?), as (row, column): K at (4, 2).",
        "Corrected to fit a word (*), as (row, column): A at (1, 2).",
    ]
    assert run("solve", "farm.jpg", "--format", "json").stderr.splitlines()[-2:] == lines[-2:]


@pytest.mark.parametrize(("name", "kind"), [("key.png", "PNG"), ("key.jpeg", "JPEG")])
def test_the_answers_are_drawn_on_a_photo(run, photographed, name, kind):
    run("solve", "farm.jpg", "-o", name)
    with Image.open(name) as picture:
        assert (picture.format, picture.size) == (kind, (300, 250))
        grey = picture.convert("L")
    assert grey.getpixel((100, 50)) < 245 < grey.getpixel((250, 50))
