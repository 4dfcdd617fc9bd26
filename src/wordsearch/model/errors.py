"""The one error that a user can cause, and how a message shows a user's values."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

MOST_NAMED = 20  # words or cells in one line


Remedies = dict[str, dict[str, object]]  # each in words, with the options that it changes


class WordSearchError(ValueError):
    """Bad input. The message names the cause, the place and the remedy."""

    remedies: Remedies | None = None  # These are given if something did not fit.
    largest: str = ""  # This is the size of grid that a crowded page has room for.


def no_room(cause: str, remedies: Remedies, largest: str = "") -> WordSearchError:
    advice = list(remedies)
    if all("paper" in changes for changes in remedies.values()):  # A book's paper may be settled already.
        advice.append("fewer or shorter words")
    error = WordSearchError(f"{cause} Try {', or '.join(advice)}.")
    error.remedies, error.largest = remedies, largest
    return error


@contextmanager
def errors_in(place: str) -> Iterator[None]:
    """Name the place, if there is one, at the start of any refusal."""
    try:
        yield
    except WordSearchError as error:
        if place:
            error.args = (f"{place}: {error}",)
        raise


def check_choice(name: str, value: object, allowed: Collection[str]) -> None:
    if value not in tuple(allowed):
        raise WordSearchError(f"Unknown {name} {quoted(value)}. Use {', '.join(allowed)}.")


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
