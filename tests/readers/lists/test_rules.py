"""The five rules of a word list, and the refusal of what they cannot read."""

import random
from io import StringIO

import pytest

from tests.readers.formats import documents
from tests.readers.samples import page, sample, upload
from wordsearch import WordSearchError, read, read_lists, wordlists
from wordsearch.readers.word_lists import Columns, first_rows, read_words, word_lists

PETS = ["cat", "guinea pig", "dog"]
CLUES = {"cat": "it purrs", "guinea pig": "small, and it squeaks", "dog": "it barks"}


@pytest.mark.parametrize(
    ("text", "title", "words"),
    [
        ("cat\n\nguinea pig\n\ndog", None, PETS),
        ("cat,\nguinea pig,\ndog", None, PETS),
        ("• cat\n• guinea pig\n• dog", None, PETS),
        ("- [ ] cat\n- [x] guinea pig\n- [ ] dog", None, PETS),
        ("1、cat\n2、guinea pig\n3、dog", None, PETS),
        ("1.\tcat\n2.\tguinea pig\n3.\tdog", None, PETS),
        ("1 cat\n2 guinea pig\n3 dog", None, PETS),
        ("1 - cat\n2 - guinea pig\n3 - dog", None, PETS),
        ("a. cat\nb. guinea pig\nc. dog", None, PETS),
        ("1,cat\n2,guinea pig\n3,dog", None, PETS),
        ("cat ____\nguinea pig ____\ndog", None, PETS),
        ("cat; guinea pig; dog", None, PETS),
        ("cat dog hen", None, ["cat", "dog", "hen"]),
        ('"guinea pig"', None, ["guinea pig"]),
        ('"Mission: Impossible"\nJaws', None, ["Mission: Impossible", "Jaws"]),
        ("1,000 miles\n1.5 kg\ncat\ndog", None, ["1,000 miles", "1.5 kg", "cat", "dog"]),
        ("cat,dog,hen\nowl,fox,ram\npig", None, ["cat", "dog", "hen", "owl", "fox", "ram", "pig"]),
        (
            "cat    dog   hen\nbadger owl   fox\nram    pig   ant",
            None,
            [*["cat", "dog", "hen", "badger", "owl", "fox", "ram", "pig", "ant"]],
        ),
        ("Word list\ncat\nguinea pig\ndog", "Word list", PETS),
        ("Words: cat, guinea pig, dog", "Words", PETS),
        ("**Pets**\ncat\nguinea pig\ndog", "Pets", PETS),
        ("Pets\n====\ncat\nguinea pig\ndog", "Pets", PETS),
        ("# a remark\n# Pets\ncat\nguinea pig\ndog", "Pets", PETS),
        ("Unit 2: Pets\ncat\nguinea pig\ndog", "Unit 2: Pets", PETS),
        ("Pets at home\n\ncat\nguinea pig\ndog", "Pets at home", PETS),
        ("salt and pepper\nfish and chips\ntea", None, ["salt and pepper", "fish and chips", "tea"]),
        ("Day 1\nDay 2\nDay 3", None, ["Day 1", "Day 2", "Day 3"]),
        ('{"name": "Pets", "size": [9, 9], "items": ["cat"]}', "items", ["cat"]),
        ('{"label": "Pets", "items": ["cat", "guinea pig", "dog"]}', "Pets", PETS),
        (documents.xlsx(documents.sheet_data([["", "Word"], *(["", word] for word in PETS)])), None, PETS),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_words(text, title, words):
    assert word_lists(upload(text, "list")) == ([(words, title, {})], (), ())


@pytest.mark.parametrize(
    "text",
    [
        "cat: it purrs\r\nguinea pig: small, and it squeaks\r\ndog: it barks",
        "1. cat - it purrs\n2. guinea pig = small, and it squeaks\n3. dog — it barks",
        "cat\n: it purrs\n\nguinea pig\n: small, and it squeaks\n\ndog\n: it barks",
        "cat (it purrs)\nguinea pig (small, and it squeaks)\ndog (it barks)",
        "cat:it purrs\nguinea pig:small, and it squeaks\ndog:it barks",
        "cat--->it purrs\nguinea pig--->small, and it squeaks\ndog--->it barks",
        "cat\tit purrs\nguinea pig\tsmall, and it squeaks\ndog\tit barks",
        "Term - Meaning\ncat - it purrs\nguinea pig - small, and it squeaks\ndog - it barks",
        'word, clue\ncat, it purrs\nguinea pig, "small, and it squeaks"\ndog, it barks',
        "word,clue\ncat,it purrs\nguinea pig,small, and it squeaks\ndog,it barks",
        'word,clue\ncat,"it\npurrs"\nguinea pig,"small, and it squeaks"\ndog,it barks',
        "#;Definition;Term\n1;it purrs;cat\n2;small, and it squeaks;guinea pig\n3;it barks;dog",
        "| A | B |\n|---|---|\n| cat | it purrs |\n| guinea pig | small, and it squeaks |\n| dog | it barks |",
        '{"cat": "it purrs", "guinea pig": "small, and it squeaks", "dog": "it barks"}',
        '{"words": ["cat", "guinea pig", "dog"], "clues": ["it purrs", "small, and it squeaks", "it barks"]}',
        documents.xlsx(documents.sheet_data([["Word", "Clue"], *map(list, CLUES.items())])),
    ],
    ids=range(16),
)
def test_clues(text):
    assert word_lists(upload(text, "list")) == ([(PETS, None, CLUES)], (), ())


@pytest.mark.parametrize(
    ("text", "options", "clues"),
    [
        ("1066: Hastings\n1492: Columbus", {}, {"1066": "Hastings", "1492": "Columbus"}),
        ("wary (adj.) - careful\nawe (n.) - wonder", {}, {"wary": "(adj.) careful", "awe": "(n.) wonder"}),
        ("A - Z: letters\ncat: pet", {}, {"A - Z": "letters", "cat": "pet"}),
        ("word: it is spelt\nline: a row", {}, {"word": "it is spelt", "line": "a row"}),
        ('ojalá;"I wish", hopefully\nsol;sun', {}, {"ojalá": '"I wish", hopefully', "sol": "sun"}),
        ("banco,bank\nsol,sun\nbanco,bench", {}, {"banco": "bank; bench", "sol": "sun"}),
        ("uno,1\ndos,2\ntres,3", {}, {"uno": "1", "dos": "2", "tres": "3"}),
        ("dog = perro\ncat = gato", {"clue_column": 1}, {"perro": "dog", "gato": "cat"}),
        ("dog = perro\ncat = gato", {"clue_column": "1"}, {"perro": "dog", "gato": "cat"}),
        ("lemma: gloss\nHund: dog", {"word_column": "Gloss"}, {"dog": "Hund"}),
        ("go,went,gone\nsee,saw,seen", {"word_column": 3}, {"gone": "go", "seen": "see"}),
        ("English,Deutsch\ndog,Hund", {"language": "de"}, {"Hund": "dog"}),
        ("dog\tpet\ncat\nhen", {"word_column": 1}, {"dog": "pet"}),
    ],
)
def test_which_part_is_the_clue(text, options, clues):
    assert read_lists(StringIO(text), **options)[0].clues == clues


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("cat\n???\ndog", "Line 2 was left out"),
        ("word,clue\ncat,purrs\n,barks", "Line 3 was left out"),
        ("Our pets\n\ncat\ndog\nhen", "'Our pets' was taken as a word"),
        ("cat\ndog\nhen:", "'hen:' was left out"),
        ("Pets,Fruit\ncat,fig\ndog,pear", "taken as an entry"),
        ("back,espalda\narm,brazo", "taken as headings"),
        ("Spring term\nword,clue\ncat,purrs\ndog,barks", "above the table: 'Spring term'"),
        ("cat,it purrs when it is warm,noun\ndog,it barks at the door,noun", "'noun' were left out"),
        ("Pets,cat\nPets,dog\nPets,hen", "--title-column 1"),
        ('{"words": ["cat"], "clues": {"cta": "purrs"}}', "'cta'"),
    ],
)
def test_what_may_have_been_meant_otherwise_is_named(text, note):
    (told,) = word_lists(upload(text, "list")).notes
    assert note in told


