"""A sheet that we draw as SVG or PNG has only outlines or pixels, so its puzzle travels inside the file as well.

It is sealed with a digest of the drawing. A file that has been edited since is read by its looks, as any picture is.
"""

import re
import zlib
from base64 import b64decode, b64encode

_NAME = b"wordsearch-puzzle"
_SVG_END, _PNG_END = b"</svg>", b"\0\0\0\0IEND"
_SEALED = re.compile(
    rb'(?s)<metadata id="%b">(\d+) ([\w+/=]+)</metadata>|.{4}tEXt%b\0(\d+) ([\w+/=]+)\n.{4}' % (_NAME, _NAME)
)


def with_puzzle(drawing: bytes, stored: str) -> bytes:
    """The SVG or PNG with this stored form of its puzzle."""
    payload = b"%d %b" % (zlib.crc32(drawing), b64encode(stored.encode()))
    if drawing.startswith(b"\x89PNG"):
        chunk = b"tEXt%b\0%b\n" % (_NAME, payload)
        at, part = drawing.rindex(_PNG_END), (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    else:
        at, part = drawing.rindex(_SVG_END), b'<metadata id="%b">%b</metadata>' % (_NAME, payload)
    return drawing[:at] + part + drawing[at:]


def embedded_puzzle(data: bytes) -> str | None:
    """The stored form, if the file holds one and its drawing is as it was."""
    at = data.rfind(_NAME)
    match = _SEALED.search(data, max(0, at - 20)) if at > 0 else None
    if not match:
        return None
    digest, payload = filter(None, match.groups())
    is_unchanged = b"%d" % zlib.crc32(data[: match.start()] + data[match.end() :]) == digest
    return b64decode(payload + b"==").decode(errors="replace") if is_unchanged and len(payload) % 4 == 0 else None
