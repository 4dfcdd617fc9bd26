import random
import subprocess
import sys
from itertools import product

import pytest

from benchmarks.assist import tiled
from tests.search import naive
from wordsearch import Puzzle, WordSearch, hint, solve
from wordsearch.model import limits


@pytest.mark.parametrize(
    ("grid", "words", "options", "leftovers", "message"),
    [
        (["CATH", "DOGI"], ["cat", "dog"], {}, "HI", "HI"),
        (["CATH__", "DOGI. "], ["cat", "dog"], {}, "HI", "HI"),
        (["CATH", "DOGI"], ["cat"], {}, "HDOGI", None),
        (["CATH", "DOGI"], ["cat", "dog", "owl"], {}, "HI", None),
        (["CAT", "DOG"], ["cat", "dog"], {}, "", None),
        (["CATH", "CATI"], ["cat"], {}, "HCATI", None),
        (["CATH", "CATI"], ["cat"], {"every": True}, "HI", "HI"),
        (["CAO", "KTS"], ["cats"], {"bends": True}, "OK", "OK"),
        (["TS!CA"], ["cats"], {"wrap": True}, "!", "!"),
        (["C?TS!"], ["cats"], {"wildcard": "?"}, "!", "!"),
        ([["CH", "A", "T", "A", "IJ"]], ["chata"], {}, "IJ", "IJ"),
        (["A" * 500 + "B" * 151], ["A" * 500], {}, "B" * 151, None),
    ],
)
def test_leftovers(grid, words, options, leftovers, message):
    solution = solve(Puzzle(grid, words), **options)
    assert (solution.leftovers, solution.message) == (leftovers, message)


def test_answers_matches_and_spellings():
    puzzle = Puzzle(["KAESE", "CATAC"], ["cat", "dog", "Käse"])
    one, every = solve(puzzle), solve(puzzle, every=True)
    assert one.answers == every.answers
    assert [match.word for match in one.matches] == ["cat", "Käse"]
    assert [match.word for match in every.matches] == ["cat", "cat", "Käse"]
    assert one.spellings == {"Käse": "KAESE"}


