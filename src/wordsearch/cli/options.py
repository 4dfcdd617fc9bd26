"""The arguments that several commands share, and the puzzle that they name."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from glob import glob
from pathlib import Path
from typing import Any, TypeVar

import click

from wordsearch import ALGORITHMS
from wordsearch.cli.console import note
from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, counted, has_letter
from wordsearch.readers.files import files_in, is_folder, standard_input
from wordsearch.readers.puzzle_files import PuzzleFile
from wordsearch.readers.reading import ListReading, Reading, Result, Source
from wordsearch.runtime import progress

SHELL_EXPANDS = os.name != "nt"


def expanded(name: str) -> list[str]:
    """The files that a name such as `*.txt` stands for, or else the name itself."""
    if SHELL_EXPANDS:
        return [name]
    name = os.path.expanduser(name)  # noqa: PTH111 (a Path would respell the name)
    pattern = name.replace("[", "[[]")  # a bracket is no wildcard on Windows
    return sorted(glob(pattern, recursive=True)) or [name]  # noqa: PTH207 (Path.glob takes no absolute pattern)


class OneFile(click.Path):
    """A file's name. Whoever opens the file says what is wrong with it."""

    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> str:
        first, *others = expanded(os.fspath(value))
        if others:
            self.fail(f"{value} stands for {len(others) + 1:,} files. Name one of them.", param, ctx)
        return first


FILE = OneFile()


F = TypeVar("F", bound=Callable[..., Any])


def together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


flag = partial(click.option, is_flag=True)
file_option = partial(click.option, type=FILE, metavar="FILE")
number_option = partial(click.option, type=click.IntRange(1), metavar="N")

format_option = click.option("--format", type=choice("text", "json"), help="Default: text.")
encoding_option = click.option(
    "--encoding", default="utf-8", metavar="NAME", help="For text that is not Unicode, such as windows-1252."
)
forbid_option = file_option("--forbid", "forbid_files", multiple=True, help="More words to ban.")
reading_options = together(
    file_option("--words", "word_file", help="Take the words from this file."),
    number_option("--puzzle", help="Which of the file's puzzles."),
    number_option("--page", help="Which of a PDF's pages."),
    encoding_option,
)
rule_options = together(
    click.option(
        "--directions",
        default="all",
        metavar="NAMES",
        help="all (the default), orthogonal, diagonal, forward, or compass names such as E,S.",
    ),
    flag("--wrap", help="Lines continue at the opposite edge."),
    flag("--bends", help="A word may turn at every letter."),
    click.option("--wildcard", metavar="CELL", help="This cell, such as ?, stands for any letter or digit."),
    flag("--strict", help="Spaces, hyphens and accents must match as written."),
)


def rules_in(options: Mapping[str, Any]) -> Rules:
    return Rules(**{name: options[name] for name in Rules()})


def source_of(path: str, encoding: str) -> Source:
    if path != "-":
        return path
    remedy = "Pipe the file in, or name it."
    if sys.stdin is None:
        raise WordSearchError(f"Standard input is closed. {remedy}")
    try:
        return standard_input(encoding)
    except OSError as error:
        raise WordSearchError(f"Standard input cannot be read: {error.strerror}. {remedy}") from None


def check_inputs(*paths: str | None) -> None:
    """Refuse a command's files before any of them is read."""
    if paths.count("-") > 1:
        raise WordSearchError("Standard input can be read only once. Name a file for the others.")
    if "" in paths:
        raise WordSearchError("A file's name is empty. Give its path, or - for standard input.")


def load_words(path: str, encoding: str) -> ListReading:
    """Read a word list, and pass on the reader's notes."""
    from wordsearch.readers.word_lists import read_words

    listing = read_words(source_of(path, encoding), encoding=encoding)
    note(*listing.notes)
    return listing


