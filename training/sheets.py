"""Print a puzzle as a publisher might, and mark it as a solver might. Points are complex numbers, in pixels."""

import cmath
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from training.fonts import Face, any_face
from wordsearch import wordlists
from wordsearch.model import Position, Puzzle

CAPITAL = 24  # the height of the grid's capitals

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


@dataclass(frozen=True)
class Sheet:
    image: np.ndarray
    centres: dict[Position, complex]  # blanks too, and a ring of them around the grid
    spaced_text: list[tuple[float, float, float, float]]  # boxes of text that could pass for a row of a grid


@dataclass(frozen=True)
class _Block:
    image: Image.Image
    is_spaced: bool = False


def printed(puzzle: Puzzle, face: Face, others: list[Face], rng: Random, marked: bool) -> Sheet:
    """The grid in `face`, and the list and the page's other text in any of the `others`."""
    grid, centres, pitch = _grid(puzzle, face, rng)
    side = rng.choice(["below", "below", "below", "above", "right", "right", "left"])
    beside = side in ("left", "right")
    listed = _word_list(puzzle.words, grid.width, grid.height if beside else None, others, rng, marked)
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
    centres = {position: centre + origin for position, centre in centres.items()}
    for _ in range(rng.choice([0, 0, 3, 8])):
        _doodle(image, [(x, y, block.image.width, block.image.height) for block, x, y in placed], rng)
    if marked:
        image = _pen_marks(image, centres, pitch, rng)
    spaced = [(x, y, x + block.image.width, y + block.image.height) for block, x, y in placed if block.is_spaced]
    return Sheet(image, centres, spaced)


@lru_cache(maxsize=60_000)
def _glyph(face: Face, letter: str) -> tuple[Image.Image, int]:
    """The letter's ink, and how far its top is from the baseline."""
    image = Image.new("L", (4 * CAPITAL, 4 * CAPITAL))
    ImageDraw.Draw(image).text((CAPITAL, 3 * CAPITAL), letter, 255, face.sized(CAPITAL), anchor="ls")
    box = image.getbbox() or (0, 0, 1, 1)
    return image.crop(box), box[1] - 3 * CAPITAL


def _grid(puzzle: Puzzle, face: Face, rng: Random) -> tuple[Image.Image, dict[Position, complex], float]:
    grid = puzzle.grid
    widest = max(_glyph(face, letter)[0].width for letter in grid.alphabet)
    tall = CAPITAL * (1.35 + 2 * rng.random() ** 1.7)
    wide = max(widest * 1.03, tall * rng.choice([1, 1, 1, rng.uniform(0.55, 1.4)]))
    if face.is_fixed_width and rng.random() < 0.4:  # typed, with no spaces
        wide, tall = face.sized(CAPITAL).getlength("M") * rng.uniform(1, 1.15), CAPITAL * rng.uniform(1.35, 2.3)
    border = rng.randint(6, 24)
    image = Image.new("L", (round(wide * grid.width) + 2 * border, round(tall * grid.height) + 2 * border), 255)
    pen = ImageDraw.Draw(image)
    styles = ["plain", "ruled", "chequered", "round", "tiles"] if wide > max(widest + 3, 1.1 * CAPITAL) else ["plain"]
    (style,) = rng.choices(styles, [10, 8, 1, 1, 1][: len(styles)])
    line, thickness = rng.choice([0, 0, rng.randint(0, 210)]), rng.choice([1, 1, 2, 2, 3, 4])
    if rng.random() < 0.5:
        inset = rng.choice([0, border if style == "ruled" else rng.randint(0, border)])
        frame = (inset, inset, image.width - 1 - inset, image.height - 1 - inset)
        pen.rounded_rectangle(frame, rng.choice([0, 0, 15]), rng.choice([255, 255, 255, 200]), line, rng.randint(1, 5))
    middle = CAPITAL * (0.4 if "".join(grid.alphabet).islower() else 0.5)
    flush_left, sunk = rng.random() < 0.1, rng.uniform(-0.3, 0.3) * (tall - 1.35 * CAPITAL)
    ink, shade = rng.choice([0, 0, rng.randint(0, 110)]), rng.randint(165, 235)
    centres = {}
    for row in range(grid.height + 2):
        for column in range(grid.width + 2):
            x, y = border + (column - 0.5) * wide, border + (row - 0.5) * tall
            centres[row, column] = complex(x, y + sunk)
            if not (0 < row <= grid.height and 0 < column <= grid.width) or grid.at((row, column)) == " ":
                continue
            box = (x - wide / 2, y - tall / 2, x + wide / 2, y + tall / 2)
            if style == "ruled":
                pen.line([box[:2], (box[2], box[1]), box[2:], (box[0], box[3]), box[:2]], line, thickness)
            elif style == "chequered" and (row + column) % 2:
                pen.rectangle(box, shade)
            elif style == "round":
                pen.ellipse(box, None, line, min(2, thickness))
            elif style == "tiles":
                pen.rounded_rectangle((box[0] + 2, box[1] + 2, box[2] - 2, box[3] - 2), 6, shade)
            glyph, rise = _glyph(face, grid.at((row, column)))
            left = round(x - (min(widest, glyph.width + 0.5 * wide) if flush_left else glyph.width) / 2)
            baseline = round(y + sunk + middle)
            image.paste(ink if rng.random() < 0.97 else rng.randint(0, 130), (left, baseline + rise), glyph)
            centres[row, column] = complex(left + (glyph.width - 1) / 2, baseline - middle - 0.5)
    return image, centres, min(wide, tall)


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
        *blocks("Name: ________  Date: ______", rng.uniform(0.5, 0.8), 0.3),
        *blocks(title or "", rng.uniform(1, 2), 0.9),
        *blocks(rng.choice(INSTRUCTIONS), rng.uniform(0.55, 0.9), 0.5),
    ]
    return above, blocks(rng.choice(FOOTERS), rng.uniform(0.45, 0.8), 0.5)


