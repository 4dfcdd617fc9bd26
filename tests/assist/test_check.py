import random

import pytest

from benchmarks.assist import planted
from wordsearch import Puzzle, WordSearch, check


@pytest.mark.parametrize(
    ("grid", "words", "options", "faults"),
    [
        (["CAT", "DOG"], ["cat", "dog"], {}, []),
        (["CAT"], ["cat", "dog"], {}, ["missing dog"]),
        (["CAT"], ["cat"], {"directions": "S"}, ["missing cat"]),
        (["CATAC"], ["cat"], {}, ["repeated cat"]),
        (["CATAC"], ["cat"], {"directions": "forward"}, []),
        (["KAYAK"], ["kayak"], {}, []),
        (["PEANUT"], ["pea", "peanut"], {}, ["nested pea"]),
        (["PEANUT"], ["tun", "peanut"], {}, ["nested tun"]),
        (["PEANUT.PEA"], ["pea", "peanut"], {}, []),
        (["PEANUT.PEA.PEA"], ["pea", "peanut"], {}, ["repeated pea"]),
        (["STOP"], ["stop", "pots"], {}, []),
        (["CAT"], ["cat", "cat"], {}, ["duplicate cat"]),
        (["ICECREAM"], ["Ice cream", "ICE-CREAM"], {}, ["duplicate Ice cream"]),
        (["CAT"], ["dog", "DOG"], {}, ["missing dog", "missing DOG", "duplicate dog"]),
        (["ITS.DOGS"], ["its", "it's", "dogs", "dog's", "dogs'"], {}, []),
        (["ITS"], ["it's", "It’s"], {}, ["duplicate it's"]),
        (["MASSE"], ["Maße", "Masse"], {}, []),
        (["STRASSE"], ["Straße", "STRASSE"], {}, ["duplicate Straße"]),
        (["PÈRE.PERE"], ["père", "pere"], {}, []),
        (["CLASS"], ["class"], {}, []),
        (["MASSAGE"], ["massage"], {}, []),
        (["SEX"], ["sex"], {}, []),
        (["CLASS"], [], {}, ["rude ass"]),
        (["CLASS.SSA"], ["class"], {"directions": "E"}, ["rude ass"]),
        (["SEASS"], ["seas"], {}, ["rude ass"]),
        (["PASSHOLE"], ["pass", "hole"], {}, ["rude asshole"]),
        (["..T", ".I.", "T.."], [], {}, ["rude tit"]),
        (["SÉX"], [], {"strict": True}, ["rude sex"]),
        (["CLASS.ÁSS"], ["class"], {}, ["rude ass"]),
        (["CLÁSS.ASS"], ["class"], {}, ["rude ass"]),
        (["CLÁSS.BASS"], ["cláss", "bass"], {}, []),
        (["MÖWEN.MOEWE"], ["möwen"], {"forbid": "Möwe"}, ["rude Möwe"]),
        (["AÑO"], [], {"forbid": "ano"}, []),
        (["XXXX", "HELL"], [], {}, []),
        (["CAT.BOB"], ["cat"], {"forbid": ["Bob", "at"]}, ["rude Bob"]),
        (["CAT.BOB"], ["cat"], {"forbid": "bob"}, ["rude bob"]),
        (["SEX"], [], {"forbid": ["SEX"]}, ["rude sex"]),
        (["PUTA.CON.BITE"], [], {}, []),
        (["PUTA.CON.SEX"], [], {"language": "es"}, ["rude sex", "rude puta"]),
        (["ATUP"], [], {"language": "es-MX"}, ["rude puta"]),
        (["PUTA"], [], {"language": "ES"}, ["rude puta"]),
        (["MERDA"], [], {"language": "pt_BR"}, ["rude merda"]),
        (["SEX"], [], {"language": "en"}, ["rude sex"]),
        (["COMPUTADORA"], ["computadora"], {"language": "es"}, []),
        (["CABRON"], [], {"language": "es"}, ["rude cabrón"]),
        (["MOEPSE"], [], {"language": "de"}, ["rude möpse"]),
        (["scheiße"], [], {"language": "de"}, ["rude scheisse"]),
        ([["W", "IJ", "F"]], [], {"language": "nl"}, ["rude wijf"]),
        (["ЖОПА"], [], {"language": "ru"}, ["rude жопа"]),
        (["ASS", "LC."], ["class"], {"bends": True}, []),
        (["AS", ".S"], [], {"bends": True}, []),
        (["PEA", "TUN"], ["peanut", "nut"], {"bends": True}, ["nested nut"]),
        (["CA", "AT"], ["cat"], {"bends": True}, ["repeated cat"]),
        (["ASS.CL"], ["class"], {"wrap": True}, []),
        (["A?S.C?T"], ["cat"], {"wildcard": "?"}, []),
    ],
)
def test_faults(grid, words, options, faults):
    report = check(Puzzle(grid, words), **options)
    assert [f"{fault.kind} {fault.word}" for fault in report.faults] == faults
    assert report.ok == (not faults)


@pytest.mark.parametrize("seed", range(60))
def test_against_every_match(seed):
    rng = random.Random(seed)
    grid = planted(5, [], rng, "abcd")
    *words, banned = dict.fromkeys("".join(rng.choices("abcd", k=rng.randint(2, 4))) for _ in range(12))
    rules = rng.choice([{}, {}, {"wrap": True}, {"bends": True, "directions": "E,S"}, {"wildcard": "d"}])
    matches = [(match.word, set(match.cells)) for match in WordSearch(grid, **rules).find_all(words)]
    alone = [word for word, cells in matches if not any(cells < other for _, other in matches)]
    expected = {(word, "repeated") for word in words if alone.count(word) > 1}
    expected |= {(word, "nested" if word in dict(matches) else "missing") for word in words if word not in alone}
    if not rules and any(all(set(m.cells) - cells for _, cells in matches) for m in WordSearch(grid).find_all(banned)):
        expected.add((banned, "rude"))
    report = check(Puzzle(grid, words), forbid=[] if rules else [banned], **rules)
    assert {(fault.word, fault.kind) for fault in report.faults} == expected


def test_a_dense_grid():
    report = check(Puzzle(["a" * 40] * 40, ["a" * length for length in range(2, 9)]))
    # Each shorter word stands alone on the four diagonals of its own length.
    assert [(fault.kind, len(fault.matches)) for fault in report.faults] == [("repeated", 4)] * 6 + [("repeated", 10)]
    assert "at least 10 times" in report.faults[-1].message


def test_bent_words_are_counted_as_solved_and_their_paths_told_apart():
    report = check(Puzzle(["CAT", "TOP", "DOG"], ["cat", "top", "dog"]), bends=True)
    assert {way: count for way, count in report.directions.items() if count} == {"E": 3}
    assert report.faults[-1].message == "dog occurs 2 times: from (3, 1) to (3, 3), from (3, 1) via (2, 2) to (3, 3)"
