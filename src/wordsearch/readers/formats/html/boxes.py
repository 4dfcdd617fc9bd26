"""The elements of a web page that can be seen, each as a box that knows how it is displayed."""

import re
import unicodedata
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from io import BytesIO
from typing import NamedTuple

from wordsearch.readers.formats import css
from wordsearch.readers.formats.elements import Element, name_of, whole_number
from wordsearch.readers.formats.pasted import embedded_bytes, may_hold_grid
from wordsearch.readers.formats.svg.text import printed_lines
from wordsearch.readers.page import BOLD, HEADING, PLAIN, Picture, Style

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_UNSHOWN = {"script", "style", "template", "nav", "select", "datalist", "noscript", "iframe", "canvas", "rt", "rp"}
_BLOCKS = """address article aside blockquote body center dd details dialog dir div dl dt fieldset figcaption figure
footer form head header hgroup hr html legend li listing main menu ol p pre section summary table tbody td textarea
tfoot th thead tr ul xmp"""
_INLINE = "a b base br code em font i img label link meta small span strong svg title tt u"
_DISPLAYS = (
    dict.fromkeys([*_BLOCKS.split(), *HEADINGS], "block")
    | dict.fromkeys(_INLINE.split(), "inline")
    | {"button": "inline-block", "input": "inline-block"}
)
HTML_TAGS = _DISPLAYS.keys() | _UNSHOWN
_PREFORMATTED = {"pre", "textarea", "xmp", "listing"}
_NEVER_MARKDOWN = {"table", "ul", "ol", "p"}
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*))?\)")
_TRACK = re.compile(r"repeat\(\s*([\w-]+)\s*,([^()]*)\)|[^\s()]+")
_ARGUMENTS = re.compile(r"(?<!repeat)\([^()]*\)")
_NO_PROPERTIES: Mapping[str, str] = {}
_LONGEST_TEMPLATE = 2_000  # characters


class Dialect(Enum):
    PAGE = "a whole web page"
    FRAGMENT = "some HTML, in which line breaks count outside the tags"
    MARKDOWN = "Markdown, in which line breaks count outside tables, lists and paragraphs"
    XML = "XML, in which every element is a block and line breaks count"


class Setting(NamedTuple):
    """What an element hands down to those within it."""

    style: Style = PLAIN
    visible: bool = True
    right_to_left: bool = False
    keeps_spaces: bool = False
    keeps_lines: bool = False


@dataclass(slots=True)
class Box:
    tag: str
    display: str
    setting: Setting
    properties: Mapping[str, str]
    element: Element
    children: list["Box | str"] = field(default_factory=list)
    columns: int = 0  # of a CSS grid, where that is known
    letters: int = 0  # in all its text, counted only as far as to tell a cell from a word
    branches: bool = False  # whether it, or a box within it, holds several boxes


