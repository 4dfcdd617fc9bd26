"""What a user does on the page."""

from playwright.sync_api import expect

PETS = """\
C A T Q Z G
O Q Z Q Z O
W Z H Q Z D
Z Q Z E Q Z
Q Z Q Z N Q
T A C Z Q Z

cow
cat
dog
hen
"""
PLACES = {"cow": ((1, 1), (3, 1)), "cat": ((1, 1), (1, 3)), "dog": ((3, 6), (1, 6)), "hen": ((3, 3), (5, 5))}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cell(page, position):
    row, column = position
    return page.get_by_role("grid").get_by_role("row").nth(row - 1).get_by_role("gridcell").nth(column - 1)


def marks(page):
    return page.locator(".mark:visible")


def answer(page, word):
    return page.locator("#answers li").filter(has=page.get_by_text(word, exact=True))


def go(page, view):
    page.get_by_role("link", name=view).click()


def solve(page, text=PETS, revealed=True):
    go(page, "Solve")
    page.get_by_label("The grid, then the words").fill(text)
    page.get_by_label("Show the answers at once").set_checked(revealed)
    button(page, "Solve").click()
    expect(page.locator("#desk")).to_be_visible()


def start_race(page, text=PETS, pace="Gentle", method="Heuristic"):
    solve(page, text, revealed=False)
    button(page, "Race on it").click()
    page.get_by_role("radio", name=method).check()
    page.get_by_role("radio", name=pace).check()
    button(page, "Start the race").click()
    expect(page.get_by_role("timer")).to_be_visible()


def drag(page, start, end):
    cell(page, start).hover()
    page.mouse.down()
    cell(page, end).hover()
    page.mouse.up()


def download(page, name):
    with page.expect_download() as arrival:
        button(page, name).click()
    return arrival.value.suggested_filename, arrival.value.path().read_bytes()
