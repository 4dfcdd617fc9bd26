"""Compiling a loop, and keeping its machine code on disk where any cache folder can be written."""

from contextlib import suppress
from functools import cache
from inspect import isfunction
from pathlib import Path
from typing import Any
from zlib import crc32

from numba import njit
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import register_jitable

from wordsearch.runtime import progress


def dispatcher_of(loop: Any) -> Any:
    functions = _with_callees(loop)
    for function in functions:
        _register(function)
    dispatcher = njit(loop, nogil=True, **_options_for(loop))
    with suppress(RuntimeError, OSError):
        files = sorted({Path(function.__code__.co_filename) for function in functions})
        dispatcher._cache = _Cache(loop, crc32(b"".join(map(Path.read_bytes, files))))
    return dispatcher


@cache
def _with_callees(function: Any) -> frozenset[Any]:
    named = map(function.__globals__.get, function.__code__.co_names)
    ours = [callee for callee in named if isfunction(callee) and callee.__module__.startswith("wordsearch.")]
    return frozenset([function]).union(*map(_with_callees, ours))


@cache
def _register(function: Any) -> None:
    """Let machine code call it."""
    register_jitable(**_options_for(function))(function)


def _options_for(function: Any) -> dict[str, Any]:
    """A loop that makes no array (`np`) or list (`append`) is spared counting references, by a private option."""
    allocates = any({"np", "append"} & {*each.__code__.co_names} for each in _with_callees(function))
    return {"error_model": "numpy", "_nrt": allocates, "no_cfunc_wrapper": True, "no_rewrites": True}


class _Cache(FunctionCache):  # type: ignore[misc]
    """Numba's `cache=True` fails the call on a damaged file or a full disk, and misses a change to a callee's file.

    It has no public hook for either. Here each costs only a compilation.
    """

    def __init__(self, loop: Any, checksum: int) -> None:
        super().__init__(loop)
        self._checksum = checksum

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return super()._index_key(signature, codegen), self._checksum

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            # Numba would first import all that its compiler needs, which is a third of the wait for cached code.
            rtsys.initialize(context)
            loaded = self._load_overload(signature, context)
            # Two first runs at once can file one signature's code under another's name.
            if loaded and tuple(loaded.signature.args) == tuple(signature):
                return loaded
        except Exception:
            with suppress(OSError):
                self.flush()
        progress.report("Compiling, the first time only")
        return None

    def save_overload(self, signature: Any, code: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, code)
