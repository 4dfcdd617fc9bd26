"""Whole processes, on pipes and on a terminal."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

pty = pytest.importorskip("pty")

COMMAND = [sys.executable, "-m", "wordsearch"]
HEAVY = ("numpy", "numba", "rich", "PIL", "typst", "pypdfium2")


@pytest.fixture
def terminal(run, monkeypatch):
    """Starts a process whose output goes to a terminal. `read(until)` gives what it has shown since."""
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "80")
    ours, theirs = pty.openpty()
    started = []

    def read(until=None):
        shown = b""
        with suppress(OSError):  # the terminal closes with its process
            while not (until and until.encode() in shown) and (more := os.read(ours, 4096)):
                shown += more
        return shown.decode(errors="replace")

    def start(command, **streams):
        options = {"stdout": theirs, "stderr": theirs} | streams
        started.append(subprocess.Popen(command, preexec_fn=hear_interrupts, **options))
        os.close(theirs)
        return started[0], read

    yield start
    started[0].kill()
    started[0].communicate()
    os.close(ours)


def hear_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.alarm(60)  # a test that waits in vain ends too


def test_a_printed_puzzle_is_in_colour_with_no_progress_and_no_heavy_library(terminal):
    script = f"""if True:
        import sys
        from wordsearch.cli import console, main
        console.PATIENCE = 60
        main(["solve", "farm.txt"], standalone_mode=False)
        print("loaded", [name for name in {HEAVY} if name in sys.modules])
    """
    _, read = terminal([sys.executable, "-c", script])
    shown = read()
    assert shown.startswith("Read 4×5 cells and 4 words.\r\n\x1b[2m   1  2")
    assert shown.endswith("loaded []\r\n")


WAITING = """if True:
    import sys
    from wordsearch.runtime import progress
    from wordsearch.cli import console
    console.PATIENCE = 0.01
    with console.progress_shown():
        progress.report("Compiling [b]")
        sys.stdin.read()
        console.emit("the result")
"""


def test_one_report_without_a_total_is_shown_and_then_wiped(terminal):
    process, read = terminal([sys.executable, "-c", WAITING], stdin=subprocess.PIPE)
    assert "Compiling [b]" in read(until="Compiling [b]")
    process.communicate()
    assert read().endswith(f"{' ' * 38}\rthe result")


def test_a_pipe_gets_no_progress(run):
    script = WAITING.replace("sys.stdin.read()", "import time; time.sleep(0.3)")
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, env=os.environ | {"FORCE_COLOR": "1"})
    assert (done.stdout, done.stderr) == (b"the result", b"")


def test_long_work_shows_progress_and_ends_quietly_when_interrupted(terminal):
    Path("large.txt").write_text(("qz" * 1000 + "\n") * 2000)
    process, read = terminal([*COMMAND, "solve", "large.txt", "qqz", "zzq", "--algorithm", "brute-force"])
    assert "Searching" in read(until="%")
    process.send_signal(signal.SIGINT)
    rest = read()
    assert process.wait() == 130
    assert "Traceback" not in rest
    assert rest.endswith(f"{' ' * 38}\r")


def test_a_closed_pipe_ends_quietly(run):
    Path("large.txt").write_text(("a" * 120 + "\n") * 120)
    command = [*COMMAND, "solve", "large.txt", "aa", "--all", "--format", "csv"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline().startswith("word,")
        process.stdout.close()
        assert process.stderr.read() == "Read 120×120 cells and 1 word.\n"
    assert process.returncode == 141


def test_results_are_utf_8_whatever_the_locale(run):
    environment = os.environ | {"PYTHONIOENCODING": "latin-1"}
    done = subprocess.run([*COMMAND, "solve", "farm.txt"], capture_output=True, env=environment, check=True)
    assert "↓ S" in done.stdout.decode()


def test_a_file_on_standard_input_is_an_input(run):
    with Path("farm.txt").open() as puzzle:
        command = [*COMMAND, "solve", "-", "-o", "farm.txt"]
        done = subprocess.run(command, stdin=puzzle, capture_output=True, text=True)
    assert (done.returncode, "an input" in done.stderr) == (2, True)


def test_a_full_disk(run):
    import resource

    Path("key.txt").write_text("old")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "wordsearch", "solve", "farm.txt", "-o", "key.txt"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stderr.endswith("Error: Cannot write key.txt: file too large. Make room, or choose another place.\n")
    assert (Path("key.txt").read_text(), list(Path().glob("*.part"))) == ("old", [])
