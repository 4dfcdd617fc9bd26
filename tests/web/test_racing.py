"""The race, in a real browser. The tests move the browser's clock, so none of them waits."""

import re

from playwright.sync_api import expect

from tests.web.actions import PETS, PLACES, button, cell, drag, go, marks, solve, start_race


def expect_scores(page, yours, computers, total=4):
    expect(page.locator("#your-score")).to_have_text(f"{yours} of {total}")
    expect(page.locator("#rival-score")).to_have_text(f"{computers} of {total}")


def test_win_a_new_puzzle_with_the_pointer(page):
    page.get_by_label("Size").first.select_option("10")
    with page.expect_response("**/api/race") as reply:
        button(page, "Start the race").click()
    words = reply.value.json()["words"]
    for number, word in enumerate(words):
        drag(page, *word["answer"][:: 1 if number % 2 else -1])
    expect(page.get_by_role("heading", name="You won!")).to_be_focused()
    expect(page.locator("#true-time")).to_contain_text(re.compile(r"true time was [\d.]+ milliseconds"))
    expect(page.locator("#splits tbody th")).to_have_text([word["word"] for word in words])

    button(page, "Race again").click()
    page.reload()
    expect(page.locator("#records tbody th")).to_have_text(["10 × 10, 6 words"])


def test_finish_with_the_keyboard_alone(page):
    start_race(page)
    at = (1, 1)
    for end in [end for ends in PLACES.values() for end in ends]:
        for keys, steps in zip((("Down", "Up"), ("Right", "Left")), (end[0] - at[0], end[1] - at[1]), strict=True):
            for _ in range(abs(steps)):
                page.keyboard.press(f"Arrow{keys[steps < 0]}")
        page.keyboard.press("Enter")
        at = end
    expect(page.locator("#verdict")).to_have_text("You won!")


def test_what_counts_as_a_find(page):
    start_race(page)
    drag(page, (2, 1), (2, 4))
    expect(page.locator("#race-say")).to_have_text("That is not on the list.")
    drag(page, (6, 1), (6, 3))  # the second CAT, from its last letter
    expect_scores(page, 1, 0)
    drag(page, *PLACES["cat"])
    expect(page.locator("#race-say")).to_have_text("You already have cat.")
    drag(page, (1, 1), (3, 2))  # a sloppy drag, nearest to the diagonal
    cell(page, (2, 2)).click()  # a first end, given up for one that is not in line with it
    for end in PLACES["dog"]:
        cell(page, end).click()
    expect(page.locator("#race-words .found bdi")).to_have_text(["cat", "dog"])
    expect(page.get_by_role("log")).to_contain_text("You found dog. 2 to go.")


def test_tap_and_swipe_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    start_race(page)
    for end in PLACES["hen"]:
        cell(page, end).tap()
    screen = page.context.new_cdp_session(page)
    for kind, end in zip(("touchStart", "touchMove"), PLACES["cow"], strict=True):
        box = cell(page, end).bounding_box()
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": box["x"] + 25, "y": box["y"] + 25}]}
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#race-words .found bdi")).to_have_text(["cow", "hen"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_lose(page):
    start_race(page, pace="Fierce", method="Brute force")
    drag(page, *PLACES["hen"])
    page.clock.fast_forward(33_000)
    expect_scores(page, 1, 4)
    expect(page.locator("#beaten")).to_contain_text("The computer finished in 0:32.")
    expect(marks(page)).to_have_count(1)  # its finds give nothing away
    button(page, "See the result").click()
    expect(page.locator("#verdict")).to_have_text("The computer won")
    expect(page.locator("#splits td", has_text="missed")).to_have_count(3)
    expect(marks(page)).to_have_count(4)


def test_full_speed_cannot_be_beaten(page):
    start_race(page, pace="Full speed")
    expect_scores(page, 0, 4)
    for ends in PLACES.values():
        drag(page, *ends)
    expect(page.locator("#verdict")).to_have_text("The computer won")
    expect(page.locator("#true-time")).to_contain_text(re.compile(r"every word in [\d.]+ milliseconds"))


def test_watching_shows_the_eye_and_sets_no_record(page):
    start_race(page, method="Backtracking")
    expect(page.locator(".eye")).to_have_count(0)
    page.get_by_label("Watch it search").check()
    first = page.locator(".eye").get_attribute("style")
    page.clock.fast_forward(180_000)
    expect(page.locator(".eye")).not_to_have_attribute("style", first)
    expect(page.locator(".mark.dashed").first).to_be_visible()
    for ends in PLACES.values():
        drag(page, *ends)
    button(page, "Race again").click()
    expect(page.locator("#records")).to_be_hidden()


def test_reloading_loses_nothing(page):
    start_race(page)
    drag(page, *PLACES["cow"])
    page.clock.fast_forward(180_000)
    computers = page.locator("#rival-score").inner_text()
    assert computers != "0 of 4"
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"3:[0-2]\d"))
    expect(page.locator("#rival-score")).to_have_text(computers)
    expect(marks(page)).to_have_count(1)
    for word in ("cat", "dog", "hen"):
        drag(page, *PLACES[word])
    page.reload()
    expect(page.locator("#verdict")).to_have_text("You won!")


def test_the_clock_stops_while_the_grid_is_out_of_sight(page):
    start_race(page)
    button(page, "Pause").click()
    expect(page.get_by_role("grid")).to_be_hidden()
    page.clock.fast_forward(600_000)
    page.keyboard.press("Enter")
    go(page, "Make")
    expect(page.locator("#make-view")).to_be_visible()
    page.clock.fast_forward(600_000)
    go(page, "Race")
    expect(page.get_by_role("grid")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:\d\d"))


def test_a_link_brings_a_friend_to_the_same_puzzle(page, new_page):
    text = PETS.replace("Q", "Ж")
    start_race(page, text, pace="Sharp")
    for ends in PLACES.values():
        drag(page, *ends)
    button(page, "Challenge a friend").click()
    link = page.locator("#link").input_value()

    friend = new_page(link)
    expect(friend.locator("#invitation")).to_contain_text("The time to beat is 0:")
    expect(friend.get_by_role("radio", name="Sharp")).to_be_checked()
    button(friend, "Start the race").click()
    expect(friend.get_by_role("gridcell")).to_have_text(text.split()[:36])

    friend.goto(link[:-40])
    expect(friend.get_by_role("alert")).to_contain_text("cut off")


def test_a_race_under_variant_rules_is_refused(page):
    solve(page)
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Words may bend").check()
    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(page.get_by_role("alert")).to_contain_text("straight lines")
