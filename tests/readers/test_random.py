"""Random puzzles in random layouts read back, and random damage gives a puzzle or a clear refusal."""

import random
import string

import pytest

from wordsearch import Puzzle, WordSearchError
from wordsearch.model.text_form import printable
from wordsearch.readers import read
from wordsearch.readers.reading import Upload
from wordsearch.readers.word_lists import read_words
from wordsearch.writers.data import puzzle_json

ALPHABETS = [
    string.ascii_uppercase,
    string.ascii_lowercase,
    "АБВГДЕЖЗИКЛМНОПРСТУФ",
    "ABCDEFGHIJLMNÑOPRSTUÁÉ",
    "あいうえおかきくけこさしすせそたちつてと",
]
STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def random_puzzle(rng):
    """Words are read off a random grid. One past the first two may be absent, and one may be a phrase."""
    alphabet = rng.choice(ALPHABETS)
    height = rng.randint(6, 20)
    width = rng.choice([height, rng.randint(6, 20)])
    rows = ["".join(rng.choices(alphabet, k=width)) for _ in range(height)]
    words, count = {}, rng.randint(4, 20)
    while len(words) < count:
        row, column, (down, right) = rng.randrange(height), rng.randrange(width), rng.choice(STEPS)
        cells = [(row + at * down, column + at * right) for at in range(rng.randint(3, 10))]
        if all(0 <= r < height and 0 <= c < width for r, c in cells):
            words["".join(rows[r][c] for r, c in cells)] = None
    words = list(words)
    if rng.random() < 0.3:
        words.insert(rng.randint(2, len(words) - 2), "".join(rng.choices(alphabet, k=rng.randint(4, 9))))
    if rng.random() < 0.3 and len(words[1]) > 5:
        words[1] = f"{words[1][:3]} {words[1][3:]}"
    return rows, rng.choice([words, [word.lower() for word in words], [word.title() for word in words]])


def grid_lines(rng, rows):
    separator = rng.choice(["", "", " ", " ", "  ", "\t", ",", ", ", ";", "|", " | "])
    lines = [separator.join(row) for row in rows]
    if separator and rng.random() < 0.2:
        lines = [f"{number:2}{separator}{line}" for number, line in enumerate(lines, 1)]
        lines.insert(0, f"  {separator}" + separator.join(map(str, range(1, len(rows[0]) + 1))))
    elif rng.random() < 0.15:
        ruler = "+" + "-" * len(lines[0]) + "+"
        lines = [ruler, *(f"|{line}|" for line in lines), ruler]
    return lines


def list_lines(rng, words):
    across, separator = rng.choice([(1, ""), (1, ""), (99, ", "), (3, "\t"), (4, "    "), (5, ";")])
    mark = "" if separator == ", " else rng.choice(["", "", "", "{}. ", "- ", "☐ "])
    entries = [mark.format(number) + word for number, word in enumerate(words, 1)]
    lines = [separator.join(entries[at : at + across]) for at in range(0, len(entries), across)]
    return rng.choice([[], [], ["Words:"], ["Find these words"], ["Palabras a buscar:", ""]]) + lines


def random_layout(rng, rows, words):
    grid, listed, gap = grid_lines(rng, rows), list_lines(rng, words), [""] * rng.randint(0, 2)
    place = rng.choice(["below", "below", "above", "beside"])
    if place != "beside" and rng.random() < 0.15:
        grid = [line for row in grid for line in (row, "")]
    if place != "beside" and rng.random() < 0.2:
        grid.insert(0, rng.choice(["{} {}", "{}x{}"]).format(len(rows), len(rows[0])))
    if place == "beside" and not set("\t,;|") & set(grid[1]):
        margin, numbered = max(map(len, grid)), [""] * (not grid[0][-1].isalpha())
        listed = numbered + listed + [""] * len(grid)
        grid += [""] * (len(listed) - len(grid))
        lines = [f"{row:{margin}}     {entry}".rstrip() for row, entry in zip(grid, listed, strict=True)]
    else:
        lines = grid + gap + listed if place == "below" else listed + gap + grid
    title = rng.choice([[], [], ["My Little Puzzle", ""], ["Name: ______", "", "# Puzzle 3", ""]])
    trailing, end = rng.choice(["", "", "  "]), rng.choice(["\n", "\r\n", "\r"])
    text = "".join(line + trailing + end for line in title + lines)
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize("seed", range(400))
def test_a_random_layout_reads_back(seed):
    rng = random.Random(seed)
    rows, words = random_puzzle(rng)
    puzzle = read(Upload("puzzle.txt", random_layout(rng, rows, words)))
    assert (list(puzzle.grid), list(puzzle.words)) == (rows, words)