@pytest.mark.parametrize(
    ("text", "message", "column"),
    [
        ("cat\ndog\nLearn all of these by Friday.\nhen", "Line 3 .*--word-column 1", 1),
        ("cat\n\ndog, hen, owl\nfox", "Line 3 .*--word-column 1", 1),
        ("cat\tsee page 2\ndog\nhen", "Line 1 .*--word-column 1", 1),
        ("otter an animal that floats on its back\nheron a tall bird that wades in rivers", "Line 1 ", 1),
        ("it floats on its back all day: otter\nit wades in the river at dawn: heron", "Line 1 .*--word-column 2", 2),
    ],
)
def test_a_refusal_names_the_line_and_an_option_that_reads_it(text, message, column):
    with pytest.raises(WordSearchError, match=message):
        word_lists(upload(text))
    assert word_lists(upload(text), columns=Columns(column)).lists
    assert read_words(upload(text)).words


@pytest.mark.parametrize("text", ["title,word", "Title;Word;Clue\n", "# Pets", "[]", '{"size": [9, 9]}'])
def test_a_file_with_no_words_is_refused(text):
    with pytest.raises(WordSearchError, match="No words were found"):
        word_lists(upload(text, "list.csv"))


@pytest.mark.parametrize("line", ["pumpkin- big and orange", "squirrel -buries nuts"])
def test_a_clue_after_a_half_spaced_dash_is_refused_and_not_hidden(line):
    with pytest.raises(WordSearchError, match=r"Line 3 .* after a colon"):
        read_lists(StringIO(f"acorn\nwell-being\n{line}\nleaves"))


