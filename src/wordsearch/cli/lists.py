"""The words that `generate` is given: typed, in files, or by a theme's name."""

from collections.abc import Sequence
from typing import Any

import click

from wordsearch import WordSearchError, wordlists
from wordsearch.cli.console import note
from wordsearch.cli.options import check_words, source_of, together
from wordsearch.languages import language_of
from wordsearch.library.gathering import named_after, notes_on_lists, summary_of
from wordsearch.model.word_list import WordList
from wordsearch.readers.word_lists import Columns, word_lists
from wordsearch.wordlists.themes import theme

column_options = together(
    click.option("--word-column", metavar="NAME|N", help="The column of words, by its heading or its number."),
    click.option("--clue-column", metavar="NAME|N", help="The column of clues."),
    click.option("--title-column", metavar="NAME|N", help="The column of titles, which makes a book."),
)


def given_lists(
    words: Sequence[str], files: Sequence[str], themes: Sequence[str], encoding: str, options: dict[str, Any]
) -> tuple[Sequence[WordList], list[str]]:
    """The lists, and the files that they were read from. The choice of columns is taken out of the `options`."""
    word, clue, title = (options.pop(f"{name}_column") for name in ("word", "clue", "title"))
    columns = Columns(word, clue, title, language_of(options["language"]) if options["language"] else None)
    if words and (files or themes):
        raise WordSearchError("Words were given both as arguments and with --words or --theme. Choose one way.")
    if columns.are_chosen and not files:
        raise WordSearchError("A column was chosen, but there is no table. Name its file with --words.")
    check_words(words)
    lists, paths, notes = list[WordList](), list[str](), list[str]()
    if words:
        lists.append(WordList([piece.strip() for word in words for piece in word.split(",") if piece.strip()]))
    for path in files:
        found = word_lists(source_of(path, encoding), encoding, columns)
        is_one_of_many = len(files) + len(themes) > 1 and path != "-"
        lists += named_after(path, found.lists) if is_one_of_many else found.lists
        paths += found.files
        notes += found.notes
    lists += [WordList(theme(name), name.capitalize()) for name in themes]
    if not lists and options["sample"] is None:
        raise WordSearchError("There are no words to hide. Type some, or use --words FILE, --theme or --random N.")
    if words or files:
        note(summary_of(lists))
    for message in (*notes, *notes_on_lists(lists, options["list"])):
        note(message)
    return lists or [WordList(wordlists.common())], paths
