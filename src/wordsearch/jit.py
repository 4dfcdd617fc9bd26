"""Numba, loaded only once it pays.

A process starts cold, and runs our loops as plain Python. It turns warm when a job asks for it, or when it has
spent a load's worth of time on searches. From then on the same loops run compiled.
"""

from collections.abc import Callable
from functools import cache
from typing import ParamSpec, TypeVar, cast

from wordsearch import progress

P = ParamSpec("P")
R = TypeVar("R")

LOAD_SECONDS = 0.35  # importing Numba and loading cached machine code

warm = False
_spent = 0.0


def warm_up() -> None:
    global warm
    warm = True


def spend(seconds: float) -> None:
    """Count time that compiled code would have saved."""
    global _spent
    _spent += seconds
    if _spent >= LOAD_SECONDS:
        warm_up()


def pays(seconds: float) -> bool:
    """Whether to use compiled code for a step that would take this long without it."""
    if seconds >= LOAD_SECONDS:
        warm_up()
    return warm


@cache
def compiled(function: Callable[P, R]) -> Callable[P, R]:
    """The function as machine code that releases the GIL, kept on disk where any cache folder can be written."""
    progress.report("Compiling, the first time only")
    import numba

    try:
        return cast(Callable[P, R], numba.njit(function, nogil=True, cache=True, error_model="numpy"))
    except RuntimeError:
        return cast(Callable[P, R], numba.njit(function, nogil=True, error_model="numpy"))


def fastest(function: Callable[P, R]) -> Callable[P, R]:
    """The function itself in a cold process, and its machine code in a warm one."""
    return compiled(function) if warm else function
