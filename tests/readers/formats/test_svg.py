"""What an SVG shows, as text and as a picture."""

from base64 import b64encode

import pytest

from tests.readers.formats.documents import file, png, seen, tokens
from wordsearch import WordSearchError
from wordsearch.readers.formats.svg import pages

CAT = '<text x="10" y="20">cat</text>'


def page_of(body, prologue=""):
    [page] = pages(file(f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">{body}</svg>'))
    return page


def rendering(body):
    [picture] = page_of(body).pictures
    return picture().convert("L")


BODIES = {
    "a phrase": ('<text y="20"> red\n <tspan>ki</tspan>te </text>', "red kite"),
    "a list of places": ('<text x="0 40 80 0 40 80" y="20 20 20 60 60 60">ABCDEF</text>', "A|B|C / D|E|F"),
    "a list of shifts": ('<text y="20" dx="0 30 30">ABC</text>', "A|B|C"),
    "lines": ('<text y="20"><tspan x="0">cat</tspan><tspan x="0" dy="1.2em">dog</tspan></text>', "cat / dog"),
    "written out of order": (f'<text x="50%" y="20">dog</text>{CAT}', "cat|dog"),
    "hidden": (
        f'<style>.key{{display:none}}</style><g class="key">{CAT}</g><g visibility="hidden">{CAT}</g>'
        f'<g fill-opacity="0">{CAT}</g><defs>{CAT}</defs><title>x</title>',
        "",
    ),
    "shown again": ('<g visibility="hidden"><text y="20" visibility="visible">cat</text></g>', "cat"),
    "copies": (f'<defs><g id="a">{CAT}</g></defs><use href="#a"/><use href="#a" y="30"/>', "cat / cat"),
    "scaled and moved": (f'{CAT}<g transform="translate(0 30) scale(2)">{CAT}</g>', "cat / cat"),
    "beyond the edge": (f'{CAT}<text x="900" y="20">dog</text>', "cat"),
    "other scripts": ('<text y="20">ёж καλή</text>', "ёж καλή"),
}


@pytest.mark.parametrize("name", BODIES)
def test_an_svg_shows(name):
    body, expected = BODIES[name]
    assert seen(page_of(body)) == expected


def test_bold_text_is_bold():
    page = page_of(f'{CAT}<text x="90" y="50" style="font-weight:700">dog</text>')
    assert [token.style.bold for token in tokens(page).values()] == [False, True]
    assert (page.place, page.flows, page.pictures) == ("", False, [])


def test_an_embedded_picture_is_drawn_on_white_and_a_linked_one_is_not(tmp_path, monkeypatch):
    (tmp_path / "black.png").write_bytes(png(9))
    monkeypatch.chdir(tmp_path)
    image = '<image width="200" height="200" href="{}"/>'
    assert rendering(image.format(f"data:image/png;base64,{b64encode(png(9)).decode()}")).getextrema() == (0, 255)
    inner = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">{image.format(tmp_path / "black.png")}</svg>'
    )
    for address in (
        "black.png",
        tmp_path / "black.png",
        f"data:image/svg+xml;base64,{b64encode(inner.encode()).decode()}",
    ):
        assert not page_of(image.format(address)).pictures


def test_an_entity_cannot_read_another_file(tmp_path):
    (tmp_path / "other").write_text("cat")
    with pytest.raises(WordSearchError, match="damaged"):
        page_of("<text>&a;</text>", f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(tmp_path / "other").as_uri()}">]>')


DOUBLING = "".join(f'<g id="a{n}"><use href="#a{n + 1}"/><use href="#a{n + 1}"/></g>' for n in range(40))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<text>", "cut off or damaged"),
        ("<g>" * 300 + "</g>" * 300, "nested too deeply"),
        (f"<text>{'a' * 200_001}</text>", "Too many letters"),
        (f'<text id="a">{"a" * 500}</text>' + '<use href="#a"/>' * 500, "Too many letters"),
        ('<g id="a"><use href="#a"/></g>', "damaged"),
        (DOUBLING, "nodes limit"),
    ],
    ids=["damaged", "nesting", "letters", "copied letters", "a ring", "copies"],
)
def test_refusals(body, message):
    with pytest.raises(WordSearchError, match=message):
        page_of(body)
