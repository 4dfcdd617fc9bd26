"""What a Word file shows."""

import pytest

from tests.readers.formats.documents import (
    columns,
    docx,
    file,
    paragraph,
    png,
    run,
    seen,
    tokens,
    word_cell,
    word_row,
    word_table,
)
from wordsearch import WordSearchError
from wordsearch.readers.formats.office import pages
from wordsearch.readers.page import BOLD, HEADING, PLAIN

CAT, DOG = paragraph("cat"), paragraph("dog")
NUMBERED = '<w:numPr><w:numId w:val="{}"/></w:numPr>'
SPAN = '<w:gridSpan w:val="2"/>'
BOX = f"<w:txbxContent>{DOG}</w:txbxContent>"
STYLES = f"""
<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
<w:style w:styleId="Mine"><w:basedOn w:val="Titel"/></w:style>
<w:style w:styleId="List"><w:pPr>{NUMBERED.format(1)}</w:pPr></w:style>
<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:styleId="Ring"><w:basedOn w:val="Ring"/></w:style>
"""


def control(content):
    return f"<w:sdt><w:sdtPr/><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def styled(text, style, settings=""):
    return paragraph(text, f'<w:pStyle w:val="{style}"/>{settings}')


def page_of(body, **options):
    [page] = pages(file(docx(body, STYLES, **options)))
    return page


BODIES = {
    "runs join": (paragraph(run("c") + run("at", "<w:b/>")), "cat"),
    "spaces and tabs": (paragraph(run("A B  C") + "<w:r><w:tab/></w:r>" + run("D")), "A B  C|D"),
    "a tab stop is no tab": (paragraph("cat", "<w:tabs><w:tab/></w:tabs>"), "cat"),
    "an empty paragraph": (CAT + "<w:p/>" + DOG, "cat // dog"),
    "a line break": (paragraph(run("cat") + "<w:r><w:br/></w:r>" + run("dog")), "cat / dog"),
    "bullets": (paragraph("cat", NUMBERED.format(3)) + styled("dog", "List"), "• cat / • dog"),
    "a bullet taken off": (styled("cat", "List", NUMBERED.format(0)), "cat"),
    "symbols": (paragraph("<w:r><w:sym/></w:r>" + run(" cat")) + paragraph("\uf0a8 dog"), "• cat / • dog"),
    "a tick box": (paragraph("<w:r><w:fldChar><w:checkBox/></w:fldChar></w:r>" + run("cat")), "☐ cat"),
    "a field": (paragraph("<w:r><w:instrText>PAGE</w:instrText></w:r>" + run("1")), "1"),
    "hidden runs": (paragraph(run("cat") + run("x", "<w:vanish/>") + run("x", '<w:rStyle w:val="Secret"/>')), "cat"),
    "a run shown again": (styled(run("cat", '<w:vanish w:val="0"/>'), "Secret"), "cat"),
    "a hidden paragraph": (CAT + styled("x", "Secret") + DOG, "cat / dog"),
    "styles in a ring": (styled("cat", "Ring"), "cat"),
    "tracked changes": (paragraph(f"<w:del>{run('x')}</w:del><w:ins>{run('cat')}</w:ins>"), "cat"),
    "a tracked move": (
        CAT
        + paragraph(f"<w:moveFrom>{run('dog')}</w:moveFrom>", "<w:rPr><w:moveFrom/></w:rPr>")
        + paragraph(f"<w:moveTo>{run('dog')}</w:moveTo>"),
        "cat / dog",
    ),
    "content controls": (
        control(CAT) + word_table(control(word_row(["A", control(word_cell("B"))]))) + paragraph(control(run("dog"))),
        "cat // A|B // dog",
    ),
    "a text box": (paragraph(f"{run('cat')}<w:r><Choice>{BOX}</Choice><Fallback>{BOX}</Fallback></w:r>"), "cat // dog"),
    "an emoji": (paragraph("<w:r><Choice><symEx/></Choice><Fallback><w:t>🐱</w:t></Fallback></w:r>"), "🐱"),
    "WordArt": (paragraph('<w:r><w:pict><textpath string="Ponds"/></w:pict></w:r>'), "Ponds"),
    "a deleted row": (word_table("AB", word_row("xx", "<w:del/>"), "CD"), "A|B / C|D"),
    "a table in a table": (word_table([word_cell(word_table("AB", "CD")), word_cell(CAT + DOG)]), "A|B|cat / C|D|dog"),
}


