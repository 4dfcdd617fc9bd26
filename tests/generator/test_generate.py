import os
import re
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from wordsearch import (
    Puzzle,
    WordList,
    WordSearch,
    WordSearchError,
    book,
    check,
    generate,
    solve,
    wordlists,
)
from wordsearch.generator import LEVELS, SHAPES, packing
from wordsearch.generator.shapes import shape_of
from wordsearch.runtime import jit, progress
from wordsearch.wordlists.themes import THEMES, theme

FOOD = theme("food")


def english(shortest, longest):
    return [word for word in wordlists.english() if shortest <= len(word) <= longest]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (["CAT", "ZZZ", "TAC"], "alone 2 times"),
        (["CAX"], "alone 0 times"),
        (["CATX", "TIHS"], "shit is in"),
        (["CATX", "ÁTUP"], "puta is in"),
        (["CATZZ", "MOESE"], "moese is in"),
    ],
)
def test_the_audit_sees_faults(audit, rows, complaint):
    with pytest.raises(AssertionError, match=complaint):
        audit(Puzzle(rows, ["cat"]))


def test_a_hundred_ordinary_puzzles_are_sound(audit):
    pool = english(3, 8)
    for seed in range(100):
        words = Random(seed).sample(pool, 20)
        puzzle = generate(words, size=15, seed=seed, level=("medium", "hard", "easy")[seed % 3])
        assert (puzzle.words, puzzle.grid.height, puzzle.grid.width) == (tuple(words), 15, 15)
        audit(puzzle)
        assert check(puzzle).ok


@pytest.mark.parametrize("seed", range(3))
def test_more_letters_than_cells(audit, seed):
    words = Random(seed).sample(english(4, 8), 60)
    while sum(map(len, words[:-1])) >= 1.15 * 225:
        words.pop()
    audit(generate(words, size=15, seed=seed))


@pytest.mark.parametrize("directions", ["all", "orthogonal", "forward"])
def test_long_rounds_keep_every_rule(audit, monkeypatch, directions):
    monkeypatch.setattr(packing, "PATIENCE", 0)
    words = ["q", "pea", "peanut", "dog", "god", "kayak", *Random(1).sample(english(4, 6), 28)]
    words = [word for word in words if word != "god" or directions != "forward"]
    puzzle = generate(words, size=(11, 14), directions=directions, seed=1)
    audit(puzzle)
    assert check(puzzle, directions=directions).ok
    assert puzzle == generate(words, size=(11, 14), directions=directions, seed=1)


@pytest.mark.parametrize("options", [{}, {"size": 9}, {"message": "well done"}, {"shape": "star", "level": "hard"}])
def test_machine_code_makes_the_same_puzzle_as_plain_python(options, monkeypatch):
    words, puzzles = ["q", *Random(3).sample(english(4, 6), 15)], []
    for engine in (jit.Engine(patience=0), jit.PLAIN):
        monkeypatch.setattr(jit, "PACKING", engine)
        puzzles.append([generate(words, seed=seed, **options) for seed in range(3)])
    assert puzzles[0] == puzzles[1]


def test_a_list_of_long_words_at_more_letters_than_cells(audit):
    audit(generate(Random(2).sample(english(7, 7), 37), size=15, seed=2))


def test_an_accent_hides_no_rude_word_among_the_filler(find):
    for seed in range(10):
        puzzle = generate(["Tasse", "Säße", "säen"], size=20, seed=seed)
        plain = [row.replace("Ä", "A") for row in puzzle.grid]
        assert len(find(plain, ["ASS"])["ASS"]) == 2


def test_easy_words_run_the_way_that_they_are_read(audit):
    assert set(audit(generate(["בית", "ספר", "תלמיד", "מורה"], level="easy", seed=1))[0]) == {"W", "S"}


