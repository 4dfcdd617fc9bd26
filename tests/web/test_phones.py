"""What must be in view, and within reach, on a phone's screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.actions import CLUED, PHONES, button, cell, choose_race, give_up, go, make, marks, phone, solve, upload


def expect_in_view(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("kind", "size"), [("short", "12"), ("short", "20"), ("wide", "20")])
def test_the_grid_the_words_and_pause_are_in_view_together(new_page, kind, size):
    page = new_page(**phone(kind))
    choose_race(page, size=size)
    page.route("**/api/generate", lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": 1}))
    button(page, "Start the race").tap()
    words = page.locator("#race-words li")
    expect_in_view(page.get_by_role("grid"), words.first, button(page, "Pause"))
    expect_in_view(page.locator("#more-words") if (kind, size) == ("short", "20") else words.last)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONES[kind][0]

    give_up(page)
    expect(page.get_by_role("list", name="missed")).to_be_visible()
    expect_in_view(page.get_by_role("grid"), page.locator("#verdict"), words.first)
    page.clock.fast_forward(1_000)
    words.first.tap()
    expect(marks(page)).to_have_count(1)
    expect(marks(page)).to_be_in_viewport(ratio=0.9)  # a slanted mark's box has corners that the mark lacks


def test_hint_and_reveal_are_large_and_far_apart(new_page):
    page = new_page(**phone("short"))
    solve(page, revealed=False)
    hint, reveal = (button(page, f"{name}: cow").bounding_box() for name in ("Hint", "Reveal"))
    assert min(hint["width"], hint["height"], reveal["width"], reveal["height"]) >= 44
    assert reveal["x"] - (hint["x"] + hint["width"]) > 100


def test_a_message_stands_under_its_button_and_a_puzzle_that_is_made_comes_into_view(new_page):
    page = new_page(**phone("short"))
    go(page, "Make")
    page.locator("#recipe").get_by_label("Size").fill("3")
    make(page, "heron")
    expect_in_view(page.get_by_role("alert"), button(page, "Make the puzzle"))
    pressed = button(page, "Make the puzzle").bounding_box()
    assert page.locator(".problem").bounding_box()["y"] >= pressed["y"] + pressed["height"]
    page.locator("#recipe").get_by_label("Size").fill("")
    button(page, "Make the puzzle").press("Enter")
    expect_in_view(page.locator("#made-title"), page.get_by_role("grid"))


def race_on(page, puzzle):
    go(page, "Solve")
    upload(page, "puzzle.json", puzzle)
    for name in ("Race on it", "Start the race"):
        page.clock.fast_forward(1_000)
        button(page, name).tap()
    expect(page.get_by_role("timer")).to_be_visible()


@pytest.mark.parametrize("kind", ["short", "wide"])
def test_a_long_list_counts_what_is_out_of_sight_and_turns_to_it(new_page, kind):
    page = new_page(**phone(kind))
    race_on(page, CLUED | {"clues": dict.fromkeys(CLUED["words"], "A clue that runs on and on. " * 7)})
    more, last = page.locator("#more-words"), page.locator("#race-words li").last
    expect_in_view(more)
    expect(more).to_have_text(re.compile("[1-4] more▼"))
    expect(last).not_to_be_in_viewport(ratio=0.9)
    for _ in range(8):
        if "▼" in more.inner_text():
            more.tap()
            page.evaluate("new Promise(requestAnimationFrame)")
    expect(more).to_contain_text("▲")
    expect(last).to_be_in_viewport()


def test_a_dense_grid_fills_the_width_and_can_be_enlarged(new_page):
    page = new_page(**phone("short"))
    race_on(page, {"grid": ["Q" * 20] * 19 + ["Q" * 17 + "COW"], "words": ["cow", "qc"]})
    assert cell(page, (1, 1)).bounding_box()["width"] >= 17
    page.clock.fast_forward(1_000)
    button(page, "Enlarge").tap()
    assert cell(page, (1, 1)).bounding_box()["width"] >= 32
    expect(page.get_by_role("grid")).to_have_css("touch-action", "manipulation")
    for end in ((20, 18), (20, 20)):
        cell(page, end).tap()
    expect(page.locator("#your-score")).to_have_text("1 of 2")
    expect_in_view(page.locator("#race-words li").last, button(page, "Pause"), button(page, "Whole grid"))
    page.clock.fast_forward(1_000)
    button(page, "Pause").tap()
    expect_in_view(page.get_by_role("link", name="Solve"))
