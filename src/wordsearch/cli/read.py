"""`wordsearch read`: the puzzle as it was understood."""

from typing import Any

import click

from wordsearch.cli.console import emit, note
from wordsearch.cli.options import FILE, format_option, load, reading_options, rule_options
from wordsearch.writers.data import puzzle_json

EXAMPLES = """\b
Examples:
  wordsearch read photo.jpg > puzzle.txt     then correct puzzle.txt, and solve it
  wordsearch read book.pdf --puzzle 7
  wordsearch read grid.csv --words list.txt --format json
"""


@click.command("read", epilog=EXAMPLES)
@click.argument("path", type=FILE, metavar="PUZZLE")
@reading_options
@rule_options
@format_option
def command(path: str, format: str | None, **options: Any) -> None:
    """Print the puzzle as it was understood.

    PUZZLE is a text file, spreadsheet, Word file, web page, PDF or picture, or - for standard input.
    """
    reading = load(path, (), options)
    note(*reading.notes_on_cells())
    emit(puzzle_json(reading.puzzle) if format == "json" else str(reading.puzzle))
