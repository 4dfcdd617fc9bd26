"""Saving a file, so that it is either whole or as it was."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from wordsearch.model import WordSearchError

Place = str | os.PathLike[str]
Content = bytes | str | Iterable[str]

PIECES_A_WRITE = 64


def encoded(content: Content) -> Iterator[bytes]:
    """The content as UTF-8, several pieces at a time, since a stream may have no buffer of its own."""
    if isinstance(content, bytes):
        yield content
        return
    pieces = iter([content] if isinstance(content, str) else content)
    while some := list(islice(pieces, PIECES_A_WRITE)):
        yield "".join(some).encode("utf-8", "backslashreplace")


def check_target(path: Place, inputs: Iterable[Place | None] = ()) -> None:
    """Refuse a place that cannot or must not be written. Call it before long work; `-` is standard input."""
    for source in filter(None, inputs):
        try:
            same = os.path.samestat(Path(path).stat(), os.fstat(0) if source == "-" else Path(source).stat())
        except OSError:
            continue
        # A terminal may be both input and output, so only a plain file is refused.
        if same and Path(path).is_file():
            raise WordSearchError(f"Will not write over {path}, which is an input. Choose another name.")
    with _explained(path):
        target = Path(path)
        if target.is_dir() or os.fspath(path).endswith(("/", os.sep)):
            raise OSError(errno.EISDIR, "it is a folder")
        if not target.parent.is_dir():
            raise OSError(errno.ENOENT, f"there is no folder {target.parent}")
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise OSError(errno.EACCES, "permission denied")


def save(path: Place, data: Content) -> None:
    """Write the data beside the file and then swap it in. Text may come in pieces, and is never held whole."""
    check_target(path)
    with _explained(path):
        target = Path(path)
        if (descriptor := _descriptor_of(target)) is not None:  # to open it anew would wipe what it holds
            with os.fdopen(descriptor, "wb", closefd=False) as stream:
                stream.writelines(encoded(data))
        elif target.exists() and not target.is_file():  # a pipe or device must not be replaced
            with target.open("wb") as stream:
                stream.writelines(encoded(data))
        else:
            _replace(Path(os.path.realpath(target)), data)


def _descriptor_of(path: Path) -> int | None:
    """The open file that a name such as /dev/stdout or /dev/fd/3, or a link to one, stands for."""
    if not path.exists():
        return None
    if path.name.isdecimal() and path.parent.resolve() == Path("/dev/fd").resolve():
        return int(path.name)
    return _descriptor_of(path.parent / path.readlink()) if path.is_symlink() else None


def _replace(target: Path, data: Content) -> None:
    draft = target.with_name(f".wordsearch-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as stream:
            with suppress(OSError):  # there is no old file, or the disk keeps no modes
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            stream.writelines(encoded(data))
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _explained(path: Place) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = error.strerror or str(error)
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = "Make room, or choose another place." if full else "Choose another name or folder."
        raise WordSearchError(f"Cannot write {path}: {cause[0].lower()}{cause[1:]}. {remedy}") from None
