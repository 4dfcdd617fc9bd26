"""Solutions and puzzles as JSON and CSV. Matches are written in batches, so that millions take little memory."""

import json
import re
from collections.abc import Iterator
from itertools import chain, groupby, islice
from operator import attrgetter
from typing import Any

from wordsearch.assist.solution import Solution
from wordsearch.model import Match, Puzzle
from wordsearch.model.text_form import json_text, printable, printable_json
from wordsearch.runtime import progress

BATCH = 512  # A batch of more matches would set off the garbage collector, which slows the writing.
REPORTED = 1 << 16  # Progress is reported after so many matches.


def batches(solution: Solution) -> Iterator[tuple[str, list[Match]]]:
    """Each word in the list's order, once for each batch of its matches. A missing word has one empty batch."""
    groups = groupby(solution.matches, attrgetter("word"))
    done, total = 0, len(solution.matches)
    for word, answer in solution.answers.items():
        if answer is None:
            yield word, []
            continue
        _, matches = next(groups)
        while batch := list(islice(matches, BATCH)):
            yield word, batch
            done += len(batch)
            if done % REPORTED < len(batch):  # A report is due each time that the count passes a multiple.
                progress.report("Writing", done, total)


def remarks(solution: Solution, matches: list[Match]) -> list[str]:
    """For each of one word's matches: how the grid spells it, if otherwise, and what its wildcards stand for."""
    spelling = solution.spellings.get(matches[0].word)
    written = [f"written {spelling}"] if spelling else []
    if (wildcard := solution.rules.wildcard) is None:
        return ["".join(written)] * len(matches)
    each = (solution.wildcards(match).items() for match in matches)
    return ["; ".join(written + [f"{wildcard} at {at} is {letter}" for at, letter in letters]) for letters in each]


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
    data = {"title": puzzle.title, "grid": list(map(list, puzzle.grid)), "words": list(puzzle.words)}
    extras = {"clues": dict(puzzle.clues), "bonus": list(puzzle.bonus)}
    return data | {name: extra for name, extra in extras.items() if extra}


def puzzle_json(puzzle: Puzzle) -> str:
    """`puzzle_data` as JSON, with each row of the grid on a line of its own."""
    data = puzzle_data(puzzle)
    rows = ",\n".join(f"    {json_text(row)}" for row in data["grid"])
    parts = (f'"grid": [\n{rows}\n  ]' if key == "grid" else f'"{key}": {json_text(data[key])}' for key in data)
    return "{\n  " + ",\n  ".join(parts) + "\n}\n"


def puzzle_line(puzzle: Puzzle, answers: str) -> str:
    """`puzzle_data` as one line of JSON, with `answers`, which are JSON already."""
    return f'{json_text(puzzle_data(puzzle))[:-1]}, "answers": {answers.strip()}}}\n'
