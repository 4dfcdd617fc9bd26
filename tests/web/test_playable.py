"""The one file that plays offline."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.actions import (
    CLUED,
    PLACES,
    button,
    cell,
    choose_race,
    download,
    drag,
    finish,
    give_up,
    go,
    is_too_wide,
    make,
    marks,
    phone,
    reopened,
    solve,
    start,
    start_race,
)
from wordsearch import Puzzle, WordSearchError, generate, languages, read
from wordsearch.wordlists.themes import theme
from wordsearch.writers.playable import playable

PETS = Puzzle(**CLUED)
OLD_PLAN = """async () => {
    const bytes = Uint8Array.from(atob(packed.textContent), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return (await new Response(stream).json()).plans.full;
}"""
ENGLISH = languages.language_of("en").play


def test_a_child_plays_spanish_clues_to_the_end_on_a_phone(open_file):
    clues = {word: f"Una pista que es larga, para {word.upper()} y nada más" for word in PLACES}
    page = open_file(playable(Puzzle(PETS.grid, PLACES, clues=clues), language="es", message="Bien"), **phone("short"))
    expect(page.locator("#task")).to_have_text("Adivina cada pista y busca su palabra en la sopa.")
    expect(page.locator("#race-words li").first).to_have_text(f"{clues['cow']} (3)")
    expect(page.locator("#rival")).to_be_hidden()
    for shown in (page.get_by_role("grid"), page.locator("#task"), button(page, "Pausa")):
        expect(shown).to_be_in_viewport(ratio=0.99)
    page.clock.fast_forward(3_600_000)
    place = page.get_by_role("grid").bounding_box()
    for ends in PLACES.values():
        assert page.get_by_role("grid").bounding_box() == place
        expect(page.locator(".stars")).to_be_hidden()
        expect(page.locator("#race-message")).to_be_hidden()
        for end in ends:
            cell(page, end).tap()
    expect(page.locator("#verdict")).to_have_text("¡Las has encontrado todas!")
    expect(page.locator("#race-message")).to_have_text("El mensaje: Bien")
    for shown in (".stars", "#race-message"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("code", languages.bundled())
def test_each_language_has_every_text_with_its_blanks(code):
    own = tomllib.loads((languages.FOLDER / f"{code}.toml").read_text("utf-8"))["play"]

    def blanks(texts):
        return {name: sorted(re.findall(r"\{\w+\}", text)) for name, text in texts.items()}

    assert blanks(own) == blanks(ENGLISH)


def test_no_screen_of_a_hebrew_file_has_english(open_file):
    def expect_no_english():
        labels = "[...document.querySelectorAll('[aria-label]')].map(each => each.ariaLabel).join(' ')"
        said = page.evaluate(f"[document.title, document.body.innerText, {labels}].join(' ')")
        assert re.findall("[A-Za-z]{3,}", said) == []
        assert not is_too_wide(page)

    page = open_file(playable(Puzzle(["אבג", "דהו"], ["אבג", "דהו"]), language="he"), **phone())
    assert page.evaluate("[document.documentElement.lang, document.dir]") == ["he", "rtl"]
    expect_no_english()
    for row in (1, 2):
        drag(page, (row, 1), (row, 3))
        expect_no_english()
    for control in ("[data-race]:visible", "#start", "#stop", ".asking button:last-child"):
        page.locator(control).press("Enter")
        expect_no_english()
    expect(page.locator("#true-time")).to_be_visible()


def test_a_language_file_with_only_labels_plays_in_english(open_file, tmp_path):
    (path := tmp_path / "cy.toml").write_text('[labels]\nuntitled = "Chwilair"\nmessage = "Neges:"\n')
    page = open_file(playable(Puzzle(PETS.grid, PLACES), language=path, message="Da"))
    expect(page).to_have_title("Chwilair")
    expect(page.locator("#task")).to_have_text(ENGLISH["find_words"])
    finish(page)
    expect(page.locator("#race-message")).to_have_text("Neges: Da")


def test_racing_is_a_choice_under_the_puzzles_rules_and_no_one_tap_shows_answers(open_file):
    page = open_file(playable(PETS, directions="forward"))
    expect(page.locator("#left-out")).to_contain_text("dog")
    drag(page, *PLACES["cow"])
    button(page, "Race the computer").click()
    choose_race(page, algorithm="Backtracking", pace="Fierce")
    page.locator("#start").click()
    expect(page.get_by_role("dialog")).to_contain_text("without the words that you have found")
    page.get_by_role("dialog").get_by_text("Start the race").click()
    drag(page, (6, 3), (6, 1))  # CAT, but backwards
    page.clock.fast_forward(25_000)
    expect(page.locator("#rival-doing")).to_have_text("Finished in 0:24")
    expect(page.locator("#your-score")).to_have_text("0 of 3")
    for control in ("#stop", "#watch"):
        page.locator(control).click()
        expect(marks(page)).to_have_count(0)
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(marks(page)).to_have_count(0)
    give_up(page)
    expect(marks(page)).to_have_count(3)


def test_a_half_done_puzzle_outlasts_a_reload_and_its_tab(open_file):
    page = open_file(playable(PETS))
    drag(page, *PLACES["cow"])
    page.reload()
    drag(page, *PLACES["cat"])
    page = reopened(page)
    button(page, "Resume").click()
    expect(page.locator("#race-words .found bdi")).to_have_text(["cow", "cat"])
    page = reopened(page)
    button(page, "Start again").click()
    expect(page.locator("#your-score")).to_have_text("0 of 4")
    expect(reopened(page).get_by_role("grid")).to_be_visible()


def test_a_grid_that_is_wider_than_the_phone_says_to_tap(open_file):
    for width, advice in ((6, "drag"), (40, "swipe")):
        page = open_file(playable(Puzzle(["COW".ljust(width, "Q")] * 3, ["cow"])), **phone())
        expect(page.locator("#race-foot .caption")).to_have_text(ENGLISH[advice], use_inner_text=True)


@pytest.mark.parametrize(
    ("listed", "first", "scripts"),
    [("words", "^cow$", True), ("both", "^cow: Moos", True), ("none", "^a word$", True), ("none", ": 4$", False)],
)
def test_it_lists_what_was_asked_for(open_file, listed, first, scripts):
    page = open_file(playable(PETS, listed=listed), java_script_enabled=scripts)
    expect(page.get_by_role("listitem").first).to_have_text(re.compile(first), use_inner_text=True)


def test_leftovers_that_may_be_filler_are_shown_only_on_request(open_file):
    page = open_file(playable(Puzzle(["CATH", "DOGI"], ["cat", "dog"])))
    for row in (1, 2):
        drag(page, (row, 1), (row, 3))
    expect(page.locator("#race-result")).not_to_contain_text("HI", use_inner_text=True)
    page.get_by_text("Look for a hidden message").click()
    expect(page.locator("#race-result")).to_contain_text("HI", use_inner_text=True)


def test_a_challenge_goes_to_a_friend_and_its_answer_says_who_won(page, open_file, tmp_path):
    start_race(page, method="Backtracking")
    page.clock.fast_forward(60_000)
    finish(page)
    name, content = download(page, "Challenge a friend")
    assert name == "Word search challenge.html"
    (path := tmp_path / name).write_bytes(content)
    assert read(path).words == tuple(PLACES)

    page = open_file(content)
    page.keyboard.press("Control+z")
    expect(page.locator("#invitation")).to_contain_text("The time to beat is 1:")
    expect(page.locator("#race-terms")).to_contain_text("Gentle · Backtracking")
    start(page)
    page.keyboard.press("Control+z")
    page.clock.fast_forward(120_000)  # slower than the friend, and faster than the computer
    finish(page)
    expect(page.locator("#verdict")).to_have_text("Your friend won")
    name, content = download(page, "Answer your friend")
    assert name == "Word search answer.html"

    page = open_file(content)
    expect(page.locator("#answer-verdict")).to_have_text("You won!")
    expect(page.locator("#answer-times li")).to_contain_text(["You 1:", "Your friend 2:"])


def test_a_faster_friend_wins_whatever_the_computer_did(open_file):
    page = open_file(playable(PETS, {"algorithm": "heuristic", "pace": "full", "friend": 600}))
    start(page)
    finish(page)
    expect(page.locator("#verdict")).to_have_text("You won!")
    page = open_file(download(page, "Answer your friend")[1])
    expect(page.locator("#answer-verdict")).to_have_text("Your friend won")


def test_a_file_of_the_last_release_is_read_and_its_best_time_stands(open_file):
    old = Path(__file__).parents[1] / "stored" / "9ecad21" / "to-play.html"
    page = open_file(old.read_bytes())
    start(page)
    for word in page.evaluate(OLD_PLAN)["words"]:
        drag(page, *word["answer"])
    expect(page.locator("#margin")).to_contain_text("your best time")
    Path(page.url.removeprefix("file://")).write_bytes(playable(read(old)))
    page.reload()
    button(page, "Race the computer").click()
    expect(page.locator("#record-rows tr")).to_have_count(1)


def test_solve_and_make_each_give_the_file(page, open_file, tmp_path):
    solve(page)
    (path := tmp_path / "saved.html").write_bytes(download(page, "File to play offline")[1])
    assert read(path).words == tuple(PLACES)
    go(page, "Make")
    page.get_by_text("Language and letters").click()
    page.locator("#make-language").select_option("es")
    page.get_by_label("Hidden message").fill("Muy bien")
    make(page, "garza\nnutria")
    name, content = download(page, "File to play offline")
    assert name == "Sopa de letras.html"
    expect(open_file(content).locator("#task")).to_have_text("Busca las palabras escondidas.")
    button(page, "Race on it").click()
    start(page)
    give_up(page)
    expect(page.locator("#race-message")).to_have_text("The message: Muy bien")


@pytest.mark.parametrize("scripts", [True, False])
def test_text_stays_text(open_file, scripts):
    title, clue = "</title></script><script>throw 1</script>$script", '"><!-- <img src=x>'
    puzzle = Puzzle(["</script>", "<b>xyzxyz"], ["</script>", "<b>"], title, {"<b>": clue})
    page = open_file(playable(puzzle), java_script_enabled=scripts)
    expect(page).to_have_title(title)
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.get_by_role("listitem")).to_contain_text(["</script>", clue])
    expect(page.locator("td:visible, [role=gridcell]")).to_have_text(list("</script><b>xyzxyz"))


def test_it_is_small_and_shows_no_answer_in_its_source():
    words = theme("space")[:15]
    content = playable(generate(words, size=15, seed=1, clues={words[0]: "A rock"})).decode()
    assert len(content) < 120_000
    assert words[0] not in content
    assert not re.search(r"\[\[\d+, ?\d+\]", content)


def test_a_puzzle_that_cannot_be_raced_is_refused():
    with pytest.raises(WordSearchError, match="straight lines"):
        playable(PETS, bends=True)


def test_writing_it_loads_no_server():
    script = "import sys, wordsearch.writers.playable; sys.exit(bool({'fastapi', 'pydantic'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", script], check=True)
