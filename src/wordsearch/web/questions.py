"""What the API takes. These models check only the shape of a request; the library judges its content."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from wordsearch.assist.race import PACES
from wordsearch.languages import bundled
from wordsearch.languages.casing import CASES
from wordsearch.model import Puzzle, Rules, WordSearchError, limits, quoted
from wordsearch.readers.reading import Upload
from wordsearch.writers.sheet_options import FIT, Layout, Listed, SheetOptions
from wordsearch.writers.sheets.fonts import is_font_file

TOO_LARGE = "Use the wordsearch command, which takes far more."

Algorithm = Literal["brute-force", "backtracking", "heuristic"]
Level = Literal["easy", "medium", "hard"]
Levels = Annotated[list[Level], Field(min_length=1, fail_fast=True)]
Texts = Annotated[list[str], Field(fail_fast=True)]
Rows = Annotated[list[str | Texts], Field(fail_fast=True, max_length=limits.REQUEST_CELLS)]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)

    @classmethod
    def parse(cls, body: bytes) -> Self:
        try:
            return cls.model_validate(from_json(body))  # three times as quick as in one step, for a large grid
        except ValidationError as error:
            raise refusal(error.errors(include_url=False, include_input=False)) from None
        except ValueError as error:
            raise refusal([{"loc": (), "msg": f"Invalid JSON: {error}"}]) from None


class PuzzleQuestion(Question):
    """A puzzle, as `wordsearch read --format json` prints it."""

    grid: Rows | str = Field(
        description="The rows, each a string or a list of cells.", examples=[["cats", "oxxx", "wxxx"]]
    )
    words: Texts = Field(examples=[["cow", "dog"]])
    title: str | None = None
    clues: dict[str, str] | None = None
    bonus: Texts = []
    """Words that are hidden too, but named only on the key."""

    def puzzle(self) -> Puzzle:
        return within_limits(Puzzle(self.grid, self.words, self.title, self.clues, self.bonus))


class Search(PuzzleQuestion):
    """A puzzle and its rules."""

    directions: str | Texts = "all"
    """all, orthogonal, diagonal, forward, or compass names: E,S."""
    wrap: bool = False
    bends: bool = False
    wildcard: str | None = None
    strict: bool = False

    def rules(self) -> Rules:
        return Rules(self.directions, self.wrap, self.bends, self.wildcard, self.strict)


class Solve(Search):
    all: bool = False
    """Every match of each word, in a list."""


class Hint(Search):
    words: Texts = []
    word: str = Field(examples=["cow"])
    level: int = 1
    """1: the region. 2: the first cell. 3: the direction too."""


class Discover(Search):
    words: Texts = []
    min_length: int = 4
    """The fewest letters of a word."""
    nested: bool = False
    """Keep the words that lie inside longer ones."""


class Printing(Question):
    """The library's `SheetOptions`, less all that would name a file on the server."""

    paper: str = Field("a4", description="A name, or a size such as 6x9in.", examples=["a4"])
    case: Literal[*CASES] | None = None  # type: ignore[valid-type]
    layout: Layout = "worksheet"
    large_print: bool = False
    keys_per_page: int | None = Field(None, ge=1)
    font: str | None = None
    """One that is installed on the server."""
    language: Literal[*bundled()] | None = None  # type: ignore[valid-type]
    book_title: str | None = None
    author: str | None = None
    no_title: bool = False
    front: str | None = None
    """The text of your own first pages, in Markdown."""
    list: Listed | None = None

    def sheet(self) -> SheetOptions:
        if self.font and is_font_file(self.font):
            raise WordSearchError(
                f"The server reads no font file, such as {quoted(self.font)}. Name an installed font."
            )
        options = self.model_dump(include=set(Printing.model_fields))
        options["front"] = Upload("your own pages", self.front.encode("utf-8", "replace")) if self.front else None
        return SheetOptions(**options)


class Key(Search, Printing):
    format: Literal["pdf", "png", "svg"] = "pdf"
    paper: str = Field(FIT, description="By default A4, or larger if the grid needs it.", examples=["a4"])


class Worksheet(Search, Printing):
    format: Literal["pdf", "docx", "png", "svg"] = "pdf"
    key_only: bool = False
    message: str | None = None
    """What the first unused letters spell."""


