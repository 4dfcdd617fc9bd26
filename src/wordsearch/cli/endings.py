"""Each way in which a command may end early, as a message and an exit status."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click
from click.exceptions import Exit

from wordsearch import WordSearchError
from wordsearch.cli.console import complain, discard, dropped_if_unwritable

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
        complain(str(error))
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
