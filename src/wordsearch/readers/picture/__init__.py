"""Read a puzzle from a picture: image → spots → grids → cells, and the text around the grid → word list."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from wordsearch.model import Grid, Rules, WordSearchError
from wordsearch.readers.files import File
from wordsearch.readers.page import Page
from wordsearch.readers.reading import Reading

if TYPE_CHECKING:
    from PIL.Image import Image

WordsFor = Callable[[Grid], Sequence[str]]


def check_extra(name: str, *modules: str) -> None:
    """Refuse a picture if these modules of the photo extra are not installed."""
    if not all(map(find_spec, modules)):
        raise WordSearchError(
            f"{name} is a picture, and reading pictures needs the photo extra. "
            'Install it from your clone of the project: pip install ".[photo]"'
        )


def read_picture(source: "bytes | Image", name: str, words_for: WordsFor, rules: Rules) -> list[Reading]:
    """The puzzles in a picture. If `words_for(grid)` gives words, they stand in for the printed list."""
    check_extra(name, "cv2", "onnxruntime", "rapidocr")
    from wordsearch.readers.picture.image import opened
    from wordsearch.readers.picture.page import read_page

    return read_page(opened(source, name), name, words_for, rules)


def frames(file: File) -> list[Page]:
    """A page for each picture in the file. Only a TIFF's further frames are pages: others' are moments or previews."""
    if not file.data.startswith((b"II*\0", b"MM\0*")):
        return [Page((), pictures=[lambda: file.data])]
    from wordsearch.readers.picture.image import frames_in

    return frames_in(file.data, file.name)
