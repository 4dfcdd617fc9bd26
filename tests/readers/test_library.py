"""`read` hides no doubt, takes file objects and rules, and gives back whole whatever `generate` writes."""

import io
import pickle
import random

import pytest
from click.testing import CliRunner

from tests.readers.samples import page, sample, upload
from wordsearch import Page, Puzzle, ReadingWarning, WordSearchError, draw, generate, read, read_all
from wordsearch.cli import main
from wordsearch.model import limits
from wordsearch.readers import picture
from wordsearch.readers.reading import Reading
from wordsearch.writers.data import puzzle_json

PUZZLE = sample(0)
TEXT = page(PUZZLE.grid, PUZZLE.words)


def test_notes_are_warnings_from_the_callers_line():
    noted = upload(page(PUZZLE.grid, PUZZLE.words, ["zebra"]))
    with pytest.warns(ReadingWarning, match="'zebra'") as caught:
        assert read(noted) == PUZZLE
    assert [(str(each.message), each.filename) for each in caught] == [(*read_all(noted)[0].notes, __file__)]


def test_doubtful_cells_are_warnings(monkeypatch):
    monkeypatch.setattr(picture, "read_picture", lambda *_: [Reading(PUZZLE, doubtful=frozenset({(1, 2)}))])
    with pytest.warns(ReadingWarning, match=r"Hard to read.* at \(1, 2\)"):
        read(upload(b"\xff\xd8\xff\xe0"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("stream", [io.StringIO(TEXT), io.BytesIO(TEXT.encode("utf-16"))], ids=["text", "bytes"])
def test_a_file_object(stream):
    assert read(stream) == PUZZLE
    assert not stream.closed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"path": ["cat"]}, "is not a file"),
        ({"puzzle": 0}, "1 or more"),
        ({"page": "2"}, "whole number"),
        ({"directions": "up"}, "up"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(WordSearchError, match=message):
        read(**{"path": io.StringIO(TEXT)} | arguments)


def test_the_rules_say_what_stands_in_the_grid():
    text = "HEQZX\nORJVK\nNQMOZ\nXZJTH\nVKQXZ\n\nheron moth"
    assert read(upload(text)).words == ()
    assert read(upload(text), bends=True).words == ("heron", "moth")


TEXTS = [
    "cat",
    "a: b",
    "Grid:",
    "Words, one a line:",
    "Words and clues, one a line:",
    '"q"',
    " x ",
    "a\nb",
    "a = b",
    ":",
]


@pytest.mark.parametrize("form", [str, puzzle_json])
def test_both_stored_forms_keep_clues(form):
    rng = random.Random(0)
    for _ in range(200):
        words = rng.choices(TEXTS, k=rng.randint(1, 4))
        puzzle = Puzzle(["ab", "cd"], words, None, {word: rng.choice(["", *TEXTS]) for word in words})
        assert read(upload(form(puzzle))) == puzzle


def test_a_puzzle_with_clues_is_a_value():
    puzzle = generate(["cat", " dog"], clues={" dog": "it barks", "hen": "unlisted"})
    assert puzzle.clues == {"dog": "it barks"}
    assert {puzzle} == {pickle.loads(pickle.dumps(puzzle))}


def test_our_own_picture_is_read_from_the_puzzle_that_it_carries():
    (reading,) = read_all(upload(draw([Page(sample(1))], "png")))
    assert (reading.puzzle, reading.photo) == (sample(1), None)


WRITTEN = {
    "phrases": ["a stitch in time saves nine", "yes, please", "c++", "t. rex", "Apollo 13", "Key"],
    "one row": ["sunflower", "--size", "1x12"],
    "one column": ["sunflower", "--size", "12x1"],
    "thin": ["cat", "horse", "guinea pig", "--size", "3x20"],
    "a shape": ["otter", "heron", "badger", "weasel", "stoat", "--shape", "diamond"],
    "digits": ["1066", "1492", "007", "1945"],
    "Turkish": ["İzmir", "ılık", "kedi", "çiçek"],
    "Greek": ["γάτα", "σκύλος", "άλογο", "ψάρι"],
    "Hebrew": ["שלום", "כלב", "בית ספר", "חתול"],
    "Arabic": ["سلام", "كلاب", "ملاك", "مدرسة"],
    "Hindi": ["पानी", "किताब", "विद्यालय", "हाथी"],
    "Thai": ["แมว", "สุนัข", "โรงเรียน", "ช้าง"],
    "Chinese": ["苹果", "香蕉", "西瓜", "葡萄干"],
    "Korean": ["고양이", "강아지", "학교", "사과나무"],
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("suffix", ["txt", "pdf", "svg", "png"])
@pytest.mark.parametrize("name", WRITTEN)
def test_what_generate_writes_reads_back_whole(name, suffix, tmp_path):
    def generated(file):
        arguments = ["generate", *WRITTEN[name], "--seed", "1", "--title", "Our week", "-o", str(tmp_path / file)]
        assert CliRunner().invoke(main, arguments).exit_code == 0
        puzzle = read(tmp_path / file)
        return ["".join(row).replace("_", " ") for row in puzzle.grid], puzzle.words, puzzle.title

    assert generated(f"sheet.{suffix}") == generated("puzzle.json")


def test_generate_keeps_a_lists_clues(tmp_path):
    (path := tmp_path / "list.txt").write_text("perro = dog\ngato = cat\n")
    printed = CliRunner().invoke(main, ["generate", "--words", str(path)]).stdout
    assert read(upload(printed)).clues == {"perro": "dog", "gato": "cat"}


def test_a_drawing_that_was_edited_is_read_by_its_looks(monkeypatch):
    seen = Puzzle(["abc"], ["seen"])
    monkeypatch.setattr(picture, "read_picture", lambda *_: [Reading(seen)])
    drawn = draw([Page(PUZZLE)], "svg")
    assert read(upload(drawn)) == PUZZLE
    assert read(upload(drawn.replace(b"<path", b"<path ", 1))) == seen


@pytest.mark.parametrize("head", ["", "Pond\n\n"])
@pytest.mark.parametrize("between", ["\n", ", "])
def test_too_long_a_list_is_refused_before_it_is_taken_apart(head, between, monkeypatch):
    monkeypatch.setattr(limits, "LINES", 1000)
    monkeypatch.setattr(limits, "PIECES", 1000)
    monkeypatch.delattr("wordsearch.readers.formats.flow._tokens")
    with pytest.raises(WordSearchError, match=r"Too many (words|lines)"):
        read(upload(head + TEXT + between.join(["cat"] * 1001)))
