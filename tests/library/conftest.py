from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("farm.txt").write_text("CATSQ\nOXXXZ\nWXGOD\nJKVHB\n\ncow\ndog\n")
    Path("words.txt").write_text("cat: It purrs\ngod: It rules\n")
    Path("lists").mkdir()
    Path("lists/pond.txt").write_text("newt\nfrog\n")
    Path("lists/wood.txt").write_text("owl\nfox\n")
