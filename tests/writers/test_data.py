import csv
import io
import json
import random

import pytest

from wordsearch import Puzzle, WordSearch, solve
from wordsearch.writers import data as writer
from wordsearch.writers.data import csv_pieces, json_pieces
from wordsearch.writers.printout import Printout
from wordsearch.writers.screen import Screen


@pytest.mark.parametrize("seed", range(20))
def test_every_format_holds_every_match_across_batches(seed, monkeypatch):
    monkeypatch.setattr(writer, "BATCH", 3)
    chance = random.Random(seed)
    grid = ["".join(chance.choices("abc", k=6)) for _ in range(5)]
    words = ["".join(chance.choices("abcd", k=chance.randint(1, 3))) for _ in range(8)]
    rules = chance.choice([{}, {"wrap": True}, {"bends": True}])
    matches = WordSearch(grid, **rules).find_all(words)
    expected = [(match.word, *match.start, *match.end) for match in matches]
    solution = solve(Puzzle(grid, words), every=True, **rules)

    data = json.loads("".join(json_pieces(solution)))
    assert list(data) == list(dict.fromkeys(words))
    assert [(word, *each["start"], *each["end"]) for word in data for each in data[word]] == expected
    _, *rows = csv.reader(io.StringIO("".join(csv_pieces(solution))))
    assert [(row[0], *map(int, row[1:5])) for row in rows if row[1]] == expected
    lines = "".join(Printout(solution).pieces(Screen())).splitlines()
    places = [line.translate(str.maketrans("(,)", "   ")).split() for line in lines if ")  (" in line]
    assert [(place[0], *map(int, place[1:5])) for place in places] == expected


@pytest.mark.parametrize("pieces", [json_pieces, csv_pieces, lambda solution: Printout(solution).pieces(Screen())])
def test_many_matches_come_in_small_pieces(pieces):
    sizes = list(map(len, pieces(solve(Puzzle(["a" * 120] * 120, "aa"), every=True))))
    assert max(sizes) < 100_000 < sum(sizes) / 5