def test_a_large_grid_is_packed_in_tiles(audit):
    puzzle = generate(Random(1).sample(english(3, 12), 600), size=(81, 95), seed=1)
    audit(puzzle)


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        ("ice cream,hot-dog,O'Clock,c++", "ICECREAM HOTDOG OCLOCK C++"),
        ("pea,peanut,nut,nutmeg,a", "PEA PEANUT NUT NUTMEG A"),
        ("dog,god,stop,pots,top", "DOG GOD STOP POTS TOP"),
        ("kayak,level,eve,oo", "KAYAK LEVEL EVE OO"),
        ("a,aa,aaa,aaaa", "A AA AAA AAAA"),
        ("ass,class,Scunthorpe", "ASS CLASS SCUNTHORPE"),
        ("crème brûlée,œuf,garçon", "CREMEBRULEE OEUF GARCON"),
        ("cre\u0300me,nin\u0303o", "CREME NIÑO"),
        ("año,ano,canción", "AÑO ANO CANCION"),
        ("papa,papá,sí,si", "PAPA PAPÁ SÍ SI"),
        ("pöle,pôle", "PÖLE PÔLE"),
        ("żółw,góra,łoś", "ŻÓŁW GÓRA ŁOŚ"),
        ("Straße,Bär,Tür", "STRASSE BÄR TÜR"),
        ("ılık,ilik,İzmir,çiçek", "ILIK İLİK İZMİR ÇİÇEK"),
        ("ёжик,чайка,їжак", "ЕЖИК ЧАЙКА ЇЖАК"),
        ("σκύλος,γάτα", "ΣΚΥΛΟΣ ΓΑΤΑ"),
        ("שָׁלוֹם,מלך", "שלומ מלכ"),
        ("पानी,किताब,घर", "पानी किताब घर"),
        ("ძაღლი,კატა", "ძაღლი კატა"),
        ("猫,犬,小鳥,金魚", "猫 犬 小鳥 金魚"),
        ("🐱🐶,👨‍👩‍👧🍎🍌", "🐱🐶 👨‍👩‍👧🍎🍌"),
        ("12,21,345,3.14,1000,7", "12 21 345 314 1000 7"),
        ("00,01,11,0110", "00 01 11 0110"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_awkward_lists(audit, words, texts, seed):
    puzzle = generate(words.split(","), seed=seed)
    assert puzzle.words == tuple(words.split(","))
    audit(puzzle, texts.split())
    assert check(puzzle).ok


def test_random_lists_over_tiny_alphabets(audit):
    for seed in range(60):
        random = Random(seed)
        alphabet = random.choice(["ab", "abc", "acgt", "01", "0123456789"])
        words = {"".join(random.choices(alphabet, k=random.randint(1, 6))) for _ in range(random.randint(1, 8))}
        puzzle = generate(sorted(words), seed=seed, level=random.choice(["medium", "hard"]))
        audit(puzzle)
        assert check(puzzle).ok


def test_entries_that_differ_only_in_case_are_one():
    assert generate(["Cat", " dog ", "CAT", "Cat"], seed=1).words == ("Cat", "dog")
    assert generate("one word", seed=1, title="Short").words == ("one word",)


def test_a_reversed_pair_gets_two_places_where_words_run_one_way():
    puzzle = generate(["was", "saw", "on", "no"], level="easy", seed=1)
    assert check(puzzle, directions="E,S").ok


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "E SE S SW W NW N NE"),
        ({"level": "hard"}, "E SE S SW W NW N NE"),
        ({"level": "easy"}, "E S"),
        ({"directions": "forward"}, "E SE S NE"),
        ({"level": "easy", "directions": ["N", "W"]}, "N W"),
    ],
)
def test_directions_are_kept_and_evenly_spread(audit, options, expected):
    spread = Counter(audit(generate(FOOD, size=15, seed=2, **options))[0])
    assert set(spread) == set(expected.split())
    assert max(spread.values()) - min(spread.values()) <= 3


def test_harder_levels_cross_more_and_have_more_false_starts(audit, find):
    leftovers, starts = [], []
    for level in LEVELS:
        puzzles = [generate(FOOD, size=18, level=level, seed=seed) for seed in range(5)]
        leftovers.append(sum(len(audit(puzzle)[1]) for puzzle in puzzles))
        beginnings = [word[:3].upper() for word in FOOD if len(word) > 4]
        starts.append(sum(len(places) for puzzle in puzzles for places in find(puzzle.grid, beginnings).values()))
    assert leftovers[0] < leftovers[1] < leftovers[2]
    assert starts[2] > 1.4 * starts[1]


def test_filler_has_the_letters_of_the_words_about_as_often(audit):
    letters = Counter("".join(FOOD).upper().replace(" ", ""))
    filler = Counter(audit(generate(FOOD, size=60, seed=1))[1])
    assert filler.keys() == letters.keys()
    assert all(abs(filler[c] / filler.total() - letters[c] / letters.total()) < 0.02 for c in letters)


