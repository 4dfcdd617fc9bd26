"""Nothing that a user has done is lost, or it can be undone; and nothing is spoilt unasked."""

import json
import re
from io import BytesIO

import pypdfium2 as pdfium
from playwright.sync_api import expect

from tests.web.actions import (
    CLUED,
    PETS,
    PLACES,
    answer,
    button,
    cell,
    drag,
    drop,
    expect_solved,
    finish,
    give_up,
    go,
    held,
    marks,
    reopened,
    retype,
    solve,
    start_race,
    upload,
)
from wordsearch import Page, draw, generate

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
BOOK = json.dumps([CLUED | {"title": title} for title in ("Pets", "Farm", "Yard")])


def open_book(page):
    go(page, "Solve")
    upload(page, "book.json", BOOK)
    expect_solved(page)


def turn(page, way, title):
    button(page, f"{way} puzzle").click()
    expect(page.locator("#solve-title")).to_have_text(title)


def test_the_work_of_two_closed_tabs_is_offered_until_it_is_taken_or_discarded(page):
    solve(page)
    retype(page, (2, 2), "x")
    for words in ("heron", "otter"):
        go(page, "Make")
        page.locator("#make-text").fill(words)
        page = reopened(page)
    offers = page.locator("#make-work p")
    expect(offers).to_contain_text(["otter", "heron"])
    offers.first.get_by_role("button", name="Discard").click()
    button(page, "Go on").click()
    expect(page.locator("#make-text")).to_have_value("heron")
    page.reload()
    go(page, "Solve")
    expect(offers).to_have_count(0)
    button(page, "Go on").click()
    expect(cell(page, (2, 2))).to_have_text("X")


def test_new_work_takes_the_room_of_the_oldest_where_the_browser_has_none(page):
    old = "(name, at) => localStorage.setItem(`wordsearch.work.${name}`, JSON.stringify({ at, x: 'x'.repeat(2.5e6) }))"
    page.evaluate(f"['older', 'newer'].forEach({old})")
    go(page, "Solve")
    page.locator("#pasted").evaluate("box => box.value = 'Q'.repeat(3e5)")
    page.locator("#pasted").dispatch_event("input")
    page = reopened(page)
    expect(page.locator("#solve-work")).to_contain_text("Your unfinished text")
    assert page.evaluate("['older', 'newer'].map((name) => `wordsearch.work.${name}` in localStorage)") == [False, True]


def test_undoing_a_theme_spares_what_was_typed_since(page):
    go(page, "Make")
    title, words, size = (page.locator(f"#recipe [name={name}]") for name in ("title", "words", "size"))
    words.fill("heron")
    for theme in ("ocean", "space"):  # leafing through them is one step
        page.get_by_label("Or take a theme").select_option(theme)
    title.fill("Mine")
    size.fill("9")
    words.fill(typed := f"{words.input_value()}\nyak")
    page.reload()
    for control, listed in (("Undo the theme", "heron\nyak"), ("Redo", typed)):
        button(page, control).click()
        expect(words).to_have_value(listed)
        assert (title.input_value(), size.input_value()) == ("Mine", "9")


def test_undoing_a_letter_spares_later_list_text(page):
    solve(page)
    retype(page, (2, 2), "x")
    button(page, "Edit list").click()
    page.locator("#word-text").fill("cow\nyak")
    button(page, "Undo").click()
    expect(cell(page, (2, 2))).to_have_text("Q")
    expect(page.locator("#word-text")).to_have_value("cow\nyak")


def test_new_words_bring_their_own_title_unless_one_was_typed(page):
    def take(text, expected):
        upload(page, "list.txt", text, "#list-files")
        expect(words).to_have_value(re.compile(text.split()[-1]))
        expect(title).to_have_value(expected)

    go(page, "Make")
    title, words = (page.locator(f"#recipe [name={name}]") for name in ("title", "words"))
    take("# Pond\nnewt\nfrog", "Pond")
    take("# Wood\nowl\nfox", "Wood")
    words.fill("owl: It hoots")
    expect(title).to_have_value("Wood")
    page.get_by_label("Or take a theme").select_option("space")
    expect(title).to_have_value("Space")
    words.fill("yak\ngnu")
    expect(title).to_have_value("")
    take("# Pond\nnewt\nfrog", "Pond")
    take("cod\nling", "")
    title.fill("Mine")
    take("# Wood\nowl\nfox", "Mine")


