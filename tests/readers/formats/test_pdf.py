"""The tokens and pictures of PDFs: pages set in many ways, our own sheets, and other programs' files."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from wordsearch import Page, Puzzle, WordSearch, WordSearchError, draw, generate
from wordsearch.model import limits
from wordsearch.model.letters import has_letter, letters_of
from wordsearch.readers.files import File
from wordsearch.readers.formats.pdf import pages
from wordsearch.readers.page import APART, Style, Token
from wordsearch.runtime import progress

FONTS = {"H": "Helvetica", "B": "Helvetica-Bold", "C": "Courier", "W": "Wingdings"}
# A font whose glyphs are squares with names that mean nothing.
NAMELESS = (
    "<</Type/Font/Subtype/Type3/FontBBox[0 0 600 600]/FontMatrix[.001 0 0 .001 0 0]/FirstChar 97/LastChar 102"
    "/Widths[600 600 600 600 600 600]/Encoding<</Differences[97/x1/x2/x3/x4/x5/x6]>>"
    "/CharProcs<</x1 5 0 R/x2 5 0 R/x3 5 0 R/x4 5 0 R/x5 5 0 R/x6 5 0 R>>>>"
)


def stream(content, entries=""):
    return f"<<{entries}/Length {len(content)}>>stream\n{content}\nendstream"


def font(name, entries=""):
    return f"<</Type/Font/Subtype/Type1/BaseFont/{name}{entries}>>"


def pdf(*contents, entries="", form="", meanings=(), annotation=""):
    """A file with these pages. /F draws `form`, /T is transparent, and a, b, c... in /U stand for `meanings`."""
    codes = [f"<{97 + at:x}><{text.encode('utf-16-be').hex()}>" for at, text in enumerate(meanings)]
    fonts = "".join(f"/{key}{font(name)}" for key, name in FONTS.items())
    fonts += f"/N{NAMELESS}/U{font('Courier', '/ToUnicode 4 0 R')}"
    resources = f"/Resources<</Font<<{fonts}>>/XObject<</F 3 0 R>>/ExtGState<</T<</ca 0>>>>>>"
    kids = " ".join(f"{6 + 2 * at} 0 R" for at in range(len(contents)))
    fields = ""
    if annotation:
        last = f"{6 + 2 * len(contents)} 0 R"
        entries, fields = f"/Annots[{last}]", f"/AcroForm<</Fields[{last}]/DR<</Font<<{fonts}>>>>>>"
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{fields}>>",
        f"<</Type/Pages/Count {len(contents)}/Kids[{kids}]>>",
        stream(form, "/Subtype/Form/BBox[0 0 600 800]"),
        stream(f"{len(codes)} beginbfchar {' '.join(codes)} endbfchar"),
        stream("600 0 0 0 500 500 d1 0 0 500 500 re f"),
    ]
    for content in contents:
        page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{entries}{resources}/Contents {len(objects) + 2} 0 R>>"
        objects += [page, stream(content)]
    objects.append(f"<<{annotation}>>")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return file_of(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("latin-1"))


def file_of(data):
    return File("puzzle.pdf", "pdf", data)


def text(words, x=60, y=100, font="H", size=10, state=""):
    return f"q BT {state} /{font} {size} Tf {x} {800 - y} Td ({words}) Tj ET Q\n"


def cells(*rows, x=60, pitch=20):
    return "".join(
        text(cell, x + pitch * c, 100 + pitch * r) for r, row in enumerate(rows) for c, cell in enumerate(row)
    )


def spelt(meaning, content):
    return f"/Span<</ActualText<feff{meaning.encode('utf-16-be').hex()}>>>BDC {content} EMC\n"


def image(side):
    return f"q {side} 0 0 {side} 60 300 cm BI /W 1 /H 1 /BPC 8 /CS /G ID a EI Q\n"


def outlines(pitch, kinds):
    """A lattice of shapes with several sides each, of so many kinds."""
    shapes = [" ".join(f"{side % 3} {side % 4} l" for side in range(1, 8 + kind)) for kind in range(kinds)]
    places = [(60 + pitch * x, 300 + pitch * y) for x in range(8) for y in range(8)]
    return "".join(f"q 1 0 0 1 {x} {y} cm 0 0 m {shape} f Q\n" for (x, y), shape in zip(places, cycle(shapes)))


def seen(page):
    return [[token.text for token in line] for line in page.lines]


def written(page):
    tokens = [token for line in page.lines for token in line]
    return [token.text for token in sorted(tokens, key=lambda token: token.order)]


GRID = cells("CAT", "OWL")
ROWS = ["C A T", "O W L"]
SIDEWAYS = "q 0 1 -1 0 790 0 cm\n{}Q\n".format
SLANTED = "q 0.7 0.7 -0.7 0.7 500 0 cm\n{}Q\n".format

SEEN = {
    "nothing": (pdf(""), []),
    "a grid": (pdf(GRID), ROWS),
    "cells of two letters": (pdf(cells(["CH", "A"], ["LL", "E"])), ["CH A", "LL E"]),
    "typed spaces": (pdf(text("ice cap")), ["ice cap"]),
    "narrowed spaces": (pdf(text("ice cap", state="-2 Tw")), ["ice cap"]),
    "gaps and kerning": (pdf("BT /H 10 Tf 60 700 Td [(i)-60(ce)-250(c)80(ap)] TJ ET"), ["ice cap"]),
    "letters drawn out of turn": (pdf(text("ct", font="C", state="6 Tc") + text("a", 66, font="C")), ["cat"]),
    "words that run into each other": (pdf(text("hippopotamus") + text("owl", 91.5)), ["hippopotamus owl"]),
    "a letter-spaced row in fixed width": (pdf(text("WILD", font="C", state="2.5 Tc")), ["W I L D"]),
    "a tight grid": (pdf(cells("CAHDE", pitch=9.5)), ["C A H D E"]),
    "a turned page": (pdf(GRID, entries="/Rotate 90"), ROWS),
    "turned text": (pdf(SIDEWAYS(GRID + text("ice cap", y=200))), [*ROWS, "ice cap"]),
    "upside down": (pdf("-1 0 0 -1 600 800 cm " + GRID + text("ice cap", y=200)), [*ROWS, "ice cap"]),
    "slanted as a whole": (pdf(SLANTED(GRID + text("ice cap", y=200))), [*ROWS, "ice cap"]),
    "a watermark": (pdf(GRID + SLANTED(text("COPY"))), ROWS),
    "a sideways stamp": (pdf(GRID + SIDEWAYS(text("COPY"))), ROWS),
    "cropped": (pdf(GRID + text("key", 400) + text("key", y=500), entries="/CropBox[0 400 300 800]"), ROWS),
    "off the paper": (pdf(GRID + text("key", 700)), ROWS),
    "invisible": (pdf(GRID + text("key", y=200, state="3 Tr")), ROWS),
    "transparent": (pdf(GRID + text("key", y=200, state="/T gs")), ROWS),
    "in a form": (pdf("0.5 0 0 0.5 0 0 cm /F Do", form=GRID), ROWS),
    "a form drawn twice": (pdf("/F Do 1 0 0 1 0 -40 cm /F Do", form=GRID), ROWS * 2),
    "overprinted": (pdf(cells("XIX", "OXL") + GRID), ROWS),
    "a shadow": (pdf(text("hill", 61, 51) + GRID + text("hill", y=50)), ["hill", *ROWS]),
    "bold by repeating": (pdf(text("hill") + text("hill", 60.3)), ["hill"]),
    "an accent before its letter": (pdf("BT /H 10 Tf 60 700 Td [(caf)-110(\\302)443(e)] TJ ET"), ["café"]),
    "an accent raised over a capital": (pdf(GRID + text("\\310", 82, 97.5)), ["C Ä T", "O W L"]),
    "an accent on a dotless i": (pdf(text("\\365") + text("\\302", 59.7)), ["í"]),
    "an accent by itself": (pdf(text("a ^ b")), ["a ^ b"]),
    "a combining accent": (pdf(text("a", font="U") + text("b", y=98, font="U"), meanings="e\u0301"), ["é"]),
    "a ligature": (pdf(text("\\256sh")), ["fish"]),
    "a ligature of two like letters": (pdf(text("ab", font="U"), meanings=["o", "ff"]), ["off"]),
    "a hyphen at a line's end": (pdf(text("hot-") + text("dog", y=112)), ["hot-", "dog"]),
    "a soft hyphen that shows": (pdf(text("abc", font="U"), meanings="a\xadb"), ["a-b"]),
    "emoji": (pdf(text("a b", font="U"), meanings=["🐱", "👍🏽"]), ["🐱 👍🏽"]),
    "emoji beside Hebrew": (pdf(text("a b c", font="U"), meanings="א🐱ב"), ["א 🐱 ב"]),
    "a private symbol": (pdf(text("a", font="U") + text("owl", 75), meanings="\uf0a8"), ["• owl"]),
    "a symbol named for a letter": (pdf(text("q", font="W") + text("owl", 75)), ["• owl"]),
    "a symbol with no name": (pdf(text("a", font="N") + text("owl", 75)), ["• owl"]),
    "a letter with no name": (pdf(text("o", font="C") + text("a", 66, font="N")), ["o\ufffd"]),
    "a syllable spelt out": (pdf(spelt("कि", text("ab"))), ["कि"]),
    "a syllable spelt out twice": (pdf(spelt("कि", text("a")) + spelt("कि", text("a", 65.6))), ["किकि"]),
    "a syllable spelt out in a form": (pdf("2 0 0 2 0 -800 cm /F Do", form=spelt("कि", text("ab"))), ["कि"]),
    "a row spelt out": (pdf(spelt("CAT", cells("CAT"))), ["C A T"]),
}


@pytest.mark.parametrize("name", SEEN)
def test_a_page_yields_what_is_seen(name):
    file, lines = SEEN[name]
    (page,) = pages(file)
    assert seen(page) == [line.split() for line in lines]
    assert not page.pictures


@pytest.mark.parametrize(
    ("glyphs", "words"),
    [
        ("םולש", "שלום"),
        ("רפס תיב", "בית ספר"),
        ("13 ולופא", "אפולו 13"),
        ("תויח .1", "1. חיות"),
        ("שדח IBM בשחמ", "מחשב IBM חדש"),
        ("(לודג) בלכ", "כלב (גדול)"),
        (")לודג( בלכ", "כלב (גדול)"),
        ("school is רפס תיב here", "school is בית ספר here"),
        (["م", "لا", "س"], "سلام"),
        ("\ufee1\ufefc\ufeb3", "سلام"),
        (["د", "لم", "ا"], "المد"),
        ("\ufdf2", "الله"),
        ("Hello, friend! :םולש", "שלום: Hello, friend!"),
        ("1 big city (hot). :ריע .4", "4. עיר: 1 big city (hot)."),
        (".לודג בלכ :dog", "dog: כלב גדול."),
        ("dog: לודג בלכ", "dog: כלב גדול"),
        ("5. .םיילגר 4 םע", "5. עם 4 רגליים."),
    ],
)
def test_glyphs_from_the_left_are_read_from_the_right(glyphs, words):
    meanings = sorted(set(glyphs) - {" "})
    codes = "".join(glyph if glyph == " " else chr(97 + meanings.index(glyph)) for glyph in glyphs)
    (page,) = pages(pdf(text(codes, font="U"), meanings=meanings))
    assert written(page) == words.split()


SHOWN = "/AP<</N 3 0 R>>"
FIELD = "/Subtype/Widget/FT/Tx/T(word)/V(owl)/DA(/H 10 Tf)"


@pytest.mark.parametrize(
    ("annotation", "words"),
    [
        (f"/Subtype/FreeText{SHOWN}", ["owl"]),
        (f"{FIELD}{SHOWN}", ["owl"]),
        (FIELD, ["owl"]),
        (f"/Subtype/FreeText/F 2{SHOWN}", []),
        ("/Subtype/Link", []),
    ],
    ids=["a text box", "a field", "a field with only a value", "hidden", "a link"],
)
def test_what_an_annotation_shows_is_read(annotation, words):
    (page,) = pages(pdf(GRID, form=text("owl", y=300), annotation=f"/Rect[0 0 600 800]{annotation}"))
    assert written(page) == [*"CATOWL", *words]


def test_tokens_have_their_place_style_and_order():
    (page,) = pages(pdf(text("cat", font="C") + text("I", y=50, font="B", size=20)))
    assert (page.place, page.flows) == ("page 1", False)
    assert list(page.lines) == [
        [Token("I", 60, pytest.approx(65.56), 50, Style(20, bold=True), APART, 1)],
        [Token("cat", 60, 78, 100, Style(10), APART, 0)],
    ]


def test_columns_keep_the_order_drawn():
    (page,) = pages(pdf(text("ant") + text("bee", y=120) + text("cat", 200) + text("dog", 200, 120)))
    assert written(page) == ["ant", "bee", "cat", "dog"]


@pytest.mark.parametrize(
    ("content", "before"),
    [(text("a b"), " "), (text("a b", state="2 Tw"), " "), (text("a") + text("b", 99), APART)],
)
def test_a_token_says_what_stands_before_it(content, before):
    assert pages(pdf(content))[0].lines[0][1].before == before


def test_much_sideways_text_is_set_below_the_rest():
    (page,) = pages(pdf(cells(*["ABCDE"] * 5) + SIDEWAYS(text("otter badger weasel"))))
    assert seen(page) == [list("ABCDE")] * 5 + [["otter", "badger", "weasel"]]


def test_a_watermark_with_more_letters_than_the_puzzle_does_not_replace_it():
    marks = "".join(text("SAMPLE COPY", y=y) for y in range(100, 200, 20))
    assert seen(pages(pdf(cells(*["ABCD"] * 4) + SLANTED(marks)))[0]) == [list("ABCD")] * 4


PICTURED = {
    "a large image": (pdf(image(200)), True),
    "a logo": (pdf(image(60)), False),
    "an image enlarged by its form": (pdf("3 0 0 3 0 -600 cm /F Do", form=image(60)), True),
    "outlined letters": (pdf(outlines(30, kinds=9)), True),
    "tick boxes": (pdf(outlines(30, kinds=1)), False),
    "rules": (pdf("".join(f"60 {y} 400 1 re f\n" for y in range(100, 700, 5))), False),
    "a font that names no letter": (pdf(text("abcdef", font="N")), True),
    "a font of private letters": (pdf(text("abcdef", font="U"), meanings="\uf041\uf042\uf043\uf044\uf045\uf046"), True),
}


@pytest.mark.parametrize("name", PICTURED)
def test_a_picture_is_offered_only_if_it_may_hold_a_grid(name):
    file, is_offered = PICTURED[name]
    (page,) = pages(file)
    assert (len(page.pictures), seen(page)) == (is_offered, [])


def test_garbage_is_left_out_with_a_note():
    (page,) = pages(pdf(GRID + text("abcdef", y=200, font="N")))
    assert seen(page) == [row.split() for row in ROWS]
    assert "page 1" in page.notes[0]


def test_a_picture_is_of_its_own_page_as_cropped():
    page = pages(pdf("", image(200), entries="/CropBox[0 200 200 600]"))[1]
    picture = page.pictures[0]().convert("L")
    assert picture.size == (1100, 2200)
    assert picture.getpixel((600, 1100)) < 200 < picture.getpixel((100, 100))


def test_a_page_is_read_once_and_only_when_it_is_wanted():
    book, reports = pages(pdf(text("one"), text("two"), text("three"))), []
    listening = progress.listener.set(lambda *report: reports.append(report))
    chosen = [book[2], book[0], book[-1]]
    progress.listener.reset(listening)
    assert len(book) == 3
    assert [(page.place, *written(page)) for page in chosen] == [
        ("page 3", "three"),
        ("page 1", "one"),
        ("page 3", "three"),
    ]
    assert reports == [("Reading pages", 2, 3), ("Reading pages", 0, 3)]


@pytest.mark.parametrize(
    ("limit", "message"), [("PAGES", "Too many pages in puzzle.pdf"), ("PAGE_LETTERS", "Too many letters on page 1 of")]
)
def test_too_much_is_refused(monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(WordSearchError, match=message):
        list(pages(pdf(GRID, GRID)))


def test_a_damaged_file_is_refused():
    with pytest.raises(WordSearchError, match="cut off, damaged or locked"):
        pages(file_of(b"%PDF-1.4\n1 0 obj"))


def test_threads_may_read_at_once():
    with ThreadPoolExecutor(8) as pool:
        assert {"".join(written(page)) for (page,) in pool.map(pages, [pdf(GRID)] * 64)} == {"CATOWL"}


SCRIPTS = {
    "Latin": ["crème brûlée", "żółw", "Straße", "Việt Nam", "O'Clock", "hot-dog", "office", "q̃"],
    "Cyrillic": ["белый медведь", "ёж", "йод", "за́мок"],
    "Greek": ["καλή μέρα", "προϊόν", "ἄνθρωπος"],
    "Hebrew": ["בית ספר", "שָׁלוֹם", "ג'ירפה", "אפולו 13", "תל-אביב", "כלב (גדול)"],
    "Arabic": ["فرس النهر", "سلام", "الله", "الأسد", "مَدْرَسَة", "لآلئ", "فعلاً", "عام ٢٠٢٤"],
    "Devanagari": ["नमस्ते दुनिया", "किताब", "क्षत्रिय", "कुर्सी", "आँख", "मामा"],
    "Thai": ["ปู่ ย่า", "น้ำ", "ช้าง", "ชั่วคราว", "ญี่ปุ่น", "ฟ้ฟ้า"],
    "Tamil": ["தமிழ் நாடு", "கொடி", "கௌதாரி", "ஔவை"],
    "Korean": ["안녕 하세요", "고양이", "닭"],
    "kana": ["がっこう", "パンダ", "ラーメン"],
    "Chinese": ["熊猫", "一二人", "日月水火"],
    "emoji": ["🐱🐶", "👍🏽🍎", "🇫🇷🇩🇪", "👨‍👩‍👧❤️", "1️⃣2️⃣"],
    "words of one letter": ["a", "I", "a cat"],
    "digits": ["4071", "007", "3.14"],
}
CELLS = {
    script: [letter for letter in letters_of(" ".join(words)) if has_letter(letter)]
    for script, words in SCRIPTS.items()
}


def assert_reads_back(puzzle, page):
    _, _, *lines = seen(page)  # after the pupil's name and the title
    assert lines[: puzzle.grid.height] == [list(row) for row in puzzle.grid]
    title, words = puzzle.title.split(), " ".join(puzzle.words).split()
    tokens = written(page)[len(page.lines[0]) :]
    assert tokens[: len(title)] == title
    assert tokens[len(title) + puzzle.grid.height * puzzle.grid.width :][: len(words)] == words


@pytest.mark.parametrize("side", [5, 40])
@pytest.mark.parametrize("script", [*SCRIPTS, "cells of several letters"])
def test_our_sheets_read_back(script, side):
    words, letters = SCRIPTS.get(script, ["chata"]), cycle(CELLS.get(script, ["CH", "A", "DZS", "WW", "WW", "I"]))
    puzzle = Puzzle([[next(letters) for _ in range(side)] for _ in range(side)], words, words[0])
    (page,) = pages(file_of(draw([Page(puzzle)], "pdf")))
    assert_reads_back(puzzle, page)
    assert not page.pictures


def test_our_sheets_put_no_gap_between_chinese_and_latin():
    puzzle = Puzzle(["卡拉", "OK"], ["卡拉OK"], "卡拉OK")
    assert_reads_back(puzzle, *pages(file_of(draw([Page(puzzle)], "pdf"))))


@pytest.mark.parametrize(("language", "word"), [("he", "בית ספר"), ("ar", "فرس النهر")])
@pytest.mark.parametrize("clue", ["Hello, friend!", "what is tall?", '"pearls"...', "1 city (hot).", "עם 4 (גדול)."])
def test_a_clue_on_a_right_to_left_sheet_reads_back(language, word, clue):
    puzzle = Puzzle([word.replace(" ", "")] * 3, [word], clues={word: clue})
    drawn = draw(puzzle, "pdf", language=language, list="both")
    assert f"{word}: {clue}" in " ".join(written(pages(file_of(drawn))[0]))


def test_our_keys_read_back():
    puzzle = generate(["ice cream", "kayak", "fjord"], seed=1, title="Pea and kayak")
    key = Page(puzzle, list(WordSearch(puzzle.grid).find(puzzle.words).values()))
    assert_reads_back(puzzle, *pages(file_of(draw([key], "pdf"))))


PRINTERS = {
    "chromium": "--headless --no-sandbox --user-data-dir=own --no-pdf-header-footer --print-to-pdf=page.pdf page.html",
    "soffice": "-env:UserInstallation={folder}/own --headless --convert-to pdf:writer_web_pdf_Export page.html",
}


@pytest.mark.parametrize("program", PRINTERS)
def test_other_programs_files_are_read_in_any_script(program, tmp_path):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    html, expected = "<meta charset=utf-8><body><p></p>", []
    for script, words in SCRIPTS.items():
        direction = "rtl" if script in ("Hebrew", "Arabic") else "ltr"
        html += "<table cellpadding=12><tr>" + "".join(f"<td>{cell}" for cell in CELLS[script][:8]) + "</table>"
        html += "".join(f"<p dir={direction}>{word}</p>" for word in words)
        expected += [*CELLS[script][:8], *" ".join(words).split()]
    (tmp_path / "page.html").write_text(html, "utf-8")
    arguments = [argument.format(folder=tmp_path.as_uri()) for argument in PRINTERS[program].split()]
    subprocess.run([program, *arguments], cwd=tmp_path, check=True, capture_output=True)
    printed = pages(file_of((tmp_path / "page.pdf").read_bytes()))
    assert [word for page in printed for word in written(page)] == expected
