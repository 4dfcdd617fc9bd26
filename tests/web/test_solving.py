"""The Solve and Make views, in a real browser."""

import json
import re

import pypdfium2
from playwright.sync_api import expect

from tests.web.actions import PETS, answer, button, cell, download, drop, go, make, marks, solve, upload
from wordsearch import Puzzle


def test_paste_and_solve(page):
    solve(page, PETS + "yak\n")
    expect(page.locator("#summary")).to_have_text("6 × 6 · 5 words, 1 not in the grid")
    expect(answer(page, "dog")).to_contain_text("(3, 6) ↑ (1, 6)")
    expect(answer(page, "yak")).to_contain_text("Not in the grid")
    expect(marks(page)).to_have_count(4)
    assert download(page, "Key as PDF")[1].startswith(b"%PDF")
    assert download(page, "Key as PNG")[1].startswith(b"\x89PNG")
    page.reload()
    expect(marks(page)).to_have_count(4)


def test_hints_then_one_word_then_all(page):
    solve(page, revealed=False)
    button(page, "Hint: hen").click()
    expect(answer(page, "hen")).to_contain_text("top left quarter")
    expect(page.locator(".region")).to_be_visible()
    expect(marks(page)).to_have_count(0)
    page.keyboard.press("Enter")
    expect(answer(page, "hen")).to_contain_text("row 3, column 3")
    button(page, "Reveal: cow").click()
    expect(page.locator("#answers .shown b")).to_have_text(["cow"])
    button(page, "Reveal all").click()
    expect(page.locator("#answers .shown")).to_have_count(4)


def test_correct_a_cell_after_a_near_miss(page):
    solve(page, "B A D G F R\nQ Z Q Z Q Z\nO T T E R S\nZ Q Z Q Z Q\n\nbadger\notters\n")
    expect(answer(page, "badger")).to_contain_text("one letter is wrong")
    expect(page.locator(".odd")).to_have_text(["F"])
    cell(page, (1, 5)).click()
    page.keyboard.type("e\n")
    expect(answer(page, "badger")).to_contain_text("(1, 1) → (1, 6)")
    expect(cell(page, (1, 5))).to_have_text("E")

    for key in ("ArrowDown", "x", "ArrowLeft", "y", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_role("row").nth(1)).to_have_text("QZQZXZ")
    expect(cell(page, (2, 4))).to_be_focused()


def test_a_message_with_two_readings_shows_both_once_the_answers_are_shown(page):
    solve(page, "CATNAP\nLIZARD\nCATOWL\nMONKEY\n\nlizard\ncat\nowl\nmonkey\n", revealed=False)
    expect(button(page, "Hint: cat")).to_be_visible()
    expect(page.locator("#leftovers")).to_be_hidden()
    button(page, "Reveal all").click()
    expect(page.get_by_text("NAPCAT, or CATNAP")).to_be_hidden()
    page.locator("#leftovers summary").click()
    expect(page.get_by_text("NAPCAT, or CATNAP")).to_be_visible()


def test_filler_is_neither_checked_nor_called_a_message_unasked(page):
    solve(page, "B A D G E R\nO T T E R S\nS H I T Q Z\nF A L C O N\n\nbadger\notters\nfalcon\n")
    expect(page.get_by_text("Letters left over")).to_be_hidden()
    expect(page.locator("#checking")).to_have_text(re.compile(r"^\s*Check\s+It looks for"))
    button(page, "Check").click()
    expect(page.locator("#faults")).to_contain_text(re.compile("shit", re.IGNORECASE))
    page.locator("#leftovers summary").click()
    expect(page.get_by_text("Letters left over: SHITQZ")).to_be_visible()


def test_a_note_stops_naming_a_word_that_was_corrected(page):
    def noted(route):
        notes = ["The list may be cut off or covered at: do, he.", "Something else: worth knowing."]
        route.fulfill(json=route.fetch(post_data=text).json() | {"notes": notes})

    text = PETS.replace("dog", "do").replace("hen", "he")
    page.route("**/api/read*", noted)
    solve(page, text)
    for listed, notes in (("dog\nhe", ["at: he.", "else"]), ("dog\nhen", ["else"])):
        button(page, "Edit list").click()
        page.locator("#word-text").fill(listed)
        button(page, "Use these words").click()
        expect(page.locator("#notes p")).to_contain_text(notes)
        expect(page.locator("#notes p")).to_have_count(len(notes))


