import io
import random
import string
from dataclasses import replace
from io import BytesIO
from math import dist
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdfium2 import PdfDocument

from tests.writers.printed import texts_of
from wordsearch import Page, Puzzle, WordSearch, WordSearchError, draw, read, solve
from wordsearch.model import limits
from wordsearch.runtime import progress
from wordsearch.writers.capsules import RADIUS, capsules
from wordsearch.writers.printout import Printout
from wordsearch.writers.worksheets import key_page

CAPITALS = string.ascii_uppercase


def puzzle_of(height, width, words, alphabet=CAPITALS, title="A title", inside=lambda row, column: True):
    chance = random.Random(height)
    grid = [[chance.choice(alphabet) if inside(r, c) else " " for c in range(width)] for r in range(height)]
    return Puzzle(grid, words, title)


def made_up(count, shortest, longest):
    chance = random.Random(count)
    return ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(shortest, longest))) for _ in range(count)]


def key_of(puzzle, **rules):
    return Page(puzzle, list(filter(None, WordSearch(puzzle.grid, **rules).find(puzzle.words).values())))


def picture_of(page):
    return Image.open(io.BytesIO(draw([page], "png"))).convert("RGB")


FARM = Puzzle(["CATS", "OXXX", "WGOD"], ["cow", "dog"], "Farm")
PUZZLES = {
    "small": puzzle_of(8, 8, ["cat", "dog", "hen"]),
    "phrases": puzzle_of(15, 15, ["ice cream", "hot-dog", "kayak", "pea", "peanut", "crème brûlée", "żółw"]),
    "large": puzzle_of(30, 30, made_up(40, 4, 10)),
    "long list": puzzle_of(28, 28, made_up(60, 12, 18)),
    "wide": puzzle_of(8, 36, made_up(10, 3, 8)),
    "tall": puzzle_of(30, 9, made_up(10, 3, 8), alphabet=string.ascii_lowercase),
    "diamond": puzzle_of(15, 15, made_up(9, 3, 6), inside=lambda row, column: abs(row - 7) + abs(column - 7) < 8),
    "Cyrillic": puzzle_of(12, 12, ["медведь", "ёжик", "серый волк"], "АБВГДЕЁЖЗИЙКЛМН", "Лесные звери"),
    "digits": puzzle_of(10, 10, ["1234", "90210", "007"], string.digits),
    "digraphs": puzzle_of(10, 10, ["chata", "moucha"], [*"AEMOUTŘŠ", "CH"]),
}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("puzzle", PUZZLES.values(), ids=PUZZLES)
def test_a_puzzle_fits_one_page_and_reads_back(puzzle, paper, tmp_path):
    page = Page(puzzle, note="Words run → ↓ ↘") if paper == "a4" else key_of(puzzle)
    (path := tmp_path / "sheet.pdf").write_bytes(draw([page], "pdf", paper=paper))
    assert len(PdfDocument(path)) == 1
    again = read(path)
    assert [[cell.replace("_", " ") for cell in row] for row in again.grid] == [list(row) for row in puzzle.grid]
    assert (again.words, again.title) == (puzzle.words, puzzle.title)


@pytest.mark.parametrize(
    ("paper", "points"),
    [
        ("a4", (595, 842)),
        ("letter", (612, 792)),
        ("6x9in", (432, 648)),
        ("148 × 210 MM", (420, 595)),
        ('8,5" x 5"', (612, 360)),
    ],
)
def test_paper(paper, points):
    assert PdfDocument(draw([Page(FARM)], "pdf", paper=paper))[0].get_size() == pytest.approx(points, abs=1)
    pixels = Image.open(io.BytesIO(draw([Page(FARM)], "png", paper=paper))).size
    assert [side * 72 / 150 for side in pixels] == pytest.approx(points, abs=1)


@pytest.mark.parametrize(
    ("row", "word", "case", "shown"),
    [
        ("aB", "Ab", None, "aBAb"),
        ("aB", "Cat", "lower", "abcat"),
        ("aB", "Hund", "lower", "abHund"),
        ("aS", "Maß", "upper", "ASMASS"),
        ("aß", "Maß", "upper", "AßMAß"),
        ("αέ", "τσάι ταΐζω é", "upper", "ΑΕΤΣΑΙΤΑΪΖΩÉ"),
        ("iı", "iri", "upper", "İIİRİ"),
        ("İI", "ILIK", "lower", "iıılık"),
    ],
)
def test_case(row, word, case, shown):
    (text,) = texts_of(draw([Page(Puzzle([row], word, "Title"))], "pdf", case=case))
    assert "".join(text.split()).endswith(f"Title{shown}")


