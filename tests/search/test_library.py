"""What a programmer sees: the forms of input, the results' types, and the errors."""

import pickle
from itertools import accumulate, cycle

import numpy as np
import pytest

from wordsearch import Direction, Grid, Lexicon, Match, Puzzle, Rules, WordFindPuzzle, WordSearch, WordSearchError
from wordsearch.model import limits
from wordsearch.runtime import jit
from wordsearch.search import choice

ROWS = ["cats", "oxxx", "wxxx"]


@pytest.mark.parametrize(
    "grid",
    [
        ROWS,
        tuple(ROWS),
        "\ncats\r\noxxx\nwxxx\n\n",
        [f"{row}\r\n" for row in ROWS],
        [list(row) for row in ROWS],
        [ROWS[0], [" o", "x ", "x", "x"], ROWS[2]],
        np.array(ROWS),
        np.array([list(row) for row in ROWS]),
        np.array([list(row) for row in ROWS], dtype=object),
        np.array([list(column) for column in zip(*ROWS, strict=True)]).T,
        Puzzle(ROWS).grid,
    ],
)
def test_forms_of_a_grid(grid):
    search = WordSearch(grid)
    assert search.grid == Grid(ROWS)
    assert search.find("cow")["cow"].cells == ((1, 1), (2, 1), (3, 1))


def test_letter_grid_is_the_rows_as_given():
    cells = [["Qu", "i"], ["t", ""]]
    assert WordSearch(cells).letter_grid == cells
    assert WordSearch(ROWS).letter_grid == WordSearch("\n".join(ROWS)).letter_grid == ROWS
    assert WordSearch(iter(ROWS)).letter_grid == ROWS


def test_a_strings_row_of_spaces_is_kept_if_it_fits():
    assert Grid("\n   \ncat\n    ") == Grid(["   ", "cat"])


def test_an_empty_cell_is_a_blank():
    assert Grid(np.array([["a", ""], ["", "b"]])) == Grid([["a", ""], [" ", "b"]]) == Grid(["a ", " b"])


def test_results_are_keyed_as_given(algorithm):
    words = (word for word in [" Cow ", "dog", "cat", " Cow ", "COW"])
    assert list(WordSearch(ROWS, algorithm=algorithm).count(words).items()) == [
        (" Cow ", 1),
        ("dog", 0),
        ("cat", 1),
        ("COW", 1),
    ]


def test_no_words(algorithm):
    search = WordSearch(ROWS, algorithm=algorithm)
    assert (search.find([]), search.find_all([]), search.count([])) == ({}, [], {})


def test_a_match_is_an_immutable_value():
    match = WordSearch(ROWS).find("woc")["woc"]
    assert (match.word, match.start, match.end, match.direction) == ("woc", (3, 1), (1, 1), "N")
    assert {match} == {Match("woc", (3, 1), Direction.N, 3)} == {WordSearch(ROWS, bends=True).find("woc")["woc"]}
    with pytest.raises(AttributeError):
        match.start = (1, 1)


def test_matches_are_a_sequence():
    matches = WordSearch(["a" * 30] * 30).find_all("a")
    listed = list(matches)
    assert [match.start for match in listed] == list(Grid(["a" * 30] * 30).positions())
    assert (matches[-1], matches[700:3:-7], matches.index(listed[300])) == (listed[-1], listed[700:3:-7], 300)
    with pytest.raises(IndexError):
        matches[900]


@pytest.mark.parametrize("rules", [{}, {"wrap": True, "directions": "E,S"}, {"bends": True}])
def test_searches_and_results_can_be_pickled(rules, algorithm):
    search = WordSearch([row * 400 for row in ROWS * 3], algorithm="auto" if rules else algorithm, **rules)
    answers, matches = search.find(["cow", "dog"]), search.find_all("cow")
    assert pickle.loads(pickle.dumps((answers, matches))) == (answers, matches)
    assert pickle.loads(pickle.dumps(search)).find_all("cow") == matches