@pytest.mark.parametrize(
    ("words", "pattern"),
    [("niño año", "[A-ZÑ]+"), ("кот пёс", "[А-Я]+"), ("123 4567", "[0-9]+"), ("γάτα", "[Α-Ω]+"), ("café", "[A-Z]+")],
)
def test_a_short_list_borrows_from_its_own_alphabet(words, pattern):
    text = "".join(generate(words.split(), size=20, seed=1).grid)
    assert re.fullmatch(pattern, text)
    assert len(set(text)) >= 10


@pytest.mark.parametrize(("filler", "cells"), [("x", "X"), ("X, o", "XO"), ("aeiou", "AEIOU"), ("é7🍎", "É7🍎")])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_only_the_given_letters_are_filler(filler, cells, level):
    for seed in range(3):
        puzzle = generate(["horse", "goose", "box", "tea", "aye"], size=9, filler=filler, level=level, seed=seed)
        assert set(solve(puzzle).leftovers) == set(cells) and check(puzzle).ok


@pytest.mark.parametrize("options", [{}, {"message": "well done"}, {"shape": "star"}])
def test_one_run_gives_each_level_and_harder_is_never_smaller(options):
    puzzles = book([WordList(FOOD, "Food")], level=["hard", "easy", "medium"], seed=1, **options)
    sides = [puzzle.grid.height for puzzle in puzzles]
    assert [puzzle.title for puzzle in puzzles] == ["Food ★", "Food ★★", "Food ★★★"] and sides == sorted(sides)


@pytest.mark.parametrize("name", THEMES)
def test_harder_is_not_smaller_in_another_run(name):
    sides = [generate(theme(name), level=level, seed=1).grid.height for level in LEVELS]
    assert sides == sorted(sides)


def test_a_message_does_not_crush_an_easy_grid(audit):
    words = ["apple", "mango", "lemon", "peach", "grape", "melon"]
    directions, leftovers = audit(generate(words, message="yum", level="easy", seed=1))
    assert set(directions) == {"E", "S"} and leftovers.startswith("YUM") and len(leftovers) > 15


@pytest.mark.parametrize(("words", "filler"), [(["dog"], "dog"), (["moon"], "mon"), (theme("ocean"), "x")])
def test_a_filler_that_easily_spells_something(words, filler):
    puzzle = generate(words, size=20, filler=filler, seed=1)
    assert set(solve(puzzle).leftovers) == set(filler.upper()) and check(puzzle).ok


def test_a_rare_letter_does_not_give_its_word_away(audit):
    for seed in range(10):
        puzzle = generate([*FOOD, "jalapeño"], seed=seed)
        assert {"J", "Ñ"} <= set(audit(puzzle)[1])


@pytest.mark.parametrize(
    ("words", "options", "letters"),
    [
        (FOOD, {"message": "Eat your greens!"}, "EATYOURGREENS"),
        (FOOD, {"message": "Bon appétit", "level": "hard"}, "BONAPPETIT"),
        (FOOD, {"message": "rice and soup", "shape": "heart"}, "RICEANDSOUP"),
        (FOOD, {"message": "Eat your greens!", "size": 11}, "EATYOURGREENS"),
        (["elephant", "kangaroo", "lion", "antelope"], {"message": "well", "directions": "N,S"}, "WELL"),
        (["pea", "peas", "кот"], {"message": "да"}, "ДА"),
    ],
)
def test_the_leftovers_are_the_message(audit, words, options, letters):
    puzzle = generate(words, seed=1, **options)
    assert audit(puzzle)[1] == letters
    assert check(puzzle).ok


@pytest.mark.parametrize("message", ["Hi", "Well done, class", "Here is the secret message for one good reader"])
@pytest.mark.parametrize(
    "options",
    [{"size": 15}, {"size": (9, 40)}, {"size": 85}, {"shape": "heart", "size": 20}, *({"shape": s} for s in SHAPES)],
)
def test_a_message_takes_the_first_unused_cells_of_a_whole_shape(audit, message, options):
    puzzle = generate(FOOD, message=message, seed=1, **options)
    assert audit(puzzle)[1].startswith(re.sub(r"\W", "", message).upper())
    size = puzzle.grid.height, puzzle.grid.width
    filled = [cell for cell in puzzle.grid.positions() if puzzle.grid.at(cell) != " "]
    assert filled == shape_of(options.get("shape")).positions(size)
    assert "size" in options or size[0] == size[1]


