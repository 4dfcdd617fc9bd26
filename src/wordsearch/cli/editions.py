"""What `generate` and `print` share: the options for the files that they write, and saving those."""

from collections.abc import Sequence
from typing import Any, get_args

import click

from wordsearch.cli.console import emit, note
from wordsearch.cli.options import choice, file_option, flag, number_option, together
from wordsearch.cli.output import (
    chosen_format,
    note_unused,
    output_option,
    save_result,
    sheet_of,
    sheet_options,
)
from wordsearch.model import WordSearchError, counted
from wordsearch.writers.edition import DATA, FORMATS, Edition, Output, notes_on_page_count
from wordsearch.writers.files import Place, check_target
from wordsearch.writers.sheet_options import DRAWN, PICTURES, Layout, Listed

NUMBER = "{n}"  # in a file's name

edition_options = together(
    click.option("--format", type=choice(*DATA), help="Default: text. jsonl has a puzzle a line, with its answers."),
    output_option(".json or .jsonl. {n} in the name gives a file for each puzzle"),
    flag("--no-key", help="Leave the answers out."),
    flag("--key-only", help="Draw only the answers."),
    sheet_options,
    click.option(
        "--list", type=choice(*get_args(Listed)), help="What the pupil's page prints. Default: clues, or else words."
    ),
    click.option(
        "--layout",
        type=choice(*get_args(Layout)),
        help="A book has a title page, a gutter and sorted lists. Art is the grid alone.",
    ),
    number_option("--keys-per-page", help="Default: 1, and up to 4 in a book."),
    click.option("--author", metavar="TEXT", help="For the title page and the copyright line."),
    file_option("--front", help="Your own first pages, in text or Markdown."),
)


def edition_of(options: dict[str, Any], output: str | None, also_used: Sequence[str] = ()) -> Edition:
    """With a note on the sheet options that its format has no use for, unless the command has `also_used` them."""
    format = chosen_format(options["format"], None if output == "-" else output, FORMATS)
    if options["key_only"] and (options["no_key"] or format not in DRAWN):
        raise WordSearchError("--key-only draws the answers. Use it with -o key.pdf, .svg or .png, and not --no-key.")
    if format not in DRAWN:
        note_unused(options, used=("case", "language", *also_used, *(["list"] if format == "html" else [])))
    elif options["front"] and (format in PICTURES or options["layout"] == "art"):
        note("A picture or artwork has no place for --front. For those pages, write a worksheet or a book as PDF.")
    is_split = NUMBER in (output or "")
    return Edition(format, sheet_of(options), not options["key_only"], not options["no_key"], is_split)


def targets_of(output: str | None, edition: Edition, count: int, inputs: Sequence[Place | None]) -> list[str]:
    """The names of the files for so many puzzles, which can all be written. Standard output has none."""
    edition.check_count(count)
    if output is None or output == "-":
        return []
    names = [output.replace(NUMBER, str(number)) for number in range(1, count + 1 if edition.is_split else 2)]
    for name in names:
        check_target(name, inputs)
    return names


def deliver(outputs: Sequence[Output], targets: Sequence[str], count: int) -> None:
    if not targets:
        emit(outputs[0].content)
        return
    for target, output in zip(targets, outputs, strict=True):
        save_result(target, output.content)
    note(f"Saved {counted(count, 'puzzle')} as {' to '.join(dict.fromkeys((targets[0], targets[-1])))}.")
    for message in notes_on_page_count(outputs[0].page_count):
        note(message)
