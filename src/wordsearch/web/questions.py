"""What the API takes. These check only the shape of a request; the library judges its content."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field

from wordsearch.assist.race import PACES
from wordsearch.generator import LEVELS
from wordsearch.model import Puzzle, RuleOptions, limits

TOO_LARGE = "Use the wordsearch command, which takes far more."

Text = Annotated[str, Field(min_length=0)]  # any bound makes pydantic refuse a lone surrogate
Texts = Annotated[list[Text], Field(fail_fast=True)]
Rows = Annotated[list[Text | Texts], Field(fail_fast=True)]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class PuzzleQuestion(Question):
    """A puzzle, as `wordsearch read --format json` prints it."""

    grid: Rows | Text = Field(
        description="The rows, each a string or a list of cells.", examples=[["cats", "oxxx", "wxxx"]]
    )
    words: Texts = Field(examples=[["cow", "dog"]])
    title: Text | None = None

    def puzzle(self) -> Puzzle:
        return within_limits(Puzzle(self.grid, self.words, self.title))


class Search(PuzzleQuestion):
    """A puzzle and its rules."""

    directions: Text | Texts = Field("all", description="all, orthogonal, diagonal, forward, or compass names: E,S.")
    wrap: bool = False
    bends: bool = False
    wildcard: Text | None = None
    strict: bool = False

    def rules(self) -> RuleOptions:
        return RuleOptions(
            directions=self.directions, wrap=self.wrap, bends=self.bends, wildcard=self.wildcard, strict=self.strict
        )

    def is_small(self) -> bool:
        """Whether this is a printed puzzle under plain rules, which is solved in a moment."""
        if self.wrap or self.bends or self.wildcard or len(self.words) > 100 or len(self.grid) > 100:
            return False
        return (
            all(len(row) <= 100 for row in self.grid) and len(repr((self.grid, self.words, self.directions))) < 10_000
        )


class Solve(Search):
    all: bool = Field(False, description="Every match of each word, in a list.")

    def is_small(self) -> bool:
        return not self.all and super().is_small()


class Hint(Search):
    word: Text = Field(examples=["cow"])
    level: int = Field(1, description="1: the region. 2: the first cell. 3: the direction too.")

    def is_small(self) -> bool:
        return len(self.word) <= 100 and super().is_small()


class Sheet(Search):
    format: Literal["pdf", "png", "svg"] = "pdf"
    pages: list[Literal["puzzle", "key"]] = Field(["key"], max_length=2)
    paper: Literal["a4", "letter"] = "a4"


class Race(Search):
    algorithm: Literal["brute-force", "backtracking", "heuristic"] = "heuristic"
    pace: Literal[*PACES, "full"] = "steady"  # type: ignore[valid-type]


class WordList(Question):
    content: Base64Bytes = Field(strict=False, description="A file or a text, in base64.", examples=["Y293LCBkb2c="])
    name: Text = Field("the list", max_length=255)
    encoding: Text = "utf-8"
    grid: Rows | None = Field(None, description="It settles doubts, such as one phrase or two words.")


class Generate(Question):
    words: Texts | None = Field(None, description="Without words, up to `count` are drawn from the theme.")
    theme: Text | None = Field(None, description="Without a theme, one is picked.")
    count: int = Field(12, ge=1)
    size: Text | None = Field(None, description="N, or ROWSxCOLUMNS.", examples=["12x15"])
    level: Literal[*LEVELS] = "medium"  # type: ignore[valid-type]
    shape: Text | None = None
    message: Text | None = None
    title: Text | None = None
    seed: int | None = None


def within_limits(puzzle: Puzzle) -> Puzzle:
    limits.enforce(puzzle.grid.height * puzzle.grid.width, limits.REQUEST_CELLS, "cells for the server", TOO_LARGE)
    limits.enforce(len(puzzle.words), limits.REQUEST_WORDS, "words for the server", TOO_LARGE)
    return puzzle
