"""Every tiny grid, and seeded larger ones, against the naive search."""

import random
from itertools import product

import pytest

from tests.search import naive
from wordsearch import Lexicon, WordSearch
from wordsearch.search import batches, lines
from wordsearch.search.walking import paths, walk

# Every algorithm and engine meets the same cases, and the naive search is the slowest of them.
NAIVE_ANSWERS = {}


def described(match):
    return match and (match.direction, match.cells)


def assert_agrees(grid, words, algorithm="auto", **rules):
    search = WordSearch(grid, algorithm=algorithm, **rules)
    case = f"{grid=} {words=} {rules=}"
    if case not in NAIVE_ANSWERS:
        matches = {word: naive.matches(grid, word, **rules) for word in words}
        NAIVE_ANSWERS[case] = matches, sum(naive.is_perfect(grid, word, **rules) for word in matches)
    expected, perfect = NAIVE_ANSWERS[case]
    found = [(match.word, described(match)) for match in search.find_all(words)]
    assert found == [(word, match) for word, each in expected.items() for match in each], case
    assert search.count(words) == {word: len(each) for word, each in expected.items()}, case
    answers = {word: described(match) for word, match in search.find(words).items()}
    assert answers == naive.preferred(expected, rules.get("bends")), case
    alone = {word: list(map(described, each)) for word, each in search.standing_alone(words, 3).items()}
    assert alone == {word: each[:3] for word, each in naive.alone(expected).items()}, case
    firsts = (
        expected if rules.get("bends") else {w: each or expected[w][:1] for w, each in naive.alone(expected).items()}
    )
    assert list(map(described, search.places(words, 3))) == [m for each in firsts.values() for m in each[:3]], case
    assert search.count_perfect(words) == perfect, case


def random_grid(rng, cells, height, width):
    return [rng.choices(cells, k=width) for _ in range(height)]


def random_words(rng, letters, count, shortest, longest):
    return ["".join(rng.choices(letters, k=rng.randint(shortest, longest))) for _ in range(count)]


def use_small_windows(monkeypatch, window, room):
    for name, value in {"WINDOW": window, "ROOM": room, "THREAD_SECONDS": 1e-12, "CORES": 3}.items():
        monkeypatch.setattr(batches, name, value)
    monkeypatch.setattr(lines, "ROOM", room)


def random_directions(rng):
    return naive.NAMES if rng.random() < 0.4 else rng.sample(naive.NAMES, rng.randint(1, 7))


@pytest.mark.parametrize("shape", [(1, 1), (1, 4), (4, 1), (2, 2), (2, 3)])
def test_every_tiny_grid(shape, algorithm):
    height, width = shape
    words = ["".join(letters) for length in (1, 2, 3) for letters in product("ab", repeat=length)]
    for cells in product("ab", repeat=height * width):
        assert_agrees(["".join(cells[row * width : (row + 1) * width]) for row in range(height)], words, algorithm)


@pytest.mark.parametrize(
    ("cells", "letters"),
    [("ab", "ab"), ("aBcD_", "abcd"), ("абВ", "абв"), ("012", "0123"), (["a", "b", "ab", "aa", "Ba"], "ab")],
)
def test_random_grids(cells, letters, algorithm):
    rng = random.Random(letters)
    for _ in range(25):
        grid = random_grid(rng, cells, rng.randint(1, 9), rng.randint(1, 9))
        shortest = rng.randint(1, 4)
        words = random_words(rng, letters, rng.choice([1, 3, 8, 20]), shortest, shortest + rng.randint(0, 6))
        assert_agrees(grid, words, algorithm, directions=random_directions(rng))


@pytest.mark.parametrize(("window", "room"), [(1, 1000), (7, 1000), (50, 3)])
def test_matches_across_windows_and_threads(window, room, algorithm, monkeypatch):
    use_small_windows(monkeypatch, window, room)
    rng = random.Random(window)
    for _ in range(2):
        assert_agrees(random_grid(rng, "ab", 9, 8), random_words(rng, "ab", 12, 1, 7), algorithm)


@pytest.mark.parametrize(("height", "width"), [(70, 71), (2, 2500), (1700, 2)])
@pytest.mark.parametrize(("letters", "count"), [("ab", 2), ("яд", 12)])
def test_matches_across_the_kernels_blocks(height, width, letters, count):
    rng = random.Random(height)
    grid, words = random_grid(rng, letters, height, width), random_words(rng, letters, count, 2, 11)
    found = [WordSearch(grid, algorithm=name).find_all(words) for name in ("hybrid", "automaton", "brute-force")]
    assert found[0] == found[1] == found[2]
    assert len(found[0]) > 0


def test_more_than_256_distinct_letters(algorithm):
    rng = random.Random(0)
    letters = [chr(0x4E00 + i) for i in range(600)]
    grid = random_grid(rng, letters, 30, 30)
    words = ["".join(grid[i + k][i + k * (i % 2)] for k in range(2 + i % 9)) for i in range(20)]
    # Letters 256 apart must not be taken for each other.
    words += [word[::-1] for word in words] + [chr(ord(word[0]) ^ 256) + word[1:] for word in words]
    assert_agrees(grid, words, algorithm)
    assert_agrees(grid, words[:2], algorithm)


@pytest.mark.parametrize("turn", [lambda line: [line], list])
def test_very_long_words(turn, algorithm):
    line = "".join(random.Random(0).choices("abcd", k=9000))
    word = line[300:8800]
    counts = WordSearch(turn(line), algorithm=algorithm).count([word, word[::-1], word + "z", word[:-1] + "z"])
    assert list(counts.values()) == [1, 1, 0, 0]


