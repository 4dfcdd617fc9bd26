"""The rules of printers on demand (KDP and IngramSpark), measured in the files."""

import io
import re
from ctypes import c_float, c_int
from zipfile import ZipFile

import pytest
from docx import Document
from PIL import ImageOps
from pypdfium2 import PdfDocument, raw

from tests.writers.printed import letters_of, texts_of
from wordsearch import Page, Puzzle, SheetOptions, WordList, WordSearchError, book, draw, publish, read_all, worksheets
from wordsearch.languages import bundled, language_of
from wordsearch.wordlists.themes import THEMES, theme
from wordsearch.writers.sheets import laid_out

LISTS = [WordList(theme(name), f"É {name}") for name in THEMES[:3]]
HALF_INCH, GUTTER = 36, 54
BOOKS = {
    "large print": ({"paper": "6x9in", "large_print": True}, {}),
    "large grids": ({"paper": "5x8in"}, {"size": 24}),
    "shapes": ({"paper": "letter", "list": "none"}, {"shape": "star", "message": "well done", "bonus": "puzzle"}),
    "bound on the right": ({"paper": "a5", "language": "he"}, {"directions": "all"}),
}


def book_of(name, format):
    sheet, options = BOOKS[name]
    return publish(LISTS, format, SheetOptions(layout="book", author="River Press", **sheet), **options)


@pytest.fixture(scope="module", params=BOOKS)
def pdf(request):
    return request.param, book_of(request.param, "pdf")


def ink_margins(page):
    """Left, top, right and bottom, in points."""
    picture = ImageOps.invert(page.render(2).to_pil().convert("L"))
    left, top, right, bottom = picture.getbbox() or (picture.width, picture.height, 0, 0)
    return [pixels / 2 for pixels in (left, top, picture.width - right, picture.height - bottom)]


def test_all_ink_is_clear_of_the_edges_and_the_gutter(pdf):
    name, data = pdf
    for number, page in enumerate(PdfDocument(data), 1):
        left, top, right, bottom = ink_margins(page)
        is_bound_left = (number % 2 == 1) != (name == "bound on the right")
        assert min(left, top, right, bottom) >= HALF_INCH and (left if is_bound_left else right) >= GUTTER, number


def line_widths(page):
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        width, fill, is_stroked = c_float(), c_int(), c_int()
        raw.FPDFPath_GetDrawMode(path, fill, is_stroked)
        if is_stroked.value and raw.FPDFPageObj_GetStrokeWidth(path, width):
            yield width.value


def test_type_and_lines_are_thick_enough_and_the_pages_even(pdf):
    pages = PdfDocument(pdf[1])
    assert min(letter.size for page in letters_of(pdf[1]) for letter in page) >= 7
    assert min(width for page in pages for width in line_widths(page)) >= 0.75
    assert len(pages) % 2 == 0


@pytest.mark.parametrize("name", BOOKS)
def test_a_word_file_keeps_the_same_rules(name):
    data = book_of(name, "docx")
    section, files = Document(io.BytesIO(data)).sections[0], ZipFile(io.BytesIO(data))
    body = files.read("word/document.xml").decode()
    inside, outside = section.left_margin.pt, section.right_margin.pt
    if name == "bound on the right":
        inside, outside = outside, inside
    assert inside > GUTTER and b"mirrorMargins" in files.read("word/settings.xml")
    assert min(outside, section.top_margin.pt, section.bottom_margin.pt, section.footer_distance.pt) >= HALF_INCH
    assert min(map(int, re.findall(r'<w:sz w:val="(\d+)', body))) / 2 >= 7
    assert min(map(float, re.findall(r'strokeweight="([\d.]+)pt', body))) >= 0.75
    assert min(map(int, re.findall(r' w:sz="(\d+)', body))) / 8 >= 0.75
    assert 1 + body.count("pageBreakBefore") == len(PdfDocument(book_of(name, "pdf")))
    assert "©" in body


