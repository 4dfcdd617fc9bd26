"""The stages that need no network."""

from itertools import combinations, product

import numpy as np
import pytest

from wordsearch.readers.picture import outline
from wordsearch.readers.picture.alphabet import LATIN, shape_of
from wordsearch.readers.picture.grids import Sighting
from wordsearch.readers.picture.mesh import NOWHERE, Mesh
from wordsearch.readers.picture.outline import without_labels
from wordsearch.readers.picture.runs import Runs, confirmed


def sighting(rows, doubts=()):
    """`doubts` gives, for a (row, column) counted from 0, the other letter that the cell may be."""
    texts = np.array([list(row) for row in rows], "U2")
    sureness, chances = np.ones(texts.shape), np.zeros((*texts.shape, len(LATIN.letters)))
    for place, letter in dict(doubts).items():
        sureness[place], chances[(*place, LATIN.letters.index(letter))] = 0.6, 0.4
    return Sighting(None, texts, sureness, chances, 100)


@pytest.mark.parametrize(
    "row, doubts, words, repaired",
    [
        ("QTTER", {(0, 0): "o"}, ["otter"], "OTTER"),
        ("RETTQ", {(0, 4): "o"}, ["Otter"], "RETTO"),
        ("qtter", {(0, 0): "o"}, ["OTTER"], "otter"),
        ("QTTER", {}, ["otter"], "QTTER"),  # the cell is clear
        ("QTTER", {(0, 0): "o"}, ["utter"], "QTTER"),  # it does not look like that letter
        ("QTTEP", {(0, 0): "o", (0, 4): "r"}, ["otter"], "QTTEP"),  # too much of the word
        ("QWL", {(0, 0): "o"}, ["owl"], "QWL"),
        ("QTTER", {(0, 0): "o"}, ["otter", "qtte"], "QTTER"),  # another word stands on it
        ("QTTEROTTER", {(0, 0): "o"}, ["otter"], "QTTEROTTER"),  # the word is there already
    ],
)
def test_a_word_repairs_only_what_was_in_doubt(row, doubts, words, repaired):
    assert "".join(confirmed(Runs(sighting([row], doubts)), words).texts[0]) == repaired


@pytest.mark.parametrize(
    "word, is_there", [("ñu", True), ("BIÑ", True), ("A-B, c", True), ("cd", False), ("ÄNU", True)]
)
def test_words_are_placed_along_every_line(word, is_there):
    assert bool(Runs(sighting(["ABC", "DIE", "UÑA", "UNA"])).place(word)) == is_there


def test_a_mesh_fills_in_unseen_cells():
    rows, columns = np.indices((8, 9))
    true = 50 + (20 + 3j) * columns + (22j - 1) * rows
    seen = np.where((rows == 3) | (columns == 8), NOWHERE, true)
    assert Mesh.through(seen, 10).centres == pytest.approx(true)


ODDS = {"#": 7, "?": 2, "g": 0.5, ".": -9}  # a clear letter, an unclear mark, a faint letter, and nothing
FULL = ["########"] * 8
HEART = [".##...##.", "####.####", "#########", ".#######.", "..#####..", "...###...", "....#...."]
BOOT = [*["..#####......"] * 6, ".##########..", *["#############"] * 2, "####..######."]


@pytest.mark.parametrize(
    ("seen", "kept"),
    [
        ([".#......", *FULL], ["........", *FULL]),  # a stray letter of the title
        ([".####...", *FULL], ["........", *FULL]),
        (["...##...", "........", *FULL], ["........"] * 2 + FULL),
        ([*FULL[:7], "###.###?", "????????"], [*FULL, FULL[0]]),  # a blotted cell, and a blurred row
        ([row + end for row, end in zip(FULL, "?..??...", strict=True)], [row + "." for row in FULL]),  # pen marks
        (["gggggggg", "g#g##gg#", *FULL], FULL[:2] + FULL),  # an answer key
        (["##......", *FULL], ["##......", *FULL]),  # rows that a title's box cuts short
        (["##..?..#", "##.....#", *FULL], ["##.....#"] * 2 + FULL),
        ([*FULL, "##....##", *FULL], [*FULL, "##....##", *FULL]),
        (HEART, HEART),
        ([*HEART[:5], "#..#?#..g", "gg..#...."], HEART),
        (BOOT, BOOT),
    ],
)
def test_the_likeliest_outline_is_the_grid(seen, kept):
    odds = np.array([[ODDS[sign] for sign in row] for row in seen], float)
    figure = outline.likeliest_outline(odds)
    assert ["".join(".#"[int(cell)] for cell in row) for row in figure] == kept
    assert outline.is_a_grid(figure, odds > 0)


@pytest.mark.parametrize(
    "lines",
    [
        ["OTTER", "KINGFISHER", "EEL", "DRAGONFLY", "NEWT", "STICKLEBACK", "VOLE", "MOORHEN"],
        ["IT IS A TRUTH THAT A", "MAN IN A BOAT IS IN ", "WANT OF AN OAR OR TW", "O AND OF A FAIR WIND"] * 2,
    ],
)
def test_typewritten_text_is_no_grid(lines):
    odds = np.array([[-9.0 if sign == " " else 7.0 for sign in line.ljust(20)] for line in lines])
    assert not outline.is_a_grid(outline.likeliest_outline(odds), odds > 0)


LETTERS = ["KEWHTRAM", "MAKHWETR", "TRMAEKWH", "HWTERMKA"] * 2
COUNTED = [row + str(number) for number, row in enumerate(LETTERS, 1)]
DIAMOND = ["...K...", "..EWH..", ".TRAMK.", "HWETRM0", ".MAKEW.", "..HTR..", "...A..."]


@pytest.mark.parametrize(
    ("seen", "labels"),
    [
        (LETTERS, ""),
        (COUNTED, "12345678"),
        ([row + beyond for row, beyond in zip(COUNTED, "X..XX.X.", strict=True)], "12345678"),  # a list's bullets
        ([label + row for label, row in zip("ABCDEFG", DIAMOND, strict=True)], "ABCDEFG"),
        (DIAMOND, ""),
    ],
)
def test_labels_are_taken_off_every_side(seen, labels):
    signs = np.array([list(row) for row in seen])
    odds, names = np.where(signs == ".", -9.0, 7.0), np.vectorize(shape_of)(signs)
    kept = without_labels(odds, names) > 0
    assert "".join(signs[(odds > 0) & ~kept]) == labels


def test_the_best_rectangle_is_that_of_brute_force():
    rng = np.random.default_rng(0)
    for _ in range(50):
        odds = rng.normal(size=rng.integers(1, 6, 2))
        ranges = [[slice(*ends) for ends in combinations(range(side + 1), 2)] for side in odds.shape]
        assert odds[outline._best_window(odds)].sum() == max(odds[window].sum() for window in product(*ranges))
