"""Slips at the command line and in a teacher's files are refused or remarked on, and never pass unnoticed."""

from pathlib import Path

import pytest

from wordsearch import read, read_lists


@pytest.mark.parametrize("command", [["generate"], ["solve", "farm.txt"]])
def test_a_list_given_without_its_option_is_no_word(run, command):
    Path("list.txt").write_text("cow\ndog\n")
    assert "put --words before it" in run(*command, "list.txt", status=2).stderr


def test_commas_part_the_words_that_are_typed(run):
    assert run("generate", "cat,", "guinea pig,dog,", "pig").stdout.endswith(":\ncat\nguinea pig\ndog\npig\n")


def test_a_comma_in_a_clue_makes_no_book(run):
    Path("pets.csv").write_text("Word,Clue\ncat,It purrs, and sleeps\ndog,It barks\nfish,It swims\n")
    (pets,) = read_lists("pets.csv")
    assert pets.clues == {"cat": "It purrs, and sleeps", "dog": "It barks", "fish": "It swims"}


def test_a_sheet_of_clues_with_one_word_is_not_wholly_checked(run):
    clues = "magnet: It attracts iron\ngravity: It pulls things down\nfriction: Rubbing force\nbulb: It glows\nenergy\n"
    Path("science.txt").write_text(clues)
    run("generate", "--words", "science.txt", "--seed", "1", "--no-key", "-o", "quiz.pdf")
    assert "not wholly checked" in run("check", "quiz.pdf", status=2).stdout
    assert (read("quiz.pdf").words, read("quiz.pdf").clues) == (("energy",), {})
