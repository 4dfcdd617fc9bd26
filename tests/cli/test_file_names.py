"""Patterns and `~`, where the shell leaves them to the command as on Windows."""

import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from wordsearch.cli import main, options


@pytest.fixture(autouse=True)
def windows(run, monkeypatch, tmp_path):
    monkeypatch.setattr(options, "SHELL_EXPANDS", False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    shutil.copy("farm.txt", "farm[2].txt")
    Path("farm2.lst").write_text("cow\n")


@pytest.mark.parametrize(
    ("line", "status", "told"),
    [
        ("check *.txt", 1, "2 files: 0 sound, 2 faulty"),
        ("check farm[2].*", 1, "farm[2].txt: 1 fault"),
        ("check *.pdf", 2, "There is no file '*.pdf'"),
        ("solve f???.txt --words *.lst", 0, "Found 1 word."),
        ("solve ~/farm.txt -o ~/key.json", 0, "key.json"),
        ("solve *.txt", 2, "*.txt stands for 2 files. Name one of them."),
    ],
)
def test_a_files_name_is_expanded(run, line, status, told):
    assert told in run(*line.split(), status=status).output


def test_nothing_else_is(monkeypatch, capsys):
    Path("wild.txt").write_text("C*T\nXXX\nZZZ\n")
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["wordsearch", "solve", "wild.txt", "cat", "--wildcard", "*", "--format", "json"])
    main(standalone_mode=False)
    assert capsys.readouterr().out == '{"cat": {"start": [1, 1], "end": [1, 3]}}\n'
