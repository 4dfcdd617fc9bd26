"""The terminal: results on standard output; notes, errors and progress on standard error."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import TextIO

import click

from wordsearch import WordSearchError
from wordsearch.model.text_form import printable
from wordsearch.runtime import progress
from wordsearch.writers.files import Content, encoded
from wordsearch.writers.screen import Screen

PATIENCE = 0.7  # seconds of work before progress is shown
METER_WIDTH = 36  # columns, which hold the longest report


def screen() -> Screen:
    """What standard output can show."""
    terminal = sys.stdout.isatty()
    wanted = os.environ.get("FORCE_COLOR") or (terminal and os.environ.get("TERM") != "dumb")
    colour = bool(wanted) and not os.environ.get("NO_COLOR")
    if not terminal:
        return Screen(colour=colour)
    from shutil import get_terminal_size

    return Screen(get_terminal_size().columns, colour)


def emit(result: Content) -> None:
    """Write a result as it comes, as UTF-8 and with no newline added."""
    try:
        may_share_screen = sys.stdout.isatty() or not sys.stdout.seekable()  # A pipe may lead to the same screen.
        for piece in encoded(result):
            if may_share_screen:
                _METER.clear()
            sys.stdout.buffer.write(piece)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        discard(sys.stdout)
        raise WordSearchError(f"Cannot write the result: {error.strerror}. Send it to another place.") from None


def note(message: str) -> None:
    _METER.clear()
    with dropped_if_unwritable():
        click.echo("\n".join(map(printable, message.split("\n"))), err=True)


def complain(message: str) -> None:
    note(f"Error: {message}")


def discard(stream: TextIO) -> None:
    """Send the rest of a stream nowhere. Python flushes it again as it exits, and would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def dropped_if_unwritable() -> Iterator[None]:
    """For writing to standard error: a note that is lost must not cost the result or change the status."""
    try:
        yield
    except OSError:
        discard(sys.stderr)


class Meter:
    """A listener that keeps the latest report. Its own thread draws it, since work may never report again."""

    def __init__(self) -> None:
        self._line = ""
        self._painter: threading.Thread | None = None
        self._cleared = threading.Event()

    def __call__(self, task: str, done: int, total: int | None) -> None:
        self._line = f"{task}: {done / total:.0%}" if total else task
        if self._painter is None:
            self._cleared.clear()
            self._painter = threading.Thread(target=self._paint, daemon=True)
            self._painter.start()

    def clear(self) -> None:
        """Wipe the line. The next report starts the wait anew."""
        if self._painter is not None:
            self._cleared.set()
            self._painter.join()
            self._painter = None

    def _paint(self) -> None:
        if self._cleared.wait(PATIENCE):
            return
        with suppress(OSError):
            for spinner in cycle("|/-\\"):
                click.echo(f"{spinner} {self._line:{METER_WIDTH}}\r", nl=False, err=True)
                if self._cleared.wait(0.1):
                    break
            click.echo(f"  {'':{METER_WIDTH}}\r", nl=False, err=True)


_METER = Meter()


@contextmanager
def progress_shown() -> Iterator[None]:
    """Show the progress of long work, if standard error is a terminal."""
    try:
        with progress.listening(_METER if sys.stderr and sys.stderr.isatty() else None):
            yield
    finally:
        _METER.clear()
