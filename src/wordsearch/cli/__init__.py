"""The command line. Each command lives in the module of its name, which loads only when it is asked for."""

import sys
from importlib import import_module
from typing import Any

import click

from wordsearch import __version__
from wordsearch.cli.console import failures_explained, progress_shown

COMMANDS = ("solve", "hint", "read", "check", "generate", "print", "serve", "perfect", "compare")
EXAMPLES = """\b
Examples:
  wordsearch solve puzzle.txt              every word's place
  wordsearch solve photo.jpg -o key.png    the answers drawn on a photo
  wordsearch hint puzzle.pdf otter         a nudge, not the answer
  wordsearch check book/*.txt              faults, before you print
  wordsearch generate cat dog -o pets.pdf  a worksheet with its key
  wordsearch print photo.jpg -o sheet.pdf  a clean copy of any puzzle
  wordsearch serve                         race the computer in a browser
"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def __call__(self, *args: Any, **options: Any) -> Any:
        # On Windows, Click would turn every * and ? into file names, even a word's or that of --wildcard.
        return self.main(*args, **options, windows_expand_args=False)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with failures_explained():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        with failures_explained(), progress_shown():
            super().invoke(ctx)


@click.group("wordsearch", cls=Commands, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="wordsearch")
def main() -> None:
    """Solve, check and make word searches: typed, in a spreadsheet, a PDF or a photo."""
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # The classic console shows colours only when asked, and Click does not ask.
