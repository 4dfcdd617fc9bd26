"""What a web page, an XML file or Markdown with tags shows."""

import pytest

from tests.readers.formats.documents import columns, each, file, seen, tokens
from wordsearch import WordSearchError
from wordsearch.model import limits
from wordsearch.readers.contents import has_tags, is_svg, opens_with_tag
from wordsearch.readers.files import text_of
from wordsearch.readers.formats.html import pages
from wordsearch.readers.page import BOLD, HEADING, PLAIN

GRID = "A|B|C / D|E|F"
FLAT = each("<div>{}</div>", "ABCDEF")
TABLE = "<table><tr><td>A<td>B<td>C<tr><td>D<td>E<td>F</table>"


def rows(cell, row="<div>{}</div>"):
    return each(row, (each(cell, letters) for letters in ["ABC", "DEF"]))


def page_of(content, encoding="utf-8"):
    [page] = pages(file(content)._replace(encoding=encoding))
    return page


GRIDS = {
    "a table": TABLE,
    "tags left open in cells": "<table>" + rows("<td><em><div>{}", "<tr>{}") + "</table>",
    "rows with no table": rows("<td>{}</td>", "<tr>{}</tr>"),
    "a table in sections": "<table>" + rows("\n<td> <b>{}</b> </td>", "<tbody><tr>{}</tr></tbody>\n") + "</table>",
    "buttons": rows("<button>{}</button>"),
    "inputs": rows('<input value="{}">'),
    "spans": rows("<span>{}</span>\n"),
    "spans and breaks": rows("<span>{}</span>", "{}<br>"),
    "boxes": rows("<div><span>{}</span></div>"),
    "floating boxes": "<style>.c{float:left}</style>"
    + rows("<div class=c>{}</div>", '{}<div style="clear:both"></div>'),
    "lists as rows": rows("<li>{}</li>", "<ul>{}</ul>"),
    "a CSS grid": f'<div style="display:grid;grid-template-columns:2em 2em minmax(0, 1fr)">{FLAT}</div>',
    "a CSS grid from a sheet": (
        "<style>main #g{display:grid;grid-template-columns:repeat(3, calc(9px * (1 + 2)))}"
        f"@media (max-width:600px){{main #g{{grid-template-columns:1fr}}}}</style><main><div id=g>{FLAT}</div></main>"
    ),
    "XML": "<grid>" + rows("<c>{}</c>", "<row>{}</row>\n") + "</grid>",
}


@pytest.mark.parametrize("name", GRIDS)
def test_a_grid_is_a_table(name):
    assert seen(page_of(GRIDS[name])) == GRID