@pytest.mark.parametrize("directions", ["all", "N,S"])
@pytest.mark.parametrize("words", ["hippopotamus cat dog", "elephant kangaroo", "cat dog", "caterpillar grasshopper"])
def test_a_message_never_makes_the_grid_a_strip(audit, words, directions):
    puzzle = generate(words.split(), message="well done", directions=directions, seed=1)
    short, long = sorted((puzzle.grid.height, puzzle.grid.width))
    assert short >= max(3, long / 2)
    assert audit(puzzle)[1].startswith("WELLDONE")


@pytest.mark.parametrize(
    ("options", "listed"),
    [
        ({}, ("Maße", "Masse", "Fuß")),
        ({"case": "upper"}, ("MAẞE", "MASSE", "FUSS")),
        ({"case": "lower", "language": "de"}, ("Maße", "Masse", "Fuß")),
    ],
)
def test_words_that_only_a_sharp_s_tells_apart_share_a_place(options, listed):
    puzzle = generate(["Maße", "Masse", "Fuß"], seed=1, **options)
    first, second, _ = WordSearch(puzzle.grid).find_all(puzzle.words)
    assert (puzzle.words, first.cells, check(puzzle).ok) == (listed, second.cells, True)


def test_words_cross_to_make_room_for_a_message(audit):
    assert audit(generate(["abcde", "fgchi"], size=5, message="z" * 16, seed=1))[1] == "Z" * 16


