"""Standard error: notes, errors and progress."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


def note(message: str) -> None:
    click.echo(message, err=True)


def complain(message: str) -> None:
    click.echo(f"Error: {message}", err=True)


@contextmanager
def progress_shown() -> Iterator[None]:
    yield
