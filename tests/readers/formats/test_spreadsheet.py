"""What the sheets of xlsx, ods and xls files show, and which archives are refused."""

import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from tests.readers.formats.documents import (
    columns,
    docx,
    file,
    links,
    ods,
    ods_cell,
    ods_row,
    seen,
    sheet_data,
    tokens,
    xlsx,
    zipped,
)
from wordsearch import WordSearchError
from wordsearch.readers.formats.office import pages
from wordsearch.readers.formats.office.spreadsheet import shown

XLS = Path(__file__).with_name("looks.xls").read_bytes()
HIDDEN = 'table:visibility="collapse"'
LEFT_OUT = "Hidden rows or columns of sheet '{}' were left out. Unhide them to have them read."
PADDING = ods_cell("", 'table:number-columns-repeated="16000"')
EMPTY_ROWS = ods_row([PADDING], 'table:number-rows-repeated="1000000"')
FAR = '<sheetData><row r="1"><c r="A1"><v>1</v></c></row><row r="1048576">{}</row></sheetData>'


def ods_style(name, setting):
    return f'<style:style style:name="{name}"><style:properties {setting}/></style:style>'


SHEETS = {
    "xlsx": (xlsx(sheet_data([["Ponds"], [], ["A", "B", "", "red kite"], "CD"])), "Ponds // A|B|red kite / C|D"),
    "xlsx, values": (xlsx(sheet_data([[4.0, 2.5, True, "007"]])), "4|2.5|TRUE|007"),
    "xlsx, formats": (
        xlsx(sheet_data([[], ["", (42, 2), 42, (45292, 3)]]), formats=["0000", "yyyy-mm-dd"]),
        "0042|42|2024-01-01",
    ),
    "xlsx, cells that state no place": (
        xlsx("<sheetData><row><c><v>1</v></c><c><v>2</v></c></row></sheetData>"),
        "1|2",
    ),
    "xlsx, a far cell that is only styled": (xlsx(FAR.format('<c r="XFD1048576" s="1"/>')), "1"),
    "xlsx, empty": (xlsx(sheet_data([])), ""),
    "ods": (ods(ods_row(["A", "B", PADDING]) + ods_row(["0042", "x<text:s/>y"]) + EMPTY_ROWS), "A|B / 0042|x y"),
    "ods, repeats": (
        ods(ods_row([ods_cell("A", 'table:number-columns-repeated="2"')], 'table:number-rows-repeated="2"')),
        "A|A / A|A",
    ),
    "ods, a comment": (
        ods(
            ods_row(
                ["<table:table-cell><office:annotation><text:p>x</text:p></office:annotation></table:table-cell>", "A"]
            )
        ),
        "A",
    ),
    "ods, under a merged cell": (
        ods(ods_row(["A", "<table:covered-table-cell><text:p>x</text:p></table:covered-table-cell>"])),
        "A",
    ),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_shows(name):
    content, expected = SHEETS[name]
    [page] = pages(file(content))
    assert (seen(page), page.place, page.flows, page.notes) == (expected, "sheet 'S0'", True, [])


@pytest.mark.parametrize(
    "content",
    [
        xlsx(
            '<cols><col min="3" max="3" hidden="1"/></cols>'
            + sheet_data([["", *row] for row in ["AxB", "xxx", "CxD"]], hidden=[2])
        ),
        ods(
            f"<table:table-column/><table:table-column {HIDDEN}/>"
            + ods_row("AxB")
            + ods_row("xxx", HIDDEN)
            + ods_row("CxD")
            + ods_row([PADDING], f'{HIDDEN} table:number-rows-repeated="9999999999"')
        ),
    ],
    ids=["xlsx", "ods"],
)
def test_hidden_rows_and_columns_close_up_with_a_note(content):
    [page] = pages(file(content))
    assert (seen(page), page.notes) == ("A|B / C|D", [LEFT_OUT.format("S0")])


@pytest.mark.parametrize(
    "content",
    [
        xlsx('<sheetViews><sheetView rightToLeft="1"/></sheetViews>' + sheet_data(["ABC", "D"])),
        ods(ods_row("ABC") + ods_row("D"), styles=ods_style("S0", 'style:writing-mode="rl-tb"')),
    ],
    ids=["xlsx", "ods"],
)
def test_a_right_to_left_sheet_is_reversed(content):
    assert columns(pages(file(content))[0]) == ["C", "B", "AD"]


@pytest.mark.parametrize(
    "content",
    [
        xlsx(*(sheet_data([text]) for text in "ABC"), hidden=[1]),
        ods(*map(ods_row, "ABC"), styles=ods_style("S1", 'table:display="false"')),
    ],
    ids=["xlsx", "ods"],
)
def test_each_visible_sheet_is_a_page(content):
    assert [(page.place, seen(page)) for page in pages(file(content))] == [("sheet 'S0'", "A"), ("sheet 'S2'", "C")]


@pytest.mark.parametrize(
    "content",
    [
        xlsx(sheet_data([["", ("Words", 1), "cat"]])),
        ods(
            ods_row([ods_cell("Words", 'table:style-name="b"'), "cat"]), styles=ods_style("b", 'fo:font-weight="bold"')
        ),
        XLS,
    ],
    ids=["xlsx", "ods", "xls"],
)
def test_a_bold_cell_is_bold(content):
    found = tokens(pages(file(content))[0])
    assert (found["Words"].style.bold, found["cat"].style.bold) == (True, False)


def test_an_xls_file_shows_the_same():
    first, second = pages(file(XLS))
    assert seen(first) == "Words|cat / 0042|TRUE / 2024-01-01|7"
    assert first.notes == [LEFT_OUT.format("Looks")]
    assert (second.place, seen(second)) == ("sheet 'Reversed'", "C|B|A")


def test_hidden_numbers_get_no_note():
    [page] = pages(file(xlsx(sheet_data(["AB", [1, 2], "CD"], hidden=[2]))))
    assert (seen(page), page.notes) == ("A|B / C|D", [])


def test_shared_strings_and_formulas_are_read_as_shown():
    strings = "<si><r><t>red </t></r><r><t>kite</t></r></si><si><t>猫_x000D_</t><rPh><t>ねこ</t></rPh></si>"
    cells = '<c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="e"><v>#N/A</v></c><c t="str"><f>A1</f><v>owl</v></c>'
    parts = {
        "xl/_rels/workbook.xml.rels": links(("worksheet", "worksheets/0.xml"), ("sharedStrings", "strings.xml")),
        "xl/strings.xml": f"<sst>{strings}</sst>",
    }
    [page] = pages(file(xlsx(f"<sheetData><row>{cells}<c><f>A2</f></c></row></sheetData>", parts=parts)))
    assert page.blocks[0].rows == [["red kite", "猫", "", "owl"]]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (12345.0, "0000", "12345"),
        (5551.0, r"000\-0000", "000-5551"),
        (7.0, "[Red]000;-000", "007"),
        (2.5, "0000", "2.5"),
        (1234.0, "#,##0", "1234"),
        (0.1 + 0.2, "", "0.3"),
        (-3.0, "000", "-3"),
        (45293.125, "d/m/yy h:mm", "2024-01-02 03:00:00"),
        (3.0, r"0\ \d\a\y\s", "3"),
    ],
)
def test_a_value_is_shown_in_its_format(value, number_format, text):
    assert shown(value, number_format) == text


