"""A Word file as the pages that its page breaks make, with its tracked changes accepted."""

import re
import warnings
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import groupby
from typing import IO

from lxml import etree

from wordsearch.model import limits, quoted
from wordsearch.readers.formats.elements import Element, attributes, name_of, parsed, whole_number
from wordsearch.readers.formats.flow import (
    Block,
    Cell,
    Paragraph,
    Table,
    content_of,
    lines_of,
    table_allowance,
    table_of,
)
from wordsearch.readers.formats.office.archive import Archive
from wordsearch.readers.page import BOLD, HEADING, PLAIN, Page, Picture, median_low

_PARAGRAPH_TAG = re.compile(rb"<(?:\w{1,20}:)?p[\s/>]")
_HEADING = re.compile(r"(?i)heading ?\d|title")
_SYMBOL = re.compile("[\uf020-\uf0ff]")  # a character of a font such as Wingdings
_WORD = re.compile(r"\w{3}")
_ENTRY = re.compile(r"\W*[^\W\d_]+(?:[ '-][^\W\d_]+)?\W*")  # one word or two, as in a list
_SIGNS = {"tab": "\t", "ptab": "\t", "cr": "\n", "br": "\n", "noBreakHyphen": "-", "sym": "•", "checkBox": "☐ "}
_WRAPPERS = ("{*}sdt", "{*}sdtContent", "{*}customXml")
_UNSEEN = ("{*}sdtPr", "{*}rt")  # a control's settings, and the small print over a Japanese word
_MARGINS = ("header", "footer", "footnotes", "endnotes")
_OFF = ("0", "false", "off")
_FEWEST_ENTRIES = 4  # that could well be a list
_LEAST_SIDE = 80  # pixels: five cells of the smallest letters that can be read
_LARGER = 1.3  # than the usual type, which makes a line a heading
_MOST_COLUMNS = 64  # that Word lets a table have
_PAGE_BREAK = Paragraph("\f")
_EMPTY = Paragraph("")

_Settings = dict[str, str]  # such as {"b": "1", "pStyle": "Title"}


def pages(archive: Archive, main: str) -> list[Page]:
    data, remedy = archive.xml(main), "Split it, or save it as plain text."
    limits.enforce(len(_PARAGRAPH_TAG.findall(data)), limits.PARAGRAPHS, f"paragraphs in {archive.name}", remedy)
    body = parsed(data).find("{*}body")
    # What is newer than Word 2007, such as an emoji or a shape, comes with a second copy in the older terms.
    for newer in list(body.iter("{*}Choice")):
        if newer.getparent().find("{*}Fallback/*") is not None:
            newer.clear()
    etree.strip_elements(body, *_UNSEEN)
    etree.strip_tags(body, *_WRAPPERS)
    blocks = _Document(archive, main).body(body)
    pictures = _pictures(archive, main, body)
    # Nothing says on which page a picture stands, and it must stay with its list.
    runs = groupby(blocks, lambda block: block == _PAGE_BREAK and not pictures)
    first, *others = [lines_of(run, archive.name) for is_break, run in runs if not is_break] or [[]]
    whole = Page(first, flows=True, pictures=pictures, notes=list(_notes(archive, main)), blocks=blocks)
    return [whole, *(Page(lines, flows=True) for lines in others)]


def _pictures(archive: Archive, main: str, body: Element) -> list[Picture]:
    """Those that are made of pixels and are larger than an icon, each once."""
    links = archive.links(main)
    images = body.iter("{*}blip", "{*}imagedata")
    used = dict.fromkeys(links[link] for image in images for link in image.values() if link in links)
    return [partial(archive.read, part) for _, part in used if _is_large(archive.open(part))]


def _is_large(picture: IO[bytes]) -> bool:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            return min(Image.open(picture, formats=["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"]).size) >= _LEAST_SIDE
    except Image.DecompressionBombError:
        return True  # the picture reader refuses it by name
    except (OSError, ValueError):
        return False


def _notes(archive: Archive, main: str) -> Iterator[str]:
    """On what a reader sees outside the body, if that could well be a list."""
    for kind, part in dict.fromkeys(archive.links(main).values()):
        if kind == "aFChunk":
            yield f"A document embedded in {archive.name} was not read. Save the file again in Word to include it."
        elif kind in _MARGINS:
            text = "\n".join("".join(map(_text, each.iter())) for each in archive.root(part).iter("{*}p"))
            entries = list(filter(_ENTRY.fullmatch, re.split(r"[\n\t,;]|  ", text)))
            if len(entries) >= _FEWEST_ENTRIES:
                place = f"the {kind} of {archive.name}"
                yield f"Words in {place} were not read, from {quoted(entries[0])} on. Move any list to the body."


