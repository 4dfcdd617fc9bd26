"""Encodings, the command, and files that are missing, endless or of the wrong kind."""

import json
import os
import subprocess
import sys
import threading
import tracemalloc
from contextlib import suppress

import pytest
from click.testing import CliRunner

from wordsearch import Puzzle, WordSearchError, read
from wordsearch.cli import main
from wordsearch.model import limits
from wordsearch.readers import picture
from wordsearch.readers.reading import Reading, Upload

TEXT = "Ríos\n\nE Ñ E\nR Í O\nM A R\n\nrío\nmar\n"
PUZZLE = Puzzle(["EÑE", "RÍO", "MAR"], ["río", "mar"], "Ríos")


def run(*arguments, input=None):
    return CliRunner().invoke(main, ["read", *map(str, arguments)], input=input)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "  \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_line_ends_and_byte_order_marks_do_not_matter(encoding, end):
    assert read(Upload("ríos", TEXT.replace("\n", end).encode(encoding))) == PUZZLE


@pytest.mark.parametrize("encoding", ["windows-1252", "latin-1", "utf-16le"])
def test_text_that_is_not_unicode_needs_its_encoding(encoding):
    upload = Upload("ríos", TEXT.encode(encoding))
    with pytest.raises(WordSearchError, match="--encoding"):
        read(upload)
    assert read(upload, encoding=encoding) == PUZZLE
    with pytest.raises(WordSearchError, match="'klingon' is unknown"):
        read(upload, encoding="klingon")


def test_a_grid_may_spell_a_pictures_signature():
    assert read(Upload("grid", b"BMW\nGIF\nCAR\n")).grid.height == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "There is no file .*puzzle"),
        ("folder", "puzzle is a folder"),
        (b"", "puzzle is empty"),
        (b"\x7fELF\2\1\1\0", "holds binary data"),
        (b"{\\rtf1 cat}", "rich text"),
        (b"%PDF-1.7\n1 0 obj", "cut off"),
        (b"abc\ndef\n" * 1000 + b"\0\0", "holds binary data"),
    ],
    ids=range(7),
)
def test_bad_files_get_one_message_and_status_2(tmp_path, content, message):
    path = tmp_path / "puzzle"
    if content == "folder":
        path.mkdir()
    elif content is not None:
        path.write_bytes(content)
    with pytest.raises(WordSearchError, match=message) as error:
        read(path)
    result = run(path)
    assert (result.exit_code, result.stdout, result.stderr) == (2, "", f"Error: {error.value}\n")


@pytest.mark.parametrize(("content", "message"), [(b"---\n", "No words"), (b"\x89PNG\r\n", "must be text")])
def test_bad_word_files(content, message):
    with pytest.raises(WordSearchError, match=message):
        read(Upload("grid", TEXT.encode()), Upload("words", content))


def test_too_many_words_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "LINES", 30)
    with pytest.raises(WordSearchError, match="Too many lines in list"):
        read(Upload("grid", TEXT.encode()), Upload("list", b"one\ntwo\n" * 16))


@pytest.mark.parametrize(
    ("head", "size"), [(b"abc\n" * 2000, 20 * 10**9), (b"%PDF-1.7", 10**9), (b"PK\3\4", 10**9)], ids=range(3)
)
def test_a_huge_file_is_refused_before_it_is_loaded(tmp_path, head, size):
    path = tmp_path / "huge"
    path.write_bytes(head)
    os.truncate(path, size)
    tracemalloc.start()
    with pytest.raises(WordSearchError, match=f"Too many bytes .* {size:,}"):
        read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


def test_a_grid_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 100_000)
    (path := tmp_path / "grid").write_text(("ab" * 100 + "\n") * 500 + "\n" + "ab\n" * 5000)
    assert read(path).grid.height == 500
    path.write_text(("ab" * 100 + "\n") * 600)
    with pytest.raises(WordSearchError, match="Too many cells in the grid: 120,000"):
        read(path)


def test_too_many_lines_are_refused():
    with pytest.raises(WordSearchError, match="Too many lines"):
        read(Upload("lines", b"a\n" * (limits.LINES + 1)))


@pytest.mark.skipif(os.name != "posix", reason="needs /dev")
@pytest.mark.parametrize("device", ["/dev/zero", "/dev/urandom"])
def test_an_endless_device_is_refused(device):
    with pytest.raises(WordSearchError, match=r"holds binary data|Too many bytes"):
        read(device)


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_an_endless_pipe_is_refused(tmp_path):
    def pour():
        with suppress(BrokenPipeError), pipe.open("wb", buffering=0) as stream:
            while True:
                stream.write(b"abc\n" * 250_000)

    os.mkfifo(pipe := tmp_path / "pipe")
    threading.Thread(target=pour, daemon=True).start()
    with pytest.raises(WordSearchError, match="Too many bytes in"):
        read(pipe)


def test_the_command_prints_both_stored_forms():
    text = run("-", input=TEXT).stdout
    assert text == "Title: Ríos\n\nGrid:\nE Ñ E\nR Í O\nM A R\n\nWords, one a line:\nrío\nmar\n"
    data = json.loads(run("-", "--format", "json", input=text.replace("M A R", "M A Z")).stdout)
    assert data == {"title": "Ríos", "grid": [list("EÑE"), list("RÍO"), list("MAZ")], "words": ["río", "mar"]}


def test_the_command_tells_of_a_pictures_uncertain_cells(monkeypatch):
    reading = Reading(PUZZLE, doubtful=frozenset({(1, 2), (3, 1)}), repaired=frozenset({(2, 3)}))
    monkeypatch.setattr(picture, "read_picture", lambda *_: [reading])
    assert run("-", input=b"\xff\xd8\xff\xe0").stderr.splitlines() == [
        "Hard to read (?), as (row, column): Ñ at (1, 2), M at (3, 1).",
        "Corrected to fit a word (*), as (row, column): O at (2, 3).",
    ]


def test_plain_text_loads_no_formats_library(tmp_path):
    (path := tmp_path / "puzzle").write_text("Pets\n\nc a t\no x x\nw x x\n\nWords:\ncat, cow, sea cow\n")
    code = "import sys, wordsearch; wordsearch.read(sys.argv[1]); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code, path], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "wordsearch.readers" in loaded
    assert not {"numpy", "regex", "PIL", "pypdfium2", "xlrd", "lxml"} & set(loaded)
