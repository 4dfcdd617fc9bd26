"""The contract's rules, written for the eye and sharing nothing with the library. Words are lower case and plain."""

from itertools import product

STEPS = {
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
    "N": (-1, 0),
    "NE": (-1, 1),
}
NAMES = list(STEPS)


def matches(grid, word, directions=NAMES, wrap=False, bends=False, wildcard=None):
    """The (direction, cells) of each match, in order."""
    height, width = len(grid), len(grid[0])
    found = {}

    def extend(path, rest, first):
        row, column = path[-1]
        cell = grid[row - 1][column - 1].lower()
        cell = rest[0] if cell == wildcard and rest[0].isalnum() else cell
        if not rest.startswith(cell):
            return
        if rest == cell:
            found.setdefault(min(path, path[::-1]), []).append((NAMES.index(first), path))
            return
        for direction in directions if bends and len(path) > 1 else [first]:
            r, c = row + STEPS[direction][0], column + STEPS[direction][1]
            if wrap:
                r, c = (r - 1) % height + 1, (c - 1) % width + 1
            if 1 <= r <= height and 1 <= c <= width and (r, c) not in path:
                extend((*path, (r, c)), rest[len(cell) :], first)

    for start, direction in product(product(range(1, height + 1), range(1, width + 1)), directions):
        extend((start,), word, direction)
    kept = sorted(map(min, found.values()), key=lambda match: (match[1][0], match))
    return [(NAMES[direction], cells) for direction, cells in kept]


def alone(found):
    hosts = [set(cells) for each in found.values() for _, cells in each]
    return {word: [m for m in each if not any(set(m[1]) < host for host in hosts)] for word, each in found.items()}


def preferred(found, bends=False):
    """Each word's answer, from every word's matches."""
    best = found if bends else alone(found)
    return {word: (best[word] or each or [None])[0] for word, each in found.items()}


def is_perfect(grid, word, wrap=False, wildcard=None, **_):
    return all(matches(grid, word, axis, wrap, False, wildcard) for axis in (["E", "W"], ["S", "N"]))
