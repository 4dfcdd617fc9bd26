"""`wordsearch perfect`: how many words occur both across and down."""

from typing import Any

import click

from wordsearch import WordSearch
from wordsearch.cli.console import emit
from wordsearch.cli.options import algorithm_option, announce, load, puzzle_arguments, rule_options, rules_in

EXAMPLES = """\b
Examples:
  wordsearch perfect puzzle.txt
  wordsearch perfect grid.txt cat cow
"""


@click.command("perfect", epilog=EXAMPLES)
@puzzle_arguments
@rule_options
@algorithm_option
def command(path: str, words: tuple[str, ...], algorithm: str, **options: Any) -> None:
    """Count the words that occur both across and down.

    Backwards counts too. --directions and --bends make no difference here.
    """
    puzzle = load(path, words, options).puzzle
    announce(puzzle, path)
    search = WordSearch(puzzle.grid, algorithm=algorithm, **rules_in(options))
    emit(f"{search.count_perfect(puzzle.words)}\n")
