"""The puzzles in a file: those in its text, and then those in its pictures. No more is read than is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, counted, some_of
from wordsearch.model.puzzle import words_in
from wordsearch.readers import picture as pictures
from wordsearch.readers.contents import Contents, contents_of, pages_of
from wordsearch.readers.files import Kind, opened
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.long_lists import abridged
from wordsearch.readers.page import Page, Picture
from wordsearch.readers.plain import plain_puzzle
from wordsearch.readers.reading import ListReading, NoGridError, Reading, Result, Source, is_file

if TYPE_CHECKING:
    from wordsearch.readers.finder.puzzles import Finder

_SAMPLE = 100  # of the user's words, which are looked for to prove a grid


class PuzzleFile:
    """Each puzzle is a reading, or the error that refuses it. `words`, a list or a file of them, replace its own.

    `page` keeps to one page of a PDF. In a file with no pages, it picks a puzzle.
    """

    def __init__(
        self, source: Source, words: Any = None, encoding: str = "utf-8", page: int | None = None, **rules: Any
    ) -> None:
        file = opened(source, encoding)
        self.name, self._rules, self._contents = file.name, Rules(**rules), contents_of(file)
        self._page = page if file.kind is Kind.PDF else None
        self._number = None if self._page else page
        self._words: Sequence[str] = ()
        self._word_file = None
        if not (words is None or isinstance(words, str) or is_file(words)):
            self._words = words_in(words)
            if not self._words:
                raise WordSearchError("The list of words is empty. Give at least one, or None for the puzzle's own.")
        elif words is not None and (listed := opened(words, encoding)).data != file.data:  # It may be named twice.
            from wordsearch.readers.word_lists import WordFile

            self._word_file = WordFile(listed)
        if self._page and self._page > (last := len(self._contents.pages)):
            raise WordSearchError(f"The last page of {file.name} is {last}. Choose a lower --page.")
        self._finder = self._finder_of(self._contents) if file.kind is Kind.PDF else None
        self._pictures: list[tuple[Page, Picture]] | None = None
        self._in_text = [] if self._finder else self._found_in(self._contents)
        self._in_pictures: list[Result] = []

    def every(self) -> list[Result]:
        return [self.chosen()] if self._number else list(map(self._finished, self.puzzles()))

    def chosen(self, number: int | None = None) -> Reading:
        """The puzzle of this number, or else the first, with a note if there may be more."""
        number = number or self._number
        found = self.puzzles(number, is_first_enough=number is None)
        where = f"Page {self._page} of {self.name}" if self._page else self.name
        holds = f"{where} holds {counted(len(found), 'puzzle')}"
        if len(found) < (number or 1):
            raise WordSearchError(f"{holds}, so there is no number {number}. Choose a lower one, counting from 1.")
        reading = self._finished(found[(number or 1) - 1])
        if isinstance(reading, WordSearchError):
            raise WordSearchError(f"{reading} Or choose another with --puzzle N.") if len(found) > 1 else reading
        if number or not (self.unread_pictures or len(found) > 1):
            return reading
        note = f"{holds}. This is the first: choose another with --puzzle N."
        if self.unread_pictures:
            note = f"{where} has more pictures, which were not read. If they are puzzles, choose one with --puzzle N."
        return replace(reading, notes=(*reading.notes, note))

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

    def _finished(self, result: Result) -> Result:
        """The puzzle with the words that the user gave."""
        if isinstance(result, WordSearchError):
            return result
        result = _with_listing(result, self._given_list(result.puzzle.grid))
        if not result.left_out:
            return result
        return replace(result, notes=(*result.notes, f"Not taken as words in {self.name}: {some_of(result.left_out)}."))

    def _given_list(self, grid: Grid) -> ListReading:
        return self._word_file.beside(grid, self._rules) if self._word_file else ListReading(self._words)

    def _finder_of(self, contents: Contents) -> "Finder":
        from wordsearch.readers.finder.puzzles import Finder

        sample = self._word_file.sample() if self._word_file else self._words[:_SAMPLE]
        return Finder(pages_of(contents, self.name), self._rules, sample, self._page)

    def _found_in(self, contents: Contents) -> list[Result]:
        if contents.stored:
            return list(map(Reading, contents.stored))
        if contents.text is None:
            found = self._finder_of(contents).results(self.name)
            if contents.with_hidden and not _has_words(found):  # A script may show the puzzle, or a rule its list.
                whole = self._finder_of(Contents(pages=contents.with_hidden())).results(self.name)
                return whole if _has_words(whole) or not found else found
            return found
        if not contents.text.strip():
            raise WordSearchError(f"{self.name} is empty. Check that it is the right file, and that it was saved.")
        puzzle, is_sure = plain_puzzle(contents.text, self._rules) or (None, False)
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
            wanted = [self._page - 1] if self._page else range(len(pages))
            wanted = [index for index in wanted if not (self._finder and index in self._finder.with_grids)]
            self._pictures = [(pages[index], picture) for index in wanted for picture in pages[index].pictures]
        return self._pictures

    def _pictured(self, page: Page, picture: Picture) -> Iterator[Result]:
        """The puzzles in a picture, but for keys."""
        from wordsearch.readers.finder.keys import Originals

        def words_for(grid: Grid) -> Sequence[str]:
            return self._given_list(grid).words or self._list_in_text(page, grid).words

        grids: Originals[Reading] = Originals()
        for each in self._in_text + self._in_pictures:
            if isinstance(each, Reading):
                grids.add(each.puzzle.grid, each)
        name = f"{page.place} of {self.name}" if page.place else self.name
        try:
            readings = pictures.read_picture(picture(), name, words_for, self._rules)
        except WordSearchError as error:
            is_whole_file = len(self._contents.pages) == 1 and not page.lines and len(page.pictures) == 1
            if is_whole_file or not (self._in_text or isinstance(error, NoGridError)):
                yield error
            return
        for reading in readings:
            if not grids.owner_of(reading.puzzle.grid):
                grids.add(reading.puzzle.grid, reading)
                reading = _with_listing(reading, self._list_in_text(page, reading.puzzle.grid))
                yield replace(reading, place=page.place)

    def _list_in_text(self, page: Page, grid: Grid) -> ListReading:
        """A page whose grid is a picture may have its list as text, which is exact."""
        from wordsearch.readers.finder.lists import list_beside

        return list_beside([page], Evidence(grid, self._rules))

    def _last_resort(self) -> list[Result]:
        finder = self._finder or self._finder_of(self._contents)
        if found := finder.last_resort(self.name):
            return found
        where = f"on page {self._page} of" if self._page else "in"
        raise NoGridError(
            f"No grid was found {where} {self.name}. A grid is rows of letters of one length, set off by empty lines. "
            "If this file is the word list, name it with --words."
        )


def _has_words(results: Sequence[Result]) -> bool:
    return any(isinstance(result, Reading) and result.puzzle.words for result in results)


def _with_listing(reading: Reading, listing: ListReading) -> Reading:
    """The reading with another list, if there is one. A word that was on its own list too keeps its clue."""
    if not listing.words:
        return reading
    puzzle = Puzzle(reading.puzzle.grid, listing.words, reading.puzzle.title, {**reading.puzzle.clues, **listing.clues})
    return replace(reading, puzzle=puzzle, notes=reading.notes + listing.notes, left_out=())
