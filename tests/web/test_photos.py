"""Pictures on the page, in a real browser."""

import re
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.actions import answer, button, cell, go, marks, phone, upload
from wordsearch import Page, WordSearch, draw, generate
from wordsearch.readers.puzzle_files import PuzzleFile
from wordsearch.readers.reading import Upload
from wordsearch.wordlists.themes import theme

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
    """Saved anew, the sheet no longer carries its puzzle, and is read by its looks."""
    Image.open(BytesIO(draw([Page(puzzle)], "png"))).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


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
    expect(cell(page, start)).to_have_class(re.compile("doubtful"))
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


def open_picture(page, picture):
    go(page, "Solve")
    upload(page, "page.png", picture)
    expect_solved(page)


def test_editing_as_text_keeps_the_photo_the_doubts_and_the_rules(page, picture):
    def with_a_doubt(route):
        route.fulfill(
            json=route.fetch(post_data=picture).json() | {"doubts": [{"position": [2, 2], "kind": "doubtful"}]}
        )

    page.route("**/api/read*", with_a_doubt, times=1)
    open_picture(page, picture)
    page.get_by_text("Rules", exact=True).click()
    page.get_by_label("Exact spelling only").check()
    button(page, "Edit as text").click()
    expect(page.locator("#pasted")).to_be_visible()
    page.locator("#pasted").fill(page.locator("#pasted").input_value() + "YAK\n")
    button(page, "Solve").click()
    expect(answer(page, "YAK")).to_be_visible()
    expect(page.locator(".board.photo img")).to_be_visible()
    expect(cell(page, (2, 2))).to_have_class(re.compile("doubtful"))
    expect(page.get_by_label("Exact spelling only")).to_be_checked()


def test_a_tapped_word_is_alone_in_view_and_enlarged(new_page):
    puzzle = generate([*WORDS, *theme("space")[:20]], size=20, seed=1)
    page = new_page(**phone("short"))
    open_picture(page, draw([Page(puzzle)], "png"))
    before = cell(page, (1, 1)).bounding_box()["width"]
    word = answer(page, "WEASEL").locator(".word")
    page.locator("#key-pdf").scroll_into_view_if_needed()
    word.tap()
    expect(marks(page)).to_have_count(1)
    expect(marks(page)).to_be_in_viewport(ratio=0.9)
    expect(word).to_be_in_viewport()
    assert cell(page, (1, 1)).bounding_box()["width"] > 1.4 * before


def test_a_turned_photo_is_shown_upright(client, picture):
    Image.open(BytesIO(picture)).rotate(90, expand=True).save(turned := BytesIO(), "PNG")
    photo = client.post("/api/read", content=turned.getvalue()).json()["photo"]
    image = Image.open(BytesIO(b64decode(photo["image"].partition(",")[2])))
    assert photo["centres"][0][0] == pytest.approx([1.1, 1.1], abs=0.2)
    assert photo["centres"][0][9] == pytest.approx([10.1, 1.1], abs=0.2)
    image.save(shown := BytesIO(), "PNG")
    assert max(PuzzleFile(Upload("shown", shown.getvalue())).chosen().photo.centres[1, 1]) < image.width / 4
