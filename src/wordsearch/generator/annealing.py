"""The loop that places words. It gives the same result as plain Python and as machine code.

Cells are numbered row by row, with a spare number after each row, so an axis is a fixed step. A place is
8 × its lowest cell + its direction's number in the compass. The lowest two bits of that give the axis, and the third
says that the word runs backwards along it.

A set of cells is a row of overlapping machine words, each with the 63 cells from a multiple of 32 on, so that a few
shifts try a word at 32 starts at once. Its first machine word holds no cell.
"""

from math import inf, isinf, log, log2
from typing import Any, NamedTuple

WAITING = -1  # the place of a word that has none
FREE = 0  # the letter of a cell that has none
PRIME, _ROOT = 2**31 - 1, 48271  # random numbers are powers of the root modulo the prime

WAYS, AXES = 8, 4
# The lowest three bits of a place are its direction. These masks pick out all three, the axis, and the backwards bit.
_WAY_BITS, _WAY, _AXIS, _BACKWARDS = 3, 0b111, 0b011, 0b100

PART = 32  # A machine word stands for this many starting cells.
_PART_BITS, _IN_PART = 5, 31  # This shift and this mask divide by PART quickly.
PADDING = 3  # A set of cells has this many empty machine words, besides a spare row, so that no shift runs off its end.
_ALL = 2**32 - 1  # This has a bit for every start in a machine word.
LOW_31 = 2**31 - 1  # A machine word's lowest 31 cells are repeated at the top of the one before it.

_AT_ONCE = 6  # One shake tries at most this many waiting words.
_CROSSING_WORTH = 2.0  # A crossing scores as much as this many placed letters.
_TEMPERATURE = 2.4  # A shake that loses this much is kept once in e times.
_AGEING = 0.0003  # A word's weight grows by this at each wait, so that a hard word pushes out an easier one.
_DISORDER = 6.0  # A word may go in before one that is up to this much heavier.
_CROWDING = 0.7  # Each word that already runs in a direction counts against it as much as this many crossings.


class WordArrays(NamedTuple):
    """Arrays with an item for each word, but for `letters`."""

    letters: Any  # word w has those from `starts[w]` to `starts[w + 1]`
    starts: Any
    ways: Any  # a bit for each direction in which it may run
    weights: Any  # what it costs to leave it waiting
    places: Any  # before and after


class Space(NamedTuple):
    """The empty tile."""

    cells: Any
    stride: int
    parts: int  # machine words in a set of cells
    holding: Any  # the set of cells for each letter, `FREE` first


class Banned(NamedTuple):
    """A trie of the runs of letters that may stand only inside a word."""

    children: Any  # at a node + a letter: the next node, or 0. The root is 0, and a node's last item marks a run's end
    width: int  # items in a node
    longest: int


class Goal(NamedTuple):
    crossing: float  # how many others a word seeks to cross, on average. Infinity: all that it can, in any direction
    fewest: int  # crossings in all
    most: int


class Scratch(NamedTuple):
    """Arrays for the work, which plain Python and Numba could not make alike. All are 0 at first, but `trial`."""

    trial: Any  # each word's place during a shake, `WAITING` at first
    turns: Any  # for each word that is about to be placed: the highest goes next
    letter_on: Any  # each cell
    words_on: Any  # each cell
    spans: Any  # at 4 × a cell + an axis: the length of the word whose lowest cell that is
    running: Any  # words in each direction
    fitting: Any  # the set of cells at which a word could start, less its first machine word


