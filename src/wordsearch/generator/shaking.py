"""The loop that places words. It gives the same result as plain Python and as machine code.

A set of cells is a row of overlapping machine words, each with the 63 cells from a multiple of 32 on, so that a few
shifts try a word at 32 starts at once. A place is 8 × its lowest cell + its direction, and -1 for a word that waits.
"""

from math import isinf, log, log2
from typing import Any

LONE = 1  # in place of the letter of a one-cell word, which none may cross. Letter 0 is that of the free cells
PRIME = 2**31 - 1
STEPS, CROSSINGS, CHANCE, USED = range(4)  # the fields of `totals`; the last is the first of eight, by direction
_AT_ONCE = 6  # waiting words in one shake


def shake(
    letters: Any,  # of all the words: word w has those from `starts[w]` to `starts[w + 1]`
    starts: Any,
    ways: Any,  # a bit for each direction in which the word may run
    weights: Any,  # what it costs to leave the word waiting
    kept: Any,  # each word's place, before and after
    barred: Any,  # places that a word may not take, as place × the number of words + word
    cells: Any,
    stride: int,
    parts: int,  # machine words in a set of cells
    holding: Any,  # the set of cells for each letter
    counts: Any,  # five for each cell: the words whose middle it is along each axis, and the words on it
    places: Any,  # all -1, for the work
    turns: Any,  # all 0, for the work
    totals: Any,
    crossing: float,  # how many others a word seeks to cross, on average. Infinity: all that it can, in any direction
    wanted: int,  # crossings in all, or -1 for any number
    steps: int,
) -> None:
    """Place the waiting words in their order. While any are left, lift those near one cell and place them all again."""
    count, axes = len(kept), (1, stride + 1, stride, stride - 1)

    def chance() -> float:
        totals[CHANCE] = totals[CHANCE] * 48271 % PRIME
        return float(totals[CHANCE] / PRIME)

    def count_in(word: int, place: int, change: int) -> float:
        """Put the word down or lift it, and give the change in the score."""
        first, step, length = place >> 3, axes[place & 3], starts[word + 1] - starts[word]
        crossings = 0
        for at in range(length):
            cell = first + at * step
            counts[5 * cell + 4] += change
            if counts[5 * cell + 4] != (change > 0):
                crossings += 1
                continue
            letter = letters[starts[word] + (length - 1 - at if place & 4 else at)]
            for part in (1 + (cell >> 5), letter * parts + 1 + (cell >> 5)):
                holding[part] ^= 1 << (cell & 31)
                holding[part - 1] ^= (1 << (cell & 31) & PRIME) << 32
        counts[5 * (first + max(0, length // 2 - 1) * step) + (place & 3)] += change * (length > 1)
        totals[CROSSINGS] += change * crossings
        totals[USED + (place & 7)] += change
        places[word] = place if change > 0 else -1
        return float(change * (weights[word] + 2 * crossings))

    def best_place(word: int, tight: bool) -> int:
        """Where the word crosses as many others as it seeks to, in a direction that few others run.

        It takes at least one free cell and never runs along the middle of another, so none lies inside another.
        """
        length, best, choice = starts[word + 1] - starts[word], -1e9, -1
        sought = length if tight else int(crossing + chance())
        most = length - 1 if wanted < 0 else min(length - 1, wanted - totals[CROSSINGS])
        for way in range(8):
            step, bias = axes[way & 3], 0.0 if tight else -0.7 * totals[USED + way]
            origin, onward = (starts[word + 1] - 1, -1) if way & 4 else (starts[word], 1)
            for part in range(1, parts - stride // 32 - 2 if ways[word] >> way & 1 and bias + 1 > best else 0):
                fits, apart, at = 0xFFFFFFFF, 0xFFFFFFFF, 0
                while fits and at < length:
                    k, shift = part + (at * step >> 5), at * step & 31
                    fits &= (holding[k] | holding[letters[origin + at * onward] * parts + k]) >> shift
                    apart &= holding[k] >> shift
                    at += 1
                # The places that cross nothing all score alike, so one of them stands for the rest.
                one = 0
                while apart and not one and bias + 1 - sought > best:
                    one = apart & 1 << int(32 * chance())
                fits ^= apart ^ one
                while fits:
                    first, crossings, along = 32 * part - 32 + int(log2(fits & -fits)), 0, 0
                    fits &= fits - 1
                    for at in range(length):
                        crossings += counts[5 * (first + at * step) + 4] > 0
                        along += counts[5 * (first + at * step) + (way & 3)] * (at < length - 1)
                    for at in range(len(barred)):
                        along += barred[at] == (8 * first + way) * count + word
                    score = bias + chance() - abs(crossings - sought)
                    if score > best and crossings <= most and not along:
                        best, choice = score, 8 * first + way
        return choice

    shaking = done = False
    while True:
        for word in range(count):  # undo a shake that was not kept
            if 0 <= places[word] != kept[word]:
                count_in(word, places[word], -1)
        for word in range(count):
            if places[word] != kept[word]:
                count_in(word, kept[word], 1)
        if done or (shaking and totals[STEPS] >= steps):
            return
        centre, reach = cells[int(chance() * len(cells))], chance() < 0.6
        gain, waiting, left = 0.0, 0, 0
        for word in range(count):
            near, place = False, places[word]
            for at in range(starts[word + 1] - starts[word] if shaking and place >= 0 else 0):
                away = abs((place >> 3) + at * axes[place & 3] - centre)
                near |= (away <= reach) | (abs(away - stride) < 2 * reach)
            if near:
                gain += count_in(word, place, -1)
            left += place < 0
            if near or (place < 0 and (left <= _AT_ONCE or not shaking)):
                weights[word] += 0.0015 * (place < 0)  # so a word that keeps waiting pushes out an easier one
                turns[word] = weights[word] + 3 * chance() if shaking else count - word
                waiting += 1
            left += near
        totals[STEPS] += 1 + waiting
        for _ in range(waiting):
            word = 0
            for other in range(count):
                if turns[other] > turns[word]:
                    word = other
            turns[word] = 0
            place = best_place(word, shaking or isinf(crossing))
            if place >= 0:
                gain += count_in(word, place, 1)
                left -= 1
        done = not left and totals[CROSSINGS] >= wanted
        if done or gain - 2.4 * log(chance()) >= 0:
            for word in range(count):
                kept[word] = places[word]
        shaking = True