def test_the_last_mark_of_a_hebrew_title_stands_on_its_left():
    text = PdfDocument(draw([Page(Puzzle(["AB"], [], "שלום!"))], "pdf"))[0].get_textpage()
    lefts = {text.get_text_range(at, 1): text.get_charbox(at)[0] for at in range(text.count_chars())}
    assert lefts["!"] < lefts["ם"] < lefts["ש"]


def test_only_a_key_has_colour_and_only_a_missing_word_a_legend():
    assert picture_of(Page(FARM)).convert("HSV").getextrema()[1][1] == 0
    assert picture_of(key_of(FARM)).convert("HSV").getextrema()[1][1] > 100
    complete, wanting = texts_of(draw([key_of(FARM), key_of(FARM, directions="S")], "pdf"))
    assert ("not found" in complete, "not found" in wanting) == (False, True)


def test_answers_and_doubts_show_in_black_and_white():
    bare = Puzzle(FARM.grid)
    plain = picture_of(Page(bare, [])).convert("L")
    for page in (Page(bare, key_of(FARM).matches), Page(bare, [], doubtful=[(2, 2)])):
        assert ImageChops.subtract(plain, picture_of(page).convert("L")).getextrema()[1] > 128


@pytest.mark.parametrize("seed", range(40))
def test_capsules_cover_their_own_cells_and_no_other(seed):
    chance, side, scale = random.Random(seed), 6, 20
    steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
    steps = steps if seed % 2 else [chance.choice(steps)]
    cells = [(chance.randint(1, side), chance.randint(1, side))]
    for down, right in chance.choices(steps, k=seed % 7):
        cell = (cells[-1][0] + down - 1) % side + 1, (cells[-1][1] + right - 1) % side + 1
        cells += [cell] * (cell not in cells)
    picture = Image.new("1", (scale * (side + 1),) * 2)
    for polygon in capsules(cells):
        ImageDraw.Draw(picture).polygon([(row * scale, column * scale) for row, column in polygon], fill=1)
    everywhere = [(row, column) for row in range(1, side + 1) for column in range(1, side + 1)]
    assert [cell for cell in everywhere if picture.getpixel((cell[0] * scale, cell[1] * scale))] == sorted(cells)


def test_a_straight_capsule_is_two_half_circles():
    (polygon,) = capsules([(1, 1), (2, 2), (3, 3)])
    assert {round(min(dist(point, (1, 1)), dist(point, (3, 3))), 2) for point in polygon} == {RADIUS}


def test_a_book_numbers_its_pages_and_its_puzzles():
    puzzles = [puzzle_of(3, 3 + number, ["cat"], title=None if number else "Pets") for number in range(12)]
    reports = []
    token = progress.listener.set(lambda *report: reports.append(report))
    texts = texts_of(draw([*map(Page, puzzles), *(Page(puzzle, []) for puzzle in puzzles)], "pdf"))
    progress.listener.reset(token)
    lines = [text.splitlines() for text in texts]
    assert [page[-1] for page in lines] == [str(number) for number in range(1, 25)]
    assert [page[1] for page in lines] == ["1. Pets", *(f"Puzzle {number}" for number in range(2, 13))] * 2
    assert [page[0].split()[0] for page in lines] == ["Name:"] * 12 + ["Answer"] * 12
    assert reports == [("Drawing", 0, 24), ("Drawing", 20, 24)]


def test_a_list_too_long_for_the_page_loses_no_word():
    words = [*made_up(600, 5, 9), "x" * 300]
    texts = texts_of(draw([Page(puzzle_of(20, 20, words))], "pdf"))
    printed = "".join("".join(texts).replace("\u200b", "").split())
    assert len(texts) > 1
    assert [word for word in words if word not in printed] == []


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_a_letter_that_no_font_has_is_named(format):
    with pytest.raises(WordSearchError, match=r"No installed font has .*U\+DFFF0"):
        draw([Page(Puzzle(["a\U000dfff0"]))], format)


