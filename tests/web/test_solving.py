"""The Solve and Make views, in a real browser."""

import json

import pypdfium2
from playwright.sync_api import expect

from tests.web.actions import PETS, answer, button, cell, download, go, marks, solve


def upload(page, name, data, field="#file"):
    page.locator(field).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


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
    cell(page, (1, 5)).click()
    page.keyboard.type("e\n")
    expect(answer(page, "badger")).to_contain_text("(1, 1) → (1, 6)")
    expect(cell(page, (1, 5))).to_have_text("E")

    for key in ("ArrowDown", "x", "ArrowLeft", "y", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_role("row").nth(1)).to_have_text("QZQZXZ")
    expect(cell(page, (2, 4))).to_be_focused()


def test_change_the_list_and_the_rules(page):
    solve(page, "A T H I C\nD O G Y O\nF I S H U\n\ndog\nfish\n")
    button(page, "Edit list").click()
    page.get_by_label("The words, one a line").fill("Pets:\ndog\nfish\ncat")
    button(page, "Use these words").click()
    expect(page.locator("#notes")).to_contain_text("Not taken as words")
    expect(answer(page, "cat")).to_contain_text("Not in the grid")
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Wrap around the edges").check()
    expect(answer(page, "cat")).to_contain_text("(1, 5) → (1, 2)")
    expect(page.locator("#message b")).to_have_text("HIYOU")


def test_upload_a_grid_and_then_its_list(page):
    go(page, "Solve")
    upload(page, "grid.csv", b"F,I,S,H\nQ,Z,Q,Z\nW,O,L,F\nZ,Q,Z,Q\n")
    button(page, "Find English words").click()
    expect(answer(page, "flow")).to_contain_text("(3, 4) ← (3, 1)")
    button(page, "Edit list").click()
    upload(page, "list.txt", b"fish\r\nwolf\r\n", "#word-file")
    expect(page.locator("#answers .shown b")).to_have_text(["fish", "wolf"])


def test_a_file_dropped_on_the_race_opens_unspoilt(page):
    make = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'pets.txt')); return data }"
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(make, PETS)})
    expect(button(page, "Reveal: hen")).to_be_visible()
    expect(marks(page)).to_have_count(0)


def test_a_bad_file_gets_the_librarys_message(page):
    go(page, "Solve")
    upload(page, "old.txt", PETS.replace("Q", "Ñ").encode("cp1252"))
    expect(page.get_by_role("alert")).to_contain_text("old.txt")
    page.get_by_label("Encoding").fill("windows-1252")
    upload(page, "old.txt", PETS.replace("Q", "Ñ").encode("cp1252"))
    expect(cell(page, (1, 4))).to_have_text("Ñ")
    expect(page.get_by_role("alert")).to_be_hidden()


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
    recipe.get_by_label("Title").fill("Pond")
    recipe.get_by_label("Words").fill("heron, otter, water lily")
    recipe.get_by_label("Size").fill("4")
    button(page, "Make the puzzle").click()
    expect(page.get_by_role("alert")).to_contain_text("water lily")

    recipe.get_by_label("Size").fill("201")
    button(page, "Make the puzzle").click()
    expect(page.get_by_role("alert")).to_contain_text("too large to show")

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