@pytest.mark.parametrize("column", [0, 3, "0", "Gloss", -1, 1.5])
def test_a_column_that_is_not_there_is_refused(column):
    with pytest.raises(WordSearchError, match=r"no column .* 'word', 'clue'"):
        read_lists(StringIO("word,clue\ncat,purrs"), word_column=column)


@pytest.mark.parametrize("odd", ["ice cream", "owl: hoots", "Birds:", "# Birds", '"a"', "Week 3", "owl - hoots"])
def test_a_long_list_follows_the_same_rules(odd):
    words = random.Random(1).sample(sorted(wordlists.common()), 4000)
    long, short = (read_lists(StringIO("\n".join([*words[start:3900], odd, *words[3900:]]))) for start in (0, 3000))
    assert [long[0]._replace(words=long[0].words[3000:]), *long[1:]] == short


@pytest.mark.parametrize(
    "layout",
    [
        lambda words: "\n".join(map(",".join, zip(words[::2], words[1::2], strict=True))),
        lambda words: "\n".join(map(" ".join, zip(words[::2], words[1::2], strict=True))),
        lambda words: "\n".join(f"riddle{number} to solve: {word}" for number, word in enumerate(words)),
    ],
)
def test_the_grid_settles_what_the_words_are(layout):
    puzzle = sample(4)
    assert read(upload(page(puzzle.grid)), upload(layout(puzzle.words[:6]))).words == puzzle.words[:6]


def test_a_puzzle_may_serve_as_a_list():
    puzzle = sample(4)
    listing = read_words(upload(page(puzzle.grid, puzzle.words)))
    assert listing.words == puzzle.words
    assert "holds a puzzle" in listing.notes[0]


@pytest.mark.parametrize(
    ("text", "rows"),
    [("cat\ndog", []), ("Pets:\n1. cat: purrs\n2. dog: barks", [("cat", "purrs"), ("dog", "barks")])],
)
def test_the_first_rows_of_a_table(text, rows):
    assert first_rows(upload(text), "utf-8", 4) == rows