def test_a_lexicon_is_a_tuple_of_distinct_words_that_can_be_pickled():
    lexicon = Lexicon(iter(["cow", "dog", "cow"]))
    answers = WordSearch(ROWS).find(lexicon)
    assert pickle.loads(pickle.dumps(lexicon)) == lexicon == ("cow", "dog")
    assert WordSearch(["dog"]).find(lexicon)["cow"] is None
    assert answers == WordSearch(ROWS).find(["cow", "dog"])


def test_rules_are_an_immutable_value():
    rules = Rules("S,E", wrap=True)
    assert {rules} == {Rules(**rules)} == {pickle.loads(pickle.dumps(rules))} != {Rules("S,E")}
    with pytest.raises(AttributeError):
        rules.wrap = False


def test_topcoder_interface():
    assert WordFindPuzzle().solveWordFindPuzzle(["cow", "cat", "xx"], ROWS) == 1


@pytest.mark.parametrize(
    ("grid", "words", "starts"),
    [
        # The host needs the accents ignored, and the word inside it does not.
        (["PÉANUT", "XXXXXX", "XXXNUT"], ["nut", "peanut"], [(3, 4), (1, 1)]),
        (["ICECREAM", "XXXXXXXX", "XXXICE-X"], ["ice", "ice-cream"], [(3, 4), (1, 1)]),
        # Only the spelling that a word uses can be a host.
        (["TREXX", "T-REX", "XXXXX"], ["re", "t-rex"], [(1, 2), (2, 1)]),
        (["A B", "XXX", "ABX"], ["a b", "a\nb"], [(1, 1), (3, 1)]),
        (["🐱🐶👍🏽", "🇩🇪🐶🐱"], ["🐶👍🏽", "👍", "🐱🇩🇪"], [(1, 2), None, (1, 1)]),
        (["ŒUFX", "ÆBLE"], ["oeuf", "aeble", "euf"], [(1, 1), (2, 1), None]),
        (["한글"], ["\u1112\u1161\u11ab글"], [(1, 1)]),
        (["كتاب"], ["كِتَاب"], [(1, 1)]),
        (["กินข้าว"], ["กิน", "กน"], [(1, 1), None]),
        (["I\u0307KI"], ["ikı", "İKI"], [(1, 1), (1, 1)]),
        (["ĲS", "XX"], ["ijs", "Ĳs", "is"], [(1, 1), (1, 1), None]),
        (["IJS"], ["ĳs"], [(1, 1)]),
        (["ЁЖИК", "ЕЛКА"], ["ежик", "ёлка", "ёжик"], [(1, 1), (2, 1), (1, 1)]),
        (["ab\0", "xxx"], ["abé", "abя"], [None, None]),
    ],
)
def test_spellings(grid, words, starts, algorithm):
    assert [match and match.start for match in WordSearch(grid, algorithm=algorithm).find(words).values()] == starts


@pytest.mark.parametrize(
    ("row", "word", "spelling"),
    [
        ("ICECREAM", "ice cream", None),
        ("STRASSE", "Straße", None),
        ("KAESE", "Käse", "KAESE"),
        ("CAFÉ", "cafe", "CAFÉ"),
        ("CAF?", "café", None),
        ("?CHTÉ", "échte", "?CHTÉ"),
    ],
)
def test_the_grids_spelling_is_told_where_it_differs(row, word, spelling):
    search = WordSearch([row], wildcard="?")
    assert search.spelling(search.find(word)[word]) == spelling


