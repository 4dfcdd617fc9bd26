"""Clue sheets and books: what is printed, how large, and where."""

import io
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import matplotlib
import pytest
from docx import Document
from pypdfium2 import PdfDocument

from tests.writers.printed import letters_of, texts_of
from wordsearch import (
    Page,
    Puzzle,
    SheetOptions,
    WordList,
    WordSearchError,
    draw,
    generate,
    publish,
    read,
    wordlists,
    worksheets,
)
from wordsearch.readers.reading import Upload
from wordsearch.wordlists.themes import THEMES, theme

CLUES = {"heron": "It wades", "otter": "A swimmer with whiskers"}
QUIZ = generate(["otter", "heron", "vole"], clues=CLUES, seed=1)
LISTS = [WordList(theme(name), name.title()) for name in THEMES[:5]]
TRADE = SheetOptions(layout="book", paper="6x9in", large_print=True, keys_per_page=4)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    ("listed", "shown"),
    [
        (None, "vole,It wades"),
        ("clues", "vole,It wades"),
        ("words", "vole,heron"),
        ("both", "vole,heron,It wades"),
        ("none", "Words to find: 3"),
    ],
)
def test_the_pupil_gets_what_was_asked_for_and_the_key_has_both(listed, shown):
    pupils, key = texts_of(draw(worksheets([QUIZ]), "pdf", list=listed))
    assert ",".join(text for text in ("vole", "heron", "It wades", "Words to find: 3") if text in pupils) == shown
    assert all(squeezed(f"{word}: {clue}") in squeezed(key) for word, clue in CLUES.items()) and "vole" in key


@pytest.mark.parametrize("format", ["svg", "png"])
@pytest.mark.parametrize(("listed", "words"), [(None, ()), ("none", ()), ("both", QUIZ.words)])
def test_a_picture_carries_no_word_that_it_does_not_show(format, listed, words):
    again = read(Upload("sheet", draw([Page(QUIZ)], format, list=listed)))
    assert (again.grid, again.words) == (QUIZ.grid, words)


@pytest.mark.parametrize(
    ("message", "options", "blanks"),
    [
        ("Eat up, now!", {}, 8),
        ("süß", {}, 4),
        ("süß", {"case": "lower"}, 3),
        ("fijn zo", {"language": "nl"}, 5),
        ("œuf 2", {}, 5),
    ],
)
def test_a_blank_for_each_cell_of_the_message(message, options, blanks):
    pages = worksheets([generate(["otter", "heron"], message=message, seed=1, **options)], message=message)
    pupils, key = texts_of(draw(pages, "pdf", layout="book"))
    assert (pupils.count("_"), message in pupils, message in key) == (blanks, False, True)


@pytest.fixture(scope="module")
def trade_book():
    return publish(LISTS, "pdf", replace(TRADE, book_title="Rainy days", author="River Press"))


def test_a_book_has_a_title_page_then_puzzles_then_keys(trade_book):
    texts = texts_of(trade_book)
    assert "Rainy days" in texts[0] and "River Press" in texts[0] and texts[3] == texts[-1] == ""
    assert re.fullmatch(r"© 2\d{3} River Press\. All rights reserved\.", " ".join(texts[1].split()))
    assert texts[2].startswith("How to play") and "Words run this way" in texts[2]
    titles = [re.findall(r"\d\. [A-Z][a-z]+", text) for text in texts[4:-1]]
    numbered = [f"{number}. {listed.title}" for number, listed in enumerate(LISTS, 1)]
    assert titles == [*([title] for title in numbered), numbered[:4], numbered[4:]]
    assert not any("Name" in text for text in texts)
    assert {tuple(map(round, page.get_size())) for page in PdfDocument(trade_book)} == {(432, 648)}


def test_large_print(trade_book):
    for page in letters_of(trade_book)[4:9]:
        assert min(letter.size for letter in page if letter.text.isalpha()) >= 17
        assert sum(letter.size >= 18 and letter.text.isupper() for letter in page) >= 144


def test_compact_keys_are_black_and_white_and_can_be_read(trade_book):
    keys = PdfDocument(trade_book)[9].render().to_pil().convert("HSV")
    assert keys.getextrema()[1][1] == 0
    assert min(letter.size for letter in letters_of(trade_book)[9]) >= 7


