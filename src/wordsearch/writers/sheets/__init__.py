"""Worksheets, answer keys and books: pages → what each says → its sizes on the paper → a file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from wordsearch.model import WordSearchError, check_choice
from wordsearch.model.text_form import printable
from wordsearch.readers.embedded import with_puzzle
from wordsearch.writers.sheet_options import DRAWN, PICTURES, SheetOptions
from wordsearch.writers.sheets.contents import Sheet, printed_puzzle, sheets_of
from wordsearch.writers.sheets.fonts import Fonts, Ruler, fonts_for
from wordsearch.writers.sheets.front import TitlePage, front_pages
from wordsearch.writers.sheets.leaves import check_format, fitted
from wordsearch.writers.sheets.plans import texts_of
from wordsearch.writers.sheets.typesetting import Book, typeset, widths_of
from wordsearch.writers.worksheets import Page


class Proof(NamedTuple):
    """Pages that are laid out, and so are known to fit. `sheets` has what each says."""

    pages: Sequence[Page]
    sheets: Sequence[Sheet]
    book: Book
    format: str
    options: SheetOptions


def draw(pages: Sequence[Page], format: str, options: SheetOptions) -> bytes:
    return file_of(laid_out(pages, format, options))


def laid_out(pages: Sequence[Page], format: str, options: SheetOptions) -> Proof:
    """Pages that are too crowded to read are refused."""
    check_choice("format", format, DRAWN)
    if not pages:
        raise WordSearchError("There is nothing to draw. Give at least one page.")
    for page in pages:
        page.check_size()
    check_format(format, options, max(page.puzzle.grid.width for page in pages))
    sheets = sheets_of(pages, options)
    with fonts_for(options.font) as fonts:
        return Proof(pages, sheets, _book(pages, sheets, format, options, fonts), format, options)


def file_of(proof: Proof) -> bytes:
    pages, _, book, format, options = proof
    if len(pages) > 1 and format in PICTURES:
        raise WordSearchError(f"{format.upper()} holds one page, and there are {len(pages):,}. Write a .pdf file.")
    if format == "docx":
        from wordsearch.writers.sheets.docx import document_of

        # A Word file only names its font, and every word processor has Arial or a stand-in for it.
        return document_of(book, book.fonts[0] if options.font else "Arial")
    with fonts_for(options.font) as fonts:
        drawn = typeset(book, format, fonts, options.template)
    if format == "pdf":
        return drawn
    return with_puzzle(drawn, str(printed_puzzle(pages[0].puzzle, book.pages[0].panels[0].sheet)))


def _book(pages: Sequence[Page], sheets: Sequence[Sheet], format: str, options: SheetOptions, fonts: Fonts) -> Book:
    language, is_art = options.label_language, options.layout == "art"
    has_front = format not in PICTURES and not is_art
    title_page = _title_page(sheets, options) if has_front else None
    if title_page and title_page.directions:
        sheets = [replace(sheet, directions=None) for sheet in sheets]
    measure = partial(widths_of, fonts=fonts)
    ruler = Ruler((text for sheet in sheets for text in texts_of(sheet)), measure)
    paper, margins, leaves, _ = fitted(sheets, [page.puzzle for page in pages], format, options, ruler)
    front = front_pages(title_page, options, margins.room_on(paper), measure) if has_front else []
    title = title_page.title if title_page else printable(pages[0].puzzle.title or "")
    return Book(
        title=title or language.labels["untitled"],
        title_page=title_page,
        front=front,
        layout=options.layout,
        large_print=options.large_print,
        language=language.code,
        leftwards=language.leftwards,
        labels=language.labels,
        fonts=fonts.families,
        paper=paper,
        margins=margins,
        cropped=is_art,
        endless=format in PICTURES,
        numbered=len(leaves) > 1 and not is_art,
        pages=leaves,
        blank_end=options.layout == "book" and title_page is not None and len(leaves) % 2 == 1,
    )


def _title_page(sheets: Sequence[Sheet], options: SheetOptions) -> TitlePage | None:
    """A book says in front how the words run, which leaves more room on its other pages."""
    is_book = options.layout == "book" and (sheets[-1].number > 1 or options.front is not None)
    if not (is_book or options.book_title or options.author):
        return None
    ways = {sheet.directions for sheet in sheets if not sheet.key}
    return TitlePage(
        "" if options.no_title else printable(options.book_title or options.label_language.labels["untitled"]),
        options.author and printable(options.author),
        ways.pop() if len(ways) == 1 and options.layout == "book" else None,
    )
