"""HEIC and AVIF, and that only the first loads a decoder of its own."""

import subprocess
import sys
from io import BytesIO

import pillow_heif
import pytest
from PIL import Image

from wordsearch import WordSearchError
from wordsearch.readers import picture
from wordsearch.readers.picture.image import opened

DECODE = """
import sys
from wordsearch.readers.picture.image import opened
image = opened(sys.stdin.buffer.read(), "grey")
print(image.size, round(image.getpixel((9, 9))[0], -1), "pillow_heif" in sys.modules)
"""


def grey(format, brand=None):
    image, file = Image.new("RGB", (96, 64), (100, 100, 100)), BytesIO()
    if format == "HEIF":
        pillow_heif.from_pillow(image).save(file)
    else:
        image.save(file, format)
    data = file.getvalue()
    return data[:8] + brand + data[12:] if brand else data


@pytest.mark.parametrize(
    ("format", "brand", "is_loaded"),
    [
        ("JPEG", None, False),
        ("AVIF", None, False),
        ("AVIF", b"mif1", True),
        ("HEIF", None, True),
        ("HEIF", b"mif1", True),
    ],
)
def test_the_heic_decoder_loads_only_where_it_may_be_needed(format, brand, is_loaded):
    done = subprocess.run([sys.executable, "-c", DECODE], input=grey(format, brand), capture_output=True)
    assert done.stdout.decode().strip() == f"(96, 64) 100 {is_loaded}", done.stderr


def test_without_the_extra_a_heic_file_names_it(monkeypatch):
    monkeypatch.setattr(picture, "find_spec", lambda name: None)
    with pytest.raises(WordSearchError, match="needs the photo extra"):
        opened(grey("HEIF"), "mask.heic")
