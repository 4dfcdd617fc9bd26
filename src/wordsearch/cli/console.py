"""The terminal: results on standard output; notes, errors and progress on standard error."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

from wordsearch import WordSearchError
from wordsearch.model.text_form import printable
from wordsearch.runtime import progress
from wordsearch.writers.files import Content, encoded
from wordsearch.writers.screen import Screen

PATIENCE = 0.7  # seconds of work before progress is shown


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
        for piece in encoded(result):
            # A pipe may lead to the same screen as the progress bar.
            if sys.stdout.isatty() or not sys.stdout.seekable():
                _clear_progress()
            sys.stdout.buffer.write(piece)
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        discard(sys.stdout)
        raise WordSearchError(f"Cannot write the result: {error.strerror}. Send it to another place.") from None


def note(message: str) -> None:
    _clear_progress()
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


@contextmanager
def progress_shown() -> Iterator[None]:
    """Show the progress of long work, if standard error is a terminal."""
    token = progress.listener.set(Meter() if sys.stderr and sys.stderr.isatty() else None)
    try:
        yield
    finally:
        _clear_progress()
        progress.listener.reset(token)


def _clear_progress() -> None:
    if isinstance(meter := progress.listener.get(), Meter):
        meter.clear()


class Meter:
    """A listener that keeps the latest report. Its own thread draws it, since work may never report again."""

    def __init__(self) -> None:
        self._latest: tuple[str, int, int | None] = ("", 0, None)
        self._painter: threading.Thread | None = None
        self._cleared = threading.Event()
        self._lock = threading.Lock()

    def __call__(self, task: str, done: int, total: int | None) -> None:
        self._latest = task, done, total
        with self._lock:
            if self._painter is None:
                self._cleared.clear()
                self._painter = threading.Thread(target=self._paint, daemon=True)
                self._painter.start()

    def clear(self) -> None:
        """Wipe the line. The next report starts the wait anew."""
        with self._lock:
            if self._painter is not None:
                self._cleared.set()
                self._painter.join()
                self._painter = None

    def _paint(self) -> None:
        if self._cleared.wait(PATIENCE):
            return
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress, SpinnerColumn

        columns = SpinnerColumn(), *Progress.get_default_columns()
        display = Progress(
            *columns,
            console=Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        with suppress(OSError), display:
            display.console.show_cursor()  # Rich hides it, and a process that is killed could not bring it back
            shown, line = None, None
            while not self._cleared.is_set():
                task, done, total = self._latest
                if line is None or (task, total) != shown:
                    if line is not None:
                        display.remove_task(line)
                    shown, line = (task, total), display.add_task(escape(printable(task)), total=total, completed=done)
                display.update(line, completed=done, refresh=True)
                self._cleared.wait(0.1)
