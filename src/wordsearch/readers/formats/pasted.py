"""Pictures within a document."""

import re
import warnings
from base64 import b64decode
from io import BytesIO
from typing import IO
from urllib.parse import unquote_to_bytes

_LEAST_SIDE = 80  # pixels: five cells of the smallest letters that can be read
_HEAD = 1 << 20  # bytes, within which a picture states its size
_EMBEDDED = re.compile(r"(?i)\s*data:(?!image/svg)[^,]{0,100};base64,")


def is_embedded(address: str) -> bool:
    """Whether it holds the pixels itself. An SVG does not count, since it could link to other files."""
    return bool(_EMBEDDED.match(address))


def embedded_bytes(address: str) -> bytes:
    """None at all for a link or a damaged picture."""
    try:
        return b64decode(unquote_to_bytes(address.partition(",")[2]) + b"==") if is_embedded(address) else b""
    except ValueError:
        return b""


def may_hold_grid(stream: IO[bytes]) -> bool:
    """Whether it is made of pixels, and is larger than an icon. Only its header is read."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(stream.read(_HEAD)), formats=["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"])
    except Image.DecompressionBombError:
        return True  # the picture reader refuses it by name
    except (OSError, ValueError):
        return bool(stream.read(1))  # a large one may keep its header further on
    return min(picture.size) >= _LEAST_SIDE