TEXTS = {
    "a run of boxes of unknown width": (f"<div>{FLAT}</div><p>cat</p>", "A|B|C|D|E|F // cat"),
    "a cell of two letters": ("<div>" + each("<div>{}</div>", ["A", "LL", "é"]), "A|LL|é"),
    "two grids": (each("<div>{}</div>", [rows("<div>{}</div>")] * 2), f"{GRID} // {GRID}"),
    "inline tags": ("<p>c<abbr>a</abbr>t <b>d</b><i>o</i><u>g</u> h<wbr>en <span>o</span>wl", "cat dog hen owl"),
    "a word in two spans": ("<p><span>her</span><span>on</span></p>", "heron"),
    "a word's letters in spans": ("<ul><li>" + each("<span>{}</span>", "cat"), "• cat"),
    "words in spans": ("<div>Find: " + each("<span>{}</span> ", ["cat", "red kite", "ox"]), "Find:|cat|red kite|ox"),
    "words in buttons": ("<p>" + each("<button>{}</button>", ["cat", "dog"]), "cat|dog"),
    "words in boxes": (each("<div>{}</div>", ["ox", "ax", "red kite"]), "ox / ax / red kite"),
    "a list": ("<h2>Words</h2><ol><li> <p>cat</p><li><input type=checkbox> dog</ol>", "Words // • cat / • dog"),
    "spaces": ("<p> red \n kite<br>\n<br>A&nbsp;&nbsp;B", "red kite // A  B"),
    "preformatted": ("<pre>\nA  B\n<span>C</span> <span>D</span>\n\ncat</pre>", "A  B / C D // cat"),
    "a table in a table": (f"<table><tr><td>{TABLE}<td>cat<br>dog</table>", "A|B|C|cat / D|E|F|dog"),
    "a caption": ("<table><caption>Ponds</caption><tr><td>A<td>B</table>", "Ponds // A|B"),
    "text after the end": ("<html><body>cat</body></html><p>dog", "cat / dog"),
    "no body tag": ("<html><head><title>x</title><main>cat</main>", "cat"),
    "never shown": ("<p>cat</p>" + each("<{0}>x</{0}>", ["script", "style", "template", "nav", "select"]), "cat"),
    "hidden": ('<p>cat<b hidden>x</b><b style="DISPLAY: none">x</b><b style="visibility:hidden">x</b>', "cat"),
    "hidden by a rule": ("<style>.a, div > .b {display:none}</style><div><p class=a>x<p><i class=b>cat</i>", "cat"),
    "shown by a stronger rule": ("<style>.a.on{display:block} .a{display:none}</style><p class='a on'>cat", "cat"),
    "shown on some screens": (
        "<style>.a{display:none} @media (width>9em){.b\\:c{display:block}}</style><p class='a b:c'>cat",
        "cat",
    ),
    "shown if supported": ("<style>p{display:none} @supports (top:0){p{display:block}}</style><p>cat", "cat"),
    "shown by an important rule": ("<style>p{display:block!important}</style><p style=display:none>cat", "cat"),
    "hidden by its place": ("<style>@layer a{p:not(:first-child){display:none}}</style><div><p>cat<p>x", "cat"),
    "hidden elsewhere": ("<style>@media print{p{display:none}} p:hover{display:none}</style><p>cat", "cat"),
    "hidden until a script runs": ('<body style="display:none">cat', "cat"),
    "Markdown": (f"# Ponds\n\n{TABLE}\n\ncat<br>\ndog\n<b>hen</b>\nowl", f"# Ponds // {GRID} // cat / dog / hen / owl"),
    "Markdown that begins with a tag": ("<h1>Ponds</h1>\n\nABC\nDEF\n\ncat", "Ponds // ABC / DEF // cat"),
    "XML": (
        "<puzzle><row>ABC</row><row>DEF</row><words><word>cat</word><word><![CDATA[dog]]></word></words></puzzle>",
        "ABC / DEF / cat / dog",
    ),
    "XML with lines": ("<?xml version='1.0'?><grid>\n ABC\n DEF\n</grid>", "ABC / DEF"),
    "XML typed by hand": ("<word>cat & dog</word><word>hen</word>", "cat & dog / hen"),
}


@pytest.mark.parametrize("name", TEXTS)
def test_markup_shows(name):
    source, expected = TEXTS[name]
    assert seen(page_of(source)) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<table><tr><td colspan=2>A<td>B<tr><td>C<td>D<td>E</table>", ["AC", "D", "BE"]),
        ("<table><tr><td rowspan=2>A<td>B<tr><td>C</table>", ["A", "BC"]),
        ("<table><tr><td>A<td style=visibility:hidden>x<td>B<tr><td>C<td>D<td>E</table>", ["AC", "D", "BE"]),
        ("<body dir=rtl><table><tr><td>A<td>B<td>C<tr><td>D</table>", ["C", "B", "AD"]),
        ("<table><tr><td colspan=99999999999>A<td>B</table>", ["A", "B"]),
    ],
    ids=["across", "down", "invisible", "right to left", "a huge span"],
)
def test_cells_keep_their_columns(source, expected):
    assert columns(page_of(source)) == expected