@pytest.mark.parametrize(("language", "gutter_is_left"), [("en", True), ("he", False)])
def test_the_gutter_changes_sides_throughout_a_long_book(language, gutter_is_left):
    puzzles = [Puzzle(["H" * 30], [], f"T{number}") for number in range(43)]
    pdf = draw([*map(Page, puzzles)], "pdf", layout="book", paper="6x9in", language=language)
    for number, page in enumerate(letters_of(pdf)[4:-1], 5):
        row = [letter.box for letter in page if letter.text == "H"]
        left, right = row[0][0], 432 - row[-1][2]
        assert (left > right + 15) == (number % 2 == gutter_is_left) and max(left, right) >= 54


def test_a_books_lists_are_sorted_and_its_clues_give_no_order_away():
    puzzle = Puzzle(["ab"], ["zebra", "Émeu", "ant"])
    assert texts_of(draw([Page(puzzle)], "pdf", layout="book"))[0].split()[-3:] == ["ant", "Émeu", "zebra"]
    pupils, key = texts_of(draw(worksheets([QUIZ]), "pdf", layout="book"))
    assert "1.Aswimmer" in squeezed(pupils) and "1.otter:Aswimmer" in squeezed(key)


def test_a_book_has_as_many_keys_a_page_as_can_be_read():
    wordy = [listed._replace(clues=dict.fromkeys(listed.words, "a clue of some length")) for listed in LISTS[:4]]
    pages = [
        sum(
            "Answer key" in text for text in texts_of(publish(lists, "pdf", SheetOptions(layout="book", paper="6x9in")))
        )
        for lists in (LISTS[:4], wordy)
    ]
    assert pages == [1, 2]


LONG = WordList([word for word in wordlists.common() if len(word) == 8][::30][:24])


def test_a_grid_with_no_size_is_made_to_fit_its_page():
    assert generate(LONG.words, seed=0).grid.width > 15
    whole, key = (read(Upload("b.pdf", publish([LONG], "pdf", TRADE, pupils=pupils))) for pupils in (True, False))
    assert whole.grid.width == 15 and whole.grid == key.grid


@pytest.mark.parametrize(
    ("lists", "sheet", "options", "remedies"),
    [
        (LISTS, TRADE, {"size": 17}, ["size", "paper"]),
        (LISTS, TRADE, {"size": 24, "shape": "circle", "sample": 10}, ["size", "paper"]),
        (LISTS, replace(TRADE, large_print=False), {"size": 25}, ["size", "keys", "paper"]),
        (LISTS[:1], SheetOptions(), {"size": 100}, ["size", "paper"]),
        ([WordList(wordlists.common()[::90][:70])], TRADE, {}, ["paper"]),
    ],
)
def test_each_remedy_for_a_crowded_page_works(lists, sheet, options, remedies):
    with pytest.raises(WordSearchError, match="does not fit on") as refusal:
        publish(lists, "pdf", sheet, **options)
    advice = str(refusal.value).split("Try")[1]
    found = {
        "size": re.search(r"the size (\d+x\d+)", advice),
        "keys": re.search(r"(\d) keys? a page", advice),
        "paper": re.search(r"the paper (\w+)", advice),
    }
    assert [name for name in found if found[name]] == remedies
    for name in remedies:
        value = found[name][1]
        change = {"size": {}, "keys": {"keys_per_page": value.isdigit() and int(value)}, "paper": {"paper": value}}[
            name
        ]
        publish(lists, "pdf", replace(sheet, **change), **options | ({"size": value} if name == "size" else {}))


def test_a_refusal_names_the_list_and_its_long_entry_and_no_size_that_the_page_would_refuse():
    lists = [LISTS[0], WordList(["cell", "deoxyribonucleic acid molecules"], "Genes")]
    for options in ({}, {"size": 15}):
        with pytest.raises(WordSearchError, match=r"Genes.*'deoxyribonucleic acid molecules'") as refusal:
            publish(lists, "pdf", TRADE, **options)
        assert "the size" not in str(refusal.value)


def test_a_job_past_a_limit_is_refused_before_any_puzzle_is_made(monkeypatch):
    monkeypatch.delattr("wordsearch.library.publishing.made")
    for words, options in ((wordlists.english()[:30_000], {}), (["cat"], {"size": 201})):
        with pytest.raises(WordSearchError, match=r"Too many (words|cells) to draw"):
            publish([WordList(words)], **options)


