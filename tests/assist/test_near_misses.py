import random
import string

import pytest

from benchmarks.assist import LETTERS, misspelt, planted, sample, tiled
from wordsearch import Puzzle, solve


def padded(*rows, size=12):
    """The rows at the top left of a grid of digits."""
    return [
        [*row, *(str((7 * number + column) % 10) for column in range(size - len(row)))]
        for number, row in enumerate([*rows, *[""] * (size - len(rows))])
    ]


def miss_of(grid, word, *others, **rules):
    solution = solve(Puzzle(grid, [word, *others]), **rules)
    assert solution.answers[word] is None
    return solution.near_misses.get(word)


@pytest.mark.parametrize(
    ("row", "word", "kind", "odd", "ending"),
    [
        ("ELEPHXNT", "elephant", "wrong", [6], "ELEPHXNT from (1, 1) to (1, 8) has X at (1, 6) in place of A"),
        ("xlephant", "ELEPHANT", "wrong", [1], "has x at (1, 1) in place of e"),
        ("TNAHPXLE", "elephant", "wrong", [6], "ELXPHANT from (1, 8) to (1, 1) has X at (1, 6) in place of E"),
        ("ELEHPANT", "elephant", "swapped", [4, 5], "has HP at (1, 4) and (1, 5) in place of PH"),
        ("ELEPHATN", "elephant", "swapped", [7, 8], "in place of NT"),
        ("ELEPXHANT", "elephant", "extra", [5], "has X at (1, 5)"),
        ("ELEPANT", "elephant", "missing", [4, 5], "lacks H between (1, 4) and (1, 5)"),
        ("LEPHANT", "elephant", "missing", [1], "lacks E before (1, 1)"),
        ("NAHPELE", "elephant", "missing", [1], "lacks T after (1, 1)"),
        ("ICECRXAM", "ice cream", "wrong", [6], "in place of E"),
        ("ECOLXER", "écolier", "wrong", [5], "in place of I"),
        ("ÉCOLXER", "ecolier", "wrong", [5], "in place of I"),
        ("ÉLEPHXNT", "éléphant", "wrong", [6], "in place of A"),
        ("MANOEUXRE", "manœuvre", "wrong", [7], "in place of V"),
        ("KAESEBXOT", "Käsebrot", "wrong", [7], "in place of R"),
        ("STRAßXN", "Strassen", "wrong", [6], "in place of E"),
        ("МЕДВЖДЬ", "медведь", "wrong", [5], "in place of Е"),
        (["CH", "A", "L", "X", "P", "A"], "chalupa", "wrong", [4], "in place of U"),
    ],
)
def test_a_slip_is_named_with_its_cell(row, word, kind, odd, ending):
    miss = miss_of(padded(row), word)
    assert (miss.kind, miss.odd) == (kind, tuple((1, column) for column in odd))
    assert miss.message.startswith(miss.reason)
    assert miss.message.endswith(ending)


@pytest.mark.parametrize(
    ("rows", "word", "rules", "kind", "start"),
    [
        (["RETTO"], "otter", {"directions": "forward"}, "direction", (1, 5)),
        (["ICECREAM"], "ice cream", {"strict": True}, "strict", (1, 1)),
        (["TER0000000OT"], "otter", {}, "wrap", (1, 11)),
        (["OTT", "0RE"], "otter", {}, "bends", (1, 1)),
        (["OTT", "0RE"], "otter", {"wildcard": "?"}, "bends", (1, 1)),
        (["HXNT0000ELEP"], "elephant", {"wrap": True}, "wrong", (1, 9)),
        (["ELEP", "TNXH"], "elephant", {"bends": True}, "wrong", (1, 1)),
        (["EL?PHXNT"], "elephant", {"wildcard": "?"}, "wrong", (1, 1)),
        (["ELEPHXNT", "00000A"], "elephant", {}, "wrong", (1, 1)),
    ],
)
def test_under_the_rules(rows, word, rules, kind, start):
    miss = miss_of(padded(*rows), word, **rules)
    assert (miss.kind, miss.cells[0]) == (kind, start)


def test_a_word_of_symbols():
    assert miss_of(padded("C++++"), "c+++++").odd == ((1, 6),)


def test_a_tiny_grid_points_to_bends():
    assert "--bends" in miss_of(["CAX", "XXT"], "cat").message


def test_short_words_point_to_a_rule_that_brings_back_all_of_them():
    chance = random.Random(1)
    grid = ["".join(chance.choices("eeeetttaaooiinnsshrdlcumwfgypb", k=15)) for _ in range(15)]
    grid[:3] = ["jack" + grid[0][4:], "ziuq" + grid[1][4:], "enne" + grid[2][4:]]
    words = ["ienn", "jackquiz"]
    misses = solve(Puzzle(grid, words)).near_misses
    assert {word: miss.kind for word, miss in misses.items()} == dict.fromkeys(words, "bends")
    assert solve(Puzzle(grid, [*words, "xylophone"])).near_misses.keys() == {"jackquiz"}


