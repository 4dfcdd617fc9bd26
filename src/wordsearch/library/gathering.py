"""The lists for one run of making, as the command and the page both gather them: their names, and notes on them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from wordsearch.generator.entries import remarks_on
from wordsearch.model import WordList, counted, named, quoted

_SHOWN = 4  # words


def named_after(file: str, lists: Sequence[WordList]) -> list[WordList]:
    """The lists of one file among several. Its name is the title of any that has none."""
    return [listed._replace(title=listed.title or PurePath(file).stem) for listed in lists]


def summary_of(lists: Sequence[WordList]) -> str:
    """What was understood, in one line."""
    words, title, _ = lists[0]
    clues = sum(len(listed.clues or ()) for listed in lists)
    counts = (
        f"{counted(len(lists), 'list')} with {counted(sum(len(listed.words) for listed in lists), 'word')} "
        f"and {counted(clues, 'clue') if clues else 'no clues'}"
    )
    which = f"titled {quoted(title)}" if title else "untitled"
    shown = [quoted(word, 30) for word in words[:_SHOWN]]
    if len(words) > _SHOWN:
        shown.append("…")
    return f"Read {counts}{', ' if len(lists) == 1 else '. The first is '}{which}: {', '.join(shown)}"


def notes_on_lists(lists: Sequence[WordList], printed: str | None = None) -> Iterator[str]:
    """`printed` is what the pupil's page is asked to print."""
    for listed in lists:
        notes = [f"{remark}: {named(entries)}" for remark, entries in remarks_on(listed.words)]
        if printed in (None, "clues"):
            notes += _notes_on_clues(listed)
        yield from (f"{listed.title}: {note}" if len(lists) > 1 and listed.title else note for note in notes)


def _notes_on_clues(listed: WordList) -> Iterator[str]:
    """What would give words away on a sheet that prints their clues."""
    clues = listed.clues or {}
    if clues and (bare := [word for word in listed.words if word not in clues]):
        yield f"These have no clue, and so will be printed: {named(bare)}"
    if told := [word for word, clue in clues.items() if _holds(clue.casefold(), word.casefold())]:
        yield f"The clues of these hold their own answer: {named(told)}"


def _holds(clue: str, word: str) -> bool:
    return word in clue and re.search(rf"(?<!\w){re.escape(word)}(?:e?s)?(?!\w)", clue) is not None
