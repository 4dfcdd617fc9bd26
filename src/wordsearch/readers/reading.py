"""What goes into a reader, and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.model import Grid, GridLike, Position, Puzzle, WordSearchError
from wordsearch.model.errors import quoted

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


class NoGridError(WordSearchError):
    """There is no grid here, so another page may be tried."""


class Request(NamedTuple):
    """What a format's reader needs to know besides the file's content."""

    name: str
    page: int | None = None
    given: Callable[[Grid], Sequence[str]] | None = None  # the user's words, as read beside a grid

    def words_for(self, grid: Grid) -> Sequence[str]:
        return self.given(grid) if self.given else ()

    def chosen(self, count: int, what: str) -> int:
        """Which of `count` pages or grids is meant, from 0."""
        if self.page is not None and not 0 < self.page <= count:
            raise WordSearchError(
                f"{self.name} has {count} {what}{'s' * (count != 1)}, so there is no number {self.page}. "
                "Choose a lower --page, counting from 1."
            )
        return (self.page or 1) - 1


def checked_grid(rows: GridLike, name: str) -> Grid:
    """The grid, or the model's refusal with the file's name before it."""
    try:
        return Grid(rows)
    except WordSearchError as error:
        raise WordSearchError(f"{name}: {error}") from None


def passed_over_note(texts: Sequence[str], name: str) -> tuple[str, ...]:
    if not texts:
        return ()
    shown = ", ".join(quoted(text, 40) for text in texts[:5]) + ", …" * (len(texts) > 5)
    return (f"Not taken as words in {name}: {shown}.",)