@pytest.mark.parametrize(
    ("rows", "words", "rules"),
    [
        (["HOUSES"], ["mouses", "houses"], {}),
        (["ELXPHXNT"], ["elephant"], {}),
        (["TNXHPELE"], ["elephant"], {"directions": "E"}),
        (["CAX", "", "C.C.A.A.T.T"], ["cat"], {}),
    ],
)
def test_no_near_miss(rows, words, rules):
    assert miss_of(padded(*rows, size=15), *words, **rules) is None


@pytest.mark.parametrize("filler", [string.ascii_lowercase, LETTERS, "acgt"], ids=["even", "english", "dna"])
def test_chance_seldom_gives_one(filler):
    rng, offered, absent = random.Random(3), 0, 0
    for _ in range(40):
        grid = planted(15, [], rng, filler)
        for length in range(3, 11):
            solution = solve(Puzzle(grid, "".join(rng.choices(filler, k=length))))
            absent += not solution.matches
            offered += len(solution.near_misses)
    assert absent > 150
    assert offered < 0.03 * absent


@pytest.mark.parametrize("seed", range(10))
def test_a_slip_that_all_the_absent_words_share_shows_in_short_ones_too(seed):
    rng = random.Random(seed)
    words = [word for length in (4, 4, 4, 5, 5, 5, 6, 7, 8, 9) for word in sample(1, range(length, length + 1), rng)]
    grid = planted(15, list(map(misspelt, words)), rng)
    solution = solve(Puzzle(grid, words))
    assert solution.near_misses.keys() == {word for word in words if not solution.answers[word]}


def test_the_list_of_another_grid_seldom_gets_one():
    rng = random.Random(0)
    lists = [sample(12, range(4, 7), rng) for _ in range(40)]
    assert sum(len(solve(Puzzle(planted(15, [], rng), words)).near_misses) for words in lists) < 12


@pytest.mark.parametrize(
    ("rules", "text", "kind"),
    [({}, "xylophonists", "wrap"), ({"wrap": True}, "xylopqonists", "wrong"), ({"bends": True}, "xylopqonists", None)],
)
def test_over_the_edge_of_a_large_grid(rules, text, kind):
    grid = planted(150, [], random.Random(5))
    grid[70] = text[6:] + grid[70][6:-6] + text[:6]
    miss = miss_of(grid, "xylophonists", **rules)
    assert (miss and miss.kind) == kind


def test_a_bend_in_a_large_grid():
    grid = planted(150, [], random.Random(5))
    grid[70:72] = "xyloph" + grid[70][6:], "stsino" + grid[71][6:]
    assert miss_of(grid, "xylophonists").kind == "bends"


def slipped(word, rng):
    at = rng.randrange(2, len(word) - 3)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    slips = {"wrong": f"{word[:at]}7{word[at + 1 :]}", "extra": f"{word[:at]}7{word[at:]}", "swapped": swapped}
    slips["missing"] = word[:at] + word[at + 1 :]
    return rng.choice([(kind, text) for kind, text in slips.items() if text != word])


@pytest.mark.parametrize("size", [20, 60, 101, 250])
def test_planted_slips_are_all_explained(size):
    rng = random.Random(size)
    for _ in range(5):
        slips = {word: slipped(word, rng) for word in sample(12, range(10, 13), rng)}
        grid = planted(size, [text for _, text in slips.values()], rng, string.ascii_lowercase)
        puzzle = Puzzle(grid, slips)
        misses = solve(puzzle).near_misses
        assert {w: (miss.kind, "".join(map(puzzle.grid.at, miss.cells))) for w, miss in misses.items()} == slips


@pytest.mark.parametrize(
    ("text", "word", "rules", "kind"),
    [
        ("tnahpele", "elephant", {"directions": "E,S"}, "direction"),
        ("icecreams", "ice creams", {"strict": True}, "strict"),
        ("tnxhpele", "elephant", {"directions": "E,S"}, None),
        ("ylxiwkayak", "kayakwisly", {}, "wrong"),
    ],
)
def test_in_a_large_grid(text, word, rules, kind):
    grid = planted(150, [], random.Random(5), string.ascii_lowercase)
    grid[70] = grid[70][: -len(text)] + text
    miss = miss_of(grid, word, **rules)
    assert (miss and miss.kind) == kind
    assert not miss or set(miss.cells) == {(71, 150 - back) for back in range(len(text))}


def test_a_hopeless_bent_word_is_given_up():
    grid = ["baaaaaaa", *["a" * 8] * 6, "aaaaaaab"]
    assert miss_of(grid, "a" * 30 + "bb") is None
    assert miss_of(["aaaaab", *["a" * 6] * 4, "baaaaa"], "b" + "a" * 33 + "ca") is None


def test_a_place_that_fits_two_kinds_takes_the_first():
    assert miss_of(padded("devotes"), "devots").kind == "extra"


@pytest.mark.parametrize("seed", range(4))
def test_a_slip_shows_in_the_cells_that_the_answers_leave(seed):
    rows, words = tiled(12, random.Random(seed), 6)
    meant = min((word for word in words if len(word) > 5), key=len)
    words.remove(meant)
    miss = miss_of(rows, f"{meant[:2]}7{meant[3:]}", *words, bends=True)
    assert (miss.kind, len(miss.cells)) == ("wrong", len(meant))
    assert miss_of(rows, "quartz", *words, bends=True) is None
