import sys
from functools import partial

import pytest

from wordsearch import ALGORITHMS
from wordsearch.runtime import jit
from wordsearch.search import word_search


def set_engine(monkeypatch, warm):
    """The engines stay plain however long they search, or are compiled from the start."""
    for engine in (jit.COMMON, jit.LINES, jit.WALKS, jit.SMALL_JOBS):
        monkeypatch.setattr(engine, "is_compiled", warm)
        monkeypatch.setattr(engine, "_patience", sys.float_info.max)


@pytest.fixture
def make_warm(monkeypatch):
    return partial(set_engine, monkeypatch)


@pytest.fixture(params=["cold", "warm"])
def engine(request, monkeypatch):
    set_engine(monkeypatch, request.param == "warm")


@pytest.fixture(params=[*ALGORITHMS, "cold", "warm"])
def algorithm(request, monkeypatch):
    """Each algorithm by name, and `auto` in a process that stays cold and in a warm one."""
    set_engine(monkeypatch, request.param == "warm")
    if request.param == "hybrid":
        # Small jobs would all take the single compiled call, which "warm" covers.
        monkeypatch.setattr(word_search, "SMALL", 0)
    return request.param if request.param in ALGORITHMS else "auto"
