"""The part of a photo that the page shows."""

from base64 import b64encode
from io import BytesIO

from wordsearch.model import Grid
from wordsearch.readers.reading import Photo
from wordsearch.web import replies

MARGIN = 1.1  # cells, from the middles of the outermost letters
SIDE = 1400  # pixels


def around_grid(photo: Photo, grid: Grid) -> replies.Photo:
    from PIL import ImageOps

    xs, ys = zip(*photo.centres.values(), strict=True)
    margin, (width, height) = MARGIN * photo.pitch, photo.image.size
    left, top = round(max(0, min(xs) - margin)), round(max(0, min(ys) - margin))
    right, bottom = round(min(width, max(xs) + margin)), round(min(height, max(ys) + margin))
    part = photo.image.crop((left, top, right, bottom))
    part.thumbnail((SIDE, SIDE))
    part = ImageOps.autocontrast(part, cutoff=0.5, preserve_tone=True)  # marks are lost on a dim photo
    part.save(jpeg := BytesIO(), "JPEG", quality=85)

    def in_cells(x: float, y: float) -> tuple[float, float]:
        return round((x - left) / photo.pitch, 3), round((y - top) / photo.pitch, 3)

    columns = range(1, grid.width + 1)
    centres = [[in_cells(*photo.centres[row, column]) for column in columns] for row in range(1, grid.height + 1)]
    return replies.Photo(
        f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}", *in_cells(right, bottom), centres
    )
