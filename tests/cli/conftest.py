from pathlib import Path

import pytest
from click.testing import CliRunner

from wordsearch.cli import main

FARM = """\
C A T S Q
O X X X Z
W X G O D
J K V H B

cow
cat
dog
zebra
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in a folder of its own, which holds `farm.txt`."""
    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    Path("farm.txt").write_text(FARM)

    def run(*arguments, status=0, **options):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
        assert result.exit_code == status, result.stderr
        return result

    return run
