"""Start-up, memory, threads, forks and the cache of compiled code."""

import os
import random
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordsearch import WordSearch

SEARCH = """
from wordsearch import WordSearch
def search(_=None):
    return WordSearch(["cats" * 100] * 400, algorithm="hybrid").count("cat")["cat"]
"""
# One small loop stands for them all: compiling the whole search for each case would take minutes.
SMALL_LOOP = """
from wordsearch.runtime import jit
from wordsearch.search.reducers import reach_for
loop = jit.compiled(reach_for)
print(loop((10, 100, 0), 3), sum(loop.stats.cache_hits.values()))
"""


def start(code, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", code], env=os.environ | environment, stdout=subprocess.PIPE, text=True
    )


def output(process):
    text, _ = process.communicate(timeout=300)
    assert process.returncode == 0
    return text.split()


@pytest.mark.parametrize("row", ["cat", "кот"])
@pytest.mark.parametrize("rules", [{}, {"wrap": True}, {"bends": True}, {"wildcard": "?"}])
def test_a_printed_puzzle_loads_no_heavy_library(row, rules):
    search = f"wordsearch.WordSearch([{row!a} * 5] * 15, **{rules}).find([{row!a}, 'a b'])"
    heavy = {"numpy", "numba", "regex", "click", "concurrent.futures", "dataclasses"}
    loaded = f"import sys; before = set(sys.modules); import wordsearch; {search}; print(*sys.modules.keys() - before)"
    assert not heavy & set(output(start(loaded)))


def test_a_change_to_a_callee_in_another_file_is_compiled_anew(tmp_path):
    (tmp_path / "loop.py").write_text("from callee import number\ndef loop(): return number()")
    code = "from wordsearch.runtime import jit; from loop import loop; print(jit.compiled(loop)())"
    for number in ("1", "22"):
        (tmp_path / "callee.py").write_text(f"__name__ = 'wordsearch.callee'\ndef number(): return {number}")
        assert output(start(f"import sys; sys.path.append({str(tmp_path)!r}); {code}")) == [number]


@pytest.mark.parametrize("call", ["find", "find_all", "count"])
@pytest.mark.parametrize("name", ["hybrid", "automaton"])
def test_an_ascii_grid_needs_under_four_bytes_a_cell(call, name):
    rows = ["ABCDEFGHIJ" * 200] * 2000
    getattr(WordSearch(rows[:9], algorithm=name), call)(["cat", "dog"])
    tracemalloc.start()
    getattr(WordSearch(rows, algorithm=name), call)(["cat", "dog"])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4 * 2000 * 2000


def test_threads_share_one_search():
    rng = random.Random(0)
    rows = ["".join(rng.choices("abcé", k=300)) for _ in range(300)]
    lists = [["".join(rng.choices("abce", k=7)) for _ in range(30)] for _ in range(16)]
    shared = WordSearch(rows, algorithm="hybrid")
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shared.find, lists)) == list(map(WordSearch(rows, algorithm="automaton").find, lists))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing_after_a_search(method, tmp_path):
    main = f"""
if __name__ == "__main__":
    import multiprocessing
    first = search()
    with multiprocessing.get_context("{method}").Pool(1) as pool:
        print(first, *pool.map(search, [0]))
"""
    (tmp_path / "main.py").write_text(SEARCH + main)
    first, second = output(subprocess.Popen([sys.executable, tmp_path / "main.py"], stdout=subprocess.PIPE, text=True))
    assert first == second == str(400 * 100 + 2 * 398 * 100)


def test_a_thread_that_outlives_the_main_one():
    late = """
import threading
search()
threading.Thread(target=lambda: (threading.main_thread().join(), print(search()))).start()
"""
    assert output(start(SEARCH + late)) == [str(400 * 100 + 2 * 398 * 100)]


def test_first_runs_at_once_then_a_damaged_cache(tmp_path):
    def run():
        return start(SMALL_LOOP, NUMBA_CACHE_DIR=str(tmp_path))

    assert [output(process)[0] for process in [run(), run()]] == ["88", "88"]
    for suffix in ("nbi", "nbc"):
        for path in tmp_path.rglob(f"*.{suffix}"):
            path.write_bytes(path.read_bytes()[:40])
        assert output(run()) == ["88", "0"]
    assert output(run()) == ["88", "1"]


@pytest.mark.parametrize(
    "fault",
    [
        # No folder can be written: Numba probes each with a temporary file.
        "import tempfile\ndef refuse(*args, **options): raise PermissionError\ntempfile.TemporaryFile = refuse",
        # The disk is full.
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))",
    ],
)
def test_an_unwritable_cache(fault, tmp_path):
    assert output(start(fault + SMALL_LOOP, NUMBA_CACHE_DIR=str(tmp_path))) == ["88", "0"]
    assert not list(tmp_path.rglob("*.nbc"))


def test_cached_code_runs_without_the_compilers_imports():
    code = """
import sys
from wordsearch import WordSearch
from wordsearch.runtime import jit
jit.WALKS.expect(1), jit.SMALL_JOBS.expect(1)
for rules in [{}, {"wrap": True}, {"bends": True}, {"wildcard": "?"}]:
    print(*(len(WordSearch([word] * 4, **rules).find_all(word)) for word in ("cats", "коты")))
print("numba.np.linalg" in sys.modules)
"""
    *counts, _ = output(start(code))  # this one may have to compile
    assert output(start(code)) == [*counts, "False"]
    assert counts[:2] == ["6", "6"]
