"""No request holds up another or the server's end, and no worker outlasts its reason."""

import os
import signal
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from tests.web.serving import eventually, serving

CATS = {"grid": ["cats", "oxxx", "wxxx"], "words": ["cow"]}
WORKERS = 4
ENDLESS = "import time; time.sleep(3600)"
NATIVE = "sum(range(10**10))"  # one call of some minutes, during which no other thread runs


@pytest.fixture
def start(tmp_path):
    """A server whose `/api/choices` leaves its worker's id in a folder, and then runs the code."""
    with ExitStack() as stack:

        def start(code, seconds=3600):
            job = f"import os; open(os.path.join({str(tmp_path)!r}, str(os.getpid())), 'w').close()\n{code}"
            before = (
                "import functools, wordsearch.web.pool, wordsearch.model.limits\n"
                f"wordsearch.web.pool.MOST_WORKERS = {WORKERS}\n"
                f"wordsearch.web.jobs.choices = functools.partial(exec, {job!r})\n"
                f"wordsearch.model.limits.REQUEST_SECONDS = {seconds}"
            )
            server = stack.enter_context(serving(before=before))
            server.client = stack.enter_context(httpx.Client(base_url=server.address, timeout=60, trust_env=False))
            server.begun = lambda: [int(path.name) for path in tmp_path.iterdir()]
            return server

        yield start


@contextmanager
def asking(server, method="GET", path="/api/choices", **headers):
    """A request whose reply nobody waits for."""
    with closing(HTTPConnection(urlsplit(server.address).netloc, timeout=60)) as connection:
        connection.request(method, path, headers=headers)
        yield connection


def until_there_is(path):
    return f"import time\nwhile not os.path.exists({str(path)!r}): time.sleep(0.05)"


def alive(pid):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        # It shows as a zombie once its first thread has ended, but its parent is told only after the last.
        return process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
    return False


def solves(server):
    return server.client.post("/api/solve", json=CATS).json() == {"cow": {"start": [1, 1], "end": [3, 1]}}


def test_slow_requests_hold_up_no_other_and_those_past_the_last_worker_get_their_turn(start, tmp_path_factory):
    go = tmp_path_factory.mktemp("signal") / "go"
    server = start(until_there_is(go))
    with ExitStack() as stack:
        slow = [stack.enter_context(asking(server)) for _ in range(WORKERS - 1)]
        eventually(lambda: len(server.begun()) == len(slow))
        assert solves(server)
        slow += [stack.enter_context(asking(server)) for _ in range(2)]
        go.touch()
        assert [connection.getresponse().status for connection in slow] == [200] * len(slow)


def test_work_ends_at_the_deadline_even_if_the_server_is_killed(start):
    server = start(NATIVE, seconds=2)
    eventually(lambda: solves(server))
    assert "needs more" in server.client.get("/api/choices").json()["detail"]
    assert not any(map(alive, server.begun()))
    eventually(lambda: solves(server))
    with asking(server):
        eventually(lambda: len(server.begun()) == 2)
        children = [child.pid for child in psutil.Process(server.pid).children()]
        server.kill()
    eventually(lambda: not any(map(alive, children)))


def test_work_ends_when_its_client_goes(start):
    server = start(ENDLESS)
    with asking(server):
        [worker] = eventually(server.begun)
    eventually(lambda: not alive(worker))
    assert solves(server)


@pytest.mark.parametrize("code", ["os._exit(1)", "raise MemoryError"])
def test_a_worker_that_dies_is_replaced(start, code):
    server = start(code)
    for _ in range(2):
        assert "broke off" in server.client.get("/api/choices").json()["detail"]
    assert solves(server)


def test_a_worker_may_print_and_its_death_while_idle_costs_no_request(start):
    server = start("os.write(1, b'noise')")
    assert server.client.get("/api/choices").text == "null"
    [worker] = server.begun()
    psutil.Process(worker).kill()
    eventually(lambda: not alive(worker))
    assert solves(server)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_the_server_stops_amid_work_and_an_unfinished_upload_and_leaves_no_process(start, name):
    server = start(NATIVE)
    with asking(server, "POST", "/api/read", **{"Content-Length": "100"}), asking(server):
        [worker] = eventually(server.begun)
        children = [child.pid for child in psutil.Process(server.pid).children()]
        server.send_signal(getattr(signal, name))
        assert server.communicate(timeout=60)[1] == "Press Ctrl+C to stop.\n"
    assert worker in children
    eventually(lambda: not any(map(alive, children)))
