"""Every puzzle in a file: first those in its text, then those in its pictures, which are read only when reached."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, limits
from wordsearch.readers.contents import contents_of, pages_of
from wordsearch.readers.files import File, Kind
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.long_lists import abridged
from wordsearch.readers.page import Page, Picture
from wordsearch.readers.plain import plain_puzzle
from wordsearch.readers.reading import Found, Listing, NoGridError, Reading, left_out_note
from wordsearch.readers.word_files import WordFile

_SAMPLE = 100  # of the user's words, that speak for a grid
_SAME = 0.8  # the share of two pictured grids' cells that must agree for one to be the other's key


class Request(NamedTuple):
    """What the user has said about a file's puzzles. `words` replace their own."""

    rules: Rules
    encoding: str = "utf-8"
    words: Sequence[str] | WordFile = ()

    def sample(self) -> Sequence[str]:
        return self.words.sample() if isinstance(self.words, WordFile) else self.words[:_SAMPLE]

    def listing(self, grid: Grid) -> Listing:
        return self.words.beside(grid, self.rules) if isinstance(self.words, WordFile) else Listing(self.words)


class PuzzleFile:
    """Iterating gives each puzzle's reading, or the error that refuses it. `page` keeps to one page of a PDF."""

    def __init__(self, file: File, request: Request, page: int | None = None) -> None:
        self.name, self._request, self._page = file.name, request, page
        numbers = _numbers_round(file, page) if page else None
        contents = contents_of(file, request.encoding, numbers)
        self._pages: Sequence[Page] = () if isinstance(contents, Puzzle | str) else contents
        if isinstance(contents, Puzzle):
            found = [Found(Reading(contents))]
        else:
            found = self._in_plain_text(contents) if isinstance(contents, str) else self._in_pages(contents)
        wanted = {index for index, each in enumerate(self._pages) if not page or each.place == f"page {page}"}
        self.in_text = [each.result for each in found if not page or each.pages & wanted]
        # A printed page's picture is of the whole page, and so adds nothing once its text has shown a grid.
        done = {index for each in found for index in each.pages if self._pages and not self._pages[index].flows}
        self.pictures = [
            (self._pages[index], picture) for index in sorted(wanted - done) for picture in self._pages[index].pictures
        ]

    def __iter__(self) -> Iterator[Reading | WordSearchError]:
        yield from (self._finished(each) if isinstance(each, Reading) else each for each in self.in_text)
        grids = [each.puzzle.grid for each in self.in_text if isinstance(each, Reading)]
        count, reasons = len(self.in_text), list[WordSearchError]()
        while self.pictures:
            try:
                reading = self._pictured(*self.pictures.pop(0))
            except NoGridError as error:
                reasons.append(error)
            except WordSearchError as error:
                count += 1
                yield error
            else:
                if not any(_is_copy(reading.puzzle.grid, grid) for grid in grids):
                    count += 1
                    grids.append(reading.puzzle.grid)
                    yield self._finished(reading)
        if not count:
            raise reasons[0] if reasons and not any(page.lines for page in self._pages) else self._no_grid()

    def _in_plain_text(self, text: str) -> list[Found]:
        if not text.strip():
            raise WordSearchError(f"{self.name} is empty. Check that it is the right file, and that it was saved.")
        plain = plain_puzzle(text, self._request.rules)
        if plain and plain[1]:
            return [Found(Reading(plain[0]))]
        if short := abridged(text):
            found = self._in_pages(pages_of(short.text, self.name))
            if whole := short.restored(found):
                return whole
        found = self._in_pages(pages_of(text, self.name))
        return [Found(Reading(plain[0]))] if plain and not found else found

    def _in_pages(self, pages: Sequence[Page]) -> list[Found]:
        if not any(page.lines for page in pages):
            return []
        from wordsearch.readers.finding.document import Document
        from wordsearch.readers.finding.puzzles import puzzles_in

        return puzzles_in(Document(pages, self._request.rules, self._request.sample()), self.name)

    def _pictured(self, page: Page, picture: Picture) -> Reading:
        from wordsearch.readers.picture import read_picture

        name = f"{page.place} of {self.name}" if page.place else self.name
        reading = read_picture(picture(), name, partial(self._words_for_picture, page), self._request.rules)
        if not self._request.words and (listing := self._list_in_text(page, reading.puzzle.grid)).words:
            reading = _with_listing(reading, listing)
        return replace(reading, place=page.place)

    def _words_for_picture(self, page: Page, grid: Grid) -> Sequence[str]:
        return self._request.listing(grid).words or self._list_in_text(page, grid).words

    def _list_in_text(self, page: Page, grid: Grid) -> Listing:
        """A page whose grid is a picture may have its list as text, which is exact."""
        from wordsearch.readers.finding.puzzles import list_beside

        evidence = Evidence(grid, self._request.rules)
        listing = list_beside([page], evidence, self.name, names_all=False) if page.lines else Listing(())
        return listing if any(map(evidence.saved, listing.words)) else Listing(())

    def _finished(self, reading: Reading) -> Reading:
        if self._request.words:
            reading = _with_listing(reading, self._request.listing(reading.puzzle.grid))
        limits.enforce(len(reading.puzzle.words), limits.WORDS, f"words in {self.name}", "Split the list.")
        return replace(reading, notes=reading.notes + left_out_note(reading.left_out, self.name))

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

    if not 0 < page <= (count := page_count(file)):
        raise WordSearchError(
            f"{file.name} has {count} page{'s' * (count != 1)}, so there is no number {page}. "
            "Choose a lower --page, counting from 1."
        )
    return range(max(1, page - 1), min(count, page + limits.OVERLEAF) + 1)


def _with_listing(reading: Reading, listing: Listing) -> Reading:
    """The reading with another list. A word that was on its own list too keeps its clue."""
    grid, title, clues = reading.puzzle.grid, reading.puzzle.title, {**reading.puzzle.clues, **listing.clues}
    return replace(
        reading, puzzle=Puzzle(grid, listing.words, title, clues), notes=reading.notes + listing.notes, left_out=()
    )


def _is_copy(grid: Grid, original: Grid) -> bool:
    if (grid.height, grid.width) != (original.height, original.width):
        return False
    pairs = [(grid.at(at), original.at(at)) for at in grid.positions() if grid.at(at).isalnum()]
    return sum(ours.lower() == theirs.lower() for ours, theirs in pairs) >= _SAME * len(pairs)
