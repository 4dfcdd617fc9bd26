"""Files as people have them, read into puzzles."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordsearch.model import Grid, Puzzle, WordSearchError, limits
from wordsearch.readers.evidence import Evidence
from wordsearch.readers.files import File, Kind, opened, text_of
from wordsearch.readers.layout import laid_out
from wordsearch.readers.lines import lines_in
from wordsearch.readers.lists.listing import Listing, list_alone
from wordsearch.readers.reading import Reading, Request, Source, passed_over_note
from wordsearch.readers.stored import stored_puzzle

__all__ = ["read", "read_words", "understand", "understand_words"]

_JSON = r'\s*(?=[{[])|\s*(?:```\w*|[\w ]+=)\s*(?=\{\s*")'  # bare, in Markdown's fence, or given a name
_MARKUP = r"(?i)\A\s*<(?:\?xml|\w+[^<>]*>\s*<)|<(?:html|body|tr|pre|ul|ol)[\s>]|<br\s*/?>\s*\n|</(?:p|div|li)>"


def read(path: Source, words: Source | None = None, *, encoding: str = "utf-8", page: int | None = None) -> Puzzle:
    """The puzzle in a file of any supported format. `words` names a file whose list replaces the puzzle's own."""
    return understand(path, word_file=words, encoding=encoding, page=page).puzzle


def understand(
    source: Source,
    *,
    word_file: Source | None = None,
    words: Sequence[str] = (),
    encoding: str = "utf-8",
    page: int | None = None,
) -> Reading:
    """The puzzle, with notes on how it was read. `words`, or else those of `word_file`, replace its own."""
    file = opened(source, encoding)
    other = None if words or word_file is None else opened(word_file, encoding)
    listed = _WordFile(other, encoding) if other and other.data != file.data else None
    given = (lambda grid: words) if words else (lambda grid: listed.beside(grid).words) if listed else None
    reading = _reading(file, encoding, Request(file.name, page, given))
    grid, notes = reading.puzzle.grid, reading.notes
    if listed:
        words, passed_over = listed.beside(grid)
        notes += passed_over_note(passed_over, listed.name)
    puzzle = Puzzle(grid, words, reading.puzzle.title) if words else reading.puzzle
    _enforce_count(len(puzzle.words), file.name)
    return replace(reading, puzzle=puzzle, notes=notes)


def read_words(source: Source, *, encoding: str = "utf-8", grid: Grid | None = None) -> tuple[str, ...]:
    """The words in a list of any supported format. A grid settles doubts, such as one phrase or two words."""
    return understand_words(source, encoding=encoding, grid=grid)[0]


def understand_words(
    source: Source, *, encoding: str = "utf-8", grid: Grid | None = None
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words of `read_words`, and notes on any lines that were not taken as words."""
    listed = _WordFile(opened(source, encoding), encoding)
    words, passed_over = listed.beside(grid)
    return tuple(words), passed_over_note(passed_over, listed.name)


def _reading(file: File, encoding: str, request: Request) -> Reading:
    if file.kind is Kind.PICTURE:
        from wordsearch.readers.picture import read_picture

        request.chosen(1, "page")
        return read_picture(file.data, file.name, request.given)
    if file.kind is Kind.PDF:
        from wordsearch.readers.formats.pdf import pdf_puzzle

        return pdf_puzzle(file.data, request)
    content = _content(file, encoding)
    if isinstance(content, Puzzle):
        request.chosen(1, "grid")
        return Reading(content)
    if isinstance(content, str):
        return laid_out(lines_in(content), request)
    from wordsearch.readers.formats.json import json_puzzle

    return json_puzzle(content, request)


def _content(file: File, encoding: str) -> Any:
    """The file as text, as a JSON list or object, or as the `Puzzle` that it stores."""
    if file.kind is Kind.OFFICE:
        from wordsearch.readers.formats.office import office_text

        return office_text(file)
    if file.kind is Kind.PDF:
        from wordsearch.readers.formats.pdf import pdf_text

        return pdf_text(file.data, file.name)
    if file.kind is Kind.PICTURE:
        raise WordSearchError(f"{file.name} is a picture, and a word list must be text. Type the words, one a line.")
    text = text_of(file, encoding)
    if puzzle := stored_puzzle(text, file.name):
        return puzzle
    if start := re.match(_JSON, text[:400]):
        from wordsearch.readers.formats.json import parsed

        return parsed(text, start.end(), file.name) or text
    if "<" in text and re.search(_MARKUP, text):
        from wordsearch.readers.formats.html import html_text

        limits.enforce(len(file.data), limits.DOCUMENT_BYTES, f"bytes in {file.name}", "Save the puzzle as plain text.")
        return html_text(text)
    return text


class _WordFile:
    """A word list, which is opened once but may be read beside several grids."""

    def __init__(self, file: File, encoding: str) -> None:
        self.name = file.name
        self._content = _content(file, encoding)
        if isinstance(self._content, str):
            _enforce_count(self._content.count("\n") - self._content.count("\n\n"), self.name)

    def beside(self, grid: Grid | None) -> Listing:
        if isinstance(self._content, Puzzle):
            listing = Listing(list(self._content.words), [])
        elif isinstance(self._content, str):
            listing = list_alone(lines_in(self._content, grid_expected=False), Evidence(grid))
        else:
            from wordsearch.readers.formats.json import json_words

            listing = Listing(json_words(self._content, Evidence(grid)), [])
        if not listing.words:
            raise WordSearchError(f"No words were found in {self.name}. List them one a line, or parted by commas.")
        _enforce_count(len(listing.words), self.name)
        return listing


def _enforce_count(count: int, name: str) -> None:
    limits.enforce(count, limits.WORDS, f"words in {name}", "Split the list.")
