"""Pictures on the page, in a real browser."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.actions import answer, button, cell, go, marks
from wordsearch import WordSearch, generate
from wordsearch.writers.sheets import Page, draw

WORDS = ["BADGER", "FALCON", "HERON", "OTTER", "RABBIT", "WEASEL"]
WEBCAM = """async (url) => {
    const picture = new Image();
    picture.src = url;
    await picture.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
    navigator.mediaDevices.getUserMedia = async () => {
        window.stream = canvas.captureStream();
        canvas.getContext("2d").drawImage(picture, 0, 0);
        return stream;
    };
}"""


@pytest.fixture(scope="module")
def puzzle():
    return generate(WORDS, size=10, seed=1)


@pytest.fixture(scope="module")
def picture(puzzle):
    return draw([Page(puzzle)], "png")


def expect_solved(page):
    for word in WORDS:
        expect(answer(page, word)).to_have_class("shown")


def test_answers_lie_on_the_photo_and_a_marked_cell_is_corrected(page, puzzle, picture):
    start = WordSearch(puzzle.grid).find("OTTER")["OTTER"].start

    def misread(route):
        # The reader is right on so clean a picture, so its reply is given one doubt and one mistake.
        reading = route.fetch(post_data=picture).json()
        reading["puzzle"]["grid"][start[0] - 1][start[1] - 1] = "Q"
        reading["doubts"] = [{"position": start, "kind": "doubtful"}]
        photo = Image.open(BytesIO(b64decode(reading["photo"]["image"].partition(",")[2])))
        x, y = (at * photo.width / reading["photo"]["width"] for at in reading["photo"]["centres"][9][9])
        inks.append(photo.convert("L").crop((x - 15, y - 15, x + 15, y + 15)).getextrema()[0])
        route.fulfill(json=reading)

    inks = []
    page.route("**/api/read*", misread)
    go(page, "Solve")
    page.locator("#file").set_input_files({"name": "page.png", "mimeType": "image/png", "buffer": picture})
    expect(answer(page, "OTTER")).to_contain_text("Not in the grid")
    expect(page.locator(".board.photo img")).to_be_visible()
    expect(cell(page, start)).to_have_class("doubtful")
    assert inks[0] < 100  # the last cell's centre is on its letter

    page.get_by_label(f"Letter at row {start[0]}, column {start[1]}").fill("o")
    page.keyboard.press("Enter")
    expect_solved(page)
    expect(page.locator("#doubts")).to_be_hidden()
    expect(marks(page)).to_have_count(page.locator("#answers .shown").count())
    page.get_by_label("Show the photo").uncheck()
    expect(page.get_by_role("row")).to_have_text(list(puzzle.grid))


def test_a_picture_from_the_webcam(page, picture):
    page.evaluate(WEBCAM, f"data:image/png;base64,{b64encode(picture).decode()}")
    go(page, "Solve")
    button(page, "Use the camera").click()
    button(page, "Take the picture").click()
    expect_solved(page)
    assert page.evaluate("stream.active") is False
