import pytest

from wordsearch import ALGORITHMS, jit
from wordsearch.search import straight


@pytest.fixture(params=[*ALGORITHMS, "cold", "warm"])
def algorithm(request, monkeypatch):
    """Each algorithm by name, and `auto` in a process that stays cold and in a warm one."""
    monkeypatch.setattr(jit, "warm", request.param == "warm")
    monkeypatch.setattr(jit, "LOAD_SECONDS", float("inf"))
    if request.param == "hybrid":
        # Small jobs would all take the single compiled call, which "warm" covers.
        monkeypatch.setattr(straight, "SMALL", 0)
    return request.param if request.param in ALGORITHMS else "auto"
