"""The one file that plays offline."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.web.actions import CLUED, PLACES, button, cell, download, drag, finish, go, make, phone, solve, start_race
from wordsearch import Puzzle, WordSearchError, generate, read
from wordsearch.wordlists.themes import theme
from wordsearch.writers.playable import playable


@pytest.fixture
def open_file(new_page, tmp_path):
    """Open these bytes from the disk, with no network. Any request that they make fails the test."""

    def opened(content, **options):
        (path := tmp_path / f"{len(list(tmp_path.iterdir()))}.html").write_bytes(content)
        return new_page(path.as_uri(), offline=True, **options)

    return opened


def test_it_plays_by_touch_with_clues_in_place_of_words(open_file):
    page = open_file(playable(Puzzle(**CLUED)), **phone("short"))
    page.get_by_role("radio", name="Alone").check()
    button(page, "Start the race").tap()
    expect(page.locator("#race-words li")).to_have_text(["Moos (3)", "cat", "dog", "hen"])
    expect(page.locator("#rival")).to_be_hidden()
    for shown in (page.get_by_role("grid"), button(page, "Pause")):
        expect(shown).to_be_in_viewport(ratio=0.99)
    for end in PLACES["cow"]:
        cell(page, end).tap()
    page.reload()
    expect(page.locator("#race-words .found bdi")).to_have_text("cow")
    finish(page)
    expect(page.locator("#verdict")).to_have_text("You found them all!")


@pytest.mark.parametrize("method", ["Brute force", "Backtracking", "Heuristic"])
def test_it_races_each_opponent_under_the_puzzles_rules(open_file, method):
    page = open_file(playable(Puzzle(**CLUED), directions="forward"))
    page.get_by_role("radio", name=method).check()
    page.get_by_role("radio", name="Fierce").check()
    button(page, "Start the race").click()
    expect(page.locator("#left-out")).to_contain_text("dog")
    drag(page, (6, 3), (6, 1))  # CAT, but backwards
    page.clock.fast_forward(25_000)
    expect(page.locator("#rival-doing")).to_have_text("Finished in 0:24")
    expect(page.locator("#your-score")).to_have_text("0 of 3")


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize(("listed", "first"), [("words", "^cow$"), ("both", "^cow: Moos"), ("none", "^a word$|: 4$")])
def test_it_lists_what_was_asked_for(open_file, listed, first, scripts):
    page = open_file(playable(Puzzle(**CLUED), listed=listed), java_script_enabled=scripts)
    if scripts:
        button(page, "Start the race").click()
    expect(page.get_by_role("listitem").first).to_have_text(re.compile(first), use_inner_text=True)


@pytest.mark.parametrize(
    ("rows", "given", "shown"),
    [(["CATH", "DOGI"], None, "HI"), (["CATHIX", "DOGQZV"], "Hi!", "Hi!"), (["CATHIX", "DOGQZV"], None, None)],
)
def test_it_shows_the_hidden_message_at_the_end(open_file, rows, given, shown):
    page = open_file(playable(Puzzle(rows, ["cat", "dog"]), message=given))
    button(page, "Start the race").click()
    drag(page, (1, 1), (1, 3))
    expect(page.locator("#race-message")).to_be_hidden()
    drag(page, (2, 1), (2, 3))
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.locator("#race-message:visible")).to_have_text([f"The leftover letters spell: {shown}"] * bool(shown))


def test_make_hands_its_message_to_the_race(page):
    go(page, "Make")
    page.get_by_label("Hidden message").fill("Well done")
    make(page, "heron\notter\nnewt")
    button(page, "Race on it").click()
    for name in ("Start the race", "Give up"):
        page.clock.fast_forward(1_000)
        button(page, name).click()
    expect(page.locator("#race-message")).to_have_text("The leftover letters spell: Well done")


def test_a_challenge_goes_to_a_friend_and_back(page, open_file, tmp_path):
    start_race(page, pace="Sharp", method="Backtracking")
    for minutes in (5, 2):
        page.clock.fast_forward(minutes * 60_000)
        finish(page)
        name, content = download(page, "Challenge a friend")
        assert name == "Word search challenge.html"
        (path := tmp_path / name).write_bytes(content)
        assert read(path).words == tuple(PLACES)
        page = open_file(content)
        expect(page.locator("#invitation")).to_contain_text(f"The time to beat is {minutes}:")
        expect(page.get_by_role("radio", name="Sharp")).to_be_checked()
        expect(page.get_by_role("radio", name="Backtracking")).to_be_checked()
        button(page, "Start the race").click()


def test_solve_and_make_each_give_the_file(page, tmp_path):
    solve(page)
    (path := tmp_path / "saved.html").write_bytes(download(page, "File to play offline")[1])
    assert read(path).words == tuple(PLACES)
    go(page, "Make")
    make(page, "heron\notter\nnewt")
    path.write_bytes(download(page, "File to play offline")[1])
    assert read(path).words == ("heron", "otter", "newt")


@pytest.mark.parametrize("scripts", [True, False])
def test_text_stays_text(open_file, scripts):
    title, clue = "</title></script><script>throw 1</script>$script", '"><!-- <img src=x>'
    puzzle = Puzzle(["</script>", "<b>xyzxyz"], ["</script>", "<b>"], title, {"<b>": clue})
    page = open_file(playable(puzzle), java_script_enabled=scripts)
    expect(page).to_have_title(title)
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    if scripts:
        button(page, "Start the race").click()
    expect(page.get_by_role("listitem")).to_contain_text(["</script>", clue])
    expect(page.locator("td:visible, [role=gridcell]")).to_have_text(list("</script><b>xyzxyz"))


def test_it_is_small_and_shows_no_answer_in_its_source():
    words = theme("space")[:15]
    content = playable(generate(words, size=15, seed=1, clues={words[0]: "A rock"})).decode()
    assert len(content) < 100_000
    assert words[0] not in content
    assert not re.search(r"\[\[\d+, ?\d+\]", content)


def test_a_puzzle_that_cannot_be_raced_is_refused():
    with pytest.raises(WordSearchError, match="straight lines"):
        playable(Puzzle(**CLUED), bends=True)


def test_writing_it_loads_no_server():
    script = "import sys, wordsearch.writers.playable; sys.exit(bool({'fastapi', 'pydantic'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_finger_can_go_back_to_the_result(open_file):
    page = open_file(playable(Puzzle(**CLUED)), **phone())
    for name in ("Start the race", "Give up", "Try another method", "Back to the result"):
        page.clock.fast_forward(1_000)
        button(page, name).tap()
    expect(page.locator("#verdict")).to_be_visible()
