"""The stored formats: plain text and JSON, both of which read back as the same puzzle."""

from typing import Any

from wordsearch.model import Puzzle
from wordsearch.model.text_form import json_text


def puzzle_text(puzzle: Puzzle) -> str:
    return str(puzzle)


def puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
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
