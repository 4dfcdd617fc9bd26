from itertools import cycle

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from tests.readers.picture.pages import BARS, ONE_WORD, ROWS, WORDS, columns, reading_of, readings_of, scrambled
from wordsearch.model import Rules

TITLE = "#text(26pt)[Rivers]\n\nFind the words below. They run in any direction.\n"
FOOTER = "\n#v(1em)\nPage 12 #h(1fr) www.example.com"
WITH_ABSENT = sorted([*WORDS, "MOOSE", "ZEBRA", "ANT", "WHILE", "BEAVRE", "DRIVERS"])
BAND = ["BANJO", "CELLO", "DRUM", "FLUTE", "PIANO", "TRUMPET", "VIOLIN"]
FACING = ["TRUM", "VIOL", "CELL", "FLUT", "CYMB", "PIAN"]
SCRAPS = ["KQWH", "PLMZ", "XVUT", "MYPX", "BBRW", "GHTI", "RDFK", "NMOP", "WSAE", "ZHCU", "TTYL", "DKAU"]
BULLETS = ["#box(stroke: 0.7pt, width: 8pt, height: 8pt) ", "#box(circle(radius: 4pt))"]
LISTS = {
    "under a title that is in the grid": (TITLE + "#puzzle()\n*Word list*\n" + columns(WORDS) + FOOTER, WORDS),
    "above": (TITLE + columns(WORDS, 4, "align: center,") + "\n#puzzle()", WORDS),
    "beside": ("#grid(columns: (8cm, 1fr), puzzle(), [" + columns(WORDS, 1) + "])", WORDS),
    "bullets": ("#puzzle()\n" + columns(bullet + word for bullet, word in zip(cycle(BULLETS), WORDS)), WORDS),
    "numbered": ("#puzzle()\n" + columns(f"{number}\\. {word}" for number, word in enumerate(WORDS, 1)), WORDS),
    "commas": ("#puzzle()\nWords: " + ", ".join(WORDS).lower() + FOOTER, [word.lower() for word in WORDS]),
    "dashes": ("#puzzle()\n" + "-".join(WORDS).replace("SEA ", "SEA~"), WORDS),
    "spaces": ("#puzzle()\n" + " ".join(WORDS).replace("SEA ", "SEA~"), WORDS),
    "centred rows": (
        "#puzzle()\n#align(center)[" + " \\ ".join(" ".join(ONE_WORD[at : at + 4]) for at in (0, 4, 8)) + "]",
        ONE_WORD,
    ),
    "under a heading in its own type": (
        "#puzzle()\n#align(center)[MAMMALS]\n" + columns(WORDS, 3, "align: center,"),
        WORDS,
    ),
    "words that are not in the grid": ("#puzzle()\n" + columns(WITH_ABSENT) + FOOTER, WITH_ABSENT),
    "another puzzle's list": (
        "#grid(columns: (8cm, 1fr), [#puzzle()\n"
        + columns(WORDS)
        + "], ["
        + columns(["TRUMPET", "VIOLIN", "CELLO", "FLUTE"] * 5, 1)
        + "])",
        WORDS,
    ),
    "beside the facing page's list": (
        "#puzzle()\n#grid(columns: (3cm, 6cm, 1fr), row-gutter: 0.8em, "
        + ", ".join(f"[{a}], [{b}], [{c}]" for a, b, c in zip(WORDS[:6], WORDS[6:], FACING, strict=True))
        + ")",
        WORDS,
    ),
    "beside scraps of the facing page's grid": (
        "#grid(columns: (11cm, 1fr), [#puzzle()\n" + columns(WORDS) + "], [" + columns(SCRAPS, 1) + "])",
        WORDS,
    ),
    "far below a small grid": ("#puzzle(pitch: 5mm)\n#v(11cm)\n" + columns(WORDS, 1), WORDS),
    "none": (TITLE + "#puzzle()" + FOOTER, []),
}


