"""The options of commands that draw sheets."""

import click

from wordsearch.cli.options import together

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