def test_a_letter_that_is_pasted_on_a_cell_corrects_it(page):
    solve(page)
    retype(page, (2, 2), "")
    page.evaluate(PASTE, "a\n")
    expect(cell(page, (2, 2))).to_have_text("A")
    expect(page.locator("#answers b")).to_have_text(list(PLACES))


def test_hiding_lets_the_next_puzzle_load_and_hides_those_visited_before(page):
    open_book(page)
    turn(page, "Next", "Farm")
    with held(page, "read") as release:
        button(page, "Next puzzle").click()
    button(page, "Hide all").click()
    release(BOOK)
    expect(page.locator("#solve-title")).to_have_text("Yard")
    for title in ("Farm", "Pets"):
        turn(page, "Previous", title)
        expect(button(page, "Reveal: cow")).to_be_visible()
        expect(marks(page)).to_have_count(0)
    page.route("**/api/read*", lambda route: route.abort())
    button(page, "Next puzzle").click()
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#puzzle-number")).to_have_value("1")


def test_from_a_page_of_a_book_the_arrows_go_on_over_empty_pages(page):
    puzzles = [generate(PLACES, size=8, seed=seed, title=title) for seed, title in enumerate(("Pets", "Farm"))]
    sheets = [pdfium.PdfDocument(draw([Page(puzzle)], "pdf")) for puzzle in puzzles]
    book = pdfium.PdfDocument.new()
    book.import_pages(sheets[0])
    book.new_page(595, 842)
    book.import_pages(sheets[1])
    book.save(pdf := BytesIO())
    go(page, "Solve")
    upload(page, "book.pdf", pdf.getvalue())
    page.locator("#page-number").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("#solve-title")).to_have_text("Farm")
    turn(page, "Previous", "Pets")
    expect(page.locator("#page-number")).to_have_value("1")
    turn(page, "Next", "Farm")
    page.locator("#puzzle-number").fill("2")  # This page has only one.
    page.keyboard.press("Enter")
    expect(page.locator("#puzzle-count")).to_have_text("of 2")
    expect(page.locator("#solve-title")).to_have_text("Farm")


def test_typed_text_outlasts_a_reload_and_an_example(page):
    go(page, "Solve")
    page.locator("#pasted").fill("half a puzz")
    page.reload()
    button(page, "Try an example").click()
    expect(page.locator("#pasted")).not_to_have_value("half a puzz")
    button(page, "Undo").click()
    expect(page.locator("#pasted")).to_have_value("half a puzz")
    button(page, "Redo").click()
    expect(page.locator("#pasted")).not_to_have_value("half a puzz")


def test_a_typed_list_comes_back_after_finding_english_words(page):
    solve(page, "F I S H\nQ Z Q Z\nW O L F\nZ Q Z Q\n\nfish\n")
    button(page, "Edit list").click()
    page.locator("#word-text").fill("fish\nyak")
    button(page, "Find English words").click()
    expect(answer(page, "wolf").or_(answer(page, "flow")).first).to_be_visible()
    retype(page, (2, 2), "x")
    button(page, "Edit list").click()
    button(page, "Find English words").click()
    expect(button(page, "Edit list")).to_be_visible()
    button(page, "Back to your own list").click()
    expect(page.locator("#answers b")).to_have_text(["fish", "yak"])
    expect(button(page, "Back to your own list")).to_be_hidden()


def test_each_key_in_a_cell_is_kept_and_can_be_undone(page):
    solve(page)
    cell(page, (1, 1)).focus()
    page.keyboard.type("  \n")
    expect(page.get_by_role("row").first).to_have_text("CATQZG")
    page.keyboard.type("xy\n")
    expect(page.get_by_role("row").first).to_have_text("YATQZG")
    cell(page, (2, 2)).click()
    page.keyboard.type("xy")
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Letter at row 2, column 2")).to_have_value("X")
    page.reload()
    expect(cell(page, (2, 2))).to_have_text("X")
    cell(page, (2, 2)).click()
    for key in ("Backspace", "k", "Enter"):
        page.keyboard.press(key)
    expect(cell(page, (2, 2))).to_have_text("K")


