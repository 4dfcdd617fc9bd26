"""A grid with its word list and title."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordsearch.model.grid import Grid, GridLike


@dataclass(frozen=True, init=False)
class Puzzle:
    """The words are as listed: in order, with any repeats."""

    grid: Grid
    words: tuple[str, ...]
    title: str | None

    def __init__(self, grid: GridLike, words: str | Iterable[str] = (), title: str | None = None) -> None:
        object.__setattr__(self, "grid", Grid(grid))
        object.__setattr__(self, "words", (words,) if isinstance(words, str) else tuple(words))
        object.__setattr__(self, "title", title or None)

    def _repr_svg_(self) -> str | None:
        from wordsearch.writers.notebook import svg

        return svg(self.grid, self.words, None, self.title)
