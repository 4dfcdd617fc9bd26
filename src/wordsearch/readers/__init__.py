"""Files as people have them, read into puzzles and word lists."""

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Unpack

from wordsearch.model import Puzzle, RuleOptions, Rules, WordSearchError, quoted
from wordsearch.model.puzzle import words_in
from wordsearch.readers.files import Kind, opened
from wordsearch.readers.puzzle_files import PuzzleFile, Request
from wordsearch.readers.reading import Reading, ReadingWarning, Result, Source, Upload

__all__ = [
    "PuzzleFile",
    "Reading",
    "ReadingWarning",
    "chosen",
    "every_puzzle",
    "puzzle_file",
    "read",
    "read_all",
    "understand",
]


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
    word_file, listed = _file_or_list(words)
    reading = understand(path, word_file=word_file, words=listed, encoding=encoding, page=page, puzzle=puzzle, **rules)
    for note in (*reading.notes, *reading.notes_on_cells()):
        warnings.warn(note, ReadingWarning, stacklevel=2)
    return reading.puzzle


def read_all(
    path: Source, words: Source | Iterable[str] | None = None, *, encoding: str = "utf-8", **rules: Unpack[RuleOptions]
) -> list[Reading]:
    """Every puzzle in the file, each with its notes. If any of them cannot be read, that one's error is raised."""
    results = every_puzzle(path, *_file_or_list(words), encoding=encoding, **rules)
    for number, result in enumerate(results, 1):
        if isinstance(result, WordSearchError):
            raise WordSearchError(f"Puzzle {number}: {result}") if len(results) > 1 else result
    return [result for result in results if isinstance(result, Reading)]


def every_puzzle(
    source: Source,
    word_file: Source | None,
    words: Sequence[str] = (),
    *,
    encoding: str,
    page: int | None = None,
    **rules: Unpack[RuleOptions],
) -> list[Result]:
    """Each puzzle, or the error that refuses it. Outside a PDF, `page` picks one puzzle, whose error is raised."""
    file = puzzle_file(source, word_file, words, encoding, page, Rules(**rules))
    return [chosen(file, page)] if page and not file.page else list(map(file.finished, file.puzzles()))


def understand(
    source: Source,
    *,
    word_file: Source | None = None,
    words: Sequence[str] = (),
    encoding: str = "utf-8",
    page: int | None = None,
    puzzle: int | None = None,
    **rules: Unpack[RuleOptions],
) -> Reading:
    """One puzzle, with notes on how it was read. `words`, or else those of `word_file`, replace its own."""
    for number in (page, puzzle):
        if number is not None and not (isinstance(number, int) and number > 0):
            raise WordSearchError(f"There is no page or puzzle {quoted(number)}. Give a whole number, counting from 1.")
    file = puzzle_file(source, word_file, words, encoding, page, Rules(**rules))
    return chosen(file, puzzle if file.page else puzzle or page)  # In a file with no pages, they count its puzzles.


def puzzle_file(
    source: Source, word_file: Source | None, words: Sequence[str], encoding: str, page: int | None, rules: Rules
) -> PuzzleFile:
    encoding = str(encoding or "utf-8")  # None is the default, as it is to `open`.
    file, request = opened(source, encoding), Request(rules, encoding, words)
    listed = None if words or word_file is None else opened(word_file, encoding)
    if listed and listed.data != file.data:  # A puzzle's file may be named as its list too.
        from wordsearch.readers.word_file import WordFile

        request = request._replace(word_file=WordFile(listed, encoding))
    return PuzzleFile(file, request, page if file.kind is Kind.PDF else None)


def chosen(file: PuzzleFile, number: int | None) -> Reading:
    """The puzzle of this number, or else the first, with a note if there may be more."""
    found = file.puzzles(number, is_first_enough=number is None)
    where = f"Page {file.page} of {file.name}" if file.page else file.name
    holds = f"{where} holds {len(found):,} puzzles" if len(found) > 1 else f"{where} holds 1 puzzle"
    if len(found) < (number or 1):
        raise WordSearchError(f"{holds}, so there is no number {number}. Choose a lower one, counting from 1.")
    reading = file.finished(found[(number or 1) - 1])
    if isinstance(reading, WordSearchError):
        raise WordSearchError(f"{reading} Or choose another with --puzzle N.") if len(found) > 1 else reading
    notes = list(reading.notes)
    if number is None and file.unread_pictures:
        notes.append(
            f"{where} has more pictures, which were not read. If they are puzzles, choose one with --puzzle N."
        )
    elif number is None and len(found) > 1:
        notes.append(f"{holds}. This is the first: choose another with --puzzle N.")
    return replace(reading, notes=tuple(notes), puzzles_in_file=len(found), unread_pictures=file.unread_pictures)


def _file_or_list(words: Any) -> tuple[Source | None, Sequence[str]]:
    if words is None or isinstance(words, str | bytes | os.PathLike | Upload) or hasattr(words, "read"):
        return words, ()
    if listed := words_in(words):
        return None, listed
    raise WordSearchError("The list of words is empty. Give at least one, or None for the puzzle's own.")
