"""`wordsearch generate`: a new puzzle, a worksheet or a book."""

import os
from random import randrange
from typing import Any

import click

from wordsearch import WordSearchError
from wordsearch.cli.console import note
from wordsearch.cli.editions import deliver, edition_of, edition_options, targets_of
from wordsearch.cli.file_names import FILE
from wordsearch.cli.lists import column_options, given_lists
from wordsearch.cli.options import check_inputs, choice, encoding_option, forbid_option, load_forbidden, source_of
from wordsearch.cli.output import sheet_inputs
from wordsearch.generator import LEVELS, SHAPES
from wordsearch.generator.masks import read_shape
from wordsearch.generator.shapes import Shape
from wordsearch.library.publishing import count_of, outputs_of, titled
from wordsearch.model.errors import quoted
from wordsearch.wordlists.themes import THEMES

# These sheet options decide the grid's size, and so matter in every format.
SIZING = ("paper", "layout", "large_print", "list")
MAKING = ("size", "level", "directions", "message", "keep_accents", "bonus", "filler", "count", "sample")
EXAMPLES = """\b
Examples:
  wordsearch generate cat dog "guinea pig"               a puzzle as text
  wordsearch generate --words week1.txt -o week1.pdf     a worksheet and its key
  wordsearch generate --words verbs.csv --language es -o verbs.docx
  wordsearch generate --theme space --shape star -o s.pdf
  wordsearch generate --theme ocean -o ocean.html        a file that plays offline
  wordsearch generate --theme food --message "eat up"    what the leftovers spell
  wordsearch generate --words lists.xlsx --layout book --paper 6x9in -o book.pdf
"""


@click.command("generate", epilog=EXAMPLES)
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option(
    "--words",
    "files",
    type=FILE,
    multiple=True,
    metavar="FILE|FOLDER",
    help="A word list. A folder, or a table of titled lists, makes a book.",
)
@column_options
@click.option("--theme", "themes", type=choice(*THEMES), multiple=True, help="A bundled list.")
@click.option(
    "--random", "sample", type=click.IntRange(1), metavar="N", help="Draw N words from your list, or from English."
)
@encoding_option
@click.option("--size", metavar="N|ROWSxCOLUMNS", help="Default: a snug fit.")
@click.option(
    "--level",
    type=choice(*LEVELS),
    multiple=True,
    default=["medium"],
    help="Default: medium. Repeat it for a puzzle at each.",
)
@click.option(
    "--directions",
    metavar="NAMES",
    help="all, orthogonal, diagonal, forward, or compass names such as E,S. Default: E,S when easy, else all.",
)
@click.option(
    "--shape", type=FILE, metavar="NAME|FILE", help=f"{', '.join(SHAPES)}, or a mask in a text file or a picture."
)
@click.option("--message", metavar="TEXT", help="What the first letters that no word uses spell.")
@click.option("--bonus", metavar="WORD", multiple=True, help="A word that is hidden, but named only on the key.")
@click.option("--filler", metavar="LETTERS", help="The only letters for the cells that no word uses.")
@click.option("--keep-accents", is_flag=True, help="Write accents in the grid too.")
@forbid_option
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed gives the same puzzle.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="Puzzles for each list.")
@edition_options
def command(
    words: tuple[str, ...],
    files: tuple[str, ...],
    themes: tuple[str, ...],
    forbid_files: tuple[str, ...],
    encoding: str,
    shape: str | None,
    seed: int | None,
    output: str | None,
    title: str | None,
    **options: Any,
) -> None:
    """Make a puzzle that holds each word exactly once, and nothing rude."""
    inputs = [*files, *forbid_files, shape, *sheet_inputs(options)]
    check_inputs(*inputs)
    edition = edition_of(options, output, also_used=SIZING)
    lists, paths = given_lists(words, files, themes, encoding, options)
    making = {name: options[name] for name in MAKING}
    count = count_of(lists, making)
    targets = targets_of(output, edition, count, [*inputs, *paths])
    making |= {
        "seed": randrange(1_000_000) if seed is None else seed,
        "shape": _shape(shape, encoding),
        "forbid": load_forbidden(forbid_files, encoding),
    }
    lists, edition = titled(lists, edition, title, max(1, len(files + themes)), making)
    deliver(outputs_of(lists, edition, **making), targets, count)
    if seed is None and not edition.pupils:
        note("This is the key of a new puzzle. For that of a sheet which you have made, give that sheet's --seed.")
    if seed is None:
        note(f"To make the same again, add --seed {making['seed']}.")


def _shape(name: str | None, encoding: str) -> Shape | str | None:
    if name is None or name.lower() in SHAPES:
        return name
    if name != "-" and not os.path.exists(name):  # noqa: PTH110 (Path.exists raises for some bad names)
        raise WordSearchError(f"{quoted(name, 200)} is neither a shape nor a file. Use {', '.join(SHAPES)}, or a mask.")
    return read_shape(source_of(name, encoding), encoding)
