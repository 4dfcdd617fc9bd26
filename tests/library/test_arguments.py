"""What a newcomer hands to the library works, or is refused with its remedy. Each row is a line of their program."""

import pickle
from io import StringIO
from pathlib import Path

import pytest

import wordsearch
from tests.writers.printed import texts_of
from wordsearch import Puzzle, WordSearchError, check, discover, hint, solve

ROWS = ["CATSQ", "OXXXZ", "WXGOD", "JKVHB"]
FARM = Puzzle(ROWS, ["cow", "dog"])


def value_of(line):
    names = {name: getattr(wordsearch, name) for name in wordsearch.__all__}
    return eval(line, names | {"Path": Path, "StringIO": StringIO, "rows": ROWS, "farm": FARM})


@pytest.mark.parametrize(
    "puzzle",
    [
        "'farm.txt'",
        "Path('farm.txt')",
        "Path('farm.txt').read_bytes()",
        "StringIO(Path('farm.txt').read_text())",
        "read_all('farm.txt')[0]",
        "solve(farm)",
        "to_data(farm)",
        "StringIO(to_json(farm))",
    ],
)
def test_a_puzzle_in_any_form(puzzle):
    assert solve(value_of(puzzle)).puzzle == FARM
    assert hint(value_of(puzzle), "dog", 2).cell == (3, 5)
    assert check(value_of(puzzle), directions="S").faults[0].word == "dog"
    assert list(discover(value_of(puzzle), ["cats", "gnus"]).answers) == ["cats"]


