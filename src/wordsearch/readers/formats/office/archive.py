"""The zip archive of a spreadsheet or Word file: its parts, and the links between them."""

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import File
from wordsearch.readers.formats.allowance import Allowance
from wordsearch.readers.formats.elements import PARSING, Element, element_count, parsed, too_deep
from wordsearch.readers.formats.pasted import may_hold_grid
from wordsearch.readers.page import Picture

_PIECE = 1 << 20


class Link(NamedTuple):
    kind: str  # such as "styles" or "image"
    part: str


@contextmanager
def damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (WordSearchError, KeyboardInterrupt):
        raise
    except BaseException as error:  # zip, XML and Rust each fail in their own ways, and a panic is no Exception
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
        self._unpacked_size().spend(sum(member.file_size for member in self._zip.infolist()))
        self._parsed = self._unpacked_size()  # counted again, since many links may lead to one part
        self._large_pictures: dict[str, bool] = {}

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._members

    def pieces(self, part: str) -> Iterator[bytes]:
        with self._zip.open(self._members[part.lower()]) as stream:
            yield from iter(partial(stream.read, _PIECE), b"")

    def read(self, part: str) -> bytes:
        return b"".join(self.pieces(part))

    def root(self, part: str) -> Element:
        self.admit(part)
        return parsed(self.read(part))

    def elements(self, part: str, *names: str) -> Iterator[Element]:
        """The elements so named, each as it ends. The caller clears them, so that a large part is never held whole."""
        self.admit(part)
        with self._zip.open(self._members[part.lower()]) as stream:
            for _, element in etree.iterparse(stream, tag=[f"{{*}}{name}" for name in names], **PARSING):
                yield element

    def admit(self, part: str) -> None:
        """Refuse a part that is too large to parse."""
        self._parsed.spend(self._members[part.lower()].file_size)
        elements = Allowance(limits.OFFICE_ELEMENTS, f"elements in {self.name}", "Save it as CSV or plain text.")
        for piece in self.pieces(part):
            elements.spend(element_count(piece))

    def links(self, part: str) -> dict[str, Link]:
        """The part's links to other parts, by their ids. The archive's own are those of the part ""."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for link in self.root(listing) if listing in self else ():
            target = posixpath.normpath(posixpath.join("/", folder, unquote(link.get("Target", "")))).lstrip("/")
            if target in self:
                links[link.get("Id")] = Link(link.get("Type", "").rpartition("/")[2], target)
        return links

    def linked(self, part: str, kind: str) -> list[str]:
        return [link.part for link in self.links(part).values() if link.kind == kind]

    def pictures(self, parts: Iterable[str]) -> list[Picture]:
        """Those that may hold a grid, each once."""
        return [partial(self._picture, part) for part in dict.fromkeys(parts) if self._is_large_picture(part)]

    def _is_large_picture(self, part: str) -> bool:
        if part in self and part not in self._large_pictures:
            with self._zip.open(self._members[part.lower()]) as stream:
                self._large_pictures[part] = may_hold_grid(stream)
        return self._large_pictures.get(part, False)

    def _picture(self, part: str) -> bytes:
        with damage_explained(self.name):
            return self.read(part)

    def _unpacked_size(self) -> Allowance:
        return Allowance(limits.UNPACKED_BYTES, f"bytes in {self.name} once unpacked", "Save it as CSV.")
