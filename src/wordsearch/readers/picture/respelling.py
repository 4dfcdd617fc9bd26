"""Spell an unclear word of the list as the grid has it."""

from difflib import SequenceMatcher

import numpy as np

from wordsearch.readers.picture.alphabet import plain
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.runs import Runs


def likeliest_run(runs: Runs, chances: Array, letters: str) -> tuple[str, float]:
    """The run that best explains a recogniser's frames, and the log of its odds against their best reading.

    Each frame holds the chance of nothing, then of each of the `letters`.
    """
    scores = np.log(chances + 1e-12)
    scores = np.column_stack([scores - scores.max(1, keepdims=True), np.full(len(scores), -np.inf)])
    column = np.array([letters.find(letter) + 1 or -1 for letter in runs.text])
    here, is_double = np.arange(len(column)), column == np.roll(column, 1)
    # The best path that is on each letter, and that is in the gap after it; each with the place where it began.
    on, after = np.full((2, len(column)), -np.inf)
    on_from, after_from, silence = here, here, 0.0
    for frame in scores:
        ways = np.stack(
            [on, np.roll(after, 1), np.where(is_double, -np.inf, np.roll(on, 1)), np.full_like(on, silence)]
        )
        origins = np.stack([on_from, np.roll(after_from, 1), np.roll(on_from, 1), here])
        after, after_from = np.maximum(on, after) + frame[0], np.where(on > after, on_from, after_from)
        on, on_from = ways.max(0) + frame[column], origins[ways.argmax(0), here]
        silence += frame[0]
    end = int(np.maximum(on, after).argmax())
    start = (on_from if on[end] > after[end] else after_from)[end]
    return runs.text[start : end + 1], float(max(on[end], after[end]))


def respelt(text: str, spelling: str, is_upper: bool) -> str:
    """The text with these letters, keeping its case, spaces and accents where they agree."""
    case = str.upper if is_upper else str.lower
    keys = [plain(sign) or sign for sign in text]
    parts = []
    for change, start, stop, first, last in SequenceMatcher(None, keys, list(spelling), autojunk=False).get_opcodes():
        old = text[start:stop]
        parts.append(old if change == "equal" else case(spelling[first:last]) + old * (old in (" ", "'", "-")))
    joined = "".join(parts).strip(" '-")
    is_capital = text[0].isupper() or text[0] + joined[0] == "li"  # in many fonts, I looks like l
    return joined[0].upper() + joined[1:] if is_capital else joined
