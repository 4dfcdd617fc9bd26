"""Where a result goes, and in what form."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from wordsearch import WordSearchError
from wordsearch.cli.console import note
from wordsearch.cli.endings import tidy_if_stopped
from wordsearch.cli.options import F, choice, file_option, flag, together
from wordsearch.languages.casing import CASES
from wordsearch.writers.files import Content, save
from wordsearch.writers.sheet_options import DRAWN, SheetOptions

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


def output_option(data_endings: str) -> Callable[[F], F]:
    told = f"Save as .pdf, .docx, .html, .svg, .png, .txt, {data_endings}."
    return file_option("-o", "--output", help=told)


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
