"""Spreadsheets and Word files: which kind a file is, and why it cannot be opened."""

from wordsearch.model import WordSearchError
from wordsearch.readers.files import FORMATS, File
from wordsearch.readers.formats.office import docx, spreadsheet
from wordsearch.readers.formats.office.archive import Archive, damage_explained
from wordsearch.readers.page import Page


def pages(file: File) -> list[Page]:
    with damage_explained(file.name):
        return _zipped_pages(file) if file.data.startswith(b"PK") else _xls_pages(file)


def _zipped_pages(file: File) -> list[Page]:
    archive = Archive(file)
    if "mimetype" in archive and b"spreadsheet" in archive.read("mimetype"):
        from wordsearch.readers.formats.office import ods

        return spreadsheet.pages(ods.sheets(archive), file.name)
    main = _main_part(archive)
    head = next(archive.pieces(main), b"")[:4096] if main else b""
    if b"wordprocessingml" in head or main.startswith("word/"):
        return docx.pages(archive, main)
    if b"workbook" in head:
        from wordsearch.readers.formats.office import xlsx

        return spreadsheet.pages(xlsx.sheets(file, archive, main), file.name)
    raise WordSearchError(f"{file.name} is an archive or a document of a kind that cannot be read. {FORMATS}")


def _main_part(archive: Archive) -> str:
    """The archive names it, and not always as Word and Excel do."""
    usual = [part for part in ("word/document.xml", "xl/workbook.xml") if part in archive]
    return next(iter(archive.linked("", "officeDocument") + usual), "")


def _xls_pages(file: File) -> list[Page]:
    from wordsearch.readers.formats.office import xls

    return spreadsheet.pages(xls.sheets(file), file.name)