def test_a_new_puzzle_is_seen_from_its_top(page):
    scrolled = "[scrollY, answers.scrollTop, document.getElementById('solve-board').scrollTop].map(Boolean)"
    go(page, "Solve")
    for title in ("First", "Second"):
        upload(page, "a.json", {"title": title, "grid": ["AB"] * 90, "words": [f"a{n}" for n in range(40)]})
        expect(page.locator("#solve-title")).to_have_text(title)
        assert page.evaluate(scrolled) == [False] * 3
        page.evaluate("[window, answers, document.getElementById('solve-board')].map((it) => it.scrollTo(0, 99))")
        assert page.evaluate(scrolled) == [True] * 3


def test_change_the_list_and_the_rules(page):
    solve(page, "A T H I C\nD O G Y O\nF I S H U\n\ndog\nfish\n")
    button(page, "Edit list").click()
    page.get_by_label("The words, one a line").fill("Pets:\ndog\nfish\ncat")
    button(page, "Use these words").click()
    expect(answer(page, "cat")).to_contain_text("Not in the grid")
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Wrap around the edges").check()
    expect(answer(page, "cat")).to_contain_text("(1, 5) → (1, 2)")
    expect(page.locator("#leftover-letters")).to_have_text("Letters left over: HIYOU")


def test_upload_a_grid_and_then_its_list(page):
    go(page, "Solve")
    upload(page, "grid.csv", b"F,I,S,H\nQ,Z,Q,Z\nW,O,L,F\nZ,Q,Z,Q\n")
    button(page, "Find English words").click()
    expect(answer(page, "flow")).to_contain_text("(3, 4) ← (3, 1)")
    button(page, "Edit list").click()
    upload(page, "list.txt", b"fish\r\nwolf\r\n", "#word-file")
    expect(page.locator("#answers .shown b")).to_have_text(["fish", "wolf"])


def test_a_file_dropped_on_the_race_opens_unspoilt(page):
    drop(page, PETS)
    expect(button(page, "Reveal: hen")).to_be_visible()
    expect(marks(page)).to_have_count(0)


def test_an_encoding_is_asked_for_in_place_and_for_that_file_alone(page):
    text = PETS.replace("Q", "Ñ")
    go(page, "Solve")
    upload(page, "old.txt", text.encode("cp1252"))
    expect(page.get_by_role("alert")).to_have_text(re.compile(r"old.txt is not utf-8 .* such as windows-1252 .*"))
    page.get_by_label("Encoding").fill("windows-1252")
    button(page, "Read it").click()
    expect(cell(page, (1, 4))).to_have_text("Ñ")
    expect(page.get_by_role("alert")).to_be_hidden()
    upload(page, "new.txt", text.replace("Ñ", "É"))
    expect(cell(page, (1, 4))).to_have_text("É")


def test_a_file_with_no_grid_is_offered_as_the_list(page):
    solve(page)
    upload(page, "list.txt", "hippopotamus\nwater buffalo\n")
    expect(page.get_by_role("alert")).to_contain_text("No grid was found")
    expect(page.get_by_role("alert")).not_to_contain_text("--")
    button(page, "Use it as the word list").click()
    expect(page.locator("#answers b")).to_have_text(["hippopotamus", "water buffalo"])


def test_a_near_miss_offers_the_rule_that_it_needs(page):
    solve(page, "G E R B A D\nQ Z Q Z Q Z\nO T T E R S\nZ Q Z Q Z Q\n\nbadger\notters\n")
    expect(answer(page, "badger")).to_contain_text("it is there with “Wrap around the edges”")
    button(page, "Check").click()
    expect(page.locator("#faults")).to_contain_text("badger is missing; it is there with “Wrap")
    button(page, "Allow wrapping").click()
    expect(answer(page, "badger")).to_contain_text("(1, 4) → (1, 3)")


