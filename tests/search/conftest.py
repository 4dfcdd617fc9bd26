import pytest

from wordsearch import ALGORITHMS, jit


@pytest.fixture(params=[*ALGORITHMS, "cold", "warm"])
def algorithm(request, monkeypatch):
    """Each algorithm by name, and `auto` in a process that stays cold and in a warm one."""
    monkeypatch.setattr(jit, "warm", request.param == "warm")
    monkeypatch.setattr(jit, "LOAD_SECONDS", float("inf"))
    return request.param if request.param in ALGORITHMS else "auto"
