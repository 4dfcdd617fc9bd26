"""Type is never made too small to read. What does not fit is refused, with remedies that have been tried."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import prod
from typing import Any

from wordsearch.model import Puzzle, WordSearchError, counted, joined, letters_of, quoted
from wordsearch.model.errors import Remedies, no_room
from wordsearch.writers.sheet_options import FIT, LONGEST_SIDE, SheetOptions, paper_size
from wordsearch.writers.sheets.contents import Sheet
from wordsearch.writers.sheets.leaves import Arrangement, Misfit, arranged
from wordsearch.writers.sheets.ruler import Ruler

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
