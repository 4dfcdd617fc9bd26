import subprocess
import sys

import pytest

from wordsearch import Puzzle
from wordsearch.assist.solution import solve


@pytest.mark.parametrize(
    ("grid", "words", "options", "leftovers", "message"),
    [
        (["CATH", "DOGI"], ["cat", "dog"], {}, "HI", "HI"),
        (["CATH__", "DOGI. "], ["cat", "dog"], {}, "HI", "HI"),
        (["CATH", "DOGI"], ["cat"], {}, "HDOGI", None),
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
