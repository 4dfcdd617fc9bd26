"""Word lists from a file or a folder, as the library, the command and the page ask for them."""

import os
import warnings
from collections.abc import Sequence

from wordsearch.languages import LanguageLike, language_of
from wordsearch.model.word_list import WordList
from wordsearch.readers.files import is_folder, opened
from wordsearch.readers.lists.entries import most, without_marks, words_and_clues
from wordsearch.readers.lists.files import Lists, list_contents, lists_in, parts_of
from wordsearch.readers.lists.folders import lists_in_folder
from wordsearch.readers.lists.sections import under_headings
from wordsearch.readers.lists.tables import Column, Columns
from wordsearch.readers.reading import ReadingWarning, Source, some_of

__all__ = ["Columns", "Lists", "first_rows", "read_lists", "word_lists"]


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
    lists, notes, _ = word_lists(path, str(encoding or "utf-8"), columns)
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
