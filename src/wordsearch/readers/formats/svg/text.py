"""The text that an SVG shows, as lines of tokens."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordsearch.model import limits
from wordsearch.readers.formats import css
from wordsearch.readers.formats.allowance import Allowance
from wordsearch.readers.formats.elements import Element, attributes, name_of
from wordsearch.readers.formats.flow import as_seen
from wordsearch.readers.formats.svg.geometry import Area, Matrix, fitted, length, lengths, transformed, view_box
from wordsearch.readers.formats.svg.words import Letter, Type, tokens_of
from wordsearch.readers.page import Line, Token, set_out

_GROUPS = ("svg", "g", "a", "switch", "use")
_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
_DROPS = {"auto": 0.0, "alphabetic": 0.0, "middle": 0.3, "central": 0.35, "hanging": 0.7, "text-before-edge": 0.9}
_FONT_SIZE = re.compile(r"(?<![\d.])[\d.]+(?:px|pt|r?em|mm|%)")
_SPACES = re.compile(r"[ \t\r\n]+")
_REMEDY = "Save it as a PNG."


class _Context(NamedTuple):
    matrix: Matrix
    view: Area  # which percentages are shares of
    type: Type = Type()
    keeps_spaces: bool = False


def printed_lines(root: Element, name: str) -> tuple[list[Line], int]:
    """The lines, and the number of words that were left out because they lie beyond the drawing's edge."""
    view = canvas(root)
    tokens = list(_Drawing(root, name).tokens(root, _Context(Matrix(), view or Area(0, 0, 1000, 1000))))
    seen = [token for token in tokens if _is_within(token, view)]
    return set_out(seen), len(tokens) - len(seen)


def canvas(root: Element) -> Area | None:
    """The part of the plane that is shown, unless that is left to the window."""
    width, height = length(root.get("width")), length(root.get("height"))
    return _view_box(root) or (Area(0, 0, width, height) if min(width, height) > 0 else None)


def _view_box(element: Element) -> Area | None:
    return view_box(element.get("viewBox") or element.get("viewbox"))  # as a web page's parser spells it


def _is_within(token: Token, view: Area | None) -> bool:
    if not math.isfinite(token.left + token.right + token.y + token.style.size):
        return False
    if view is None:
        return True
    size = token.style.size
    across = view.x - size < token.right and token.left < view.x + view.width + size
    return across and view.y - size < token.y < view.y + view.height + size


class _Drawing:
    def __init__(self, root: Element, name: str) -> None:
        self._root = root
        self._cascade = css.Cascade(root, name)
        self._letters = Allowance(limits.PAGE_LETTERS, f"letters in {name}", _REMEDY)
        self._copies = Allowance(limits.PAGE_LETTERS, f"copied elements in {name}", _REMEDY)
        self._named = {element.get("id"): element for element in root.xpath("descendant::*[@id]")}
        self._copying: list[Element] = []

    def tokens(self, element: Element, outer: _Context) -> Iterator[Token]:
        name = name_of(element)
        self._copies.spend(bool(self._copying))
        if name != "text" and name not in _GROUPS and not (name == "symbol" and element in self._copying[-1:]):
            return
        if not (context := self._context(element, outer)):
            return
        if name == "text":
            yield from tokens_of(self._text(element, context, []), context.matrix)
        elif name == "use":
            yield from self._copy(element, context)
        else:
            for child in _drawn_children(element):
                yield from self.tokens(child, context)

    def _copy(self, use: Element, context: _Context) -> Iterator[Token]:
        source = self._named.get(attributes(use).get("href", "").removeprefix("#"))
        if source is None or source in self._copying or name_of(source) == "path":
            return
        port = _port(use, context.view)
        view = _view_box(source) if name_of(source) == "symbol" else None
        placing = fitted(view, port) if view else Matrix(e=port.x, f=port.y)
        self._copying.append(source)
        yield from self.tokens(source, context._replace(matrix=context.matrix.after(placing)))
        self._copying.pop()

    def _context(self, element: Element, outer: _Context) -> _Context | None:
        """None if the element is not shown."""
        properties = attributes(element) | dict(self._cascade.of(element))
        if properties.get("display") == "none" or length(properties.get("opacity"), 1, whole=1) == 0:
            return None
        matrix, view = transformed(outer.matrix, properties.get("transform", "")), outer.view
        if name_of(element) == "svg" and element is not self._root:
            port, inner = _port(element, view), _view_box(element)
            matrix = matrix.after(fitted(inner, port) if inner else Matrix(e=port.x, f=port.y))
            view = inner or port
        keeps_spaces = properties["space"] == "preserve" if "space" in properties else outer.keeps_spaces
        keeps_spaces |= properties.get("white-space") == "pre"
        return _Context(matrix, view, _type(properties, outer.type), keeps_spaces)

    def _text(self, element: Element, context: _Context, letters: list[Letter]) -> list[Letter]:
        """`letters`, with the element's own added."""
        start = len(letters)
        self._write(element.text, context, letters)
        for child in element:
            self._copies.spend(bool(self._copying))
            if name_of(child).lower() in ("tspan", "a", "textpath") and (inner := self._context(child, context)):
                self._text(child, inner, letters)
            self._write(child.tail, context, letters)
        _position(letters, start, element, context)
        return letters

    def _write(self, text: str | None, context: _Context, letters: list[Letter]) -> None:
        if text and not context.keeps_spaces:
            text = _SPACES.sub(" ", text)
            text = text.lstrip(" ") if not letters or letters[-1].text == " " else text
        if text:
            self._letters.spend(len(text))
            letters += [Letter(sign, context.type) for sign in as_seen(text)]


def _drawn_children(group: Element) -> list[Element]:
    """A switch draws one child. A web page among them comes with plain text to fall back on."""
    if name_of(group) != "switch":
        return list(group)
    choices = [child for child in group if name_of(child).lower() != "foreignobject"]
    return ([child for child in choices if child.get("systemLanguage") is None] or choices)[:1]


def _port(element: Element, view: Area) -> Area:
    x, y = length(element.get("x"), 0, view.width), length(element.get("y"), 0, view.height)
    width = length(element.get("width"), view.width, view.width)
    return Area(x, y, width, length(element.get("height"), view.height, view.height))


def _type(properties: Mapping[str, str], outer: Type) -> Type:
    size = properties.get("font-size") or next(iter(_FONT_SIZE.findall(properties.get("font", ""))), "")
    return Type(
        next(iter(lengths(size, outer.size, outer.size)), outer.size),
        css.is_bold(properties, outer.bold),
        css.is_visible(properties, outer.visible),
        _ANCHORS.get(properties.get("text-anchor", ""), outer.anchor),
        _DROPS.get(properties.get("dominant-baseline", ""), outer.drop),
    )


def _position(letters: list[Letter], start: int, element: Element, context: _Context) -> None:
    """Hand the element's lists of positions to its letters, unless an element within it has placed them."""
    _, _, width, height = context.view
    for name, whole in (("x", width), ("y", height), ("dx", width), ("dy", height)):
        values = lengths(element.get(name), context.type.size, whole)
        for letter, value in zip(letters[start : start + len(values)], values, strict=False):
            if getattr(letter, name) is None:
                setattr(letter, name, value)