@pytest.mark.parametrize("name", LISTS)
def test_the_list_is_told_from_other_text(printed, name):
    body, words = LISTS[name]
    assert sorted(reading_of(printed(ROWS, body)).puzzle.words) == words


def test_a_list_cut_off_by_the_edge_is_remarked_on(printed):
    page = printed(ROWS, "#puzzle()\n" + columns([*WORDS, "MOOSE", "ZEBRA", "LLAMA"]))
    reading = reading_of(page.crop((0, 0, page.width, page.height - 47)))
    assert sorted(reading.puzzle.words) == WORDS
    (note,) = reading.notes
    assert "cut off" in note or "reaches the edge" in note


def told_of(reading):
    return {*reading.puzzle.words, *reading.left_out}


def test_a_list_that_reaches_the_edge_is_remarked_on(printed):
    page = printed(ROWS, "#puzzle()\n" + columns(WORDS))
    reading = reading_of(page.crop((0, 0, page.width, page.height - 36)))
    assert sorted(reading.puzzle.words) == WORDS
    assert reading.notes == ("The word list reaches the edge of the picture, so it may go on beyond it.",)


def test_a_screenshot_that_is_cropped_close_all_round_gets_no_note(page):
    left, top, right, bottom = ImageOps.invert(page).getbbox()
    reading = reading_of(page.crop((left - 8, top - 8, right + 8, bottom + 8)))
    assert (sorted(reading.puzzle.words), reading.notes) == (WORDS, ())


NORDIC = ["ØKETGULLÅB", "GULEDAKOTA", *ROWS[2:]]
TICK, CROSS = (f'#text(font: "DejaVu Sans Mono")[{sign}]' for sign in "✓✗")
MARKED = {
    "each in its own way": (["#strike(stroke: 1.2pt)[{}]", "{}" + TICK, CROSS + "{}", "\\[x\\] {}"], str.upper),
    "struck, in small letters": (["#strike(stroke: 0.9pt, extent: 3pt)[{}]"], str.title),
    "after an odd bullet": (["9R {}"], str.upper),
}


@pytest.mark.parametrize("name", MARKED)
def test_marked_entries_are_read_as_the_grid_has_them_and_clear_ones_as_written(printed, name):
    marks, case = MARKED[name]
    found, left = ["ØKET", "GULL", "BEAVER", "SWAN", "TOAD", "EEL"], ["FROG", "NEWT", "BEAVRE", "SWAIN"]
    listed = [mark.format(case(word)) for mark, word in zip(cycle(marks), found)] + [case(word) for word in left]
    reading = reading_of(printed(NORDIC, "#puzzle()\n" + columns(listed, 2)))
    assert sorted(reading.puzzle.words) == sorted(map(case, found + left))


def test_a_blurred_list_is_remarked_on(page):
    page, box = page.copy(), (0, 400, page.width, page.height)
    page.paste(page.crop(box).filter(ImageFilter.GaussianBlur(3.5)), box)
    reading = reading_of(page)
    assert len(reading.puzzle.words) < len(WORDS)
    assert "cut off or unclear" in reading.notes[0]


def test_entries_whose_words_are_outside_a_cropped_grid_are_not_lost(printed):
    assert told_of(reading_of(printed(ROWS[5:], "#puzzle()\n" + columns(WORDS, 1)))) == set(WORDS)


def test_entries_under_a_thumb_are_remarked_on(printed):
    covered = [f"#hide[{word}]" if word in ("FROG", "OTTER") else word for word in WORDS]
    reading = reading_of(printed(ROWS, "#puzzle()\n" + columns(covered)))
    assert "cut off or unclear" in reading.notes[0]


def right_of_ink(page, top):
    return ImageOps.invert(page.crop((0, top, page.width, page.height))).getbbox()[2]


def test_an_entry_that_the_edge_shortens_is_named(page):
    (note,) = reading_of(page.crop((0, 0, right_of_ink(page, 400) - 12, page.height))).notes
    assert note.startswith("The word list may be cut off or covered at: SEA LIO")


