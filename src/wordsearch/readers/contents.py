"""What is in a file, before anything is decided: stored puzzles, plain text, JSON or pages."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import webencodings

from wordsearch.model import Puzzle, errors_in
from wordsearch.readers.files import File, Kind, text_of
from wordsearch.readers.page import Page
from wordsearch.readers.picture import frames
from wordsearch.readers.stored import stored_json, stored_texts

_HEAD = 1 << 16  # bytes
_PROLOGUE = r"(?:\s|<\?[^>]*+>|<!--.*?-->|<!doctype[^>[]*+(?:\[[^]]*+\]\s*)?>)*+"
_SVG = re.compile(rf"(?is){_PROLOGUE}<(?:[\w-]+:)?svg[\s/>]")
_OPENING = re.compile(r"(?i)\s*<(?:\?xml|!doctype|!--|[a-z][\w:.-]*+(?:\s[^<>]*+)?>(?:\s*<|[^<>]*+</))")
_TAGS = re.compile(r"(?i)<(?:html|body|tr|pre|ul|ol)[\s>]|<br\s*+/?>[ \t]*+[\r\n]|</(?:p|div|li|h[1-6])>")
_FENCED = re.compile(r"(?s)```.*?(?:```|\Z)")


class Contents(NamedTuple):
    """Text stays text for as long as it may be plain, since that is quickest to read.

    Just one of the first four is given.
    """

    stored: Sequence[Puzzle] = ()
    text: str | None = None
    pages: Sequence[Page] = ()
    json: Sequence[Any] = ()
    with_hidden: Callable[[], Sequence[Page]] | None = None


def contents_of(file: File) -> Contents:
    if file.kind is Kind.PDF:
        from wordsearch.readers.formats import pdf

        return Contents(pages=pdf.pages(file))
    if file.kind is Kind.OFFICE:
        from wordsearch.readers.formats import office

        return Contents(pages=office.pages(file))
    if file.kind is Kind.PICTURE or is_svg(file):
        return _of_drawing(file)
    # Markup may declare its own encoding, but a stored puzzle or JSON may hold any tag as a word.
    if not opens_with_tag(file):
        text = text_of(file)
        with errors_in(file.name):
            if stored := stored_texts(text):
                return Contents(stored)
            if contents := _of_json(text, file.name):
                return contents
        if not has_tags(text):
            return Contents(text=text)
    return _of_markup(file)


def _of_markup(file: File) -> Contents:
    from wordsearch.readers.embedded import played_puzzle

    if puzzle := stored_json(played_puzzle(file.data)):
        return Contents([puzzle])
    from wordsearch.readers.formats import html

    return Contents(pages=html.pages(file), with_hidden=lambda: html.pages(file, hidden=True))


def pages_of(contents: Contents, name: str) -> Sequence[Page]:
    from wordsearch.readers.formats.text import text_page

    if contents.json:
        from wordsearch.readers.formats import json

        return json.pages(contents.json, name)
    return contents.pages if contents.text is None else [text_page(contents.text, name)]


def _of_drawing(file: File) -> Contents:
    from wordsearch.readers.embedded import embedded_puzzle

    if stored := stored_texts(embedded_puzzle(file.data) or ""):
        return Contents(stored)
    if file.kind is Kind.PICTURE:
        return Contents(pages=frames(file))
    from wordsearch.readers.formats import svg

    return Contents(pages=svg.pages(file))


def _of_json(text: str, name: str) -> Contents | None:
    if "{" not in text[:400] and "[" not in text[:400]:
        return None
    from wordsearch.readers.formats import json

    if not (values := json.values_in(text, name)):
        return None
    records = values[0] if isinstance(values[0], list) else values
    puzzles = [stored_json(record) for record in records]
    return Contents(list(filter(None, puzzles))) if puzzles and all(puzzles) else Contents(json=values)


def is_svg(file: File) -> bool:
    return _SVG.match(_head(file)) is not None


def opens_with_tag(file: File) -> bool:
    """Whether it begins as a web page or XML does."""
    return _OPENING.match(_head(file)) is not None


def has_tags(text: str) -> bool:
    """Whether it has HTML's tags outside any fenced code, as Markdown may."""
    return "<" in text and _TAGS.search(_FENCED.sub("", text)) is not None


def _head(file: File) -> str:
    """Markup may declare its own encoding, so a byte that does not decode is no error yet."""
    return str(webencodings.decode(file.data[:_HEAD], webencodings.lookup(file.encoding) or "utf-8")[0])
