"""What a user does on the page."""

import json
import time
from contextlib import contextmanager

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
CLUED = {"title": "Pets", "grid": PETS.replace(" ", "").split()[:6], "words": list(PLACES), "clues": {"cow": "Moos"}}
PHONES = {"tall": (390, 720), "short": (375, 553), "wide": (844, 390)}
TRANSFER = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'pets.txt')); return data }"


def phone(kind="tall"):
    """Options for `new_page`."""
    return {"viewport": dict(zip(("width", "height"), PHONES[kind], strict=True)), "has_touch": True, "is_mobile": True}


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
    expect(page.locator("nav [aria-current]")).to_have_text(view)


def solve(page, text=PETS, revealed=True):
    go(page, "Solve")
    page.get_by_label("The grid, then the words").fill(text)
    page.get_by_label("Show the answers at once").set_checked(revealed)
    button(page, "Solve").click()
    expect_solved(page)


def expect_solved(page):
    expect(page.locator("#summary:visible")).to_contain_text("in the grid")


def upload(page, name, data, field="#file"):
    data = json.dumps(data) if isinstance(data, dict) else data
    data = data.encode() if isinstance(data, str) else data
    page.locator(field).set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def drop(page, text):
    page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(TRANSFER, text)})


def retype(page, position, letter):
    cell(page, position).click()
    page.keyboard.type(f"{letter}\n")


def make(page, words):
    page.locator("#recipe").get_by_label("Words, one a line").fill(words)
    page.locator("#make-puzzle").click()


def start_race(page, text=PETS, pace="Gentle", method="Heuristic"):
    solve(page, text, revealed=False)
    button(page, "Race on it").click()
    choose_race(page, algorithm=method, pace=pace)
    start(page)


def choose_race(page, **choices):
    page.locator("#race-choices").evaluate("fold => fold.open = true")
    for name, value in choices.items():
        if name in ("algorithm", "pace"):
            page.get_by_role("radio", name=value).check()
        else:
            page.locator(f"#race-setup [name={name}]").select_option(value)


def start(page):
    page.locator("#start").click()
    expect(page.get_by_role("timer")).to_be_visible()


def give_up(page):
    for name in ("Give up", "Show them"):
        button(page, name).press("Enter")


def reopened(page):
    """Close the tab, and open its address in another."""
    context, address = page.context, page.url
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    (page := context.new_page()).goto(address)
    return page


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def drag(page, start, end):
    cell(page, start).hover()
    page.mouse.down()
    cell(page, end).hover()
    page.mouse.up()


def finish(page):
    for ends in PLACES.values():
        drag(page, *ends)


def stop_time(page):
    """From here on, no time passes between presses however slowly the test runs."""
    page.clock.pause_at(time.time() + 3600)


@contextmanager
def held(page, route_name):
    """The request that the block makes waits until `release` is called. Later ones pass."""
    routes = []

    def release(body=None):
        """Returns once the page has had the chance to act. Playwright cannot see an upload's `body` for itself."""
        routes[0].fulfill(response=routes[0].fetch(post_data=body))
        page.evaluate("fetch('api/choices').then(reply => reply.json()).then(() => null)")

    page.route(f"**/api/{route_name}*", lambda route: routes.append(route), times=1)
    with page.expect_request(f"**/api/{route_name}*"):
        yield release
    while not routes:
        page.evaluate("null")  # lets Playwright hand over the request


def download(page, name):
    with page.expect_download() as arrival:
        button(page, name).click()
    return arrival.value.suggested_filename, arrival.value.path().read_bytes()
