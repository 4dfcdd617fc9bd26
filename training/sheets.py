"""Print a puzzle as a publisher might, and mark it as a solver might. Points are complex numbers, in pixels."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from training import marks
from training.fonts import CAPITAL, Face, any_face
from training.grids import Box, printed_grid
from wordsearch.model import Position, Puzzle

HEADINGS = ["Words", "Word list", "WORDS TO FIND", "Find these words:", "Word Bank", "Palabras", "Mots à trouver :"]
INSTRUCTIONS = [
    "Find and circle all of the words that are hidden in the grid.",
    "Words can go in any direction. Words can share letters as they cross over each other.",
    "Can you find them all?",
    "Busca las palabras de la lista en la sopa de letras.",
    "Finde die versteckten Wörter!",
    "Look up, down, across and diagonally",
]
FOOTERS = ["www.example.com", "© Puzzle Corner", "12", "Page 3 of 40", "Solution on page 96", "Good luck!", "EASY"]
STATUS_BARS = ["9:41", "Score: 1250", "02:37", "Time 1:05      Score 40", "350", "Found 3/12"]


@dataclass(frozen=True)
class Sheet:
    image: np.ndarray
    centres: dict[Position, complex]  # blanks too, and a ring of them around the grid
    coordinates: dict[Position, str]  # what is printed in that ring
    spaced_text: list[Box]  # text that could pass for a row of a grid
    is_line_art: bool


@dataclass(frozen=True)
class _Block:
    image: Image.Image
    is_spaced: bool = False


def printed(puzzle: Puzzle, face: Face, others: list[Face], rng: Random, marked: bool, struck: float = 0) -> Sheet:
    """The grid in `face`, and other text in any of the `others`. The share `struck` of the list is crossed out."""
    printing = printed_grid(puzzle, face, others, rng)
    grid = printing.ground
    side = rng.choice(["below", "below", "below", "above", "right", "right", "left"])
    beside = side in ("left", "right")
    if marked and not struck:
        struck = rng.choice([0, 0.4])
    listed = _word_list(puzzle.words, grid.width, grid.height if beside else None, others, rng, struck)
    above, below = _front_matter(puzzle.title, grid.width, others, rng)
    above += [listed] * (side == "above")
    below = [listed] * (side == "below") + below

    gap, margin = rng.randint(4, 45), rng.randint(5, 70)
    flank = listed.image.width + gap if beside else 0
    width = max(grid.width + flank, *(block.image.width for block in [*above, *below, listed])) + 2 * margin
    middle, placed, top = _Block(grid), [], margin
    for block in [*above, middle, *below]:
        left = rng.choice([margin, (width - block.image.width) // 2])
        if block is middle:
            left = (width - grid.width - flank) // 2 + flank * (side == "left")
            origin = complex(left, top)
            placed += [(listed, left - flank if side == "left" else left + grid.width + gap, top + gap)] * beside
        placed.append((block, left, top))
        top = max(y + each.image.height for each, _, y in placed) + gap
    page = Image.new("L", (width, top + margin), 255)
    for block, x, y in placed:
        page.paste(block.image, (x, y))
    image = np.array(page)
    centres = {position: centre + origin for position, centre in printing.centres.items()}
    for _ in range(rng.choice([0, 0, 3, 8])):
        _doodle(image, [(x, y, block.image.width, block.image.height) for block, x, y in placed], rng)
    letters = Image.new("L", page.size)
    letters.paste(printing.letters, (int(origin.real), int(origin.imag)))
    filled = {position: centres[position] for position in centres if position in printing.filled}
    image, is_line_art = marks.coloured(Image.fromarray(image), letters, filled, printing.pitch, rng, marked)
    spaced = [(x, y, x + block.image.width, y + block.image.height) for block, x, y in placed if block.is_spaced]
    return Sheet(image, centres, printing.coordinates, spaced, is_line_art and not printing.is_tinted)


def stretched(sheet: Sheet, factor: float) -> Sheet:
    """The sheet made wider or narrower, as if set in a wide or a condensed font."""
    image = cv2.resize(sheet.image, None, fx=factor, fy=1, interpolation=cv2.INTER_AREA)
    centres = {position: complex((z.real + 0.5) * factor - 0.5, z.imag) for position, z in sheet.centres.items()}
    spaced = [(left * factor, top, right * factor, bottom) for left, top, right, bottom in sheet.spaced_text]
    return replace(sheet, image=image, centres=centres, spaced_text=spaced)


def with_hole(rows: list[list[str]], rng: Random) -> list[list[str]]:
    """The grid with a rectangle of blanks for its title: at the top, or anywhere."""
    tall, wide = rng.randint(1, max(2, len(rows) // 4)), rng.randint(3, len(rows[0]) - 2)
    spare = len(rows[0]) - wide
    top, left = rng.choice([0, 0, rng.randint(0, len(rows) - tall)]), rng.choice([0, spare // 2, spare])
    return [
        row[:left] + [" "] * wide + row[left + wide :] if top <= number < top + tall else row
        for number, row in enumerate(rows)
    ]


def _paragraph(lines: Sequence[str], font: ImageFont.FreeTypeFont, leading: float, centred: bool) -> Image.Image:
    width = ceil(max(map(font.getlength, lines))) + 4
    image = Image.new("L", (width, round(font.size * (leading * (len(lines) - 1) + 1.4))), 255)
    for number, line in enumerate(lines):
        at = (width / 2 if centred else 2, font.size * (1 + leading * number))
        ImageDraw.Draw(image).text(at, line, 0, font, anchor="ms" if centred else "ls")
    return image


def _wrapped(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    return textwrap.wrap(text, max(14, int(width * len(text) / font.getlength(text))), break_long_words=False)


def _front_matter(title: str | None, width: int, faces: list[Face], rng: Random) -> tuple[list[_Block], list[_Block]]:
    def blocks(text: str, size: float, chance: float) -> list[_Block]:
        if not text or rng.random() > chance:
            return []
        face = any_face(rng, faces, text)
        font = face.sized(CAPITAL * size)
        return [_Block(_paragraph(_wrapped(text, font, width), font, 1.25, rng.random() < 0.5), face.is_fixed_width)]

    above = [
        *blocks(rng.choice(STATUS_BARS), rng.uniform(0.6, 1.2), 0.15),
        *blocks("Name: ________  Date: ______", rng.uniform(0.5, 0.8), 0.3),
        *blocks(title or "", rng.uniform(1, 2), 0.9),
        *blocks(rng.choice(INSTRUCTIONS), rng.uniform(0.55, 0.9), 0.5),
    ]
    return above, blocks(rng.choice(FOOTERS), rng.uniform(0.45, 0.8), 0.5)


def _word_list(
    words: Sequence[str], width: int, height: int | None, faces: list[Face], rng: Random, struck: float
) -> _Block:
    if not words:
        return _Block(Image.new("L", (1, 1), 255))
    face = any_face(rng, faces, "".join(words) + "a,.1")
    font, leading = face.sized(CAPITAL * rng.uniform(0.6, 1.05)), rng.uniform(1.15, 1.9)
    if height is None and not struck and rng.random() < 0.25:
        text = rng.choice([", ", ", ", "   ", " - ", " "]).join(word.replace(" ", "\xa0") for word in words)
        lines = [line.replace("\xa0", " ") for line in _wrapped(text, font, width)]
        image = _paragraph(lines, font, leading, rng.random() < 0.5)
    else:
        image = _columns(words, font, leading, width, height, rng, struck)
    if rng.random() < 0.3:
        heading = rng.choice(HEADINGS)
        top = _paragraph([heading], any_face(rng, faces, heading).sized(font.size * rng.uniform(0.7, 1)), 1, False)
        both = Image.new("L", (max(top.width, image.width), top.height + image.height + 14), 255)
        both.paste(top, (rng.choice([0, (both.width - top.width) // 2]), 0))
        both.paste(image, (0, top.height + 14))
        image = both
    return _Block(image, face.is_fixed_width)


def _columns(
    words: Sequence[str],
    font: ImageFont.FreeTypeFont,
    leading: float,
    width: int,
    height: int | None,
    rng: Random,
    struck: float,
) -> Image.Image:
    (bullet,) = rng.choices(["none", "box", "ring", "dot", "number"], [12, 3, 1, 1, 1])
    entries = [f"{number}. {word}" for number, word in enumerate(words, 1)] if bullet == "number" else words
    em, centred = font.size, bullet == "none" and rng.random() < 0.25
    indent = 0 if bullet in ("none", "number") else em * rng.uniform(0.95, 1.4)
    step = max(map(font.getlength, entries)) + indent + em * rng.uniform(0.7, 3)
    count = ceil(len(words) * em * leading / height) if height else max(1, min(6, int(width / step)))
    depth = ceil(len(words) / count)
    image = Image.new("L", (ceil(step * count), round(em * (leading * (depth - 1) + 1.4))), 255)
    strokes, found = Image.new("L", image.size, 255), rng.sample(range(len(words)), round(struck * len(words)))
    shade, nib, ticks = rng.randint(0, 150), rng.choice([1, 2, 2, 3]), rng.random() < 0.25
    pen = ImageDraw.Draw(image)
    for number, entry in enumerate(entries):
        x, y, length = 2 + number // depth * step, em * (1 + number % depth * leading), font.getlength(entry)
        mark = (x, y - 0.7 * em, x + 0.7 * em, y)
        if bullet in ("box", "ring"):
            (pen.rectangle if bullet == "box" else pen.ellipse)(mark, None, 0, 2)
        elif bullet == "dot":
            pen.circle((x + 0.35 * em, y - 0.35 * em), 0.15 * em, 0)
        x += (step - length) / 2 if centred else indent
        pen.text((x, y), entry, 0, font, anchor="ls")
        if number in found:
            stops = np.linspace(x - em * rng.uniform(0, 0.4), x + length + em * rng.uniform(0, 0.4), 3)
            paths = [[(stop, y - em * rng.uniform(0.15, 0.5)) for stop in stops]]
            if ticks:
                left = mark[0] if indent else x + length + 0.2 * em
                paths.append([(left, y - 0.4 * em), (left + 0.25 * em, y), (left + 0.7 * em, y - 0.8 * em)])
            for path in paths:
                ImageDraw.Draw(strokes).line(path, shade, nib)
    return ImageChops.multiply(image, strokes)


def _doodle(image: np.ndarray, keep_clear: list[tuple[int, int, int, int]], rng: Random) -> None:
    """A clump of shapes, in place of clip art."""
    x, y, reach = rng.randrange(image.shape[1]), rng.randrange(image.shape[0]), rng.randint(8, 70)
    drawn = image.copy()
    for _ in range(rng.randint(1, 12)):
        centre = (x + rng.randint(-reach, reach), y + rng.randint(-reach, reach))
        axes = (rng.randint(1, reach), rng.randint(1, reach))
        sweep, thickness = rng.choice([360, 200]), rng.choice([-1, 2, 4])
        cv2.ellipse(drawn, centre, axes, rng.randrange(180), 0, sweep, rng.randrange(240), thickness, cv2.LINE_AA)
    for left, top, width, height in keep_clear:
        drawn[top : top + height, left : left + width] = image[top : top + height, left : left + width]
    image[:] = drawn
