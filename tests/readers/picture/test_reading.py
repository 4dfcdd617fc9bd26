import json
import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from tests.readers.picture.pages import BARS, ONE_WORD, ROWS, WORDS, centre, columns, reading_of, scrambled
from wordsearch import WordSearchError, read
from wordsearch.readers import picture
from wordsearch.readers.picture import networks
from wordsearch.readers.puzzle_files import PuzzleFile


def rows_read(source):
    return list(reading_of(source, lambda grid: ["none"]).puzzle.grid)


def saved(image, format, **options):
    pillow_heif.register_heif_opener()
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def tilted(image):
    width, height = image.size
    corners = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    matrix = cv2.getPerspectiveTransform(corners, corners + np.float32([[90, 30], [-60, 0], [0, -20], [0, 0]]))
    return Image.fromarray(cv2.warpPerspective(np.asarray(image), matrix, image.size, borderValue=(90, 60, 30)))


def curled(image):
    x, y = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in image.size))
    return Image.fromarray(cv2.remap(np.asarray(image), x, y + 22 * np.sin(x / 130), 1, borderValue=(255,) * 3))


def dim(image):
    light = np.linspace(0.12, 0.4, image.width)[:, None]
    noise = np.random.default_rng(0).normal(0, 2, (image.height, image.width, 1))
    return Image.fromarray((np.asarray(image) * light + 15 + noise).astype(np.uint8))


def marked(image):
    pen = ImageDraw.Draw(image := image.copy(), "RGBA")
    pen.line([centre(1, 10), centre(6, 10)], (255, 230, 0, 110), 24)
    pen.line([centre(10, 0.6), centre(10, 10.4)], "blue", 1)
    pen.rounded_rectangle([centre(3.6, 3.5), centre(4.4, 9.5)], 12, outline="red", width=2)
    return image


