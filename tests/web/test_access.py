"""The page by keyboard, by screen reader and on paper."""

import os
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.web.actions import (
    CLUED,
    PETS,
    PLACES,
    button,
    cell,
    drag,
    give_up,
    go,
    is_too_wide,
    make,
    phone,
    solve,
    start_race,
    upload,
)

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
AUDIT = "async () => (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes.map(node => node.html)}`)"


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No axe-core: run `npm install`.")
    return AXE.read_text("utf-8")


def every_screen(page):
    """Go through the screens, and stop at each with its name."""
    page.get_by_text("Change the race").click()
    yield "setup"
    go(page, "Solve")
    upload(page, "old.txt", "Ñu\n".encode("cp1252"))
    expect(page.get_by_role("alert")).to_be_visible()
    yield "intake, with a problem"
    upload(page, "book.json", {"puzzles": [CLUED | {"words": [*PLACES, "yak"]}, CLUED]})
    button(page, "Check").click()
    expect(page.locator("#faults li").first).to_be_visible()
    button(page, "Hide: hen").click()
    page.get_by_text("Rules", exact=True).click()
    yield "desk"
    button(page, "Edit list").click()
    yield "list"
    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(page.get_by_role("timer")).to_be_visible()
    drag(page, *PLACES["cat"])
    yield "race"
    button(page, "Pause").click()
    yield "paused"
    button(page, "Give up").click()
    yield "question"
    button(page, "Show them").click()
    yield "result"
    go(page, "Make")
    make(page, "heron\notter")
    expect(page.locator("#made")).to_be_visible()
    yield "made"
    upload(page, "lists.csv", "title,word\nPond,newt\nPond,frog\nWood,owl\nWood,fox\n", "#list-files")
    button(page, "Type words instead").wait_for()
    for fold in page.locator("#recipe summary").all():
        fold.click()
    button(page, "Make the puzzles").click()
    expect(page.locator("#made-stepper")).to_be_visible()
    yield "book"


@pytest.mark.parametrize("options", [{}, phone() | {"color_scheme": "dark"}], ids=["desktop", "dark phone"])
def test_axe_finds_no_fault_on_any_screen(new_page, axe, options):
    page = new_page(**options)
    page.evaluate(axe)
    faults = {screen: found for screen in every_screen(page) if (found := page.evaluate(AUDIT))}
    assert faults == {}


def test_with_large_text_no_screen_of_a_phone_scrolls_sideways(new_page):
    page = new_page(**phone("short"))
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert [screen for screen in every_screen(page) if is_too_wide(page)] == []


def test_the_focus_follows_each_change_of_view(page):
    def press(name, then):
        button(page, name).press("Enter")
        expect(page.locator(f"{then}:visible")).to_be_focused()

    go(page, "Solve")
    expect(page.locator("#intake-title")).to_be_focused()
    page.locator("#pasted").fill(PETS)
    press("Solve", "#solve-title")
    press("Hide: cow", "#toggle-0")
    press("Hint: cow", "#hint-0")
    press("Edit list", "#word-text")
    press("Cancel", "#edit-words")
    press("Edit list", "#word-text")
    press("Use these words", "#edit-words")
    press("Undo the change of list", "#word-text")
    press("Open another", "#intake-title")
    press("Back to the puzzle", "#solve-title")
    press("Race on it", "#setup-title")
    press("Start the race", "[role=gridcell][tabindex]")
    press("Pause", "#resume")
    press("Resume", "[role=gridcell][tabindex]")
    press("Give up", ".asking .primary")
    press("Show them", "#verdict")
    press("Back to the puzzle", "[role=gridcell][tabindex]")
    press("Give up", ".asking .primary")
    press("Show them", "#verdict")
    press("Race again", "#setup-title")
    go(page, "Make")
    page.locator("#recipe").get_by_label("Words, one a line").fill("?!")
    button(page, "Make the puzzle").press("Enter")
    press("Dismiss", "#recipe textarea")


def test_found_and_missed_words_are_told_as_well_as_drawn(page):
    start_race(page)
    drag(page, *PLACES["cow"])
    expect(cell(page, (2, 1))).to_have_accessible_name("O, found: cow")
    give_up(page)
    expect(cell(page, (4, 4))).to_have_accessible_name("E, missed: hen")
    expect(button(page, "hen, row 3, column 3 – row 5, column 5")).to_be_visible()


def printed(page):
    return [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf())]


def test_printing_gives_the_puzzle_whole_and_no_form(page):
    go(page, "Make")
    page.locator("#recipe").get_by_label("Size").fill("30")
    make(page, "heron\notter")
    expect(page.get_by_role("gridcell")).to_have_count(900)
    [sheet] = printed(page)
    assert "heron" in sheet and "Hidden message" not in sheet and "PDF to print" not in sheet
    assert sum(map(str.isupper, sheet)) >= 900

    solve(page, revealed=False)
    [sheet] = printed(page)
    assert "hen" in sheet and "Reveal" not in sheet
