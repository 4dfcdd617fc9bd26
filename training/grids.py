"""Print a grid as a publisher or a game might. Points are complex numbers, in pixels."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from string import ascii_uppercase

from PIL import Image, ImageDraw

from training.fonts import CAPITAL, Face, any_face
from wordsearch.model import Position, Puzzle

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class PrintedGrid:
    """The letters are a mask of their own, so that marks can go behind them."""

    ground: Image.Image
    letters: Image.Image
    centres: dict[Position, complex]  # blanks too, and a ring of them around the grid
    filled: set[Position]
    coordinates: dict[Position, str]  # what is printed in that ring
    pitch: complex

    @property
    def is_tinted(self) -> bool:
        """Whether much of the ground is a pale grey, which a scan in black and white could turn all black."""
        return sum(self.ground.histogram()[160:240]) > 0.2 * self.ground.width * self.ground.height


def printed_grid(puzzle: Puzzle, face: Face, others: list[Face], rng: Random) -> PrintedGrid:
    grid = puzzle.grid
    texts = {position: grid.at(position) for position in grid.positions() if grid.at(position) != " "}
    dots = rng.randint(7, 12) if rng.random() < 0.07 else CAPITAL
    glyphs = {text: _glyph(face, text, dots) for text in set(texts.values())}
    widest = max(glyph.width for glyph, _ in glyphs.values())
    tall = CAPITAL * (1.35 + 2 * rng.random() ** 1.7)
    wide = max(widest * 1.03, tall * rng.choice([1, 1, 1, rng.uniform(0.55, 1.4)]))
    if face.is_fixed_width and max(map(len, glyphs)) == 1 and rng.random() < 0.4:  # typed, with no spaces
        wide, tall = face.sized(CAPITAL).getlength("M") * rng.uniform(1, 1.15), CAPITAL * rng.uniform(1.35, 2.3)
    has_room = wide > max(widest + 3, 1.1 * CAPITAL)
    coordinates = _coordinates(grid.height, grid.width, rng) if has_room and rng.random() < 0.12 else {}
    border = round(max(wide, tall)) + 4 if coordinates else rng.randint(6, 24)
    ground = Image.new("L", (round(wide * grid.width) + 2 * border, round(tall * grid.height) + 2 * border), 255)
    middles = {
        (row, column): complex(border + (column - 0.5) * wide, border + (row - 0.5) * tall)
        for row in range(grid.height + 2)
        for column in range(grid.width + 2)
    }
    pitch = complex(wide, tall)
    _rule(ground, {at: _box(middles[at], middles[at], pitch) for at in texts}, border, has_room, rng)
    _fill_hole(ground, puzzle, middles, pitch, others, rng)
    label_face, size = rng.choice([face, any_face(rng, others)]), rng.choice([1, rng.uniform(0.55, 1)])
    shade = rng.choice([0, rng.randint(0, 170)])
    for position, label in coordinates.items():
        font = label_face.sized(CAPITAL * min(size, wide / (len(label) * CAPITAL)))
        ImageDraw.Draw(ground).text((middles[position].real, middles[position].imag), label, shade, font, anchor="mm")

    letters = Image.new("L", ground.size)
    rise_to_middle = CAPITAL * (0.4 if "".join(glyphs).islower() else 0.5)
    flush_left, sunk = rng.random() < 0.1, rng.uniform(-0.3, 0.3) * (tall - 1.35 * CAPITAL) * (not coordinates)
    centres = {position: middle + 1j * sunk for position, middle in middles.items()}
    for position, text in texts.items():
        glyph, rise = glyphs[text]
        left = round(centres[position].real - (min(widest, glyph.width + wide / 2) if flush_left else glyph.width) / 2)
        baseline = round(centres[position].imag + rise_to_middle)
        letters.paste(255 if rng.random() < 0.97 else rng.randint(125, 255), (left, baseline + rise), glyph)
        centres[position] = complex(left + (glyph.width - 1) / 2, baseline - rise_to_middle - 0.5)
    return PrintedGrid(ground, letters, centres, set(texts), coordinates, pitch)


@lru_cache(maxsize=60_000)
def _glyph(face: Face, text: str, dots: int) -> tuple[Image.Image, int]:
    """A cell's ink, and how far its top is from the baseline. With few `dots` to a capital, it is a pixel font's."""
    image = Image.new("L", (5 * dots, 4 * dots))
    pen = ImageDraw.Draw(image)
    pen.fontmode = "L" if dots == CAPITAL else "1"
    pen.text((dots, 3 * dots), text, 255, face.sized(dots), anchor="ls")
    image = image.resize((5 * CAPITAL, 4 * CAPITAL), Image.Resampling.NEAREST)
    box = image.getbbox() or (0, 0, 1, 1)
    return image.crop(box), box[1] - 3 * CAPITAL


def _box(first: complex, last: complex, pitch: complex) -> Box:
    start, end = first - pitch / 2, last + pitch / 2
    return start.real, start.imag, end.real, end.imag


def _coordinates(height: int, width: int, rng: Random) -> dict[Position, str]:
    """Numbers or letters along some of the sides."""
    first = rng.choice([0, 1, 1, 1, 8])
    numbers = [str(first + count) for count in range(max(height, width))]
    across, down = rng.choice([(numbers, numbers)] * 3 + [(ascii_uppercase, numbers), (numbers, ascii_uppercase)])
    top, bottom = ({(row, at + 1): across[at] for at in range(width)} for row in (0, height + 1))
    left, right = ({(at + 1, column): down[at] for at in range(height)} for column in (0, width + 1))
    return rng.choice([top | left, top | left, top | left | bottom | right, bottom | left, top | right, left, top])


def _rule(ground: Image.Image, cells: dict[Position, Box], border: int, has_room: bool, rng: Random) -> None:
    """A frame, and lines or tints for the cells."""
    pen = ImageDraw.Draw(ground)
    (style,) = (
        rng.choices(["plain", "ruled", "chequered", "round", "tiles"], [10, 8, 1, 1, 2]) if has_room else ["plain"]
    )
    line, thickness = rng.choice([0, 0, rng.randint(0, 210)]), rng.choice([1, 1, 2, 2, 3, 4])
    if rng.random() < 0.5:
        inset = border if border > CAPITAL else rng.choice([0, border if style == "ruled" else rng.randint(0, border)])
        frame = (inset, inset, ground.width - 1 - inset, ground.height - 1 - inset)
        pen.rounded_rectangle(frame, rng.choice([0, 0, 15]), rng.choice([255, 255, 255, 200]), line, rng.randint(1, 5))
    shade = rng.randint(165, 235)
    for (row, column), (left, top, right, bottom) in cells.items():
        if style == "ruled":
            pen.line([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], line, thickness)
        elif style == "chequered" and (row + column) % 2:
            pen.rectangle((left, top, right, bottom), shade)
        elif style == "round":
            pen.ellipse((left, top, right, bottom), None, line, min(2, thickness))
        elif style == "tiles":
            pen.rounded_rectangle((left + 2, top + 2, right - 2, bottom - 2), 6, shade)


def _fill_hole(
    ground: Image.Image,
    puzzle: Puzzle,
    middles: dict[Position, complex],
    pitch: complex,
    faces: list[Face],
    rng: Random,
) -> None:
    """Where the blanks make one rectangle, the title goes there, perhaps in a box."""
    blanks = [position for position in puzzle.grid.positions() if puzzle.grid.at(position) == " "]
    if not blanks or not puzzle.title:
        return
    first, last = min(blanks), max(blanks)
    if len(blanks) != (last[0] - first[0] + 1) * (last[1] - first[1] + 1):
        return
    left, top, right, bottom = _box(middles[first], middles[last], pitch - complex(8, 8))
    paper, ink = rng.choice([(255, 0), (255, 0), (210, 0), (40, 255)])
    pen, face = ImageDraw.Draw(ground), any_face(rng, faces, puzzle.title)
    pen.rounded_rectangle((left, top, right, bottom), rng.choice([0, 8]), paper, rng.choice([paper, 0, 0]), 2)
    fit = min(0.85 * (right - left) / face.sized(CAPITAL).getlength(puzzle.title), 0.55 * (bottom - top) / CAPITAL)
    pen.text(((left + right) / 2, (top + bottom) / 2), puzzle.title, ink, face.sized(CAPITAL * fit), anchor="mm")
