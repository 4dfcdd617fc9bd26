"""One occurrence of a word, and collections of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, overload

from wordsearch.model.direction import STEPS, Direction, Position
from wordsearch.model.grid import Grid

Route = tuple[Direction, tuple[Position, ...]]


class Match:
    """A word on `length` cells from `start`."""

    __slots__ = ("_direction", "_length", "_start", "_word")
    __match_args__ = ("word", "start", "end", "direction")

    def __init__(self, word: str, start: Position, direction: Direction, length: int) -> None:
        self._word = word
        self._start = start
        self._direction = direction
        self._length = length

    @property
    def word(self) -> str:
        """The word as it was given."""
        return self._word

    @property
    def start(self) -> Position:
        return self._start

    @property
    def end(self) -> Position:
        (row, column), (down, right), steps = self._start, STEPS[self._direction], self._length - 1
        return row + down * steps, column + right * steps

    @property
    def direction(self) -> Direction:
        """The direction of the first step."""
        return self._direction

    @property
    def cells(self) -> tuple[Position, ...]:
        (row, column), (down, right) = self._start, STEPS[self._direction]
        return tuple([(row + down * i, column + right * i) for i in range(self._length)])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (self._word, self.direction, self.cells) == (other._word, other.direction, other.cells)

    def __hash__(self) -> int:
        return hash((self._word, self.start, self.direction))

    def __repr__(self) -> str:
        return f"Match(word={self._word!r}, start={self.start}, end={self.end}, direction='{self.direction}')"


class WindingMatch(Match):
    """A match that may bend or wrap. Its direction and cells are `route(key)`, worked out when they are first used."""

    __slots__ = ("_key", "_known", "_route")

    def __init__(self, word: str, route: Callable[[int], Route], key: int) -> None:
        self._word, self._route, self._key = word, route, key
        self._known: Route | None = None

    def _traced(self) -> Route:
        self._known = self._known or self._route(self._key)
        return self._known

    @property
    def start(self) -> Position:
        return self.cells[0]

    @property
    def end(self) -> Position:
        return self.cells[-1]

    @property
    def direction(self) -> Direction:
        return self._traced()[0]

    @property
    def cells(self) -> tuple[Position, ...]:
        return self._traced()[1]


class Answers(dict[str, Match | None]):
    """Each word with its match, or None: a plain dictionary that also knows its grid."""

    __slots__ = ("grid",)

    grid: Grid

    def fill(self, matches: Iterable[Match]) -> None:
        for match in matches:
            self[match._word] = match

    def _repr_svg_(self) -> str | None:
        from wordsearch.model.notebook import svg

        return svg(self.grid, list(self), [match for match in self.values() if match])


class Matches(Sequence[Match]):
    """Matches in order, kept as compact keys. `expand` turns a run of keys into `Match` objects on demand."""

    __slots__ = ("_expand", "_keys", "grid")

    def __init__(self, grid: Grid, keys: Sequence[Any], expand: Callable[[Any], Iterable[Match]]) -> None:
        self.grid, self._keys, self._expand = grid, keys, expand

    def __len__(self) -> int:
        return len(self._keys)

    @overload
    def __getitem__(self, index: int) -> Match: ...
    @overload
    def __getitem__(self, index: slice) -> "Matches": ...
    def __getitem__(self, index: int | slice) -> "Match | Matches":
        if isinstance(index, slice):
            return Matches(self.grid, self._keys[index], self._expand)
        at = range(len(self))[index]
        (match,) = self._expand(self._keys[at : at + 1])
        return match

    def __iter__(self) -> Iterator[Match]:
        for at in range(0, len(self), 256):
            yield from self._expand(self._keys[at : at + 256])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Matches | list | tuple):
            return NotImplemented
        return len(self) == len(other) and all(ours == theirs for ours, theirs in zip(self, other, strict=True))

    def __repr__(self) -> str:
        more = f", and {len(self) - 10:,} more" if len(self) > 10 else ""
        return f"[{', '.join(map(repr, self[:10]))}{more}]"

    def _repr_svg_(self) -> str | None:
        from wordsearch.model.notebook import svg

        return svg(self.grid, [], self)


class Hosts:
    """Matches, indexed by the cells that they pass through, to tell which of them another match lies inside."""

    def __init__(self, matches: Iterable[Match]) -> None:
        self._through: dict[Position, list[tuple[frozenset[Position], Match]]] = {}
        for match in matches:
            entry = frozenset(match.cells), match
            for position in entry[0]:
                self._through.setdefault(position, []).append(entry)

    def around(self, match: Match, *, longer: bool = False) -> Match | None:
        """The first one that has all of this match's cells, and with `longer` some more."""
        cells = frozenset(match.cells)
        inside = cells.__lt__ if longer else cells.__le__
        return next((host for covered, host in self._through.get(match.start, ()) if inside(covered)), None)
