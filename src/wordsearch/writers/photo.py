"""The answers, drawn on the picture that the puzzle was read from."""

from collections.abc import Collection, Iterable
from io import BytesIO
from itertools import cycle, islice

from PIL import ImageDraw

from wordsearch.model import Match, Position, limits
from wordsearch.readers.reading import Photo
from wordsearch.writers.capsules import COLOURS, Point, capsules, square

DOUBT_COLOUR = "#d50000"
SMOOTH_PITCH = 90  # pixels; Pillow's lines are jagged, so smaller cells are drawn large and then shrunk


def marked_photo(photo: Photo, matches: Iterable[Match], doubtful: Collection[Position], format: str) -> bytes:
    """A "png" or "jpg" file with a capsule round each match and a box round each doubtful cell, and no metadata."""
    drawn = list(islice(matches, limits.DRAWN_MATCHES + 1))
    limits.enforce(len(drawn), limits.DRAWN_MATCHES, "matches to draw", "Write them as text, JSON or CSV.")
    zoom = max(1, min(round(SMOOTH_PITCH / photo.pitch), 4000 // max(photo.image.size)))
    canvas = photo.image.resize((photo.image.width * zoom, photo.image.height * zoom))
    pen, width = ImageDraw.Draw(canvas, "RGBA"), max(1, round(photo.pitch * zoom / 16))
    size = max(photo.centres)

    def draw(outline: list[Point], colour: str, fill: str | None) -> None:
        points = [(_pixel(photo, size, point) + 0.5 + 0.5j) * zoom for point in outline]
        pairs = [(point.real, point.imag) for point in points]
        if fill:
            pen.polygon(pairs, fill)
        pen.line([*pairs, *pairs[:2]], colour, width, joint="curve")

    for match, colour in zip(drawn, cycle(COLOURS)):
        for outline in capsules(match.cells):
            draw(outline, colour, f"{colour}38")
    for cell in doubtful:
        draw(square(cell), DOUBT_COLOUR, None)
    marked = canvas.reduce(zoom)
    marked.info = {}
    # PNG's usual compression takes seconds longer on a photo.
    marked.save(file := BytesIO(), "PNG" if format == "png" else "JPEG", compress_level=1, quality=88)
    return file.getvalue()


def _pixel(photo: Photo, size: Position, point: Point) -> complex:
    """Where a point of the grid is in the picture, going by the four cells nearest to it."""
    row, column = (min(max(1, int(at)), side - 1) for at, side in zip(point, size, strict=True))
    down, right = point[0] - row, point[1] - column
    return sum(
        complex(*photo.centres[row + y, column + x]) * (down if y else 1 - down) * (right if x else 1 - right)
        for y in (0, 1)
        for x in (0, 1)
    )
