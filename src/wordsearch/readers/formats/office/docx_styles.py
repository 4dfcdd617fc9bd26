"""How a Word file's text looks, once its styles and their parents are applied."""

import re
from typing import NamedTuple

from wordsearch.readers.formats.elements import Element, attributes, name_of, whole_number

_HEADING = re.compile(r"(?i)heading ?\d|title")
_LONGEST_DESCENT = 20  # styles based on one another, which a damaged file may set in a ring
_OFF = ("0", "false", "off")


class Look(NamedTuple):
    size: int = 20  # in half points
    bold: bool = False
    hidden: bool = False
    heading: bool = False
    listed: bool = False


Settings = dict[str, int | bool]  # some of a `Look`'s fields


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._styles: dict[str, Element] = {}
        self._inherited: dict[str, Settings] = {}
        self._default_style = ""
        self._defaults: Settings = {}
        if root is not None:
            self._defaults = _own(root.find("{*}docDefaults/{*}rPrDefault/{*}rPr"))
            for style in root.iterfind("{*}style"):
                about = attributes(style)
                self._styles[about.get("styleId", "")] = style
                if about.get("type") == "paragraph" and about.get("default", "0") not in _OFF:
                    self._default_style = about.get("styleId", "")
        self._plain = _changed(Look(), self._defaults | self._of_style(self._default_style))

    def of_paragraph(self, properties: Element | None) -> Look:
        if properties is None:
            return self._plain
        style = child(properties, "pStyle")
        look = self._plain if style is None else _changed(Look(), self._defaults | self._of_style(value(style)))
        return _changed(look, _own(properties))

    def of_run(self, properties: Element, paragraph: Look) -> Look:
        style = child(properties, "rStyle")
        return _changed(paragraph, ({} if style is None else self._of_style(value(style))) | _own(properties))

    def _of_style(self, name: str, descent: int = 0) -> Settings:
        if name not in self._inherited:
            style = self._styles.get(name)
            settings: Settings = {}
            if style is not None and descent < _LONGEST_DESCENT:
                settings |= self._of_style(value(child(style, "basedOn")), descent + 1)
                settings |= _own(child(style, "pPr")) | _own(child(style, "rPr"))
            # A style's id is in the writer's language, but its name is in English.
            if _HEADING.fullmatch(name if style is None else value(child(style, "name"))):
                settings["heading"] = True
            self._inherited[name] = settings
        return self._inherited[name]


def child(element: Element | None, name: str) -> Element | None:
    return None if element is None else next(element.iterchildren(f"{{*}}{name}"), None)


def value(setting: Element | None) -> str:
    return attributes(setting).get("val", "")


def is_on(switch: Element | None) -> bool:
    return switch is not None and value(switch) not in _OFF


def _own(properties: Element | None) -> Settings:
    settings: Settings = {}
    for setting in () if properties is None else properties:
        match name_of(setting):
            case "sz":
                settings["size"] = whole_number(value(setting).partition(".")[0], 0) or Look().size
            case "b":
                settings["bold"] = is_on(setting)
            case "vanish":
                settings["hidden"] = is_on(setting)
            case "outlineLvl":
                settings["heading"] = value(setting) != "9"  # the level of body text
            case "numPr":
                settings["listed"] = value(child(setting, "numId")) != "0"  # which takes a style's bullet off
    return settings


def _changed(look: Look, settings: Settings) -> Look:
    return look._replace(**settings) if settings else look  # type: ignore[arg-type]
