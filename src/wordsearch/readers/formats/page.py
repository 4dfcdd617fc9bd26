"""The puzzle on a typeset page: its grid, and the text round it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from wordsearch.model import Grid, Puzzle, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.readers.evidence import Evidence
from wordsearch.readers.formats.printed import Printed, printed_grids
from wordsearch.readers.formats.typeset import Glyph, line_breaks, text_lines
from wordsearch.readers.grids.blocks import Layout, agree
from wordsearch.readers.layout import around, laid_out
from wordsearch.readers.lists.listing import list_around
from wordsearch.readers.reading import NoGridError, Reading, Request


def page_puzzle(letters: list[Glyph], overleaf: Iterable[list[Glyph]], request: Request) -> Reading:
    grids = printed_grids(letters)
    reading = _around(grids, letters, request) if grids else _as_text(letters, request)
    grid, words, title = reading.puzzle.grid, reading.puzzle.words, reading.puzzle.title
    title = None if title == "Word search" else title  # the heading of a sheet that has no title
    return replace(reading, puzzle=Puzzle(grid, [*words, *_continued(grid, overleaf, words)], title))


def _as_text(letters: list[Glyph], request: Request) -> Reading:
    """Rows in ordinary type have no straight columns, and read like a text file."""
    reading = laid_out(text_lines(letters, as_drawn=False), request)
    grid, words = reading.puzzle.grid, reading.puzzle.words
    if min(grid.height, grid.width) < 5 and Evidence(grid).share(request.words_for(grid) or words) < 0.5:
        raise NoGridError(f"No grid was found on {request.name}.")
    return reading


def _around(grids: list[Printed], letters: list[Glyph], request: Request) -> Reading:
    first = grids[0]
    equals = [other for other in grids if len(other.letters) * 2 > len(first.letters)]
    if not all(agree(first.grid, other.grid) for other in equals):
        raise WordSearchError(f"There are {len(equals)} grids on {request.name}. Give a picture of just one of them.")
    taken = set[Glyph]().union(*(each.letters for each in grids))
    rest = [letter for letter in letters if letter not in taken]
    top = min(letter.baseline - letter.size for letter in first.letters)
    bottom = max(letter.baseline + letter.size / 2 for letter in first.letters)
    above = sorted((letter for letter in rest if letter.baseline < top), key=lambda letter: round(letter.baseline))
    beside = [letter for letter in rest if top <= letter.baseline <= bottom]
    below = [letter for letter in rest if letter.baseline > bottom]
    reading = around(Layout(first.grid, text_lines(above), text_lines(beside), text_lines(below)), request)
    words, notes = _unwrapped(reading.puzzle.words, rest, Evidence(first.grid))
    notes = () if request.given else notes
    return Reading(Puzzle(reading.puzzle.grid, words, _title(above, words)), reading.notes + notes)


def _unwrapped(words: Sequence[str], letters: Sequence[Glyph], grid: Evidence) -> tuple[list[str], tuple[str, ...]]:
    """The entries with each phrase that wraps put together, and notes on those that may be two words after all.

    Now and then two words lie end to end in a grid by chance, so the page must give a second sign.
    """
    known = {word.lower() for word in words}
    pairs = [(a, b) for a, b in pairwise(words) if (a + b).lower() not in known and not grid.is_large]
    found = grid.among(map(" ".join, pairs))
    breaks = list(line_breaks(letters)) if found else []
    wraps = {
        (a, b): is_close or (b.islower() and not a.islower()) or line[0].isalpha() != below[0].isalpha()
        for a, b in pairs
        if f"{a} {b}" in found
        for line, below, is_close in breaks
        if line.endswith(a) and below.startswith(b)
    }
    firsts = [word.lower() for word in words if all(word != b for _, b in wraps)]
    breaks_order = len(firsts) > 4 and firsts == sorted(firsts) and list(words) != sorted(words, key=str.lower)
    sure = {pair for pair, is_sure in wraps.items() if is_sure or breaks_order or len(wraps) > 1}
    whole = list(words[:1])
    for a, b in pairwise(words):
        whole += [whole.pop() + " " * (not a.endswith("-")) + b] if (a, b) in sure else [b]
    doubts = [" ".join(pair) for pair in wraps if pair not in sure]
    return whole, tuple(f"{quoted(phrase)} stands on two lines, and was read as two words." for phrase in doubts)


def _title(above: Sequence[Glyph], words: Sequence[str]) -> str | None:
    """The largest type above the grid, unless that is the list."""
    size = max((letter.size for letter in above if letter.text.isalnum()), default=0)
    title = " ".join(" ".join(text_lines([letter for letter in above if letter.size > 0.95 * size])).split())
    is_list = len(words) > 1 and all(word in title for word in words[:3])
    return None if is_list or len(title) > 200 else title


def _continued(grid: Grid, pages: Iterable[list[Glyph]], listed: Sequence[str]) -> list[str]:
    """The rest of a list that runs on over the next pages."""
    evidence, words = Evidence(grid), list[str]()
    for letters in pages:
        more = [] if printed_grids(letters) else list_around([], [], text_lines(letters), evidence).words
        if evidence.share(more) < 0.6 or len(set(more).intersection(listed)) * 2 > len(more):
            break
        words += more
    return words
