"""Where each kind of file keeps its lists: in stored puzzles, in records, on sheets, or in tables."""

import re
from collections.abc import Iterable, Sequence

from wordsearch.model.word_list import WordList
from wordsearch.readers.contents import Contents
from wordsearch.readers.files import File, Kind, text_of
from wordsearch.readers.formats.markup_kinds import opens_with_tag
from wordsearch.readers.page import Page
from wordsearch.readers.written.pages import SEPARATED_VALUES, as_written
from wordsearch.readers.written.titled.book import Book
from wordsearch.readers.written.titled.cells import Row, filled, table_in_text, tables_in
from wordsearch.readers.written.titled.columns import add_columns, are_words, asks_for_columns
from wordsearch.readers.written.titled.rows import add_rows, header_of

_DEFAULT_NAME = re.compile(r"(?i)(?:sheet|hoja|feuil|feuille|tabelle|foglio|planilha|plan|folha|blad|arkusz|лист) ?\d*")


def titled_lists(file: File, contents: Contents, encoding: str) -> Book:
    """It has no lists if the file is just one. Its notes then tell of any doubt about that."""
    book = Book(name=file.name)
    if len(contents.stored) > 1:
        for puzzle in contents.stored:
            book.add(WordList(puzzle.words, puzzle.title, puzzle.clues))
    elif contents.text is not None:
        _add_text(contents.text, book)
    elif sheets := {page.sheet: page for page in contents.pages if page.sheet is not None}:
        _add_sheets(sheets, book)
    elif contents.pages and contents.pages[0].blocks:
        _add_page(contents.pages[0], False, book)
    elif contents.pages and file.kind is Kind.TEXT and not opens_with_tag(file, encoding):
        from wordsearch.readers.formats.json import values_in
        from wordsearch.readers.written.titled.records import add_records

        add_records(values_in(text_of(file, encoding), file.name) or [None], book)
    return book


def _add_text(text: str, book: Book) -> None:
    table, is_spreadsheet = table_in_text(text, book.name), book.name.lower().endswith(SEPARATED_VALUES)
    is_running_text = 2 * text.count(", ") > text.count(",") + text.count("\t")  # whose lines only happen to align
    if is_spreadsheet or not is_running_text or header_of(table):
        _add_tables([table], is_spreadsheet, book)


def _add_sheets(sheets: dict[str, Page], book: Book) -> None:
    """A sheet is one list under its name, unless it holds titled lists itself."""
    titles = {name: None if _DEFAULT_NAME.fullmatch(name) else name.strip() for name in sheets}
    used = {name: page for name, page in sheets.items() if page.lines or page.notes or titles[name]}
    for name, page in used.items():
        part = Book(name=f"{page.place} of {book.name}" if len(used) > 1 else book.name)
        _add_page(page, True, part)
        if not part.lists and len(used) > 1:
            words, clues, notes = as_written([page], part.name)
            part.notes += notes
            if are_words(list(dict.fromkeys(words))) or not words:
                book.add(WordList(words, titles[name], clues))
            else:
                book.leave_out([f"the {page.place}"])
        book.lists += part.lists
        book.notes += part.all_notes()


def _add_page(page: Page, is_spreadsheet: bool, book: Book) -> None:
    _add_tables(tables_in(page.blocks, book.name), is_spreadsheet, book)
    if book.lists:
        book.notes += page.notes


def _add_tables(tables: Iterable[Sequence[Row]], is_spreadsheet: bool, book: Book) -> None:
    unused: list[Row] = []
    for table in tables:
        before = len(book.lists)
        if (header := header_of(table)) and not asks_for_columns(table):
            add_rows(table, header, book)
        if len(book.lists) == before:
            add_columns(table, is_spreadsheet, book)
        if len(book.lists) == before:
            unused += table
    if book.lists:
        book.leave_out(text for row in unused for text in filled(row))
