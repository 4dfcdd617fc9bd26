"""Whole processes whose streams are closed, full or shared, or that are stopped by a signal."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell, signals and /dev/full")

SOLVE = "wordsearch solve farm.txt cow --format json"
ANSWER = '{"cow": {"start": [1, 1], "end": [3, 1]}}\n'
FULL = "No space left on device"


def shell(line):
    script = f'wordsearch() {{ "$0" -m wordsearch "$@"; }}; {line}'
    return subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wordsearch solve - <&-", "Standard input is closed"),
        ("wordsearch generate --words - <&-", "Standard input is closed"),
        ("wordsearch read - 0>/dev/null", "Standard input cannot be read"),
        (f"{SOLVE} >&-", "Standard output is closed"),
        (f"{SOLVE} >/dev/full", f"Cannot write the result: {FULL}. Send it to another place."),
        (f"{SOLVE} -o /dev/stdout >/dev/full", "Cannot write /dev/stdout: no space"),
        ("wordsearch --help >/dev/full", FULL),
        ("wordsearch --version >/dev/full", FULL),
        ("wordsearch solve --help >/dev/full", FULL),
    ],
)
def test_a_stream_that_cannot_be_used_is_named(run, line, cause):
    done = shell(line)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert cause in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("errors", ["2>/dev/full", "2>&-"])
@pytest.mark.parametrize(
    ("line", "status", "printed"),
    [(SOLVE, 0, ANSWER), ("wordsearch solve nowhere.txt", 2, ""), ("wordsearch solve --nothing >/dev/null", 2, "")],
)
def test_lost_notes_change_neither_the_result_nor_the_status(run, errors, line, status, printed):
    done = shell(f"{line} {errors}")
    assert (done.returncode, done.stdout) == (status, printed)


@pytest.mark.parametrize(
    "line",
    [
        f"echo old > log; {SOLVE} -o /dev/stdout >> log; echo new >> log",
        f"echo old > log; {SOLVE} -o /dev/fd/3 3>> log; echo new >> log",
        f"{{ echo old; {SOLVE} -o /dev/stdout; echo new; }} > log",
        f"ln -s /dev/stdout key.json; {{ echo old; {SOLVE} -o key.json; echo new; }} > log",
    ],
)
def test_an_open_file_is_added_to(run, line):
    shell(line)
    assert Path("log").read_text() == f"old\n{ANSWER}new\n"


def signalled(setting, number, disposition):
    """The command, in a process where the `setting` decides when to `stop()`."""
    script = f"""if True:
        import os, signal, sys
        signal.signal({number:d}, signal.{disposition})
        stop = lambda *_: signal.raise_signal({number:d})
        {setting}
        from wordsearch.__main__ import main
        main()
    """
    return subprocess.run([sys.executable, "-c", script, *SOLVE.split()[1:], "-o", "key.json"], capture_output=True)


@pytest.mark.parametrize("module", ["wordsearch.model", "click", "wordsearch.readers"])
def test_ctrl_c_during_an_import_is_quiet(run, module):
    setting = f"sys.addaudithook(lambda event, about: event == 'import' and about[0] == {module!r} and stop())"
    done = signalled(setting, signal.SIGINT, "default_int_handler")
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize(
    ("name", "disposition", "status", "kept"),
    [
        ("SIGINT", "default_int_handler", 130, "old"),
        ("SIGTERM", "SIG_DFL", 143, "old"),
        ("SIGHUP", "SIG_DFL", 129, "old"),
        ("SIGHUP", "SIG_IGN", 0, ANSWER),
    ],
)
def test_a_signal_while_saving_leaves_no_draft(run, name, disposition, status, kept):
    Path("key.json").write_text("old")
    done = signalled("os.fsync = stop", signal.Signals[name], disposition)
    assert (done.returncode, Path("key.json").read_text()) == (status, kept)
    assert sorted(path.name for path in Path().iterdir()) == ["farm.txt", "key.json"]


def test_a_usage_error_stays_out_of_the_results(run):
    done = shell("wordsearch solve farm.txt --nope 2>&-")
    assert (done.returncode, done.stdout) == (2, "")


def test_a_device_gets_text_unless_another_format_is_asked_for(run):
    assert shell("wordsearch solve farm.txt -o /dev/stdout").stdout == shell("wordsearch solve farm.txt").stdout != ""
