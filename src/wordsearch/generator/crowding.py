"""The long search of a crowded board, in machine code. Only the few lists that resist a short one come here.

Numba has no long integers, so a set of cells is a row of overlapping machine words: number k holds the 64 cells from
32 k on. A place is one number, 8 × its lowest cell + its direction, and -1 for a word that waits.
"""

import random
from collections.abc import Sequence
from math import log2
from typing import Any

import numpy as np

from wordsearch import jit
from wordsearch.generator.board import Board, Place
from wordsearch.generator.entries import Word
from wordsearch.model.direction import COMPASS

FREE, LONE = 0, 1  # in place of letters: that of an empty cell, and that of a one-cell word, which none may cross


def crowded_in(board: Board, left: Sequence[Word], weights: dict[Word, float], steps: int, seed: int) -> list[Word]:
    """Shake the board until these words are in too, or for so many steps. Return the words that wait."""
    words = [*board.places, *left]
    symbols = {letter: n for n, letter in enumerate(dict.fromkeys(c for word in words for c in word.letters), 2)}
    lengths = np.array([len(word.letters) for word in words])
    letters = np.zeros((len(words), 8, lengths.max()), int)  # from the lowest cell up; none where it may not run
    for ways, word in zip(letters, words, strict=True):
        spelt = [symbols[letter] for letter in word.letters] if word.letters[1:] else [LONE]
        for way in map(COMPASS.index, word.directions):
            ways[way, : len(spelt)] = spelt if way < 4 else spelt[::-1]
    before = [*map(_number, board.places.values()), *[-1] * len(left)]
    barred = np.array([(n, _number(at)) for n, word in enumerate(words) for at in board.barred.get(word, ())], int)
    places, burdens = np.array(before), np.array([weights[word] for word in words])

    size = board.cells.bit_length()
    cells = np.flatnonzero([digit == "1" for digit in reversed(f"{board.cells:b}")])
    grid = cells, board.stride, np.zeros((len(symbols) + 2, (size + board.stride) // 32 + 3), np.int64)
    counts = np.zeros((5, size), int)
    jit.compiled(_shake)(letters, lengths, burdens, places, barred.reshape(-1, 2), *grid, counts, steps, seed)

    weights.update(zip(words, burdens.tolist(), strict=True))
    moved = {word: place for word, old, place in zip(words, before, places.tolist(), strict=True) if place != old}
    board.lift([word for word in moved if word in board.places])
    for word, place in moved.items():
        if place >= 0:
            board.put(word, board.place_at(word, COMPASS[place % 8], place // 8))
    return [word for word in words if word not in board.places]


def _number(place: Place) -> int:
    return 8 * place.first + COMPASS.index(place.direction)


def _shake(
    letters: Any,
    lengths: Any,
    weights: Any,
    kept: Any,  # each word's place, before and after
    barred: Any,
    cells: Any,
    stride: int,
    holding: Any,  # the set of cells for each letter
    counts: Any,  # for each cell, the words whose middle it is along each axis; and last, the words on it
    steps: int,
    seed: int,
) -> None:
    random.seed(seed)
    count, axes = len(kept), (1, stride + 1, stride, stride - 1)
    places, turns = np.full(count, -1), np.zeros(count)

    def toggle(letter: int, cell: int) -> None:
        holding[letter, cell >> 5] ^= 1 << (cell & 31)
        holding[letter, (cell >> 5) - 1] ^= 1 << (cell & 31) + 32

    def count_in(word: int, place: int, change: int) -> float:
        """Put the word down or lift it, and give the change in the score."""
        first, step, length, worth = place >> 3, axes[place & 3], lengths[word], weights[word]
        for at in range(length):
            cell = first + at * step
            counts[4, cell] += change
            if counts[4, cell] == (change > 0):
                toggle(FREE, cell)
                toggle(letters[word, place & 7, at], cell)
            else:
                worth += 2
        counts[place & 3, first + max(0, length // 2 - 1) * step] += change * (length > 1)
        places[word] = place if change > 0 else -1
        return float(change * worth)

    def best_place(word: int) -> int:
        length, best, choice = lengths[word], 0.0, -1
        for way in range(8):
            step = axes[way & 3]
            for part in range(cells[-1] // 32 + 1 if letters[word, way, 0] else 0):
                fits, at = 0xFFFFFFFF, 0
                while fits and at < length:
                    k = part + (at * step >> 5)
                    fits &= (holding[FREE, k] | holding[letters[word, way, at], k]) >> (at * step & 31)
                    at += 1
                while fits:
                    first, crossings, along = 32 * part + int(log2(fits & -fits)), 0, 0
                    fits &= fits - 1
                    for at in range(length):
                        crossings += counts[4, first + at * step] > 0
                        along += counts[way & 3, first + at * step] * (at < length - 1)
                    for row in range(len(barred)):
                        along += barred[row, 0] == word and barred[row, 1] == 8 * first + way
                    score = crossings + random.random()
                    if score > best and crossings < length and not along:
                        best, choice = score, 8 * first + way
        return choice

    for cell in cells:
        toggle(FREE, cell)
    while steps > 0:
        steps -= 1
        for word in range(count):  # undo a shake that was not kept
            if 0 <= places[word] != kept[word]:
                count_in(word, places[word], -1)
        for word in range(count):
            if places[word] != kept[word]:
                count_in(word, kept[word], 1)
        centre, reach = cells[int(random.random() * len(cells))], random.random() < 0.6
        gain, waiting = 0.0, 0
        for word in range(count):
            near, place = False, places[word]
            for at in range(lengths[word] if place >= 0 else 0):
                away = abs((place >> 3) + at * axes[place & 3] - centre)
                near |= (away <= reach) | (abs(away - stride) < 2 * reach)
            if near:
                gain += count_in(word, place, -1)
            if places[word] < 0:
                weights[word] += 0.0015 * (place < 0)
                turns[word] = weights[word] + 3 * random.random()
                waiting += 1
        for _ in range(waiting):
            steps -= 1
            word = 0
            for other in range(count):
                if turns[other] > turns[word]:
                    word = other
            turns[word] = 0
            place = best_place(word)
            if place >= 0:
                gain += count_in(word, place, 1)
                waiting -= 1
        if not waiting or gain + 2.4 * random.expovariate(1.0) >= 0:
            for word in range(count):
                kept[word] = places[word]
        if not waiting:
            return
