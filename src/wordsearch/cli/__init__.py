"""The command line. Each command lives in the module of its name, which loads only when it is asked for."""

import os
import sys
from importlib import import_module

import click

from wordsearch import WordSearchError, __version__
from wordsearch.cli.console import complain, progress_shown

COMMANDS = ("solve", "hint", "read", "check", "generate", "serve", "perfect", "compare")
EXAMPLES = """\b
Examples:
  wordsearch solve puzzle.txt              every word's place
  wordsearch solve photo.jpg -o key.png    the answers drawn on a photo
  wordsearch hint puzzle.pdf otter         a nudge, not the answer
  wordsearch check book/*.txt              faults, before you print
  wordsearch generate cat dog -o pets.pdf  a worksheet with its key
  wordsearch serve                         race the computer in a browser
"""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> None:
        try:
            if sys.stdout is None:
                raise WordSearchError("Standard output is closed. Send it to a file, or to /dev/null.")
            with progress_shown():
                super().invoke(ctx)
            sys.stdout.flush()
        except WordSearchError as error:
            complain(str(error))
            ctx.exit(2)
        except MemoryError:
            complain("There is not enough memory for this job. Use a smaller grid or fewer words, or leave out --all.")
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)
        except BrokenPipeError:
            # Python flushes standard output again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(141)


@click.group("wordsearch", cls=Commands, epilog=EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="wordsearch")
def main() -> None:
    """Solve, check and make word searches: typed, in a spreadsheet, a PDF or a photo."""