def anneal(
    words: WordArrays, space: Space, banned: Banned, goal: Goal, scratch: Scratch, steps: int, seed: int
) -> tuple[int, int]:
    """Place the waiting words in their order, then shake until the goal is met. Give the steps and the crossings.

    A shake lifts the words on five cells in a line, and places them again with some that wait. It is undone if it loses
    much. A step is one shake, or one word tried at every place. It gives up after about so many `steps`. The `seed` is
    from 1, and less than `PRIME`.
    """
    letters, starts, ways, weights, kept = words
    cells, stride, parts, holding = space
    children, width, longest = banned
    trial, turns, letter_on, words_on, spans, running, fitting = scratch
    count, axes = len(kept), (1, stride + 1, stride, stride - 1)
    crossings, used_parts = 0, parts - stride // PART - PADDING

    def chance() -> float:
        nonlocal seed
        seed = seed * _ROOT % PRIME
        return seed / PRIME

    def letter_at(word: int, place: int, at: int) -> Any:
        """Counting from the place's lowest cell."""
        return letters[starts[word + 1] - 1 - at if place & _BACKWARDS else starts[word] + at]

    def toggle(letter: int, cell: int) -> None:
        part = letter * parts + 1 + (cell >> _PART_BITS)
        holding[part] ^= 1 << (cell & _IN_PART)
        holding[part - 1] ^= (1 << (cell & _IN_PART) & LOW_31) << PART

    def put_or_lift(word: int, place: int, change: int) -> float:
        """Put the word down (1) or lift it (-1), and give the change in the score."""
        nonlocal crossings
        first, axis, length = place >> _WAY_BITS, place & _AXIS, starts[word + 1] - starts[word]
        shared = 0
        for at in range(length):
            cell = first + at * axes[axis]
            words_on[cell] += change
            if words_on[cell] != (1 if change > 0 else 0):  # Another word is on this cell.
                shared += 1
                continue
            letter = letter_at(word, place, at)
            letter_on[cell] = letter if change > 0 else FREE
            toggle(FREE, cell)
            if length > 1:  # to cross a word of one cell would be to swallow it
                toggle(letter, cell)
        spans[AXES * first + axis] += change * length
        running[place & _WAY] += change
        trial[word] = place if change > 0 else WAITING
        crossings += change * shared
        return float(change * (weights[word] + _CROSSING_WORTH * shared))

    def is_sound(word: int, place: int) -> bool:
        """Whether the word would neither swallow another nor complete a banned run."""
        first, own, length = place >> _WAY_BITS, place & _AXIS, starts[word + 1] - starts[word]
        last, sound = first + (length - 1) * axes[own], True
        for at in range(length):
            cell = first + at * axes[own]
            letter_on[cell] = letter_at(word, place, at)
            sound &= not 0 < spans[AXES * cell + own] <= length - at
        for at in range(length):
            cell = first + at * axes[own]
            if words_on[cell] or not sound or not longest:
                continue
            # Follow the trie from each cell at which a run through this new letter could start.
            for axis in range(AXES):
                step, start = axes[axis], cell
                while start >= 0 and start > cell - longest * step and letter_on[start]:
                    node, end = children[letter_on[start]], start
                    while node:
                        if children[node + width - 1] and end >= cell:
                            sound &= start == end or (axis == own and start >= first and end <= last)
                        end += step
                        node = children[node + letter_on[end]]
                    start -= step
        for at in range(length):
            if not words_on[first + at * axes[own]]:
                letter_on[first + at * axes[own]] = FREE
        return sound

    def find_starts(word: int, way: int) -> None:
        """Set `fitting`. Most of the time goes here, so the inner loop has no branch."""
        for part in range(used_parts):
            fitting[part] = _ALL
        for at in range(starts[word + 1] - starts[word]):
            offset = at * axes[way & _AXIS]
            # The masks change nothing, but spare machine code its test for a negative index.
            free, shift = 1 + (offset >> _PART_BITS) & LOW_31, offset & _IN_PART
            same = free + letter_at(word, way, at) * parts & LOW_31
            for part in range(min(used_parts, parts - free)):  # later starts have already run into the padding
                fitting[part] &= (holding[free + part] | holding[same + part]) >> shift

    def best_place(word: int, tight: bool, careful: bool) -> int:
        """Where the word crosses as many others as it seeks to, in a direction that few others run.

        It takes at least one free cell, so it never lies inside another. Only a `careful` choice is sure to be sound.
        """
        length, best, choice = starts[word + 1] - starts[word], -inf, WAITING
        sought = length if tight else int(goal.crossing + chance())
        most = min(length - 1, goal.most - crossings)
        for way in range(WAYS):
            step, bias = axes[way & _AXIS], 0.0 if tight else -_CROWDING * running[way]
            if not ways[word] >> way & 1 or bias + 1 <= best:
                continue
            find_starts(word, way)
            for part in range(used_parts):
                fits = apart = fitting[part]
                if not fits:
                    continue
                for at in range(length):
                    apart &= holding[1 + part + (at * step >> _PART_BITS)] >> (at * step & _IN_PART)
                # The places that cross nothing all score alike, so one of them stands for the rest.
                one = 0
                while apart and not one and bias + 1 - sought > best:
                    one = apart & 1 << int(PART * chance())
                fits ^= apart ^ one  # This clears all of them but that one.
                while fits:
                    first, shared = PART * part + int(log2(fits & -fits)), 0
                    fits &= fits - 1
                    for at in range(length):
                        shared += words_on[first + at * step] > 0
                    score = bias + chance() - abs(shared - sought)
                    if score > best and shared <= most and (not careful or is_sound(word, WAYS * first + way)):
                        best, choice = score, WAYS * first + way
        return choice

    def sound_place(word: int, tight: bool) -> int:
        """The best place is usually sound, so the others are tested only if it is not."""
        place = WAITING
        for careful in (False, True):  # A loop spares Numba compiling `best_place` twice.
            place = best_place(word, tight, careful)
            if careful or place == WAITING or is_sound(word, place):
                break
        return place

    def restore() -> None:
        """Put the words where they were last kept."""
        for word in range(count):
            if WAITING != trial[word] != kept[word]:
                put_or_lift(word, trial[word], -1)
        for word in range(count):
            if trial[word] != kept[word]:
                put_or_lift(word, kept[word], 1)

    def is_near(word: int, centre: int, step: int) -> bool:
        near = False
        for at in range(starts[word + 1] - starts[word]):
            away = abs((trial[word] >> _WAY_BITS) + at * axes[trial[word] & _AXIS] - centre)
            near |= (away == 0) | (away == step) | (away == 2 * step)
        return near

    def next_turn() -> int:
        word = 0
        for other in range(count):
            if turns[other] > turns[word]:
                word = other
        turns[word] = 0
        return word

    taken, done = 0, False
    while True:
        restore()
        if done or (taken and taken >= steps):
            return taken, crossings
        shaking, centre, step = taken > 0, cells[int(chance() * len(cells))], axes[int(AXES * chance())]
        gain, chosen, left = 0.0, 0, 0
        for word in range(count):
            if trial[word] == WAITING:
                left += 1
                if shaking and left > _AT_ONCE:
                    continue
                weights[word] += _AGEING
            elif shaking and is_near(word, centre, step):
                left += 1
                gain += put_or_lift(word, trial[word], -1)
            else:
                continue
            turns[word] = weights[word] + _DISORDER * chance() if shaking else count - word
            chosen += 1
        taken += 1 + chosen
        for _ in range(chosen):
            word = next_turn()
            place = sound_place(word, shaking or isinf(goal.crossing))
            if place != WAITING:
                gain += put_or_lift(word, place, 1)
                left -= 1
        done = not left and crossings >= goal.fewest
        if done or gain >= _TEMPERATURE * log(chance()):
            for word in range(count):
                kept[word] = trial[word]
