"""A worker process: it reads jobs from its input, and writes their outcomes."""

import faulthandler
import json
import os
import pickle
import struct
import sys
from traceback import format_exc

from wordsearch.model import WordSearchError

HEADER = struct.Struct("!Q")  # the length of the pickle that follows


def framed(value: object) -> bytes:
    content = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(len(content)) + content


def main(seconds: float) -> None:
    with open(_private(0), "rb") as incoming, open(_private(1), "wb") as outgoing:
        while header := incoming.read(HEADER.size):
            # A server that was killed cannot end this job. This timer can, even while native code holds the GIL.
            faulthandler.dump_traceback_later(seconds, exit=True)
            outcome = _outcome(incoming.read(*HEADER.unpack(header)))
            faulthandler.cancel_dump_traceback_later()
            outgoing.write(framed(outcome))
            outgoing.flush()


def _private(descriptor: int) -> int:
    """Move a standard stream out of the reach of libraries that print or read."""
    moved = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return moved


def _outcome(job: bytes) -> bytes | Exception:
    """The reply's body, or the error for the server to raise."""
    try:
        reply = pickle.loads(job)()
        return reply if isinstance(reply, bytes) else json.dumps(reply, default=vars, separators=(",", ":")).encode()
    except WordSearchError as refusal:
        return WordSearchError(str(refusal))
    except MemoryError:
        raise  # a new process is the surest way to get the memory back
    except Exception:
        return RuntimeError(format_exc())


if __name__ == "__main__":
    main(float(sys.argv[1]))
