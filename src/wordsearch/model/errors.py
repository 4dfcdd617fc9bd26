"""The one error that a user can cause, and how a message shows a user's values."""

from collections.abc import Sequence

MOST_NAMED = 20  # words or cells in one line


class WordSearchError(ValueError):
    """Bad input. The message names the cause, the place and the remedy."""


def quoted(value: object, most: int = 60) -> str:
    """A user's value for a message: escaped, and cut short if it is long."""
    return repr(f"{value[:most]}…") if isinstance(value, str) and len(value) > most else repr(value)[: 4 * most]


def named(things: Sequence[object]) -> str:
    """`cat, dog`, or the first of many `and 5 more`."""
    more = f" and {len(things) - MOST_NAMED:,} more" if len(things) > MOST_NAMED else ""
    return ", ".join(map(str, things[:MOST_NAMED])) + more


def some_of(texts: Sequence[str]) -> str:
    """The same, with each text in quotes."""
    return named([quoted(text, 40) for text in texts])


def counted(number: int, noun: str) -> str:
    """`1 word`, or `2,000 words`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def unknown_option(name: str, known: str) -> WordSearchError:
    return WordSearchError(f"Unknown option {quoted(name)}. Check its spelling: {known}.")


def whole_number(value: object, what: str, least: int | None = None) -> int:
    if not hasattr(value, "__index__") or (least is not None and value.__index__() < least):
        wanted = "a whole number" if least is None else f"a whole number, {least} or more"
        raise WordSearchError(f"The {what} cannot be {quoted(value)}. Give {wanted}.")
    return int(value.__index__())
