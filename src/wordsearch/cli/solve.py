"""`wordsearch solve`: every word's place."""

from dataclasses import replace
from typing import Any

import click

from wordsearch.assist.solution import solve
from wordsearch.cli.console import emit, note, screen
from wordsearch.cli.options import (
    algorithm_option,
    announce,
    check_inputs,
    choice,
    dimensions,
    file_option,
    flag,
    load,
    load_words,
    number_option,
    puzzle_arguments,
    rule_options,
    rules_in,
)
from wordsearch.cli.output import (
    chosen_format,
    note_unused,
    save_result,
    sheet_inputs,
    sheet_of,
    sheet_options,
)
from wordsearch.languages.casing import Casing
from wordsearch.model import WordSearchError, counted
from wordsearch.readers.reading import Reading
from wordsearch.runtime import progress
from wordsearch.writers.files import Content, check_target
from wordsearch.writers.printout import Printout
from wordsearch.writers.screen import Screen
from wordsearch.writers.sheet_options import DRAWN, FIT, SheetOptions

PRINTED = ("text", "json", "csv")
EXAMPLES = """\b
Examples:
  wordsearch solve puzzle.txt                   the puzzle's own list
  wordsearch solve grid.txt cat "ice cream"     only these words
  wordsearch solve grid.csv --words list.txt    a list in its own file
  wordsearch solve grid.txt --dictionary        no list: any English word
  wordsearch solve puzzle.pdf -o key.pdf        an answer key to print
  wordsearch solve photo.jpg -o answers.png     the answers on the photo
  wordsearch solve photo.jpg -o play.html       a file that plays offline
  wordsearch solve - --format json < puzzle.txt
"""


@click.command("solve", epilog=EXAMPLES)
@puzzle_arguments
@flag("--all", "every", help="Every match of each word, not only the first.")
@flag("--leftovers", help="Show the letters that no answer uses, however many.")
@flag("--dictionary", help="Look for the words of a bundled English list.")
@file_option("--dictionary-file", help="Look for the words of this dictionary.")
@number_option("--min-length", help="The shortest dictionary word. Default: 4.")
@rule_options
@algorithm_option
@click.option("--format", type=choice(*PRINTED), help="Default: text.")
@file_option("-o", "--output", help="Save as .pdf, .docx, .html, .svg, .png, .txt, .json or .csv.")
@sheet_options
def command(
    path: str,
    words: tuple[str, ...],
    every: bool,
    leftovers: bool,
    dictionary: bool,
    dictionary_file: str | None,
    min_length: int | None,
    algorithm: str,
    format: str | None,
    output: str | None,
    title: str | None,
    **options: Any,
) -> None:
    """Find each word in the grid.

    PUZZLE is a text file, spreadsheet, PDF or picture, or - for standard input.
    Positions are (row, column), counted from 1.
    """
    # A given grid cannot be made smaller, so by default the paper grows to hold it.
    sheet = sheet_of(options | {"paper": options["paper"] or FIT, "no_title": title == ""})
    word_file, encoding, rules = options["word_file"], options["encoding"], rules_in(options)
    dictionary = dictionary or dictionary_file is not None
    if dictionary and (words or word_file):
        raise WordSearchError("A dictionary takes the place of the words. Give words or a dictionary, not both.")
    if min_length and not dictionary:
        raise WordSearchError("--min-length applies only to a dictionary's words. Add --dictionary, or leave it out.")
    inputs, output = (path, word_file, dictionary_file, *sheet_inputs(options)), None if output == "-" else output
    check_inputs(*inputs)
    format = chosen_format(format, output, (*DRAWN, "jpg", "html", *PRINTED))
    if output is not None:
        check_target(output, inputs)

    reading = load(path, words, options)
    puzzle = reading.puzzle if title is None else replace(reading.puzzle, title=title)
    if format in ("text", "html"):
        puzzle = Casing(puzzle, sheet.case, sheet.named_language).puzzle()
    if format == "jpg" and not reading.photo:
        raise WordSearchError(f"Cannot write {output}: JPEG is only for a photo's answers. Write a .png file.")
    if dictionary:
        from wordsearch.library.solving import discover

        entries = load_words(dictionary_file, encoding).words if dictionary_file else None
        note(f"Read {dimensions(puzzle.grid)}.")
        progress.report("Searching")
        solution = discover(puzzle, entries, min_length=min_length or 4, every=every, algorithm=algorithm, **rules)
    else:
        announce(puzzle, path, ", or look for any word with --dictionary")
        solution = solve(puzzle, every=every, algorithm=algorithm, **rules)

    # A dictionary finds words by chance, so the letters that they leave are no hidden message.
    shows_leftovers = leftovers if leftovers or dictionary else None
    printout = Printout(solution, shows_leftovers, reading.signs, reading.notes_on_cells())
    if format in PRINTED:
        result = _printed(printout, format, to_file=output is not None)
    elif format == "html":
        from wordsearch.writers.playable import playable

        result = playable(solution.puzzle, language=sheet.language, **rules)
        note_unused(options, used=("case", "language"))
    else:
        result = _drawn(printout, reading, format, sheet)
    if output is None:
        emit(result)
        remarks = [] if format == "text" else [*printout.doubts, *([printout.leftovers_line()] if leftovers else [])]
    else:
        save_result(output, result)
        remarks = [*printout.summary(), f"Saved {output}."]
    note(*remarks)
    if left_out := len(solution.left_out):
        note(f"Left out {counted(left_out, 'word')} found only inside longer ones. --all gives every word.")


def _printed(printout: Printout, format: str, to_file: bool) -> Content:
    if format == "text":
        destination = Screen() if to_file else screen()
        if not destination.fits(printout.solution.puzzle.grid):
            note("The grid is too large to show, so here is the list alone.")
        return printout.pieces(destination)
    from wordsearch.writers.data import csv_pieces, json_pieces

    return json_pieces(printout.solution) if format == "json" else csv_pieces(printout.solution, for_excel=to_file)


def _drawn(printout: Printout, reading: Reading, format: str, sheet: SheetOptions) -> bytes:
    if reading.photo and format in ("png", "jpg"):
        from wordsearch.writers.photo import marked_photo

        return marked_photo(reading.photo, printout.solution.matches, reading.signs, format)
    from wordsearch.writers.sheets import draw
    from wordsearch.writers.worksheets import key_page

    return draw([key_page(printout)], format, sheet)
