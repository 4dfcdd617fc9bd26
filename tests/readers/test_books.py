"""A file holds any number of puzzles. Each is reached and checked, and a key is not another."""

import json
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from PIL import Image

from tests.readers.formats import documents
from tests.readers.samples import page, sample, spaced, upload
from tests.readers.test_pdf import cells, column, pdf, text
from wordsearch import Page, Puzzle, SheetOptions, WordList, WordSearch, WordSearchError, draw, publish, read, read_all
from wordsearch.cli import main
from wordsearch.wordlists.themes import THEMES, theme
from wordsearch.writers.data import puzzle_data, puzzle_json

BOOK = [replace(sample(seed, 10), title=title) for seed, title in enumerate(["Ponds", "Moors", "Hills", "Coasts"])]


def answers_only(puzzle, filler):
    used = {cell for match in WordSearch(puzzle.grid).find(puzzle.words).values() for cell in match.cells}
    rows = enumerate(puzzle.grid, 1)
    return ["".join(cell if (r, c) in used else filler for c, cell in enumerate(row, 1)) for r, row in rows]


def typed(puzzles, above=False):
    parts = ([[p.title], p.words, spaced(p.grid)] if above else [[p.title], p.grid, p.words] for p in puzzles)
    return page(*(lines for part in parts for lines in part))


def printed(puzzles, *more):
    return pdf(
        *(text(60, 50, p.title, size=20) + cells(p.grid) + column(p.words, 60, 350) for p in puzzles), *more
    ).data


FORMS = {
    "text": typed,
    "text, lists above": lambda book: typed(book, above=True),
    "text, with keys": lambda book: typed(book) + "\nAnswers\n\n" + page(*(spaced(answers_only(p, ".")) for p in book)),
    "stored texts, joined": lambda book: "".join(map(str, book)),
    "stored JSON, joined": lambda book: "".join(map(puzzle_json, book)),
    "JSON": lambda book: json.dumps({"levels": [{"name": p.title, "board": [*p.grid], "find": p.words} for p in book]}),
    "JSON, an array": lambda book: json.dumps(list(map(puzzle_data, book))),
    "sheets": lambda book: documents.xlsx(
        *(documents.sheet_data([[p.title], [], *map(list, p.grid), [], *([word] for word in p.words)]) for p in book)
    ),
    "PDF": printed,
    "PDF, with whole keys": lambda book: printed(book, *(cells(p.grid) + column(p.words, 60, 350) for p in book)),
    "PDF, with bare keys two to a page": lambda book: printed(
        book, *(cells(answers_only(a, " ")) + cells(answers_only(b, " "), x=345) for a, b in (book[:2], book[2:]))
    ),
    "PDF, with the answers listed": lambda book: printed(
        book, column([f"{word} at row 1, column 2" for p in book for word in p.words], 60, 60)
    ),
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)


def saved(content, name="book"):
    Path(name).write_bytes(upload(content).data)
    return name


@pytest.mark.parametrize("form", FORMS)
def test_every_puzzle_is_read_with_no_doubt(form):
    readings = read_all(upload(FORMS[form](BOOK)))
    assert [(reading.puzzle, reading.notes) for reading in readings] == [(puzzle, ()) for puzzle in BOOK]


def test_one_puzzle_is_read_and_the_rest_are_counted(run):
    name = saved(printed(BOOK))
    first, third = run("read", name), run("read", name, "--puzzle", "3")
    assert (first.stdout, third.stdout, third.stderr) == (str(BOOK[0]), str(BOOK[2]), "")
    assert "holds 4 puzzles" in first.stderr
    assert "holds 4 puzzles, so there is no number 5" in run("solve", name, "--puzzle", "5").stderr


def with_typo(puzzle):
    row, column = WordSearch(puzzle.grid).find(puzzle.words)[puzzle.words[0]].start
    rows = [list(row) for row in puzzle.grid]
    rows[row - 1][column - 1] = "Q"
    return replace(puzzle, grid=rows)


FAULTY = {
    "a missing word": ([*BOOK[:2], replace(BOOK[2], words=(*BOOK[2].words, "zebra")), BOOK[3]], [3]),
    "the next puzzle's list": ([*BOOK[:2], replace(BOOK[2], words=BOOK[3].words), BOOK[3]], [3]),
}


@pytest.mark.parametrize("form", ["text", "sheets", "PDF"])
@pytest.mark.parametrize("name", FAULTY)
def test_check_finds_a_fault_deep_in_a_book(run, name, form):
    book, faulty = FAULTY[name]
    result = run("check", saved(FORMS[form](book)), "--format", "json")
    reports = json.loads(result.stdout)
    assert (result.exit_code, len(reports)) == (1, len(book))
    assert [report["puzzle"] for report in reports if not report["ok"]] == faulty


@pytest.mark.parametrize("seed", range(40, 46))
def test_a_chosen_puzzle_has_the_words_that_only_its_key_prints(seed):
    chance, lists = Random(seed), []
    texts = ["It gives milk", "Long and yellow", "It lays eggs, and clucks", "A pet", "the second month of the year"]
    for name in chance.sample(THEMES, 3):
        words = chance.sample(theme(name), chance.randint(5, 12))
        lists.append(WordList(words, name, dict(zip(words, chance.sample(texts, chance.randint(1, 4)), strict=False))))
    sheet = SheetOptions(layout="book", paper="6x9in") if seed % 2 else SheetOptions()
    data = publish(lists, "pdf", sheet, seed=seed)
    for number, (listed, reading) in enumerate(zip(lists, read_all(data), strict=True), 1):
        for puzzle in (read(data, puzzle=number), read(data, page=int(reading.place.removeprefix("page ")))):
            assert (set(puzzle.words), puzzle.clues) == (set(listed.words), listed.clues)


