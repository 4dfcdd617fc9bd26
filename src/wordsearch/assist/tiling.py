"""Giving each word a place that shares no cell with another's. A set of places is one big integer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from wordsearch.model import Position, limits

Cells = frozenset[Position]
Taken = dict[int, Cells]  # by word
State = tuple[int, int, Taken]  # the places that are still open, the cells that are used, and the places taken


class TooManyWays(Exception):
    """The choice was not settled within its limit of steps."""


def first_fit(places: Sequence[Sequence[Cells]]) -> list[Cells] | None:
    """Each word's first place that is still free, the words with the fewest going first. It serves a roomy grid."""
    chosen, used = {}, set[Position]()
    for word in sorted(range(len(places)), key=lambda word: len(places[word])):
        if not (cells := next(filter(used.isdisjoint, places[word]), None)):
            return None
        chosen[word] = cells
        used |= cells
    return [chosen[word] for word in range(len(places))]


def tilings(places: Sequence[Sequence[Cells]]) -> Iterator[list[Cells]]:
    """A place for each word, in one way for each set of cells that they can cover together.

    It settles the word or cell that has the fewest places left, and turns back when too few cells can still be reached.
    """
    numbered = [(word, cells) for word, own in enumerate(places) for cells in own]
    numbers: defaultdict[Position | int, list[int]] = defaultdict(list)  # of the places of each cell and word
    for number, (word, cells) in enumerate(numbered):
        numbers[word].append(number)
        for cell in cells:
            numbers[cell].append(number)
    cost = len(numbers) * (1 + (len(numbered) + len(numbers)) // 4000)  # Larger sets make each state slower.
    if cost * len(places) > limits.TILING_STEPS:
        raise TooManyWays
    of_word = [_set_of(numbers.pop(word)) for word in range(len(places))]
    through = {cell: _set_of(own) for cell, own in numbers.items()}
    bit_of = {cell: 1 << number for number, cell in enumerate(through)}
    fewest_cells = [min(map(len, own)) for own in places]

    def after(still_open: int, used: int, taken: Taken) -> Iterator[State]:
        waiting = [word for word in range(len(places)) if word not in taken]
        if not (tried := min((of_word[word] & still_open for word in waiting), key=int.bit_count)):
            return
        for_cells = list(filter(None, map(still_open.__and__, through.values())))
        if (spare := len(for_cells) - sum(map(fewest_cells.__getitem__, waiting))) < 0:
            return
        at_a_cell = min(for_cells, key=int.bit_count)
        # If cells are to spare, leaving this one over is one more choice.
        by_cell = at_a_cell.bit_count() + min(spare, 1) < tried.bit_count()
        for word, cells in map(numbered.__getitem__, _members(at_a_cell if by_cell else tried)):
            closed = reduce(or_, map(through.__getitem__, cells), of_word[word])
            yield still_open & ~closed, used | sum(map(bit_of.__getitem__, cells)), taken | {word: cells}
        if by_cell and spare:  # the cell is left over
            yield still_open & ~at_a_cell, used, taken

    stack: list[Iterator[State]] = [iter([((1 << len(numbered)) - 1, 0, {})])]
    seen, steps = set[tuple[int, int, frozenset[int]]](), 0
    while stack:
        if (state := next(stack[-1], None)) is None:
            stack.pop()
        elif (steps := steps + cost) > limits.TILING_STEPS:
            raise TooManyWays
        elif (key := (*state[:2], frozenset(taken := state[2]))) not in seen:
            seen.add(key)
            if len(taken) < len(places):
                stack.append(after(*state))
            else:
                yield [taken[word] for word in range(len(places))]


def _set_of(numbers: list[int]) -> int:
    bits = bytearray(numbers[-1] // 8 + 1)
    for number in numbers:
        bits[number // 8] |= 1 << number % 8
    return int.from_bytes(bits, "little")


def _members(places: int) -> Iterator[int]:
    while places:
        yield (places & -places).bit_length() - 1
        places &= places - 1
