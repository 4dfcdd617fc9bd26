"""Solutions and puzzles for programs and spreadsheets: JSON and CSV."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from wordsearch.assist.solution import Solution
from wordsearch.model import Match, Puzzle
from wordsearch.model.text_form import json_text, printable, printable_json
from wordsearch.writers.stream import batches, remarks


def match_data(match: Match, with_cells: bool) -> dict[str, object]:
    ends: dict[str, object] = {"start": match.start, "end": match.end}
    return ends | {"cells": match.cells} if with_cells else ends


def json_pieces(solution: Solution) -> Iterator[str]:
    """One object on one line: each word with its match or null, or with the list of all its matches."""
    opening, closing, nothing = ("[", "]", "") if solution.every else ("", "", "null")
    previous = None
    yield "{"
    for word, matches in batches(solution):
        if word == previous:
            yield ", "
        else:
            key = printable_json(json.encoder.encode_basestring(word))
            yield f"{'' if previous is None else f'{closing}, '}{key}: {opening}"
        yield ", ".join(_json_objects(matches, solution.rules.has_paths)) or nothing
        previous = word
    yield "}\n" if previous is None else f"{closing}}}\n"


def _json_objects(matches: list[Match], with_cells: bool) -> list[str]:
    if with_cells:
        return [json.dumps(match_data(match, with_cells)) for match in matches]
    # This is the same text without the encoder, which is too slow for millions of matches.
    return ['{"start": [%d, %d], "end": [%d, %d]}' % (match.start + match.end) for match in matches]  # noqa: UP031


def csv_pieces(solution: Solution, for_excel: bool = False) -> Iterator[str]:
    """A header, and a row for each match and each missing word. Excel needs a byte-order mark to see UTF-8."""
    if for_excel and not all(map(str.isascii, chain(solution.answers, solution.spellings.values()))):
        yield "\ufeff"
    paths, misses = solution.rules.has_paths, solution.near_misses
    heading, empty = ("cells,", ",") if paths else ("", "")
    yield f"word,start_row,start_column,end_row,end_column,direction,{heading}note\n"
    for word, matches in batches(solution):
        name = _field(word)
        if not matches:
            remark = f"not found; {misses[word].message}" if word in misses else "not found"
            yield f"{name},,,,,,{empty}{_field(remark)}\n"
            continue
        for match, note in zip(matches, remarks(solution, matches), strict=True):
            remark = note and _field(note)
            (row, column), (end_row, end_column) = match.start, match.end
            cells = f'"{" ".join(map(str, match.cells))}",' if paths else ""
            yield f"{name},{row},{column},{end_row},{end_column},{match.direction!s},{cells}{remark}\n"


def _field(text: str) -> str:
    """Text that a spreadsheet will not run: an apostrophe goes before what looks like a formula."""
    text = printable(text)
    if text.lstrip().startswith(tuple("=+-@＝＋－＠")):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if re.search('[",;]', text) else text


def puzzle_data(puzzle: Puzzle) -> Any:
    data: dict[str, Any] = {
        "title": puzzle.title,
        "grid": [list(row) for row in puzzle.grid],
        "words": list(puzzle.words),
    }
    if puzzle.clues:
        data["clues"] = dict(puzzle.clues)
    if puzzle.bonus:
        data["bonus"] = list(puzzle.bonus)
    return data


def puzzle_json(puzzle: Puzzle) -> str:
    """`puzzle_data` as JSON, with each row of the grid on a line of its own."""
    data = puzzle_data(puzzle)
    rows = ",\n".join(f"    {json_text(row)}" for row in data["grid"])
    parts = (f'"grid": [\n{rows}\n  ]' if key == "grid" else f'"{key}": {json_text(data[key])}' for key in data)
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def puzzle_line(puzzle: Puzzle, answers: str) -> str:
    """`puzzle_data` as one line of JSON, with `answers`, which are JSON already."""
    return f'{json_text(puzzle_data(puzzle))[:-1]}, "answers": {answers.strip()}}}\n'
