"""Which runs of a grid's cells the picture of a phrase fits, and how well."""

from string import digits

import numpy as np

from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.recogniser import folding, signs
from wordsearch.readers.picture.runs import Runs

MOST_STARTS = 100
BLOT_WEIGHT = 2.0  # the recogniser is too sure of a struck line, whose logs of odds are divided by up to 1 + this
LEAST_ODDS = -12.0  # as a log. No run that fits worse is worth weighing

# The letters that a tick, a cross or a box is read as, each with the chance that it is such a mark.
_MARKS = {**dict.fromkeys("Vv123456789", 0.1), **dict.fromkeys("Oo0XxОоΟο", 0.01)}


def fitting_runs(phrase: Phrase, runs: Runs) -> dict[tuple[int, int], float]:
    """Spans of `runs.text`, each with the log of its odds against the recogniser's own reading."""
    line, window = phrase.line, phrase.window
    letters = line.script.small + digits
    chances = line.frames[window] @ folding(line.script, letters) + 1e-9
    chances /= chances.max(1, keepdims=True)
    marks = chances[:, 0] + line.frames[window] @ [_MARKS.get(sign, 0) for sign in signs(line.script)]
    softening = 1 + BLOT_WEIGHT * phrase.blot
    scores = np.column_stack([np.log(chances) / softening, np.full(len(chances), -np.inf)])

    longest = len(phrase.letters) + 3
    text = np.array([letters.find(letter) + 1 or -1 for letter in runs.text] + [-1] * longest)
    spans = np.lib.stride_tricks.sliding_window_view(text, longest)
    # A run is worth aligning only if its first letters are seen somewhere in the phrase.
    seen = scores.max(0).clip(LEAST_ODDS)[spans[:, : max(3, longest - 5)]].sum(1)
    starts = np.argsort(-seen, kind="stable")[:MOST_STARTS]
    odds = _aligned(spans[starts], scores, np.log(marks.clip(max=1)) / softening)
    return {
        (int(starts[row]), int(starts[row] + last + 1)): float(odds[row, last])
        for row, last in np.argwhere(odds > LEAST_ODDS)
        if last > 1
    }


def _aligned(spans: Array, scores: Array, marks: Array) -> Array:
    """For each beginning of each row of letters, the score of the best way in which the frames spell it.

    A frame has a score for nothing, then one for each letter. Before and after the word it may be a mark.
    """
    on, after, ended = np.full((3, *spans.shape), -np.inf)  # the frame is on the letter, just after it, or past the end
    is_double, before = spans == np.roll(spans, 1, 1), 0.0
    for frame, mark in zip(scores, marks, strict=True):
        ready = np.where(is_double, np.roll(after, 1, 1), np.roll(np.maximum(on, after), 1, 1))
        ready[:, 0] = before
        on, after = np.maximum(on, ready) + frame[spans], np.maximum(on, after) + frame[0]
        ended, before = np.maximum(ended + mark, on), before + mark
    return np.asarray(ended)
