"""Files as people have them, read into puzzles."""

from collections.abc import Sequence
from pathlib import Path

from wordsearch.model import Grid, Puzzle
from wordsearch.readers.reading import Reading, Source, Upload


def _text(source: Source, encoding: str) -> str:
    return (source.data if isinstance(source, Upload) else Path(source).read_bytes()).decode(encoding)


def read(path: Source, words: Source | None = None, *, encoding: str = "utf-8", page: int | None = None) -> Puzzle:
    """The puzzle in a file. `words` names a file whose list replaces the puzzle's own."""
    return understand(path, word_file=words, encoding=encoding, page=page).puzzle


def understand(
    source: Source,
    *,
    word_file: Source | None = None,
    words: Sequence[str] = (),
    encoding: str = "utf-8",
    page: int | None = None,
) -> Reading:
    rows, _, listed = _text(source, encoding).strip().partition("\n\n")
    grid = Grid([row.split() if " " in row else row for row in rows.splitlines()])
    if word_file:
        words = read_words(word_file, encoding=encoding)
    return Reading(Puzzle(grid, words or filter(None, map(str.strip, listed.splitlines()))))


def read_words(source: Source, *, encoding: str = "utf-8", grid: Grid | None = None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _text(source, encoding).splitlines())))