def _word_list(
    words: Sequence[str], width: int, height: int | None, faces: list[Face], rng: Random, marked: bool
) -> _Block:
    if not words:
        return _Block(Image.new("L", (1, 1), 255))
    face = any_face(rng, faces, "".join(words) + "a,.1")
    font, leading = face.sized(CAPITAL * rng.uniform(0.6, 1.05)), rng.uniform(1.15, 1.9)
    if height is None and rng.random() < 0.25:
        text = rng.choice([", ", ", ", "   ", " - ", " "]).join(word.replace(" ", "\xa0") for word in words)
        lines = [line.replace("\xa0", " ") for line in _wrapped(text, font, width)]
        image = _paragraph(lines, font, leading, rng.random() < 0.5)
    else:
        image = _columns(words, font, leading, width, height, rng, marked)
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
    marked: bool,
) -> Image.Image:
    (bullet,) = rng.choices(["none", "box", "ring", "dot", "number"], [12, 3, 1, 1, 1])
    entries = [f"{number}. {word}" for number, word in enumerate(words, 1)] if bullet == "number" else words
    em, centred = font.size, bullet == "none" and rng.random() < 0.25
    indent = 0 if bullet in ("none", "number") else em * rng.uniform(0.95, 1.4)
    step = max(map(font.getlength, entries)) + indent + em * rng.uniform(0.7, 3)
    count = ceil(len(words) * em * leading / height) if height else max(1, min(6, int(width / step)))
    depth = ceil(len(words) / count)
    image = Image.new("L", (ceil(step * count), round(em * (leading * (depth - 1) + 1.4))), 255)
    strokes, struck = Image.new("L", image.size, 255), marked and rng.random() < 0.5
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
        if struck and rng.random() < 0.4:
            ends = [(end, y - em * rng.uniform(0.15, 0.55)) for end in (x - 3, x + length + 3)]
            ImageDraw.Draw(strokes).line(ends, rng.randint(50, 150), 2)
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


def _pen_marks(image: np.ndarray, centres: dict[Position, complex], pitch: float, rng: Random) -> np.ndarray:
    """Loops, strokes or highlighter along random runs of cells."""
    style = rng.choice(["loop", "loop", "loop", "stroke", "stroke", "highlight", "highlight", "rings"])
    shade, thickness = rng.randint(10, 160), rng.choice([1, 2, 2, 3])
    height, width = max(centres)
    layer = np.full_like(image, 255)
    for _ in range(rng.randint(2, max(3, height * width // 13))):
        row, column = rng.randrange(1, height), rng.randrange(1, width)
        down, right = rng.choice([(0, 1), (0, 1), (1, 0), (1, 0), (1, 1), (-1, 1)])
        places = [(row + down * step, column + right * step) for step in range(rng.randint(3, 10))]
        run = [centres[r, c] for r, c in places if 0 < r < height and 0 < c < width]
        if len(run) < 2:
            continue
        radius = max(0.55 * CAPITAL, pitch * rng.uniform(0.3, 0.52))
        heading = (run[-1] - run[0]) / abs(run[-1] - run[0])
        arc = [radius * heading * cmath.rect(1, cmath.pi * (step / 8 - 0.5)) for step in range(9)]
        if style == "loop":
            paths = [[*(run[-1] + z for z in arc), *(run[0] - z for z in arc), run[-1] + arc[0]]]
        elif style == "rings":
            paths = [[centre + side * z for side in (1, -1) for z in arc] for centre in run]
        else:
            paths = [[run[0] - 0.4 * radius * heading, run[len(run) // 2], run[-1] + 0.4 * radius * heading]]
        for path in paths:
            slip = complex(rng.gauss(0, 2), rng.gauss(0, 2))
            points = np.array([z + slip + complex(rng.gauss(0, 1), rng.gauss(0, 1)) for z in path])
            line = [np.column_stack([points.real, points.imag]).round().astype(np.int32)]
            if style == "highlight":
                cv2.polylines(layer, line, False, rng.randint(120, 235), round(radius * rng.uniform(1, 2)), cv2.LINE_AA)
            else:
                cv2.polylines(layer, line, False, shade, thickness, cv2.LINE_AA if thickness == 1 else cv2.LINE_8)
    return cv2.multiply(image, layer, scale=1 / 255)


def some_words(rng: Random, count: int) -> list[str]:
    case = rng.choice([str.upper, str.upper, str.lower, str.title])
    return [case(word) for word in rng.sample(wordlists.common(), count)]
