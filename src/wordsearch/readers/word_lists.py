"""Word lists from a file or a folder: to hide in new puzzles, or to look for in a grid."""

import os
import re
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordsearch.languages import LanguageLike, language_of
from wordsearch.model import Grid, Rules, WordList, WordSearchError, some_of
from wordsearch.readers.contents import pages_of
from wordsearch.readers.files import File, Kind, files_in, is_folder, opened
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.lists.entries import most, without_marks, words_and_clues
from wordsearch.readers.lists.files import Lists, list_contents, lists_in, parts_of, puzzles_in
from wordsearch.readers.lists.lines import under_headings
from wordsearch.readers.lists.tables import Column, Columns
from wordsearch.readers.reading import ListReading, ReadingWarning, Source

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


_SAMPLE = 100  # entries by which a list is judged
_LONG = 5_000  # entries: such a list is a dictionary


class WordFile:
    """It is opened once, but may be read beside several grids."""

    def __init__(self, file: File) -> None:
        self._name, self._contents = file.name, list_contents(file)
        lists, notes, _ = lists_in(self._contents, file.name, Columns(), to_hide=False)
        words = lists[0].words if len(lists) == 1 else [word for listed in lists for word in listed.words]
        clues = {word: clue for listed in lists for word, clue in (listed.clues or {}).items()}
        self.written = ListReading(words, clues, notes, tuple(listed.title for listed in lists if listed.title))

    def sample(self) -> list[str]:
        """Texts to look for in a grid: the first entries and clues, whole and as single words."""
        texts = [*self.written.words[:_SAMPLE], *list(self.written.clues.values())[:_SAMPLE]]
        return list(dict.fromkeys([*texts, *(word for text in texts for word in re.split(r"[\s,;]+", text)[:_SAMPLE])]))

    def beside(self, grid: Grid, rules: Rules) -> ListReading:
        """The list as written, unless the grid spells more of it when it is cut otherwise."""
        words, clues, _, titles = self.written
        is_bare = not clues and not titles and "\n".join(words[:_SAMPLE]) in (self._contents.text or "")
        is_bare = is_bare and all(map(str.isalnum, words[:_SAMPLE]))
        if is_bare or self._contents.stored or len(words) > _LONG:
            return self.written
        from wordsearch.readers.finder.lists import list_beside

        evidence = Evidence(grid, rules)
        found = list_beside(pages_of(self._contents, self._name), evidence)
        evidence.look_for(words)

        def fit(listing: ListReading) -> tuple[int, int]:
            spelt = {word for word in listing.words if word in evidence}
            return sum(map(str.isalnum, "".join(spelt))), -len(spelt)

        return max(self.written, found, key=fit)


def read_words(source: Source, encoding: str = "utf-8", grid: Grid | None = None, **rules: Any) -> ListReading:
    """The words and clues in a list of any supported format. A grid can show that a line holds several words."""
    listed = WordFile(opened(source, encoding))
    return listed.written if grid is None else listed.beside(grid, Rules(**rules))
