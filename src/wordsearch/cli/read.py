"""`wordsearch read`: the puzzle as it was understood."""

import click

from wordsearch.cli.console import emit, note
from wordsearch.cli.options import load, reading_options
from wordsearch.writers.plain import puzzle_json, puzzle_text

EXAMPLES = """\b
Examples:
  wordsearch read photo.jpg > puzzle.txt     then correct puzzle.txt, and solve it
  wordsearch read book.pdf --page 7
  wordsearch read grid.csv --words list.txt --format json
"""


@click.command("read", epilog=EXAMPLES)
@click.argument("path", metavar="PUZZLE")
@reading_options
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text", help="Both read back the same.")
def command(path: str, word_file: str | None, page: int | None, encoding: str, form: str) -> None:
    """Print the puzzle as it was understood.

    PUZZLE is a text file, spreadsheet, Word file, web page, PDF or picture, or - for standard input.
    """
    reading = load(path, (), word_file, encoding, page)
    for state, cells in (("Doubtful", reading.doubtful), ("Repaired from the list", reading.repaired)):
        if cells:
            shown = ", ".join(f"{reading.puzzle.grid.at(cell)} at {cell}" for cell in sorted(cells))
            note(f"{state}, as (row, column): {shown}.")
    emit(puzzle_json(reading.puzzle) if form == "json" else puzzle_text(reading.puzzle))
