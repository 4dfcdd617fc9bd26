"""What `solve`, `perfect` and `compare` have in common."""

import click

from wordsearch import ALGORITHMS, Grid, Puzzle, WordSearchError
from wordsearch.cli.console import note
from wordsearch.cli.file_names import FILE
from wordsearch.cli.options import choice, reading_options, together
from wordsearch.runtime import progress
from wordsearch.writers.terminal import counted

puzzle_arguments = together(
    click.argument("path", type=FILE, metavar="PUZZLE"),
    click.argument("words", nargs=-1, metavar="[WORD]..."),
    reading_options,
)
algorithm_option = click.option(
    "--algorithm",
    type=choice("auto", *ALGORITHMS),
    default="auto",
    metavar="NAME",
    help=f"auto (the default), {', '.join(ALGORITHMS)}. All give the same answers.",
)


def dimensions(grid: Grid) -> str:
    return f"{grid.height}×{grid.width} cells"


def announce(puzzle: Puzzle, path: str, other_remedy: str = "") -> None:
    """Say what was read, so that a misreading is seen. A puzzle without words is refused."""
    if not puzzle.words:
        raise WordSearchError(
            f"{'Standard input' if path == '-' else path} holds {dimensions(puzzle.grid)} but no words. "
            f"Name them after the file or with --words FILE{other_remedy}."
        )
    note(f"Read {dimensions(puzzle.grid)} and {counted(len(puzzle.words), 'word')}.")
    progress.report("Searching")