@pytest.mark.parametrize("colour, is_named", [((225, 170, 140), True), ((120, 80, 55), True), ((235,) * 3, False)])
def test_an_entry_that_a_finger_shortens_is_named_but_not_one_in_shadow(page, colour, is_named):
    finger, left = Image.new("RGB", page.size, "white"), right_of_ink(page, 400) - 12
    ImageDraw.Draw(finger).rounded_rectangle((left, 400, left + 70, page.height + 40), 30, colour)
    covered = Image.composite(finger, page, finger.convert("L").point(lambda shade: 255 * (shade < 255)))
    notes = reading_of(covered if is_named else ImageChops.multiply(page, finger)).notes
    assert any("covered at: SEA LIO" in note for note in notes) == is_named


def test_a_short_entry_that_is_scribbled_out_is_remarked_on(printed):
    scribble = "#box(width: 2em, height: 0.65em, fill: tiling(size: (2pt, 2pt), line(end: (2pt, 2pt))))"
    reading = reading_of(printed(ROWS, "#puzzle()\n" + columns([*WORDS[:-1], scribble])))
    assert "cut off or unclear" in reading.notes[0]


def test_each_of_two_puzzles_has_its_own_title_and_list(printed):
    rows = [word + row[len(word) :] for word, row in zip(BAND, scrambled("ABCDEFGHIKLMNOPRSTU"), strict=False)]
    first = "#text(24pt)[Rivers]\n#puzzle()\n" + columns(WORDS)
    second = f"#text(24pt)[Band]\n#puzzle(rows: {tuple(map(tuple, rows))})\n".replace("'", '"') + columns(BAND)
    readings = readings_of(printed(ROWS, f"{first}\n#v(2cm)\n{second}"))
    told = [(each.puzzle.title, sorted(each.puzzle.words), each.left_out) for each in readings]
    assert told == [("Rivers", WORDS, ()), ("Band", BAND, ())]


def test_a_lone_word_is_remarked_on(printed):
    reading = reading_of(printed(ROWS, "#puzzle()\nBADGER"))
    assert reading.notes == ("The grid hardly bears out what was read as its list, so that may be other text.",)


def test_no_list_is_made_of_a_marked_grid(printed):
    assert told_of(reading_of(printed(ROWS, BARS + "#puzzle()"))) == set()


@pytest.mark.parametrize(
    "rules, words",
    [
        (Rules(bends=True), ["BEAK", "OTTER", "SEAL", "SWAT", "TOES"]),
        (Rules(wrap=True), ["GUPPY", "NEWTTOAD", "SEAL", "WHBOTTER"]),
    ],
)
def test_a_list_is_read_under_the_rules(printed, rules, words):
    reading = reading_of(printed(ROWS, "#puzzle()\n" + ", ".join(words)), rules=rules)
    assert (sorted(reading.puzzle.words), reading.notes) == (words, ())


@pytest.mark.parametrize("status", ["11:37 PM", "Score 1250", "350"])
def test_a_score_or_a_clock_is_no_title(printed, status):
    page = printed(ROWS, f"#text(20pt)[{status}]\n#puzzle()\n" + columns(WORDS))
    assert reading_of(page).puzzle.title is None


def test_a_blank_to_fill_in_and_an_instruction_are_neither_title_nor_words(printed):
    head = "Name: #h(3cm) Date:\n\nLook up, down, across and diagonally.\n"
    reading = reading_of(printed(ROWS, head + "#puzzle()\n" + columns(WORDS) + "\nGood luck!"))
    assert (sorted(reading.puzzle.words), reading.puzzle.title, reading.left_out) == (WORDS, None, ())


def test_the_title_is_read(printed):
    assert reading_of(printed(ROWS, TITLE + "#puzzle()\n" + columns(WORDS))).puzzle.title == "Rivers"
