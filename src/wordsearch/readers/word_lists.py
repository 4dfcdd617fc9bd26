"""Word lists from a file or a folder, as the library, the command and the page ask for them."""

import os
import re
import warnings
from collections.abc import Sequence
from pathlib import Path

from wordsearch.languages import LanguageLike, language_of
from wordsearch.model import WordList, WordSearchError, some_of
from wordsearch.readers.files import Kind, files_in, is_folder, opened
from wordsearch.readers.lists.entries import most, without_marks, words_and_clues
from wordsearch.readers.lists.files import Lists, list_contents, lists_in, parts_of, puzzles_in
from wordsearch.readers.lists.lines import under_headings
from wordsearch.readers.lists.tables import Column, Columns
from wordsearch.readers.reading import ReadingWarning, Source

_ORDER = re.compile(r"^\d{1,3}[ ._-]+(?=[^\W\d])")  # Such a number only keeps the files in order.


def read_lists(
    path: Source,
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
    lists, notes, _ = word_lists(path, encoding, columns)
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
        return _lists_in_folder(path, encoding, columns)
    file = opened(source, encoding)
    return lists_in(list_contents(file), file.name, columns)._replace(files=(path,) if path else ())


def first_rows(source: Source, encoding: str, count: int) -> list[Sequence[str]]:
    """The top of a word list's table, from which to choose its columns. A puzzle or a list of bare words has none."""
    contents = list_contents(opened(source, encoding))
    parts = {} if puzzles_in(contents, "") else parts_of(contents)
    rows = [row.cells for row in under_headings(next(iter(parts.values()), []), [])[:count]]
    if all(len(row) == 1 for row in rows):
        rows = list(words_and_clues(without_marks([row[0] for row in rows])))
    return rows if len(rows) > 1 and most(any(row[1:]) for row in rows) else []


def _lists_in_folder(folder: str, encoding: str, columns: Columns) -> Lists:
    found = [_lists_at(path, encoding, columns) for path in files_in(folder)]
    lists = [listed for each in found for listed in each.lists]
    notes = tuple(dict.fromkeys(note for each in found for note in each.notes))
    if not lists:
        cause = f"The folder {folder} holds no word lists."
        raise WordSearchError(" ".join([cause, *notes[:1], "Save each list there as a file, with one word a line."]))
    if all(_ORDER.match(listed.title or "") for listed in lists):
        lists = [listed._replace(title=_ORDER.sub("", listed.title or "")) for listed in lists]
    return Lists(lists, notes, tuple(path for each in found for path in each.files))


def _lists_at(path: str, encoding: str, columns: Columns) -> Lists:
    """A puzzle is passed over, since it may have been made from these very lists."""
    try:
        file = opened(path, encoding)
        if file.kind is Kind.PICTURE:
            return Lists([], (f"{path} was left out: it is a picture, and a word list must be text.",))
        contents = list_contents(file)
        if puzzles_in(contents, path):
            return Lists([], (f"{path} was left out: it holds a puzzle. To use its words, name it by itself.",))
        lists, notes, _ = lists_in(contents, path, columns)
    except WordSearchError as error:
        raise WordSearchError(f"{error} If it is no word list, move it out of the folder.") from None
    return Lists([listed._replace(title=listed.title or Path(path).stem) for listed in lists], notes, (path,))
