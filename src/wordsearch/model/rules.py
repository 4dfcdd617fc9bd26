"""What counts as a match."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from wordsearch.model.direction import Direction, directions_named
from wordsearch.model.errors import WordSearchError, quoted
from wordsearch.model.letters import letters_of


class RuleOptions(TypedDict, total=False):
    """The rules as keyword arguments, for functions that pass them on to a search."""

    directions: str | Iterable[str]
    wrap: bool
    bends: bool
    wildcard: str | None
    strict: bool


@dataclass(frozen=True, init=False)
class Rules:
    directions: tuple[Direction, ...]
    wrap: bool
    bends: bool
    wildcard: str | None
    strict: bool

    def __init__(
        self,
        directions: str | Iterable[str] = "all",
        wrap: bool = False,
        bends: bool = False,
        wildcard: str | None = None,
        strict: bool = False,
    ) -> None:
        if wildcard is not None and not (isinstance(wildcard, str) and len(letters_of(wildcard)) == 1):
            raise WordSearchError(f"The wildcard {quoted(wildcard)} is not one character. Use one, such as ?.")
        vars(self).update(
            directions=directions_named(directions), wrap=wrap, bends=bends, wildcard=wildcard, strict=strict
        )

    @property
    def has_variant(self) -> bool:
        return self.wrap or self.bends or self.wildcard is not None

    def options(self) -> RuleOptions:
        return RuleOptions(
            directions=self.directions, wrap=self.wrap, bends=self.bends, wildcard=self.wildcard, strict=self.strict
        )
