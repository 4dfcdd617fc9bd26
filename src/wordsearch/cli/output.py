"""Where a result goes, and in what form."""

from collections.abc import Sequence
from pathlib import Path

import click

from wordsearch import WordSearchError
from wordsearch.cli.options import together

_FORMATS = {
    ".pdf": "pdf",
    ".svg": "svg",
    ".png": "png",
    ".jpg": "jpg",
    ".jpeg": "jpg",
    ".txt": "text",
    ".json": "json",
    ".csv": "csv",
}

sheet_options = together(
    click.option("--title", metavar="TEXT", help="The title on the sheet."),
    click.option(
        "--paper",
        type=click.Choice(("a4", "letter"), case_sensitive=False),
        default="a4",
        help="The sheet's paper. Default: a4.",
    ),
    click.option(
        "--case",
        type=click.Choice(("upper", "lower"), case_sensitive=False),
        help="The case of the sheet's grid and list. Default: as given.",
    ),
)


def chosen_format(asked: str | None, output: str | None, formats: Sequence[str]) -> str:
    """The one of these formats that `--format` asks for, or else the one that the output's name ends in."""
    if output is None:
        return asked or "text"
    implied = _FORMATS.get(Path(output).suffix.lower())
    if asked:
        if implied not in (None, "text", asked):
            raise WordSearchError(f"{output} cannot hold --format {asked}. Leave --format out, or choose another name.")
        return asked
    if implied is None or implied not in formats:
        endings = ", ".join(ending for ending, format in _FORMATS.items() if format in formats)
        raise WordSearchError(f"Cannot tell what to write from the name {output}. End it with one of {endings}.")
    return implied
