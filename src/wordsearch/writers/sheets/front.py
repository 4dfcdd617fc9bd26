"""The pages before the puzzles, ours and the author's. They are planned here, so that PDF and Word agree on them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from wordsearch.model import WordSearchError, limits, quoted
from wordsearch.model.text_form import printable
from wordsearch.readers.files import opened, text_of
from wordsearch.readers.reading import Source
from wordsearch.writers.sheet_options import SheetOptions
from wordsearch.writers.sheets.fonts import Measure, Ruler, Span, Text
from wordsearch.writers.sheets.plans import Room

if TYPE_CHECKING:
    from markdown_it.token import Token


@dataclass(frozen=True)
class Passage:
    spans: list[Span]
    size: float
    before: float = 0  # the space above it
    is_centred: bool = False
    indent: float = 0  # of its lines after the first


def sections_of(source: Source, size: float) -> list[list[Passage]]:
    """The parts that begin on a new page. A rule (`---`) parts them. A `.txt` file is taken line by line."""
    file = opened(source)
    text = text_of(file)
    limits.enforce(len(text), limits.DRAWN_CELLS, f"letters in {file.name}", "Shorten it.")
    if file.name.lower().endswith(".txt"):
        blocks = (block.strip().split("\n") for block in re.split(r"\n\s*\n", text) if block.strip())
        return [[each for block in blocks for each in _paragraphs([[_span(line)] for line in block], size)]]
    from markdown_it import MarkdownIt

    sections: list[list[Passage]] = [[]]
    depth, mark, heading = 0, "", ""
    for token in MarkdownIt("commonmark", {"html": False}).parse(text):
        match token.type:
            case "hr":
                sections.append([])
            case "heading_open" | "paragraph_open":
                heading = token.tag if token.type == "heading_open" else ""
            case "list_item_open":
                depth, mark = depth + 1, f"{token.info}. " if token.info else "• "
            case "list_item_close":
                depth -= 1
            case "fence" | "code_block":
                sections[-1] += _paragraphs([[_span(line)] for line in token.content.splitlines()], size)
            case "inline":
                lines = _lines(token, mark, bool(heading), file.name)
                scale = {"h1": 1.5, "h2": 1.2}.get(heading, 1)
                sections[-1] += _paragraphs(lines, scale * size, heading == "h1", 0.7 * size if depth else 0)
                mark = ""
    return sections


def _lines(inline: "Token", mark: str, is_heading: bool, name: str) -> list[list[Span]]:
    lines, bold, italic, address = [[Span(mark)]], 0, 0, ""
    for token in inline.children or ():
        match token.type:
            case "hardbreak":
                lines.append([])
            case "strong_open" | "strong_close":
                bold += token.nesting
            case "em_open" | "em_close":
                italic += token.nesting
            case "link_open":
                address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            case "link_close":
                lines[-1].append(_span(address))
            case "image":
                raise WordSearchError(f"{name} holds a picture, which cannot be printed. Remove it, or use a template.")
            case _:
                lines[-1].append(
                    _span(" " if token.type == "softbreak" else token.content, is_heading or bold > 0, italic > 0)
                )
    return lines


def _span(text: str, bold: bool = False, italic: bool = False) -> Span:
    return Span(printable(text.replace("\t", " ")), bold, italic)


def _paragraphs(lines: list[list[Span]], size: float, is_centred: bool = False, indent: float = 0) -> Iterator[Passage]:
    for number, spans in enumerate(lines):
        yield Passage([span for span in spans if span.text], size, 0 if number else 0.8 * size, is_centred, indent)


PROSE_LINE = 1.4  # in sizes of the type
# Only this share of the room is filled, since a word processor may break lines elsewhere.
SPARE = 0.96


@dataclass(frozen=True)
class TitlePage:
    """Older templates draw this in place of the front pages."""

    title: str
    author: str | None
    directions: str | None


def front_pages(
    title_page: TitlePage | None, options: SheetOptions, room: Room, measure: Measure
) -> list[list[Passage]]:
    """In a book they are even in number, so that the first puzzle is on a right-hand page."""
    if title_page is None and options.front is None:
        return []
    size = 18 if options.large_print else 12
    sections = [] if options.front is None else sections_of(options.front, size)
    is_book = title_page is not None and options.layout == "book"
    if title_page and is_book:
        sections = [
            _copyright(title_page, options, size, room),
            *sections,
            _how_to_play(title_page, options, size, room),
        ]
    if title_page:
        sections.insert(0, _title(title_page, room))
    ruler = Ruler((_text(paragraph) for section in sections for paragraph in section), measure)
    pages = [page for section in sections for page in _pages(section, room, ruler)]
    return [*pages, []] if is_book and len(pages) % 2 else pages


def _title(page: TitlePage, room: Room) -> list[Passage]:
    title = Passage([Span(page.title, bold=True)], max(18, min(room.width / 11, 40)), room.height / 4, is_centred=True)
    return [title, Passage([Span(page.author or "")], 18, 30, is_centred=True)]


def _copyright(page: TitlePage, options: SheetOptions, size: float, room: Room) -> list[Passage]:
    owner = f"© {date.today().year} {page.author or ''}".rstrip(". ")
    line = f"{owner}. {printable(options.label_language.labels['rights'])}"
    return [Passage([Span(line)], size - 2, 0.6 * room.height, is_centred=True)]


def _how_to_play(page: TitlePage, options: SheetOptions, size: float, room: Room) -> list[Passage]:
    labels = options.label_language.labels
    return [
        Passage([Span(printable(labels["how_to_play"]), bold=True)], 1.5 * size, room.height / 8, is_centred=True),
        Passage([Span(printable(labels["rules"]))], size, size),
        Passage([Span(page.directions or "")], size, size),
    ]


def _pages(section: list[Passage], room: Room, ruler: Ruler) -> list[list[Passage]]:
    """A paragraph is never cut, so that the PDF and the Word file break their pages alike."""
    pages, left, whole = list[list[Passage]](), 0.0, SPARE * room.height
    for paragraph in section:
        text = _text(paragraph)
        lines = ruler.lines(text, SPARE * (room.width - paragraph.indent) / paragraph.size)
        height = paragraph.before + PROSE_LINE * paragraph.size * lines
        if height > whole:
            raise WordSearchError(f"The paragraph {quoted(text[0].text)} is longer than a page. Split or shorten it.")
        # A heading needs room for a few lines below it, so that it does not end a page.
        is_heading = all(span.bold for span in paragraph.spans)
        if height + (3 * paragraph.size if is_heading else 0) > left:
            pages.append([])
            left = whole
        pages[-1].append(paragraph)
        left -= height
    return pages


def _text(paragraph: Passage) -> Text:
    return [Span("".join(span.text for span in paragraph.spans), bold=any(span.bold for span in paragraph.spans))]
