"""Put the sheets on pages of paper, with margins and several keys to a page. Lengths are in points.

Type is never made too small to read. What does not fit is refused, with remedies that have been tried.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil, prod
from typing import Any, NamedTuple

from wordsearch.model import Puzzle, WordSearchError, counted, joined, letters_of, no_room, quoted
from wordsearch.model.errors import Remedies
from wordsearch.writers.sheet_options import FIT, LONGEST_SIDE, SheetOptions, paper_size
from wordsearch.writers.sheets import plans
from wordsearch.writers.sheets.contents import Sheet, sheets_of
from wordsearch.writers.sheets.fonts import Ruler, estimated_widths
from wordsearch.writers.sheets.plans import Plan, Planner, Room, Style, texts_of
from wordsearch.writers.worksheets import Page

# This is the height of the line that asks for a name and date, or that announces a key.
HEADER = 34
KEY_GAP = 14  # between the keys on a page
# With its title and list, a key is about this many times as tall as it is wide.
KEY_SHAPE = 1.3
SMALL_PAPER = 560  # a page that is less tall gets a smaller title and smaller gaps
THICK_BOOK = 600  # With more pages of puzzles and keys than this, the whole book may pass 700.
BOOK_KEYS = (4, 2, 1)  # A page gets the first of these numbers of keys at which they can be read.


@dataclass(frozen=True)
class Margins:
    top: float
    bottom: float
    inside: float
    outside: float

    def room_on(self, paper: tuple[float, float]) -> Room:
        return Room(paper[0] - self.inside - self.outside, paper[1] - self.top - self.bottom)


@dataclass(frozen=True)
class Panel:
    sheet: Sheet
    plan: Plan


@dataclass(frozen=True)
class Leaf:
    """A page. Its panels stand in rows of so many `across`, and each has the same `room`."""

    header: float
    across: int
    room: Room
    panels: list[Panel]


class Misfit(NamedTuple):
    """A sheet that cannot be read in its room, and the largest grid that could."""

    sheet: Sheet
    largest: tuple[int, int]


Candidate = tuple[list[Sheet], int, Style]  # sheets, how many of them share a page, and their style


class Arrangement(NamedTuple):
    paper: tuple[float, float]
    margins: Margins
    leaves: list[Leaf]
    misfits: list[Misfit]


def arranged(sheets: Sequence[Sheet], options: SheetOptions, ruler: Ruler) -> Arrangement:
    paper = paper_size(options.paper)
    margins = _margins(options, sum(1 / (options.keys_per_page or 1) if sheet.key else 1 for sheet in sheets))
    whole = Arrangement(paper, margins, [], [])
    has_pupils = not all(sheet.key for sheet in sheets)
    for is_key, group in groupby(sheets, lambda sheet: sheet.key):
        run = list(group)
        candidates = _candidates_for_keys(run, options, has_pupils) if is_key else _candidates_for_pupils(run, options)
        for candidate in candidates:
            leaves, misfits = _leaves(*candidate, _header(options, is_key), margins.room_on(paper), ruler)
            if not misfits:
                break
        whole.leaves.extend(leaves)
        whole.misfits.extend(misfits)
    return whole


def largest_grid(page: Page, options: SheetOptions) -> tuple[int, int]:
    """The rows and columns that a pupil's page has room for, whatever the fonts and the book's other pages."""
    (sheet,) = sheets_of([page], replace(options, list=None) if options.list == "clues" else options)
    # Room is kept for the puzzle's number and its level's stars, which the title may get later.
    if sheet.title:
        sheet = replace(sheet, title=f"000. {sheet.title} ★★★")
    width, height = _margins(options, pages=1).room_on(paper_size(options.paper))
    room = Room(width, height - _header(options, is_key=False))
    return Planner(sheet, _style(options), room, Ruler(texts_of(sheet), estimated_widths)).largest_grid()


def _margins(options: SheetOptions, pages: float) -> Margins:
    if options.layout == "art":
        return Margins(7, 7, 7, 7)
    if options.layout == "book":
        # IngramSpark wants all ink half an inch from the edges, and KDP a gutter of 0.75 in, or 0.875 past 700 pages.
        # A point more is for the frame's line, and the foot holds the page's number.
        return Margins(top=38, bottom=54, inside=64 if pages > THICK_BOOK else 55, outside=37)
    side = min(46, 0.085 * min(paper_size(options.paper)))
    return Margins(side, max(side, 36), side, side)


def _header(options: SheetOptions, is_key: bool) -> float:
    has_header = options.layout == "worksheet" or (options.layout == "book" and is_key)
    return HEADER if has_header else 0


def _style(options: SheetOptions) -> Style:
    style = {"worksheet": plans.WORKSHEET, "book": plans.BOOK, "art": plans.ART}[options.layout]
    if (scale := paper_size(options.paper)[1] / SMALL_PAPER) < 1:
        style = replace(style, title=(12, max(12, scale * style.title[1])), gap=scale**2 * style.gap)
    return plans.in_large_print(style) if options.large_print else style


def _candidates_for_pupils(sheets: list[Sheet], options: SheetOptions) -> list[Candidate]:
    """A book's grids are sized without the line of directions, so a page that is too full with it drops it."""
    candidates = [(sheets, 1, _style(options))]
    if options.layout == "book":
        candidates.append(([replace(sheet, directions=None) for sheet in sheets], 1, _style(options)))
    return candidates


