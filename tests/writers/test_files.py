import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from wordsearch import WordSearchError
from wordsearch.writers.files import check_target, save

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and signals")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "keys").mkdir()
    path = tmp_path / "keys" / "key.txt"
    path.write_text("old")
    return path


def is_untouched(old):
    return old.read_text() == "old" and list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("data", ["żółw", "żółw".encode(), iter(["żó", "łw"])])
def test_bytes_text_and_pieces(old, data):
    save(old, data)
    assert old.read_text("utf-8") == "żółw"
    assert list(old.parent.iterdir()) == [old]


@posix
def test_a_private_file_stays_private_and_a_link_stays_a_link(old):
    old.chmod(0o600)
    link = old.with_name("link.txt")
    link.symlink_to(old)
    save(link, "new")
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o600)


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        save(pipe, "new")
        assert reader.read() == "new"
    assert pipe.is_fifo()


@posix
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_an_input_is_known_under_any_name(old, tmp_path, link):
    link(tmp_path / "alias.txt", old)
    with pytest.raises(WordSearchError, match="an input"):
        check_target(old, [None, tmp_path / "absent.txt", tmp_path / "alias.txt"])
    assert is_untouched(old)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "it is a folder"),
        ("new/", "it is a folder"),
        ("absent/key.txt", "there is no folder"),
        ("x" * 300, "Cannot write"),
    ],
)
def test_a_place_that_cannot_be_written(old, name, cause):
    with pytest.raises(WordSearchError, match=cause):
        save(f"{old.parent}/{name}", "new")
    assert is_untouched(old)


@posix
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, 0o666), (0o777, 0o444)])
def test_an_unwritable_folder_or_file(old, folder_mode, file_mode):
    old.chmod(file_mode)
    old.parent.chmod(folder_mode)
    script = """if True:
        import os
        from wordsearch.writers.files import save
        if os.getuid() == 0:  # modes do not bind the superuser
            os.setuid(65534)
        save("key.txt", "new")
    """
    done = subprocess.run([sys.executable, "-c", script], cwd=old.parent, capture_output=True, text=True)
    old.parent.chmod(0o755)
    assert "WordSearchError: Cannot write key.txt: permission denied. Choose another" in done.stderr
    assert is_untouched(old)


def test_an_interruption(old):
    def pieces():
        yield "new" * 100_000
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        save(old, pieces())
    assert is_untouched(old)


@posix
def test_a_kill(old):
    script = """if True:
        import os, signal, sys
        from wordsearch.writers.files import save
        def pieces():
            yield "new" * 100_000
            os.kill(os.getpid(), signal.SIGKILL)
        save(sys.argv[1], pieces())
    """
    assert subprocess.run([sys.executable, "-c", script, old]).returncode == -signal.SIGKILL
    assert old.read_text() == "old"
