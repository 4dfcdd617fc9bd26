"""A shape from a file: typed marks, or the dark part of a picture."""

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
    from PIL import Image, ImageDraw

    from wordsearch.readers.picture import image

    picture = image.opened(data, name)
    picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    pixels = np.asarray(picture, int)
    # A shape may reach the edges, but seldom the corners. Where the corners differ, the lighter ones are the paper.
    corners = sorted(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], key=sum)
    marks = (abs(pixels - corners[-1]) > CONTRAST).any(axis=2)
    if not marks.any():
        raise WordSearchError(f"No shape stands out in {name}. Use a figure on a plain background.")
    flooded = Image.fromarray(np.pad(marks, 1)).copy()
    ImageDraw.floodfill(flooded, (0, 0), 255)
    figure = marks | ~np.asarray(flooded)[1:-1, 1:-1]
    is_outline = marks.sum() < OUTLINE_SHARE * figure.sum()  # A solid figure keeps its holes.
    return mask_of((figure if is_outline else marks).tolist())._replace(size=None)
