"""The computer's side of a race."""

import random

import pytest

from wordsearch import Match, Puzzle, WordSearch, WordSearchError, generate
from wordsearch.assist import race
from wordsearch.assist.race import PACES, race_plan
from wordsearch.wordlists.themes import theme

OPPONENTS = ("brute-force", "backtracking", "heuristic")


@pytest.fixture(scope="module")
def puzzle():
    return generate(theme("ocean")[:12], size=14, seed=1)


@pytest.mark.parametrize("algorithm", OPPONENTS)
@pytest.mark.parametrize("pace", PACES.values())
def test_the_pace_is_the_time_a_word(puzzle, algorithm, pace):
    planned = race_plan(puzzle, algorithm, pace)
    assert planned.seconds == pytest.approx(12 * pace)
    assert [target.word for target in planned.words] == list(puzzle.words)
    assert 0 < planned.true_seconds < planned.seconds


@pytest.mark.parametrize("algorithm", OPPONENTS)
def test_the_eye_goes_where_the_algorithm_looked(puzzle, algorithm, monkeypatch):
    looks = [e for e in WordSearch(puzzle.grid, algorithm=algorithm).trace(puzzle.words) if not isinstance(e, Match)]
    monkeypatch.setattr(race, "GLANCES", len(looks))
    whole = race_plan(puzzle, algorithm, 10)
    assert whole.eye == looks[: whole.looks]
    matches = WordSearch(puzzle.grid).find(puzzle.words)
    for target in whole.words:
        assert whole.eye[round(target.at / whole.seconds * whole.looks) - 1] in matches[target.word].cells

    monkeypatch.setattr(race, "GLANCES", whole.looks // 4 + 1)
    assert race_plan(puzzle, algorithm, 10).eye == whole.eye[::4]


@pytest.mark.parametrize("algorithm", OPPONENTS)
def test_every_occurrence_counts_and_absent_words_do_not(algorithm):
    planned = race_plan(Puzzle(["peanut", "xxxxxx", "aepcfé"], ["pea", "peanut", "yak", "c-fe", "pea"]), algorithm, 5)
    targets = {target.word: target for target in planned.words}
    assert [start for start, _ in targets["pea"].places] == [(1, 1), (3, 3)]
    assert targets["pea"].answer == ((3, 3), (3, 1))
    assert (planned.missing, targets.keys(), planned.seconds) == (["yak"], {"pea", "peanut", "c-fe"}, 15)


@pytest.mark.parametrize("algorithm", OPPONENTS)
@pytest.mark.parametrize("cells", ["ab", "abcdef", "aeéö ", ["a", "b", "ab", "ba"], "ab字"], ids=str)
def test_the_replay_is_the_trace(algorithm, cells):
    chance = random.Random(1)
    for _ in range(60):
        width = chance.randint(1, 6)
        grid = [chance.choices(cells, k=width) for _ in range(chance.randint(1, 6))]
        words = ["a" + "".join(chance.choices([*cells, "-", "e"], k=chance.randint(0, 4))) for _ in range(6)]
        directions = chance.choice(["all", "forward", "diagonal", "N,SW"])
        search = WordSearch(grid, algorithm=algorithm, directions=directions, strict=chance.random() < 0.2)
        looks, firsts = [], {}
        for event in search.trace(words):
            if isinstance(event, Match):
                firsts.setdefault(event.word, (event, len(looks)))
            else:
                looks.append(event)
        replay = search.replay(words)
        assert (replay.firsts, list(replay.positions(range(replay.looks)))) == (firsts, looks)


def test_a_time_that_was_scaled_up_is_called_an_estimate(puzzle, monkeypatch):
    def looks_made(run):
        return float(WordSearch(puzzle.grid, algorithm="brute-force").replay(run()).looks)

    monkeypatch.setattr(race, "_measured", looks_made)  # a computer that takes a second a look
    measured = race_plan(puzzle, "brute-force", 10)
    monkeypatch.setattr(race, "TIMED_LOOKS", measured.looks // 3)
    estimated = race_plan(puzzle, "brute-force", 10)
    assert (measured.is_estimate, estimated.is_estimate) == (False, True)
    assert estimated.true_seconds == pytest.approx(measured.true_seconds)


def test_full_speed_is_the_measured_time(puzzle):
    planned = race_plan(puzzle, "auto", None)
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
        race_plan(puzzle, "heuristic", 10, **rules)