def test_hints_outlast_an_edit_and_follow_it(page):
    solve(page, revealed=False)
    button(page, "Hint: cat").click()
    button(page, "More: cat").click()
    expect(answer(page, "cat")).to_contain_text("row 1, column 1")
    retype(page, (1, 2), "x")
    expect(answer(page, "cat")).to_contain_text("row 6, column 3")


def test_a_pasted_word_list_replaces_only_the_list(page):
    solve(page)
    page.evaluate(PASTE, "hen\ndog\ncow\n")  # it could pass for a grid
    expect(page.locator("#answers .shown b")).to_have_text(["hen", "dog", "cow"])
    expect(page.get_by_role("gridcell")).to_have_count(36)


def test_a_faulty_edit_as_text_is_not_taken_for_a_list(page):
    solve(page)
    button(page, "Edit as text").click()
    expect(page.locator("#pasted")).to_be_visible()
    page.locator("#pasted").fill(page.locator("#pasted").input_value().replace("O Q Z Q Z O", "O Q"))
    button(page, "Solve").click()
    expect(page.get_by_role("alert")).to_contain_text("row 2")


def test_a_race_waits_while_another_is_set_up_and_comes_back_after_it(page):
    start_race(page)
    drag(page, *PLACES["cow"])
    go(page, "Solve")
    retype(page, (2, 2), "x")
    button(page, "Race on it").click()
    button(page, "Back to the puzzle").click()
    expect(cell(page, (2, 2))).to_have_text("Q")
    expect(page.locator("#your-score")).to_have_text("1 of 4")

    go(page, "Solve")
    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(cell(page, (2, 2))).to_have_text("X")
    button(page, "Undo").click()
    button(page, "Back to the puzzle").click()
    expect(page.locator("#your-score")).to_have_text("1 of 4")


def test_giving_up_has_a_way_back_but_not_to_a_record(page):
    start_race(page)
    give_up(page)
    button(page, "Back to the puzzle").click()
    expect(marks(page)).to_have_count(0)
    finish(page)
    expect(page.locator("#standing")).to_contain_text("not kept")


def test_the_page_works_on_where_storage_is_full(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    start_race(page)
    page.clock.fast_forward(5_000)
    finish(page)
    expect(page.locator("#verdict")).to_have_text("You won!")
    assert page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))") is False


def test_hidden_answers_stay_hidden(page):
    solve(page)
    button(page, "Hide: cow").click()
    expect(page.locator("#answers .shown b")).to_have_text(["cat", "dog", "hen"])
    button(page, "Hide all").click()
    page.reload()
    button(page, "Edit as text").click()
    button(page, "Solve").click()
    expect_solved(page)
    expect(marks(page)).to_have_count(0)
    drop(page, PETS.replace("hen", ""))
    expect(page.locator("#summary")).to_contain_text("3 words, all")
    expect(marks(page)).to_have_count(0)


def test_each_puzzle_of_a_book_keeps_its_edits_even_if_the_book_is_chosen_again(page):
    open_book(page)
    retype(page, (2, 2), "x")
    button(page, "Edit list").click()
    page.locator("#word-text").fill("cow\nya")
    turn(page, "Next", "Farm")
    expect(cell(page, (2, 2))).to_have_text("Q")
    retype(page, (2, 2), "y")
    page.reload()
    expect(page.locator("#solve-title")).to_have_text("Farm")
    upload(page, "book.json", BOOK)
    expect(page.locator("#solve-title")).to_have_text("Pets")
    expect(cell(page, (2, 2))).to_have_text("X")
    expect(page.locator("#word-text")).to_have_value("cow\nya")
    turn(page, "Next", "Farm")
    expect(cell(page, (2, 2))).to_have_text("Y")


def test_unfinished_text_waits_for_its_puzzle(page):
    solve(page)
    box = page.locator("#pasted")
    button(page, "Edit as text").click()
    box.fill(f"{PETS}yak")
    button(page, "Back to the puzzle").click()
    retype(page, (2, 2), "x")
    button(page, "Open another").click()
    expect(box).to_have_value("")
    button(page, "Back to the puzzle").click()
    button(page, "Edit as text").click()
    expect(box).to_have_value(f"{PETS}yak")
    expect(page.get_by_text("lacks your later changes")).to_be_visible()
    button(page, "Start again from the puzzle").click()
    expect(box).to_have_value(re.compile("O X Z"))
