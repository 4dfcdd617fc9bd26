import json
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageDraw

from tests.generator.audit import audited, occurrences
from tests.writers.printed import texts_of
from wordsearch import Puzzle, generate, read
from wordsearch.wordlists.themes import theme

AWKWARD = ["ice cream", "hot-dog", "kayak", "pea", "peanut", "crème brûlée", "żółw"]


@pytest.fixture(autouse=True)
def lists(run):
    Path("pets.txt").write_text("cat\ndog\nguinea pig\n")
    Path("birds.txt").write_text("wren, robin, heron\n")


@pytest.fixture
def made(run):
    def made(*arguments, input=None):
        return Puzzle(**json.loads(run("generate", *arguments, "--format", "json", input=input).stdout))

    return made


def outline(puzzle):
    return [re.sub(r"\S", "#", row) for row in puzzle.grid]


def test_the_command_makes_what_the_library_does(made):
    options = {"size": "9x14", "level": "hard", "directions": "forward", "seed": 5, "title": "Mixed"}
    arguments = [part for name, value in options.items() for part in (f"--{name}", value)]
    assert made(*AWKWARD, *arguments) == generate(AWKWARD, **options)


def test_the_printed_seed_makes_the_same_again(run):
    first = run("generate", "--random", 12)
    again = run("generate", "--random", 12, "--seed", re.search(r"--seed (\d+)", first.stderr)[1])
    assert (again.stdout, again.stderr) == (first.stdout, "")


@pytest.mark.parametrize("name", ["p.txt", "p.json", "p.pdf"])
@pytest.mark.parametrize(
    "arguments",
    [AWKWARD, ["--theme", "food", "--shape", "heart", "--message", "eat your greens"], ["кошка", "чайка", "ёжик"]],
)
def test_a_saved_puzzle_reads_back_the_same(run, made, name, arguments):
    assert run("generate", *arguments, "--seed", 1, "-o", name).stdout == ""
    assert read(name) == made(*arguments, "--seed", 1)


def test_a_list_on_standard_input_may_have_another_encoding(made):
    assert made("--words", "-", "--encoding", "utf-16le", input="niño\nbaño\n".encode("utf-16le")).words == (
        "niño",
        "baño",
    )


def test_an_easy_hebrew_worksheet_and_its_key_run_leftwards(run):
    run("generate", "שלום", "ספר", "--level", "easy", "-o", "easy.pdf")
    pupils, key = texts_of("easy.pdf")
    assert ("←" in pupils, "→" in pupils, "not found" in key) == (True, False, False)


def test_words_come_from_a_file_or_standard_input(made):
    assert made("--words", "pets.txt").words == ("cat", "dog", "guinea pig")
    assert made("--words", "-", input="ant\nbee\n").words == ("ant", "bee")


def test_a_repeated_entry_is_mentioned(run):
    assert "hidden once: Cat, dog" in run("generate", "cat", "Cat", "dog", "dog").stderr


@pytest.mark.parametrize("size", [8, 10, 15, "6x30"])
def test_random_words_suit_the_size(made, size):
    puzzle = made("--random", 14, "--size", size, "--seed", 1)
    assert len(puzzle.words) == 14
    audited(puzzle)


def test_random_words_come_from_a_given_list(made):
    puzzle = made("--theme", "space", "--random", 5)
    assert (len(puzzle.words), puzzle.title) == (5, "Space")
    assert set(puzzle.words) < set(theme("space"))


@pytest.mark.parametrize(
    ("flags", "keys"), [([], [False, True]), (["--no-key"], [False]), (["--key-only"], [True])], ids=str
)
def test_only_a_key_shows_answers(run, flags, keys):
    run("generate", "--theme", "food", "--message", "yum yum, says I", "--seed", 1, "-o", "p.pdf", *flags)
    assert ["yum yum" in page for page in texts_of("p.pdf")] == keys
    pictures = [page.render(0.5).to_pil().convert("HSV") for page in pypdfium2.PdfDocument("p.pdf")]
    assert [picture.getextrema()[1][1] > 40 for picture in pictures] == keys


