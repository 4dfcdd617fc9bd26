"""A file or a folder may hold many titled lists. These are the layouts of the manual."""

import csv
import json
import random
from io import StringIO
from itertools import zip_longest

import pytest

from tests.readers.formats import documents
from tests.readers.samples import sample, spaced, upload
from wordsearch import Puzzle, ReadingWarning, WordSearchError, draw, generate, wordlists
from wordsearch.readers.reading import Upload
from wordsearch.readers.word_lists import read_lists, read_words, word_lists
from wordsearch.writers.data import puzzle_json
from wordsearch.writers.worksheets import worksheets

BOOK = [("Pets", ["cat", "guinea pig"]), ("Fruit", ["fig", "pear", "plum"])]
TREES = ("Trees", ["oak", "elm"])
COLUMNS = "cat,fig,oak\nguinea pig,pear,elm\n,plum,"
ROWS = "Pets,cat\nPets,guinea pig\nFruit,fig\nFruit,pear\nFruit,plum"


def titled(found):
    return [(listed.title, list(listed.words)) for listed in found.lists]


def assert_named(found, named):
    assert bool(found.notes) == bool(named)
    assert [text for text in named if text not in " ".join(found.notes)] == []


def workbook(sheets):
    return upload(documents.xlsx(*map(documents.sheet_data, sheets.values()), titles=list(sheets)), "book.xlsx")


def a_word_a_row(book):
    return [["Word", "Title"], *([word, title] for title, words in book for word in words)]


def with_each_title_once(book):
    lists = ([[title, words[0]], *(["", word] for word in words[1:]), []] for title, words in book)
    return [["theme", "words"], *(row for rows in lists for row in rows)]


def interleaved(book):
    turns = zip_longest(*([[title, word] for word in words] for title, words in book))
    return [["puzzle", "word"], *(row for turn in turns for row in turn if row)]


def a_list_a_cell(book):
    separators = [", ", ";", "\n", ",\n"]
    return [["TITLE", "WORDS"], *([title, separators[len(title) % 4].join(words)] for title, words in book)]


def spread(book):
    return [["title", "words"], *([title, *words] for title, words in book)]


def spread_under_numbers(book):
    return [["name", *(f"word{number}" for number in range(1, 13))], *spread(book)[1:]]


def in_columns(book):
    return [list(row) for row in zip_longest(*([title, *words] for title, words in book), fillvalue="")]


def as_text(rows, separator, name):
    text = StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return upload("\ufeff" + text.getvalue(), name)


def as_html(rows):
    cells = (documents.each("<td>{}</td>", row).replace("\n", "<br>") for row in rows)
    return upload(f"<table>{documents.each('<tr>{}</tr>', cells)}</table>", "book.html")


def as_docx(rows):
    cells = [["".join(map(documents.paragraph, cell.split("\n"))) for cell in row] for row in rows if row]
    rows = (documents.word_row(map(documents.word_cell, row)) for row in cells)
    return upload(documents.docx(documents.word_table(*rows)), "book.docx")


FORMATS = {
    "commas": lambda rows: as_text(rows, ",", "book.csv"),
    "semicolons": lambda rows: as_text(rows, ";", "book.csv"),
    "piped tabs": lambda rows: as_text(rows, "\t", "standard input"),
    "xlsx": lambda rows: workbook({"Book": rows}),
    "ods": lambda rows: upload(documents.ods("".join(map(documents.ods_row, rows))), "book.ods"),
    "html": as_html,
    "docx": as_docx,
}


