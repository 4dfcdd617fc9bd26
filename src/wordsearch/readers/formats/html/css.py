"""The few CSS properties that settle what is seen and where, from `style` attributes and `<style>` elements."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

import cssselect2
import tinycss2

from wordsearch.model import limits
from wordsearch.readers.formats.elements import Element

_WANTED = re.compile(r"display|visibility|clear|direction|white-space|font-weight|grid-template-columns")
_BULK = re.compile(r"base64,[\w+/=]+|\d{100,}")  # embedded files, and numbers too long for the parser
_ALWAYS = re.compile(r"(?i)layer.*|media\s*(?:all|screen)?\s*")
_ALONG_SIBLINGS = re.compile(r"(?i)~|:has|\bof\b")  # the work of these selectors grows with the square of a grid's size
_REMEDY = "Print it to a PDF, or save the puzzle as plain text."

Properties = dict[str, str]  # in lower case. One that is marked as important is there again with a "!" before it
Styles = dict[Element, Properties]


def styles_in(root: Element, name: str) -> Styles:
    """The properties that are set on each element itself."""
    sheets = [
        _BULK.sub("", f"@media {style.get('media', '')}{{{style.text or ''}}}")
        for style in root.xpath("//style[not(ancestor::noscript)]")
    ]
    limits.enforce(sum(map(len, sheets)), limits.STYLE_BYTES, f"bytes of style sheets in {name}", _REMEDY)
    styles = {element: {"display": "none"} for element in root.xpath("//*[@hidden] | //dialog[not(@open)]")}
    rules = [rule for sheet in sheets for rule in _rules(tinycss2.parse_stylesheet(sheet), is_sure=True)]
    for element, properties in _matches(root, rules, name) if rules else ():
        styles.setdefault(element, {}).update(properties)
    inline = cache(lambda source: _properties(_BULK.sub("", source)))
    for element in root.xpath("//*[@style]"):
        styles.setdefault(element, {}).update(inline(element.get("style")))
    for properties in styles.values():
        properties.update({key[1:]: value for key, value in properties.items() if key.startswith("!")})
    return styles


def _rules(nodes: list[Any], is_sure: bool) -> Iterator[tuple[Any, Properties]]:
    """A rule that depends on the reader's screen or browser may show text, but never hides it or sets it out."""
    for node in nodes:
        if node.type == "at-rule" and node.content:
            is_always = bool(_ALWAYS.fullmatch(node.at_keyword + tinycss2.serialize(node.prelude)))
            yield from _rules(tinycss2.parse_rule_list(node.content), is_sure and is_always)
        elif node.type == "qualified-rule":
            properties = {
                key: value for key, value in _properties(node.content).items() if is_sure or _shows(key, value)
            }
            if properties and not _ALONG_SIBLINGS.search(tinycss2.serialize(node.prelude)):
                yield node.prelude, properties


def _shows(key: str, value: str) -> bool:
    return key.endswith(("display", "visibility")) and value not in ("none", "hidden", "collapse")


def _properties(source: Any) -> Properties:
    return {
        f"!{node.lower_name}" if node.important else node.lower_name: tinycss2.serialize(node.value).strip().lower()
        for node in tinycss2.parse_blocks_contents(source)
        if node.type == "declaration" and _WANTED.fullmatch(node.lower_name)
    }


def _matches(root: Element, rules: list[tuple[Any, Properties]], name: str) -> Iterator[tuple[Element, Properties]]:
    """Each element with the properties of each rule that selects it, the strongest last."""
    steps = limits.Allowance(limits.STYLE_STEPS, f"steps in applying the style sheets of {name}", _REMEDY)

    class Matcher(cssselect2.Matcher):  # type: ignore[misc]
        def add_relevant_selectors(self, element: Any, selectors: list[Any], found: list[Any]) -> None:
            steps.spend(len(selectors))
            super().add_relevant_selectors(element, selectors, found)

    class Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
        @property
        def ancestors(self) -> Any:
            steps.spend(len(found := super().ancestors))
            return found

    matcher = Matcher()
    for prelude, properties in rules:
        with suppress(cssselect2.SelectorError):
            for selector in cssselect2.compile_selector_list(prelude):
                if not selector.pseudo_element:
                    matcher.add_selector(selector, properties)
    for wrapper in Wrapper.from_html_root(root).iter_subtree():
        element = wrapper.etree_element
        if element.tag != "td" or element.keys():  # plain cells are the bulk of a large grid
            yield from ((element, match[-1]) for match in matcher.match(wrapper))
