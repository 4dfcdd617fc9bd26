"""Put the sheets on pages of paper: the margins, and several keys to a page. Lengths are in points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from typing import NamedTuple

from wordsearch.writers.sheet_options import SheetOptions, paper_size
from wordsearch.writers.sheets import plans
from wordsearch.writers.sheets.contents import Sheet
from wordsearch.writers.sheets.plans import Plan, Planner, Room, Style, texts_of
from wordsearch.writers.sheets.ruler import Ruler, estimated_widths

HEADER = 34  # for the line with the name and date, or that announces a key
KEY_GAP = 14  # between the keys on a page
KEY_SHAPE = 1.3  # the height of a key with its title and list, beside its width
BOOK_KEYS = (4, 2, 1)  # on a page: the first of these that can be read


@dataclass(frozen=True)
class Margins:
    top: float
    bottom: float
    inside: float
    outside: float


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


class Arrangement(NamedTuple):
    paper: tuple[float, float]
    margins: Margins
    leaves: list[Leaf]
    misfits: list[Misfit]


def arranged(sheets: Sequence[Sheet], options: SheetOptions, ruler: Ruler) -> Arrangement:
    paper = width, height = paper_size(options.paper or "a4")
    margins = _margins(options, paper, sum(1 / (options.keys_per_page or 1) if sheet.key else 1 for sheet in sheets))
    room = Room(width - margins.inside - margins.outside, height - margins.top - margins.bottom)
    whole = Arrangement(paper, margins, [], [])
    has_pupils = not all(sheet.key for sheet in sheets)
    for is_key, group in groupby(sheets, lambda sheet: sheet.key):
        run = list(group)
        ways = _ways_for_keys(run, options, has_pupils) if is_key else [(run, 1, _style(options))]
        for way in ways:
            leaves, misfits = _leaves(*way, _header(options, is_key), room, ruler)
            if not misfits:
                break
        whole.leaves.extend(leaves)
        whole.misfits.extend(misfits)
    return whole


def largest_grid(sheet: Sheet, options: SheetOptions) -> tuple[int, int]:
    """The rows and columns that a pupil's page has room for, whatever the fonts and the book's other pages."""
    width, height = paper = paper_size(options.paper)
    margins = _margins(options, paper, pages=1)
    room = Room(
        width - margins.inside - margins.outside, height - margins.top - margins.bottom - _header(options, False)
    )
    return Planner(sheet, _style(options), room, Ruler(texts_of(sheet), estimated_widths)).largest_grid()


def _margins(options: SheetOptions, paper: tuple[float, float], pages: float) -> Margins:
    if options.paper is None:
        return Margins(8, 8, 8, 8)
    if options.layout == "book":
        # A thick book does not open flat. This gutter is at least what printers on demand ask for.
        return Margins(top=34, bottom=42, inside=max(54, 0.09 * pages), outside=32)
    side = min(46, 0.085 * min(paper))
    return Margins(side, max(side, 36), side, side)


def _header(options: SheetOptions, is_key: bool) -> float:
    return HEADER if options.paper and (is_key or options.layout == "worksheet") else 0


def _style(options: SheetOptions) -> Style:
    style = plans.CROPPED if options.paper is None else plans.BOOK if options.layout == "book" else plans.WORKSHEET
    return replace(plans.in_large_print(style), overleaf=False) if options.large_print else style


def _ways_for_keys(keys: list[Sheet], options: SheetOptions, has_pupils: bool) -> list[tuple[list[Sheet], int, Style]]:
    """The keys, how many share a page, and their style: each choice that is allowed, the best first."""
    is_book = options.layout == "book" and len(keys) > 1
    has_clues = any(entry.clue for key in keys for entry in key.entries)
    is_repeat = has_pupils and not has_clues and options.list != "none"  # the list is on the pupil's page too
    ways = []
    for count in [options.keys_per_page] if options.keys_per_page else BOOK_KEYS if is_book else [1]:
        if count == 1:
            ordinary = replace(_style(replace(options, large_print=False)), overleaf=True)
            ways += [(keys, 1, _style(options)), (keys, 1, ordinary)]
        else:
            ways.append((keys, count, plans.COMPACT))
            ways += [([replace(key, entries=[]) for key in keys], count, plans.COMPACT)] * is_repeat
    return ways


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
