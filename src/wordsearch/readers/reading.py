"""What goes into a reader, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING

from wordsearch.model import Position, Puzzle

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Upload:
    """A file's content that is not on disk: standard input, or a file from the page."""

    name: str
    data: bytes


Source = str | PathLike[str] | Upload


@dataclass(frozen=True)
class Photo:
    """A picture, and where each cell of its grid stands, in pixels."""

    image: "Image"
    centres: Mapping[Position, tuple[float, float]]
    pitch: float


@dataclass(frozen=True)
class Reading:
    """A puzzle as understood, with what its owner should know about how it was read."""

    puzzle: Puzzle
    notes: tuple[str, ...] = ()
    doubtful: frozenset[Position] = frozenset()
    repaired: frozenset[Position] = frozenset()
    photo: Photo | None = None
