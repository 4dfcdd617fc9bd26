"""The pages before the puzzles. They are planned here, so that a PDF and a Word file have the same number."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import takewhile

from wordsearch.model.text_form import printable
from wordsearch.writers.sheet_options import SheetOptions
from wordsearch.writers.sheets.markdown import Passage, sections_of
from wordsearch.writers.sheets.plans import Room
from wordsearch.writers.sheets.ruler import Measure, Ruler, Span, Text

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
    """A paragraph is cut only if it is too tall for a page of its own."""

    def height_of(paragraph: Passage) -> float:
        lines = ruler.lines(_text(paragraph), SPARE * (room.width - paragraph.indent) / paragraph.size)
        return paragraph.before + PROSE_LINE * paragraph.size * lines

    pages, left, whole = list[list[Passage]](), 0.0, SPARE * room.height
    for paragraph in (piece for each in section for piece in _pieces(each, whole, height_of)):
        # A heading needs room for a few lines below it, so that it does not end a page.
        is_heading = all(span.bold for span in paragraph.spans)
        if height_of(paragraph) + (3 * paragraph.size if is_heading else 0) > left:
            pages.append([])
            left = whole
        pages[-1].append(paragraph)
        left -= height_of(paragraph)
    return pages


def _pieces(paragraph: Passage, most: float, height_of: Callable[[Passage], float]) -> Iterator[Passage]:
    while height_of(paragraph) > most:
        words = [
            span._replace(text=word) for span in paragraph.spans for word in re.findall("[^ ]{1,30} *| +", span.text)
        ]
        first = (replace(paragraph, spans=words[:count]) for count in range(2, len(words) + 1))
        count = 1 + len(list(takewhile(lambda piece: height_of(piece) <= most, first)))
        if count >= len(words):
            break
        yield replace(paragraph, spans=words[:count])
        paragraph = replace(paragraph, spans=words[count:], before=0)
    yield paragraph


def _text(paragraph: Passage) -> Text:
    return [Span("".join(span.text for span in paragraph.spans), bold=any(span.bold for span in paragraph.spans))]
