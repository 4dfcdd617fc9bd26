"""`wordsearch print`: puzzles that exist, in any file that `generate` writes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from wordsearch import Puzzle, WordSearchError
from wordsearch.cli.console import note
from wordsearch.cli.options import (
    check_inputs,
    load_all,
    puzzle_files,
    reading_options,
    rule_options,
    rules_in,
)
from wordsearch.cli.output import deliver, edition_of, edition_options, sheet_inputs, targets_of
from wordsearch.languages.casing import Casing
from wordsearch.writers.worksheets import flaws_of, reprinted_page

EXAMPLES = """\b
Examples:
  wordsearch print photo.jpg --large-print -o sheet.pdf
  wordsearch print puzzles.jsonl --layout book --paper 6x9in -o book.pdf
  wordsearch print puzzles.jsonl --layout art -o "grid-{n}.png"
  wordsearch print puzzle.pdf -o play.html
"""


@click.command("print", epilog=EXAMPLES)
@click.argument("paths", metavar="PUZZLE...", nargs=-1, required=True)
@reading_options
@rule_options
@click.option("--message", metavar="TEXT", help="What the first letters that no word uses spell.")
@edition_options
def command(paths: tuple[str, ...], output: str | None, title: str | None, message: str | None, **options: Any) -> None:
    """Lay out every puzzle of these files or folders, with its grid unchanged."""
    files = puzzle_files(paths, [options["word_file"]])
    inputs = [*files, options["word_file"], *sheet_inputs(options)]
    check_inputs(*inputs)
    edition = edition_of(options, output)
    puzzles = list(_puzzles_in(files, options))
    targets = targets_of(output, edition, len(puzzles), inputs)

    rules = rules_in(options)
    edition, title = replace(edition, rules=rules).titled(title, len(puzzles), len(files))
    pages = []
    for label, puzzle in puzzles:
        puzzle = puzzle if title is None else replace(puzzle, title=title)
        puzzle = Casing(puzzle, edition.sheet.case, edition.sheet.named_language).puzzle()
        pages.append(reprinted_page(puzzle, message, rules))
        for flaw in flaws_of(pages[-1], rules):
            note(f"{label}: {flaw}")
    deliver(edition.outputs(pages), targets, len(pages))


def _puzzles_in(files: list[str], options: dict[str, Any]) -> Iterator[tuple[str, Puzzle]]:
    """Each puzzle with a name for its place. What is doubtful in it is said before anything is printed."""
    for file, _, label, reading in load_all(files, options):
        if isinstance(reading, WordSearchError):
            raise reading if label == file else WordSearchError(f"{label}: {reading}")
        for remark in (*reading.notes_on_cells(), *reading.notes):
            note(f"{label}: {remark}")
        yield label, reading.puzzle