@pytest.mark.parametrize(("name", "start"), [("p.png", b"\x89PNG"), ("p.svg", b"<svg")])
def test_a_picture_holds_the_sheet_or_the_key(run, name, start):
    run("generate", "cat", "dog", "--seed", 1, "-o", name)
    sheet = Path(name).read_bytes()
    run("generate", "cat", "dog", "--seed", 1, "-o", name, "--key-only")
    assert sheet.startswith(start) and sheet != Path(name).read_bytes()


def test_a_book_has_its_keys_at_the_back(run, made):
    run(
        "generate",
        "--words",
        "pets.txt",
        "--words",
        "birds.txt",
        "--theme",
        "space",
        "--count",
        2,
        "--seed",
        10,
        "-o",
        "b.pdf",
    )
    titles = ["1. pets", "2. pets", "3. birds", "4. birds", "5. Space", "6. Space"]
    for number, (page, title) in enumerate(zip(texts_of("b.pdf"), titles * 2, strict=True), 1):
        assert title in page and ("Answer key" in page) == (number > 6) and str(number) in page.split()
    assert read("b.pdf", page=3).grid == made("--words", "birds.txt", "--seed", 10).grid


def test_a_table_of_titled_lists_makes_a_book_that_passes_check(run):
    rows = [f"{name.title()},{word}" for name in ("food", "space", "ocean", "music", "body") for word in theme(name)]
    Path("lists.csv").write_text("\n".join(["title,word", *rows]))
    options = "--layout book --paper 6x9in --large-print --keys-per-page 4 --title Evenings --seed 1 -o b.pdf"
    assert "Saved 5 puzzles" in run("generate", "--words", "lists.csv", *options.split()).stderr
    pages = texts_of("b.pdf")
    assert (len(pages), "Evenings" in pages[0], "2. Space" in pages[5]) == (12, True, True)
    checked = run("check", "b.pdf")
    assert checked.stderr == "" and "5 puzzles: 5 sound" in checked.stdout


def test_no_list_in_a_folder_is_written_over(run):
    assert "is an input" in run("generate", "--words", ".", "--format", "jsonl", "-o", "pets.txt", status=2).stderr


def test_jsonl_has_each_puzzle_as_read_and_solve_print_it(run):
    lines = run(
        "generate", "--words", "pets.txt", "--words", "birds.txt", "--count", 2, "--format", "jsonl"
    ).stdout.splitlines()
    assert [json.loads(line)["title"] for line in lines] == ["pets", "pets", "birds", "birds"]
    for line in lines:
        puzzle, answers = (
            json.loads(run(command, "-", "--format", "json", input=line).stdout) for command in ("read", "solve")
        )
        assert json.loads(line) == puzzle | {"answers": answers}


def test_case_applies_to_text(made):
    puzzle = made("Straße", "Hund", "--case", "lower", "--language", "de")
    assert puzzle.words == ("Straße", "Hund") and "".join(puzzle.grid).islower() and "ß" in puzzle.grid.alphabet


def test_forbidden_words_stay_out(made):
    Path("banned.txt").write_text("ta\nog\n")
    grid = made("cart", "gold", "--forbid", "banned.txt", "--size", 15).grid
    assert occurrences(grid, ["TA", "OG"])["TA"] == {} and len(occurrences(grid, ["OG"])["OG"]) == 1


def test_signs_are_named_and_are_no_filler(run):
    result = run("generate", "AC/DC", "R&B", "jazz", "--size", 12, "--format", "json")
    cells = "".join(Puzzle(**json.loads(result.stdout)).grid)
    assert (cells.count("/"), cells.count("&")) == (1, 1)
    assert "takes a cell (a clue goes after a colon): AC/DC, R&B" in result.stderr


def test_a_key_with_a_number_for_a_clue_passes_check(run, made):
    Path("dates.txt").write_text("Magna Carta: 1215\nHastings: 1066\nArmada: A fleet that was wrecked by storms\n")
    run("generate", "--words", "dates.txt", "--seed", 1, "-o", "dates.pdf")
    assert read("dates.pdf") == made("--words", "dates.txt", "--seed", 1)


