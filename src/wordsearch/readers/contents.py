"""What is in a file, before anything is decided: a stored puzzle, plain text, or pages."""

from collections.abc import Iterable, Sequence

from wordsearch.model import Puzzle
from wordsearch.readers.files import File, Kind, text_of
from wordsearch.readers.formats.markup_kinds import has_tags, is_svg, opens_with_tag
from wordsearch.readers.page import Page
from wordsearch.readers.plain import enforce_word_count
from wordsearch.readers.stored import stored_json, stored_text

Contents = Puzzle | str | Sequence[Page]


def contents_of(file: File, encoding: str, numbers: Iterable[int] | None = None) -> Contents:
    """`numbers` picks some of a PDF's pages, from 1."""
    if file.kind is Kind.PICTURE:
        from wordsearch.readers.picture import frames

        return frames(file)
    if file.kind is Kind.PDF:
        from wordsearch.readers.formats import pdf

        return pdf.pages(file, numbers)
    if file.kind is Kind.OFFICE:
        from wordsearch.readers.formats import office

        return office.pages(file)
    return _contents_of_text(file, encoding)


def _contents_of_text(file: File, encoding: str) -> Contents:
    if is_svg(file, encoding):
        from wordsearch.readers.formats import svg

        return svg.pages(file)
    # Markup may declare its own encoding, but a stored puzzle or JSON may hold any tag as a word.
    if not opens_with_tag(file, encoding):
        text = text_of(file, encoding)
        enforce_word_count(text, file.name)
        if contents := stored_text(text, file.name) or _as_data(text, file.name):
            return contents
        if not has_tags(text):
            return text
    from wordsearch.readers.formats import html

    return html.pages(file, encoding)


def pages_of(contents: str | Sequence[Page], name: str) -> Sequence[Page]:
    from wordsearch.readers.formats.text import text_page

    return [text_page(contents, name)] if isinstance(contents, str) else contents


def _as_data(text: str, name: str) -> Contents | None:
    if "{" not in text[:400] and "[" not in text[:400]:
        return None
    from wordsearch.readers.formats.json import data_page, named_puzzle, parsed

    value = parsed(text, name)
    return (stored_json(value, name) or named_puzzle(value, name) or [data_page(value, name)]) if value else None
