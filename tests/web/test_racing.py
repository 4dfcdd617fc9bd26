"""The race, in a real browser. The tests move the browser's clock, so none of them waits."""

import re

from playwright.sync_api import expect

from tests.web.actions import (
    PETS,
    PLACES,
    button,
    cell,
    choose_race,
    drag,
    finish,
    give_up,
    go,
    marks,
    phone,
    reopened,
    retype,
    solve,
    start,
    start_race,
    stop_time,
)

# As the first release wrote them.
OLD_LINK = (
    "eyJ0aXRsZSI6IlBldHMg4p2kIiwiZ3JpZCI6WyJDQVTQllpHIiwiT9CWWtCWWk8iLCJXWkjQllpEIiwiWtCWWkXQlloiLCLQllrQllpO0JYiLF"
    "siVCIsIkEiLCJDIiwiWiIsItCWIiwiSUoiXV0sIndvcmRzIjpbImNvdyIsImNhdCIsImRvZyIsImhlbiJdLCJydWxlcyI6eyJkaXJlY3Rpb25z"
    "IjoiRSxOLFMsU0UiLCJ3aWxkY2FyZCI6bnVsbCwid3JhcCI6ZmFsc2UsImJlbmRzIjpmYWxzZSwic3RyaWN0IjpmYWxzZX0sImFsZ29yaXRobS"
    "I6ImJhY2t0cmFja2luZyIsInBhY2UiOiJzaGFycCIsImZyaWVuZCI6ODMuMjV9"
)
OLD_RECORDS = '{"6 × 6, 4 words":{"time":100.5,"title":"Old one","words":4}}'


def expect_scores(page, yours, computers, total=4):
    expect(page.locator("#your-score")).to_have_text(f"{yours} of {total}")
    expect(page.locator("#rival-score")).to_have_text(f"{computers} of {total}")


def test_one_press_starts_a_race_that_the_pointer_wins(new_page):
    page = new_page(viewport={"width": 1024, "height": 560})
    expect(page.locator("#race-setup :is(input, select, button):visible")).to_have_text(["Start the race"])
    expect(button(page, "Start the race")).to_be_in_viewport(ratio=1)
    with page.expect_response("**/api/race") as reply:
        button(page, "Start the race").click()
    words = reply.value.json()["words"]
    for number, word in enumerate(words):
        drag(page, *word["answer"][:: 1 if number % 2 else -1])
    expect(page.get_by_role("heading", name="You won!")).to_be_focused()
    expect(page.locator("#true-time")).to_contain_text(re.compile(r"true time was [\d.]+ ms"))
    expect(page.locator("#splits tbody th")).to_have_text([word["word"] for word in words])

    button(page, "Race again").click()
    page.reload()
    expect(page.locator("#records tbody th")).to_have_text(["12 × 12, 10 words, medium"])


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
    expect(page.get_by_role("log")).to_contain_text("That is not on the list.")
    drag(page, (6, 1), (6, 3))  # the second CAT, from its last letter
    expect_scores(page, 1, 0)
    drag(page, *PLACES["cat"])
    expect(page.get_by_role("log")).to_contain_text("You already have cat.")
    drag(page, (1, 1), (3, 2))  # a sloppy drag, nearest to the diagonal
    for selected in (1, 0, 1):  # a second tap lets go
        cell(page, (2, 2)).click()
        expect(page.locator(".selection")).to_have_count(selected)
    for end in ((4, 1), (2, 6), *PLACES["dog"]):  # stray taps, in line with the next or not, spoil nothing
        cell(page, end).click()
    expect(page.locator("#race-words .found bdi")).to_have_text(["cat", "dog"])
    expect(page.get_by_role("log")).to_contain_text("You found dog.2 of 4.")


def test_tap_and_swipe_on_a_phone(new_page):
    page = new_page(**phone())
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


def test_lose(page):
    start_race(page, pace="Fierce", method="Brute force")
    drag(page, *PLACES["hen"])
    page.clock.fast_forward(33_000)
    expect_scores(page, 1, 4)
    expect(page.locator("#rival-doing")).to_have_text("Finished in 0:32")
    expect(marks(page)).to_have_count(1)  # its finds give nothing away
    give_up(page)
    expect(page.locator("#verdict")).to_have_text("The computer won")
    expect(page.locator("#margin li")).to_have_text(["You 1 of 4", "Computer 0:32"])
    expect(page.locator("#splits td", has_text="missed")).to_have_count(3)
    expect(marks(page)).to_have_count(4)


def test_full_speed_cannot_be_beaten(page):
    start_race(page, pace="Full speed")
    expect_scores(page, 0, 4)
    finish(page)
    expect(page.locator("#verdict")).to_have_text("The computer won")
    expect(page.locator("#true-time")).to_contain_text(re.compile(r"true time was [\d.]+ ms"))


