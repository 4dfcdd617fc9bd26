"""A worker process, which runs one job at a time."""

import faulthandler
import json
import multiprocessing
import os
import signal
from collections.abc import Callable
from traceback import format_exc
from typing import Any

from wordsearch.model import WordSearchError, limits

Job = Callable[[], object]

GRACE = 2  # seconds past the deadline at which a worker ends itself


class Worker:
    def __init__(self) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # It must import nothing from the folder that the user is in.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, limits.REQUEST_SECONDS + GRACE), daemon=True)
        with theirs:
            self.process.start()

    def reply_to(self, job: Job) -> bytes:
        self._pipe.send(job)
        outcome: bytes | Exception = self._pipe.recv()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _serve(pipe: Any, seconds: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    while job := pipe.recv():  # It fails, and so ends the process, once the server has gone.
        # A server that was killed cannot end this job. This timer can, even while native code holds the GIL.
        faulthandler.dump_traceback_later(seconds, exit=True)
        outcome = _outcome(job)
        faulthandler.cancel_dump_traceback_later()
        pipe.send(outcome)


def _outcome(job: Job) -> bytes | Exception:
    """The reply's body, or the error for the server to raise."""
    try:
        reply = job()
        return reply if isinstance(reply, bytes) else json.dumps(reply, default=vars, separators=(",", ":")).encode()
    except WordSearchError as refusal:
        return refusal
    except MemoryError:
        raise  # a new process is the surest way to get the memory back
    except Exception:
        return RuntimeError(format_exc())
