"""The main paths in Firefox and WebKit, entered as a phone would: by the address of `serve --share`."""

import json

import pytest

from tests.web import drivers
from tests.web.serving import eventually, serving
from wordsearch import Puzzle
from wordsearch.writers.playable import playable

PUZZLE = "C A T Q\nO Q Z Q\nW Z Q Z\nQ Z Q Z\n\ncat\ncow\n"
ENTER = "\ue007"

# The middle of the first visible, enabled element that an XPath finds, once it is in view and nothing covers it.
MIDDLE = """(path => {
  const found = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const all = Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
  const element = all.find((each) => each.checkVisibility() && !each.disabled && each.ariaDisabled !== "true");
  if (!element) return null;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const box = element.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
})"""


class User:
    def __init__(self, browser):
        self.browser = browser

    def see(self, path):
        return eventually(lambda: self.browser.evaluate(f"{MIDDLE}({json.dumps(path)})"))

    def read(self, text):
        eventually(lambda: text in self.browser.evaluate("document.body.innerText"))

    def click(self, path):
        move = {"type": "pointerMove", **self.see(path)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.browser.perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def go(self, view):
        self.click(f"//nav//a[normalize-space() = '{view}']")

    def press(self, name):
        self.click(f"//button[normalize-space() = '{name}']")

    def fill(self, label, text):
        self.click(f"//label[contains(., '{label}')]//textarea")
        keys = [{"type": kind, "value": key} for key in text.replace("\n", ENTER) for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": keys})

    def tap(self, row, column):
        self.click(f"//*[@role='grid']//*[@role='row'][{row}]/*[@role='gridcell'][{column}]")

    def solve(self):
        self.go("Solve")
        self.fill("The grid, then the words", PUZZLE)
        self.press("Solve")


@pytest.fixture(scope="module")
def invitation():
    with serving("--share", "--host", "127.0.0.1", "--proxy", drivers.INSECURE_HOST) as server:
        yield server.address


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit], ids=lambda launch: launch.__name__)
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def user(engine, invitation):
    engine.open(invitation.replace("127.0.0.1", engine.host))
    engine.evaluate(
        "void (window.faults = [], onerror = onunhandledrejection = (e) => faults.push(`${e.reason ?? e}`))"
    )
    user = User(engine)
    user.see("//nav//*[@aria-current]")
    assert engine.evaluate("[location.search, isSecureContext]") == ["", engine.host != drivers.INSECURE_HOST]
    yield user
    assert engine.evaluate("faults") == []


def test_solving_racing_and_making(user):
    user.solve()
    user.read("(1, 1) ↓ (3, 1)")
    user.press("Race on it")
    user.press("Start the race")
    user.see("//*[@role='timer']")
    for end in ((1, 1), (1, 3), (3, 1), (1, 1)):
        user.tap(*end)
    user.read("You won")
    user.go("Make")
    user.fill("Words, one a line", "otter\nheron\nnewt")
    user.press("Make the puzzle")
    user.see("//*[@role='gridcell'][normalize-space() = 'W']")


def test_the_offline_file_plays_from_the_disk_and_goes_on_in_another_tab(engine, tmp_path):
    puzzle = Puzzle(["OSOH", "PEZI"], ["oso", "pez"], clues={"oso": "Come miel", "pez": "Nada"})
    (path := tmp_path / "sopa.html").write_bytes(playable(puzzle, language="es", message="Hi"))
    user = User(engine)
    engine.open(path.as_uri())
    user.read("Adivina cada pista")
    user.press("Me rindo")
    user.press("Volver a la sopa")
    user.tap(1, 1)
    user.tap(1, 3)
    user.read("1 de 2")
    eventually(lambda: engine.evaluate("localStorage.length"))
    engine.open(path.as_uri())
    user.press("Seguir")
    user.tap(2, 3)
    user.tap(2, 1)
    user.read("¡Las has encontrado todas!")
    user.read("El mensaje: Hi")