@pytest.mark.parametrize("name", BODIES)
def test_a_word_file_shows(name):
    body, expected = BODIES[name]
    assert seen(page_of(body)) == expected


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (word_table([word_cell("A", SPAN), "B"], "CDE"), ["AC", "D", "BE"]),
        (word_table("AB", word_row("C", '<w:gridBefore w:val="1"/>')), ["A", "BC"]),
        (word_table("ABC", "D", settings="<w:bidiVisual/>"), ["C", "B", "AD"]),
    ],
    ids=["across", "a late start", "right to left"],
)
def test_cells_keep_their_columns(table, expected):
    assert columns(page_of(table)) == expected


def test_styles_are_relative_to_the_body():
    body = styled("Title", "Mine") + paragraph(run("Large", '<w:sz w:val="40"/>')) + paragraph(run("Bold", "<w:b/>"))
    found = tokens(page_of(body + paragraph(run("Part", "<w:b/>") + run(" bold")) + CAT))
    styles = [found[text].style for text in ("Title", "Large", "Bold", "Part", "cat")]
    assert styles == [HEADING, HEADING, BOLD, PLAIN, PLAIN]


def test_an_entry_that_repeats_a_large_title_is_no_heading():
    page = page_of(paragraph(run("cat", '<w:sz w:val="40"/>')) + CAT + DOG)
    assert [block.style for block in page.blocks] == [HEADING, PLAIN, PLAIN]


def test_the_main_part_may_have_any_name():
    assert seen(page_of(CAT, main="document2.xml")) == "cat"


def test_pictures_are_offered_once_and_icons_never():
    body = "".join(paragraph(f'<w:r><w:drawing><blip r:embed="r{link}"/></w:drawing></w:r>') for link in (1, 2, 2, 9))
    assert [picture() for picture in page_of(body, pictures=[png(20), png(300)]).pictures] == [png(300)]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("<w:p/>" * 510_000, "Too many paragraphs"),
        (paragraph("<w:r/>" * 5_000_001), "Too many elements"),
        ("<w:tbl><w:tr><w:tc>" * 100 + "</w:tc></w:tr></w:tbl>" * 100, "nested too deeply"),
    ],
    ids=["paragraphs", "runs", "nesting"],
)
def test_refusals(body, message):
    with pytest.raises(WordSearchError, match=message):
        page_of(body)


@pytest.mark.parametrize(
    "body",
    [
        paragraph(run("cat") + '<w:r><w:br w:type="page"/></w:r>' + run("dog")),
        CAT + paragraph("dog", "<w:pageBreakBefore/>"),
    ],
)
def test_a_page_break_begins_a_page(body):
    assert list(map(seen, pages(file(docx(body, STYLES))))) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("lines", "is_noted"),
    [
        (["owl, red kite, wren, tit"], True),
        (["owl", "red kite", "wren", "tit"], True),
        (["Page 1 of 2", "Name: ________", "© 2024 Hill School, all rights reserved"], False),
    ],
)
def test_text_outside_the_body_gets_a_note_if_it_could_be_a_list(lines, is_noted):
    (page,) = pages(file(docx(CAT, footer="".join(map(paragraph, lines)))))
    assert (
        any("footer of puzzle were not read, from 'owl' on" in note for note in page.notes)
        == bool(page.notes)
        == is_noted
    )
