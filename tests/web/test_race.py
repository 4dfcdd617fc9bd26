"""The computer's side of a race."""

import pytest

from wordsearch import Match, Puzzle, WordSearch, WordSearchError, generate
from wordsearch.assist import race
from wordsearch.assist.race import PACES, plan
from wordsearch.wordlists.themes import theme

OPPONENTS = ("brute-force", "backtracking", "heuristic")


@pytest.fixture(scope="module")
def puzzle():
    return generate(theme("ocean")[:12], size=14, seed=1)


@pytest.mark.parametrize("algorithm", OPPONENTS)
@pytest.mark.parametrize("pace", PACES.values())
def test_the_pace_is_the_time_a_word(puzzle, algorithm, pace):
    planned = plan(puzzle, algorithm, pace)
    assert planned.seconds == pytest.approx(12 * pace)
    assert planned.finds.keys() == set(puzzle.words)
    assert 0 < planned.true_seconds < planned.seconds


@pytest.mark.parametrize("algorithm", OPPONENTS)
def test_the_eye_goes_where_the_algorithm_looked(puzzle, algorithm, monkeypatch):
    looks = [e for e in WordSearch(puzzle.grid, algorithm=algorithm).trace(puzzle.words) if not isinstance(e, Match)]
    monkeypatch.setattr(race, "GLANCES", len(looks))
    whole = plan(puzzle, algorithm, 10)
    assert whole.eye == looks[: whole.looks]
    for match, at in whole.finds.values():
        assert whole.eye[round(at / whole.seconds * whole.looks) - 1] in match.cells

    monkeypatch.setattr(race, "GLANCES", whole.looks // 3)
    assert plan(puzzle, algorithm, 10).eye == whole.eye[::4]


@pytest.mark.parametrize("algorithm", OPPONENTS)
def test_every_occurrence_counts_and_absent_words_do_not(algorithm):
    planned = plan(Puzzle(["peanut", "xxxxxx", "aepcfé"], ["pea", "peanut", "yak", "c-fe", "pea"]), algorithm, 5)
    assert [match.start for match in planned.matches if match.word == "pea"] == [(1, 1), (3, 3)]
    assert planned.answers["pea"].start == (3, 3)
    assert (planned.missing, planned.finds.keys(), planned.seconds) == (["yak"], {"pea", "peanut", "c-fe"}, 15)


def test_full_speed_is_the_measured_time(puzzle):
    planned = plan(puzzle, pace=None)
    assert planned.seconds == planned.true_seconds > 0
    assert not planned.eye


@pytest.mark.parametrize(
    ("puzzle", "rules", "message"),
    [
        (Puzzle(["cat"], []), {}, "nothing to race for"),
        (Puzzle(["cat"], ["tac"]), {"directions": "E"}, "nothing to race for"),
        (Puzzle(["cat"], ["cat"]), {"wrap": True}, "straight lines"),
        (Puzzle(["a" * 51] * 50, ["a"]), {}, "Too many cells"),
        (Puzzle(["cat"], map(str, range(201))), {}, "Too many words"),
        (Puzzle(["a" * 50] * 50, ["aa", "aaa", "aaaa"]), {}, "Too many matches"),
    ],
)
def test_refusals(puzzle, rules, message):
    with pytest.raises(WordSearchError, match=message):
        plan(puzzle, **rules)