def test_styles():
    found = tokens(page_of("<h1><span>Ponds</span></h1><p><b>Words</b>:<p><b>Part</b> bold"))
    assert [found[text].style for text in ("Ponds", "Words:", "Part")] == [HEADING, BOLD, PLAIN]


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        ('<meta charset="windows-1252"><p>café'.encode("cp1252"), "utf-8"),
        ('<meta http-equiv=Content-Type content="text/html; charset=latin1"><p>café'.encode("cp1252"), "utf-8"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?><word>café</word>'.encode("cp1252"), "utf-8"),
        ('<meta charset="windows-1252"><p>café'.encode("utf-8-sig"), "utf-8"),
        ('<meta charset="windows-1252"><p>café'.encode("utf-16"), "utf-8"),
        ('<meta charset="utf-8"><p>café'.encode("mac-roman"), "macintosh"),
        ('<!-- <meta charset="koi8-r"> --><meta charset="utf-16"><p>café'.encode(), "utf-8"),
    ],
)
def test_the_encoding_is_the_marked_the_named_or_the_declared(data, encoding):
    assert seen(page_of(data, encoding)) == "café"


@pytest.mark.parametrize("hiding", ["hidden", "style=display:none", "style=visibility:hidden", "class=a"])
def test_what_is_hidden_is_read_on_request(hiding):
    source = file(f"<style>.a{{display:none}}</style><div {hiding}>{TABLE}c<b {hiding}>a</b>t<script>x</script></div>")
    assert [seen(*pages(source, hidden=hidden)) for hidden in (False, True)] == ["", f"{GRID} // cat"]


def test_a_page_with_no_element_yields_nothing():
    assert pages(file("<!doctype html>")) == []


def test_no_other_file_is_read(tmp_path):
    (tmp_path / "other").write_text("p{display:none}")
    address = (tmp_path / "other").as_uri()
    entity = f'<!DOCTYPE html [<!ENTITY a SYSTEM "{address}">]>'
    text = seen(page_of(f'{entity}<link rel=stylesheet href="{address}"><style>@import "{address}";</style><p>cat &a;'))
    assert "cat" in text and "display" not in text


REFUSALS = {
    "an undeclared encoding": ("<p>café".encode("cp1252"), "--encoding"),
    "nesting": ("<div>" * 100_000, "nested too deeply"),
    "nesting in XML": ("<row>" * 300 + "</row>" * 300, "nested too deeply"),
    "nesting in a style": ("<style>p{display:" + "(" * 5_000 + "}</style><p>", "nested too deeply"),
    "elements": ("<br>" * 1_100_001, "Too many elements"),
    "spans": ("<table><tr>" + "<td colspan=1000>" * 2_001, "Too many cells"),
    "style sheets": ("<style>" + "p{}" * 700_000, "Too many bytes of style"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(name):
    source, message = REFUSALS[name]
    with pytest.raises(WordSearchError, match=message):
        page_of(source)


@pytest.mark.parametrize(
    "source",
    [
        "<style>" + "p.a, p{display:block}" * 50 + "</style>" + "<p>cat" * 50,
        f"<style>a{' b' * 9}{{clear:both}}</style>" + "<b>" * 99,
    ],
    ids=["many rules", "a long selector"],
)
def test_the_work_of_a_style_sheet_is_limited(monkeypatch, source):
    monkeypatch.setattr(limits, "STYLE_STEPS", 1_000)
    with pytest.raises(WordSearchError, match="Too many steps"):
        page_of(source)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("<!doctype html><title>Ponds</title>", "markup"),
        ("<row>ABC</row>", "markup"),
        (f"# Ponds\n{TABLE}", "markup"),
        (f"Ponds\n{TABLE}".encode("utf-16"), "markup"),
        ("<html><svg></svg>", "markup"),
        ('<?xml version="1.0"?>\n<!-- a --><!DOCTYPE svg [<!ENTITY a "b">]>\n<svg>', "svg"),
        ("<Ponds>\nABC\nDEF", "text"),
        ("A<B\nC>D", "text"),
        ("ABC\n```html\n<p>cat</p>\n```", "text"),
    ],
    ids=range(9),
)
def test_markup_is_known_by_its_content(content, kind):
    source = file(content)
    is_markup = opens_with_tag(source) or has_tags(text_of(source))
    assert ("svg" if is_svg(source) else "markup" if is_markup else "text") == kind
