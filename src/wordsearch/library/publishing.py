"""From word lists to files, with grids that suit the paper."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from wordsearch.generator.puzzles import levels_named, made
from wordsearch.generator.shapes import Bounds, shape_of, size_of
from wordsearch.model import COMPASS, Puzzle, WordList, WordSearchError, no_room
from wordsearch.writers.edition import Edition, Output
from wordsearch.writers.sheet_options import DRAWN, FIT, paper_size
from wordsearch.writers.worksheets import Page, check_drawable

if TYPE_CHECKING:
    from wordsearch.writers.sheets import Proof

SMALLEST_IN_A_BOOK, LARGEST_IN_A_BOOK = 15, 20  # cells along the side of a grid
BOOK_CELL = 36  # points of the paper's width for each of their columns


@dataclass(frozen=True)
class Publication:
    """New puzzles for these lists. The options are those of `book`."""

    lists: Sequence[WordList]
    edition: Edition
    options: dict[str, Any]

    @property
    def copies(self) -> int:
        """The number of puzzles for each list."""
        return int(self.options.get("count", 1)) * len(levels_named(self.options.get("level", "medium")))

    @property
    def count(self) -> int:
        return len(self.lists) * self.copies

    def titled(self, title: str | None, sources: int) -> "Publication":
        """The title is the book's, whose lists keep their own, or else that of every list."""
        edition, own = self.edition.titled(title, self.count, sources * self.copies)
        lists = self.lists if own is None else [listed._replace(title=own) for listed in self.lists]
        return Publication(lists, edition, self.options)

    def outputs(self) -> list[Output]:
        with self._refusing():
            return self.edition.outputs(self._pages())

    def proof(self) -> "Proof":
        """The pupils' pages and then their keys, laid out."""
        with self._refusing():
            return self.edition.proof(self._pages())

    def _pages(self) -> list[Page]:
        """The pupils' pages, which are the same for every format."""
        sheet = self.edition.sheet
        options: dict[str, Any] = {"language": sheet.language, "case": sheet.case, **self.options}
        puzzles = made(self.lists, self._bounds, **options)
        return [Page(puzzle, directions=ways, message=options.get("message") or "") for puzzle, ways in puzzles]

    @property
    def _paper_sets_size(self) -> bool:
        """The usual sheet does not, so that its puzzles are those of `generate` and `book`, which know no paper."""
        sheet = self.edition.sheet
        if sheet.paper == FIT or self.options.get("size") is not None:
            return False
        return sheet.layout == "book" or sheet.large_print or paper_size(sheet.paper) != paper_size("a4")

    def _bounds(self, listed: WordList) -> Bounds:
        if not self._paper_sets_size:
            return Bounds()
        from wordsearch.writers.sheets.leaves import largest_grid

        sheet = self.edition.sheet
        is_book = sheet.layout == "book"
        puzzle = Puzzle(["A"], *listed, bonus=self.options.get("bonus"))
        page = Page(puzzle, directions=() if is_book else COMPASS, message=self.options.get("message"))
        largest = largest_grid(page, sheet)
        side = max(SMALLEST_IN_A_BOOK, min(int(paper_size(sheet.paper)[0] / BOOK_CELL), LARGEST_IN_A_BOOK))
        return Bounds(min(side, largest[1]) if is_book else 0, is_book, largest)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """Refuse at once what is past a limit. For what then does not fit, offer only remedies for the whole job."""
        self.edition.check_count(self.count)
        given = self.options.get("size")
        if self.edition.format in DRAWN:
            from wordsearch.writers.sheets.leaves import check_format

            size = (1, 1) if given is None else size_of(given, shape_of(self.options.get("shape")))
            check_format(self.edition.format, self.edition.sheet, size[1])
            sample = self.options.get("sample")
            for listed in self.lists:
                check_drawable(size, WordList(listed.words[:sample]) if sample else listed)
        try:
            yield
        except WordSearchError as error:
            if (remedies := error.remedies) is None or self.edition.format not in DRAWN:
                raise
            if error.largest and not self._paper_sets_size:
                remedies = {f"the size {error.largest}": {"size": error.largest}, **remedies}
            if given is not None:
                remedies["leaving the size out"] = {"size": None}
            working = {text: changes for text, changes in remedies.items() if self._works(**changes)}
            raise no_room(str(error).rpartition(" Try ")[0], working) from None

    def _works(self, **changes: Any) -> bool:
        options = self.options | {"size": changes.pop("size", self.options.get("size"))}
        edition = replace(self.edition, sheet=replace(self.edition.sheet, **changes))
        try:
            for part in edition.parts(Publication(self.lists, edition, options)._pages()):
                edition.proof(part)
        except WordSearchError:
            return False
        return True