REFUSALS = {
    "xlsx, a far cell": (xlsx(FAR.format('<c r="XFD1048576"><v>1</v></c>')), "Too many cells.*stray cell"),
    "ods, a far cell": (ods(ods_row("A") + EMPTY_ROWS + ods_row([PADDING, "x"])), "Too many cells.*stray cell"),
    "ods, repeats": (ods(ods_row([ods_cell("A", 'table:number-columns-repeated="9999999999"')])), "Too many cells"),
    "xlsx, hidden cells": (
        xlsx("<sheetData>" + '<row hidden="1"><c r="XFD1"><v>1</v></c></row>' * 1300 + "</sheetData>"),
        "Too many cells",
    ),
    "another archive": (zipped({"notes.txt": "cat"}), "archive"),
    "slides": (zipped({"_rels/.rels": links(("officeDocument", "a.xml")), "a.xml": "<presentation/>"}), "archive"),
    "bad XML": (docx("<w:p>"), "damaged"),
    "xlsx, cut off": (xlsx(sheet_data(["AB"]))[:400], "cut off"),
    "xls, cut off": (XLS[:2000], "cut off"),
    "docx, cut off": (docx("")[:400], "cut off"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusals(name):
    content, message = REFUSALS[name]
    with pytest.raises(WordSearchError, match=message):
        pages(file(content))


def test_a_zip_bomb_is_refused_before_it_is_unpacked(monkeypatch):
    bomb = BytesIO()
    with (
        zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as member,
    ):
        for _ in range(201):
            member.write(bytes(1_000_000))
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(WordSearchError, match="once unpacked: 201,000,000"):
        pages(file(bomb.getvalue()))
