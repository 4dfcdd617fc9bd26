import json
from pathlib import Path

import pytest
from PIL import Image

from tests.writers.printed import texts_of
from wordsearch import Puzzle, draw, generate, read, read_all

THEMES = ["--theme", "food", "--theme", "space", "--seed", 1]


def puzzles_in(path):
    return [reading.puzzle for reading in read_all(path)]


@pytest.mark.parametrize("ending", ["txt", "json", "jsonl", "html", "pdf", "docx", "svg", "png"])
def test_a_puzzle_is_printed_as_it_is(run, ending):
    result = run("print", "farm.txt", "-o", f"out.{ending}")
    again, farm = read(f"out.{ending}"), read("farm.txt")
    assert (again.grid, again.words) == (farm.grid, farm.words)
    assert "not in the grid: zebra" in result.stderr


def test_printing_what_was_generated_gives_what_generate_draws(run):
    sheet = ["--layout", "book", "--paper", "6x9in", "--large-print", "--message", "well done", "--title", "Two"]
    for name in ("direct.pdf", "book.jsonl"):
        run("generate", *THEMES, "--level", "easy", "--bonus", "quiz", *sheet, "-o", name)
    result = run("print", "book.jsonl", *sheet, "-o", "printed.pdf")
    assert texts_of("printed.pdf") == texts_of("direct.pdf")
    assert result.stderr.splitlines()[1].startswith("The book has 8 pages, and KDP binds none of under 24.")


def test_a_book_can_be_printed_again_under_its_own_titles(run):
    run("generate", *THEMES, "-o", "first.pdf")
    run("print", "first.pdf", "--paper", "letter", "-o", "second.pdf")
    assert puzzles_in("second.pdf") == puzzles_in("first.pdf")


def test_rules_decide_the_key(run):
    Path("bent.json").write_text('{"grid": ["CAX", "XTX"], "words": ["cat"]}')
    assert "not in the grid" not in run("print", "bent.json", "--bends", "-o", "p.pdf").stderr
    assert "not found" not in texts_of("p.pdf")[1]


def test_a_grid_with_no_words_has_no_key_and_a_wrong_message_is_named(run):
    Path("bare.txt").write_text(str(Puzzle(["CAT", "DOG"])))
    notes = run("print", "bare.txt", "--message", "hello", "-o", "p.pdf").stderr
    assert "no key" in notes and "do not spell the message" in notes and len(texts_of("p.pdf")) == 1


def test_artwork_is_the_grid_alone_in_a_file_for_each_puzzle(run):
    run("generate", *THEMES, "-o", "two.jsonl")
    run("print", "two.jsonl", "--layout", "art", "--paper", "4x6in", "-o", "art-{n}.png")
    for number, puzzle in enumerate(puzzles_in("two.jsonl"), 1):
        picture = Image.open(f"art-{number}.png")
        assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert 1100 < picture.width == picture.height <= 1200
        assert picture.getchannel("A").histogram()[0] > 0.7 * picture.width**2
        assert picture.getchannel("A").getbbox() == pytest.approx((0, 0, *picture.size), abs=4)
        assert read(f"art-{number}.png").grid == puzzle.grid


def test_first_pages_are_not_dropped_in_silence(run):
    assert "no place for --front" in run("print", "farm.txt", "--front", "farm.txt", "-o", "p.png").stderr


def test_an_empty_title_prints_none(run):
    for command in (["generate", "--theme", "food"], ["print", "farm.txt"], ["solve", "farm.txt"]):
        run(*command, "--title", "", "-o", "p.pdf")
        assert not any("Food" in text or "Word search" in text for text in texts_of("p.pdf"))


def test_a_small_square_paper_gets_no_strip(run):
    grid = json.loads(run("generate", *THEMES[2:], "--paper", "4x4in", "--format", "json").stdout)["grid"]
    assert len(grid[0]) <= 1.5 * len(grid)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("farm.txt -o farm.txt", "is an input"),
        ("farm.txt farm.txt -o p.png", "put {n} in the file's name"),
        ("farm.txt nothing.txt -o p.pdf", "no file"),
        ("farm.txt farm.txt -o {n}/p.pdf", "no folder"),
        ("farm.txt --large-print --paper 3x3in -o p.pdf", "Try the paper a4, or fewer or shorter words."),
    ],
)
def test_bad_requests_write_nothing(run, arguments, cause):
    assert cause in run("print", *arguments.split(), status=2).stderr
    assert [path.name for path in Path().iterdir()] == ["farm.txt"]


@pytest.mark.parametrize("name", ["p.txt", "p.json", "p.jsonl", "p.html"])
def test_bonus_words_are_stored_solved_and_checked(run, name):
    run("generate", "peanut", "owl", "--bonus", "pea", "--bonus", "sea horse", "--bonus", "Owl", "-o", name)
    assert (read(name).words, read(name).bonus) == (("peanut", "owl"), ("pea", "sea horse"))
    answers = json.loads(run("solve", name, "--format", "json").stdout)
    assert len(answers) == 4 and all(answers.values())
    run("check", name)
    Path("edited.txt").write_text(str(read(name)).replace("sea horse", "sea urchin") * 2)
    assert run("check", "edited.txt", status=1).stdout.count("sea urchin is missing") == 2


def test_only_a_key_names_a_bonus_word(run):
    for name in ("p.pdf", "p.svg"):
        run("generate", "owl", "--bonus", "heron", "-o", name)
    assert ["heron" in text for text in texts_of("p.pdf")] == [False, True]
    assert read("p.svg").hidden == ("owl",)


def test_the_library_writes_the_playable_file_and_prints_the_text_form(run):
    puzzle = generate(["owl", "otter"], title="Wood", bonus="vole", seed=1)
    Path("p.html").write_bytes(draw(puzzle, "html"))
    assert read("p.html") == puzzle
    assert str(puzzle) == run("read", "p.html").stdout
