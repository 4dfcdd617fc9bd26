"""The zip archive of a spreadsheet or Word file: its parts, and the links between them."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import File
from wordsearch.readers.formats.elements import PARSING, Element, element_count, parsed, too_deep


@contextmanager
def damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except WordSearchError:
        raise
    except Exception as error:  # zip, XML and xlrd each fail in their own ways
        if "Excessive depth" in str(error):
            raise too_deep(name) from None
        raise WordSearchError(
            f"{name} cannot be opened: it is cut off, damaged, locked with a password, or an old Word file. "
            "Save it again as xlsx, ods, docx or CSV."
        ) from error


class Archive:
    def __init__(self, file: File) -> None:
        self.name = file.name
        self._zip = ZipFile(BytesIO(file.data))
        self._members = {member.filename.lower().replace("\\", "/"): member for member in self._zip.infolist()}
        self.unpacked = limits.Allowance(
            limits.UNPACKED_BYTES, f"bytes in {self.name} once unpacked", "Save it as CSV."
        )
        self.unpacked.spend(sum(member.file_size for member in self._zip.infolist()))
        self.unpacked.spent = 0  # parts are counted again as they are read, since many links may lead to one

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._members

    def open(self, part: str) -> IO[bytes]:
        return self._zip.open(self._members[part.lower()])

    def read(self, part: str) -> bytes:
        with damage_explained(self.name):
            return self.open(part).read()

    def xml(self, part: str) -> bytes:
        """A part that is too large to parse is refused."""
        data = self.read(part)
        self.unpacked.spend(len(data))
        remedy = "Save it as CSV or plain text."
        limits.enforce(element_count(data), limits.OFFICE_ELEMENTS, f"elements in {self.name}", remedy)
        return data

    def root(self, part: str) -> Element:
        return parsed(self.xml(part))

    def elements(self, part: str, *names: str) -> Iterator[Element]:
        """The elements so named, each as it ends. Each is then emptied, so that a large tree is never held whole."""
        for _, element in etree.iterparse(BytesIO(self.xml(part)), tag=[f"{{*}}{name}" for name in names], **PARSING):
            yield element
            element.clear(keep_tail=True)

    def links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and target of each link from the part, by its id. The archive's own are those of the part ""."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for link in self.root(listing) if listing in self else ():
            target = posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/")
            if target in self:
                links[link.get("Id")] = link.get("Type", "").rpartition("/")[2], target
        return links

    def linked(self, part: str, kind: str) -> list[str]:
        return [target for each, target in self.links(part).values() if each == kind]