@pytest.mark.parametrize(
    ("grid", "options", "words", "message"),
    [
        (["cat", "xy", "dog"], {}, "a", "row 2 has 2 cells where the others have 3: 'xy'"),
        (["", ""], {}, "a", "empty"),
        ("\n", {}, "a", "no rows"),
        (None, {}, "a", "no rows"),
        ([[1, 2]], {}, "a", "Row 1 of the grid is not text"),
        ([b"ab"], {}, "a", "Row 1 of the grid is not text"),
        (ROWS, {"directions": "E,up"}, "a", "Unknown direction 'up'"),
        (ROWS, {"directions": []}, "a", "No direction"),
        (ROWS, {"algorithm": "quick"}, "a", "Unknown algorithm 'quick'"),
        (ROWS, {"algorithm": "hybrid", "wrap": True}, "a", "cannot serve wrap"),
        (ROWS, {"wildcard": "??"}, "a", "not one character"),
        (ROWS, {}, ["cat", ""], "Word 2 of the list, '', has no letter"),
        (ROWS, {"bends": True}, ["cat", "+-"], "Word 2 of the list, '\\+-', has no letter"),
        (ROWS, {}, ["cat", 7], "Word 2 of the list is not text"),
        (ROWS, {}, [["cat"]], "list of strings"),
        (ROWS, {}, None, "list of strings"),
        (ROWS, {}, ["cat", "a" * (limits.WORD_LETTERS + 1)], "letters in word 2"),
        (["a" * 30_000] * 30_000, {}, "a", "Too many cells in the grid: 900,000,000"),
        (["я" * 30_000] * 30_000, {}, "a", "Too many cells in the grid: 900,000,000"),
        ([["a", "aa"]], {}, "a" * 60, "too many ways"),
    ],
)
@pytest.mark.parametrize("prepared", [lambda words: words, Lexicon])
def test_errors_name_the_cause(grid, options, words, message, prepared, engine):
    with pytest.raises(WordSearchError, match=message):
        WordSearch(grid, **options).find(prepared(words))


@pytest.mark.parametrize(
    ("limit", "rules", "message"),
    [
        ("WORDS", {}, "Too many words"),
        ("MATCHES", {}, "Too many matches"),
        ("PATH_CELLS", {"bends": True}, "Too many cells in the matches"),
    ],
)
def test_limits(limit, rules, message, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(WordSearchError, match=message):
        WordSearch(ROWS, algorithm="backtracking", **rules).find_all(["x", "xx", "cat"])


def test_a_wildcard_may_be_a_syllable_that_no_cell_holds(engine):
    search = WordSearch([["?", "ठ"], ["ा", "ठ"], ["?", "श"]], bends=True, wildcard="?", directions="N,NE")
    assert [len(match.cells) for match in search.find_all("पाठ")] == [3, 3, 2]


CORNERS = ["b" + "a" * 7, *["a" * 8] * 6, "a" * 7 + "b"]


def test_hopeless_bent_searches_end_at_once(engine):
    words = ["a" * 30 + "bb", "a" * 63, "a" * 30 + "bab", "a" * 20 + "c"]
    assert set(WordSearch(CORNERS, bends=True, steps=100).count(words).values()) == {0}


def test_a_far_rare_letter_is_walked_to_directly(engine):
    rows = ["a" * 24] * 23 + ["a" * 23 + "b"]
    search = WordSearch(rows, bends=True, steps=20_000)
    assert search.find("a" * 20 + "b")["a" * 20 + "b"].cells == tuple((i, i) for i in range(4, 25))


@pytest.mark.parametrize("rules", [{}, {"wrap": True}, {"wildcard": "?"}])
def test_a_long_word_that_repeats_itself(rules, engine):
    word = "a" * 3000 + "b"
    assert WordSearch(["a" * 20_000 + "b"], **rules).count([word, word + "b"]) == {
        word: 1 + ("wrap" in rules),
        word + "b": 0,
    }


def test_a_bent_search_past_its_steps_is_refused(engine):
    search = WordSearch(CORNERS, bends=True, steps=1000)
    assert search.find("a" * 12)["a" * 12].start == (1, 2)
    with pytest.raises(WordSearchError, match="limit of 1,000 steps"):
        search.count("a" * 12)


@pytest.mark.parametrize("name", ["brute-force", "backtracking", "heuristic"])
def test_a_trace_looks_at_a_match_before_it_makes_it(name):
    search, seen, made = WordSearch(ROWS, algorithm=name), set(), []
    for event in search.trace(["cow", "stac", "dog"]):
        if isinstance(event, Match):
            assert seen >= set(event.cells)
            made.append(event)
        else:
            seen.add(event)
    assert set(made) == set(search.find_all(["cow", "stac"]))
    assert seen == set(search.grid.positions())


@pytest.mark.parametrize(
    ("cells", "words", "rules", "is_large"),
    [
        (225, 20, {}, False),
        (10**6, 1000, {}, False),
        (10**8, 3, {}, True),
        (225, 10**6, {}, True),
        (2500, 200, {"bends": True}, False),
        (10**6, 3, {"wildcard": "?"}, True),
    ],
)
def test_which_jobs_pay_for_compiled_code(cells, words, rules, is_large, monkeypatch):
    for name in ("LINES", "WALKS"):
        monkeypatch.setattr(choice, name, jit.Engine())
    algorithm = "backtracking" if rules else "auto"
    assert choice.engine_for(algorithm, cells, ["elephant"] * words, Rules(**rules)).is_compiled == is_large
    assert not (choice.LINES if rules else choice.WALKS).is_compiled


@pytest.mark.parametrize(
    ("rules", "word", "name"),
    [
        ({"wrap": True}, "cow", "hybrid"),
        ({"wrap": True}, "catscats", "backtracking"),
        ({"wildcard": "?"}, "cow", "backtracking"),
        ({"bends": True}, "cow", "backtracking"),
    ],
)
def test_choice_for_a_variant(rules, word, name, make_warm):
    make_warm(True)
    assert WordSearch(ROWS * 2, **rules).choice(word).algorithm == name


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("a" * 100 + "b", "automaton"),
        ("b" + "a" * 100, "automaton"),
        ("ab" * 300, "automaton"),
        ("ab" * 50, "hybrid"),
        ("".join(map(str, range(400))), "hybrid"),
    ],
    ids=range(5),
)
def test_choice_for_a_long_word(word, name, make_warm):
    make_warm(True)
    assert WordSearch(ROWS).choice(word).algorithm == name


