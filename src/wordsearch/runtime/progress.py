"""Long work says how far it is. Whoever faces the user may listen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, int, int | None], None]

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int = 0, total: int | None = None) -> None:
    """Tell the listener, if any, that `done` parts of `total` are finished. No total: the end is not known."""
    if listen := listener.get():
        listen(task, done, total)


@contextmanager
def listening(listen: Listener | None) -> Iterator[None]:
    token = listener.set(listen)
    try:
        yield
    finally:
        listener.reset(token)