def load_forbidden(paths: Sequence[str], encoding: str) -> list[str]:
    """The words to ban. A ban has no use for clues or titles, so what was read as one is banned too."""
    listings = [load_words(path, encoding) for path in paths]
    others = (text for listing in listings for text in (*listing.clues.values(), *listing.titles))
    pieces = (piece.strip() for text in others for piece in text.split(","))
    return [*(word for listing in listings for word in listing.words), *filter(has_letter, pieces)]


def check_words(words: Sequence[str]) -> None:
    """Refuse a list's file that was given as if it were a word."""
    for word in words:
        if "." in word and os.path.isfile(word):  # noqa: PTH113 (Path.is_file raises for some names)
            raise WordSearchError(f"{word} is a file. To use the words in it, put --words before it.")


def load(path: str, words: Sequence[str], options: Mapping[str, Any]) -> Reading:
    """Read the puzzle, with the user's words in place of its own, and pass on the reader's notes."""
    if words and options["word_file"]:
        raise WordSearchError("Words were given both as arguments and with --words. Choose one of the two.")
    check_inputs(path, options["word_file"])
    check_words(words)
    if path != "-":  # Someone may be typing.
        progress.report("Reading")
    reading = _opened(path, words or _word_file(options), options).chosen(options["puzzle"])
    note(*reading.notes)
    return reading


def puzzle_files(paths: Sequence[str], word_lists: Sequence[str | None]) -> list[str]:
    """The files that these names stand for. Of a folder's files, the command's own word lists are left out."""
    files, own = [], {Path(name).resolve() for name in word_lists if name}
    for name in (name for path in paths for name in expanded(path)):
        if not is_folder(name):
            files.append(name)
        elif inside := [file for file in files_in(name) if Path(file).resolve() not in own]:
            files += inside
        else:
            raise WordSearchError(f"The folder {name} holds no files. Name a puzzle, or a folder of puzzles.")
    return files


def load_all(files: Sequence[str], options: Mapping[str, Any]) -> Iterator[tuple[str, int, str, Result]]:
    """For each puzzle: its file, its number there, a label for messages, and its reading or why there is none."""
    words, wanted = _word_file(options), options["puzzle"]
    for done, path in enumerate(files):
        progress.report("Reading", done, len(files))
        try:
            file = _opened(path, words, options)
            found: list[Result] = [file.chosen(wanted)] if wanted else file.every()
        except WordSearchError as error:
            found = [error]
        for number, reading in enumerate(found, wanted or 1):
            place = f" ({reading.place})" if isinstance(reading, Reading) and reading.place else ""
            yield path, number, f"{path}, puzzle {number}{place}" if len(found) > 1 else path, reading


def _word_file(options: Mapping[str, Any]) -> object:
    return options["word_file"] and source_of(options["word_file"], options["encoding"])


def _opened(path: str, words: object, options: Mapping[str, Any]) -> PuzzleFile:
    encoding = options["encoding"]
    return PuzzleFile(source_of(path, encoding), words, encoding, options["page"], **rules_in(options))


puzzle_arguments = together(
    click.argument("path", type=FILE, metavar="PUZZLE"),
    click.argument("words", nargs=-1, metavar="[WORD]..."),
    reading_options,
)
algorithm_option = click.option(
    "--algorithm",
    type=choice("auto", *ALGORITHMS),
    default="auto",
    metavar="NAME",
    help=f"auto (the default), {', '.join(ALGORITHMS)}. All give the same answers.",
)


def dimensions(grid: Grid) -> str:
    return f"{grid.height}×{grid.width} cells"


def announce(puzzle: Puzzle, path: str, other_remedy: str = "") -> None:
    """Say what was read, so that a misreading is seen. A puzzle without words is refused."""
    if not puzzle.words:
        raise WordSearchError(
            f"{'Standard input' if path == '-' else path} holds {dimensions(puzzle.grid)} but no words. "
            f"Name them after the file or with --words FILE{other_remedy}."
        )
    note(f"Read {dimensions(puzzle.grid)} and {counted(len(puzzle.words), 'word')}.")
    progress.report("Searching")