def _candidates_for_keys(keys: list[Sheet], options: SheetOptions, has_pupils: bool) -> list[Candidate]:
    """Each choice that is allowed, the best first."""
    counts: Sequence[int] = [1]
    if options.keys_per_page and options.layout != "art":
        counts = [options.keys_per_page]
    elif options.layout == "book" and len(keys) > 1:
        counts = BOOK_KEYS
    has_clues = any(entry.clue for key in keys for entry in key.entries)
    is_repeat = has_pupils and not has_clues and options.list != "none"  # the list is on the pupil's page too
    candidates = []
    for count in counts:
        if count == 1:
            ordinary = _style(replace(options, large_print=False))
            candidates += [(keys, 1, _style(options)), (keys, 1, ordinary)]
        if count > 1 or options.layout == "book":
            candidates.append((keys, count, plans.COMPACT))
            if is_repeat:
                candidates.append(([replace(key, entries=[]) for key in keys], count, plans.COMPACT))
    return candidates


def _leaves(
    sheets: list[Sheet], count: int, style: Style, header: float, page: Room, ruler: Ruler
) -> tuple[list[Leaf], list[Misfit]]:
    count = min(count, len(sheets))
    across, room = _shared(Room(page.width, page.height - header), count)
    panels, misfits = [], []
    for sheet in sheets:
        planner = Planner(sheet, style, room, ruler)
        if plan := planner.plan():
            panels.append(Panel(sheet, plan))
        else:
            misfits.append(Misfit(sheet, planner.largest_grid()))
    return [Leaf(header, across, room, panels[at : at + count]) for at in range(0, len(panels), count)], misfits


def _shared(page: Room, count: int) -> tuple[int, Room]:
    """How many of so many keys stand abreast, and the room for each."""

    def room(across: int) -> Room:
        down = ceil(count / across)
        return Room(max(1, (page.width + KEY_GAP) / across - KEY_GAP), (page.height + KEY_GAP) / down - KEY_GAP)

    across = max(range(1, count + 1), key=lambda across: min(KEY_SHAPE * room(across).width, room(across).height))
    return across, room(across)


WORD_COLUMNS, WORD_INCHES = 63, 22  # the widest table and the longest paper that Word opens

_TRIMS = ("5x8in", "6x9in", "7x10in", "8x10in", "letter")
_POSTERS = ("a3", "a2", "a1", "a0", "50x50in", f"{LONGEST_SIDE}x{LONGEST_SIDE}in")


