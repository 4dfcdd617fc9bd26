"""Spreadsheets, Word files, web pages and JSON."""

import json
from pathlib import Path

import pytest

from tests.readers.formats.documents import OPEN, docx, zipped
from wordsearch import ReadingWarning, WordSearchError
from wordsearch.readers import read
from wordsearch.readers.reading import Upload
from wordsearch.readers.word_lists import read_words

ROWS = ["HERON", "XMOTH", "DUCKQ", "ZNEWT"]
WORDS = ["heron", "moth", "duck", "red kite", "newt"]
CELLS = [list(row) for row in ROWS]
BESIDE = [["Ponds"], [], *([*row, "", word] for row, word in zip([*CELLS, [""] * 5], WORDS, strict=True))]


def xlsx(*sheets, extra=""):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>' if value else ""
        return f'<c r="{place}"><v>{value}</v></c>'

    def sheet(rows):
        lines = (
            "".join(cell(f"{chr(66 + c)}{r}", value) for c, value in enumerate(row)) for r, row in enumerate(rows, 2)
        )
        return (
            "<worksheet><sheetData>"
            + "".join(f"<row>{line}</row>" for line in lines)
            + extra
            + "</sheetData></worksheet>"
        )

    numbers = range(len(sheets))
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    names = "".join(f'<sheet name="{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)
    links = "".join(f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>' for n in numbers)
    root = f'<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{root}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            **{f"xl/worksheets/{n}.xml": sheet(rows) for n, rows in enumerate(sheets)},
        }
    )


def ods(rows, far=""):
    def cell(text):
        filled = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        return filled if text else "<table:table-cell/>"

    padding = '<table:table-cell table:number-columns-repeated="1000"/>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{padding}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1000000">{padding}</table:table-row>'
    body += f"<table:table-row>{padding}{cell(far)}</table:table-row>"
    spaces = "".join(f' xmlns:{name}="{OPEN}:{name}:1.0"' for name in ("office", "table", "text"))
    table = f'<table:table table:name="a">{body}</table:table>'
    content = f"<office:document-content{spaces}>{table}</office:document-content>"
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": mimetype, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def paragraphs(text):
    return "".join(
        f"<w:p><w:r><w:t>{line[:2]}</w:t></w:r><w:r><w:t>{line[2:]}</w:t></w:r></w:p>" for line in text.split("\n")
    )