def test_the_extras_load_only_when_asked_for():
    code = (
        "import sys; from wordsearch import Puzzle; from wordsearch.assist.solution import solve;"
        "solution = solve(Puzzle(['elephxnt'], 'elephant')); print('wordsearch.assist.typos' in sys.modules);"
        "print(len(solution.near_misses), 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "1", "False"]


@pytest.mark.parametrize(
    ("grid", "words", "options", "texts"),
    [
        (["CATNAP", "LIZARD", "CATOWL", "MONKEY"], ["lizard", "cat", "owl", "monkey"], {}, ("NAPCAT", "CATNAP")),
        # The copy inside PEANUT is no answer, and the two places of EE leave the same letters.
        (["PEANUT", "PEAHIS"], ["pea", "peanut"], {}, ("HIS",)),
        (["CATEEE"], ["cat", "ee"], {}, ("E",)),
        (["CATNAP", "CATOWL"], ["cat", "CAT", "owl"], {}, ("NAPCAT", "CATNAP")),
        (["ITSNAP", "ITSOWL"], ["its", "it's", "owl"], {}, ("NAPITS", "ITSNAP")),
        (["CAT", "TOP", "DOG"], ["cat", "top", "dog"], {"bends": True}, ("",)),
        (["TCAT", "XDOG"], ["cat", "dog"], {"bends": True}, ("TX",)),
        (["TAXT", "CDOG"], ["cat", "dog"], {"bends": True}, ("XT",)),
        (["TAT", "CXD", "SGO"], ["cat", "dogs"], {"bends": True}, ("TX",)),
        (["TAX", "CTD", "SGO"], ["cat", "dogs"], {"bends": True}, ("XT", "TX")),
    ],
)
def test_readings(grid, words, options, texts):
    solution = solve(Puzzle(grid, words), **options)
    assert solution.readings == (texts, True)
    assert solution.message == (texts[0] or None if len(texts) == 1 else None)


def test_readings_are_cut_short_and_say_so():
    rows = [f"{word}x{word}" for word in ("ab", "cd", "ef", "gh", "ij")]
    readings = solve(Puzzle(rows, [row[:2] for row in rows]), directions="E").readings
    assert (len(set(readings.texts)), readings.is_whole) == (8, False)


def is_apart(paths):
    cells = [cell for path in paths for cell in path]
    return len(cells) == len(set(cells))


@pytest.mark.parametrize("wrap", [False, True])
def test_answers_and_readings_against_every_choice(wrap):
    rng, moved = random.Random(0), 0
    for _ in range(150):
        grid = ["".join(rng.choices("abcd", k=3)) for _ in range(3)]
        words = list({"".join(rng.choices("abcd", k=rng.randint(1, 3))): 0 for _ in range(rng.randint(2, 4))})
        solution = solve(Puzzle(grid, words), bends=True, wrap=wrap)
        paths = [[cells for _, cells in naive.matches(grid, word, wrap=wrap, bends=True)] for word in words]
        choices = list(product(*filter(None, paths)))
        answers, apart = tuple(match.cells for match in solution.matches), list(filter(is_apart, choices))
        assert answers in (apart or choices[:1])
        assert answers == choices[0] or not is_apart(choices[0])
        moved += answers != choices[0]
        left = {
            "".join(grid[r - 1][c - 1] for r, c in solution.puzzle.grid.positions() if (r, c) not in sum(choice, ()))
            for choice in apart or choices
        }
        texts, is_whole = solution.readings
        assert set(texts) == left if is_whole else set(texts) <= left and len(left) > 1
    assert moved > 20


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("message", [0, 24])
def test_words_that_tile_a_grid(seed, message):
    rows, words = tiled(20, random.Random(seed), message)
    solution = solve(Puzzle(rows, words), bends=True)
    assert is_apart(match.cells for match in solution.matches)
    assert len(solution.leftovers) == message
    assert not is_apart(match.cells for match in WordSearch(rows, bends=True).find(words).values())


def test_a_choice_past_its_limit_is_owned_up_to(monkeypatch):
    monkeypatch.setattr(limits, "TILING_STEPS", 10)
    rows, words = tiled(20, random.Random(0), 24)
    solution = solve(Puzzle(rows, words), bends=True)
    assert (solution.is_settled, solution.message) == (False, None)


def test_a_hint_leads_to_the_answer_chosen_together():
    assert hint(Puzzle(["CAT", "TOP", "DOG"], ["cat", "top", "dog"]), "top", 2, bends=True).cell == (2, 1)


@pytest.mark.parametrize(
    ("row", "word", "letters"),
    [
        ("C?T", "cat", {2: "A"}),
        ("?ce?ream", "Ice cream", {1: "i", 4: "c"}),
        ("CAF?", "café", {4: "É"}),
        ("CAT", "cat", {}),
        ("???S", "cat", {1: "C", 2: "A", 3: "T"}),
        ("???s", "CAT", {1: "c", 2: "a", 3: "t"}),
        ("PR?S", "prĳs", {3: "IJ"}),
        ("PR??S", "PRĲS", {3: "I", 4: "J"}),
        ("?J?", "ĳĳ", {1: "I", 3: "IJ"}),
    ],
)
def test_what_a_wildcard_stands_for(row, word, letters):
    solution = solve(Puzzle([row], word), wildcard="?")
    assert solution.wildcards(solution.matches[0]) == {(1, column): letter for column, letter in letters.items()}


@pytest.mark.parametrize("again", ["TOP", "to'p", "tóp"])
@pytest.mark.parametrize("rules", [{}, {"wildcard": "?"}])
def test_entries_that_are_one_word_take_one_path(again, rules):
    solution = solve(Puzzle(["CAT", "TOP", "DOG"], ["cat", again, "top", "dog"]), bends=True, **rules)
    rows = [(match.word, {row for row, _ in match.cells}) for match in solution.matches]
    assert rows == [("cat", {1}), (again, {2}), ("top", {2}), ("dog", {3})]
    assert solution.readings == (("",), True)


def test_words_that_wildcards_put_on_the_same_cells_are_still_two():
    solution = solve(Puzzle(["???", "???"], ["cat", "dog"]), bends=True, wildcard="?")
    assert solution.leftovers == ""
