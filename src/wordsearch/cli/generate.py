"""`wordsearch generate`: a new puzzle, a worksheet or a book."""

import os
from collections.abc import Sequence
from random import randrange
from typing import Any

import click

from wordsearch import wordlists
from wordsearch.cli.console import note
from wordsearch.cli.options import (
    check_inputs,
    check_words,
    choice,
    encoding_option,
    file_option,
    flag,
    forbid_option,
    load_forbidden,
    number_option,
    source_of,
)
from wordsearch.cli.output import deliver, edition_of, edition_options, sheet_inputs, targets_of
from wordsearch.generator import LEVELS, SHAPES
from wordsearch.generator.masks import read_shape
from wordsearch.generator.shapes import Shape
from wordsearch.languages import language_of
from wordsearch.library.gathering import named_after, notes_on_lists, summary_of
from wordsearch.library.publishing import Publication
from wordsearch.model import WordList, WordSearchError, quoted
from wordsearch.readers.lists.tables import Columns
from wordsearch.readers.word_lists import word_lists
from wordsearch.wordlists.themes import THEMES, theme


def given_lists(
    words: Sequence[str], files: Sequence[str], themes: Sequence[str], encoding: str, options: dict[str, Any]
) -> tuple[Sequence[WordList], list[str]]:
    """The lists, and the files that they were read from. The choice of columns is taken out of the `options`."""
    word, clue, title = (options.pop(f"{name}_column") for name in ("word", "clue", "title"))
    columns = Columns(word, clue, title, language_of(options["language"]) if options["language"] else None)
    if words and (files or themes):
        raise WordSearchError("Words were given both as arguments and with --words or --theme. Choose one way.")
    if columns.are_chosen and not files:
        raise WordSearchError("A column was chosen, but there is no table. Name its file with --words.")
    check_words(words)
    lists, paths, notes = list[WordList](), list[str](), list[str]()
    if words:
        lists.append(WordList([piece.strip() for word in words for piece in word.split(",") if piece.strip()]))
    for path in files:
        found = word_lists(source_of(path, encoding), encoding, columns)
        is_one_of_many = len(files) + len(themes) > 1 and path != "-"
        lists += named_after(path, found.lists) if is_one_of_many else found.lists
        paths += found.files
        notes += found.notes
    lists += [WordList(theme(name), name.capitalize()) for name in themes]
    if not lists and options["sample"] is None:
        raise WordSearchError("There are no words to hide. Type some, or use --words FILE, --theme or --random N.")
    if words or files:
        note(summary_of(lists))
    note(*notes, *notes_on_lists(lists, options["list"]))
    return lists or [WordList(wordlists.common())], paths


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
@file_option(
    "--words",
    "files",
    multiple=True,
    metavar="FILE|FOLDER",
    help="A word list. A folder, or a table of titled lists, makes a book.",
)
@click.option("--word-column", metavar="NAME|N", help="The column of words, by its heading or its number.")
@click.option("--clue-column", metavar="NAME|N", help="The column of clues.")
@click.option("--title-column", metavar="NAME|N", help="The column of titles, which makes a book.")
@click.option("--theme", "themes", type=choice(*THEMES), multiple=True, help="A bundled list.")
@number_option("--random", "sample", help="Draw N words from your list, or from English.")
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
@file_option("--shape", metavar="NAME|FILE", help=f"{', '.join(SHAPES)}, or a mask in a text file or a picture.")
@click.option("--message", metavar="TEXT", help="What the first letters that no word uses spell.")
@click.option("--bonus", metavar="WORD", multiple=True, help="A word that is hidden, but named only on the key.")
@click.option("--filler", metavar="LETTERS", help="The only letters for the cells that no word uses.")
@flag("--keep-accents", help="Write accents in the grid too.")
@forbid_option
@click.option("--seed", type=click.IntRange(0), metavar="N", help="The same seed gives the same puzzle.")
@number_option("--count", default=1, help="Puzzles for each list.")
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
    making = {name: options[name] for name in MAKING} | {
        "seed": randrange(1_000_000) if seed is None else seed,
        "shape": _shape(shape, encoding),
        "forbid": load_forbidden(forbid_files, encoding),
    }
    publication = Publication(lists, edition, making).titled(title, max(1, len(files + themes)))
    targets = targets_of(output, edition, publication.count, [*inputs, *paths])
    deliver(publication.outputs(), targets, publication.count)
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