@pytest.mark.parametrize("puzzle", ["farm", "rows", "farm.grid", "list(map(list, rows))", "'farm.txt'"])
@pytest.mark.parametrize(
    ("words", "listed"),
    [
        ("'cat'", ["cat"]),
        ("iter(['cat', 'god'])", ["cat", "god"]),
        ("WordList(['cat', 'god'], 'Title')", ["cat", "god"]),
        ("Path('words.txt')", ["cat", "god"]),
    ],
)
def test_words_replace_the_puzzles_own(puzzle, words, listed):
    assert [match.word for match in solve(value_of(puzzle), value_of(words)).matches] == listed
    assert check(value_of(puzzle), value_of(words)).directions["E"] == len(listed)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("WordSearch(farm).count('cow')", {"cow": 1}),
        ("generate({'otter': 'It floats'}).clues", {"otter": "It floats"}),
        ("solve(rows, StringIO('cow\\ndog')).puzzle", FARM),
        ("WordSearch(read_all('farm.txt')[0]).grid", FARM.grid),
        ("Grid(solve(farm))", FARM.grid),
        ("Grid('farm.txt').width", 8),
        ("Lexicon('words.txt')", ("words.txt",)),
        ("solve(rows, 'words.txt').answers", {"words.txt": None}),
        ("solve('farm.txt', 'words.txt').answers", {"words.txt": None}),
        ("check(farm, forbid='words.txt').ok", True),
        ("list(discover(farm, 'words.txt', min_length=3).answers)", []),
        ("generate('words.txt').words", ("words.txt",)),
        ("generate(WordList('words.txt')).words", ("words.txt",)),
        ("book('lists')[0].words", ("lists",)),
        ("book(['words.txt', 'dog'])[0].words", ("words.txt", "dog")),
        ("book({'Pond': 'words.txt'})[0].words", ("words.txt",)),
        ("read('farm.txt', 'words.txt').words", ("cat", "god")),
        ("Puzzle(farm, farm)", FARM),
        ("Puzzle(rows, None).words", ()),
        ("read('farm.txt', ['cat', 'gnu']).words", ("cat", "gnu")),
        ("read('farm.txt', encoding=None)", FARM),
        ("read_all('farm.txt', {'cat'})[0].puzzle.words", ("cat",)),
        ("read_lists(b'owl\\nfox')[0].words[1]", "fox"),
        ("solve(farm, Path('words.txt')).puzzle.clues['cat']", "It purrs"),
        ("solve('farm.txt', bends=True, steps=10_000, algorithm='backtracking').answers['cow'].end", (3, 1)),
        ("check(farm, forbid=Path('words.txt')).faults[0].word", "cat"),
        ("list(discover(farm, Path('words.txt'), min_length=3).answers)", ["cat", "god"]),
        ("solve(farm, **Rules('S')).answers['dog']", None),
        ("WordSearch(rows, **WordSearch(rows, wrap=True).rules).rules.wrap", True),
        ("generate(Path('words.txt')).clues", {"cat": "It purrs", "god": "It rules"}),
        ("generate(WordList(['owl'], 'Wood')).title", "Wood"),
        ("generate(WordList(['owl'], 'Wood'), title='Night').title", "Night"),
        ("generate(farm).words", ("cow", "dog")),
        ("[puzzle.title for puzzle in book(Path('lists'))]", ["pond", "wood"]),
        ("[puzzle.title for puzzle in book({'Pond': ['newt'], 'Wood': ['owl']})]", ["Pond", "Wood"]),
        ("[puzzle.words for puzzle in book([['newt'], ['owl']], seed=None)]", [("newt",), ("owl",)]),
        ("len(book(WordList(['owl']), count=2))", 2),
        ("[page.matches is None for page in worksheets(farm)]", [True, False]),
        ("worksheets('farm.txt')[0].puzzle", FARM),
    ],
)
def test_what_is_plain_works(line, expected):
    assert value_of(line) == expected


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("draw(farm, 'pdf')", [False]),
        ("draw(Page('farm.txt', directions='E,S'), 'pdf')", [False]),
        ("draw([farm, solve(farm)], 'pdf')", [False, True]),
        ("draw(WordSearch(farm).find(['cow', 'gnu']), 'pdf')", [True]),
        ("draw(WordSearch(farm).find_all('cow'), 'pdf')", [True]),
        (
            "draw(Page(farm, solve(farm).answers, near_misses=solve(['ELEPHXNT'], 'elephant').near_misses), 'pdf')",
            [True],
        ),
        ("publish([['cow', 'dog']])", [False, True]),
    ],
)
def test_what_can_be_drawn(line, keys):
    pages = texts_of(value_of(line))
    assert [("cow" in page, "Answer key" in page) for page in pages] == [(True, key) for key in keys]


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("WordSearch(Path('farm'))", "Open it with read()"),
        ("WordSearch(b'CAT')", "Open it with read()"),
        ("WordSearch({'grid': rows})", "Give the rows as strings"),
        ("Puzzle(rows, 7)", "Give a list of strings"),
        ("Puzzle(rows, ['cat', None])", "Word 2 of the list is not text"),
        ("Puzzle(rows, 'cat', 7)", "The title is not text"),
        ("Puzzle(rows, 'cat', clues=['It purrs'])", "Give each word with its text"),
        ("read(farm)", "Give a path"),
        ("read('farm.txt', 'cat')", "There is no file 'cat'"),
        ("read('cats\\noxxx')", "put it in a StringIO"),
        ("read('farm.txt', [])", "Give at least one"),
        ("read('farm.txt', encoding=8)", "Use a name such as"),
        ("read('farm.txt', wraps=True)", "the rules are directions, wrap,"),
        ("solve(None)", "Give a Puzzle, a file's path, or a list of rows"),
        ("solve('nowhere.txt')", "There is no file"),
        ("solve(read_all('farm.txt'))", "one at a time"),
        ("solve(farm, bend=True)", "Unknown option 'bend'"),
        ("solve(farm, rules=Rules())", "write **rules"),
        ("solve(farm, wrap='false')", "as True or False"),
        ("solve(farm, Rules())", "write **rules"),
        ("check([Path('farm.txt'), Path('pond.txt')])", "one at a time"),
        ("hint(farm, ['cow'])", "one word"),
        ("discover(farm, min_length='4')", "Give a whole number, 1 or more"),
        ("discover(farm, [1, 2])", "Give it as a string"),
        ("generate(['cat'], sise=9)", "generate takes words, size,"),
        ("generate(['cat'], clues='It purrs')", "Give each word with its text"),
        ("generate(Path('lists'))", "Pass it to book"),
        ("book([['cat']], title='Pets')", "Each list has its own title"),
        ("book([['cat']], count='2')", "The count cannot be '2'"),
        ("publish([['cat']], 'pdf', 'a5')", "SheetOptions(paper="),
        ("draw(farm, 'pdf', papers='a5')", "Unknown option 'papers'"),
        ("draw(Page(farm, ['cow']), 'pdf')", "the result of find"),
        ("draw(Page(farm, solve(['cow'], 'cow')), 'pdf')", "found in another grid"),
        ("to_json(WordSearch(rows))", "Give a result"),
    ],
)
def test_the_rest_is_refused_with_a_remedy(line, remedy):
    with pytest.raises(WordSearchError) as refusal:
        value_of(line)
    assert remedy in str(refusal.value)


@pytest.mark.parametrize("name", wordsearch.__all__)
def test_every_name_can_go_to_another_process(name):
    assert pickle.loads(pickle.dumps(getattr(wordsearch, name))) == getattr(wordsearch, name)
