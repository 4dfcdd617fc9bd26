"""A shape from a file: typed marks, or the dark part of a picture."""

from itertools import product

from wordsearch.generator.shapes import Shape, mask_of, shape_of
from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import Kind, opened, text_of
from wordsearch.readers.reading import Source

PICTURE_SIDE = 600  # pixels that are kept
CONTRAST = 48  # of 255, between the shape and its background
OUTLINE_SHARE = 1 / 3  # marks that cover less of the figure that they enclose are only its outline


def read_shape(source: Source, encoding: str = "utf-8") -> Shape:
    """The shape in a text file, which has one character for each cell, or in a picture, which takes any size."""
    file = opened(source, encoding)
    if file.kind is Kind.PICTURE:
        return _pictured(file.data, file.name)
    if file.kind is not Kind.TEXT:
        raise WordSearchError(f"{file.name} is a {file.kind.value}. Give the shape as plain text or as a picture.")
    limits.enforce(len(file.data), 8 * limits.GENERATED_CELLS, f"bytes in {file.name}", "Use a smaller mask.")
    return shape_of(text_of(file).expandtabs().split("\n"))


def _pictured(data: bytes, name: str) -> Shape:
    import numpy as np

    from wordsearch.readers.picture import image

    picture = image.opened(data, name)
    picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    pixels = np.asarray(picture, int)
    # A shape may reach the edges, but seldom the corners. Where the corners differ, the lighter ones are the paper.
    corners = sorted(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], key=sum)
    marks = (abs(pixels - corners[-1]) > CONTRAST).any(axis=2)
    if not marks.any():
        raise WordSearchError(f"No shape stands out in {name}. Use a figure on a plain background.")
    return mask_of(_filled_in(marks.tolist()))._replace(size=None)


def _filled_in(marks: list[list[bool]]) -> list[list[bool]]:
    """The marks with all that they enclose, if they are an outline. A solid figure keeps its holes."""
    height, width = len(marks), len(marks[0])
    figure = [[True] * width for _ in marks]
    outside = [*product((0, height - 1), range(width)), *product(range(height), (0, width - 1))]
    while outside:
        y, x = outside.pop()
        if 0 <= y < height and 0 <= x < width and figure[y][x] and not marks[y][x]:
            figure[y][x] = False
            outside += (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)
    return figure if sum(map(sum, marks)) < OUTLINE_SHARE * sum(map(sum, figure)) else marks