@pytest.mark.parametrize(
    ("words", "size", "rows"),
    [
        ("sunflower flowerpot", (1, 12), {"SUNFLOWERPOT", "TOPREWOLFNUS"}),
        ("abcd bcde cdef", (1, 6), {"ABCDEF", "FEDCBA"}),
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_words_in_one_line_share_all_that_they_can(words, size, rows, seed):
    assert generate(words.split(), size=size, seed=seed).grid[0] in rows


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", [None, 20, 23, 42, (18, 30)])
def test_a_shape_is_symmetrical_and_reaches_every_edge(audit, shape, size):
    puzzle = generate(FOOD, shape=shape, size=size, seed=1)
    audit(puzzle)
    outline = [re.sub(r"\S", "#", row) for row in puzzle.grid]
    assert all(row == row[::-1] and "#" in row for row in outline)
    assert outline[0][0] == " " and any(row[0] == "#" for row in outline)


def test_a_scaled_mask_grows_no_stray_cells_at_its_edges():
    cells = shape_of(["." * 21 + "#" * 21] * 21 + ["#" * 63] * 21).positions((14, 20))
    assert [sum(row == number for row, _ in cells) for number in range(1, 15)] == [6] * 7 + [20] * 7


@pytest.mark.parametrize(
    ("size", "expected"),
    [(None, ["#### ", "#   #", "#####"]), (10, ["########  "] * 2 + ["##      ##"] * 2 + ["#" * 10] * 2)],
)
def test_a_mask_keeps_its_size_unless_one_is_given(size, expected):
    puzzle = generate(["cat", "bird"], shape="\n..XXXX\n. #___#\n  ooooo\n", size=size, seed=1)
    assert [re.sub(r"\S", "#", row) for row in puzzle.grid] == expected


@pytest.mark.parametrize(("size", "expected"), [(9, (9, 9)), ((1, 12), (1, 12)), ("12x4", (12, 4)), ("5 × 6", (5, 6))])
def test_sizes(size, expected):
    grid = generate(["cat", "bird"], size=size).grid
    assert (grid.height, grid.width) == expected


@pytest.mark.parametrize("name", THEMES)
def test_each_theme_makes_a_snug_puzzle(audit, name):
    puzzle = generate(theme(name), seed=1)
    assert len(puzzle.words) == 20
    assert len(audit(puzzle)[1]) < 0.55 * puzzle.grid.height * puzzle.grid.width


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (["cat", "hippopotamus"], {"size": 8}, "did not fit into 8x8: 'hippopotamus'."),
        (["cat", "bird"], {"size": (3, 9), "directions": "S"}, "did not fit into 3x9: 'bird'."),
        (FOOD, {"size": 8}, "did not fit into 8x8: '"),
        (FOOD, {"size": 11, "shape": "star"}, "did not fit into 11x11: '"),
        (english(5, 5)[:500], {"size": 15}, "more."),
        (["pea", "peanut"], {"size": (1, 7)}, "did not fit into 1x7: 'pea'."),
        (["a", "aa", "aaa"], {"size": (2, 3)}, "did not fit into 2x3: '"),
        (["cat", "dog"], {"size": 4, "message": "eat your greens"}, "room for the message's 13 letters"),
        (FOOD, {"size": 8, "shape": "heart", "message": "eat your greens"}, "did not fit into 8x8: '"),
    ],
)
def test_a_refusal_names_the_cause_and_a_size_that_works(audit, words, options, cause):
    with pytest.raises(WordSearchError, match=re.escape(cause)) as refusal:
        generate(words, seed=1, **options)
    size = re.search(r"Try the size (\d+x\d+)", str(refusal.value))[1]
    assert check(generate(words, seed=1, **{**options, "size": size})).ok


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ([], {}, "no words"),
        (7, {}, "list of strings"),
        (["cat", "?!"], {}, "'?!' has no letter"),
        (["cat", 7], {}, "is not text: 7"),
        (["c\x1bat"], {}, "U+001B"),
        (["ice cream", "ice-cream"], {}, "same letters"),
        (["Straße", "STRASSE"], {}, "same letters"),
        (["ab" * 600], {}, "No size of up to"),
        (["a" * 1_000_001], {}, "Too many letters"),
        (english(8, 8)[:7000], {"size": 7}, "leaving the size out"),
        (["cat"], {"size": 0}, "not a size"),
        (["cat"], {"size": "3x4x5"}, "not a size"),
        (["cat"], {"size": 1001}, "Too many cells"),
        (["cat"], {"level": "fiendish"}, "Unknown level"),
        (["cat"], {"directions": "up"}, "Unknown direction"),
        (["cat"], {"shape": "blob"}, "Unknown shape"),
        (["cat"], {"shape": ["...", "..."]}, "mask is empty"),
        (["cat"], {"forbid": ["dog", "?"]}, "'?', has no letter"),
        (["cat"], {"seed": "x"}, "Give a whole number"),
        (["cat"], {"message": "..."}, "message '...' has no letter"),
        (["a", "dog"], {"message": "a"}, "would repeat the word 'a'"),
        (["ok"], {"message": "shit" * 20}, "Change the message"),
        (["가\u1161글", "글\u1161\u1100\u1161"], {"seed": 1}, "Retype"),
    ],
)
def test_bad_requests(words, options, cause):
    with pytest.raises(WordSearchError, match=re.escape(cause)):
        generate(words, **options)


def test_a_seed_gives_the_same_puzzle_in_every_process():
    requests = "[({'size': 10}, FOOD), ({'message': 'hello'}, FOOD), ({'level': 'hard'}, ['ż', 'żó', 'papa', 'papá'])]"
    made = f"[generate(words, seed=7, **options) for options, words in {requests}]"
    imports = "from wordsearch import generate; from wordsearch.runtime import jit"
    script = f"{imports}; jit.LINES.expect(9); FOOD = {FOOD}; print(ascii({made}))"
    for hash_seed, code in (("1", script), ("2", script.replace("jit.LINES.expect(9);", ""))):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
        assert done.stdout.strip() == ascii(eval(made))


def test_other_seeds_and_no_seed_give_other_puzzles():
    assert len({generate(FOOD, seed=seed).grid for seed in (0, 1, None, None)}) == 4


def test_an_entry_keeps_the_clues_of_its_repeats():
    puzzle = generate(["essen", "Essen", "Owl "], clues={"essen": "to eat", "Essen": "food", "owl": "hoots"})
    assert puzzle.clues == {"essen": "to eat; food", "Owl": "hoots"}


def test_a_book_reports_its_progress():
    reports = []
    token = progress.listener.set(lambda *report: reports.append(report))
    book([WordList(["cat", "dog"])], count=3)
    progress.listener.reset(token)
    assert [report[1:] for report in reports if report[0] == "Making puzzles"] == [(0, 3), (1, 3), (2, 3)]