@pytest.mark.parametrize(
    ("jobs", "seconds", "between", "is_compiled"),
    [(20, 0.01, 0, False), (40, 0.01, 0, True), (100, 0.01, 0.005, True), (1000, 0.01, 0.02, False), (1, 5, 0, False)],
)
def test_jobs_in_a_row_count_as_one(jobs, seconds, between, is_compiled, monkeypatch):
    clock = accumulate(cycle([between, seconds]))
    monkeypatch.setattr(jit, "perf_counter", clock.__next__)
    engine = jit.Engine()
    for _ in range(jobs):
        engine.timed(list)
    assert engine.is_compiled == is_compiled


@pytest.mark.parametrize("rules", [{}, {"wildcard": "?"}, {"bends": True}])
@pytest.mark.parametrize("call", ["find", "find_all", "count"])
def test_a_search_that_proves_large_goes_on_compiled(call, rules, make_warm, monkeypatch):
    make_warm(False)
    search, words = getattr(WordSearch(["a" * 40] * 39 + ["a" * 39 + "b"], **rules), call), ["aa", "aaa", "ab"]
    expected, engine = search(words), jit.WALKS if rules else jit.LINES
    monkeypatch.setattr(engine, "_patience", 0)
    monkeypatch.setattr("wordsearch.search.job.engine_for", lambda *_: engine)
    monkeypatch.setattr("wordsearch.search.batches.WINDOW", 100)
    assert search(words) == expected
    assert engine.is_compiled


@pytest.mark.parametrize("bends", [False, True])
@pytest.mark.parametrize("row", ["PR?S", "PRĲS", "PRIJS", "PR?JS"])
def test_a_wildcard_may_stand_for_a_ligature(row, bends):
    counts = WordSearch([row], wildcard="?", bends=bends).count(["prĳs", "PRĲS", "prijs"])
    assert counts == {"prĳs": 1, "PRĲS": 1, "prijs": row != "PR?S"}


def test_a_puzzle_serves_as_its_grid():
    search = WordSearch(Puzzle(["cat", "xyz"], ["cat"]))
    assert search.letter_grid == pickle.loads(pickle.dumps(search)).letter_grid == ["cat", "xyz"]
    assert search.count("cat") == {"cat": 1}


def test_a_misspelt_option_is_named():
    with pytest.raises(WordSearchError, match="Unknown option 'wraps'"):
        WordSearch(["cat"], wraps=True)
    with pytest.raises(WordSearchError, match="number of places cannot be '2'"):
        WordSearch(["cat"]).places("cat", "2")
