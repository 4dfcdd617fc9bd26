"""XML, parsed so that nothing outside the file is ever read."""

from typing import TypeAlias

from lxml import etree

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import File

Element: TypeAlias = etree._Element

# Left to itself, the parser stops at `limits.NESTING` and at entities that multiply the text.
PARSING = {"resolve_entities": "internal", "no_network": True, "remove_comments": True, "remove_pis": True}


def parsed(data: bytes, **options: object) -> Element:
    return etree.fromstring(data, etree.XMLParser(**PARSING, **options))


def name_of(element: Element) -> str:
    """Its tag without the namespace, which differs between the versions of a format."""
    return str(element.tag.rpartition("}")[2])


def attributes(element: Element | None) -> dict[str, str]:
    """Its attributes, by their names without the namespace."""
    return {} if element is None else {name.rpartition("}")[2]: value for name, value in element.items()}


def element_count(data: bytes) -> int:
    """Told without parsing, so that too many are refused before they take any memory."""
    return data.count(b"<") - data.count(b"</")


def enforce_markup_size(file: File) -> None:
    remedy = "Save the puzzle as plain text."
    limits.enforce(len(file.data), limits.DOCUMENT_BYTES, f"bytes in {file.name}", remedy)
    limits.enforce(element_count(file.data), limits.MARKUP_ELEMENTS, f"elements in {file.name}", remedy)


def enforce_nesting(root: Element, name: str) -> None:
    """For a tree that was parsed as "huge", which lifts the parser's own limit."""
    if root.xpath("boolean(" + "/*" * (limits.NESTING + 1) + ")"):
        raise too_deep(name)


def whole_number(text: str | None, default: int) -> int:
    text = (text or "").strip()
    return int(text[:18]) if text.isdecimal() else default


def too_deep(name: str) -> WordSearchError:
    return WordSearchError(
        f"The elements of {name} are nested too deeply: the limit is {limits.NESTING}. "
        "Save the puzzle as plain text or PDF."
    )
