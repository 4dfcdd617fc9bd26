"""A grid with its word list, title and clues."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from wordsearch.model.grid import Grid, GridLike


@dataclass(frozen=True, init=False)
class Puzzle:
    """The words are as listed: in order, with any repeats. `clues` holds the clue of each word that has one."""

    grid: Grid
    words: tuple[str, ...]
    title: str | None
    clues: Mapping[str, str] = field(hash=False)

    def __init__(
        self,
        grid: GridLike,
        words: str | Iterable[str] = (),
        title: str | None = None,
        clues: Mapping[str, str] | None = None,
    ) -> None:
        object.__setattr__(self, "grid", Grid(grid))
        object.__setattr__(self, "words", (words,) if isinstance(words, str) else tuple(words))
        object.__setattr__(self, "title", title or None)
        object.__setattr__(
            self, "clues", {word: clues[word] for word in self.words if clues.get(word)} if clues else {}
        )

    def _repr_svg_(self) -> str | None:
        from wordsearch.writers.notebook import svg

        return svg(self.grid, self.words, None, self.title)