def word_table(rows):
    lines = ("".join(f"<w:tc>{paragraphs(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{line}</w:tr>" for line in lines) + "</w:tbl>"


def each(pattern, items):
    return "".join(map(pattern.format, items))


TABLE = "<table>" + each("<tr>{}\n", (each("<td> <b>{}</b>", row) for row in ROWS)) + "</table>"
ITEMS = "<ul>" + each("<li>{}</li>", WORDS) + "</ul>"
FILES = {
    "xlsx": xlsx(BESIDE),
    "xlsx, the list on its own sheet": xlsx(CELLS, [["Words"], *zip(WORDS)]),
    "xlsx, the list in one cell": xlsx([[*CELLS[0], "", "\n".join(WORDS)], *CELLS[1:]]),
    "xlsx, a far cell that is only styled": xlsx(BESIDE, extra='<row r="1048576"><c r="XFD1048576" s="0"/></row>'),
    "xls": (Path(__file__).parent / "ponds.xls").read_bytes(),
    "ods": ods(BESIDE),
    "docx": docx(paragraphs("Ponds") + word_table(CELLS) + paragraphs("\n".join(["Words:", *WORDS]))),
    "docx, the list in a table": docx(word_table(CELLS) + word_table([["\n".join(WORDS[:3]), "\n".join(WORDS[3:])]])),
    "docx without tables": docx(paragraphs("\n".join([*map(" ".join, ROWS), "", ", ".join(WORDS)]))),
    "html": f"<html><style>td {{ a: b }}</style><h1>Ponds</h1>{TABLE}{ITEMS}<script>let cat, dog</script>",
    "html, a table in a table": f"<table><tr><td>{TABLE}</td><td>{'<br>'.join(WORDS)}</td></tr></table>",
    "html, preformatted": "<pre>\n" + "\n".join(ROWS) + f"</pre><p>{', '.join(WORDS)}</p>",
    "html, spans": each("<div>{}</div>", (each("<span>{}</span>", row) for row in [*ROWS, WORDS])),
    "html, boxes": each("<div>{}</div>", (each("<div>{}</div>", row) for row in ROWS)) + ITEMS,
    "html in Markdown": f"# Ponds\n\n{TABLE}\n\n" + "\n".join(WORDS),
    "xml": f"<puzzle>{each('<row>{}</row>', ROWS)}\n<words>{each('<word>{}</word>', WORDS)}</words></puzzle>",
    "json in a fence": f"```json\n{json.dumps({'grid': ROWS, 'words': WORDS})}\n```\n",
    "json with a name": f"const puzzle = {json.dumps({'grid': ROWS, 'words': WORDS})};",
}
KEY = [list(row) for row in ("HERON", ".MOTH", "DUCK.", ".NEWT")]
DOCUMENTS = {
    "rows": {"grid": ROWS, "words": WORDS},
    "other keys": {"b": WORDS, "a": CELLS, "tags": ["easy", "nature"], "size": [4, 5]},
    "nested": {"data": {"puzzle": {"board": [" ".join(row) for row in ROWS], "wordList": ", ".join(WORDS)}}},
    "one text": {"letters": "\n".join(ROWS), "find": WORDS},
    "one run": {"cells": list("".join(ROWS)), "width": 5, "words": WORDS},
    "records": {
        "grid": [[{"x": 1, "letter": cell} for cell in row] for row in ROWS],
        "list": [{"dir": "E", "text": word} for word in WORDS],
    },
    "words as keys": {"grid": ROWS, "words": {word: [1, 2] for word in WORDS}},
    "words in groups": {"grid": ROWS, "words": {"easy": WORDS[:2], "hard": WORDS[2:]}},
    "with a key": {"solution": KEY, "mask": [[1] * 5] * 4, "puzzle": ROWS, "words": WORDS, "placed": WORDS[:2]},
    "a pair": [ROWS, WORDS],
    "a list of one puzzle": [{"grid": ROWS, "words": WORDS}],
}
FILES |= {f"json, {name}": json.dumps(document) for name, document in DOCUMENTS.items()}


def upload(content):
    return Upload("puzzle", content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("name", FILES)
def test_a_format_is_known_by_its_content(name):
    puzzle = read(upload(FILES[name]))
    assert (list(puzzle.grid), list(puzzle.words)) == (ROWS, WORDS)


@pytest.mark.parametrize(
    "content",
    [
        xlsx([["Word"], *zip(WORDS)]),
        ods(zip(WORDS)),
        docx(paragraphs("\n".join(WORDS))),
        ITEMS,
        json.dumps({"a": WORDS}),
        json.dumps({"themes": {"air": WORDS[:2], "water": WORDS[2:]}}),
    ],
    ids=["xlsx", "ods", "docx", "html", "json", "json in groups"],
)
def test_a_list_comes_in_the_same_formats(content):
    assert list(read_words(upload(content)).words) == WORDS


def test_numbers_in_a_sheet_are_digits():
    puzzle = read(upload(xlsx([[4, 0, 7], [9, 0, 5], [1, 8, 2], [], [407], ["008"]])))
    assert (list(puzzle.grid), puzzle.words) == (["407", "905", "182"], ("407", "008"))


def test_page_picks_one_of_several_puzzles_in_json():
    first = {"name": "One", "grid": ROWS, "words": ["moth"]}
    second = {"name": "Two", "grid": ["CATZJ", "QDOGX", "XWVKQ", "JZQXV"], "words": ["dog"]}
    both = upload(json.dumps({"puzzles": [first, second]}))
    with pytest.warns(ReadingWarning, match=r"2 puzzles.*--puzzle"):
        assert read(both).title == "One"
    puzzle = read(both, page=2)
    assert (puzzle.title, list(puzzle.grid), puzzle.words) == ("Two", second["grid"], ("dog",))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (xlsx([*CELLS[:2], CELLS[2][:-1], CELLS[3]]), "row 3 has 4 cells"),
        (json.dumps({"grid": [*ROWS, "ABC"], "words": WORDS}), "row 5 has 3 cells"),
        (json.dumps({"words": WORDS}), "No grid"),
        (json.dumps([{"column": 5, "letters": row} for row in CELLS]), "No grid"),
        ("[" * 100_000, "No grid"),
        (xlsx(BESIDE, extra='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'), "Too many cells.*stray cell"),
        (ods(BESIDE, far="x"), "Too many cells.*stray cell"),
        (zipped({"notes.txt": "cat"}), "archive"),
        (docx("<w:p>"), "damaged"),
    ],
    ids=range(9),
)
def test_refusals(content, message):
    with pytest.raises(WordSearchError, match=message):
        read(upload(content))


@pytest.mark.parametrize("name", ["xlsx", "xls", "ods", "docx", "json, rows"])
def test_a_file_that_is_cut_off_is_refused(name):
    with pytest.raises(WordSearchError, match="cut off"):
        read(upload(FILES[name][: len(FILES[name]) // 3]))
