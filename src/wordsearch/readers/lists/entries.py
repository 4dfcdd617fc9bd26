"""What a line of a list holds: perhaps a number or a bullet, then a word, and perhaps its clue."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

BULLETS = "•·●○◦■□▪▫☐☑☒✓✔✗✘★☆◆◇▢❑❏➢➤►▶‣⁃\uf0a7\uf0b7"  # The last two are Word's own.
MARK = re.compile(rf"(?:(?:[{BULLETS}*+–—>-]|\[[ xX]?\]|_{{2,}}|[(#]?\d+[.)、）．-]-?(?!\d)|#\d+|\(?[a-z]\))\s*)+")
CLUE_MARK = re.compile(r":\s|：|\s=\s|\s[-–—]\s")
QUOTED = re.compile(r'(?<![^\n\t,;|])[ ]?"(?:[^"]|""){1,2000}+"(?![^\s,;|:])')

_COUNTER = re.compile(r"(\d+)(?:\s?[-–:])?\s+|([A-Za-z])[.)]\s+")
_BRACKETS = re.compile(r"(.*?\S)\s*[(（]([^()]+)[)）]")


class Entry(NamedTuple):
    word: str
    clue: str = ""
    line: int = 0
    title: str | None = None


def most(tests: Iterable[object]) -> bool:
    """Whether more than half of them hold."""
    results = list(map(bool, tests))
    return 2 * sum(results) > len(results)


def without_marks(texts: Sequence[str]) -> list[str]:
    """The texts less their numbers or bullets, if most have them."""
    marks = list(map(MARK.match, texts))
    if not most(compress(marks, texts)):
        # Such marks also begin words, as in `1 Kings` and `t. rex`, so they must count on.
        marks = list(map(_COUNTER.match, texts))
        if not (most(marks) and counts_on([int(mark[1] or ord(mark[2])) for mark in marks if mark])):
            return list(texts)
    return [text[mark.end() :] or text if mark else text for text, mark in zip(texts, marks, strict=True)]


def counts_on(numbers: Sequence[int]) -> bool:
    """Whether they mostly go up by one, in whatever order they are printed."""
    return len(numbers) > 2 and most(after - before == 1 for before, after in pairwise(sorted(numbers)))


def words_and_clues(texts: Sequence[str]) -> list[tuple[str, str]]:
    """Each text parted at its clue's mark. Of two marks on a line, the one that more lines share parts it."""
    marks = [list(CLUE_MARK.finditer(masked(text))) for text in texts]
    shared = Counter(sign for found in marks for sign in {mark[0].strip() for mark in found})
    pairs = []
    for text, found in zip(texts, marks, strict=True):
        mark = max(found, key=lambda mark: shared[mark[0].strip()], default=None)
        pairs.append((text[: mark.start()].strip(), text[mark.end() :].strip()) if mark else (text, ""))
    return pairs


def with_bracketed_clues(entries: Sequence[Entry]) -> list[Entry]:
    """If most words end in brackets, those hold clues. They stand before a clue that the word has already."""
    matches = [_BRACKETS.fullmatch(entry.word[:300]) if entry.word.endswith((")", "）")) else None for entry in entries]
    if not most(matches):
        return list(entries)
    return [
        entry._replace(word=match[1], clue=f"({match[2]}) {entry.clue}" if entry.clue else match[2]) if match else entry
        for entry, match in zip(entries, matches, strict=True)
    ]


def masked(text: str) -> str:
    """The text with x in place of all that is in quotes or brackets, where no sign parts anything."""
    if '"' in text:
        text = QUOTED.sub(lambda part: "x" * len(part[0]), text)
    return re.sub(r"\([^()]*\)", lambda part: "x" * len(part[0]), text) if "(" in text else text


def as_meant(text: str) -> str:
    """The text on one line, less the quotes round it and any comma or line to write on after it."""
    return unquoted(" ".join(text.split()).rstrip(",;:：_ "))


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"').strip() if QUOTED.fullmatch(text) or text == '""' else text


def clues_of(entries: Iterable[Entry]) -> dict[str, str]:
    """A word that is listed twice has both of its clues."""
    clues: dict[str, dict[str, None]] = {}
    for entry in entries:
        if entry.clue:
            clues.setdefault(entry.word, {})[entry.clue] = None
    return {word: "; ".join(texts) for word, texts in clues.items()}
