"""`wordsearch generate`: a new puzzle, a worksheet or a book."""

import os
from collections import Counter
from pathlib import Path
from random import randrange
from typing import Any

import click

from wordsearch import WordSearchError, wordlists
from wordsearch.cli.console import emit, note
from wordsearch.cli.options import check_inputs, encoding_option, load_words, source_of
from wordsearch.cli.output import chosen_format, sheet_options
from wordsearch.generator import LEVELS, SHAPES
from wordsearch.generator.books import WordList, book
from wordsearch.generator.entries import entries_of
from wordsearch.generator.masks import read_shape
from wordsearch.generator.shapes import Shape, shape_of
from wordsearch.model.errors import quoted
from wordsearch.wordlists.themes import THEMES, theme
from wordsearch.writers.files import check_target, save
from wordsearch.writers.plain import puzzle_json, puzzle_text
from wordsearch.writers.sheets import draw
from wordsearch.writers.terminal import counted, named
from wordsearch.writers.worksheets import worksheets

PRINTED = {"text": puzzle_text, "json": puzzle_json}
DRAWN = ("pdf", "svg", "png")
EXAMPLES = """\b
Examples:
  wordsearch generate cat dog "guinea pig"               a puzzle as text
  wordsearch generate --words week1.txt -o week1.pdf     a worksheet and its key
  wordsearch generate --theme space --shape star -o s.pdf
  wordsearch generate --theme food --message "eat up"    what the leftovers spell
  wordsearch generate --random 20 --count 50 -o book.pdf
"""


@click.command("generate", epilog=EXAMPLES)
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option(
    "--words", "files", type=click.Path(), multiple=True, metavar="FILE", help="A word list. Repeat it for a book."
)
@click.option(
    "--theme", "themes", type=click.Choice(THEMES, case_sensitive=False), multiple=True, help="A bundled list."
)
@click.option(
    "--random", "sample", type=click.IntRange(1), metavar="N", help="Draw N words from your list, or from English."
)
@encoding_option
@click.option("--size", metavar="N|ROWSxCOLUMNS", help="Default: a snug fit.")
@click.option("--level", type=click.Choice(tuple(LEVELS), case_sensitive=False), default="medium", show_default=True)
@click.option(
    "--directions",
    metavar="NAMES",
    help="all, orthogonal, diagonal, forward, or compass names such as E,S. Default: E,S when easy, else all.",
)
@click.option("--shape", metavar="NAME|FILE", help=f"{', '.join(SHAPES)}, or a mask in a text file or a picture.")
@click.option("--message", metavar="TEXT", help="What the letters that no word uses spell.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed gives the same puzzle.")
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="Puzzles for each list, in one PDF.")
@click.option("--format", type=click.Choice(tuple(PRINTED), case_sensitive=False), help="Default: text.")
@click.option("-o", "--output", type=click.Path(), metavar="FILE", help="Save as .pdf, .svg, .png, .txt or .json.")
@click.option("--no-key", is_flag=True, help="Leave the answers out of the PDF.")
@click.option("--key-only", is_flag=True, help="Draw only the answers.")
@sheet_options
def command(
    words: tuple[str, ...],
    files: tuple[str, ...],
    themes: tuple[str, ...],
    encoding: str,
    shape: str | None,
    seed: int | None,
    format: str | None,
    output: str | None,
    no_key: bool,
    key_only: bool,
    title: str | None,
    paper: str,
    case: str | None,
    **options: Any,
) -> None:
    """Make a puzzle that holds each word exactly once, and nothing rude."""
    inputs, output = (*files, shape), None if output == "-" else output
    check_inputs(*inputs)
    format = chosen_format(format, output, (*DRAWN, *PRINTED))
    if output is not None:
        check_target(output, inputs)
    if key_only and (no_key or format in PRINTED):
        raise WordSearchError("--key-only draws the answers. Use it with -o key.pdf, .svg or .png, and not --no-key.")
    lists = _lists(words, files, themes, encoding, bundled=options["sample"] is not None)
    if (total := len(lists) * options["count"]) > 1 and format != "pdf":
        raise WordSearchError(f"{total:,} puzzles make a book, which is a PDF. Add -o book.pdf.")
    if title is not None:
        lists = [listed._replace(title=title) for listed in lists]
    if options["directions"] is None:
        options["directions"] = LEVELS[options["level"]].directions_for(
            word for listed in lists for word in listed.words
        )

    first_seed = randrange(1_000_000) if seed is None else seed
    puzzles = book(lists, seed=first_seed, shape=_shape(shape, encoding), **options)
    content: str | bytes
    if format in PRINTED:
        content = PRINTED[format](puzzles[0])
    else:
        keys = key_only or (format == "pdf" and not no_key)
        pages = worksheets(puzzles, options["directions"], options["message"], pupils=not key_only, keys=keys)
        content = draw(pages, format, paper=paper, case=case)
    if output is None:
        emit(content)
    else:
        save(output, content, inputs)
        note(f"Saved {counted(total, 'puzzle')} as {output}.")
    if seed is None:
        note(f"To make the same again, add --seed {first_seed}.")


def _lists(
    words: tuple[str, ...], files: tuple[str, ...], themes: tuple[str, ...], encoding: str, bundled: bool
) -> list[WordList]:
    if words and (files or themes):
        raise WordSearchError("Words were given both as arguments and with --words or --theme. Choose one way.")
    lists = [WordList(words)] if words else []
    for path in files:
        title = Path(path).stem if len(files + themes) > 1 and path != "-" else None
        listing = load_words(path, encoding)
        lists.append(WordList(listing.words, title, listing.clues))
    lists += [WordList(theme(name), name.capitalize()) for name in themes]
    if not (lists or bundled):
        raise WordSearchError("There are no words to hide. Type some, or use --words FILE, --theme or --random N.")
    for given, *_ in lists:
        if again := list(Counter(map(str.strip, given)) - Counter(entries_of(given))):
            note(f"Listed more than once, and hidden once: {named(again)}")
    return lists or [WordList(wordlists.common())]


def _shape(name: str | None, encoding: str) -> Shape:
    if name is None or name.lower() in SHAPES:
        return shape_of(name)
    if name != "-" and not os.path.exists(name):  # noqa: PTH110 (Path.exists raises for some bad names)
        raise WordSearchError(f"{quoted(name, 200)} is neither a shape nor a file. Use {', '.join(SHAPES)}, or a mask.")
    return read_shape(source_of(name, encoding), encoding)
