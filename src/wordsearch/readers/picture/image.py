"""A picture file's pixels: upright, opaque, of a workable size, and with no metadata."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from math import ceil, sqrt

import numpy as np
from PIL import Image, ImageOps, ImageStat

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.page import Page
from wordsearch.readers.picture import check_extra

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
WORKING_PIXELS = 17_000_000  # a larger picture is shrunk by a whole factor

_HEIF_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif", b"ftypmsf")
_SHRINK = "Crop it to the puzzle, or save it at a lower resolution."


def opened(source: bytes | Image.Image, name: str) -> Image.Image:
    with _explained(name):
        image = _decoded(source, name).copy()  # no longer tied to its decoder, which may rely on the metadata
    image.info = {}
    return image


def frames_in(tiff: bytes, name: str) -> list[Page]:
    """A frame is decoded only if it is read."""

    def frame(index: int) -> Image.Image:
        with _explained(name):
            image = Image.open(BytesIO(tiff), formats=["TIFF"])
            image.seek(index)
        return image

    with _explained(name):
        count = getattr(frame(0), "n_frames", 1)
    limits.enforce(count, limits.PAGES, f"pages in {name}", "Save the puzzle's page as a file of its own.")
    return [Page((), f"page {at + 1}" if count > 1 else "", pictures=[partial(frame, at)]) for at in range(count)]


@contextmanager
def _explained(name: str) -> Iterator[None]:
    """Pillow's errors as ours."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's, about size and odd metadata
            yield
    except WordSearchError:
        raise
    except Image.DecompressionBombError:
        raise WordSearchError(f"Too many pixels in {name}: the limit is {limits.PIXELS:,}. {_SHRINK}") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise WordSearchError(
            f"Cannot open the picture {name}: it is damaged or cut short. Copy it again, or save it as PNG or JPEG."
        ) from None


def _identified(data: bytes, name: str) -> Image.Image:
    if not data.startswith(_HEIF_BRANDS, 4):
        return Image.open(BytesIO(data), formats=FORMATS)
    check_extra(name, "pillow_heif")
    from pillow_heif import register_heif_opener

    register_heif_opener()
    # An AVIF may bear one of these brands too, and the HEIF decoder would take it and then fail.
    return Image.open(BytesIO(data), formats=("AVIF", "HEIF"))


def _decoded(source: bytes | Image.Image, name: str) -> Image.Image:
    image = _identified(source, name) if isinstance(source, bytes) else source
    limits.enforce(image.width * image.height, limits.PIXELS, f"pixels in {name}", _SHRINK)
    image.draft(None, (image.width // _excess(image), image.height // _excess(image)))
    image = _opaque(image)
    image = image.reduce(excess) if (excess := _excess(image)) > 1 else image  # either step would copy a whole photo
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _excess(image: Image.Image) -> int:
    return max(1, min(ceil(sqrt(image.width * image.height / WORKING_PIXELS)), *image.size))


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow would clip these to 8 bits, not scale them
        values = np.asarray(image, np.float32)
        return Image.fromarray((values * (255 / max(1, values.max()))).astype(np.uint8)).convert("RGB")
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image.convert("RGBA")
    alpha = image.getchannel("A")
    is_white_ink = 0 < ImageStat.Stat(alpha).mean[0] < 128 and ImageStat.Stat(image.convert("L"), alpha).mean[0] > 220
    paper = Image.new("RGB", image.size, "black" if is_white_ink else "white")
    paper.paste(image, mask=alpha)
    paper.info = image.info
    return paper
