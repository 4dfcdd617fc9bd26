"""The `serve` command."""

import os
import signal
import socket
import subprocess
import sys

import httpx
import pytest
from click.testing import CliRunner

from tests.web.serving import serving
from wordsearch.cli import main


def test_it_listens_on_loopback(address):
    assert address.startswith("http://127.0.0.1:")


def test_it_serves_where_uvloop_is_installed():
    pytest.importorskip("uvloop")
    with serving(before="import uvloop") as server:
        assert httpx.get(f"{server.address}api/choices", timeout=60, trust_env=False).status_code == 200


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", "--port", str(port), "--no-browser"])
    assert result.exit_code == 2
    assert f"Port {port} is in use" in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs signals and a script for a browser")
def test_it_opens_the_browser_keeps_no_upload_and_stops_quietly(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    (folder / "pickle.py").write_text("raise SystemExit")  # a worker must not take this for the library's
    (script := tmp_path / "browser").write_text('#!/bin/sh\necho "opened $1"\n')
    script.chmod(0o700)
    command = [sys.executable, "-P", "-m", "wordsearch", "serve", "--port", "0"]
    environment = os.environ | {"BROWSER": str(script), "TMPDIR": str(folder)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **pipes) as server:
        try:
            address, opened = server.stdout.readline().strip(), server.stdout.readline()
            reply = httpx.post(f"{address}api/read", content="C A T\nO X X\nW X X\n", timeout=60, trust_env=False)
        finally:
            os.killpg(server.pid, signal.SIGINT)
        assert server.communicate(timeout=30)[1] == "Press Ctrl+C to stop.\n"
    assert (server.returncode, opened, reply.status_code) == (0, f"opened {address}\n", 200)
    assert [path.name for path in folder.iterdir()] == ["pickle.py"]
