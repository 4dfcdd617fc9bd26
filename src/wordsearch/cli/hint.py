"""`wordsearch hint`: a nudge, not the answer."""

from typing import Any

import click

from wordsearch.cli.console import emit
from wordsearch.cli.options import FILE, format_option, load, reading_options, rule_options, rules_in
from wordsearch.library.solving import hint
from wordsearch.model.text_form import printable

EXAMPLES = """\b
Examples:
  wordsearch hint puzzle.txt otter            the quarter of the grid where it starts
  wordsearch hint puzzle.txt otter --level 2  its first cell
  wordsearch hint puzzle.txt otter --level 3  its first cell and its direction
"""


@click.command("hint", epilog=EXAMPLES)
@click.argument("path", type=FILE, metavar="PUZZLE")
@click.argument("word")
@click.option(
    "--level", type=click.IntRange(1, 3), default=1, help="1 the region (default), 2 the cell, 3 the way too."
)
@format_option
@reading_options
@rule_options
def command(path: str, word: str, level: int, format: str | None, **options: Any) -> None:
    """Give a hint for one word, and spoil no more than asked."""
    puzzle = load(path, (), options).puzzle
    given = hint(puzzle, word, level, **rules_in(options))
    if format == "json":
        from wordsearch.writers.results import to_json

        emit(f"{to_json(given)}\n")
    else:
        emit(f"{printable(given.message)}\n")
