"""What counts as a match."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Never, TypedDict

from wordsearch.model.direction import Direction, directions_named
from wordsearch.model.errors import WordSearchError, quoted, unknown_option
from wordsearch.model.letters import letters_of


class RuleOptions(TypedDict, total=False):
    """The rules as keyword arguments, for functions that pass them on to a search."""

    directions: str | Iterable[str]
    wrap: bool
    bends: bool
    wildcard: str | None
    strict: bool


_KNOWN = "the rules are directions, wrap, bends, wildcard and strict. To pass Rules, write **rules"


class Rules(Mapping[str, Any]):
    """An immutable value. It maps each rule's name to its setting, so `**rules` serves wherever rules are taken."""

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
        **unknown: Never,
    ) -> None:
        if unknown:
            raise unknown_option(min(unknown), _KNOWN)
        for value in wrap, bends, strict:
            if isinstance(value, str):  # Python would take even "false" as true.
                raise WordSearchError(f"Give wrap, bends and strict as True or False, not as the text {quoted(value)}.")
        if wildcard is not None and not (isinstance(wildcard, str) and len(letters_of(wildcard)) == 1):
            raise WordSearchError(f"The wildcard {quoted(wildcard)} is not one character. Use one, such as ?.")
        vars(self).update(
            directions=directions_named(directions), wrap=wrap, bends=bends, wildcard=wildcard, strict=strict
        )

    @property
    def has_variant(self) -> bool:
        return self.wrap or self.bends or self.wildcard is not None

    @property
    def has_paths(self) -> bool:
        """Whether a match's ends may fail to tell its cells."""
        return self.wrap or self.bends

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"Rules cannot change. Make new ones with another {name}.")

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"
