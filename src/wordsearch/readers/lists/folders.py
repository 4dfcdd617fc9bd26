"""A folder with a file for each word list."""

import re
from pathlib import Path

from wordsearch.model import WordSearchError
from wordsearch.readers.files import Kind, files_in, opened
from wordsearch.readers.lists.files import Lists, list_contents, lists_in
from wordsearch.readers.lists.puzzles import puzzles_in
from wordsearch.readers.lists.tables import Columns

_ORDER = re.compile(r"^\d{1,3}[ ._-]+(?=[^\W\d])")  # Such a number only keeps the files in order.


def lists_in_folder(folder: str, encoding: str, columns: Columns) -> Lists:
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
        contents = list_contents(file, encoding)
        if puzzles_in(contents, path):
            return Lists([], (f"{path} was left out: it holds a puzzle. To use its words, name it by itself.",))
        lists, notes, _ = lists_in(contents, path, columns)
    except WordSearchError as error:
        raise WordSearchError(f"{error} If it is no word list, move it out of the folder.") from None
    return Lists([listed._replace(title=listed.title or Path(path).stem) for listed in lists], notes, (path,))
