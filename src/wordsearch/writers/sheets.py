"""Worksheets and answer keys. This module says what is on each page; `sheet.typ` lays it out."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any
from unicodedata import normalize

from wordsearch.model import Grid, Match, Position, Puzzle, WordSearchError, limits
from wordsearch.model.errors import quoted
from wordsearch.model.letters import BLANKS, letters_of
from wordsearch.readers.embedded import with_puzzle
from wordsearch.writers.capsules import COLOURS, capsules, radius_of
from wordsearch.writers.plain import puzzle_text
from wordsearch.writers.terminal import printable
from wordsearch.writers.typesetting import typeset

FORMATS = ("pdf", "svg", "png")
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points
CASES = ("upper", "lower")
UNTITLED = "Word search"


@dataclass(frozen=True)
class Page:
    """A puzzle on paper: the pupil's page or, with matches, its key."""

    puzzle: Puzzle
    matches: Sequence[Match] | None = None
    note: str | None = None  # a line at the foot, such as an instruction or the hidden message
    doubtful: Collection[Position] = ()


def draw(pages: Sequence[Page], format: str, *, paper: str | None = "a4", case: str | None = None) -> bytes:
    """The pages as one file. No paper crops a picture to its puzzle, and no case leaves letters as given."""
    for name, value, allowed in (("format", format, FORMATS), ("paper", paper, PAPERS), ("case", case, CASES)):
        if value not in allowed and (value is not None or name == "format"):
            raise WordSearchError(f"Unknown {name} {quoted(value)}. Use {' or '.join(allowed)}.")
    if not pages:
        raise WordSearchError("There is nothing to draw. Give at least one page.")
    if len(pages) > 1 and format != "pdf":
        raise WordSearchError(f"{format.upper()} holds one page, and there are {len(pages):,}. Write a .pdf file.")
    for page in pages:
        _check_size(page)
    titles = _titles([page.puzzle for page in pages], None if paper is None else UNTITLED)
    book = {
        "title": printable(pages[0].puzzle.title or UNTITLED),
        "paper": PAPERS[paper or "a4"],
        "cropped": paper is None,
        "endless": format != "pdf",
        "numbered": len(pages) > 1,
    }
    drawn = typeset(book, (_content(page, titles[page.puzzle], case) for page in pages), len(pages), format)
    return drawn if format == "pdf" or paper is None else with_puzzle(drawn, puzzle_text(pages[0].puzzle))


def _check_size(page: Page) -> None:
    """Refuse a page that would be too crowded to read."""
    grid, remedy = page.puzzle.grid, "Write a .txt, .csv or .json file instead."
    limits.enforce(grid.height * grid.width, limits.DRAWN_CELLS, "cells to draw on a page", remedy)
    limits.enforce(max(grid.height, grid.width), limits.DRAWN_SIDE, "rows or columns to draw on a page", remedy)
    limits.enforce(len(page.puzzle.words), limits.DRAWN_WORDS, "words to draw on a page", remedy)
    letters = sum(map(len, [page.puzzle.title or "", *page.puzzle.words]))
    limits.enforce(letters, limits.DRAWN_CELLS, "letters in the title and list to draw on a page", remedy)
    limits.enforce(len(page.matches or ()), limits.DRAWN_MATCHES, "matches to draw on a page", remedy)


def _titles(puzzles: list[Puzzle], untitled: str | None) -> dict[Puzzle, str | None]:
    """In a book the puzzles are numbered, so that a key is known by its puzzle's number."""
    distinct = list(dict.fromkeys(puzzles))
    if len(distinct) == 1:
        return {distinct[0]: distinct[0].title or untitled}
    return {
        puzzle: f"{number}. {puzzle.title}" if puzzle.title else f"Puzzle {number}"
        for number, puzzle in enumerate(distinct, 1)
    }


def _content(page: Page, title: str | None, case: str | None) -> dict[str, Any]:
    grid, matches = page.puzzle.grid, list(page.matches or ())
    turkish = not grid.alphabet.isdisjoint("İı")
    cells = {cell: "" if cell in BLANKS else _shown(cell, case, turkish) for cell in grid.alphabet}
    words = dict.fromkeys(page.puzzle.words)
    colours = dict(zip(dict.fromkeys(match.word for match in matches), cycle(COLOURS)))
    return {
        "title": title and printable(title),
        "note": page.note and printable(page.note),
        "key": page.matches is not None,
        "rows": grid.height,
        "columns": grid.width,
        "cells": [cells[cell] for row in grid for cell in row],
        "broad": {text: len(letters) for text in cells.values() if len(letters := letters_of(text)) > 1},
        "lower": any(text.islower() for text in cells.values()) and not any(text.isupper() for text in cells.values()),
        "border": list(_border(grid)),
        "doubtful": sorted(page.doubtful),
        "answers": [_answer(match.cells, colours[match.word]) for match in matches],
        "words": [{"text": _shown(word.strip(), case, turkish), "colour": colours.get(word)} for word in words],
    }


def _answer(cells: Sequence[Position], colour: str) -> dict[str, Any]:
    return {"colour": colour, "start": cells[0], "radius": radius_of(cells), "capsules": capsules(cells)}


def _shown(text: str, case: str | None, turkish: bool) -> str:
    text = normalize("NFC", text)
    if case == "upper":
        text = text.replace("i", "İ") if turkish else text
        text = "ß".join(part.upper() for part in text.split("ß"))  # SS would look like two cells
        # Greek in capitals has no stress marks.
        text = normalize("NFC", re.sub("([Α-Ω]\u0308?)\u0301", r"\1", normalize("NFD", text)))
    elif case == "lower":
        text = (text.replace("I", "ı") if turkish else text).replace("İ", "i").lower()
    return printable(text)


def _border(grid: Grid) -> Iterator[tuple[Position, Position]]:
    """The edges between a shape's letters and its blanks, from corner to corner. A full grid has none."""
    if grid.alphabet.isdisjoint(BLANKS):
        return
    filled = {position for position in grid.positions() if grid.at(position) not in BLANKS}
    for row, column in sorted(filled):
        for side in (0, 1):
            if (row - 1 + 2 * side, column) not in filled:
                yield (row - 1 + side, column - 1), (row - 1 + side, column)
            if (row, column - 1 + 2 * side) not in filled:
                yield (row - 1, column - 1 + side), (row, column - 1 + side)
