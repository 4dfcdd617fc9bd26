import pytest

from wordsearch import Puzzle, WordSearchError, hint
from wordsearch.assist.hints import Hint, Region

GRID = ["PEANUTQZ", "ELEPHXNT", "BCDFGJKL", "MQRSVWYZ", "BCDFGAEP"]
PUZZLE = Puzzle(GRID, ["PEANUT", "PEA"])


def test_each_level_tells_one_thing_more():
    hints = [hint(PUZZLE, "pea", level) for level in (1, 2, 3)]
    region = Region("in the bottom right quarter of the grid", 4, 5, 5, 8)
    assert [(h.region, h.cell, h.direction) for h in hints] == [
        (region, None, None),
        (region, (5, 8), None),
        (region, (5, 8), "W"),
    ]
    assert [h.message for h in hints] == [
        "pea starts in the bottom right quarter of the grid.",
        "pea starts at row 5, column 8.",
        "pea starts at row 5, column 8, and runs to the left (W ←).",
    ]


@pytest.mark.parametrize(
    ("grid", "rules", "region"),
    [
        (["xxxxtac"], {}, ("in the right half of the grid", 1, 5, 1, 7)),
        (list("catx"), {}, ("in the top half of the grid", 1, 1, 2, 1)),
        (["cat"], {}, ("somewhere in this small grid", 1, 1, 1, 3)),
        (["atxc"], {"wrap": True}, ("in the right half of the grid", 1, 3, 1, 4)),
        (["ca..", ".t.."], {"bends": True}, ("in the left half of the grid", 1, 1, 2, 2)),
        (["?atx"], {"wildcard": "?"}, ("in the left half of the grid", 1, 1, 1, 2)),
    ],
)
def test_the_region(grid, rules, region):
    assert hint(Puzzle(grid), "cat", **rules).region == region


def test_an_absent_word_is_placed_only_at_the_last_level():
    assert hint(PUZZLE, "giraffe", 3).message == "giraffe is not in the grid."
    assert hint(PUZZLE, "elephant", 2).message == "elephant was not found, but nearly: one letter is wrong."
    last = hint(PUZZLE, "elephant", 3)
    assert "X at (2, 6)" in last.message
    assert last.region is last.cell is last.direction is None


@pytest.mark.parametrize("bends", [False, True])
@pytest.mark.parametrize("word", ["penut", "PAENUT", "peanu", "eanut", "peanutq", "pea nuts"])
def test_a_misspelling_of_a_listed_word_gives_nothing_away(word, bends):
    for level in (1, 2, 3):
        asked = Hint(word, level, f"{word} is not on the list. Did you mean PEANUT?")
        assert hint(PUZZLE, word, level, bends=bends) == asked


@pytest.mark.parametrize(("word", "cell"), [("mouse", (2, 1)), ("Hou-se", (1, 1))])
def test_a_word_with_a_place_of_its_own_is_no_misspelling(word, cell):
    assert hint(Puzzle(["HOUSE", "MOUSE"], ["house"]), word, 2).cell == cell


def test_a_hint_says_when_its_word_is_not_on_the_list():
    assert hint(Puzzle(["OWLX"], "heron"), "owl", 2).message.startswith("owl is not on the list, but it starts at")
    assert hint(Puzzle(["OWLX"]), "owl", 2).message == "owl starts at row 1, column 1."


@pytest.mark.parametrize(("word", "level"), [("pea", 0), ("pea", 4), ("pea", "2"), ("--", 1)])
def test_bad_input(word, level):
    with pytest.raises(WordSearchError):
        hint(PUZZLE, word, level)
