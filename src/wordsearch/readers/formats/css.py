"""The few CSS properties that settle what is seen and where, from `style` attributes and `<style>` elements.

A selector counts only if it is made of tags, classes, ids and attributes. So `:hover` and the like are passed over.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import tinycss2

from wordsearch.model import limits
from wordsearch.readers.formats.allowance import Allowance
from wordsearch.readers.formats.elements import Element, name_of

_WANTED = re.compile(
    r"display|visibility|opacity|float|clear|direction|white-space|font(?:-size|-weight)?|flex-(?:direction|wrap|flow)"
    r"|grid-(?:template-columns|area|column)|text-anchor|dominant-baseline|--[\w-]+"
)
_BULK = re.compile(r"base64,[\w+/=]+|\d{100,}")  # embedded files, and numbers too long for the parser
_NAME = r"[\w-]+"
_TEST = re.compile(rf"""([.#]?)({_NAME})|\[({_NAME})(?:=["']?({_NAME})["']?)?\]""")
_STEP = re.compile(rf"""(?:\*|{_NAME}|:root)?(?:[.#]{_NAME}|\[{_NAME}(?:=["']?{_NAME}["']?)?\])*""")
_WIDTH = re.compile(r"\(\s*(min|max)-width\s*:\s*(\d{1,9})px\s*\)")
_SCREEN = 1280  # pixels across the window in which the page is taken to be seen
_LONGEST_SELECTOR = 300
_REMEDY = "Print it to a PDF, or save the puzzle as plain text."


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool


class _Step(NamedTuple):
    """What one element must be, as marks such as "td", ".cell", "#grid" and "[dir=rtl"."""

    marks: frozenset[str]
    is_parent: bool  # whether it must hold the next step's element directly


class _Rule(NamedTuple):
    rank: tuple[int, int, int, int]  # the higher wins: ids, classes, tags, and then the order written
    steps: list[_Step]  # from the element outwards
    declarations: list[_Declaration]


class Cascade:
    def __init__(self, root: Element, name: str) -> None:
        self._steps = Allowance(limits.STYLE_STEPS, f"steps in applying the style sheets of {name}", _REMEDY)
        self._inline: dict[str, list[_Declaration]] = {}
        self._rules: dict[str, list[_Rule]] = {}  # each under one mark that its element must have
        sheets = [_BULK.sub("", style.text or "") for style in root.iter("{*}style") if _is_in_force(style)]
        limits.enforce(sum(map(len, sheets)), limits.STYLE_BYTES, f"bytes of style sheets in {name}", _REMEDY)
        for rule in _rules(sheets):
            rarest = min(rule.steps[0].marks, key=lambda mark: (mark[0] not in "#.", mark), default="*")
            self._rules.setdefault(rarest, []).append(rule)

    def of(self, element: Element) -> Mapping[str, str]:
        """The properties that are set on the element itself, in lower case."""
        declarations = [one for rule in self._matching(element) for one in rule.declarations] if self._rules else []
        if inline := element.get("style"):
            if inline not in self._inline:
                self._inline[inline] = _declarations(_BULK.sub("", inline))
            declarations += self._inline[inline]
        if not declarations:
            return {}
        return {one.name: one.value for one in sorted(declarations, key=lambda one: one.important)}

    def _matching(self, element: Element) -> list[_Rule]:
        marks = _marks(element)
        rules = [rule for mark in ("*", *marks) for rule in self._rules.get(mark, ())]
        self._steps.spend(len(rules))
        return sorted(rule for rule in rules if rule.steps[0].marks <= marks and self._lies_within(element, rule))

    def _lies_within(self, element: Element, rule: _Rule) -> bool:
        """Each step takes the nearest ancestor that suits it."""
        ancestors = element.iterancestors()
        for step in rule.steps[1:]:
            for ancestor in ancestors:
                self._steps.spend(1)
                if step.marks <= _marks(ancestor):
                    break
                if step.is_parent:
                    return False
            else:
                return False
        return True


def is_visible(properties: Mapping[str, str], inherited: bool) -> bool:
    """An invisible element keeps its place, and what it holds may be made visible again."""
    return {"hidden": False, "collapse": False, "visible": True}.get(properties.get("visibility", ""), inherited)


def is_bold(properties: Mapping[str, str], inherited: bool) -> bool:
    weight = properties.get("font-weight") or ("bold" if "bold" in properties.get("font", "") else "")
    return weight in ("bold", "bolder", "600", "700", "800", "900") if weight else inherited


def _marks(element: Element) -> set[str]:
    marks = {name_of(element).lower()}
    for name, value in element.items():
        marks.update((f"[{name}", f"[{name}={value[:_LONGEST_SELECTOR]}"))
        if name == "class":
            marks.update(f".{one}" for one in value.split())
        elif name == "id":
            marks.add(f"#{value}")
    return marks


def _is_in_force(style: Element) -> bool:
    return _suits_screen(style.get("media", "")) and next(style.iterancestors("noscript", "template"), None) is None


def _suits_screen(media: str) -> bool:
    def holds(condition: str) -> bool:
        if width := _WIDTH.fullmatch(condition):
            return int(width[2]) <= _SCREEN if width[1] == "min" else int(width[2]) >= _SCREEN
        return condition in ("", "all", "screen", "only screen")

    return any(all(holds(part.strip()) for part in query.split(" and ")) for query in media.lower().split(","))


def _rules(sheets: list[str]) -> Iterator[_Rule]:
    written = (rule for sheet in sheets for rule in _in_force(tinycss2.parse_stylesheet(sheet, True, True)))
    for order, rule in enumerate(written):
        if declarations := _declarations(rule.content):
            for selector in tinycss2.serialize(rule.prelude).split(","):
                if steps := _steps(selector):
                    kinds = [mark[0] for step in steps for mark in step.marks]
                    ids, classes = kinds.count("#"), kinds.count(".") + kinds.count("[")
                    yield _Rule((ids, classes, len(kinds), order), steps, declarations)


def _in_force(rules: Iterable[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content and _applies(rule):
            yield from _in_force(tinycss2.parse_rule_list(rule.content, True, True))


def _applies(group: Any) -> bool:
    if group.lower_at_keyword == "media":
        return _suits_screen(tinycss2.serialize(group.prelude))
    return bool(group.lower_at_keyword == "layer")


def _steps(selector: str) -> list[_Step]:
    """None at all for a selector that is not simple."""
    steps, is_parent = [], False
    for text in reversed(selector.replace(">", " > ").split()):
        if text != ">":
            if len(selector) > _LONGEST_SELECTOR or not _STEP.fullmatch(text):
                return []
            steps.append(_Step(frozenset(map(_mark, _TEST.finditer(text.replace(":root", "html")))), is_parent))
        is_parent = text == ">"
    return steps


def _mark(test: re.Match[str]) -> str:
    sign, name, attribute, value = test.groups()
    if attribute:
        return f"[{attribute}={value}" if value else f"[{attribute}"
    return sign + name if sign else name.lower()


def _declarations(source: Any) -> list[_Declaration]:
    """Of a property that is set twice, the one that wins."""
    found = (one for one in tinycss2.parse_blocks_contents(source, True, True) if one.type == "declaration")
    wanted = sorted((one for one in found if _WANTED.fullmatch(one.lower_name)), key=lambda one: one.important)
    return [
        _Declaration(name, tinycss2.serialize(one.value).strip().lower(), one.important)
        for name, one in {one.lower_name: one for one in wanted}.items()
    ]
