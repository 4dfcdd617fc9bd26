"""Each hot loop is written once, and an *engine* runs it as plain Python or as machine code.

The rule: a kind of work runs as plain Python until it has taken, or is about to take, as long as loading machine code
would. Jobs in a row count as one, less the time between them. So a program that mostly does other things never waits
for Numba, and one that mostly searches waits once.
"""

import gc
from array import array
from collections.abc import Callable
from functools import cache
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING, Any, TypeVar, cast

if TYPE_CHECKING:
    Numbers = array[int]
else:
    Numbers = array  # Python 3.11 cannot subscript it

T = TypeVar("T")
Loop = TypeVar("Loop", bound=Callable[..., Any])

LOAD_SECONDS = 0.3  # to import Numba and load cached machine code


class Engine:
    """Runs the loops of one kind of work. Each kind has its own, so that none waits for another's compilation.

    If the work `needs` another kind, that is compiled along with it.
    """

    def __init__(self, needs: "Engine | None" = None, patience: float = LOAD_SECONDS) -> None:
        self.is_compiled, self._needs = False, needs
        self._patience, self._spent, self._ended = patience, 0.0, 0.0

    def __call__(self, loop: Loop) -> Loop:
        return cast(Loop, compiled(loop)) if self.is_compiled else loop

    def expect(self, seconds: float) -> None:
        """Hear that some work would take this long as plain Python."""
        if seconds > self._patience:
            if self._needs:
                self._needs.expect(inf)
            self.is_compiled = True

    def timed(self, job: Callable[[], T]) -> T:
        """Run the job, and count its time towards the rule."""
        if self.is_compiled:
            return job()
        start = perf_counter()
        result = job()
        end = perf_counter()
        # One slow job is no sign of more to come, and may only have been loading code.
        share = min(end - start, LOAD_SECONDS / 3)
        self._spent = max(0, self._spent - (start - self._ended)) + share
        self._ended = end
        self.expect(self._spent)
        return result

    def zeros(self, count: int, typecode: str = "I") -> Any:
        if self.is_compiled:
            return _numpy().zeros(count, typecode)  # a page that is never touched costs nothing
        return array(typecode, [0]) * count

    def sorted(self, numbers: Numbers) -> Numbers:
        if self.is_compiled:
            _numpy().frombuffer(numbers, "q").sort()
            return numbers
        return array("q", sorted(numbers))


COMMON = Engine()  # turns text into symbols, and hits into answers
LINES = Engine(needs=COMMON)  # searches along lines
WALKS = Engine(needs=COMMON)  # walks a trie
SMALL_JOBS = Engine(needs=LINES)  # makes a whole small search one call
PACKING = Engine()  # places the words of a new puzzle
PLAIN = Engine(patience=inf)


@cache
def compiled(loop: Any) -> Any:
    """The loop, with the functions that it calls, as machine code that releases the GIL."""
    return without_collecting(_dispatcher_of, loop)


def _dispatcher_of(loop: Any) -> Any:
    from wordsearch.runtime.machine_code import dispatcher_of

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