def test_a_damaged_puzzle_hides_no_other(run):
    row = BOOK[1].grid[4]
    name = saved(typed(BOOK).replace(row, row[1:]))
    result = run("check", name)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (2, "4 puzzles: 3 sound, 0 faulty, 1 not checked")
    assert read(name, puzzle=3) == BOOK[2]
    with pytest.raises(WordSearchError, match=f"Puzzle 2: .* row 5 .*{row[1:]}"):
        read_all(name)


def test_a_sound_key_does_not_stand_in_for_its_puzzle(run):
    keys = "\nAnswers\n\n" + page(*(puzzle.grid for puzzle in BOOK[:2]))
    result = run("check", saved(typed([with_typo(BOOK[0]), BOOK[1]]) + keys))
    assert result.stdout.splitlines()[-1] == "2 puzzles: 1 sound, 1 faulty"


def test_a_numbered_title_is_no_entry_of_the_list_before():
    parts = (([f"Puzzle {n}: {p.title}"], p.grid, [f"Words: {', '.join(p.words)}"]) for n, p in enumerate(BOOK, 1))
    readings = read_all(upload(page(["My book"], *(lines for part in parts for lines in part))))
    expected = [(replace(p, title=f"Puzzle {n}: {p.title}"), ()) for n, p in enumerate(BOOK, 1)]
    assert [(reading.puzzle, reading.notes) for reading in readings] == expected


@pytest.mark.parametrize("cut", [1, 4, 7, 9])
def test_a_grid_runs_on_overleaf(cut):
    grid, words = BOOK[1].grid, BOOK[1].words
    pages = cells(grid[:cut], y=500) + text(300, 800, "2"), cells(grid[cut:]) + column(words, 60, 350)
    assert [each.puzzle for each in read_all(upload(printed(BOOK[:1], *pages)))] == [BOOK[0], Puzzle(grid, words)]


def test_puzzles_flow_on_from_page_to_page():
    a, b, c, d = BOOK
    pages = (
        cells(a.grid, y=20) + column(a.words, 60, 260) + cells(b.grid[:4], y=600),
        cells(b.grid[4:], y=20) + column(b.words, 60, 170) + cells(c.grid, y=360),
        column(c.words[:4], 60, 20) + column(c.words[4:], 200, 20) + cells(d.grid, y=200) + column(d.words, 60, 450),
    )
    assert [each.puzzle for each in read_all(pdf(*pages))] == [replace(each, title=None) for each in BOOK]


def test_check_does_not_pass_what_it_left_out(run):
    result = run("check", saved(page(BOOK[0].grid, BOOK[0].words, ["zebra"])))
    assert (result.exit_code, result.stdout.splitlines()[0]) == (2, "book: not wholly checked")
    assert "'zebra'" in result.stderr


def test_check_takes_folders(run):
    Path("term/week 2").mkdir(parents=True)
    saved(typed(BOOK[:2]), "term/a.txt")
    saved(printed(BOOK[2:]), "term/week 2/b.pdf")
    saved(b"\0\1", "term/.hidden")
    saved(f"Pupils: {BOOK[3].grid[0]}, nobody", "term/banned.txt")
    result = run("check", "term", "--forbid", "term/banned.txt")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (1, "4 puzzles: 3 sound, 1 faulty")
    assert "b.pdf, puzzle 2 (page 2): 1 fault" in result.stdout
    Path("empty").mkdir()
    assert "holds no files" in run("check", "empty").stderr


def test_a_list_runs_on_above_the_next_puzzle():
    (first, second), (*words, last) = BOOK[:2], BOOK[0].words
    overleaf = column([last], 60, 20) + text(60, 60, second.title, size=20) + cells(second.grid)
    readings = read_all(upload(printed([replace(first, words=words)], overleaf + column(second.words, 60, 350))))
    assert [reading.puzzle for reading in readings] == BOOK[:2]


def test_the_contents_are_no_list():
    book = [replace(puzzle, title=puzzle.words[0].title()) for puzzle in BOOK]
    contents = page(["Contents"], [f"{puzzle.title}\t{number}" for number, puzzle in enumerate(book, 2)])
    readings = read_all(upload(f"{contents}\n{typed(book)}"))
    assert [reading.puzzle.words for reading in readings] == [puzzle.words for puzzle in book]


def scanned(puzzle):
    return Image.open(BytesIO(draw([Page(Puzzle(puzzle.grid, puzzle.words))], "png"))).convert("RGB")


def test_a_tiffs_pages_are_puzzles_but_for_its_keys():
    first, second = map(scanned, BOOK[:2])
    first.save(tiff := BytesIO(), "tiff", save_all=True, append_images=[second, first])
    readings = read_all(upload(tiff.getvalue()))
    assert [(each.place, each.puzzle.grid) for each in readings] == [("page 1", BOOK[0].grid), ("page 2", BOOK[1].grid)]


def test_a_long_book_of_packed_grids_keeps_each_ones_own_size():
    puzzles = [sample(seed, (11 + (seed == 7) - (seed == 11), 11)) for seed in range(16)]
    book = page(*(part for each in puzzles for part in (each.grid, each.words)))
    assert [reading.puzzle for reading in read_all(upload(book))] == puzzles
