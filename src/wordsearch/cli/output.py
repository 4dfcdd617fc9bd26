"""Where a result goes, and in what form."""

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args

import click

from wordsearch.cli.console import emit, note, tidy_if_stopped
from wordsearch.cli.options import choice, file_option, flag, number_option, together
from wordsearch.languages.casing import CASES
from wordsearch.model import WordSearchError, counted
from wordsearch.writers.edition import DATA, FORMATS, Edition, Output, notes_on_page_count
from wordsearch.writers.files import Content, Place, check_target, save
from wordsearch.writers.sheet_options import DRAWN, PICTURES, Layout, Listed, SheetOptions

_FORMATS = {f".{name}": name for name in (*DRAWN, "html", "json", "jsonl", "csv", "jpg")} | {
    ".jpeg": "jpg",
    ".txt": "text",
}
SHEET_FIELDS = tuple(field.name for field in fields(SheetOptions))


sheet_options = together(
    click.option("--title", metavar="TEXT", help='The title on the sheet, or "" for none.'),
    click.option("--paper", metavar="NAME|SIZE", help="a4, letter, a5, fit, or a size such as 6x9in."),
    click.option("--case", type=choice(*CASES), help="The case of the grid and the list."),
    file_option("--language", metavar="CODE", help="The labels' language and the alphabet's habits, such as es."),
    flag("--large-print", help="Letters of 18 points or more, and a list of 16."),
    file_option("--font", metavar="NAME|FILE", help="An installed font, or a .ttf or .otf file."),
    file_option("--template", help="Your own Typst template for the sheets."),
)


def sheet_of(options: dict[str, Any]) -> SheetOptions:
    """The sheet options among a command's."""
    return SheetOptions(**{name: options[name] for name in SHEET_FIELDS if options.get(name) is not None})


def note_unused(options: dict[str, Any], used: Sequence[str]) -> None:
    """Name the sheet options that were given for an output that is no sheet, but for those that it has `used`."""
    if unused := [f"--{name.replace('_', '-')}" for name in SHEET_FIELDS if options.get(name) and name not in used]:
        note(f"Only a sheet uses {', '.join(unused)}. For one, add -o sheet.pdf.")


def sheet_inputs(options: dict[str, Any]) -> list[str | None]:
    """The options that may name a file, which the output must not replace."""
    return [options.get(name) for name in ("font", "template", "front", "language")]


def save_result(output: str, result: Content) -> None:
    with tidy_if_stopped():
        save(output, result)


def chosen_format(asked: str | None, output: str | None, formats: Sequence[str]) -> str:
    """The one of these formats that `--format` asks for, or else the one that the output's name ends in."""
    if output is None or (output.startswith("/dev/") and not Path(output).suffix):
        return asked or "text"
    implied = _FORMATS.get(Path(output).suffix.lower())
    if asked:
        if implied not in (None, "text", asked):
            raise WordSearchError(f"{output} cannot hold --format {asked}. Leave --format out, or choose another name.")
        return asked
    if implied is None or implied not in formats:
        endings = ", ".join(ending for ending, format in _FORMATS.items() if format in formats)
        raise WordSearchError(
            f"Cannot tell what to write from the name {output}. End it with one of {endings}, or add --format."
        )
    return implied


NUMBER = "{n}"  # in a file's name

edition_options = together(
    click.option("--format", type=choice(*DATA), help="Default: text. jsonl has a puzzle a line, with its answers."),
    file_option(
        "-o",
        "--output",
        help="Save as .pdf, .docx, .html, .svg, .png, .txt, .json or .jsonl. {n} in the name gives a file a puzzle.",
    ),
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
    note(*notes_on_page_count(outputs[0].page_count))
