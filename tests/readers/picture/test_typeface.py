import cv2
import numpy as np

from wordsearch.readers.picture.typeface import unlikeness

LETTERS = "BDOX"


def tile(letter, rng):
    drawn = np.full((32, 32), 220, np.uint8)
    cv2.putText(drawn, letter, (8 + int(rng.integers(2)), 24), cv2.FONT_HERSHEY_SIMPLEX, 0.8, 30, 2)
    return (cv2.GaussianBlur(drawn, (0, 0), 1.5) + rng.normal(0, 6, drawn.shape)).clip(0, 255).astype(np.uint8)


def unlikeness_of(printed, read):
    rng = np.random.default_rng(0)
    return unlikeness(np.array([tile(letter, rng) for letter in printed]), np.eye(4)[list(map(LETTERS.index, read))])


def test_a_misread_cell_is_likest_to_its_true_letter():
    printed = "D" + "BDO" * 5
    unlike = unlikeness_of(printed, "O" + printed[1:])
    assert [LETTERS[best] for best in unlike.argmin(1)] == list(printed)
    assert unlike[0, LETTERS.index("O")] > 0.3


def test_a_letter_that_occurs_once_is_not_held_against_itself():
    printed = "X" + "BDO" * 5
    assert unlikeness_of(printed, printed)[0, LETTERS.index("X")] == 0