@pytest.mark.parametrize("saved", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize(
    "layout", [a_word_a_row, with_each_title_once, interleaved, a_list_a_cell, spread, spread_under_numbers, in_columns]
)
def test_random_books_read_back(layout, saved):
    rng, common = random.Random(layout.__name__), list(wordlists.common())
    entries = [*rng.sample(common, 200), "ice cream", "salt and pepper", "o'clock", "AC/DC", "piñata", "title", "word"]
    for count in (3, 5, 12, 110):
        titles = [*map(str.capitalize, rng.sample(common, count - 1)), "1984"]
        book = [(title, rng.sample(entries, rng.randint(3, 12))) for title in titles]
        assert titled(word_lists(saved(layout(book)))) == book


@pytest.mark.parametrize(
    ("text", "book", "named"),
    [
        *(
            (f"{header}\n{ROWS}", BOOK, [])
            for header in (
                "Puzzle title,Word(s)",
                "list_name,word_list",
                "Título,Palabra",
                "Thème,Mots",
                "Titel,Wörter",
                "Argomento,Parola",
                "Nome da lista,Palavras",
                "Onderwerp,Woord",
                "Tytuł,Słowo",
                "Название,Слова",
                "sep=,\n title , word ",
            )
        ),
        (f"Spring book,\n,\ntitle,word\n{ROWS}\n,\n,", BOOK, ["Spring book"]),
        (f"week,word\n{ROWS}", BOOK, ["'week' parts"]),
        (f"title,word\n{ROWS}\nBirds,", BOOK, ["'Birds' was left out"]),
        (f"title,word\n{ROWS}\ntitle,word\npets ,hen", [("Pets", ["cat", "guinea pig", "hen"]), BOOK[1]], []),
        ("title,word\nPets\n,1. cat\n,2. guinea  pig\nFruit\n,1. fig\n,2. pear\n,3. plum", BOOK, []),
        ('title,word\nWords,"yes, please"\nWords,words', [("Words", ["yes, please", "words"])], []),
        ('title,words\nPets,"cat, guinea pig"\nFruit,"fig; pear"\nFruit,plum', BOOK, []),
        ("| title | words |\n|---|---|\n| Pets | cat, guinea pig |\n| Fruit | fig, pear, plum |", BOOK, []),
        ("title,words,,,level\nPets,cat,guinea pig,,easy\nFruit,fig,pear,plum,hard", BOOK, []),
        (f"Pets,Fruit,Trees\n{COLUMNS}", [*BOOK, TREES], ['"Words:"']),
        ("Level 1,Level 2\ncat,fig\ndog,pear", [("Level 1", ["cat", "dog"]), ("Level 2", ["fig", "pear"])], []),
        ("Lists:\nPets,Fruit\ncat,fig\nguinea pig,pear\n,plum", BOOK, []),
        ("Words:\nAnn,Bob,Cyd\ncat,dog,hen", [(None, ["Ann", "Bob", "Cyd", "cat", "dog", "hen"])], []),
        ("Words:\ncat,dog\nhen,owl", [(None, ["cat", "dog", "hen", "owl"])], []),
        ("Pets:\ncat\nguinea pig\nFruit:\nfig\npear\nplum", BOOK, []),
        ("Pets:\ncat, guinea pig\n\nFruit:\nfig, pear, plum", BOOK, []),
        ("# Spring\n## Pets\n- cat\n- guinea pig\n## Fruit\n- fig\n- pear\n- plum", BOOK, []),
        ("Week 1\ncat\ndog\nWeek 2\nfig\npear", [("Week 1", ["cat", "dog"]), ("Week 2", ["fig", "pear"])], []),
        (json.dumps(dict(BOOK)), BOOK, []),
        (json.dumps({"puzzles": [{"id": 1, "theme": title, "words": words} for title, words in BOOK]}), BOOK, []),
        (json.dumps([{"title": title, "word": word} for title, words in BOOK for word in words]), BOOK, []),
    ],
)
def test_books(text, book, named):
    found = word_lists(upload(text, "book.csv"))
    assert titled(found) == book
    assert_named(found, named)


@pytest.mark.parametrize(
    "text",
    [
        'clue,title,word\n"purrs,\nsoftly",Pets,cat\n,Pets,dog\nsweet,Fruit,fig\ngreen,Fruit,pear',
        'title,English,French\nPets,cat,"purrs, softly"\n,dog\nFruit,fig,sweet\n,pear,green',
        'Pets,Clue,Fruit,Clue\ncat,"purrs, softly",fig,sweet\ndog,,pear,green',
        "Pets:\ncat: purrs, softly\ndog\nFruit:\nfig = sweet\npear = green",
        '[{"title": "Pets", "words": ["cat", "dog"], "clues": {"cat": "purrs, softly"}},'
        '{"title": "Fruit", "words": [{"word": "fig", "clue": "sweet"}, {"word": "pear", "clue": "green"}]}]',
    ],
    ids=range(5),
)
def test_clues(text):
    assert read_lists(upload(text, "book.csv")) == [
        (["cat", "dog"], "Pets", {"cat": "purrs, softly"}),
        (["fig", "pear"], "Fruit", {"fig": "sweet", "pear": "green"}),
    ]


@pytest.mark.parametrize("text", [ROWS, "Pets: cat, guinea pig\nFruit: fig, pear, plum"])
def test_a_column_of_titles_can_be_chosen(text):
    assert [(each.title, each.words) for each in read_lists(StringIO(text), title_column=1)] == BOOK


def test_bold_titles_need_no_capitals():
    found = word_lists(workbook({"Book": [[("pets", 1), ("fruit", 1), (1984, 1)], ["cat", "fig", "war"]]}))
    assert (titled(found), found.notes) == ([("pets", ["cat"]), ("fruit", ["fig"]), ("1984", ["war"])], ())


def test_a_title_in_merged_cells():
    table = "<tr><th>Title<th>Word<tr><td rowspan=2>Pets<td>cat<tr><td>guinea pig"
    found = word_lists(upload(f"<h1>Spring</h1><table>{table}</table>", "book.html"))
    assert titled(found) == BOOK[:1]


def test_a_sheet_for_each_list():
    sheets = {
        "Pets": [["Word"], ["cat"], ["guinea pig"]],
        "Birds": [],
        "More": a_word_a_row(BOOK[1:]),
        "Hoja5": [["oak"], ["elm"]],
        "Sheet6": [],
    }
    found = word_lists(workbook(sheets))
    assert titled(found) == [*BOOK, (None, ["oak", "elm"])]
    assert titled(word_lists(workbook({"Pets": [["cat"], ["dog"]], "Sheet2": []}))) == [(None, ["cat", "dog"])]


def test_a_puzzle_as_text_gives_its_list():
    found = word_lists(upload(str(sample(1)), "puzzle.txt"))
    assert [listed.words for listed in found.lists] == [sample(1).words]
    assert "puzzle.txt holds a puzzle" in found.notes[0]


def test_stored_puzzles_give_a_list_each():
    puzzles = [sample(1), sample(2)]
    with pytest.warns(ReadingWarning, match="holds a puzzle or several"):
        found = read_lists(upload("\n".join(map(puzzle_json, puzzles)), "book.json"))
    assert [listed.words for listed in found] == [puzzle.words for puzzle in puzzles]


@pytest.mark.parametrize("format", ["pdf", "docx"])
def test_a_printed_book_gives_each_list_once_with_its_title_and_clues(format):
    pond, wood = ["heron", "otter", "newt"], ["badger", "squirrel", "owl"]
    puzzles = [generate(pond, title="Pond", size=9, seed=seed) for seed in (1, 2)]
    puzzles.append(Puzzle(generate(wood, size=9, seed=1).grid, wood, "Wood", {"owl": "It hoots"}))
    book = Upload(f"book.{format}", draw(worksheets(puzzles, "all", None), format))
    found = word_lists(book)
    assert titled(found) == [("Pond", pond), ("Wood", wood)]
    assert found.lists[1].clues == {"owl": "It hoots"}
    assert read_words(book).words == [*pond, *wood]


def test_a_folder(tmp_path):
    lists = {"week10.txt": "oak\nelm", "Week2.csv": "word,clue\nhen,clucks", "book.csv": f"title,word\n{ROWS}"}
    puzzles = {
        "made.txt": str(sample(1)),
        "made.html": documents.each("<p>{}</p>", [*spaced(sample(1).grid), *sample(1).words]),
    }
    hidden = dict.fromkeys([".DS_Store", "~$book.xlsx", "Thumbs.db"], "\0")
    for name, text in (lists | puzzles | hidden).items():
        (tmp_path / name).write_text(text)
    (tmp_path / "cover.png").write_bytes(documents.png(9))
    found = word_lists(tmp_path)
    assert titled(found) == [*BOOK, ("Week2", ["hen"]), ("week10", ["oak", "elm"])]
    assert found.lists[2].clues == {"hen": "clucks"}
    assert set(found.files) == {str(tmp_path / name) for name in lists}
    with pytest.warns(ReadingWarning) as raised:
        read_lists(tmp_path)
    assert [str(note.message).split(" was left out")[0] for note in raised] == [
        str(tmp_path / name) for name in ("cover.png", "made.html", "made.txt")
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no word lists"),
        ({"a.txt": b"cat", "b.txt": b""}, r"b\.txt is empty.*move it out"),
        ({"a.txt": b"cat", "b.txt": b"caf\xe9"}, r"b\.txt is not utf-8.*--encoding"),
    ],
)
def test_a_folder_that_cannot_be_read(tmp_path, files, message):
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(WordSearchError, match=message):
        word_lists(tmp_path)


@pytest.mark.parametrize(
    ("text", "columns", "book"),
    [
        ("Long a: rain, train\nO: oh, so", {"title_column": 1}, [("Long a", ["rain", "train"]), ("O", ["oh", "so"])]),
        ("title,word\nCaf\xe9,tea\nCAFE\u0301,bun", {}, [("Café", ["tea", "bun"])]),
        ("Week 1: rain, train\nWeek 2: boat, goat", {}, [("Week 1", ["rain", "train"]), ("Week 2", ["boat", "goat"])]),
        ("1. knee    3. wrap\n2. knot    4. wren", {}, [(None, ["knee", "wrap", "knot", "wren"])]),
        ("This week's words are: knee, knot", {}, [("This week's words are", ["knee", "knot"])]),
        ("perro: dog\ngato: cat\nvaca\tcow", {"word_column": 1}, [(None, ["perro", "gato", "vaca"])]),
        ("perro: dog\ngato\tcat\nvaca\tcow", {"word_column": 2}, [(None, ["dog", "cat", "cow"])]),
    ],
)
def test_no_word_is_taken_for_a_clue(text, columns, book):
    assert [(listed.title, list(listed.words)) for listed in read_lists(upload(text), **columns)] == book
