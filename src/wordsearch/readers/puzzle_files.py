"""Every puzzle in a file, in the order of its pages. A picture is slow to read, so it waits until it is reached."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, limits
from wordsearch.readers.contents import Contents, contents_of, pages_of
from wordsearch.readers.files import File, Kind
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.long_lists import abridged
from wordsearch.readers.page import Page, Picture
from wordsearch.readers.plain import plain_puzzle
from wordsearch.readers.reading import Found, ListReading, NoGridError, Photo, Reading, left_out_note
from wordsearch.readers.word_file import WordFile

_SAMPLE = 100  # of the user's words, which are looked for to choose between grids
_SAME = 0.8  # the share of two pictured grids' cells that must agree for one to be the other's key

Result = Reading | WordSearchError


class Request(NamedTuple):
    """What the user has said about a file's puzzles. `words` replace their own."""

    rules: Rules
    encoding: str = "utf-8"
    words: Sequence[str] | WordFile = ()

    def sample(self) -> Sequence[str]:
        return self.words.sample() if isinstance(self.words, WordFile) else self.words[:_SAMPLE]

    def listing(self, grid: Grid) -> ListReading:
        return self.words.beside(grid, self.rules) if isinstance(self.words, WordFile) else ListReading(self.words)


class PuzzleFile:
    """Iterating gives each puzzle's reading, or the error that refuses it. `page` keeps to one page of a PDF."""

    def __init__(self, file: File, request: Request, page: int | None = None) -> None:
        self.name, self._request, self._page = file.name, request, page
        contents = contents_of(file, request.encoding, _numbers_round(file, page) if page else None)
        self._pages = contents.pages
        found = self._found_in(contents)
        wanted = {index for index, each in enumerate(self._pages) if not page or each.place == f"page {page}"}
        self.in_text = [each for each in found if not page or each.pages & wanted]
        # A printed page's picture is of the whole page, and so adds nothing once its text has shown a grid.
        done = {index for each in found for index in each.pages if self._pages and not self._pages[index].flows}
        self.pictures = [(index, each) for index in sorted(wanted - done) for each in self._pages[index].pictures]
        self.seen_in_pictures = 0  # grids, read or not, in the pictures that have been opened

    def first(self) -> Result:
        """The first in its text, since a picture before that is most likely a cover."""
        return self._finished(self.in_text[0].result) if self.in_text else next(iter(self))

    def __iter__(self) -> Iterator[Result]:
        grids = [each.result.puzzle.grid for each in self.in_text if isinstance(each.result, Reading)]
        errors: list[WordSearchError] = []
        for result, pages in self.in_text:
            yield from self._in_pictures(min(pages), grids, errors)
            yield self._finished(result)
        # Among text puzzles, a picture that cannot be read may be a mere ornament, and so comes last.
        yield from self._in_pictures(len(self._pages), grids, errors)
        yield from (error for error in errors if not isinstance(error, NoGridError) and self.in_text)
        if not grids and not self.in_text and all(isinstance(error, NoGridError) for error in errors):
            raise errors[0] if errors and not any(page.lines for page in self._pages) else self._no_grid()

    def _in_pictures(self, end: int, grids: list[Grid], errors: list[WordSearchError]) -> Iterator[Result]:
        """The puzzles in the pictures before this page that are not keys of the `grids`, to which they are added."""
        while self.pictures and self.pictures[0][0] < end:
            index, picture = self.pictures.pop(0)
            try:
                readings = self._pictured(self._pages[index], picture)
            except WordSearchError as error:
                errors.append(error)
                yield from [error] * (not self.in_text and not isinstance(error, NoGridError))
                continue
            for reading in readings:
                if not any(_is_copy(reading.puzzle.grid, grid) for grid in grids):
                    grids.append(reading.puzzle.grid)
                    yield self._finished(reading)

    def _found_in(self, contents: Contents) -> list[Found]:
        if (text := contents.text) is None:
            return [Found(Reading(each, photo=self._photo_of(each))) for each in contents.stored] or self._in_pages(
                contents
            )
        if not text.strip():
            raise WordSearchError(f"{self.name} is empty. Check that it is the right file, and that it was saved.")
        puzzle, is_sure = plain_puzzle(text, self._request.rules) or (None, False)
        as_written = [Found(Reading(puzzle))] if puzzle else []
        if is_sure:
            return as_written
        short = abridged(text)
        whole = short.restored(self._in_pages(Contents(text=short.text))) if short else None
        return whole or self._in_pages(contents) or as_written

    def _photo_of(self, puzzle: Puzzle) -> Photo | None:
        """Where a known puzzle's cells stand in the file's picture, so that answers can be drawn on it."""
        if not self._pages:
            return None
        from wordsearch.readers.picture import read_picture

        with suppress(WordSearchError):  # given its words, the reader passes over the printed list
            reading = read_picture(self._pages[0].pictures[0](), self.name, lambda grid: puzzle.words)
            return reading.photo if _is_copy(reading.puzzle.grid, puzzle.grid) else None
        return None

    def _in_pages(self, contents: Contents) -> list[Found]:
        pages = pages_of(contents, self.name)
        if not any(page.lines for page in pages):
            return []
        from wordsearch.readers.finding.document import Document
        from wordsearch.readers.finding.puzzles import puzzles_in

        return puzzles_in(Document(pages, self._request.rules, self._request.sample()), self.name)

    def _pictured(self, page: Page, picture: Picture) -> Iterator[Reading]:
        from wordsearch.readers.picture import read_picture

        def words_for(grid: Grid) -> Sequence[str]:
            return self._request.listing(grid).words or self._list_in_text(page, grid).words

        name = f"{page.place} of {self.name}" if page.place else self.name
        first = read_picture(picture(), name, words_for, self._request.rules)
        self.seen_in_pictures += 1 + len(first.further)
        return (self._on_page(each, page) for each in chain([first], (read() for read in first.further)))

    def _on_page(self, reading: Reading, page: Page) -> Reading:
        if not self._request.words and (listing := self._list_in_text(page, reading.puzzle.grid)).words:
            reading = _with_listing(reading, listing)
        return replace(reading, place=page.place, further=())

    def _list_in_text(self, page: Page, grid: Grid) -> ListReading:
        """A page whose grid is a picture may have its list as text, which is exact."""
        if not page.lines:
            return ListReading(())
        from wordsearch.readers.finding.puzzles import list_beside

        evidence = Evidence(grid, self._request.rules)
        listing = list_beside([page], evidence, self.name, names_all=False)
        return listing if any(map(evidence.saved, listing.words)) else ListReading(())

    def _finished(self, result: Result) -> Result:
        if isinstance(result, WordSearchError):
            return result
        if self._request.words:
            result = _with_listing(result, self._request.listing(result.puzzle.grid))
        limits.enforce(len(result.puzzle.words), limits.WORDS, f"words in {self.name}", "Split the list.")
        return replace(result, notes=result.notes + left_out_note(result.left_out, self.name))

    def _no_grid(self) -> NoGridError:
        where = f"on page {self._page} of" if self._page else "in"
        return NoGridError(
            f"No grid was found {where} {self.name}. A grid is rows of letters of one length, set off by empty lines. "
            "If this file is the word list, name it with --words."
        )


