"""The puzzles in a file: those in its text, and then those in its pictures. No more is read than is asked for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, limits
from wordsearch.readers.contents import Contents, contents_of, pages_of
from wordsearch.readers.files import File, Kind
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.long_lists import abridged
from wordsearch.readers.page import Page, Picture
from wordsearch.readers.plain import plain_puzzle
from wordsearch.readers.reading import ListReading, NoGridError, Photo, Reading, Result, left_out_note

if TYPE_CHECKING:
    from wordsearch.readers.finder.puzzles import Finder
    from wordsearch.readers.word_file import WordFile

_SAMPLE = 100  # of the user's words, which are looked for to prove a grid


class Request(NamedTuple):
    """What the user has said about a file's puzzles. `words`, or those of a `word_file`, replace their own."""

    rules: Rules
    encoding: str = "utf-8"
    words: Sequence[str] = ()
    word_file: "WordFile | None" = None

    def sample(self) -> Sequence[str]:
        return self.word_file.sample() if self.word_file else self.words[:_SAMPLE]

    def listing(self, grid: Grid) -> ListReading:
        return self.word_file.beside(grid, self.rules) if self.word_file else ListReading(self.words)


class PuzzleFile:
    """Each puzzle is a reading, or the error that refuses it. `page` keeps to one page of a PDF."""

    def __init__(self, file: File, request: Request, page: int | None = None) -> None:
        self.name, self._request, self.page = file.name, request, page
        self._contents = contents_of(file, request.encoding)
        if page and page > len(self._contents.pages):
            raise WordSearchError(
                f"The last page of {file.name} is {len(self._contents.pages)}. Choose a lower --page."
            )
        self._finder = self._finder_of(self._contents) if file.kind is Kind.PDF else None
        self._in_text = [] if self._finder else self._found_in(self._contents)
        self._in_pictures: list[Result] = []
        self._pictures: list[tuple[Page, Picture]] | None = None

    def puzzles(self, count: int | None = None, is_first_enough: bool = False) -> list[Result]:
        """At least the first `count`, if there are so many. Pictures are slow, so the first may be enough."""
        if self._finder:
            self._in_text = self._finder.results(self.name, count)
        while len(self._in_text + self._in_pictures) < (count or float("inf")) and self._unread():
            if is_first_enough and (self._in_text or self._in_pictures):
                break
            self._in_pictures += self._pictured(*self._unread().pop(0))
        return self._in_text + self._in_pictures or self._last_resort()

    @property
    def unread_pictures(self) -> int:
        """Those beside puzzles in text are most likely ornaments, and do not count."""
        return 0 if self._in_text else len(self._unread())

    def finished(self, result: Result) -> Result:
        """The puzzle with the words that the user gave."""
        if isinstance(result, WordSearchError):
            return result
        if self._request.words or self._request.word_file:
            result = _with_listing(result, self._request.listing(result.puzzle.grid))
        limits.enforce(len(result.puzzle.words), limits.WORDS, f"words in {self.name}", "Split the list.")
        return replace(result, notes=result.notes + left_out_note(result.left_out, self.name))

    def _finder_of(self, contents: Contents) -> "Finder":
        from wordsearch.readers.finder.puzzles import Finder

        return Finder(pages_of(contents, self.name), self._request.rules, self._request.sample(), self.page)

    def _found_in(self, contents: Contents) -> list[Result]:
        if contents.stored:
            return [Reading(puzzle, photo=self._photo_of(puzzle)) for puzzle in contents.stored]
        if contents.text is None:
            found = self._finder_of(contents).results(self.name)
            if contents.with_hidden and not _has_words(found):  # A script may show the puzzle, or a rule its list.
                whole = self._finder_of(Contents(pages=contents.with_hidden())).results(self.name)
                return whole if _has_words(whole) or not found else found
            return found
        if not contents.text.strip():
            raise WordSearchError(f"{self.name} is empty. Check that it is the right file, and that it was saved.")
        puzzle, is_sure = plain_puzzle(contents.text, self._request.rules) or (None, False)
        as_written: list[Result] = [Reading(puzzle)] if puzzle else []
        if is_sure:
            return as_written
        short = abridged(contents.text)
        whole = short.restored(self._finder_of(Contents(text=short.text)).results(self.name)) if short else []
        return whole or self._finder_of(contents).results(self.name) or as_written

    def _unread(self) -> list[tuple[Page, Picture]]:
        """A printed page's picture is of the whole page, and so adds nothing once its text has shown a grid."""
        if self._pictures is None:
            pages = self._contents.pages
            wanted = [self.page - 1] if self.page else range(len(pages))
            wanted = [index for index in wanted if not (self._finder and index in self._finder.with_grids)]
            self._pictures = [(pages[index], picture) for index in wanted for picture in pages[index].pictures]
        return self._pictures

    def _pictured(self, page: Page, picture: Picture) -> Iterator[Result]:
        """The puzzles in a picture, but for keys."""
        from wordsearch.readers.finder.keys import Originals
        from wordsearch.readers.picture import read_picture

        def words_for(grid: Grid) -> Sequence[str]:
            return self._request.listing(grid).words or self._list_in_text(page, grid).words

        grids: Originals[Reading] = Originals()
        for each in self._in_text + self._in_pictures:
            if isinstance(each, Reading):
                grids.add(each.puzzle.grid, each)
        name = f"{page.place} of {self.name}" if page.place else self.name
        try:
            first = read_picture(picture(), name, words_for, self._request.rules)
            readings = [first, *(read() for read in first.further)]
        except WordSearchError as error:
            is_whole_file = len(self._contents.pages) == 1 and not page.lines and len(page.pictures) == 1
            if is_whole_file or not (self._in_text or isinstance(error, NoGridError)):
                yield error
            return
        for reading in readings:
            if not grids.owner_of(reading.puzzle.grid):
                grids.add(reading.puzzle.grid, reading)
                listing = self._list_in_text(page, reading.puzzle.grid)
                yield replace(
                    _with_listing(reading, listing) if listing.words else reading, place=page.place, further=()
                )

    def _list_in_text(self, page: Page, grid: Grid) -> ListReading:
        """A page whose grid is a picture may have its list as text, which is exact."""
        from wordsearch.readers.finder.lists import list_beside

        return list_beside([page], Evidence(grid, self._request.rules))

    def _photo_of(self, puzzle: Puzzle) -> Photo | None:
        """Where a known puzzle's cells stand in the file's picture, so that answers can be drawn on it."""
        if not self._contents.pages:
            return None
        from wordsearch.readers.picture import read_picture

        self._pictures = []
        with suppress(WordSearchError):  # Given its words, the reader passes over the printed list.
            reading = read_picture(self._contents.pages[0].pictures[0](), self.name, lambda grid: puzzle.words)
            sizes = {(each.grid.height, each.grid.width) for each in (reading.puzzle, puzzle)}
            return reading.photo if len(sizes) == 1 else None
        return None

    def _last_resort(self) -> list[Result]:
        finder = self._finder or self._finder_of(self._contents)
        if found := finder.last_resort(self.name):
            return found
        where = f"on page {self.page} of" if self.page else "in"
        raise NoGridError(
            f"No grid was found {where} {self.name}. A grid is rows of letters of one length, set off by empty lines. "
            "If this file is the word list, name it with --words."
        )


def _has_words(results: Sequence[Result]) -> bool:
    return any(isinstance(result, Reading) and result.puzzle.words for result in results)


def _with_listing(reading: Reading, listing: ListReading) -> Reading:
    """The reading with another list. A word that was on its own list too keeps its clue."""
    puzzle = Puzzle(reading.puzzle.grid, listing.words, reading.puzzle.title, {**reading.puzzle.clues, **listing.clues})
    return replace(reading, puzzle=puzzle, notes=reading.notes + listing.notes, left_out=())
