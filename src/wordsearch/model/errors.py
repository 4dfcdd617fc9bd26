"""The one error that a user can cause, and the checks of an argument that several floors share."""

_ENDINGS = "txt csv tsv json jsonl html htm xml svg pdf docx xlsx xls ods jpg jpeg png webp heic avif gif bmp tif tiff"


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


def is_file_name(value: object) -> bool:
    """Whether it is a string such as `puzzle.txt`, which is meant as neither a word nor a row."""
    stem, _, ending = value.rpartition(".") if isinstance(value, str) else ("", "", "")
    return bool(stem) and "\n" not in stem and ending.lower() in _ENDINGS.split()
