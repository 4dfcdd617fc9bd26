"""`wordsearch generate`: a new puzzle, a worksheet or a book."""

import os
from collections.abc import Iterator, Sequence
from random import randrange
from typing import Any, get_args

import click

from wordsearch import WordSearchError
from wordsearch.assist.solution import solve
from wordsearch.cli.console import emit, note
from wordsearch.cli.file_names import FILE
from wordsearch.cli.lists import column_options, given_lists
from wordsearch.cli.offline import offline_file
from wordsearch.cli.options import check_inputs, encoding_option, forbid_option, load_forbidden, source_of
from wordsearch.cli.output import (
    SHEET_FIELDS,
    choice,
    chosen_format,
    note_unused,
    output_option,
    save_result,
    sheet_files,
    sheet_of,
    sheet_options,
)
from wordsearch.gathering import titled
from wordsearch.generator import LEVELS, SHAPES
from wordsearch.generator.masks import read_shape
from wordsearch.generator.shapes import Shape
from wordsearch.model.errors import quoted
from wordsearch.publishing import new_pages, publish
from wordsearch.wordlists.themes import THEMES
from wordsearch.writers.data import json_pieces
from wordsearch.writers.files import Content, check_target
from wordsearch.writers.plain import puzzle_json, puzzle_line, puzzle_text
from wordsearch.writers.sheet_options import Layout, Listed
from wordsearch.writers.sheets import Page
from wordsearch.writers.terminal import counted

PRINTED = ("text", "json", "jsonl")
DRAWN = ("pdf", "docx", "svg", "png")
FOR_MANY = ("pdf", "docx", "jsonl")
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
@click.option("--level", type=choice(*LEVELS), default="medium", show_default=True)
@click.option(
    "--directions",
    metavar="NAMES",
    help="all, orthogonal, diagonal, forward, or compass names such as E,S. Default: E,S when easy, else all.",
)
@click.option(
    "--shape", type=FILE, metavar="NAME|FILE", help=f"{', '.join(SHAPES)}, or a mask in a text file or a picture."
)
@click.option("--message", metavar="TEXT", help="What the first letters that no word uses spell.")
@click.option("--keep-accents", is_flag=True, help="Write accents in the grid too.")
@forbid_option
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed gives the same puzzle.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="Puzzles for each list.")
@click.option("--format", type=choice(*PRINTED), help="Default: text. jsonl has a puzzle a line, with its answers.")
@output_option(".json or .jsonl")
@click.option("--no-key", is_flag=True, help="Leave the answers out.")
@click.option("--key-only", is_flag=True, help="Draw only the answers.")
@sheet_options
@click.option(
    "--list", type=choice(*get_args(Listed)), help="What the pupil's page prints. Default: clues, or else words."
)
@click.option("--layout", type=choice(*get_args(Layout)), help="A book has a title page, a gutter and sorted lists.")
@click.option("--keys-per-page", type=click.IntRange(1), metavar="N", help="Default: 1, and up to 4 in a book.")
@click.option("--author", metavar="TEXT", help="For the title page.")
def command(
    words: tuple[str, ...],
    files: tuple[str, ...],
    themes: tuple[str, ...],
    forbid_files: tuple[str, ...],
    encoding: str,
    shape: str | None,
    seed: int | None,
    format: str | None,
    output: str | None,
    no_key: bool,
    key_only: bool,
    title: str | None,
    **options: Any,
) -> None:
    """Make a puzzle that holds each word exactly once, and nothing rude."""
    sheet = sheet_of(options)
    inputs, output = [*files, *forbid_files, shape, *sheet_files(sheet)], None if output == "-" else output
    check_inputs(*inputs)
    format = chosen_format(format, output, (*DRAWN, "html", *PRINTED))
    if key_only and (no_key or format not in DRAWN):
        raise WordSearchError("--key-only draws the answers. Use it with -o key.pdf, .svg or .png, and not --no-key.")
    if format in PRINTED:
        note_unused(options, used=("case", "language", "list", "paper", "layout", "large_print"))
    lists, paths = given_lists(words, files, themes, encoding, options)
    if output is not None:
        check_target(output, [*inputs, *paths])
    if (total := len(lists) * options["count"]) > 1 and format == "html":
        raise WordSearchError(
            f"An .html file plays one puzzle, and these are {total:,}. Give one list and no --count, or write a PDF."
        )
    if total > 1 and format not in FOR_MANY:
        raise WordSearchError(f"{total:,} puzzles make a book. Add -o book.pdf or -o book.docx, or --format jsonl.")
    lists, sheet = titled(lists, sheet, title, count=options["count"], sources=max(1, len(files + themes)))

    making = {name: value for name, value in options.items() if name not in SHEET_FIELDS}
    making |= {
        "seed": randrange(1_000_000) if seed is None else seed,
        "shape": _shape(shape, encoding),
        "forbid": load_forbidden(forbid_files, encoding),
    }
    content: Content
    if format in PRINTED:
        content = _printed(new_pages(lists, sheet, **making), format)
    elif format == "html":
        (page,) = new_pages(lists, sheet, **making)
        content = offline_file(page.puzzle, options, directions=page.directions)
    else:
        content = publish(lists, format, sheet, pupils=not key_only, keys=not no_key, **making)
    if output is None:
        emit(content)
    else:
        save_result(output, content)
        note(f"Saved {counted(total, 'puzzle')} as {output}.")
    if seed is None and key_only:
        note("This is the key of a new puzzle. For that of a sheet which you have made, give that sheet's --seed.")
    if seed is None:
        note(f"To make the same again, add --seed {making['seed']}.")


def _shape(name: str | None, encoding: str) -> Shape | str | None:
    if name is None or name.lower() in SHAPES:
        return name
    if name != "-" and not os.path.exists(name):  # noqa: PTH110 (Path.exists raises for some bad names)
        raise WordSearchError(f"{quoted(name, 200)} is neither a shape nor a file. Use {', '.join(SHAPES)}, or a mask.")
    return read_shape(source_of(name, encoding), encoding)


def _printed(pages: Sequence[Page], format: str) -> Iterator[str]:
    for page in pages:
        puzzle = page.puzzle
        if format == "jsonl":
            yield puzzle_line(puzzle, "".join(json_pieces(solve(puzzle, directions=page.directions))))
        else:
            yield puzzle_json(puzzle) if format == "json" else puzzle_text(puzzle)