@pytest.mark.parametrize(
    ("pages", "format", "options", "cause"),
    [
        ([], "pdf", {}, "nothing to draw"),
        ([Page(FARM)], "gif", {}, "Unknown format 'gif'"),
        ([Page(FARM)], "pdf", {"paper": "a9"}, "Unknown paper 'a9'"),
        ([Page(FARM)], "pdf", {"case": "title"}, "Unknown case 'title'"),
        ([Page(FARM)], "pdf", {"paper": "6x9"}, "with their unit"),
        ([Page(FARM)], "pdf", {"paper": "6x9mm"}, "Check its unit"),
        ([Page(FARM)], "pdf", {"list": "some"}, "Unknown list 'some'"),
        ([Page(FARM)], "pdf", {"list": "clues"}, "no clues to print"),
        ([Page(FARM)], "pdf", {"layout": "poster"}, "Unknown layout 'poster'"),
        ([Page(FARM)], "pdf", {"keys_per_page": 0}, "cannot hold 0 keys"),
        ([Page(FARM)], "pdf", {"language": "xx"}, "Unknown language 'xx'"),
        ([Page(FARM)], "pdf", {"font": "DejaVu Sans Mon"}, "such as 'DejaVu Sans Mono'"),
        ([Page(FARM)], "pdf", {"font": "absent.ttf"}, "Cannot read the font"),
        ([Page(FARM)], "pdf", {"template": "absent.typ"}, "no template"),
        ([Page(FARM)], "docx", {"template": "own.typ"}, "cannot draw a Word file"),
        ([Page(Puzzle(["a" * 64]))], "docx", {"paper": "a3"}, "over 63 columns, and a grid has 64. Write a .pdf"),
        ([Page(FARM)], "docx", {"paper": "a2"}, "over 22 inches"),
        ([Page(FARM)], "pdf", {"front": "absent.md"}, "no file"),
        ([Page(FARM)], "pdf", {"front": io.StringIO("![me](me.png)")}, "holds a picture"),
        ([Page(FARM)] * 2, "png", {}, "holds one page"),
        ([Page(Puzzle(["a" * 300] * 300))], "pdf", {}, "Too many cells"),
        ([Page(Puzzle(["a" * (limits.DRAWN_SIDE + 1)]))], "pdf", {}, "Too many rows or columns"),
        ([Page(Puzzle(["a"], ["a"] * (limits.DRAWN_WORDS + 1)))], "pdf", {}, "Too many words"),
        ([Page(Puzzle(["a"], "a" * 50_000))], "pdf", {}, "Too many letters"),
        ([Page(FARM, key_of(FARM).matches * limits.DRAWN_MATCHES)], "pdf", {}, "Too many matches"),
    ],
)
def test_what_cannot_be_drawn(pages, format, options, cause):
    with pytest.raises(WordSearchError, match=cause):
        draw(pages, format, **options)


def test_values_draw_themselves_in_a_notebook():
    search = WordSearch(FARM.grid)
    pictures = {value._repr_svg_() for value in (FARM, search.find(FARM.words), search.find_all(FARM.words))}
    assert [picture[:4] for picture in pictures] == ["<svg"] * 3


def test_a_notebook_shows_a_users_text_as_text_and_falls_back_on_text():
    picture = ElementTree.fromstring(Puzzle(["<&"], ["<b>"], "\x07")._repr_svg_())
    assert [text.text for text in picture] == ["<", "&", "\\x07", "<b>"]
    assert Puzzle(["a" * 61])._repr_svg_() is None


@pytest.mark.parametrize(
    ("row", "odd"), [("BADGFR.", {(1, 5)}), ("BADGRE.", {(1, 5), (1, 6)}), ("BADXGER", {(1, 4)}), ("BADGER.", set())]
)
def test_a_key_rings_the_cells_at_fault_in_a_near_miss(row, odd):
    key = key_page(Printout(solve(Puzzle([row, "QZQZQZQ", "OTTERSZ"], ["badger", "otters"]))))
    assert key.odd_cells == odd
    assert (draw([key], "svg") != draw([replace(key, odd_cells=())], "svg")) == bool(odd)
    with ZipFile(BytesIO(draw([key], "docx"))) as document:
        assert (b'weight="1.5pt"' in document.read("word/document.xml")) == bool(odd)
