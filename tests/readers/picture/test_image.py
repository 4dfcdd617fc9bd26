import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from wordsearch.model import Direction, Match, WordSearchError
from wordsearch.readers.picture.image import WORKING_PIXELS, opened
from wordsearch.readers.reading import Photo
from wordsearch.writers.photo import marked_photo

ORIENTATION, MAKE = 0x112, 0x10F


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def from_a_phone(mode="RGB", format="JPEG"):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, MAKE: "SecretPhone"})
    return saved(Image.new(mode, (300, 200), "white"), format, exif=exif, comment="SecretPlace")


def png_header(width, height):
    """A PNG file that claims a size, and has no pixels to decode."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0), b"IDAT"]
    packed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(packed)


@pytest.mark.parametrize("mode, format", [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG"), ("RGB", "WEBP")])
def test_a_photo_is_set_upright(mode, format):
    assert opened(from_a_phone(mode, format), "photo").size == (200, 300)


@pytest.mark.parametrize("ink, paper", [(0, 255), (255, 0)])
def test_transparent_paper_contrasts_with_the_ink(ink, paper):
    image = Image.new("LA", (4, 4), (ink, 0))
    image.putpixel((0, 0), (ink, 255))
    assert np.asarray(opened(saved(image), "page"))[0, :2, 0].tolist() == [ink, paper]


def test_sixteen_bits_keep_their_contrast():
    image = Image.fromarray(np.array([[13107, 65535]], np.uint16))
    assert np.asarray(opened(saved(image), "scan"))[0, :, 0].tolist() == pytest.approx([51, 255], abs=1)


@pytest.mark.parametrize("format", ["JPEG", "PNG"])
def test_a_large_picture_is_shrunk(format):
    image = opened(saved(Image.new("L", (6000, 4000)), format), "photo")
    assert WORKING_PIXELS / 4 < image.width * image.height <= WORKING_PIXELS


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_before_decoding(side):
    with pytest.raises(WordSearchError, match=r"Too many pixels in huge\.png.*120,000,000"):
        opened(png_header(side, side), "huge.png")


@pytest.mark.parametrize("data", [b"", b"\xff\xd8\xff", from_a_phone()[:-300], png_header(50, 50)], ids=len)
def test_a_damaged_file_is_refused(data):
    with pytest.raises(WordSearchError, match=r"photo\.jpg: it is damaged or cut short"):
        opened(data, "photo.jpg")


def photo_of(image):
    return Photo(
        image, {(row, column): (40.0 * column, 40.0 * row) for row in range(1, 5) for column in range(1, 5)}, 40
    )


@pytest.mark.parametrize("format", ["png", "jpg"])
def test_a_marked_photo_has_no_metadata(format):
    assert b"Secret" not in marked_photo(photo_of(Image.open(BytesIO(from_a_phone()))), [], [], format)


def test_answers_and_doubts_are_drawn_where_they_stand():
    photo = photo_of(Image.new("RGB", (200, 200), "white"))
    image = Image.open(BytesIO(marked_photo(photo, [Match("cat", (1, 2), Direction.E, 3)], [(3, 1)], "png")))
    painted = {position for position, centre in photo.centres.items() if image.getpixel(centre) != (255, 255, 255)}
    assert painted == {(1, 2), (1, 3), (1, 4)}
    assert image.getpixel((40, 138)) == (213, 0, 0)
