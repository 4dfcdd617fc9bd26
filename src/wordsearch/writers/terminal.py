"""Text for a terminal: harmless, measured, and short."""

import re
from collections.abc import Collection
from itertools import islice

from wordsearch.model.text_form import printable, printable_json

__all__ = ["MOST_NAMED", "counted", "named", "printable", "printable_json", "width_of"]

MOST_NAMED = 20  # words or cells in one line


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
