"""Make's options, files and books, in a real browser."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.web.actions import button, download, drop, go, held, make, upload
from wordsearch import Puzzle, read_all, to_json
from wordsearch.readers.reading import Upload

BOOK = "title,word\nPond,newt\nPond,frog\nWood,owl\nWood,badger\nWood,Owl\n"
LONG = "heron\notter\nkingfisher\ndragonfly"


@pytest.fixture
def page(page):
    go(page, "Make")
    return page


def field(page, name):
    return page.locator(f"#recipe [name={name}]")


def choose(page, **options):
    for name, value in options.items():
        control = field(page, name)
        if not control.is_visible():
            page.locator(f"#recipe details:has([name={name}]) summary").click()
        if value is True:
            control.check()
        elif page.locator(f"#recipe select[name={name}]").count():
            control.select_option(value)
        else:
            control.fill(value)


def pick(page, files):
    picked = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    page.locator("#list-files").set_input_files(picked)


def take_book(page):
    upload(page, "lists.csv", BOOK, "#list-files")
    expect(page.locator("#book-summary")).to_have_text("2 lists from lists.csv")


def shown_grid(page):
    rows = page.locator("#make-board").get_by_role("row")
    rows.first.wait_for()
    return ["".join(row.split()) for row in rows.all_text_contents()]


def saved_grids(page, control):
    return [list(map("".join, reading.puzzle.grid)) for reading in read_all(Upload(*download(page, control)))]


def texts(pdf):
    return [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(pdf)]


def test_the_options_reach_the_preview_and_the_sheet(page):
    choose(page, language="fr", case="lower", keep_accents=True, paper="6x9in", list="both", font="DejaVu Sans Mono")
    expect(page.locator("#fonts option", has_text=re.compile("^DejaVu Sans Mono$"))).to_be_attached()
    make(page, "Crème: On the milk\nété: Summer")
    expect(page.locator("#made-words li")).to_have_text(["crème: On the milk", "été: Summer"])
    assert "è" in "".join(shown_grid(page))
    pdf = download(page, "PDF to print")[1]
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx((432, 648))
    assert all(text in texts(pdf)[0] for text in ("Nom", "crème", "On the milk"))
    assert b"DejaVuSansMono" in pdf


def test_forbidden_words_are_kept_out(page):
    choose(page, size="20", forbid="on, he\nor")
    make(page, "heron\notter")
    rows = " ".join(shown_grid(page))
    assert len(re.findall("ON|NO|HE|EH|OR|RO", rows)) <= 2  # those in HERON itself


def test_the_files_hold_the_grid_in_view_though_it_was_made_smaller(page):
    make(page, "\n".join(f"{first}{second}" for first in ("sun", "sea", "sky") for second in LONG.split()))
    roomy = shown_grid(page)
    choose(page, paper="5x8in", large_print=True)
    choose(page, list="none")
    printed = saved_grids(page, "PDF to print")
    expect(page.locator("#outdated")).to_be_hidden()
    assert len(printed[0][0]) < len(roomy[0])
    assert printed == saved_grids(page, "Word file") == [shown_grid(page)]


def test_another_paper_keeps_a_grid_that_fits_it(page):
    make(page, LONG)
    before = shown_grid(page)
    choose(page, paper="US Letter")
    assert saved_grids(page, "PDF to print") == [before]
    assert pypdfium2.PdfDocument(download(page, "PDF to print")[1])[0].get_size() == (612, 792)


@pytest.mark.parametrize(
    ("options", "offer", "name"),
    [
        ({"size": "30", "large_print": True}, r"Make it (\S+)", "size"),
        ({"size": "30", "large_print": True}, r"Use (\S+) paper", "paper"),
        (
            {"size": "25", "count": "9", "keys_per_page": "9", "paper": "a5"},
            r"Print (\d+) keys? a page",
            "keys_per_page",
        ),
    ],
)
def test_a_remedy_is_offered_in_place(page, options, offer, name):
    choose(page, **options)
    make(page, LONG)
    remedy = page.get_by_role("button", name=re.compile(offer))
    value = re.match(offer, remedy.inner_text())[1]
    remedy.click()
    expect(page.locator("#made-title")).to_be_focused()
    expect(page.locator("#made-title")).to_be_in_viewport()
    expect(field(page, name)).to_have_value(value)


def test_a_class_set_has_a_grid_for_each_pupil(page):
    choose(page, title="Pond", count="3")
    make(page, LONG)
    shown = [shown_grid(page)]
    for number in (2, 3):
        button(page, "Next puzzle").click()
        expect(page.locator("#made-title")).to_have_text(f"{number}. Pond")
        shown.append(shown_grid(page))
    expect(button(page, "Next puzzle")).to_be_disabled()
    assert saved_grids(page, "PDF to print") == shown
    assert shown[0] != shown[1] != shown[2]


def test_a_book_outlasts_a_reload_and_is_printed_with_its_titles(page):
    take_book(page)
    choose(page, title="Wildlife", layout="book", author="River Press")
    button(page, "Make the book").click()
    expect(page.locator("#made-notes")).to_contain_text("Wood: Listed more than once, and hidden once: Owl")
    button(page, "Next puzzle").click()
    page.reload()
    expect(page.locator("#made-words li")).to_have_text(["badger", "owl"])
    expect(field(page, "author")).to_be_visible()
    expect(page.locator("#outdated")).to_be_hidden()
    name, pdf = download(page, "PDF to print")
    title_page, _, _, _, pond, wood, keys, _ = texts(pdf)
    assert name == "Wildlife.pdf"
    assert "Wildlife" in title_page and "River Press" in title_page
    assert "1. Pond" in pond and "2. Wood" in wood and "1. Pond" in keys and "2. Wood" in keys
    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(page.locator("#race-title")).to_have_text("Wood")


def test_typed_words_wait_behind_a_book(page):
    field(page, "words").fill("heron")
    take_book(page)
    button(page, "Type words instead").press("Enter")
    expect(field(page, "words")).to_have_value("heron")
    expect(field(page, "words")).to_be_focused()
    button(page, "Undo").click()
    expect(page.locator("#book-lists li")).to_have_text(["Pond 2 words", "Wood 3 words"])


def test_a_files_list_is_summed_up_and_can_be_undone(page):
    field(page, "words").fill("heron")
    upload(page, "week.txt", "Spelling words:\n1. owl: It hoots\n2. fox: It barks\n", "#list-files")
    expect(field(page, "words")).to_have_value("owl: It hoots\nfox: It barks")
    expect(page.locator("#list-summary")).to_contain_text("2 words and 2 clues, titled 'Spelling words'")
    button(page, "Undo the change of list").click()
    expect(field(page, "words")).to_have_value("heron")


def test_the_box_is_read_by_the_rules_for_a_file(page):
    make(page, "Week 3\n1. owl - It hoots\n2. fox")
    summary = "Read 1 list with 2 words and 1 clue, titled 'Week 3': 'owl', 'fox'"
    expect(page.locator("#list-summary")).to_have_text(summary)
    expect(page.locator("#made-title")).to_have_text("Week 3")
    expect(page.locator("#made-notes")).to_contain_text("no clue, and so will be printed: fox")


def test_odd_entries_come_through_the_box_unchanged(page):
    words = ["salt and pepper", "Mission: Impossible", "1. FC Köln", 'say "when"', "yes, please"]
    upload(page, "list.json", to_json(Puzzle(["ab"], words)), "#list-files")
    expect(page.locator("#list-summary")).to_be_visible()
    button(page, "Make the puzzle").click()
    expect(page.locator("#made-words li")).to_have_text(words)


@pytest.mark.parametrize("is_typed", [True, False])
def test_a_table_shows_its_first_rows_and_its_columns_can_be_picked(page, is_typed):
    table = "gloss;lemma\ndog;Hund\ncat;Katze\n"
    if is_typed:
        field(page, "words").fill(table)
    else:
        upload(page, "words.csv", table, "#list-files")
    expect(page.locator("#list-columns td")).to_have_text(["gloss", "lemma", "dog", "Hund", "cat", "Katze"])
    page.get_by_label("Words are in").select_option("2")
    expect(field(page, "words")).to_have_value("lemma: gloss\nHund: dog\nKatze: cat")
    page.get_by_label("The first row is headings").check()
    expect(field(page, "words")).to_have_value("Hund: dog\nKatze: cat")
    field(page, "words").fill("owl\nfox")
    expect(page.locator("#list-columns")).to_be_hidden()


def test_several_files_are_a_book_even_in_two_encodings(page):
    pick(page, {"week10.txt": "año\nniño".encode("cp1252"), "week2.txt": "crème\nété".encode()})
    expect(page.get_by_role("alert")).to_contain_text("week10.txt")
    button(page, "Read it").click()
    expect(page.locator("#book-lists bdi")).to_have_text(["week2", "week10"])
    button(page, "Make the puzzles").click()
    expect(page.locator("#made-words li")).to_have_text(["crème", "été"])


def test_a_slow_file_does_not_replace_a_later_theme(page):
    with held(page, "lists") as release:
        upload(page, "lists.csv", BOOK, "#list-files")
    page.get_by_label("Or take a theme").select_option("space")
    release()
    expect(field(page, "title")).to_have_value("Space")
    expect(page.locator("#book")).to_be_hidden()


@pytest.mark.parametrize("route", ["make", "sheets"])
@pytest.mark.parametrize("name", ["font", "language", "template"])
def test_the_server_reads_no_file_that_a_request_names(client, tmp_path, route, name):
    (path := tmp_path / {"font": "a.ttf", "language": "a.toml", "template": "a.typ"}[name]).write_text("")
    asked = {"lists": [{"words": ["cat"]}]} if route == "make" else {"puzzles": [{"grid": ["cat"], "words": ["cat"]}]}
    assert client.post(f"/api/{route}", json=asked).status_code == 200
    detail = client.post(f"/api/{route}", json=asked | {name: str(path)}).json()["detail"]
    assert "reads no font file" in detail if name == "font" else f"wrong with '{name}'" in detail


def test_a_spanish_set_is_named_in_spanish_and_its_pdf_gives_the_list_back(page):
    words = "árbol: Tiene hojas\nniño: Es pequeño\npingüino: No vuela\nmontaña: Muy alta"
    choose(page, words=words, language="es", count="3")
    button(page, "Make the puzzles").click()
    name, pdf = download(page, "PDF to print")
    assert name == "Sopa de letras.pdf"
    assert download(page, "File to play offline")[0] == "Sopa de letras.html"
    field(page, "words").fill("")
    upload(page, "es.pdf", pdf, "#list-files")
    expect(page.locator("#recipe-notes p")).to_have_text([re.compile("es.pdf holds a puzzle")])
    expect(field(page, "words")).to_have_value(words)
    expect(page.get_by_label("Words are in")).to_have_count(0)


def test_it_says_when_keys_are_not_in_large_print(page):
    notice = page.get_by_text("not in large print")
    choose(page, large_print=True, count="4")
    expect(notice).to_be_hidden()
    choose(page, layout="book")
    expect(notice).to_be_visible()
    choose(page, keys_per_page="1")
    expect(notice).to_be_hidden()


def test_a_dropped_list_fills_the_box(page):
    drop(page, "hen\ndog\ncow\n")
    expect(field(page, "words")).to_have_value("hen\ndog\ncow")
    expect(field(page, "words")).to_be_visible()


def test_rows_added_after_a_column_was_picked_lose_no_word(page):
    field(page, "words").fill("dog\tperro\ncat\tgato\nhorse\tcaballo")
    page.get_by_label("Words are in").select_option("2")
    expect(field(page, "words")).to_have_value(picked := "perro: dog\ngato: cat\ncaballo: horse")
    field(page, "words").fill(f"{picked}\npájaro\tbird\noveja\tsheep")
    expect(page.locator("#list-summary")).to_contain_text("Line 4")
    page.get_by_label("Words are in").select_option("1")
    expect(field(page, "words")).to_have_value(f"{picked}\npájaro: bird\noveja: sheep")
