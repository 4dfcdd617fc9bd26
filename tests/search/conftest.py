import pytest

from wordsearch import ALGORITHMS, jit
from wordsearch.search import word_search


def set_engine(monkeypatch, warm):
    """The process stays cold however long it searches, or is warm from the start."""
    monkeypatch.setattr(jit, "_engine", jit.COMPILED if warm else jit.PLAIN)
    monkeypatch.setattr(word_search, "FEW", 0)
    monkeypatch.setattr(jit, "LOAD_SECONDS", float("inf"))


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
