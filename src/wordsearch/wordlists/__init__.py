"""The bundled word lists, in lower case and in alphabetical order. `NOTICES.txt` has their sources and licences."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


def english() -> tuple[str, ...]:
    """A dictionary, with inflections and with both American and British spellings. It holds nothing rude."""
    return _words("english.txt.gz")


def common() -> tuple[str, ...]:
    """Everyday words of 3 to 12 letters, for random puzzles."""
    return _words("common.txt.gz")


def rude() -> tuple[str, ...]:
    """What a teacher would not want in a grid."""
    return _words("rude.txt")


@cache
def _words(name: str) -> tuple[str, ...]:
    import gzip

    data = (FOLDER / name).read_bytes()
    return tuple((gzip.decompress(data) if name.endswith(".gz") else data).decode().split())
