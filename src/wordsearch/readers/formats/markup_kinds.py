"""Whether a text file is markup, told from its bytes, since it may declare its own encoding. No parser is loaded."""

import re

import webencodings

from wordsearch.readers.files import File

_HEAD = 1 << 16  # bytes
_PROLOGUE = r"(?:\s|<\?[^>]*+>|<!--.*?-->|<!doctype[^>[]*+(?:\[[^]]*+\]\s*)?>)*+"
_SVG = re.compile(rf"(?is){_PROLOGUE}<(?:[\w-]+:)?svg[\s/>]")
_OPENING = re.compile(r"(?i)\s*<(?:\?xml|!doctype|!--|[a-z][\w:.-]*+(?:\s[^<>]*+)?>(?:\s*<|[^<>]*+</))")
_TAGS = re.compile(r"(?i)<(?:html|body|tr|pre|ul|ol)[\s>]|<br\s*+/?>[ \t]*+[\r\n]|</(?:p|div|li|h[1-6])>")
_FENCED = re.compile(r"(?s)```.*?(?:```|\Z)")


def is_svg(file: File, encoding: str) -> bool:
    return _SVG.match(_head(file, encoding)) is not None


def opens_with_tag(file: File, encoding: str) -> bool:
    """Whether it begins as a web page or XML does."""
    return _OPENING.match(_head(file, encoding)) is not None


def has_tags(text: str) -> bool:
    """Whether it has HTML's tags outside any fenced code, as Markdown may."""
    return "<" in text and _TAGS.search(_FENCED.sub("", text)) is not None


def _head(file: File, encoding: str) -> str:
    return str(webencodings.decode(file.data[:_HEAD], webencodings.lookup(encoding) or "utf-8")[0])
