import random

import pytest

from benchmarks.assist import planted
from wordsearch import Puzzle, WordSearch, WordSearchError, discover, wordlists


@pytest.mark.parametrize(
    ("grid", "dictionary", "options", "found"),
    [
        (["PEANUTS", "XMOONXX"], ["moon", "peanut", "nuts", "peanuts"], {}, ["peanuts", "moon"]),
        (["PEANUTS"], ["nuts", "peanuts"], {"every": True}, ["peanuts", "nuts"]),
        (["PEANUTS", "XXXNUTS"], ["nuts", "peanuts"], {}, ["peanuts", "nuts"]),
        (["PEANUTS", "PEANUTS"], ["nuts", "peanuts"], {"directions": "W,E"}, ["peanuts"]),
        (["STUNAEP", "XXXXXXX", "PEANUTS"], ["aeput", "pean", "peanuts"], {}, ["peanuts"]),
        (["STOP"], ["stop", "pots"], {}, ["stop", "pots"]),
        (["CATS"], ["cat", "at"], {"min_length": 3}, ["cat"]),
        (["CATS"], ["cat", "cat's", "cat s", "c-ats", "", "'"], {}, []),
        (["POLISH"], ["Polish", "polish", " POLISH\n"], {}, ["Polish"]),
        (["RESUME"], ["résumé", "resume"], {}, ["resume"]),
        (["RÉSUMÉ"], ["resume", "résumé"], {}, ["résumé"]),
        (["CAFÉS"], ["cafe\u0301s"], {"strict": True}, ["cafe\u0301s"]),
        (["MAßE", "SPAß"], ["spass", "masse"], {}, ["spass", "masse"]),
        (["पाठशाला"], ["पाठशाला", "शाला"], {"every": True}, ["पाठशाला"]),
        (["PEA", "TUN"], ["peanut", "anut"], {"bends": True}, ["peanut", "anut"]),
        (["ONXMO"], ["moon"], {"wrap": True}, ["moon"]),
        (["M?ON"], ["moon", "Moon", "muon"], {"wildcard": "?"}, ["moon", "muon"]),
        (["QUIZZES"], None, {}, ["quizzes"]),
    ],
)
def test_finds(grid, dictionary, options, found):
    solution = discover(Puzzle(grid, ["ignored"]), dictionary, **options)
    assert list(solution.answers) == list(solution.puzzle.words) == found
    assert list(dict.fromkeys(match.word for match in solution.matches)) == found


@pytest.mark.parametrize("seed", range(12))
def test_against_every_match(seed):
    rng = random.Random(seed)
    grid = planted(7, [], rng, "abc")
    words = list(dict.fromkeys("".join(rng.choices("abc", k=rng.randint(3, 7))) for _ in range(150)))
    rules = {"directions": rng.choice(["all", "forward"]), "wrap": seed % 3 == 0}
    matches = [(m.word, set(m.cells)) for m in WordSearch(grid, **rules).find_all(words) if len(m.word) > 3]
    alone = {word for word, cells in matches if not any(cells < other for _, other in matches)}
    found = discover(Puzzle(grid), words, **rules)
    assert (set(found.answers), set(found.left_out)) == (alone, {word for word, _ in matches} - alone)
    assert set(discover(Puzzle(grid), words, every=True, **rules).answers) == {word for word, _ in matches}


def test_a_length_below_one_is_refused():
    with pytest.raises(WordSearchError, match="1 or more"):
        discover(Puzzle(["cats"]), min_length=0)


def test_the_lists_are_sorted_plain_words():
    for words in (wordlists.english(), wordlists.common(), wordlists.rude()):
        assert list(words) == sorted(set(words))
        assert all(word.isascii() and word.isalpha() and word.islower() for word in words)
    assert set(wordlists.common()) < set(wordlists.english())


def test_the_dictionary_is_polite_but_not_prudish():
    english = set(wordlists.english())
    forms = {word + ending for word in wordlists.rude() for ending in ("", "s", "es", "ed", "ing", "er", "y")}
    innocent = "butted butter buttes butting buttery cocked cocking cocky crapes dicker monger pricked pricking"
    assert forms & english <= {*innocent.split(), "spiced", "spices", "spicing", "spicy"}
    assert english.isdisjoint(["raped", "shitty", "bitchiest", "cumming", "orgies", "shagged", "motherfuckers"])
    assert english >= {"class", "assess", "grape", "cocktail", "title", "therapist", "analysis", "colour", "color"}
