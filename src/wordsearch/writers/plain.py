"""The stored formats: plain text and JSON that read back as the same puzzle."""

import json
from typing import Any

from wordsearch.model import Puzzle


def puzzle_text(puzzle: Puzzle) -> str:
    rows = "\n".join(" ".join(cell.replace(" ", "_") for cell in row) for row in puzzle.grid)
    return "\n\n".join(filter(None, [rows, "\n".join(puzzle.words)])) + "\n"


def puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
    return {"title": puzzle.title, "grid": [list(row) for row in puzzle.grid], "words": list(puzzle.words)}


def puzzle_json(puzzle: Puzzle) -> str:
    return json.dumps(puzzle_data(puzzle), ensure_ascii=False) + "\n"
