"""Second presses, and replies that come late or never."""

import pypdfium2
from playwright.sync_api import expect

from tests.web.actions import (
    PETS,
    PLACES,
    answer,
    button,
    cell,
    download,
    drag,
    go,
    held,
    make,
    phone,
    retype,
    solve,
    start_race,
    stop_time,
    upload,
)

# Where a control comes to lie depends on the screen and the puzzle, so these tests put it under the finger.
COVER = "control => Object.assign(control.style, { position: 'fixed', inset: 0, zIndex: 9, width: '100vw' })"


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_tap_that_finishes_a_race_presses_nothing_else(new_page):
    page = new_page(**phone())
    start_race(page)
    for word in ("cow", "cat", "dog"):
        drag(page, *PLACES[word])
    page.locator("#again").evaluate(COVER)
    stop_time(page)
    for end in PLACES["hen"]:
        page.touchscreen.tap(*middle(cell(page, end)))
    expect(page.locator("#verdict")).to_be_visible()
    page.touchscreen.tap(5, 5)  # a new press counts
    expect(button(page, "Start the race")).to_be_visible()


def test_a_double_tap_on_start_does_not_give_up(new_page):
    page = new_page(**phone())
    stop_time(page)
    page.locator("#stop").evaluate(COVER)
    finger = middle(button(page, "Start the race"))
    page.touchscreen.tap(*finger)
    expect(page.get_by_role("timer")).to_be_visible()
    page.touchscreen.tap(*finger)
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.clock.fast_forward(1_000)
    page.touchscreen.tap(*finger)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_click_downloads_once(page):
    solve(page)
    asked = []
    page.on("request", lambda request: request.url.endswith("/key") and asked.append(request.post_data_json["format"]))
    with page.expect_download():
        button(page, "Key as PDF").dblclick()
    download(page, "Key as PNG")
    assert asked == ["pdf", "png"]


def test_a_slow_file_does_not_replace_a_newer_one(page):
    go(page, "Solve")
    with held(page, "read") as release:
        upload(page, "slow.txt", PETS.replace("hen", ""))
    solve(page)
    release(PETS.replace("hen", ""))
    expect(page.locator("#answers b")).to_have_text(list(PLACES))


def test_a_slow_puzzle_does_not_replace_a_newer_one(page):
    go(page, "Make")
    with held(page, "make") as release:
        make(page, "heron")
    make(page, "otter")
    expect(page.locator("#made-words")).to_have_text("otter")
    release()
    expect(page.locator("#made-words")).to_have_text("otter")


def test_a_slow_start_does_not_replace_a_newer_choice(page):
    with held(page, "race") as release:
        button(page, "Start the race").click()
    solve(page, revealed=False)
    button(page, "Race on it").click()
    release()
    expect(page.locator("#race-terms")).to_contain_text("6 × 6")
    expect(page.get_by_role("timer")).to_be_hidden()


def test_slow_answers_do_not_replace_those_of_a_later_edit(page):
    solve(page)
    with held(page, "explain") as release:
        retype(page, (2, 1), "x")
    retype(page, (2, 1), "o")
    expect(page.locator("#summary")).to_contain_text("all in the grid")
    release()
    expect(answer(page, "cow")).to_have_class("shown")


def test_an_edit_with_the_server_gone_keeps_the_list(page):
    solve(page)
    page.route("**/api/*", lambda route: route.abort())
    retype(page, (2, 1), "x")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.locator("#answers b")).to_have_text(list(PLACES))
    expect(page.locator("#summary")).to_contain_text("changed since they were solved")
    page.unroute("**/api/*")
    button(page, "Try again").click()
    expect(answer(page, "cow")).to_contain_text("Not in the grid")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_the_pdf_has_the_words_that_are_in_the_form(page):
    go(page, "Make")
    make(page, "heron")
    expect(page.locator("#made-words")).to_have_text("heron")
    page.locator("#recipe").get_by_label("Words, one a line").fill("otter")
    expect(page.locator("#outdated")).to_be_visible()
    sheet = pypdfium2.PdfDocument(download(page, "PDF to print")[1])[0]
    assert "otter" in sheet.get_textpage().get_text_range().lower()
    expect(page.locator("#made-words")).to_have_text("otter")
