"""The files that hold some puzzles, in any format that we write."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from wordsearch.model import Rules, WordSearchError, check_choice, limits
from wordsearch.writers.data import json_pieces, puzzle_json, puzzle_line
from wordsearch.writers.files import Content
from wordsearch.writers.sheet_options import DRAWN, PICTURES, SheetOptions
from wordsearch.writers.worksheets import Page, key_of, rules_of, solution_of

if TYPE_CHECKING:
    from wordsearch.writers.sheets import Proof

DATA = ("text", "json", "jsonl")
FORMATS = (*DRAWN, "html", *DATA)
FOR_MANY = ("pdf", "docx", "jsonl")
FEWEST_PAGES = 24  # KDP binds no thinner book.


class Output(NamedTuple):
    content: Content
    page_count: int | None = None  # of a book for a printer


@dataclass(frozen=True)
class Edition:
    """How puzzles are written. Its methods take the pupils' pages, and add the keys."""

    format: str
    sheet: SheetOptions
    pupils: bool = True
    keys: bool = True
    is_split: bool = False  # whether each puzzle has a file of its own
    rules: Rules = field(default_factory=Rules)

    def check_count(self, count: int) -> None:
        check_choice("format", self.format, FORMATS)
        if not count:
            raise WordSearchError("There is nothing to draw. Give at least one puzzle.")
        if self.format not in DATA:
            limits.enforce(count, limits.BOOK_PUZZLES, "puzzles in a book", "Make several books.")
        if count > 1 and not self.is_split and self.format not in FOR_MANY:
            raise WordSearchError(
                f"The format {self.format} holds one puzzle, and these are {count:,}. Write a .pdf, .docx or .jsonl "
                "file, or put {n} in the file's name for a file each."
            )

    def titled(self, title: str | None, count: int, sources: int) -> tuple["Edition", str | None]:
        """The edition with the title, if that is a book's, or else the title that every puzzle should have.

        Many puzzles are a book if they are laid out as one, or if they are more than the `sources` that held them.
        """
        if title == "":
            return replace(self, sheet=replace(self.sheet, no_title=True)), title
        is_book = self.sheet.layout == "book" or count > sources
        if title and count > 1 and is_book and not self.is_split:
            return replace(self, sheet=replace(self.sheet, book_title=title)), None
        return self, title

    def parts(self, pages: Sequence[Page]) -> list[Sequence[Page]]:
        self.check_count(len(pages))
        return [[page] for page in pages] if self.is_split else [pages]

    def outputs(self, pages: Sequence[Page]) -> list[Output]:
        return list(map(self._output, self.parts(pages)))

    def proof(self, pages: Sequence[Page]) -> "Proof":
        """A picture has the pupil's page alone, and a puzzle with no words has no key."""
        from wordsearch.writers.sheets import laid_out

        has_keys = self.keys and not (self.pupils and self.format in PICTURES)
        keys = [key_of(page, self.rules) for page in pages if page.puzzle.hidden] if has_keys else []
        return laid_out([*pages, *keys] if self.pupils else keys, self.format, self.sheet)

    def _output(self, pages: Sequence[Page]) -> Output:
        if self.format in DATA:
            return Output(self._data(pages))
        if self.format == "html":
            return Output(self._playable(pages[0]))
        from wordsearch.writers.sheets import file_of

        proof = self.proof(pages)
        content, count = file_of(proof), proof.book.page_count
        if count and self.sheet.template:  # it may draw pages of its own
            from pypdfium2 import PdfDocument

            count = len(PdfDocument(content))
        return Output(content, count)

    def _data(self, pages: Sequence[Page]) -> Iterator[str]:
        for page in pages:
            if self.format == "jsonl":
                yield puzzle_line(page.puzzle, "".join(json_pieces(solution_of(page, self.rules))))
            else:
                yield puzzle_json(page.puzzle) if self.format == "json" else str(page.puzzle)

    def _playable(self, page: Page) -> bytes:
        from wordsearch.writers.playable import playable

        sheet, rules = self.sheet, rules_of(page, self.rules)
        return playable(page.puzzle, listed=sheet.list, language=sheet.language, message=page.message, **rules)


def notes_on_page_count(count: int | None) -> list[str]:
    if count and count < FEWEST_PAGES:
        return [f"The book has {count} pages, and KDP binds none of under {FEWEST_PAGES}. For that, add more puzzles."]
    return [f"The book has {count:,} pages."] if count else []