class _Document:
    def __init__(self, archive: Archive, main: str) -> None:
        self._allowance = table_allowance(archive.name)
        root = next(map(archive.root, archive.linked(main, "styles")), etree.Element("styles"))
        self._styles = {attributes(each).get("styleId", ""): _settings(each) for each in root.iter("{*}style")}
        self._inherited = cache(self._style)
        self._plain = _settings(root.find(".//{*}rPrDefault/{*}rPr")) | self._inherited("Normal")
        self._sizes: list[tuple[Paragraph, int]] = []  # of each line that has words

    def body(self, body: Element) -> list[Block]:
        """Many people make a heading by its size alone."""
        blocks = self.blocks(body)
        usual = median_low([size for _, size in self._sizes] or [0])
        large = {id(line): line._replace(style=HEADING) for line, size in self._sizes if size >= _LARGER * usual}
        return [large.get(id(block), block) for block in blocks]

    def _style(self, name: str) -> _Settings:
        """A style's id is in the writer's language, but its name is in English."""
        style = self._styles.pop(name, {})  # so that styles that are based on each other make no ring
        inherited = self._inherited(style["basedOn"]) if "basedOn" in style else {}
        return inherited | style | ({"outlineLvl": "0"} if _HEADING.fullmatch(style.get("name", name)) else {})

    def _look(self, properties: Element | None, outer: _Settings) -> _Settings:
        if not (own := _settings(properties)):
            return outer
        return outer | self._inherited(own.get("pStyle") or own.get("rStyle", "")) | own

    def blocks(self, parent: Element) -> list[Block]:
        blocks: list[Block] = []
        for element in parent.iterchildren("{*}p", "{*}tbl"):
            blocks += [self._table(element)] if name_of(element) == "tbl" else self._paragraph(element)
        return blocks

    def _paragraph(self, paragraph: Element) -> list[Block]:
        """Its lines, and then any text boxes. It is only as large and as bold as all its words are."""
        properties = _child(paragraph, "pPr")
        look = self._look(properties, self._plain)
        text, boxes, lettered = "", list[Block](), []
        for run in _runs(paragraph):
            setting = self._look(_child(run, "rPr"), look)
            if not _is_on(setting, "vanish"):
                words = self._within(run, boxes)
                text += words
                if any(map(str.isalnum, words)):
                    lettered.append(setting)
        mark = self._look(_child(properties, "rPr"), look)
        if not text and (_is_on(mark, "vanish") or "del" in mark or "moveFrom" in mark):
            return boxes
        style = BOLD if lettered and all(_is_on(setting, "b") for setting in lettered) else PLAIN
        if look.get("outlineLvl", "9") != "9":  # the level of body text
            style = HEADING
        elif look.get("numPr", "0") != "0" and text.strip():
            text = f"• {text}"
        if _is_on(look, "pageBreakBefore"):
            text = f"\f\n{text}"
        lines = [Paragraph(line, style if line.strip() else PLAIN) for line in _SYMBOL.sub("•", text).split("\n")]
        size = min((whole_number(setting.get("sz"), 20) for setting in lettered), default=0)
        self._sizes += [(line, size) for line in lines if _WORD.search(line.text)]
        return [*lines, *boxes]

    def _within(self, parent: Element, boxes: list[Block]) -> str:
        """The text that stands in the line. That of text boxes and WordArt is added to `boxes`."""
        text = ""
        for element in parent:
            name = name_of(element)
            if name == "txbxContent":
                boxes += [_EMPTY, *self.blocks(element), _EMPTY]
            elif name == "textpath":
                boxes.append(Paragraph(element.get("string", ""), HEADING))
            elif name != "rPr":
                text += self._within(element, boxes) if len(element) and name not in _SIGNS else _text(element)
        return text

    def _table(self, table: Element) -> Table:
        rows = filter(None, map(self._row, table.iterchildren("{*}tr")))
        return table_of(rows, _is_on(_settings(_child(table, "tblPr")), "bidiVisual"), self._allowance)

    def _row(self, row: Element) -> list[Cell]:
        """It has no cells if it is deleted, or if all their text and marks are hidden."""
        settings = _settings(_child(row, "trPr"))
        cells = [(self.blocks(cell), _settings(_child(cell, "tcPr"))) for cell in row.iterchildren("{*}tc")]
        if "del" in settings or not any(blocks for blocks, _ in cells):
            return []
        skipped = [Cell("")] * _columns(settings, "gridBefore")
        return skipped + [Cell(content_of(blocks), _columns(cell, "gridSpan") or 1) for blocks, cell in cells]


def _runs(parent: Iterable[Element]) -> Iterator[Element]:
    """Through whatever wraps them, but for a tracked removal."""
    for element in parent:
        if (name := name_of(element)) == "r":
            yield element
        elif name not in ("pPr", "del", "moveFrom"):
            yield from _runs(element)


def _text(element: Element) -> str:
    if (name := name_of(element)) == "t":
        return element.text or ""
    return "\n\f\n" if name == "br" and "page" in element.values() else _SIGNS.get(name, "")


def _child(element: Element | None, name: str) -> Element | None:
    return None if element is None else next(element.iterchildren(f"{{*}}{name}"), None)


def _settings(properties: Element | None) -> _Settings:
    """A style's settings lie a level deeper than those of a paragraph, a run or a table."""
    settings: _Settings = {}
    for setting in () if properties is None else properties:
        name = name_of(setting)
        if name in ("pPr", "rPr") and name_of(setting.getparent()) == "style":
            settings |= _settings(setting)
        else:
            settings[name] = attributes(_child(setting, "numId") if name == "numPr" else setting).get("val", "1")
    return settings


def _is_on(settings: _Settings, name: str) -> bool:
    return settings.get(name, "0") not in _OFF


def _columns(settings: _Settings, name: str) -> int:
    return min(whole_number(settings.get(name), 0), _MOST_COLUMNS)
