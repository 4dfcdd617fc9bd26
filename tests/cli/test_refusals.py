"""Whole commands refuse what is too large or broken within a cap on memory and processor time."""

import os
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest

pytest.importorskip("resource")

CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (300_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10,) * 2)
from wordsearch.cli import main
main()
"""


def huge(path):
    path.write_text("cat\n" * 2000)
    os.truncate(path, 20 * 10**9)


def packed_sheet(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.writelines([b" " * 10**6] * 320)


def vast_picture(path):
    parts = b"IHDR" + struct.pack(">IIBBBBB", 40_000, 40_000, 8, 0, 0, 0, 0), b"IDAT"
    chunks = (struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part)) for part in parts)
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (huge, "Too many bytes"),
        (packed_sheet, "once unpacked"),
        (vast_picture, "Too many pixels"),
        (lambda path: path.touch(), "is empty"),
        (lambda path: path.mkdir(), "is a folder"),
        (lambda path: path.write_bytes(b"%PDF-1.7\n1 0 obj"), "cut off"),
        (lambda path: path.write_bytes(b"\x7fELF" + bytes(100)), "binary data"),
    ],
)
def test_refused_under_a_cap(make, cause, tmp_path):
    make(path := tmp_path / "puzzle")
    # NumPy's threads would each reserve memory, the more the more cores there are.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        [sys.executable, "-c", CAPPED, "solve", path], capture_output=True, text=True, env=environment
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
