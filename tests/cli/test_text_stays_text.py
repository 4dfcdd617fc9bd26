"""What a user wrote is never run: not by a terminal, a spreadsheet, a browser or the typesetter."""

import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdfium2 import PdfDocument

FORMULAS = ["=1+1", "+1+1", "@SUM(A1)", " =cat", "-1+1", "＝1+1"]
MARKUP = ["<b>", "<script>cat</script>", '#panic("x")', "*cat* $x$", 'a,"b"', "100%d"]
ESCAPES = ["\x1b[31mcat", "\x1b]0;cat\x07", "\x9b2Jcat", "cat\rdog", "cat\ndog", "\u202ecat", "cat\udcff"]
OBEYED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


@pytest.fixture
def odd(run):
    data = {"title": "\x1b[2J<b>", "grid": [["c", "a", "t"], ["\x1b", "=", "1"], ["\x9b", "b", "<"]], "words": ["cat"]}
    Path("odd.json").write_text(json.dumps(data))
    return lambda *options: run("solve", "odd.json", *options, "--", *FORMULAS, *MARKUP, *ESCAPES)


@pytest.mark.parametrize("options", ["--format text", "--format json", "--format csv", "-o key.txt"])
def test_no_escape_reaches_the_terminal(odd, options):
    output = odd(*options.split(), "--leftovers").output
    assert not OBEYED.search(output)
    assert r"\x1b" in output


@pytest.mark.parametrize("format", ["text", "json"])
def test_no_escape_comes_from_check(run, format):
    Path("odd.json").write_text(json.dumps({"grid": ["cat", "dog"], "words": ESCAPES[:-1]}))
    output = run("check", "odd.json", "--format", format, status=1).output
    assert not OBEYED.search(output)
    assert "9b2Jcat" in output


def test_json_keeps_each_word_exactly(odd):
    assert list(json.loads(odd("--format", "json").stdout)) == [*FORMULAS, *MARKUP, *ESCAPES]


def test_csv_holds_no_formula(odd):
    _, *rows = csv.reader(io.StringIO(odd("--format", "csv").stdout))
    assert [row[0] for row in rows[: -len(ESCAPES)]] == [*(f"'{word}" for word in FORMULAS), *MARKUP]
    assert [len(row) for row in rows] == [7] * len(FORMULAS + MARKUP + ESCAPES)


def test_a_sheet_prints_markup_as_it_stands(run):
    run("solve", "farm.txt", *MARKUP, "=1+1", ESCAPES[0], "--title", "#pagebreak()", "-o", "key.pdf")
    (page,) = PdfDocument("key.pdf")
    text = page.get_textpage().get_text_bounded()
    assert [word for word in [*MARKUP, "=1+1", r"\x1b[31mcat", "#pagebreak()"] if word not in text] == []


def test_an_svg_gains_no_element(run):
    run("solve", "farm.txt", *MARKUP, "--title", MARKUP[1], "-o", "key.svg")
    tags = {element.tag.split("}")[1] for element in ElementTree.parse("key.svg").iter()}
    assert "path" in tags
    assert not tags & {"b", "script"}


@pytest.mark.parametrize(
    "arguments",
    [
        ["\x1b[2J.txt"],
        ["farm.txt", "-o", "\x1b[2J/key.txt"],
        ["farm.txt", "--directions", "\x1b[2J"],
        ["farm.txt", "--format", "\x1b[2J"],
        ["farm.txt", "--page", "\x1b[2J"],
        ["farm.txt", "--\x1b[2J"],
    ],
)
def test_no_escape_hides_in_an_error(run, arguments):
    message = run("solve", *arguments, status=2, color=True).stderr
    assert not OBEYED.search(message)
    assert r"\x1b[2" in message
