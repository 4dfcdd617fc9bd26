"""A puzzle depends on the seed, its own list, its number among that list's copies, and the options."""

import json

import pytest
from click.testing import CliRunner

from wordsearch import Puzzle, WordList, book, generate, read, solve, wordlists
from wordsearch.cli import main
from wordsearch.web import jobs, questions
from wordsearch.wordlists.themes import THEMES, theme

LISTS = [WordList(theme(name)[:8], name) for name in THEMES[:4]]
HEBREW = WordList(["שלום", "ספר", "תלמיד", "מורה"] * 20, "Hebrew")
LONG = [word for word in wordlists.common() if len(word) == 8][::30][:20]


def grids(lists, **options):
    return [puzzle.grid for puzzle in book(lists, **options)]


@pytest.mark.parametrize("options", [{}, {"sample": 5}])
def test_no_grid_comes_twice_in_a_book_or_under_another_seed(options):
    made = [grid for seed in (-1, 0, 1, 2) for grid in grids([*LISTS, LISTS[0]], count=3, seed=seed, **options)]
    assert len(set(made)) == 4 * 5 * 3


@pytest.mark.parametrize("options", [{}, {"sample": 3}, {"level": "easy"}, {"level": ["easy", "hard"]}])
def test_a_list_gives_the_same_puzzles_whatever_the_other_lists(options):
    alone = [grid for listed in [HEBREW, *LISTS] for grid in grids([listed], count=2, seed=1, **options)]
    assert grids([HEBREW, *LISTS], count=2, seed=1, **options) == alone


def test_a_list_that_comes_again_is_its_next_copy():
    assert grids([LISTS[0], LISTS[1], LISTS[0]], seed=1)[::2] == grids(LISTS[:1], count=2, seed=1)


def test_lists_of_like_words_do_not_hide_them_in_the_same_places():
    puzzles = book([WordList([word]) for word in LONG], size=12, seed=1)
    assert len({solve(puzzle).matches[0].start for puzzle in puzzles}) > 10


def test_generate_and_book_agree():
    assert book(LISTS[:1], seed=5) == [generate(LISTS[0], seed=5)]


@pytest.mark.parametrize(
    "sheet", [{}, {"paper": "a5", "large_print": True}, {"paper": "letter", "layout": "book"}], ids=str
)
def test_every_format_and_the_page_hold_the_same_grid(sheet, tmp_path):
    words, options = LONG[:16], [f"--{name.replace('_', '-')}={value}" for name, value in sheet.items()]
    question = questions.Make.parse(json.dumps({"lists": [{"words": words}], "seed": 1, **sheet}).encode())
    found = {Puzzle(jobs.make(question).previews[0].puzzle["grid"]).grid}
    for ending in ("txt", "json", "jsonl", "html", "pdf", "docx", "svg", "png"):
        path = tmp_path / f"puzzle.{ending}"
        command = ["generate", *words, "--seed=1", *(each.removesuffix("=True") for each in options), f"-o{path}"]
        assert CliRunner().invoke(main, command).exit_code == 0
        found.add(read(path).grid)
    assert len(found) == 1
    assert (found == {generate(words, seed=1).grid}) == (not sheet)
