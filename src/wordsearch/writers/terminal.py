"""Text for a terminal: harmless, measured, and short."""

import re
from collections.abc import Collection
from itertools import islice

# Controls, line and paragraph separators, overrides of the writing direction, and halves of characters.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
MOST_NAMED = 20  # words or cells in one line


def printable(text: str) -> str:
    r"""The text with each character that a terminal would obey spelled out, as in `\x1b`."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def printable_json(line: str) -> str:
    """A line of JSON with the same meaning. JSON itself escapes only some of the characters that a terminal obeys."""
    return line if line.isprintable() else re.sub(_UNPRINTABLE, lambda found: f"\\u{ord(found[0]):04x}", line)


def width_of(text: str) -> int:
    """The columns that printable text takes."""
    if text.isascii() or not re.search("[^ -\u02ff\u0370-\u0482\u048a-\u058f\u1e00-\u1fff]", text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def counted(number: int, noun: str) -> str:
    """`1 word`, `2,000 words`, `3 matches`."""
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('ch') else 's'}"


def named(things: Collection[object]) -> str:
    """`cat, dog`, or the first of many `and 5 more`."""
    more = f" and {len(things) - MOST_NAMED:,} more" if len(things) > MOST_NAMED else ""
    return ", ".join(map(str, islice(things, MOST_NAMED))) + more
