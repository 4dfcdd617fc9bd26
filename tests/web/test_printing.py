"""Printing from Solve, and Make's books, levels and artwork, in a real browser."""

import io
import json

from PIL import Image
from playwright.sync_api import expect

from tests.web.actions import download, go, make, upload
from tests.web.test_making import choose, texts
from tests.writers.printed import letters_of
from wordsearch import read


def test_solve_prints_the_puzzle_blank_and_in_large_print(page):
    go(page, "Solve")
    upload(page, "farm.json", json.dumps({"grid": ["CAT", "OWL", "WXX"], "words": ["cat", "cow"], "bonus": ["owl"]}))
    expect(page.locator("#answers .word b")).to_have_text(["cat", "cow", "owl"])
    page.get_by_text("How to print it").click()
    page.locator("#reprint [name=large_print]").check()
    pdf = download(page, "Print the puzzle")[1]
    assert list(read(io.BytesIO(pdf)).grid) == ["CAT", "OWL", "WXX"]
    assert [("Answer key" in text, "owl" in text) for text in texts(pdf)] == [(False, False), (True, True)]
    assert min(letter.size for letter in letters_of(pdf)[0] if letter.text.isalpha()) >= 16


def test_a_book_at_two_levels_with_bonus_words_filler_and_first_pages(page):
    go(page, "Make")
    choose(page, layout="book", also_easy=True, front="# For Ada", bonus="vole", filler="zq")
    make(page, "heron\notter")
    expect(page.locator("#made-notes")).to_contain_text("The book has 8 pages, and KDP")
    expect(page.locator("#made-count")).to_have_text("of 2")
    assert set("".join(page.locator("#make-board").get_by_role("gridcell").all_inner_texts())) == set("HERONTVLZQ")
    sheets = texts(download(page, "PDF to print")[1])
    assert len(sheets) == 8 and "For Ada" in sheets[2]
    assert ["←" in text for text in sheets[4:6]] == [False, True]
    assert ["vole" in text for text in sheets[4:7]] == [False, False, True]


def test_artwork(page):
    go(page, "Make")
    choose(page, layout="art", paper="4x4in")
    make(page, "heron\notter")
    picture = Image.open(io.BytesIO(download(page, "PNG")[1]))
    assert picture.width == picture.height and picture.getpixel((0, 0))[3] == 0
    assert download(page, "SVG")[1].startswith(b"<svg")
