"""What the API answers. Positions are [row, column], counted from 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wordsearch.assist.near_misses import NearMiss
from wordsearch.model import Direction, Position


@dataclass
class Refusal:
    detail: str


@dataclass
class Choices:
    """What the page offers, and the limits that it heeds."""

    paces: Mapping[str, int]
    levels: list[str]
    shapes: list[str]
    themes: Mapping[str, Sequence[str]]
    request_bytes: int
    drawn_cells: int
    languages: Mapping[str, str]
    papers: list[str]
    texts: Mapping[str, str]


class Puzzle(TypedDict):
    title: str | None
    grid: list[list[str]]
    words: list[str]
    clues: NotRequired[dict[str, str]]
    bonus: NotRequired[list[str]]


@dataclass
class Place:
    """`cells` is there only with `wrap` or `bends`."""

    start: Position
    end: Position
    cells: Sequence[Position] = ()


@dataclass
class Words:
    words: Sequence[str]
    notes: Sequence[str] = ()
    clues: Mapping[str, str] = field(default_factory=dict)


@dataclass
class TitledList:
    words: Sequence[str]
    title: str | None
    clues: Mapping[str, str]


@dataclass
class Lists:
    lists: list[TitledList]
    notes: Sequence[str]
    summary: str


@dataclass
class Table:
    rows: list[list[str]]


@dataclass
class Text:
    text: str


@dataclass
class Doubt:
    position: Position
    kind: Literal["doubtful", "repaired"]


@dataclass
class Photo:
    """The grid's part of a picture as a data URL, and each cell's [x, y] in it. Lengths are in cells."""

    image: str
    width: float
    height: float
    centres: list[list[tuple[float, float]]]


@dataclass
class Reading:
    """The file holds at least `puzzles`, and each of its `unread_pictures` may be one more."""

    puzzle: Puzzle
    notes: Sequence[str]
    doubts: list[Doubt]
    photo: Photo | None
    puzzles: int
    unread_pictures: int


@dataclass
class Answer:
    """A word's place, or its near miss. `spelling` is the grid's, where it differs in accents.

    `wildcards` has the letters that its wildcards stand for, in order.
    """

    word: str
    cells: Sequence[Position] | None = None
    direction: Direction | None = None
    arrow: str | None = None
    spelling: str | None = None
    near_miss: NearMiss | None = None
    wildcards: Sequence[str] = ()


@dataclass
class Explanation:
    """`doubts` says so if the answers are not settled, or if the message has several readings."""

    answers: list[Answer]
    message: str | None
    doubts: list[str]


@dataclass
class Fault:
    """`places` are the cells of each match that it concerns."""

    kind: str
    word: str
    message: str
    places: Sequence[Sequence[Position]]


@dataclass
class Report:
    faults: list[Fault]


@dataclass
class Hint:
    """`region` is two opposite corners."""

    message: str
    region: tuple[Position, Position] | None
    cell: Position | None
    direction: Direction | None


@dataclass
class Generated:
    puzzle: Puzzle
    directions: str
    answers: Sequence[Sequence[Position]]


@dataclass
class SheetText:
    """What a sheet says besides its grid."""

    title: str | None
    entries: Sequence[str]
    notes: Sequence[str]


@dataclass
class Preview:
    puzzle: Puzzle
    directions: str
    answers: Sequence[Sequence[Position]]
    pupil: SheetText
    key: SheetText


@dataclass
class Made:
    """`book_title` is the title that was asked for, if it is the book's and not each puzzle's.

    `untitled` is what a puzzle with no title is called in the sheets' language.
    """

    previews: list[Preview]
    directions: str
    book_title: str | None
    untitled: str
    notes: Sequence[str]
