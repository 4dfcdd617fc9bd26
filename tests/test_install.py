"""The project as users get it: installed outside the checkout, from a wheel or a git URL."""

import json
import re
import shutil
import site
import subprocess
import sys
import sysconfig
import urllib.request
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def wheel(folder):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("This copy is not a git clone.")
    return f"git+{ROOT.as_uri()}"


def installed(source, tmp_path):
    """The command of a new installation."""
    home = tmp_path / "venv"
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": str(home)})
    python, command = Path(paths["scripts"], "python"), Path(paths["scripts"], "wordsearch")
    run(*PIP, "--python", python, "install", "--no-deps", "--no-compile", source(tmp_path))
    # The dependencies are borrowed, to spare the download.
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    package = Path(run(python, "-c", "import wordsearch; print(wordsearch.__path__[0])", cwd=tmp_path).strip())
    assert package.is_relative_to(home)
    assert (package / "py.typed").exists()
    return command


def test_a_copy_from_a_git_url_solves(tmp_path):
    answers = run(installed(git_url, tmp_path), "solve", ROOT / "examples" / "garden.txt", "--format", "json")
    assert json.loads(answers)["robin"]


def test_a_copy_from_a_wheel_solves_draws_generates_and_serves(tmp_path):
    command = installed(wheel, tmp_path)
    run(command, "generate", "--theme", "animals", "--seed", "1", "-o", "made.pdf", cwd=tmp_path)
    answers = json.loads(run(command, "solve", "made.pdf", "--format", "json", cwd=tmp_path))
    assert len(answers) > 5
    assert all(answers.values())
    run(command, "solve", "made.pdf", "--dictionary", "-o", "key.png", cwd=tmp_path)
    assert (tmp_path / "key.png").read_bytes().startswith(b"\x89PNG")

    serve = [command, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            address = re.search(r"http://[\w.:]+", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<html" in direct.open(address, timeout=30).read()
            question = json.dumps({"grid": ["cat"], "words": ["cat"]}).encode()
            request = urllib.request.Request(f"{address}/api/solve", question, {"Content-Type": "application/json"})
            assert json.load(direct.open(request, timeout=30)) == {"cat": {"start": [1, 1], "end": [1, 3]}}
        finally:
            server.terminate()
