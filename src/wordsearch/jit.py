"""Numba, loaded only once it pays.

Each hot loop is written once, and a job's *engine* runs it as plain Python or as machine code. A process starts cold,
with the plain engine. It turns warm when a job would outlast the load, or when its jobs together have.
"""

import gc
from array import array
from collections.abc import Callable
from functools import cache, wraps
from time import perf_counter

from wordsearch.light_typing import Any, Loop, Numbers, T

LOAD_SECONDS = 0.3  # importing Numba and loading cached machine code


class Engine:
    """Runs a job's loops as they are written."""

    is_compiled = False

    def __call__(self, loop: Loop) -> Loop:
        return loop

    def zeros(self, count: int, typecode: str = "I") -> Any:
        return array(typecode, [0]) * count

    def sorted(self, numbers: Numbers) -> Numbers:
        return array("q", sorted(numbers))

    def expect(self, seconds: float) -> None:
        """Hear how long the rest of the job will take at its pace so far."""


class _OnTrial(Engine):
    def expect(self, seconds: float) -> None:
        if seconds >= LOAD_SECONDS:
            raise _Outgrown


class _Outgrown(Exception):
    """The job is larger than it looked."""


class _Compiled(Engine):
    is_compiled = True

    def __call__(self, loop: Loop) -> Loop:
        return _loaded.get(loop) or compiled(loop)

    def zeros(self, count: int, typecode: str = "I") -> Any:
        return _numpy().zeros(count, typecode)  # a page that is never touched costs nothing

    def sorted(self, numbers: Numbers) -> Numbers:
        _numpy().frombuffer(numbers, "q").sort()
        return numbers


PLAIN, COMPILED, _ON_TRIAL = Engine(), _Compiled(), _OnTrial()

_engine, _spent, _adds_up = PLAIN, 0.0, True
_loaded: dict[Any, Any] = {}


def is_warm() -> bool:
    return _engine is COMPILED


def engine_for(seconds: float = 0.0) -> Engine:
    """The engine for a job that would take this long as plain Python."""
    return warm_up() if seconds >= LOAD_SECONDS else _engine


def auto_engine(seconds: float) -> Engine:
    """The same, but many small jobs also pay for the load together."""
    return engine_for(max(seconds, _spent))


def run(job: Callable[[Engine], T], engine: Engine) -> T:
    """Only the work itself shows how much of it there is. A plain job that proves large starts again, compiled."""
    global _spent
    if engine.is_compiled:
        return job(engine)
    start = perf_counter()
    try:
        return job(_ON_TRIAL)
    except _Outgrown:
        return job(warm_up())
    finally:
        _spent += (perf_counter() - start) * _adds_up


def each_job_alone(function: Loop) -> Loop:
    """Within it, small jobs do not pay for compiled code together: a fresh install takes seconds to compile it."""

    @wraps(function)
    def alone(*arguments: object, **options: object) -> object:
        global _adds_up
        before, _adds_up = _adds_up, False
        try:
            return function(*arguments, **options)
        finally:
            _adds_up = before

    return alone  # type: ignore[return-value]


def warm_up() -> Engine:
    global _engine
    _engine = COMPILED
    return _engine


def cool() -> None:
    """Start over as a new process would, so that the next small job cannot be the one that waits for Numba."""
    global _engine, _spent
    _engine, _spent = PLAIN, 0.0


def at_hand(loop: Loop) -> Loop:
    """The loop's machine code if that is already loaded, else the loop itself."""
    return _loaded.get(loop) or loop


def compiled(loop: Loop) -> Loop:
    """The loop, with the functions that it calls, as machine code that releases the GIL."""
    if loop not in _loaded:
        _loaded[loop] = without_collecting(_dispatcher_of, loop)
    machine_code: Loop = _loaded[loop]
    return machine_code


def _dispatcher_of(loop: Any) -> Any:
    from wordsearch.machine_code import dispatcher_of

    return dispatcher_of(loop)


def without_collecting(make: Callable[[Any], T], argument: object) -> T:
    """Making very many objects sets off the garbage collector again and again, and it finds nothing."""
    if not gc.isenabled():
        return make(argument)
    gc.disable()
    try:
        return make(argument)
    finally:
        gc.enable()


@cache
def _numpy() -> Any:
    import numpy

    return numpy
