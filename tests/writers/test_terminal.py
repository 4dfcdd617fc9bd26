import pytest

from wordsearch import Grid
from wordsearch.model import counted
from wordsearch.model.text_form import printable
from wordsearch.writers.screen import Screen, grid_lines, width_of


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("crème brûlée", "crème brûlée"),
        ("👨\u200d👩\u200d👧 می\u200cرود", "👨\u200d👩\u200d👧 می\u200cرود"),
        ("\x1b[2J", r"\x1b[2J"),
        ("a\r\nb\tc\x7f\x9b", r"a\r\nb\tc\x7f\x9b"),
        ("\u202etac\u2028", r"\u202etac\u2028"),
        ("caf\udce9", r"caf\udce9"),
    ],
)
def test_printable(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize(("text", "width"), [("żółw", 4), ("ёж", 2), ("e\u0301", 1), ("東京", 4), ("😀", 2), ("น้ำ", 2)])
def test_width(text, width):
    assert width_of(text) == width


def test_counted():
    assert [counted(1, "word"), counted(2000, "word"), counted(0, "place")] == ["1 word", "2,000 words", "0 places"]


@pytest.mark.parametrize(
    ("rows", "columns", "lines"),
    [
        (["東a", "b京"], 80, ["    1   2", "1  東   a", "2   b  京"]),
        ([["CH", "A"]], 80, ["    1   2", "1  CH   A"]),
        (["אב"], 80, ["   1  2", "1  א\u200e  ב\u200e"]),
        (["abcdefghijk"], 24, ["                    1 1", "  1 2 3 4 5 6 7 8 9 0 1", "1 a b c d e f g h i j k"]),
        (["abcdefghijk"], 23, []),
        (["a"] * 101, 80, []),
    ],
)
def test_the_grid_is_aligned_or_left_out(rows, columns, lines):
    assert grid_lines(Grid(rows), Screen(columns), {}, {}) == lines


def test_filler_is_dim_in_colour_and_dots_without():
    grid, marks = Grid(["ab_"]), {(1, 1): "7"}
    assert grid_lines(grid, Screen(), marks, {})[1] == "1  a  ·"
    assert "\x1b[7m a \x1b[0m\x1b[2m b \x1b[0m" in grid_lines(grid, Screen(colour=True), marks, {})[1]