@pytest.mark.parametrize("seed", range(200))
def test_a_typo_in_a_random_layout_is_named(seed):
    rng = random.Random(seed)
    rows, words = random_puzzle(rng)
    at = rng.choice([0, len(rows) - 1, rng.randrange(len(rows))])
    rows[at] = rows[at][:3] + rng.choice(["", rows[at][3] * 2]) + rows[at][4:]
    try:
        puzzle = read(Upload("puzzle.txt", random_layout(rng, rows, words)))
    except WordSearchError as error:
        assert "is ragged" in str(error) or "but the size above it" in str(error)
    else:  # In a script with no model of its words, such a row passes for an entry of the list that touches it.
        assert rows[at] in puzzle.words and not rows[at].isascii()


@pytest.mark.parametrize("alphabet", [string.ascii_uppercase, string.digits, "ACGT", "абвгдежзик"])
@pytest.mark.parametrize("separator", ["", " "], ids=["packed", "spaced"])
@pytest.mark.parametrize(
    "shape", [(1, 9), (1, 400), (9, 1), (2, 2), (3, 5), (14, 14), (20, 50), (5000, 40), (40, 5000)], ids=str
)
def test_a_plain_file_is_taken_as_written_though_its_words_are_as_long_as_rows(shape, separator, alphabet):
    rng, (height, width) = random.Random(0), shape
    for count in (1, 3, 20):
        lines = ["".join(rng.choices(alphabet, k=width)) for _ in range(height + count)]
        rows, words = lines[:height], [row[::-1] for row in (lines[:height] * count)[:count]]
        puzzle = read(Upload("puzzle.txt", "\n".join([*map(separator.join, rows), "", *words]).encode()))
        assert (list(puzzle.grid), list(puzzle.words)) == (rows, words)


CELLS = [
    *"aZ7 _.·|,;\"'#[\\é猫🐱\u0301\u200b\x1b\0",
    "CH",
    "a b",
    "a\xa0b",
    '"a"',
    "पा",
    "Words,",
    "one",
    "line:",
    "\ud800",
]
TEXTS = ["cat", "ice cream", "1. one", "a, b", " padded ", '"quoted"', "two\nlines", "Grid:", "Words, one a line:"]
TEXTS += ["\x1b[31mred", "<br>\n", "<tr>", "=1+1", "x\u2028y", "cat", "Title: x", "#", "żółw", "\ufeffa", "{"]


@pytest.mark.parametrize("form", [str, puzzle_json])
def test_the_stored_forms_always_read_back(form):
    rng = random.Random(0)
    for _ in range(400):
        width, cells = rng.randint(1, 5), rng.sample(CELLS, rng.randint(1, 5))
        grid = [rng.choices(cells, k=width) for _ in range(rng.randint(1, 4))]
        puzzle = Puzzle(grid, rng.choices(TEXTS, k=rng.randint(0, 4)), rng.choice([None, *TEXTS]))
        text = form(puzzle)
        assert all(printable(line) == line for line in text.split("\n"))
        assert read(Upload("stored", text.encode())) == puzzle


@pytest.mark.parametrize("form", [str, puzzle_json])
def test_joiners_in_a_stored_word_stay_legible(form):
    word = "می\u200cروم"
    assert word in form(Puzzle(["ab"], [word]))


PIECES = [
    *"abcABC019  \n\n\n\t,;|-.\"'[]{}():#*_é\u0301猫☐",
    "\n\n",
    "a b c\n",
    "abc\n",
    "1 2 3\n",
    "3x3\n",
    "Words:\n",
]
PIECES += ["<table>", "<tr>", "<td>", "</table>", "<pre>", "<li>", "<!", '{"grid":', '["ab","cd"]', "null", "Grid:\n"]
PIECES += ["Words, one a line:\n", "  ab\n", "²", "٣", "```\n"]


def damaged(rng):
    if rng.random() < 0.5:
        return "".join(rng.choices(rng.sample(PIECES, rng.randint(2, 20)), k=rng.randint(1, 60)))
    rows, words = random_puzzle(rng)
    forms = [
        puzzle_json(Puzzle(rows, words)).replace("title", "name"),
        "\n".join(grid_lines(rng, rows[:5]) + list_lines(rng, words)),
    ]
    text = rng.choice(forms)
    for _ in range(rng.randint(1, 6)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(["", *PIECES]) + text[at + rng.choice([0, 1, 20]) :]
    return text


@pytest.mark.parametrize("seed", range(5))
def test_any_text_gives_a_puzzle_or_a_refusal(seed):
    rng, puzzles = random.Random(seed), 0
    for _ in range(200):
        upload = Upload("fuzz", damaged(rng).encode())
        try:
            puzzle = read(upload)
            read_words(upload, grid=rng.choice([None, puzzle.grid]))
        except WordSearchError:
            continue
        puzzles += 1
        assert read(Upload("again", str(puzzle).encode())) == puzzle
    assert puzzles
