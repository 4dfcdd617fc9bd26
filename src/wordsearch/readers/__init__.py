"""Files as people have them, read into puzzles and word lists."""

import warnings
from collections.abc import Iterable
from typing import Unpack

from wordsearch.model import Puzzle, RuleOptions, WordSearchError, whole_number
from wordsearch.readers.puzzle_files import PuzzleFile
from wordsearch.readers.reading import Reading, ReadingWarning, Source


def read(
    path: Source,
    words: Source | Iterable[str] | None = None,
    *,
    encoding: str = "utf-8",
    page: int | None = None,
    puzzle: int | None = None,
    **rules: Unpack[RuleOptions],
) -> Puzzle:
    """The puzzle in a file of any supported format. `words`, a list or a file of them, replace the puzzle's own.

    Of several puzzles it is the first, or the one numbered `puzzle`, or the first on a PDF's `page`.
    Each doubt about the reading is raised as a `ReadingWarning`.
    """
    for number in (page, puzzle):
        if number is not None:
            whole_number(number, "page or puzzle", least=1)
    reading = PuzzleFile(path, words, encoding, page, **rules).chosen(puzzle)
    for note in (*reading.notes, *reading.notes_on_cells()):
        warnings.warn(note, ReadingWarning, stacklevel=2)
    return reading.puzzle


def read_all(
    path: Source, words: Source | Iterable[str] | None = None, *, encoding: str = "utf-8", **rules: Unpack[RuleOptions]
) -> list[Reading]:
    """Every puzzle in the file, each with its notes. If any of them cannot be read, that one's error is raised."""
    results, readings = PuzzleFile(path, words, encoding, None, **rules).every(), []
    for number, result in enumerate(results, 1):
        if isinstance(result, WordSearchError):
            raise WordSearchError(f"Puzzle {number}: {result}") if len(results) > 1 else result
        readings.append(result)
    return readings
