"""What an SVG shows, as text and as a picture."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from tests.readers.formats.documents import file, png, seen, tokens
from wordsearch import WordSearchError
from wordsearch.readers.formats.svg import pages
from wordsearch.readers.page import Style

CAT = '<text x="10" y="20">cat</text>'


def page_of(body, prologue=""):
    [page] = pages(file(f'{prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 200">{body}</svg>'))
    return page


def rendering(body):
    [picture] = page_of(body).pictures
    return Image.open(BytesIO(picture())).convert("L")


BODIES = {
    "a phrase": ('<text y="20"> red\n <tspan>ki</tspan>te </text>', "red kite"),
    "a list of places": ('<text x="0 40 80 0 40 80" y="20 20 20 60 60 60">ABCDEF</text>', "A|B|C / D|E|F"),
    "a list of shifts": ('<text y="20" dx="0 30 30">ABC</text>', "A|B|C"),
    "a word whose letters are placed": ('<text x="0 13 17 21" y="20">milk</text>', "milk"),
    "lines": ('<text y="20"><tspan x="0">cat</tspan><tspan x="0" dy="1.2em">dog</tspan></text>', "cat / dog"),
    "written out of order": (f'<text x="50%" y="20">dog</text>{CAT}', "cat|dog"),
    "hidden": (
        f'<style>.key{{display:none}}</style><g class="key">{CAT}</g><g visibility="hidden">{CAT}</g>'
        f'<g style="opacity:0">{CAT}</g><defs>{CAT}</defs><title>x</title>',
        "",
    ),
    "shown again": ('<g visibility="hidden"><text y="20" visibility="visible">cat</text></g>', "cat"),
    "copies": (f'<defs><g id="a">{CAT}<use href="#a"/></g></defs><use href="#a"/><use href="#a" y="30"/>', "cat / cat"),
    "a switch": (f"<switch><foreignObject>x</foreignObject>{CAT}{CAT}</switch>", "cat"),
}


@pytest.mark.parametrize("name", BODIES)
def test_an_svg_shows(name):
    body, expected = BODIES[name]
    assert seen(page_of(body)) == expected


@pytest.mark.parametrize(
    ("opening", "closing", "place"),
    [
        ("<g>", "</g>", (10, 20, 16)),
        ('<g transform="translate(5) scale(2)">', "</g>", (25, 40, 32)),
        ('<g transform="matrix(1,0,0,1,3,-4)" font-size="12pt">', "</g>", (13, 16, 16)),
        ('<g transform="rotate(180 50 50)" style="font: 20px serif">', "</g>", (90, 80, 20)),
        ('<svg x="100" width="100" height="100" viewBox="0 0 50 50">', "</svg>", (120, 40, 32)),
    ],
)
def test_a_letter_stands_where_it_is_drawn(opening, closing, place):
    letter = tokens(page_of(f'{opening}<text x="10" y="20" text-anchor="middle">A</text>{closing}'))["A"]
    assert (letter.middle, letter.y, letter.style.size) == pytest.approx(place)


def test_anchors_and_weight():
    page = page_of(f'{CAT}<text x="90" y="50" style="text-anchor:end;font-weight:700">dog</text>')
    cat, dog = tokens(page).values()
    assert (cat.left, dog.right) == pytest.approx((10, 90))
    assert (dog.style, page.flows, page.pictures) == (Style(16, bold=True), False, [])


def test_text_beyond_the_edge_is_left_out_with_a_note():
    page = page_of(f'{CAT}<text x="900" y="20">dog</text>')
    assert (seen(page), len(page.notes)) == ("cat", 1)


def test_outlines_are_drawn_on_white():
    picture = rendering('<path d="M0 0H200V200H0Z"/>')
    assert (picture.size, picture.getpixel((600, 600)), picture.getpixel((1800, 600))) == ((2400, 1200), 0, 255)


def test_an_embedded_picture_is_drawn_and_a_linked_one_is_not(tmp_path, monkeypatch):
    (tmp_path / "black.png").write_bytes(png(9))
    monkeypatch.chdir(tmp_path)
    image = '<image width="200" height="200" href="{}"/>'
    assert rendering(image.format(f"data:image/png;base64,{b64encode(png(9)).decode()}")).getextrema() == (0, 255)
    for address in "black.png", tmp_path / "black.png":
        assert rendering(image.format(address)).getextrema() == (255, 255)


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
        (DOUBLING, "Too many copied elements"),
    ],
    ids=["damaged", "nesting", "letters", "copies"],
)
def test_refusals(body, message):
    with pytest.raises(WordSearchError, match=message):
        page_of(body)
