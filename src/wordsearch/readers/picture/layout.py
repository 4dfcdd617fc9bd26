"""How phrases stand to each other on the page."""

from collections.abc import Callable
from itertools import pairwise
from statistics import median

from wordsearch.readers.picture.phrases import Phrase

SIZE_RATIO = 1.45  # between two lines in one type, with and without tall letters


def alike(size: float, other: float) -> bool:
    return 1 / SIZE_RATIO < size / other < SIZE_RATIO


def is_stacked(a: Phrase, b: Phrase) -> bool:
    """Whether one is just below the other: flush left, flush right or centred."""
    size = (a.size + b.size) / 2
    if not (0.4 * size < abs(a.y - b.y) < 3.5 * size and alike(a.size, b.size)):
        return False
    return min(abs(a.left - b.left), abs(a.right - b.right), abs(a.centre - b.centre)) < 0.6 * size


def is_abreast(a: Phrase, b: Phrase) -> bool:
    size = (a.size + b.size) / 2
    if a is b or abs(a.y - b.y) > 0.4 * size or not alike(a.size, b.size):
        return False
    return max(a.left - b.right, b.left - a.right) < 14 * size


def is_between(phrase: Phrase, others: list[Phrase]) -> bool:
    above_and_below = {other.y > phrase.y for other in others if is_stacked(phrase, other)}
    left_and_right = {other.left > phrase.left for other in others if is_abreast(phrase, other)}
    return len(above_and_below) == 2 or len(left_and_right) == 2


def leading(phrases: list[Phrase]) -> float:
    """The usual distance from a phrase to the one below it, or 0 if none is below another."""
    gaps = [[b.y - a.y for b in phrases if b.y > a.y and is_stacked(a, b)] for a in phrases]
    return median([min(below) for below in gaps if below] or [0])


def groups(phrases: list[Phrase], linked: Callable[[Phrase, Phrase], bool]) -> list[list[Phrase]]:
    found: list[list[Phrase]] = []
    for phrase in phrases:
        touching = [group for group in found if any(linked(phrase, other) for other in group)]
        found = [group for group in found if group not in touching]
        found.append([each for group in touching for each in group] + [phrase])
    return found


def is_running(phrases: list[Phrase]) -> bool:
    """Whether the phrases follow each other along lines, as in a sentence."""
    return 2 * len({phrase.line for phrase in phrases}) <= len(phrases)


def in_order(phrases: list[Phrase]) -> list[Phrase]:
    """Down each column in turn; but row by row in a running list, or where that is the alphabetical order."""
    rows = sorted(groups(phrases, is_abreast), key=lambda row: row[0].y)
    by_rows = [phrase for row in rows for phrase in sorted(row, key=lambda each: each.left)]
    if is_running(phrases) or all(a.letters <= b.letters for a, b in pairwise(by_rows)):
        return by_rows
    columns = sorted(groups(phrases, is_stacked), key=lambda column: column[0].centre)
    return [phrase for column in columns for phrase in sorted(column, key=lambda each: each.y)]
