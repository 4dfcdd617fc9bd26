"""Files as people have them, read into puzzles: bytes → pages of tokens → the cheapest reading of them."""

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Unpack

from wordsearch.languages import LanguageLike, language_of
from wordsearch.model import Grid, Puzzle, RuleOptions, Rules, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.puzzle import words_in
from wordsearch.model.word_list import WordList
from wordsearch.readers.files import File, Kind, is_folder, opened
from wordsearch.readers.lists.entries import most, without_marks, words_and_clues
from wordsearch.readers.lists.files import Lists, list_contents, lists_in, parts_of
from wordsearch.readers.lists.sections import under_headings
from wordsearch.readers.lists.tables import Column, Columns
from wordsearch.readers.puzzle_files import PuzzleFile, Request
from wordsearch.readers.reading import ListReading, Reading, ReadingWarning, Source, Upload, some_of
from wordsearch.readers.word_file import WordFile

__all__ = [
    "Columns",
    "Lists",
    "Reading",
    "ReadingWarning",
    "every_puzzle",
    "first_rows",
    "read",
    "read_all",
    "read_lists",
    "read_words",
    "understand",
    "word_lists",
]


def read(
    path: Source | bytes,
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
    source, (word_file, listed) = _source(path), _file_or_list(words)
    reading = understand(
        source, word_file=word_file, words=listed, encoding=_encoding(encoding), page=page, puzzle=puzzle, **rules
    )
    for note in (*reading.notes, *reading.notes_on_cells()):
        warnings.warn(note, ReadingWarning, stacklevel=2)
    return reading.puzzle


def read_all(
    path: Source | bytes,
    words: Source | Iterable[str] | None = None,
    *,
    encoding: str = "utf-8",
    **rules: Unpack[RuleOptions],
) -> list[Reading]:
    """Every puzzle in the file, each with its notes. If any of them cannot be read, that one's error is raised."""
    word_file, listed = _file_or_list(words)
    results = every_puzzle(_source(path), word_file, listed, encoding=_encoding(encoding), **rules)
    return [_accepted(result, f"Puzzle {number}: " * (len(results) > 1)) for number, result in enumerate(results, 1)]


def every_puzzle(
    source: Source,
    word_file: Source | None,
    words: Sequence[str] = (),
    *,
    encoding: str,
    page: int | None = None,
    **rules: Unpack[RuleOptions],
) -> list[Reading | WordSearchError]:
    """Each puzzle in the file or on a PDF's `page`, or the reason why that one cannot be read."""
    file = opened(source, encoding)
    if page and file.kind is not Kind.PDF:
        upload = Upload(file.name, file.data)
        return [understand(upload, word_file=word_file, words=words, encoding=encoding, page=page, **rules)]
    return list(PuzzleFile(file, _request(file, word_file, words, encoding, Rules(**rules)), page))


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
    file = opened(source, encoding)
    if file.kind is not Kind.PDF:  # it has no pages, so they count its puzzles
        page, puzzle = None, puzzle or page
    puzzles = PuzzleFile(file, _request(file, word_file, words, encoding, Rules(**rules)), page)
    found = list(islice(puzzles, puzzle)) if puzzle else [puzzles.first()]
    count, unread = max(len(found), len(puzzles.in_text)), len(puzzles.pictures)
    holds = f"{f'Page {page} of ' * bool(page)}{file.name} holds {count:,} puzzle{'s' * (count != 1)}"
    if len(found) < (puzzle or 1):
        raise WordSearchError(f"{holds}, so there is no number {puzzle}. Choose a lower one, counting from 1.")
    holds += f", and {unread:,} picture{'s' * (unread > 1)} that may hold more" * bool(unread)
    if isinstance(found[-1], WordSearchError) and count > 1:
        raise WordSearchError(f"{found[-1]} {holds}: choose another with --puzzle N.")
    reading = replace(
        _accepted(found[-1]), puzzles_in_file=max(count, puzzles.seen_in_pictures), unread_pictures=unread
    )
    if puzzle is None and (count > 1 or unread):
        return replace(reading, notes=(*reading.notes, f"{holds}. This is the first: choose another with --puzzle N."))
    return reading


def read_words(
    source: Source | bytes, *, encoding: str = "utf-8", grid: Grid | None = None, **rules: Unpack[RuleOptions]
) -> ListReading:
    """The words and clues in a list of any supported format. A grid can show that a line holds several words."""
    listed = WordFile(opened(_source(source), encoding), encoding)
    return listed.written if grid is None else listed.beside(grid, Rules(**rules))


def read_lists(
    path: Source | bytes,
    *,
    encoding: str = "utf-8",
    word_column: Column = None,
    clue_column: Column = None,
    title_column: Column = None,
    language: LanguageLike | None = None,
) -> list[WordList]:
    """The word lists in a file or a folder, each with its title and clues.

    A column is chosen by its heading, or its number from 1. Otherwise one that is named for the `language` holds the
    words. Each doubt about the reading is raised as a `ReadingWarning`.
    """
    columns = Columns(word_column, clue_column, title_column, None if language is None else language_of(language))
    lists, notes, _ = word_lists(_source(path), _encoding(encoding), columns)
    # Such an entry may be a heading, or a piece of a clue.
    if bare := [word for words, _, clues in lists if clues for word in words if word not in clues]:
        notes += (f"These have no clue, where others do: {some_of(bare)}.",)
    for note in notes:
        warnings.warn(note, ReadingWarning, stacklevel=2)
    return lists


def word_lists(source: Source, encoding: str = "utf-8", columns: Columns | None = None) -> Lists:
    """The word lists in a file or a folder, with notes on how they were read."""
    columns = columns or Columns()
    path = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    if path and is_folder(path):
        from wordsearch.readers.lists.folders import lists_in_folder

        return lists_in_folder(path, encoding, columns)
    file = opened(source, encoding)
    return lists_in(list_contents(file, encoding), file.name, columns)._replace(files=(path,) if path else ())


def first_rows(source: Source, encoding: str, count: int) -> list[Sequence[str]]:
    """The top of a word list's table, from which to choose its columns. A list of bare words has none."""
    parts = parts_of(list_contents(opened(source, encoding), encoding))
    rows = [row.cells for row in under_headings(next(iter(parts.values()), []), [])[:count]]
    if all(len(row) == 1 for row in rows):
        rows = list(words_and_clues(without_marks([row[0] for row in rows])))
    return rows if len(rows) > 1 and most(any(row[1:]) for row in rows) else []


def _source(given: Source | bytes) -> Source:
    return Upload("the data", given) if isinstance(given, bytes) else given


def _file_or_list(words: Any) -> tuple[Source | None, Sequence[str]]:
    if words is None:
        return None, ()
    if isinstance(words, str | bytes | os.PathLike | Upload) or hasattr(words, "read"):
        return _source(words), ()
    if listed := words_in(words):
        return None, listed
    raise WordSearchError("The list of words is empty. Give at least one, or None for the puzzle's own.")


def _encoding(name: object) -> str:
    """None is the default, as it is to `open`. Anything else that is no name is refused as an unknown one."""
    return "utf-8" if name is None else str(name)


def _request(file: File, word_file: Source | None, words: Sequence[str], encoding: str, rules: Rules) -> Request:
    listed = None if words or word_file is None else opened(word_file, encoding)
    is_own = listed is not None and listed.data == file.data  # the puzzle's file, named as its list too
    return Request(rules, encoding, WordFile(listed, encoding) if listed and not is_own else words)


def _accepted(result: Reading | WordSearchError, which: str = "") -> Reading:
    if isinstance(result, WordSearchError):
        raise WordSearchError(f"{which}{result}") if which else result
    return result