class Boxes:
    def __init__(self, root: Element, dialect: Dialect, name: str) -> None:
        self.pictures: list[Picture] = []
        self._name = name
        self._dialect = dialect
        self._cascade = css.Cascade(root, name)
        self.whole = Box("html", "block", Setting(), {}, root)
        self.whole.children += self._boxes(root, Setting(keeps_lines=dialect is not Dialect.PAGE), ChainMap())

    def _boxes(self, element: Element, outer: Setting, variables: ChainMap[str, str]) -> list[Box | str]:
        """The element's box, if it is shown."""
        tag, properties = self._tag(element), self._properties(element)
        if tag == "td" and not (properties or len(element) or element.keys()):  # the bulk of a large grid
            return [_plain_cell(element, outer)]
        if self._is_unshown(tag, element, properties):
            return []
        if any(name.startswith("--") for name in properties):
            variables = variables.new_child(dict(properties))
        box = Box(
            tag, self._display(tag, properties), self._setting(tag, element, properties, outer), properties, element
        )
        if "grid" in box.display:
            box.columns = _column_count(properties.get("grid-template-columns", ""), variables)
        if tag == "svg":
            box.display, box.setting = "block", outer._replace(keeps_spaces=True)
            _add_text(box, _drawn_text(element, self._name))
            return [_measured(box)] if box.children else []
        if tag == "img" and box.setting.visible:
            self._add_picture(element.get("src", ""))
        _add_text(box, _input_text(element) if tag == "input" else element.text)
        for child in element:
            box.children += self._boxes(child, box.setting, variables)
            _add_text(box, child.tail)
        if box.display.endswith(("flex", "grid")):
            _part_children(box)
        return box.children if box.display == "contents" else [_measured(box)]

    def _tag(self, element: Element) -> str:
        """XML's names mean nothing to a browser, so they are kept apart from those of HTML."""
        tag = name_of(element).lower()
        if self._dialect is Dialect.XML and tag not in ("html", "body", "br"):
            return "h1" if tag == "title" else f"xml:{tag}"
        return tag

    def _properties(self, element: Element) -> Mapping[str, str]:
        properties = self._cascade.of(element)
        if properties and element.tag in ("html", "body"):
            # A page that hides the whole of itself does so only until its script has run.
            return {name: value for name, value in properties.items() if value not in ("none", "hidden")}
        return properties

    def _is_unshown(self, tag: str, element: Element, properties: Mapping[str, str]) -> bool:
        if self._dialect is Dialect.XML:
            return False
        if tag in _UNSHOWN or tag in ("title", "meta", "link") or element.get("hidden") is not None:
            return True
        if tag == "input" and element.get("type", "").lower() == "hidden":
            return True
        return properties.get("display") == "none" or (tag == "dialog" and element.get("open") is None)

    def _display(self, tag: str, properties: Mapping[str, str]) -> str:
        if tag.startswith("xml:"):
            return "block"
        display = properties.get("display") or _DISPLAYS.get(tag, "inline")
        floats = properties.get("float") in ("left", "right")
        return "inline-block" if floats and display in ("block", "inline") else display

    def _setting(self, tag: str, element: Element, properties: Mapping[str, str], outer: Setting) -> Setting:
        style, visible, right_to_left, keeps_spaces, keeps_lines = outer
        if tag in HEADINGS:
            style = HEADING
        elif style != HEADING:
            style = BOLD if css.is_bold(properties, style.bold or tag in ("b", "strong", "th")) else PLAIN
        if (direction := properties.get("direction") or element.get("dir", "").lower()) in ("ltr", "rtl"):
            right_to_left = direction == "rtl"
        if tag in _NEVER_MARKDOWN or (self._dialect is Dialect.FRAGMENT and tag not in ("html", "body")):
            keeps_lines = False
        if spacing := properties.get("white-space") or ("pre" if tag in _PREFORMATTED else ""):
            keeps_spaces, keeps_lines = spacing in ("pre", "pre-wrap", "break-spaces"), spacing == "pre-line"
        setting = Setting(style, css.is_visible(properties, visible), right_to_left, keeps_spaces, keeps_lines)
        return outer if setting == outer else setting  # shared, to spare memory

    def _add_picture(self, address: str) -> None:
        if (data := embedded_bytes(address)) and may_hold_grid(BytesIO(data)):
            self.pictures.append(partial(bytes, data))


def span(box: Box, attribute: str, most: int) -> int:
    text = box.element.get(attribute)
    return max(1, min(whole_number(text, 1), most)) if text else 1


def _plain_cell(element: Element, setting: Setting) -> Box:
    box = Box("td", "block", setting, _NO_PROPERTIES, element)
    _add_text(box, element.text)
    return _measured(box)


def _add_text(box: Box, text: str | None) -> None:
    if text and box.setting.visible:
        box.children.append(text)


def _part_children(box: Box) -> None:
    """The children of a grid or a flexible box never run together."""
    for child in box.children:
        if isinstance(child, Box) and child.display == "inline":
            child.display = "block"


def _measured(box: Box) -> Box:
    boxes = 0
    for child in box.children:
        if isinstance(child, str):
            box.letters += _letter_count(child.strip()[:12])
        else:
            boxes += 1
            box.letters += child.letters
            box.branches |= child.branches or boxes > 1
    return box


def _letter_count(text: str) -> int:
    """An accent or a vowel sign belongs to the letter before it."""
    return len(text) if text.isascii() else sum(unicodedata.category(sign)[0] != "M" for sign in text)


def _input_text(element: Element) -> str:
    is_typed = element.get("type", "text").lower() in ("", "text", "button", "submit", "number")
    return str(element.get("value", "")) if is_typed else ""


def _drawn_text(drawing: Element, name: str) -> str:
    if next(drawing.iter("{*}text"), None) is None:
        return ""
    lines, _ = printed_lines(drawing, name)
    return "\n".join("".join(token.before + token.text for token in line).strip() for line in lines)


def _column_count(template: str, variables: Mapping[str, str]) -> int:
    """0 where it depends on the window's width or on a script."""
    template = _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "?")[:200], template[:_LONGEST_TEMPLATE])
    template = re.sub(r"\[[^][]*\]", " ", template)  # the names of lines
    for _ in range(5):  # functions such as minmax and calc, within one another
        template = _ARGUMENTS.sub("", template)
    count = 0
    for track in _TRACK.finditer(template):
        if track[0] in ("repeat", "none") or (track[1] and not track[1].isdecimal()):
            return 0
        count += whole_number(track[1], 0) * len(track[2].split()) if track[1] else 1
    return count