def test_a_template_that_was_written_for_an_earlier_release_still_works():
    sheet = replace(TRADE, author="River Press", template=Path(__file__).with_name("template-0.2.0.typ"))
    texts = texts_of(publish(LISTS, "pdf", sheet, message="well done"))
    assert "River Press" in texts[0] and "1. Animals" in texts[2] and "Answer key" in texts[-1]


def test_the_paper_that_fits():
    widths = [PdfDocument(draw([Page(Puzzle(["A" * side]))], "pdf", paper="fit"))[0].get_width() for side in (20, 100)]
    assert list(map(round, widths)) == [595, 1191]


@pytest.mark.parametrize("seed", range(25))
def test_a_sheet_stays_on_its_page_in_type_that_can_be_read(seed):
    random, common = Random(seed), wordlists.common()
    words = random.sample(common, random.randint(1, 12))
    clues = {word: " ".join(random.sample(common, random.randint(1, 7))) for word in words} if seed % 2 else None
    puzzle = Puzzle(["W" * random.randint(3, 14)] * random.randint(3, 9), words, " ".join(words[:9]), clues)
    paper = random.choice(["a5", "6x9in", "letter", "11x8.5in"])
    options = SheetOptions(
        paper=paper,
        large_print=paper == "letter",
        layout=random.choice(["book", "worksheet"]),
        font=random.choice([None, "DejaVu Sans Mono", "Libertinus Serif"]),
        list=random.choice([None, "both"]),
    )
    pdf = draw(worksheets([puzzle], message=random.choice([None, "a few more words"])), "pdf", options)
    (width, height), pages = PdfDocument(pdf)[0].get_size(), letters_of(pdf)
    assert len(pages) == 2
    for text, size, (left, bottom, right, top) in (*pages[0], *pages[1]):
        assert size >= 6 and min(left, bottom, width - right, height - top) >= 12, text


def test_a_font_by_its_name_or_its_file(tmp_path):
    file = Path(matplotlib.get_data_path(), "fonts", "ttf", "STIXGeneral.ttf")
    assert b"STIXGeneral" in draw([Page(QUIZ)], "pdf", font=file)
    assert b"LibertinusSerif" in draw([Page(QUIZ)], "pdf", font="libertinus serif")
    assert b"LibertinusSerif" not in draw([Page(QUIZ)], "pdf")
    (tmp_path / "empty.ttf").write_text("no font")
    with pytest.raises(WordSearchError, match="holds no font"):
        draw([Page(QUIZ)], "pdf", font=tmp_path / "empty.ttf")


def test_a_fault_in_a_template_is_shown_with_its_line(tmp_path):
    (template := tmp_path / "own.typ").write_text("Fine\n#misspelt\n")
    with pytest.raises(WordSearchError, match=r"(?s)unknown variable: misspelt.*own\.typ:2"):
        draw([Page(QUIZ)], "pdf", template=template)


def test_a_word_keys_drawing_spans_its_grid_so_that_centring_cannot_shift_it():
    puzzle = Puzzle(["CATXXX", "XXXXXX"], ["cat"])
    markup = Document(io.BytesIO(draw(worksheets([puzzle], pupils=False), "docx"))).element.xml
    size, path = re.search(r'coordsize="([^"]+)" path="([^"]+)"', markup).groups()
    assert "m0,0l" in path and f"m{size}l" in path


def test_a_word_file_is_text_in_tables_on_the_paper_asked_for():
    hostile = Puzzle(QUIZ.grid, QUIZ.words, "<b>&amp;\x07", CLUES)
    document = Document(io.BytesIO(draw(worksheets([hostile]), "docx", paper="letter", font="DejaVu Sans Mono")))
    grid, clues, key_grid, key = document.tables
    assert [[cell.text for cell in row.cells] for row in grid.rows] == list(map(list, QUIZ.grid))
    texts = [" ".join(cell.text for cell in table.rows[0].cells) for table in (clues, key)]
    assert [("It wades" in text, "heron" in text) for text in texts] == [(True, False), (True, True)]
    assert ["w:shd" in table._element.xml for table in (grid, key_grid)] == [False, True]
    assert "<b>&amp;\\x07" in [paragraph.text for paragraph in document.paragraphs]
    assert (document.sections[0].page_width.pt, document.styles["Normal"].font.name) == (612, "DejaVu Sans Mono")
