"""Opening a file: its bytes, its kind and its text, within the limits."""

import codecs
import os
import re
import sys
from contextlib import suppress
from enum import Enum
from io import BytesIO
from itertools import filterfalse
from pathlib import Path
from typing import IO, NamedTuple, cast

import webencodings

from wordsearch.model import WordSearchError, limits, quoted
from wordsearch.readers.reading import Source, Upload

FORMATS = "Give a text file, a spreadsheet, a Word file (docx), a web page, a PDF or a picture."
_HEAD = 4096  # bytes that tell a file's kind
_PIECE = 1 << 24
# Hidden files, and those that Office, Windows and macOS leave in a folder.
_HIDDEN = re.compile(r"(?i)\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$")


class Kind(Enum):
    TEXT = "text"
    PDF = "PDF"
    PICTURE = "picture"
    OFFICE = "spreadsheet or Word file"


class File(NamedTuple):
    name: str
    kind: Kind
    data: bytes
    encoding: str = "utf-8"  # as the user named it


def opened(source: Source, encoding: str = "utf-8") -> File:
    """The file's content. One of no known kind, or past its kind's limit, is refused before it is loaded."""
    encoding = str(encoding or "utf-8")  # None is the default, as it is to `open`.
    if isinstance(source, bytes):
        source = Upload("the data", source)
    if isinstance(source, Upload):
        return _streamed(BytesIO(source.data), source.name, encoding, len(source.data))
    if not isinstance(source, str | os.PathLike):
        return _from_file_object(source, encoding)
    name = os.fspath(source)
    if "\n" in name:
        raise WordSearchError(f"{quoted(name)} is no file's path. To give the text itself, put it in a StringIO.")
    try:
        with Path(name).open("rb") as stream:
            return _streamed(stream, name, encoding, os.fstat(stream.fileno()).st_size)
    except WordSearchError:
        raise
    except FileNotFoundError:
        raise WordSearchError(f"There is no file {quoted(name, 200)}. Check its name and its folder.") from None
    except (OSError, ValueError) as error:
        if is_folder(name):
            raise WordSearchError(f"{name} is a folder. Name a file in it.") from None
        cause = getattr(error, "strerror", error)
        raise WordSearchError(f"{name} cannot be read: {cause}. Check its name and its permissions.") from None


def is_folder(path: str) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises for some bad names)


def files_in(folder: str) -> list[str]:
    """The files in a folder and its folders, but for hidden ones, in the order in which week2 precedes week10."""
    files: list[Path] = []
    unlisted: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unlisted.append):
        folders[:] = filterfalse(_HIDDEN.match, folders)
        files += filter(Path.is_file, (Path(parent, name) for name in filterfalse(_HIDDEN.match, names)))
    files += [Path(error.filename) for error in unlisted]  # opening such a folder then gives an error that names it
    return list(map(str, sorted(files, key=_natural_order)))


def _natural_order(file: Path) -> tuple[list[str], Path]:
    names = (*file.parent.parts, file.stem)
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()) for name in names], file


def _from_file_object(source: IO[bytes] | IO[str], encoding: str) -> File:
    if not hasattr(source, "read"):
        raise WordSearchError(f"{quoted(source)} is not a file. Give a path, or a file object that is open to read.")
    name = getattr(source, "name", None)
    name = name if isinstance(name, str) else "the file"
    try:
        if isinstance(source.read(0), bytes):
            return _streamed(cast(IO[bytes], source), name, encoding, 0)
        text = str(source.read(limits.DOCUMENT_BYTES + 1))
    except WordSearchError:
        raise
    except (OSError, ValueError) as error:
        raise WordSearchError(f"{name} cannot be read: {error}. Open it to read, in binary mode.") from None
    # The byte-order mark says that it is decoded already, whatever encoding is named or declared.
    return _streamed(BytesIO(text.encode("utf-8-sig", "replace")), name, encoding, 0)


def standard_input(encoding: str = "utf-8") -> Upload:
    """What was piped in, under the same checks as a file."""
    file = _streamed(sys.stdin.buffer, "standard input", encoding, 0)
    return Upload(file.name, file.data)


def text_of(file: File) -> str:
    """The text, with every line ended by a newline."""
    try:
        text: str = webencodings.decode(file.data, _encoding(file.encoding), errors="strict")[0]
    except UnicodeDecodeError as error:
        line = file.data.count(b"\n", 0, error.start) + 1
        raise WordSearchError(
            f"{file.name} is not {file.encoding} text, from line {line}. "
            "Save it as UTF-8, or name its encoding, such as --encoding windows-1252 for Western Europe, "
            "windows-1250 for Central Europe or windows-1251 for Cyrillic."
        ) from None
    if "\0" in text:
        raise _not_text(file.name)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > limits.LINES:
        limits.enforce(text.count("\n"), limits.LINES, f"lines in {file.name}", "Split the list or the grid.")
    return text


def _encoding(name: str) -> "webencodings.Encoding":
    """By the name that the web gives it, or that Python does."""
    with suppress(LookupError, ValueError):
        if encoding := webencodings.lookup(name) or webencodings.lookup(codecs.lookup(name).name.removesuffix("-sig")):
            return encoding
    raise WordSearchError(f"The encoding {quoted(name)} is unknown. Use a name such as windows-1252 or shift_jis.")


def _streamed(stream: IO[bytes], name: str, encoding: str, size: int) -> File:
    """`size` is 0 for a pipe or a device, which may never end."""
    pieces = [stream.read(_HEAD)]
    kind = _kind(pieces[0], name, encoding)
    limit = limits.FILE_BYTES if size and kind is Kind.TEXT else limits.DOCUMENT_BYTES
    allowance = limits.Allowance(limit, f"bytes in {name}", "Check that it is the right file, or split it.")
    if size:
        allowance.spend(size)
        stream.seek(0)
        return File(name, kind, stream.read(size), encoding)
    while pieces[-1]:
        allowance.spend(len(pieces[-1]))
        pieces.append(stream.read(_PIECE))
    return File(name, kind, b"".join(pieces), encoding)


def _kind(head: bytes, name: str, encoding: str) -> Kind:
    if not head:
        raise WordSearchError(f"{name} is empty. Check that it is the right file, and that it was saved.")
    if head.lstrip().startswith(b"%PDF-"):
        return Kind.PDF
    if head.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return Kind.OFFICE
    if head.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        return Kind.PICTURE
    if head.startswith(b"{\\rtf"):
        raise WordSearchError(f"{name} is rich text (RTF). Save it as plain text, docx or PDF.")
    if b"\0" not in head or head.startswith((b"\xff\xfe", b"\xfe\xff")) or _encoding(encoding).name[:6] == "utf-16":
        return Kind.TEXT
    # A grid's first row can spell these signatures, so they count only in a file that is not text.
    if re.match(rb"(?s)GIF8[79]a|BM|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|hev|mif|msf|avi)", head):
        return Kind.PICTURE
    raise _not_text(name)


def _not_text(name: str) -> WordSearchError:
    return WordSearchError(
        f"{name} holds binary data, and is of no kind that can be read. {FORMATS} If it is text, try --encoding utf-16."
    )
