"""PDFs: our own sheets, and pages set in other ways."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from wordsearch import Grid, Page, Puzzle, WordSearch, WordSearchError, draw, generate
from wordsearch.generator import SHAPES
from wordsearch.model import limits
from wordsearch.readers import picture, read, read_all
from wordsearch.readers.puzzle_files import PuzzleFile
from wordsearch.readers.reading import Reading, Upload
from wordsearch.readers.word_lists import read_words

ROWS = ["HERONXQW", "ZICECAPW", "MOTHKJBA", "YWDUCKES", "FLQNEWTP", "OXGRUBLZ"]
WORDS = ["HERON", "ICE CAP", "MOTH", "TOAD", "DUCK", "NEWT"]
ENTRIES = ["ice cream", "hot-dog", "kayak", "pea", "peanut", "crème brûlée", "żółw", "words", "O'Clock", "fjord"]


def pdf(*pages):
    """A file with these content streams, in which /H is Helvetica and /C is Courier."""
    fonts = "".join(f"/{name[0]}<</Type/Font/Subtype/Type1/BaseFont/{name}>>" for name in ("Helvetica", "Courier"))
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        resources = f"/Resources<</Font<<{fonts}>>>>/Contents {len(objects) + 2} 0 R"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{resources}>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return Upload("puzzle.pdf", f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode())


def text(x, y, words, font="H", size=12):
    return f"BT /{font} {size} Tf {x} {800 - y} Td ({words}) Tj ET\n"


def cells(rows=ROWS, x=60, font="H", y=100):
    return "".join(text(x + 22 * c, y + 22 * r, cell, font) for r, row in enumerate(rows) for c, cell in enumerate(row))


def column(lines, x, y, font="H"):
    return "".join(text(x, y + 22 * at, line, font) for at, line in enumerate(lines))


BELOW = text(60, 270, "Words to find:") + column(WORDS[:3], 60, 300) + column(WORDS[3:], 200, 300)
PROSE = column(["Welcome to this book of puzzles.", "Have a good time with it!"], 60, 100)
LABELLED = [" 12345678", *(f"{number}{row}" for number, row in enumerate(ROWS, 1))]
PAGES = {
    "list below": [text(200, 50, "Ponds", size=20) + cells() + BELOW + text(200, 780, "Page 1 of 1", size=8)],
    "list on the grid's baselines": [cells() + column(WORDS, 280, 100)],
    "list on the left": [cells(x=200) + column(WORDS, 60, 100)],
    "list overleaf": [cells(), column(WORDS, 60, 100)],
    "a title that is partly in the grid": [
        text(60, 30, "Ice Ponds", size=20) + text(60, 70, ", ".join(WORDS)) + cells()
    ],
    "lettered columns": [cells(["ABCDEFGH", *ROWS]) + BELOW],
    "drawn twice": [cells() + BELOW + cells(ROWS[:3], x=60.3)],
    "labels": [cells(LABELLED) + BELOW],
    "turned": ["0 1 -1 0 790 0 cm\n" + cells(x=260) + column(WORDS, 260, 300)],
    "a watermark": [cells() + BELOW + "BT /H 12 Tf 0.7 0.7 -0.7 0.7 70 590 Tm (SAMPLE COPY) Tj ET"],
    "typed with spaces": [column(map(" ".join, ROWS), 60, 100) + BELOW],
    "typed in fixed width": [column(map(" ".join, ROWS), 60, 100, "C") + column(WORDS, 60, 232, "C")],
    "typed packed": [column(ROWS, 60, 100, "C") + BELOW],
    "its key beside it": [cells() + cells([ROWS[0][:5], "", ROWS[2][:4]], x=333) + BELOW],
    "after a cover": [PROSE, cells() + BELOW],
}


@pytest.mark.parametrize("name", PAGES)
def test_pages_are_read_by_their_letters_positions(name):
    puzzle = read(pdf(*PAGES[name]))
    assert (list(puzzle.grid), sorted(puzzle.words)) == (ROWS, sorted(WORDS))


def test_two_words_that_lie_end_to_end_stay_apart():
    words = ["HERON", "ICE", "CAP", "MOTH", "DUCK"]
    reading = PuzzleFile(pdf(cells() + column(words, 60, 300))).chosen()
    assert list(reading.puzzle.words) == words


def test_a_page_with_too_many_letters_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PAGE_LETTERS", 20)
    with pytest.raises(WordSearchError, match="Too many letters on page 1"):
        read(pdf(cells()))


def key_of(puzzle):
    return Page(puzzle, list(filter(None, WordSearch(puzzle.grid).find(puzzle.words).values())), note="Well done.")


def shown(puzzle):
    """A sheet leaves every kind of blank empty."""
    return Puzzle([[" " if cell in "_.-" else cell for cell in row] for row in puzzle.grid], puzzle.words, puzzle.title)


@pytest.mark.parametrize("shape", [None, *SHAPES], ids=str)
def test_our_sheets_and_their_keys_read_back(shape):
    words = ENTRIES if isinstance(shape, str | None) else ["cat", "dog", "hen"]
    puzzle = generate(words, shape=shape, seed=1, title="Pea and kayak")
    book = Upload("book.pdf", draw([Page(puzzle, note="Words run in every direction."), key_of(puzzle)], "pdf"))
    assert read(book).grid == read(book, page=2).grid == shown(puzzle).grid
    assert read(book).words == read(book, page=2).words == puzzle.words
    assert read(book).title == puzzle.title


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle([["CH", "A", "T", "A"], *map(list, ["LESK", "OMOS", "BUKY"])], ["chata", "les"]),
        Puzzle(["4071", "9356", "8007"], ["4071", "007"]),
        Puzzle(["кошка", "итлев", "тмышь"], ["кошка", "кит"]),
        Puzzle(["cat", "dog"], ["cat", "dog"]),
    ],
    ids=["pairs", "digits", "cyrillic", "two rows"],
)
def test_unusual_sheets_read_back(puzzle):
    assert read(Upload("sheet.pdf", draw([Page(puzzle)], "pdf"))) == puzzle


def test_the_first_puzzle_is_the_default_and_page_picks_another():
    other = [row[::-1] for row in ROWS[::-1]]
    book = pdf(PROSE, cells() + BELOW, cells(other) + BELOW)
    assert "holds 2 puzzles" in PuzzleFile(book).chosen().notes[-1]
    assert list(read(book, page=3).grid) == other
    for page, message in ((1, "No grid was found on page 1"), (4, "The last page .* is 3")):
        with pytest.raises(WordSearchError, match=message):
            read(book, page=page)


def test_two_puzzles_on_a_page_each_have_their_list():
    other = ["QZLIONXV", "KBEARWPJ", "UYTIGERD", "SCVMHFAO", "WOLFBNQE", "JXRUKDYI"]
    page = pdf(cells() + BELOW + cells(other, x=333) + column(["LION", "PUMA", "BEAR", "WOLF"], 333, 300))
    first, second = (reading.puzzle for reading in read_all(page))
    assert (list(first.grid), list(first.words)) == (ROWS, WORDS)
    assert (list(second.grid), second.words) == (other, ("LION", "PUMA", "BEAR", "WOLF"))


def test_a_list_may_be_a_pdf():
    assert list(read_words(pdf(BELOW), grid=Grid(ROWS)).words) == WORDS


def test_a_grid_that_is_a_picture_goes_to_the_picture_reader_with_the_pages_list(monkeypatch):
    def read_picture(image, name, words_for, rules):
        assert max(image.size) > 2000
        return [Reading(Puzzle(ROWS, ["misread"]))]

    monkeypatch.setattr(picture, "read_picture", read_picture)
    image = "q 200 0 0 200 60 560 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q\n"
    assert list(read(pdf(image + BELOW)).words) == WORDS
    assert read(pdf(image + "3 Tr\n" + cells() + BELOW)).words == ("misread",)


def test_a_scanned_page_is_read():
    pytest.importorskip("rapidocr")
    puzzle = generate(["OTTER", "BADGER", "WEASEL", "STOAT"], size=9, seed=1)
    scan = BytesIO()
    Image.open(BytesIO(draw([Page(puzzle)], "png"))).convert("RGB").save(scan, "pdf")
    assert read(Upload("scan.pdf", scan.getvalue())).grid == puzzle.grid


def test_too_many_pages_are_refused():
    book = BytesIO()
    with pypdfium2.PdfDocument.new() as document:
        for _ in range(limits.PAGES + 1):
            document.new_page(10, 10).close()
        document.save(book)
    with pytest.raises(WordSearchError, match="Too many pages"):
        read(Upload("book.pdf", book.getvalue()))


def test_threads_may_read_at_once():
    with ThreadPoolExecutor(8) as pool:
        assert {puzzle.grid.rows for puzzle in pool.map(read, [pdf(cells() + BELOW)] * 64)} == {tuple(ROWS)}