class Race(Search):
    algorithm: Algorithm = "heuristic"
    pace: Literal[*PACES, "full"] = "steady"  # type: ignore[valid-type]


class Playable(Search):
    algorithm: Algorithm = "heuristic"
    pace: Literal[*PACES, "full", "alone"] | None = None  # type: ignore[valid-type]
    """With a pace, the file is a challenge."""
    friend: float | None = Field(None, gt=0, allow_inf_nan=False, description="A challenge's time to beat, in seconds.")
    challenger: float | None = Field(None, gt=0, allow_inf_nan=False, description="The time that `friend` answers.")
    list: Listed | None = None
    """What the player is shown. By default, clues where there are any."""
    language: Literal[*bundled()] | None = None  # type: ignore[valid-type]
    message: str | None = None
    """Shown at the end. By default, any that `explain` gives."""


class File(Question):
    model_config = ConfigDict(strict=False)  # JSON has the bytes as a string

    content: Base64Bytes = Field(description="A file or a text, in base64.", examples=["Y293LCBkb2c="])
    name: str = Field("the list", max_length=255)


class Files(Question):
    files: list[File] = Field(min_length=1, max_length=limits.BOOK_PUZZLES, fail_fast=True)
    encoding: str = "utf-8"
    """Of those that are not Unicode."""
    word_column: str | int | None = None
    """Its heading, or its number from 1."""
    clue_column: str | int | None = None
    title_column: str | int | None = None
    language: Literal[*bundled()] | None = None  # type: ignore[valid-type]
    """A column named for it holds the words."""


class ListFile(File):
    encoding: str = "utf-8"


class WordList(ListFile):
    grid: Rows | None = None
    """It settles doubts, such as one phrase or two words."""


class Design(Question):
    size: str | int | None = Field(None, description="N, or ROWSxCOLUMNS.", examples=["12x15"])
    shape: str | None = None
    message: str | None = None
    title: str | None = None


class Generate(Design):
    level: Level = "medium"
    words: Texts | None = None
    """Without words, up to `count` are drawn from the theme."""
    theme: str | None = None
    """Without a theme, one is picked."""
    count: int = Field(12, ge=1)
    seed: int | None = None


class TitledList(Question):
    words: Texts = Field(examples=[["cow", "dog"]])
    title: str | None = None
    clues: dict[str, str] | None = None


class Make(Design, Printing):
    lists: list[TitledList] = Field(min_length=1, fail_fast=True)
    count: int = Field(1, ge=1, description="Puzzles for each list.")
    level: Level | Levels = "medium"
    """Or several, for a puzzle at each."""
    bonus: Texts = []
    """Hidden, but named only on the key."""
    filler: str | None = None
    """The only letters for the cells that no word uses."""
    keep_accents: bool = False
    forbid: Texts = []
    """More words that must not appear."""
    seed: int = 0
    """The same seed, list and options give the same puzzle."""


class SheetPuzzle(PuzzleQuestion):
    directions: str | Texts | None = None
    """Its own, in place of those for all the puzzles."""


class Sheets(Printing):
    puzzles: list[SheetPuzzle] = Field(min_length=1, max_length=limits.BOOK_PUZZLES, fail_fast=True)
    directions: str | Texts = "all"
    message: str | None = None
    """What the first unused letters spell."""
    format: Literal["pdf", "docx"] = "pdf"


def within_limits(puzzle: Puzzle) -> Puzzle:
    limits.enforce(puzzle.grid.height * puzzle.grid.width, limits.REQUEST_CELLS, "cells for the server", TOO_LARGE)
    check_word_count(len(puzzle.hidden))
    return puzzle


def check_word_count(count: int) -> None:
    limits.enforce(count, limits.REQUEST_WORDS, "words for the server", TOO_LARGE)


def refusal(faults: Iterable[Mapping[str, Any]]) -> WordSearchError:
    """Pydantic's faults as one message. Of a union's forms, it speaks of the one that came closest."""
    fault = max(faults, key=lambda fault: len(fault["loc"]))
    field, *inside = fault["loc"] or ["the body"]
    place = field + "".join(f"[{index}]" for index in inside if isinstance(index, int))
    return WordSearchError(f"Something is wrong with {quoted(place)}. {fault['msg']}. See /openapi.json.")
