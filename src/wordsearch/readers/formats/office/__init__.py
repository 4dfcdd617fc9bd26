"""Spreadsheets and Word files: which kind a file is, and why it cannot be opened."""

from collections.abc import Iterable

from wordsearch.model import WordSearchError
from wordsearch.readers.files import FORMATS, File
from wordsearch.readers.formats.office import docx, ods, xlsx
from wordsearch.readers.formats.office.archive import Archive, damage_explained
from wordsearch.readers.page import Page


def pages(file: File) -> list[Page]:
    with damage_explained(file.name):
        return list(_pages(file))


def _pages(file: File) -> Iterable[Page]:
    if not file.data.startswith(b"PK"):
        from wordsearch.readers.formats.office import xls

        return xls.pages(file)
    archive = Archive(file)
    if "mimetype" in archive and b"spreadsheet" in archive.read("mimetype"):
        return ods.pages(archive)
    # The archive names its main part, and not always as Word and Excel do.
    for main in archive.linked("", "officeDocument"):
        head = archive.open(main).read(4096)
        if b"wordprocessingml" in head:
            return docx.pages(archive, main)
        if b"workbook" in head:
            return xlsx.pages(archive, main)
    raise WordSearchError(f"{file.name} is an archive or a document of a kind that cannot be read. {FORMATS}")