CONDITIONS = {
    "small": lambda image: image.resize((image.width * 2 // 3, image.height * 2 // 3)),
    "large": lambda image: image.resize((image.width * 5, image.height * 5)),
    "askew": lambda image: image.rotate(32, Image.Resampling.BICUBIC, expand=True, fillcolor="grey"),
    "sideways": lambda image: image.rotate(90, expand=True),
    "upside down": lambda image: image.rotate(180),
    "in perspective": tilted,
    "curled": curled,
    "dim": dim,
    "light on dark": ImageOps.invert,
    "marked": marked,
}


@pytest.mark.parametrize("condition", CONDITIONS)
def test_grid_and_list_are_read(page, condition):
    puzzle = reading_of(CONDITIONS[condition](page)).puzzle
    assert list(puzzle.grid) == ROWS
    assert sorted(puzzle.words) == WORDS


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF", "TIFF", "PDF"])
def test_every_format_is_read(page, format, tmp_path):
    (path := tmp_path / f"page.{format.lower()}").write_bytes(saved(page, format))
    (words := tmp_path / "words.txt").write_text("otter\n")
    puzzle = read(path, words)
    assert (list(puzzle.grid), puzzle.words) == (ROWS, ("otter",))


DIAMOND = [
    "".join(c if abs(y - 5) + abs(x - 5) < 6 else " " for x, c in enumerate(row))
    for y, row in enumerate(scrambled("ABCDEFGH", 11))
]
HOLED = [row[:3] + "    " + row[7:] if 3 < y < 7 else row for y, row in enumerate(ROWS)]
GRIDS = {
    "ruled": (ROWS, "#puzzle(stroke: 1pt)"),
    "serif": (ROWS, '#puzzle(font: "Libertinus Serif")'),
    "framed": (ROWS, "#box(stroke: 1.5pt, inset: 3.7mm, puzzle())"),
    "lower case": ([row.lower() for row in ROWS], "#puzzle()"),
    "accents": (scrambled("ABCDEFGHIKLMNOPRSTUÑÉÄÖÜÇÅ"), "#puzzle()"),
    "digits": (scrambled("0123456789"), "#puzzle()"),
    "diamond": (DIAMOND, "#puzzle()"),
    "with a hole": (HOLED, "#puzzle()"),
    "typed without spaces": (ROWS, "#puzzle(pitch: auto, row-gutter: 8pt)"),
    "an answer key": (ROWS, '#show regex("[KQZVYPXJU]"): set text(fill: luma(205))\n#puzzle()'),
    "red cells with white letters": (
        ROWS,
        '#show regex("[AEOTR]"): it => box(fill: red, outset: 4pt, text(white, it))\n#puzzle()',
    ),
    "black cells among white": (
        ROWS,
        '#show regex("[AEOT]"): it => box(fill: black, outset: 5pt, text(white, it))\n#puzzle()',
    ),
    "bars behind the letters": (ROWS, BARS + "#puzzle()"),
    "Cyrillic look-alikes": (scrambled("АВЕКМНОРСТХЖЯ"), "#puzzle()"),
    "Greek look-alikes": (scrambled("ΑΒΕΖΗΙΚΜΝΟΡΤΧΣΩ"), "#puzzle()"),
    "tiny": (["CATS", "OXEN", "WREN", "EMUS"], "#puzzle()"),
}


@pytest.mark.parametrize("name", GRIDS)
def test_cells_are_read_as_they_are(printed, name):
    rows, body = GRIDS[name]
    assert rows_read(printed(rows, body)) == rows


def test_letters_that_have_two_looks_raise_no_doubt(printed):
    pixels = np.array(printed(ROWS))
    for row, column in [(row, column) for row in range(1, 11) for column in range(1, 11) if (row * column) % 5 < 2]:
        x, y = map(round, centre(row, column))
        cell = pixels[y - 12 : y + 13, x - 10 : x + 11]
        cell[..., 0], cell[..., 1:] = 255, 255 - cell[..., 1:]  # white on red
    reading = reading_of(Image.fromarray(pixels))
    assert (list(reading.puzzle.grid), reading.doubtful) == (ROWS, set())


def test_numbers_along_the_edges_are_no_cells(printed):
    rows = [row[:9] for row in ROWS[:9]]
    numbered = [" 123456789", *(f"{number}{row}" for number, row in enumerate(rows, 1))]
    assert rows_read(printed(numbered)) == rows


@pytest.mark.parametrize("across", [range(8, 18), "ABCDEFGHIJ"])
def test_coordinates_on_every_side_are_no_cells(printed, across):
    ends = [" ", *map(str, across), " "]
    framed = [ends, *([str(number), *row, str(number)] for number, row in enumerate(ROWS, 5)), ends]
    assert rows_read(printed(framed, "#puzzle(pitch: 9mm)")) == ROWS


@pytest.mark.parametrize(
    "font, size, pitch, gap",
    [("New Computer Modern", 14, 9, 3), ("DejaVu Sans Mono", 12, 12, 4.5)],
)
def test_a_running_list_just_below_the_grid_is_no_row_of_it(printed, font, size, pitch, gap):
    listed = f'text(font: "{font}", {size}pt)[{" ".join(ONE_WORD)}]'
    body = f"#stack(spacing: {gap}mm, puzzle(pitch: {pitch}mm), {listed})"
    puzzle = reading_of(printed(ROWS, body)).puzzle
    assert (list(puzzle.grid), sorted(puzzle.words)) == (ROWS, ONE_WORD)


def test_rows_beside_a_title_box_are_kept(printed):
    rows = [ROWS[0][:3] + " " * 7, *ROWS[1:]]
    title = "#place(dx: 24mm, box(stroke: 1pt, width: 50mm, height: 6.5mm, align(center + horizon)[River life]))"
    reading = reading_of(printed(rows, title + "#puzzle()"), lambda grid: WORDS)
    assert (list(reading.puzzle.grid), reading.doubtful) == (rows, set())


def test_a_cell_may_hold_two_letters(printed):
    rows = [[{"Q": "Qu", "J": "IJ"}.get(cell, cell) for cell in row] for row in ROWS]
    grid = reading_of(printed(rows, '#puzzle(font: "Libertinus Serif", pitch: 9mm)'), lambda grid: WORDS).puzzle.grid
    assert [grid.at(position) for position in grid.positions()] == [cell.upper() for row in rows for cell in row]


def test_a_pixel_font_is_read(printed):
    small = printed(ROWS).convert("L").reduce(2).point(lambda shade: 255 * (shade > 165))
    assert rows_read(small.resize((small.width * 4, small.height * 4), Image.Resampling.NEAREST)) == ROWS


SCRIPTS = {
    "Cyrillic": ("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЫЭЮЯ", ["БЕЛКА", "ВЫДРА", "ЖИРАФ", "КОШКА", "МУРАВЕЙ", "ЦАПЛЯ"]),
    "Greek": ("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", ["ΑΛΟΓΟ", "ΓΑΤΑ", "ΔΕΛΦΙΝΙ", "ΖΕΒΡΑ", "ΧΕΛΩΝΑ", "ΨΑΡΙ"]),
}


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("script", SCRIPTS)
def test_grid_and_list_are_read_in_their_own_script(printed, script, case):
    letters, words = SCRIPTS[script]
    rows = [case(word + row[len(word) :]) for word, row in zip(words + [""] * 4, scrambled(letters), strict=True)]
    listed = [*map(case, words), case(words[0][:3] + words[2][1:])]  # the last is not in the grid
    page = printed(rows, '#puzzle(font: "Libertinus Serif")\n' + columns(listed))
    puzzle = reading_of(page).puzzle
    spelt = ["".join(filter(str.isalpha, word)) for word in puzzle.words]
    assert (list(puzzle.grid), sorted(spelt)) == (rows, sorted(listed))


def test_a_cropped_grid_is_remarked_on_and_its_cut_letters_are_marked(page):
    cropped = page.crop((0, round(centre(3, 1)[1]) - 3, page.width, page.height))
    reading = reading_of(cropped, lambda grid: ["BADGER"])
    assert any("grid reaches the edge" in note for note in reading.notes)
    assert list(reading.puzzle.grid)[1:] == ROWS[3:]
    assert reading.doubtful == {(1, column) for column in range(1, 11)}


def test_a_whole_grid_that_is_cropped_close_gets_no_note(page):
    reading = reading_of(page.crop((40, 40, 372, 372)), lambda grid: ["OTTER", "NEWT", "BADGER"])
    assert (list(reading.puzzle.grid), reading.notes, reading.doubtful) == (ROWS, (), set())


@pytest.mark.parametrize(
    "body, word, is_noted",
    [("#puzzle()", "BADGER", False), ("#puzzle()", "TOAD", True), ("#puzzle(stroke: 1pt)", "TOAD", True)],
)
def test_a_grid_that_is_cropped_between_rows_is_remarked_on_if_it_lacks_a_word(printed, body, word, is_noted):
    page = printed(ROWS, body)
    reading = reading_of(page.crop((0, 0, page.width, round(centre(9.6, 1)[1]))), lambda grid: [word])
    assert list(reading.puzzle.grid) == ROWS[:9]
    assert any("grid reaches the edge" in note for note in reading.notes) == is_noted


def test_a_grid_that_a_border_closes_is_whole_though_it_lacks_a_word(printed):
    page = printed(ROWS, "#box(stroke: 1.5pt, puzzle())").crop((38, 38, 374, 374))
    assert reading_of(page, lambda grid: ["MOOSE"]).notes == ()


def test_a_row_of_icons_is_no_row_of_the_grid(printed):
    assert rows_read(printed([*ROWS, "⌂✉☎★♥⚙✎✂♻⚑"])) == ROWS


def test_the_part_row_of_a_slanted_photo_keeps_the_letters_that_show(page):
    slanted = page.rotate(8, Image.Resampling.BICUBIC, center=centre(1, 1), fillcolor="white")
    reading = reading_of(slanted.crop((0, 32, page.width, page.height)), lambda grid: WORDS)
    first, *rest = reading.puzzle.grid
    assert (first[:4], first[-2:], rest) == ("OTTE", "  ", ROWS[1:])
    assert "grid reaches the edge" in reading.notes[0]


def test_the_grid_with_most_cells_comes_first_and_another_can_be_chosen(printed, tmp_path):
    fewer = scrambled("ABCDEFGH", 8)
    other = json.dumps([list(row) for row in fewer]).replace("[", "(").replace("]", ")")
    printed(ROWS, f"#puzzle(rows: {other}, pitch: 12mm)\n#v(1cm)\n#puzzle()").save(path := tmp_path / "two.png")
    reading = (file := PuzzleFile(path)).chosen()
    assert list(reading.puzzle.grid) == ROWS
    assert "holds 2 puzzles" in reading.notes[-1]
    assert list(file.chosen(2).puzzle.grid) == fewer


def test_a_blotted_cell_is_marked(page):
    ImageDraw.Draw(page := page.copy()).circle(centre(3, 6), 11, "black")
    reading = reading_of(page)
    assert (reading.doubtful, reading.repaired) == ({(3, 6)}, set())


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_photo_is_upright_and_tells_where_each_cell_is(page, turn):
    photo = reading_of(page.rotate(turn, expand=True), lambda grid: WORDS).photo
    assert photo.image.tobytes() == page.tobytes()
    assert photo.pitch == pytest.approx(32.5, abs=0.5)
    for position in [(1, 1), (4, 7), (10, 10)]:
        assert photo.centres[position] == pytest.approx(centre(*position), abs=3)


PROSE = "#lorem(140)"
REFUSALS = {
    "prose": (ROWS, PROSE, "Found no grid"),
    "typewritten prose": (ROWS, f'#text(font: "DejaVu Sans Mono")[#upper[{PROSE}]]', "Found no grid"),
    "a typewritten list": (ROWS, f'#text(font: "DejaVu Sans Mono")[{columns(WORDS, 1)}]', "Found no grid"),
    "an empty table": ([" " * 10] * 10, "#puzzle(stroke: 1pt)", "Found no grid"),
    "Hebrew": (scrambled("אבגדהחטכלמנעפצקרשת"), '#puzzle(font: "Libertinus Serif")', "another script"),
    "Georgian": (scrambled("აბგდევზთკლმნჟრტუფქღყშ"), "#puzzle()", "another script"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_what_cannot_be_read_is_refused(printed, name):
    rows, body, message = REFUSALS[name]
    with pytest.raises(WordSearchError, match=message):
        reading_of(printed(rows, body))


def test_a_hopeless_blur_is_refused(page):
    with pytest.raises(WordSearchError, match=r"clear|sharp"):
        reading_of(page.filter(ImageFilter.GaussianBlur(5)))


@pytest.mark.parametrize("size", [(1, 1), (3, 5000), (40000, 9), (300, 200)])
def test_an_empty_picture_is_refused(size):
    with pytest.raises(WordSearchError, match="Found no grid"):
        reading_of(Image.new("RGB", size, "white"))


def test_without_the_extra_the_install_command_is_given(monkeypatch):
    monkeypatch.setattr(picture, "find_spec", lambda name: name != "onnxruntime")
    with pytest.raises(WordSearchError, match=r'pip install "\.\[photo\]"'):
        reading_of(b"")


def test_the_runtime_is_not_loaded_before_its_telemetry_is_off():
    script = "import sys, wordsearch.readers.picture.page; assert 'onnxruntime' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
    networks.session("cells")
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_the_example_photo_is_solved_onto_itself(tmp_path):
    example, answers = Path(__file__).parents[3] / "examples" / "photo.jpg", tmp_path / "answers.jpg"
    command = [sys.executable, "-m", "wordsearch", "solve", example, "-o", answers]
    assert "Found 12 words." in subprocess.run(command, check=True, capture_output=True, text=True).stderr
    with Image.open(answers) as solved, Image.open(example) as unsolved:
        assert solved.size == unsolved.size