VARIANTS = [
    {"wrap": wrap, "bends": bends, "wildcard": wildcard}
    for wrap, bends, wildcard in product([True, False], [True, False], ["?", None])
]


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
@pytest.mark.parametrize("shape", [(1, 1), (1, 3), (3, 1), (2, 2)])
def test_every_tiny_grid_under_the_variants(shape, rules, engine):
    height, width = shape
    words = ["".join(letters) for length in (1, 2, 3) for letters in product("ab", repeat=length)]
    for cells in product("ab?" if rules["wildcard"] else "ab", repeat=height * width):
        assert_agrees([cells[row * width : (row + 1) * width] for row in range(height)], [*words, "abba"], **rules)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
@pytest.mark.parametrize("cells", ["ab?", "abc?_", "aБя?", ["a", "b", "ab", "?"]])
def test_variants(cells, rules, engine):
    rng, most = random.Random(len(cells)), 4 if rules["bends"] else 8
    for _ in range(15):
        grid = random_grid(rng, cells, rng.randint(1, most), rng.randint(1, most))
        words = random_words(rng, "aбю" if "я" in cells else "ab", 5, 1, rng.randint(2, 4 if rules["bends"] else 6))
        assert_agrees(grid, words, directions=random_directions(rng), **rules)


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
@pytest.mark.parametrize("cells", ["abc?", ["a", "b", "c", "ab", "?"]])
def test_variants_across_windows_and_threads(cells, rules, engine, monkeypatch):
    use_small_windows(monkeypatch, 7, 3)
    rng = random.Random(1)
    for _ in range(2):
        assert_agrees(random_grid(rng, cells, 5, 4), random_words(rng, "abc", 8, 1, 4), **rules)


@pytest.mark.parametrize("rules", [rules for rules in VARIANTS if rules["wrap"] or rules["bends"]], ids=str)
@pytest.mark.parametrize("cells", ["aab?", ["a", "b", "ab", "?"]])
@pytest.mark.parametrize("why", ["impatient", "repetitive"])
def test_the_careful_search(why, cells, rules, engine, monkeypatch):
    if why == "impatient":
        monkeypatch.setattr(paths, "PATIENCE", -2)
    else:
        monkeypatch.setattr(walk, "LONG", 0)
        monkeypatch.setattr(paths.Patterns, "repetitive", lambda patterns: list(range(0, len(patterns), 2)))
    rng = random.Random(2)
    for _ in range(12):
        grid = random_grid(rng, cells, rng.randint(1, 3), rng.randint(2, 4))
        assert_agrees(grid, random_words(rng, "ab", 4, 1, 5), directions=random_directions(rng), **rules)


@pytest.mark.parametrize("rules", [{}, *VARIANTS], ids=str)
@pytest.mark.parametrize("letters", ["abc", "aбq1"])  # q and 1 have the same low bits
def test_a_long_list_on_a_small_board_loses_no_word(letters, rules, engine):
    rng = random.Random(5)
    for _ in range(6):
        grid = random_grid(rng, letters * 2 + "?", rng.randint(1, 3), rng.randint(2, 4))
        words = random_words(rng, letters, 40, 2, 4)
        assert_agrees(grid, words, algorithm="backtracking", directions=random_directions(rng), **rules)


@pytest.mark.parametrize("rules", [{}, {"directions": "E,N"}, *VARIANTS[:-1]], ids=str)
@pytest.mark.parametrize("more", [[], ["a-b", "b a", "äb", "áa", "бa", "ßa"]])
def test_a_lexicon_gives_what_its_list_does_on_any_grid(more, rules, engine):
    rng = random.Random(3)
    words = [*random_words(rng, "abe", 12, 1, 3), *more]
    lexicon = Lexicon(words)
    for cells in ["abe?", "ab-", "ab ", "aáb", "äbe?", "abб", "asß", "abe"] * 2:
        search = WordSearch(random_grid(rng, cells, 4, 5), **rules)
        for call in (search.find, search.find_all, search.count):
            assert call(lexicon) == call(words)


@pytest.mark.parametrize("cells", ["ае", "аеё", "аеёий", "aeéæ", "αάβς"])
def test_a_warm_process_spells_as_a_cold_one(cells, make_warm):
    rng = random.Random(4)
    for _ in range(60):
        grid, words = random_grid(rng, cells, 3, 4), random_words(rng, cells + "ёé", rng.randint(1, 4), 2, 4)
        make_warm(False)
        expected = WordSearch(grid, algorithm="backtracking").find_all(words)
        make_warm(True)
        assert WordSearch(grid).find_all(words) == expected


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["🐱a𝐚", "b🐱c"], ["🐱a", "ab", "c🐱", "𝐚c"]),  # beyond two bytes a character
        (["abc", "def"], ["ab\nde", "be"]),
        (["абв", "где"], ["АБВ", "ad", "Б1", "ԱԲ"]),
        (["ETE", "CAS"], ["été", "Ças", "te"]),
        (["猫犬鳥", "牛馬羊"], ["猫犬", "馬魚", "羊鳥"]),
    ],
)
def test_one_compiled_call_reads_any_character_as_the_long_way_does(rows, words, make_warm):
    for entries in (words, *words, Lexicon(words)):
        found = []
        for warm in (False, True):
            make_warm(warm)
            search = WordSearch(rows)
            found.append([call(entries) for call in (search.find, search.find_all, search.count, search.count_perfect)])
        assert found[0] == found[1]
    assert any(found[0][0].values())