def test_a_race_outlasts_a_reload_and_its_tab(page):
    start_race(page)
    drag(page, *PLACES["cow"])
    page.clock.fast_forward(180_000)
    computers = page.locator("#rival-score").inner_text()
    assert computers != "0 of 4"
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"3:[0-2]\d"))
    expect(page.locator("#rival-score")).to_have_text(computers)
    button(page, "Pause").click()
    page = reopened(page)
    expect(page.locator("#race-work")).to_contain_text("6 × 6, 1 of 4 found")
    button(page, "Go on").click()
    button(page, "Resume").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"3:[0-2]\d"))
    for word in ("cat", "dog", "hen"):
        drag(page, *PLACES[word])
    page.reload()
    expect(page.locator("#verdict")).to_have_text("You won!")
    expect(page.locator("#standing")).to_contain_text("best time")
    page = reopened(page)
    expect(button(page, "Start the race")).to_be_visible()
    expect(button(page, "Go on")).to_be_hidden()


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
    hide = "hidden => { Object.defineProperty(document, 'hidden', { value: hidden, configurable: true }) }"
    for hidden, milliseconds in ((True, 600_000), (False, 120_000)):
        page.evaluate(hide, hidden)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.clock.fast_forward(milliseconds)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"2:\d\d"))


def test_a_link_and_best_times_of_the_first_release_open_whole(page, address):
    page.evaluate("records => localStorage.setItem('wordsearch.records', records)", OLD_RECORDS)
    page.goto(f"{address}#race/{OLD_LINK}")
    page.reload()  # it does not lose the challenge either
    expect(page.locator("#invitation")).to_contain_text("The time to beat is 1:23.")
    expect(page.locator("#race-terms")).to_contain_text("Sharp · Backtracking")
    with page.expect_request("**/api/race") as asked:
        button(page, "Start the race").click()
    assert asked.value.post_data_json["directions"] == "E,N,S,SE"
    expect(page.locator("#race-title")).to_have_text("Pets ❤")
    expect(page.get_by_role("gridcell")).to_have_text(PETS.replace("Q", "Ж").replace("Z\n\n", "IJ ").split()[:36])
    finish(page)
    expect(page.locator("#margin li")).to_contain_text(["You", "Your friend 1:23", "Computer 1:12"])
    button(page, "Race again").click()
    expect(page.locator("#records tbody tr").first).to_have_text("6 × 6, 4 wordsOld one1:4025.1 s a word")
    expect(page.locator("#records tbody tr")).to_have_count(2)

    page.goto(f"{address}#race/{OLD_LINK[:-40]}")
    expect(page.get_by_role("alert")).to_contain_text("cut off")


def test_an_easy_time_does_not_replace_a_hard_one(page):
    for level, delay in (("hard", 90_000), ("easy", 0)):
        choose_race(page, size="10", level=level)
        with page.expect_response("**/api/race") as reply:
            button(page, "Start the race").click()
        expect(page.get_by_role("timer")).to_be_visible()
        page.clock.fast_forward(delay)
        for word in reply.value.json()["words"]:
            drag(page, *word["answer"])
        button(page, "Race again").click()
    expect(page.locator("#records tbody th")).to_have_text(["10 × 10, 6 words, easy", "10 × 10, 6 words, hard"])


def test_a_puzzle_whose_answers_were_shown_sets_no_record(page):
    solve(page)
    button(page, "Hide all").click()
    retype(page, (2, 2), "x")
    button(page, "Race on it").click()
    expect(page.locator("#practice")).to_be_visible()
    start(page)
    finish(page)
    expect(page.locator("#standing")).to_contain_text("not kept")
    assert page.evaluate("localStorage.getItem('wordsearch.records')") is None


def test_watching_warns_names_the_word_and_lets_another_method_run(page):
    stop_time(page)
    start_race(page, method="Brute force")
    expect(page.locator(".eye")).to_have_count(0)
    page.get_by_label("Watch it search").click()
    expect(page.get_by_role("dialog")).to_contain_text("your time will not be kept")
    button(page, "Show them").click()
    first = page.locator(".eye").get_attribute("style")
    expect(page.locator("#rival-doing")).to_have_text("Seeks cow")
    page.clock.fast_forward(10_000)
    expect(page.locator("#rival-score")).to_have_text("1 of 4")
    expect(page.locator("#rival-doing")).to_have_text("Seeks cow")  # it goes on looking for a second copy
    page.clock.fast_forward(229_000)
    expect(page.locator("#rival-doing")).to_have_text("Seeks hen")
    expect(page.locator(".eye")).not_to_have_attribute("style", first)
    expect(page.locator(".mark.dashed").first).to_be_visible()
    finish(page)
    expect(page.locator("#standing")).to_contain_text("not kept")
    button(page, "Try another method").click()
    page.get_by_role("radio", name="Backtracking").check()
    button(page, "Start the race").click()
    expect(page.locator("#rival-doing")).to_have_text("Seeks all at once")
    expect(page.locator("#race-words li")).to_have_text(list(PLACES))


def test_a_race_under_variant_rules_is_refused_with_a_way_on(page):
    solve(page)
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Words may bend").check()
    button(page, "Race on it").click()
    button(page, "Start the race").click()
    expect(page.get_by_role("alert")).to_contain_text("straight lines")
    button(page, "Race on its straight words").click()
    expect(page.get_by_role("timer")).to_be_visible()
