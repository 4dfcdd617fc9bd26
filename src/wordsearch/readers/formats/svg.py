"""An SVG as one page. Typst draws it as a PDF, which is then read as any other is."""

import re
from functools import cache
from tempfile import TemporaryDirectory
from typing import Any

import typst
from lxml import etree

from wordsearch.model import WordSearchError, limits
from wordsearch.readers.files import File
from wordsearch.readers.formats import pdf
from wordsearch.readers.formats.elements import (
    Element,
    attributes,
    enforce_markup_size,
    enforce_nesting,
    name_of,
    parsed,
)
from wordsearch.readers.page import Page

# An SVG within this one does not count, since it could link to other files.
_EMBEDDED = re.compile(r"(?i)\s*data:image/(?:png|jpe?g|gif|webp)[;,]")
_TEMPLATE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#image(bytes(sys.inputs.svg), format: "svg", width: 800pt)
"""


def pages(file: File) -> list[Page]:
    enforce_markup_size(file)
    try:
        drawn = _drawn(parsed(file.data.lstrip(), huge_tree=True), file.name)  # a picture in it is one long attribute
    except (etree.XMLSyntaxError, RecursionError, typst.TypstError) as error:
        raise WordSearchError(f"{file.name} is an SVG that is cut off or damaged: {error}. Save it as a PNG.") from None
    return [pdf.pages(file._replace(data=drawn))[0]._replace(place="")]


def _drawn(root: Element, name: str) -> Any:
    enforce_nesting(root, name)
    limits.enforce(_letters_in(root), limits.PAGE_LETTERS, f"letters in {name}", "Give the puzzle as text.")
    for image in root.iter("{*}image", "{*}feImage"):
        for key, address in image.items():
            if key.endswith("href") and not _EMBEDDED.match(address):
                del image.attrib[key]
    root.set("font-size", root.get("font-size", "16"))  # as in a browser
    inputs = {"svg": etree.tostring(root, encoding="unicode")}
    # Typst may read any file under its root, so it is given an empty one.
    with TemporaryDirectory() as empty:
        return typst.Compiler(_TEMPLATE, root=empty, sys_inputs=inputs).compile(format="pdf")


def _letters_in(root: Element) -> int:
    """Text is counted again for each time that it is used."""
    named = {f"#{element.get('id')}": element for element in root.xpath("//*[@id]")}

    @cache
    def count(element: Element) -> int:
        if name_of(element) == "text":
            return len("".join(element.itertext()))
        used = named.get(attributes(element).get("href", "")) if name_of(element) == "use" else None
        return sum(map(count, element if used is None else [used]))

    return count(root)