def test_step_through_a_book_and_see_each_puzzles_faults(page):
    pets = Puzzle(PETS.replace(" ", "").split()[:6], ["cow", "hen"], "Sound")
    book = [pets, Puzzle(pets.grid, ["cat", "dog"], "Twice"), Puzzle(pets.grid, ["cow", "yak"], "Lacking")]
    go(page, "Solve")
    upload(page, "book.txt", "\n".join(map(str, book)))
    button(page, "Check").click()
    expect(page.locator("#check-verdict")).to_have_text("No faults")
    expect(page.locator("#puzzle-count")).to_have_text("of 3")
    expect(page.locator("#notes")).to_be_hidden()
    button(page, "Next puzzle").click()
    expect(page.locator("#check-verdict")).to_have_text("")
    button(page, "Check").click()
    expect(page.locator("#faults")).to_contain_text("cat occurs 2 times: from (1, 1)")
    button(page, "Show: cat").click()
    expect(marks(page)).to_have_count(2)
    button(page, "Hide all").click()
    expect(page.locator("#faults")).to_have_text("cat occurs more than once")
    page.reload()
    button(page, "Next puzzle").click()
    expect(page.locator("#solve-title")).to_have_text("Lacking")
    button(page, "Check").click()
    expect(page.locator("#faults")).to_have_text("yak is missing")
    upload(page, "next.txt", PETS)
    expect(page.locator("#answers b")).to_have_text(["cow", "cat", "dog", "hen"])
    expect(page.locator("#stepper")).to_be_hidden()


def test_finding_english_words_says_what_it_leaves_out_and_can_take_it(page):
    go(page, "Solve")
    upload(page, "grid.csv", "P,L,A,N,E,T\nQ,Z,Q,Z,Q,Z\nZ,Q,Z,Q,Z,Q\nQ,C,O,W,Q,Z\n")
    button(page, "Find English words").click()
    expect(page.locator("#list-notes")).to_contain_text("Shorter ones, and those inside longer ones, are left out")
    expect(page.locator("#answers b")).to_have_text(["planet"])
    button(page, "Edit list").click()
    page.get_by_label("Also short ones").check()
    button(page, "Find English words").click()
    for word in ("cow", "lane"):
        expect(answer(page, word)).to_have_class("shown")


def test_each_line_of_a_list_is_an_entry_and_repeats_are_named(page):
    entries = ["Word", "St. Louis, Missouri", "1. FC Köln", "constructor", "cat"]
    go(page, "Make")
    make(page, "\n".join([*entries, "Cat", "owl: It hoots"]))
    expect(page.locator("#made-words li")).to_have_text([*entries, "It hoots"])
    expect(page.locator("#made-notes p")).to_contain_text(["hidden once: Cat"])


def test_markup_stays_text(page):
    title, word = "<img src=x onerror=alert(1)>", "<b>"
    go(page, "Solve")
    upload(page, "a.json", json.dumps({"title": title, "grid": ["<b>", "xyz"], "words": [word]}).encode())
    expect(page.locator("#solve-title")).to_have_text(title)
    expect(answer(page, word)).to_contain_text("(1, 1) → (1, 3)")
    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(page.locator("#race-title")).to_have_text(title)
    expect(page.locator("#race-words")).to_have_text(word)


def test_make_a_puzzle_print_it_and_race_on_it(page):
    go(page, "Make")
    recipe = page.locator("#recipe")
    recipe.get_by_label("Title", exact=True).fill("Pond")
    recipe.get_by_label("Words, one a line").fill("heron, otter, water lily")
    recipe.get_by_label("Size").fill("4")
    button(page, "Make the puzzle").click()
    expect(page.get_by_role("alert")).to_contain_text("water lily")

    recipe.get_by_label("Size").fill("201")
    button(page, "Make the puzzle").click()
    expect(page.get_by_role("alert")).to_contain_text("Choose a smaller size")

    recipe.get_by_label("Size").fill("11x13")
    recipe.get_by_label("Level").select_option("hard")
    recipe.get_by_label("Shape").select_option("diamond")
    button(page, "Make the puzzle").click()
    expect(page.get_by_role("gridcell")).to_have_count(11 * 13)
    expect(cell(page, (1, 1))).to_have_accessible_name("blank")
    page.get_by_role("switch", name="Answers", exact=True).check()
    expect(marks(page)).to_have_count(3)
    name, pdf = download(page, "PDF to print")
    assert (name, len(pypdfium2.PdfDocument(pdf))) == ("Pond worksheet.pdf", 2)

    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(page.locator("#race-words li")).to_have_text(["heron", "otter", "water lily"])