def test_a_thick_book_has_a_wider_gutter():
    pages = [Page(Puzzle(["AB"], [], str(number))) for number in range(700)]
    assert laid_out(pages, "pdf", SheetOptions(layout="book")).book.margins.inside > 0.875 * 72


def test_a_long_pdf_keeps_its_title_language_and_archival_marks():
    pages = [Page(Puzzle(["AB"], [], str(number))) for number in range(21)]
    data = draw(pages, "pdf", layout="book", book_title="Sopas", language="es")
    assert (PdfDocument(data).get_metadata_value("Title"), len(PdfDocument(data))) == ("Sopas", 26)
    assert re.search(rb"/Lang ?\(es\)", data) and b"/OutputIntents" in data and b"<pdfaid:part>2<" in data


@pytest.mark.parametrize("code", sorted(set(bundled()) - {"en"}))
def test_each_language_has_its_own_first_pages(code):
    own, english = language_of(code).labels, language_of("en").labels
    assert all(own[name] != english[name] for name in ("rights", "how_to_play", "rules", "bonus"))


FRONT = (
    "# Hello\n\nOne *two*\n**three** <b> [four](http://five)\n\n- six\n\n---\n\n7. eight\n\n"
    + ("nine ten " * 35 + "\n\n") * 20
)


def test_a_paragraph_that_no_page_holds_is_refused():
    with pytest.raises(WordSearchError, match=r"'nine ten nine.* is longer than a page"):
        draw(Puzzle(["AB"]), "pdf", paper="a5", front=io.StringIO("nine ten " * 700))


@pytest.mark.parametrize("large_print", [False, True])
def test_an_authors_pages_stand_whole_between_the_title_and_the_puzzles(large_print):
    sheet = SheetOptions(layout="book", paper="a5", large_print=large_print, language="de", front=io.StringIO(FRONT))
    pages = worksheets(book([["Eule"], ["Otter"]]))
    texts = [" ".join(text.split()) for text in texts_of(draw(pages, "pdf", sheet))]
    assert texts[2] == "Hello One two three <b> four (http://five) • six" and texts[3].startswith("7. eight nine")
    assert " ".join(texts).count("nine ten") == 700 and "Alle Rechte" in texts[1]
    assert len(texts) == laid_out(pages, "pdf", sheet).book.page_count
    assert next(number for number, text in enumerate(texts, 1) if "Eule" in text) % 2 == 1
    assert [each.puzzle.grid for each in read_all(io.BytesIO(draw(pages, "pdf", sheet)))] == [
        page.puzzle.grid for page in pages[:2]
    ]


def test_plain_text_keeps_its_lines_and_signs(tmp_path):
    (path := tmp_path / "front.txt").write_text("For *Ada*\n# 1\n")
    assert texts_of(draw([Page(Puzzle(["AB"]))], "pdf", front=path))[0].splitlines() == ["For *Ada*", "# 1"]


def test_a_books_grids_are_of_one_size_unless_a_list_needs_more():
    lists = [WordList(["cat"]), LISTS[0], WordList([word for name in THEMES[:3] for word in theme(name)])]
    lines = publish(lists, "jsonl", SheetOptions(layout="book", paper="letter"))
    small, usual, large = (each.puzzle.grid.height for each in read_all(io.BytesIO(lines)))
    assert small == usual == 17 < large


def test_large_print_fills_its_cells():
    page = Page(Puzzle(["H" * 15] * 15, theme("food"), "food"))
    usual, large = (letters_of(draw([page], "pdf", paper="letter", large_print=each))[0] for each in (False, True))
    sizes = [max(letter.size for letter in letters if letter.text == "H") for letters in (usual, large)]
    assert sizes[1] > 1.25 * sizes[0]
    assert min(letter.size for letter in large if letter.text == "p") >= 18


def test_word_numbers_the_puzzles_pages_and_not_the_front_pages():
    front, puzzles = Document(io.BytesIO(book_of("large print", "docx"))).sections
    assert front.footer.is_linked_to_previous and "PAGE" in puzzles.footer._element.xml
    assert (front.page_width, front.left_margin) == (puzzles.page_width, puzzles.left_margin)
