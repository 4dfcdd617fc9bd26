"""What goes into a reader, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import IO, TYPE_CHECKING, NamedTuple

from wordsearch.model import Position, Puzzle, WordSearchError

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Upload:
    """A file's content that is not on disk: standard input, or a file from the page."""

    name: str
    data: bytes


Source = str | PathLike[str] | IO[bytes] | IO[str] | bytes | Upload


class ReadingWarning(UserWarning):
    """Something that the owner of a file should know about how it was read."""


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
    left_out: tuple[str, ...] = ()  # text that may have been meant as words. The notes name it too
    place: str = ""  # in its file, such as "page 3"

    @property
    def signs(self) -> dict[Position, str]:
        """The sign that follows each unclear cell where the grid is shown."""
        return dict.fromkeys(self.doubtful, "?") | dict.fromkeys(self.repaired, "*")

    def notes_on_cells(self) -> list[str]:
        return [
            f"{state}, as (row, column): {', '.join(f'{self.puzzle.grid.at(at)} at {at}' for at in sorted(cells))}."
            for state, cells in (("Hard to read (?)", self.doubtful), ("Corrected to fit a word (*)", self.repaired))
            if cells
        ]


Result = Reading | WordSearchError


class ListReading(NamedTuple):
    """A word list as read from a file of its own."""

    words: Sequence[str]
    clues: Mapping[str, str] = {}
    notes: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()


class NoGridError(WordSearchError):
    """There is no puzzle here at all, as opposed to one that cannot be read."""


def is_file(given: object) -> bool:
    """Whether it is a `Path`, an open file or a file's bytes. No string is, so that a user's word opens nothing."""
    return isinstance(given, PathLike | bytes | Upload) or hasattr(given, "read")