def _numbers_round(file: File, page: int) -> range | None:
    """The pages that may hold a page's list: the facing one, and those that it may run on over."""
    if file.kind is not Kind.PDF:
        return None
    from wordsearch.readers.formats.pdf import page_count

    if page > (count := page_count(file)):
        raise WordSearchError(
            f"{file.name} has {count} page{'s' * (count != 1)}, so there is no number {page}. "
            "Choose a lower --page, counting from 1."
        )
    return range(max(1, page - 1), min(count, page + limits.OVERLEAF) + 1)


def _with_listing(reading: Reading, listing: ListReading) -> Reading:
    """The reading with another list. A word that was on its own list too keeps its clue."""
    puzzle = Puzzle(reading.puzzle.grid, listing.words, reading.puzzle.title, {**reading.puzzle.clues, **listing.clues})
    return replace(reading, puzzle=puzzle, notes=reading.notes + listing.notes, left_out=())


def _is_copy(grid: Grid, original: Grid) -> bool:
    if (grid.height, grid.width) != (original.height, original.width):
        return False
    pairs = [(grid.at(at), original.at(at)) for at in grid.positions() if grid.at(at).isalnum()]
    return sum(ours.lower() == theirs.lower() for ours, theirs in pairs) >= _SAME * len(pairs)
