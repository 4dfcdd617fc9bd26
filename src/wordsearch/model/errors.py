"""The one error that a user can cause."""


class WordSearchError(ValueError):
    """Bad input. The message names the cause, the place and the remedy."""


def quoted(value: object, most: int = 60) -> str:
    """A user's value for a message: escaped, and cut short if it is long."""
    return repr(f"{value[:most]}…") if isinstance(value, str) and len(value) > most else repr(value)[: 4 * most]
