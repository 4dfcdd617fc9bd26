"""The terminal: results on standard output, notes and progress on standard error, and the status of an early end."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import TextIO

import click
from click.exceptions import Exit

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


def note(*messages: str) -> None:
    for message in messages:
        _METER.clear()
        with dropped_if_unwritable():
            click.echo("\n".join(map(printable, message.split("\n"))), err=True)


def complain(message: object) -> None:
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


REFUSED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_STOPS = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]


@contextmanager
def failures_explained() -> Iterator[None]:
    try:
        if sys.stdout is None:
            raise WordSearchError("Standard output is closed. Send it to a file, or to /dev/null.")
        yield
    except click.ClickException as error:
        with dropped_if_unwritable():
            if sys.stderr:  # without one, Click would print on standard output
                error.show()
        raise Exit(error.exit_code) from None
    except WordSearchError as error:
        complain(error)
        raise Exit(REFUSED) from None
    except MemoryError:
        complain("There is not enough memory for this job. Use a smaller grid or fewer words, or leave out --all.")
        raise Exit(REFUSED) from None
    except KeyboardInterrupt:
        raise Exit(INTERRUPTED) from None
    except BrokenPipeError:
        discard(sys.stdout)
        raise Exit(PIPE_CLOSED) from None
    # This can happen while Click prints its help, or when a library needs a temporary file.
    except OSError as error:
        discard(sys.stdout)
        complain(f"The system refused: {error}. Check where the output goes, and that the disk has room.")
        raise Exit(REFUSED) from None


@contextmanager
def tidy_if_stopped() -> Iterator[None]:
    """Let the work clear up before SIGTERM or SIGHUP ends the process, with the status that a shell would show.

    Only work that leaves something behind should ask for this: a Python handler has to wait for compiled code.
    """
    # A signal that is being ignored, as under nohup, must stay so.
    fatal = [stop for stop in _STOPS if signal.getsignal(stop) is signal.SIG_DFL]
    for stop in fatal:
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in fatal:
            signal.signal(stop, signal.SIG_DFL)
