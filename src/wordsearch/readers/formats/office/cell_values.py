"""A spreadsheet's values as the text that their cells show."""

import re
from datetime import datetime, time

_DECORATION = re.compile(r'\[[^][]*\]|[_*].|["\\]')  # colours, padding, and the quoting of plain text
_DIGITS = re.compile(r"[0 ()/-]*0[ ()/-]*")  # such as 0000 or 000-0000
_DECIMALS = re.compile(r"[#,]*(?P<whole>0*)(?:\.(?P<places>0{1,15}))?(?P<percent>%?)")


def shown(value: object, number_format: str = "") -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _number(value: float, number_format: str) -> str:
    """Thousands get no commas, which would part a list's entry in two."""
    plain = f"{value:.15g}"
    if not number_format or value < 0:
        return plain
    pattern = _DECORATION.sub("", number_format[:255].partition(";")[0])
    if plain.isdecimal() and _DIGITS.fullmatch(pattern):
        return _filled(pattern, plain)
    if "0" in pattern and (parts := _DECIMALS.fullmatch(pattern)):
        places = len(parts["places"] or "")
        width = len(parts["whole"]) + places + bool(places)
        return f"{value * (100 if parts['percent'] else 1):0{width}.{places}f}{parts['percent']}"
    return plain


def _filled(pattern: str, number: str) -> str:
    """The pattern with the digits for its zeros. The first zero takes any that are over."""
    digits = list(number.zfill(pattern.count("0")))
    over = len(digits) - pattern.count("0")
    places = iter(["".join(digits[: over + 1]), *digits[over + 1 :]])
    return "".join(next(places) if mark == "0" else mark for mark in pattern)
