"""What each sheet says, in the case and language that were asked for. Nothing here has a size yet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from wordsearch.languages.casing import Casing
from wordsearch.model import (
    BLANKS,
    Grid,
    Match,
    Position,
    Puzzle,
    WordSearchError,
    folded,
    joined,
    letters_of,
    reads_leftwards,
    unaccented,
)
from wordsearch.model.text_form import printable
from wordsearch.writers.capsules import COLOURS, Point, capsules, radius_of
from wordsearch.writers.sheet_options import SheetOptions
from wordsearch.writers.worksheets import Page

BLANK = "_"  # stands for a letter of the message


@dataclass(frozen=True)
class Item:
    """An entry of the list. What the sheet does not print is None."""

    number: int | None
    word: str | None
    clue: str | None
    colour: str | None  # of its answer, on a key that has one

    @property
    def text(self) -> str:
        return ": ".join(filter(None, (self.word, self.clue)))


@dataclass(frozen=True)
class Answer:
    colour: str
    cells: Sequence[Position]
    radius: float
    capsules: list[list[Point]]


@dataclass(frozen=True)
class Sheet:
    """A puzzle or its key. Templates get these fields, so `docs/printing.md` lists them."""

    number: int  # of its puzzle, from 1
    title: str | None
    key: bool
    cells: list[list[str]]
    border: list[tuple[Position, Position]]
    entries: list[Item]
    leftwards: bool  # whether the list is read from the right
    answers: list[Answer]
    near_misses: list[list[Point]]  # outlines, as an answer's capsules
    odd_cells: list[Position]
    doubtful: list[Position]
    directions: str | None
    notes: list[str]
    blanks: list[str]  # for each word of the message


def sheets_of(pages: Sequence[Page], options: SheetOptions) -> list[Sheet]:
    if options.list == "clues" and not any(page.puzzle.clues for page in pages):
        raise WordSearchError('There are no clues to print. Give each word one, as in "owl: it hoots", or list words.')
    numbers = {puzzle: number for number, puzzle in enumerate(dict.fromkeys(page.puzzle for page in pages), 1)}
    sheets, labels = [], options.label_language.labels
    for page in pages:
        number = numbers[page.puzzle]
        title = None if options.no_title else page.puzzle.title
        if len(numbers) > 1:  # a key is known by its puzzle's number
            title = _numbered(title, number, f"{labels['puzzle']} {number}")
        elif not options.no_title:
            title = title or labels["untitled"]
        sheet = _sheet(page, number, title, options)
        if options.layout == "art":
            sheet = replace(sheet, title=None, entries=[], directions=None, notes=[], blanks=[])
        sheets.append(sheet)
    return sheets


def _numbered(title: str | None, number: int, untitled: str) -> str:
    """A title that was read from one of our books has its number already."""
    if not title or title == untitled:
        return untitled
    return f"{number}. {title.removeprefix(f'{number}. ')}"


def _sheet(page: Page, number: int, title: str | None, options: SheetOptions) -> Sheet:
    grid, matches, is_key = page.puzzle.grid, list(page.matches or ()), page.matches is not None
    casing = Casing(page.puzzle, options.case, options.named_language)
    cells = {cell: "" if cell in BLANKS else printable(casing.cell(cell)) for cell in grid.alphabet}
    colours = dict(zip(dict.fromkeys(match.word for match in matches), cycle(COLOURS)))
    entries = list(_entries(page, casing, colours, options))
    arrows = "\N{NO-BREAK SPACE}".join(direction.arrow for direction in page.directions)
    return Sheet(
        number=number,
        title=title and printable(title),
        key=is_key,
        cells=[[cells[cell] for cell in row] for row in grid],
        border=list(_border(grid)),
        entries=entries,
        leftwards=reads_leftwards(entry.word or entry.clue or "" for entry in entries),
        answers=[_answer(match, colours[match.word]) for match in matches],
        near_misses=[outline for cells in page.near_misses for outline in capsules(cells)],
        odd_cells=sorted(page.odd_cells),
        doubtful=sorted(page.doubtful),
        directions=f"{options.label_language.labels['directions']} {arrows}" if arrows else None,
        notes=list(map(printable, _notes(page, casing, options))),
        blanks=_blanks(page.message, grid) if page.message and not is_key else [],
    )


def _entries(page: Page, casing: Casing, colours: dict[str, str], options: SheetOptions) -> Iterator[Item]:
    """A key has both word and clue. A word with no clue stands for itself, so that the list is always whole."""
    clues, is_key = page.puzzle.clues, page.matches is not None
    listed = options.list or "clues"
    is_quiz = listed == "clues" and bool(clues)
    words = list(dict.fromkeys(page.puzzle.words)) if is_key or listed != "none" else []
    if options.layout == "book":  # Clues sort by their own text, since the answers' order would give some away.
        words.sort(key=lambda word: options.label_language.sort_key(clues.get(word, word) if is_quiz else word))
    for number, word in enumerate(words, 1):
        clue = clues.get(word) if is_key or listed != "words" else None
        yield Item(
            number if is_quiz else None,
            None if is_quiz and clue and not is_key else printable(casing.entry(word.strip())),
            clue and printable(" ".join(clue.split())),
            colours.get(word),
        )


def _notes(page: Page, casing: Casing, options: SheetOptions) -> Iterator[str]:
    labels, is_key = options.label_language.labels, page.matches is not None
    if options.list == "none" and not is_key:
        yield f"{labels['count']} {len(set(page.puzzle.words))}"
    if bonus := page.puzzle.bonus:
        yield f"{labels['bonus']} {', '.join(map(casing.entry, bonus)) if is_key else len(bonus)}"
    if page.note:
        yield page.note
    if page.message:
        yield f"{labels['message']} {page.message}" if is_key else labels["task"]


def _blanks(message: str, grid: Grid) -> list[str]:
    """A blank for each cell that the message takes: `ß` may take two, and `ij` one."""
    text = message.lower()
    for cell in map(str.lower, grid.alphabet):
        if len(letters_of(_plain(cell))) > 1:
            text = text.replace(cell, "x")
    return [BLANK * len(letters_of(_plain(word))) for word in map(joined, text.split()) if word]


def _plain(text: str) -> str:
    return unaccented(folded(text))


def _answer(match: Match, colour: str) -> Answer:
    return Answer(colour, match.cells, radius_of(match.cells), capsules(match.cells))


def _border(grid: Grid) -> Iterator[tuple[Position, Position]]:
    """The edges between a shape's letters and its blanks, from corner to corner. A full grid has none."""
    if grid.alphabet.isdisjoint(BLANKS):
        return
    filled = {position for position in grid.positions() if grid.at(position) not in BLANKS}
    for row, column in sorted(filled):
        for step, y, x in ((-1, row - 1, column - 1), (1, row, column)):
            if (row + step, column) not in filled:
                yield (y, column - 1), (y, column)
            if (row, column + step) not in filled:
                yield (row - 1, x), (row, x)


def printed_puzzle(puzzle: Puzzle, sheet: Sheet) -> Puzzle:
    """The puzzle, less what this sheet keeps from the pupil."""
    is_whole = bool(sheet.entries) and all(entry.word for entry in sheet.entries)
    if not is_whole:
        return Puzzle(puzzle.grid, (), puzzle.title)
    return puzzle if sheet.key else replace(puzzle, bonus=())
