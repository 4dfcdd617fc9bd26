"""An SVG as one page: its text, and a picture of it for letters that are drawn as outlines or pixels."""

from functools import partial
from tempfile import TemporaryDirectory

from lxml import etree

from wordsearch.model import WordSearchError
from wordsearch.readers.files import File
from wordsearch.readers.formats.elements import Element, enforce_markup_size, enforce_nesting, parsed, too_deep
from wordsearch.readers.formats.pasted import is_embedded
from wordsearch.readers.formats.svg.text import canvas, printed_lines
from wordsearch.readers.page import Page

_SHAPES = ("{*}path", "{*}image", "{*}polygon", "{*}polyline", "{*}foreignObject")
_LONGER_SIDE = 2400  # pixels: a sheet of A4 at about 200 to the inch
_TEMPLATE = b"""
#let side(name) = float(sys.inputs.at(name)) * 1pt
#set page(width: side("width"), height: side("height"), margin: 0pt, fill: white)
#image(bytes(sys.inputs.svg), format: "svg", width: 100%, height: 100%, fit: "contain")
"""


def pages(file: File) -> list[Page]:
    root = _root(file)
    try:
        lines, cut_off = printed_lines(root, file.name)
    except RecursionError:
        raise too_deep(file.name) from None
    pictures = [partial(_rendering, root, file.name)] if next(root.iter(*_SHAPES), None) is not None else []
    notes = [f"Left out text that lies beyond the edge of {file.name}."] if cut_off else []
    return [Page(lines, pictures=pictures, notes=notes)]


def _root(file: File) -> Element:
    enforce_markup_size(file)
    try:
        root = parsed(file.data.lstrip(), huge_tree=True)  # an embedded picture is one long attribute
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise too_deep(file.name) from None
        raise WordSearchError(
            f"{file.name} is an SVG that is cut off or damaged, at line {error.lineno}. Save it again, or as a PNG."
        ) from None
    enforce_nesting(root, file.name)
    return root


def _rendering(root: Element, name: str) -> bytes:
    """A PNG."""
    import typst

    _unlink(root)
    _, _, width, height = canvas(root) or (0, 0, 1, 1)
    scale = _LONGER_SIDE / max(width, height)
    inputs = {"width": f"{max(1, width * scale):.0f}", "height": f"{max(1, height * scale):.0f}"}
    inputs["svg"] = etree.tostring(root, encoding="unicode")
    # Typst may read any file under its root, so it is given an empty one.
    with TemporaryDirectory() as empty:
        try:
            drawn = typst.Compiler(_TEMPLATE, root=empty, sys_inputs=inputs).compile(format="png", ppi=72)
        except typst.TypstError as error:
            raise WordSearchError(f"{name} cannot be drawn: {error.message}. Save it as a PNG.") from None
    assert isinstance(drawn, bytes)
    return drawn


def _unlink(root: Element) -> None:
    """Take off every link to a picture outside the file."""
    for image in root.iter("{*}image", "{*}feImage"):
        for name, address in image.items():
            if name.endswith("href") and not is_embedded(address):
                del image.attrib[name]