@pytest.mark.parametrize(
    ("names", "titles"), [(["01 Pond", "02-Wood"], ["Pond", "Wood"]), (["3 Bears", "Wood"], ["3 Bears", "Wood"])]
)
def test_numbers_that_only_order_a_folder_are_no_part_of_a_title(run, names, titles):
    Path("lists").mkdir()
    for name in names:
        Path("lists", f"{name}.txt").write_text("cat\ndog\n")
    assert [
        json.loads(line)["title"]
        for line in run("generate", "--words", "lists", "--format", "jsonl").stdout.splitlines()
    ] == titles


def test_a_key_with_no_seed_says_that_it_matches_no_sheet(run):
    assert "key of a new puzzle" in run("generate", "cat", "--key-only", "-o", "key.pdf").stderr


def test_a_sheets_option_is_not_ignored_in_silence(run):
    assert "Only a sheet uses --font, --author" in run("generate", "cat", "--author", "Me", "--font", "Arial").stderr


def test_a_mask_from_a_text_file(made):
    Path("mask.txt").write_bytes(b"  ###\r\n#####\r\n##\r\n")
    assert outline(made("cat", "--shape", "mask.txt")) == ["  ###", "#####", "##   "]


@pytest.mark.parametrize(
    ("mode", "paper", "ink"),
    [("L", 255, 0), ("RGB", "black", "white"), ("RGB", "white", "yellow"), ("RGBA", (0, 0, 0, 0), "black")],
)
def test_a_mask_from_a_picture(made, mode, paper, ink):
    picture = Image.new(mode, (300, 200), paper)
    ImageDraw.Draw(picture).rectangle((50, 50, 249, 149), ink)
    ImageDraw.Draw(picture).rectangle((150, 50, 249, 99), paper)
    picture.save("mask.png")
    assert outline(made("cat", "--shape", "mask.png", "--size", 8)) == ["####    "] * 2 + ["########"] * 2
    grid = made("--theme", "food", "--shape", "mask.png").grid
    assert abs(grid.width - 2 * grid.height) <= 1 and grid.width < 30


@pytest.mark.parametrize(("pen", "middle"), [(3, "######"), (60, "##  ##")])
def test_an_outline_is_filled_in_but_a_solid_figure_keeps_its_hole(made, pen, middle):
    picture = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(picture).rectangle((10, 10, 189, 189), outline=0, width=pen)
    picture.save("mask.png")
    assert outline(made("cat", "--shape", "mask.png", "--size", 6)) == ["######"] * 2 + [middle] * 2 + ["######"] * 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "no words to hide"),
        ("cat --words pets.txt", "Choose one way"),
        ("--words nothing.txt", "no file"),
        ("cat --size big", "not a size"),
        ("elephant --size 5 -o out.pdf", "'elephant'. Try the size 8x8"),
        ("--words birds.txt --words pets.txt --size 6 -o out.pdf", "Puzzle 2 (pets): These words did not fit"),
        ("--theme food --random 21", "21 words from a list of 20"),
        ("cat --count 2", "Write a .pdf, .docx or .jsonl file, or put {n}"),
        ("cat --count 1001 -o out.pdf", "Too many puzzles"),
        ("cat --size 64 -o out.docx", "over 63 columns"),
        ("cat --filler ...", "The filler '...' has no letter"),
        ("cat --filler k", "The filler keeps spelling 'kkk'"),
        ("--words pets.txt --front birds.txt --format json -o birds.txt", "is an input"),
        ("cat --shape blob", "neither a shape nor a file"),
        ("cat --shape white.png", "No shape stands out"),
        ("cat --size 30 --large-print -o out.pdf", "does not fit on a4 paper in large print. Try the size"),
        ("cat --list clues -o out.pdf", "no clues to print"),
        ("cat --language english", "Unknown language 'english'"),
        ("cat --key-only", "--key-only draws"),
        ("cat -o out.odt", "Cannot tell what to write"),
        ("--words - --shape -", "only once"),
        ("cat -o out.pdf --format json", "cannot hold --format json"),
        ("--words pets.txt -o pets.txt", "is an input"),
    ],
)
def test_bad_requests_write_nothing(run, arguments, cause):
    Image.new("L", (9, 9), 255).save("white.png")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = run("generate", *arguments.split(), status=2)
    assert cause in result.stderr and not result.stdout
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
