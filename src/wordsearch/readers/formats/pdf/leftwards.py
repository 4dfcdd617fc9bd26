"""Hebrew and Arabic as it stands on the page, put into the order in which it is read."""

import re
from collections.abc import Sequence

_LEFTWARDS = re.compile("[\u05be\u05d0-\u05f4\u0620-\u064a\u066e-\u06d3\u06fa-\u08c9\ufb1d-\ufdff\ufe70-\ufefc]")
# Files and PDFium differ on whether a mirrored bracket is named for its shape or its sense, so its place decides.
_WRONG_WAY = re.compile(r"^[)\]}](?=.)|(?<=.)[(\[{](?=\W*$)")
_MIRRORED = str.maketrans("()[]{}", ")(][}{")

# These match the kinds of a phrase's words or a word's glyphs, which `_kind` gives.
_RIGHTWARD_RUN = re.compile(r"(1*[L:](?:[^R:]*[L1])?)|.")
_LEFTWARD_RUN = re.compile(r"(1*R(?:[^L]*[R1])?)|.")
_NUMBER_OR_NAME = re.compile(r"[L1](?:-?[L1])*|.")

# A list's number begins a phrase, and a colon clings to the word that it follows. So each shows the direction.
_SIGNS = [(r" [.()]\d+$", True), (r"^\d+[.)] ", False), (r" :\w", True), (r"\w: ", False)]

Spelling = Sequence[str]  # a word's glyphs, from left to right


def runs_leftwards(text: str) -> bool:
    return _LEFTWARDS.search(text) is not None


def as_read(phrase: Sequence[Spelling]) -> dict[int, str]:
    """Each word's place from the left, and its text, in the order in which they are read."""
    words = ["".join(spelling) for spelling in phrase]
    kinds, seen = "".join(map(_kind, words)), " ".join(words)
    signs = (is_leftwards for sign, is_leftwards in _SIGNS if re.search(sign, seen))
    read: dict[int, str] = {}
    if next(signs, "R" in kinds and kinds.count("R") >= kinds.count("L")):
        for run in reversed(list(_RIGHTWARD_RUN.finditer(kinds))):
            start, end = run.span()
            read |= enumerate(_closed(words[start:end]) if run[1] else [_reversed(phrase[start])], start)
    else:
        for run in _LEFTWARD_RUN.finditer(kinds):
            for at in reversed(range(*run.span())):
                read[at] = _reversed(phrase[at]) if run[1] else words[at]
    return {at: _WRONG_WAY.sub(lambda found: found[0].translate(_MIRRORED), word) for at, word in read.items()}


def _kind(text: str) -> str:
    """R and L are letters by their direction, : is a Latin word with a colon on its left, and 1 is a number."""
    if runs_leftwards(text):
        return "R"
    if any(map(str.isalpha, text)):
        return ":" if text.startswith(":") else "L"
    return "1" if re.fullmatch(r"\d(?:.*[\d%])?", text) else "-"


def _reversed(spelling: Spelling) -> str:
    """Numbers and Latin letters keep their own direction."""
    runs = list(_NUMBER_OR_NAME.finditer("".join(map(_kind, spelling))))
    return "".join("".join(spelling[run.start() : run.end()]) for run in reversed(runs))


def _closed(words: list[str]) -> list[str]:
    """Latin words in a right-to-left phrase may have their closing mark on their left."""
    first = words[0].lstrip(":,.!?")
    closed = [first, *words[1:]]
    closed[-1] += words[0].removesuffix(first)
    return closed
