"""A list of thousands of lines is cut to its two ends while the layout is worked out, and then made whole again."""

import re
from dataclasses import replace
from typing import NamedTuple

from wordsearch.readers.reading import Reading, Result

_RUN = re.compile(r"(?m)(?:^(?:[-*•] |\d+\) )?\w[\w'’.-]{0,60}(?: [\w'’.-]{2,40}){0,2}\n)++")
_END = 100  # lines that are kept at each end
_LONG = 10 * _END


class Abridged(NamedTuple):
    text: str
    lines: list[str]  # the whole of the run that was cut short, less its numbers or bullets

    def restored(self, found: list[Result]) -> list[Result]:
        """The puzzles with the list whole again, or none if its ends were not read as entries, a line each."""
        ends = (*self.lines[_END // 2 : _END], *self.lines[-_END : -_END // 2])
        for number, reading in enumerate(found):
            if not isinstance(reading, Reading):
                continue
            words = reading.puzzle.words
            for at in range(len(words)):
                if words[at : at + _END] == ends:
                    whole = (*words[:at], *self.lines[_END // 2 : -_END // 2], *words[at + _END :])
                    found[number] = replace(reading, puzzle=replace(reading.puzzle, words=whole))
                    return found
        return []


def abridged(text: str) -> Abridged | None:
    """The text less the middle of its longest run of bare words."""
    run = max(_RUN.finditer(text), key=lambda run: len(run[0]), default=None) if text.count("\n") > _LONG else None
    lines = run[0].split("\n")[:-1] if run else []
    if not run or len(lines) < _LONG:
        return None
    from wordsearch.readers.lists.entries import without_marks

    short = "\n".join([text[: run.start()] + lines[0], *lines[1:_END], *lines[-_END:], text[run.end() :]])
    return Abridged(short, without_marks(lines) if without_marks(lines[:_END]) != lines[:_END] else lines)
