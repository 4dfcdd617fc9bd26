"""A rectangle of cells, checked once at the door."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, overload

from wordsearch.model import limits
from wordsearch.model.characters import characters_of
from wordsearch.model.direction import Position
from wordsearch.model.errors import WordSearchError, quoted
from wordsearch.model.letters import letters_of, may_join

Row = Sequence[str]
GridLike = str | Iterable[Iterable[str]]

_FORMS = "Give the rows as strings, or as lists of cell strings."
_may_join = lru_cache(256)(may_join)


class Grid(Sequence[Row]):
    """Rows of cells. The rows are strings where every cell is one character, and tuples otherwise."""

    __slots__ = ("_alphabet", "_is_ascii", "_rows", "_width")

    _alphabet: frozenset[str] | None
    _is_ascii: bool
    _rows: tuple[Row, ...]
    _width: int

    def __init__(self, rows: GridLike) -> None:
        if type(rows) is Grid:
            self._rows, self._width = rows._rows, rows._width
            self._is_ascii, self._alphabet = rows._is_ascii, rows._alphabet
            return
        given: list[Any] = rows if type(rows) is list else _listed(rows)
        if not given:
            raise WordSearchError("The grid has no rows. Give at least one row of letters.")
        self._alphabet = None
        try:
            self._is_ascii = all(map(str.isascii, given))
            if given[0][-1:] == "\n":
                given = [str.rstrip(row, "\r\n") for row in given]
            self._rows = tuple(given) if self._is_ascii else self._letters_of(given)
        except TypeError:
            self._rows = _packed([_cells_of(row, number) for number, row in enumerate(given, 1)])
            self._is_ascii = self.is_packed and all(map(str.isascii, map(str, self._rows)))
        self._width = _width_of(self._rows)

    def _letters_of(self, rows: list[str]) -> tuple[Row, ...]:
        _enforce_size(len(rows) * len(rows[0]))
        characters = characters_of(rows, len(rows[0]))
        if _may_join(characters):
            return _packed(list(map(letters_of, rows)))
        self._alphabet = characters
        return tuple(rows)

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._rows

    @property
    def height(self) -> int:
        return len(self._rows)

    @property
    def width(self) -> int:
        return self._width

    @property
    def is_packed(self) -> bool:
        """Whether every cell is one character, so that the rows are strings."""
        return isinstance(self._rows[0], str)

    @property
    def is_ascii(self) -> bool:
        """Whether every cell is one ASCII character."""
        return self._is_ascii

    @property
    def alphabet(self) -> frozenset[str]:
        """The distinct cells."""
        if self._alphabet is None:
            rows: Any = self._rows
            self._alphabet = characters_of(rows, self._width) if self.is_packed else frozenset().union(*rows)
        return self._alphabet

    def at(self, position: Position) -> str:
        row, column = position
        if not (0 < row <= len(self._rows) and 0 < column <= self._width):
            raise IndexError(f"{position} is outside the {self.height}×{self.width} grid; positions count from 1")
        return self._rows[row - 1][column - 1]

    def positions(self) -> Iterator[Position]:
        """Every position, in reading order."""
        return product(range(1, self.height + 1), range(1, self._width + 1))

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self._rows[index]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __eq__(self, other: object) -> bool:
        return self._rows == other._rows if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._rows)

    def __repr__(self) -> str:
        return f"Grid({list(self._rows)!r})"


def _listed(rows: Any) -> list[Any]:
    if isinstance(rows, bytes) or hasattr(rows, "__fspath__"):
        raise WordSearchError(f"The grid is {quoted(rows)}, which is a file. Open it with read(), and give the result.")
    if isinstance(rows, str):
        # A line of spaces is a row of blanks if it is as long as the others, and else a literal's indentation.
        lines = rows.splitlines()
        width = len(next(filter(str.strip, lines), "."))
        filled = [number for number, line in enumerate(lines) if len(line) == width or line.strip()]
        return lines[filled[0] : filled[-1] + 1] if filled else []
    if getattr(rows, "ndim", None) == 2 and hasattr(rows, "view"):
        _enforce_size(rows.size)
        if rows.dtype == "U1" and rows.size and rows.view("u4").all():
            return list(rows.copy().view(f"U{rows.shape[1]}").ravel().tolist())
        return list(rows.tolist())
    if isinstance(grid := getattr(getattr(rows, "puzzle", rows), "grid", None), Grid):  # of a Puzzle or a Reading
        return list(grid)
    if isinstance(rows, dict | set | frozenset) or not isinstance(rows, Iterable):
        raise WordSearchError(f"The grid is {quoted(rows)}, which has no rows. {_FORMS}")
    return list(rows)


def _cells_of(row: Any, number: int) -> Row:
    if isinstance(row, str):
        return letters_of(row)
    try:
        cells = list(row)
        if len(text := "".join(cells)) == len(cells) and all(cells) and text.isprintable():
            return text
        return [cell or " " for cell in map(str.strip, cells)]
    except TypeError:
        raise WordSearchError(f"Row {number} of the grid is not text: {quoted(row)}. {_FORMS}") from None


def _packed(rows: list[Row]) -> tuple[Row, ...]:
    texts = tuple(row if isinstance(row, str) else "".join(row) for row in rows)
    return texts if sum(map(len, texts)) == sum(map(len, rows)) else tuple(map(tuple, rows))


def _width_of(rows: Sequence[Row]) -> int:
    widths = set(map(len, rows))
    if len(widths) > 1:
        usual = Counter(map(len, rows)).most_common(1)[0][0]
        number, row = next((number, row) for number, row in enumerate(rows, 1) if len(row) != usual)
        raise WordSearchError(
            f"The grid is ragged: row {number} has {len(row)} cells where the others have {usual}: "
            f"{quoted(''.join(row))}. Correct the row, or pad it with blanks (_)."
        )
    (width,) = widths
    if not width:
        raise WordSearchError("The grid's rows are empty. Give at least one row of letters.")
    if width * len(rows) > limits.CELLS:
        _enforce_size(width * len(rows))
    return width


def _enforce_size(cells: int) -> None:
    limits.enforce(cells, limits.CELLS, "cells in the grid", "Split it into overlapping parts.")
