"""Files as people have them, read into puzzles: bytes → pages of tokens → the cheapest reading of them."""

import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, Unpack

from wordsearch.model import Grid, Puzzle, RuleOptions, Rules, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.puzzle import words_in
from wordsearch.model.word_list import WordList
from wordsearch.readers.files import File, Kind, is_folder, opened
from wordsearch.readers.puzzle_files import PuzzleFile, Request
from wordsearch.readers.reading import ListReading, Reading, ReadingWarning, Source, Upload
from wordsearch.readers.written.books import Lists, lists_in_file
from wordsearch.readers.written.files import WordFile, list_contents

__all__ = [
    "Lists",
    "Reading",
    "ReadingWarning",
    "every_puzzle",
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
    listed = _word_file(opened(_source(source), encoding), encoding)
    return listed.written if grid is None else listed.beside(grid, Rules(**rules))


def read_lists(path: Source | bytes, *, encoding: str = "utf-8") -> list[WordList]:
    """The word lists in a file or a folder, each with its title and clues. A lone list has no title, unless it is a
    puzzle's.

    Each doubt about the reading is raised as a `ReadingWarning`.
    """
    found = word_lists(_source(path), encoding=_encoding(encoding))
    for note in found.notes:
        warnings.warn(note, ReadingWarning, stacklevel=2)
    return found.lists


def word_lists(source: Source, *, encoding: str = "utf-8") -> Lists:
    """The word lists in a file or a folder, with notes on how they were read."""
    path = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    if path and is_folder(path):
        from wordsearch.readers.written.folders import lists_in_folder

        return lists_in_folder(path, encoding)
    file = opened(source, encoding)
    return lists_in_file(file, list_contents(file, encoding), encoding)._replace(files=(path,) if path else ())


def _source(given: Source | bytes) -> Source:
    """Bytes, a string of several lines and a JSON object are a file's content and not its name."""
    if isinstance(given, str) and ("\n" in given.strip() or given.startswith('{"')):
        return Upload("the text", given.encode("utf-8-sig", "replace"))  # the mark overrules any other encoding
    return Upload("the data", given) if isinstance(given, bytes) else given


def _file_or_list(words: Any) -> tuple[Source | None, Sequence[str]]:
    if words is None:
        return None, ()
    if isinstance(words, str) and words.isalpha() and not os.path.lexists(words):
        raise WordSearchError(f"There is no file {quoted(words)}. For the word itself, give a list: [{quoted(words)}].")
    if isinstance(words, str | bytes | os.PathLike | Upload) or hasattr(words, "read"):
        return _source(words), ()
    if listed := words_in(words):
        return None, listed
    raise WordSearchError("The list of words is empty. Give at least one, or None for the puzzle's own.")


def _encoding(name: object) -> str:
    """None is the default, as it is to `open`. Anything else that is no name is refused as an unknown one."""
    return "utf-8" if name is None else str(name)


def _word_file(file: File, encoding: str) -> WordFile:
    return WordFile(file.name, list_contents(file, encoding))


def _request(file: File, word_file: Source | None, words: Sequence[str], encoding: str, rules: Rules) -> Request:
    listed = None if words or word_file is None else opened(word_file, encoding)
    is_own = listed is not None and listed.data == file.data  # the puzzle's file, named as its list too
    return Request(rules, encoding, _word_file(listed, encoding) if listed and not is_own else words)


def _accepted(result: Reading | WordSearchError, which: str = "") -> Reading:
    if isinstance(result, WordSearchError):
        raise WordSearchError(f"{which}{result}") if which else result
    return result