def check_format(format: str, options: SheetOptions, columns: int) -> None:
    """Refuse what a Word file cannot hold."""
    if format != "docx":
        return
    if options.template:
        raise WordSearchError("A Typst template cannot draw a Word file. Write a .pdf file, or leave the template out.")
    if columns > WORD_COLUMNS:
        raise WordSearchError(
            f"Word opens no table of over {WORD_COLUMNS} columns, and a grid has {columns}. "
            f"Write a .pdf file, with {FIT} as its paper."
        )
    if options.paper != FIT and not _opens(options.paper, format):
        raise WordSearchError(
            f"Word opens no paper of over {WORD_INCHES} inches, such as {options.paper}. Write a .pdf file."
        )


def _opens(paper: str, format: str) -> bool:
    return format != "docx" or max(paper_size(paper)) <= 72 * WORD_INCHES


def fitted(
    sheets: Sequence[Sheet], puzzles: Sequence[Puzzle], format: str, options: SheetOptions, ruler: Ruler
) -> Arrangement:
    """Each sheet has its puzzle at the same place in `puzzles`."""

    def fits(**changes: Any) -> bool:
        return not arranged(sheets, replace(options, **changes), ruler).misfits

    def papers(than: str) -> Iterator[str]:
        """Those on which all the sheets fit, and that are no smaller."""
        for paper in (*(_TRIMS if options.layout == "book" else ("a4",)), *_POSTERS):
            if prod(paper_size(paper)) >= prod(paper_size(than)) and _opens(paper, format) and fits(paper=paper):
                yield paper

    if options.paper == FIT:
        options = replace(options, paper="a4" if fits(paper="a4") else next(papers("a4"), "a4"))
    arrangement = arranged(sheets, options, ruler)
    if not (misfits := arrangement.misfits):
        return arrangement
    remedies: Remedies = {}
    if all(misfit.sheet.key for misfit in misfits):
        fewer = range(min(options.keys_per_page or 1, len(sheets), 36) - 1, 0, -1)
        if count := next((count for count in fewer if fits(keys_per_page=count)), None):
            remedies[f"{counted(count, 'key')} a page"] = {"keys_per_page": count}
    if paper := next(papers(options.paper), None):
        remedies[f"the paper {paper}"] = {"paper": paper}
    rows, columns = map(min, zip(*(misfit.largest for misfit in misfits), strict=True))
    by_number = {sheet.number: puzzle for sheet, puzzle in zip(sheets, puzzles, strict=True)}
    raise no_room(_cause(misfits, by_number[misfits[0].sheet.number], options), remedies, f"{rows}x{columns}")


def _cause(misfits: Sequence[Misfit], puzzle: Puzzle, options: SheetOptions) -> str:
    sheet, (_, columns) = misfits[0]
    name = "The key of" if sheet.key else "The puzzle"
    if title := sheet.title or puzzle.title:
        name += f' "{title}"'
    else:
        name += f" number {sheet.number}"
    content = f"{puzzle.grid.height}x{puzzle.grid.width} cells"
    if sheet.entries:
        content += f" and a list of {len(sheet.entries):,}"
    place = f"{options.paper} paper"
    if sheet.key and options.keys_per_page:
        place += f" at {options.keys_per_page} a page"
    type = "large print" if options.large_print and not sheet.key else "type that can be read"
    cause = f"{name}, with {content}, does not fit on {place} in {type}."
    lengths = {word: len(letters_of(joined(word))) for word in puzzle.hidden}
    if (longest := max(lengths, key=lengths.__getitem__, default=None)) and lengths[longest] > columns:
        cause += f" Its entry {quoted(longest)} has {lengths[longest]:,} letters, and a row has room for {columns}."
    if others := len({misfit.sheet.number for misfit in misfits}) - 1:
        cause += f" Nor is there room for {counted(others, 'other puzzle')}."
    return cause
