"""`wordsearch read`: the puzzle as it was understood."""

import click

from wordsearch.cli.options import load, reading_options
from wordsearch.writers.plain import puzzle_json, puzzle_text


@click.command("read")
@click.argument("path", metavar="PUZZLE")
@reading_options
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
def command(path: str, word_file: str | None, page: int | None, encoding: str, form: str) -> None:
    """Print the puzzle as it was understood."""
    puzzle = load(path, (), word_file, encoding, page).puzzle
    click.echo(puzzle_json(puzzle) if form == "json" else puzzle_text(puzzle), nl=False)
