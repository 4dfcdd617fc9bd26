"""The one error that a user can cause, and the checks of an argument that several floors share."""


class WordSearchError(ValueError):
    """Bad input. The message names the cause, the place and the remedy."""


def quoted(value: object, most: int = 60) -> str:
    """A user's value for a message: escaped, and cut short if it is long."""
    return repr(f"{value[:most]}…") if isinstance(value, str) and len(value) > most else repr(value)[: 4 * most]


def unknown_option(name: str, known: str) -> WordSearchError:
    return WordSearchError(f"Unknown option {quoted(name)}. Check its spelling: {known}.")


def whole_number(value: object, what: str, least: int | None = None) -> int:
    if not hasattr(value, "__index__") or (least is not None and value.__index__() < least):
        wanted = "a whole number" if least is None else f"a whole number, {least} or more"
        raise WordSearchError(f"The {what} cannot be {quoted(value)}. Give {wanted}.")
    return int(value.__index__())
