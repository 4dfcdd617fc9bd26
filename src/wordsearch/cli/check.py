"""`wordsearch check`: the faults of one puzzle or of hundreds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Unpack

import click

from wordsearch import Rules, WordSearchError, wordlists
from wordsearch.assist.report import Report
from wordsearch.cli.console import complain, emit, note, screen
from wordsearch.cli.file_names import expanded
from wordsearch.cli.options import check_inputs, forbid_option, load_forbidden, reading_options, rule_options, source_of
from wordsearch.library.solving import check
from wordsearch.model import RuleOptions
from wordsearch.readers import Reading, every_puzzle, understand
from wordsearch.readers.files import files_in, is_folder
from wordsearch.runtime import progress
from wordsearch.writers.results import to_data, to_json
from wordsearch.writers.screen import ALERT, BOLD, DIM
from wordsearch.writers.terminal import counted, printable

NO_LIST = "It has no word list, so only rude words were looked for. Name a list with --words."
EXAMPLES = """\b
Examples:
  wordsearch check puzzle.txt
  wordsearch check book.pdf drafts/ --directions forward
  wordsearch check puzzle.pdf --language es --forbid names.txt --format json

\b
The status is 0 if all is well, 1 on a fault, and 2 if anything could not be checked.
"""


class Checked(NamedTuple):
    """One puzzle of a file, with its report or the reason why there is none."""

    file: str
    number: int
    label: str
    outcome: Report | WordSearchError
    left_out: Sequence[str] = ()  # text that may be words, and so may hide a fault

    @property
    def verdict(self) -> str:
        if isinstance(self.outcome, Report) and not self.outcome.ok:
            return "faulty"
        return "not checked" if self.left_out or isinstance(self.outcome, WordSearchError) else "sound"


@click.command("check", epilog=EXAMPLES)
@click.argument("paths", metavar="PUZZLE...", nargs=-1, required=True)
@forbid_option
@click.option("--language", metavar="CODE", help="Whose rude words to look for as well as English, such as es.")
@click.option("--format", type=click.Choice(("text", "json"), case_sensitive=False), help="Default: text.")
@reading_options
@rule_options
def command(
    paths: tuple[str, ...],
    forbid_files: tuple[str, ...],
    language: str | None,
    format: str | None,
    word_file: str | None,
    puzzle: int | None,
    page: int | None,
    encoding: str,
    **rules: Unpack[RuleOptions],
) -> None:
    """Find missing, repeated, nested and rude words, in every puzzle of every file or folder."""
    Rules(**rules)  # a bad rule is one error, not one for each file
    paths = tuple(name for path in paths for name in expanded(path))
    check_inputs(*paths, *forbid_files, word_file)
    forbid = load_forbidden(forbid_files, encoding)
    forbid += () if language is None else wordlists.rude(language)
    words = source_of(word_file, encoding) if word_file else None
    files = [file for path in paths for file in _files_in(path, [word_file, *forbid_files])]

    def readings(path: str) -> list[Reading | WordSearchError]:
        try:
            source = source_of(path, encoding)
            if puzzle:
                return [understand(source, word_file=words, encoding=encoding, page=page, puzzle=puzzle, **rules)]
            return every_puzzle(source, words, encoding=encoding, page=page, **rules)
        except WordSearchError as error:
            return [error]

    results: list[Checked] = []
    for done, path in enumerate(files):
        progress.report("Checking", done, len(files))
        found = readings(path)
        for number, reading in enumerate(found, puzzle or 1):
            place = f" ({reading.place})" if isinstance(reading, Reading) and reading.place else ""
            label = f"{path}, puzzle {number}{place}" if len(found) > 1 else path
            left_out = reading.left_out if isinstance(reading, Reading) else ()
            results.append(Checked(path, number, label, _outcome(reading, label, forbid, rules), left_out))
            if format != "json":
                emit("".join(f"{line}\n" for line in _lines(results[-1])))

    verdicts = Counter(result.verdict for result in results)
    if format == "json":
        lines = (to_json(_data(result)) for result in results)
        emit("[\n" + ",\n".join(lines) + "\n]\n")
    elif len(results) > 1:
        total = counted(len(files), "file") if len(files) == len(results) else counted(len(results), "puzzle")
        unread = f", {verdicts['not checked']:,} not checked" * bool(verdicts["not checked"])
        emit(f"\n{total}: {verdicts['sound']:,} sound, {verdicts['faulty']:,} faulty{unread}\n")
    click.get_current_context().exit(2 if verdicts["not checked"] else 1 if verdicts["faulty"] else 0)


def _files_in(path: str, lists: Sequence[str | None]) -> list[str]:
    """The file itself, or those in a folder but for the command's own word lists."""
    if not is_folder(path):
        return [path]
    own = {Path(name).resolve() for name in lists if name}
    if files := [file for file in files_in(path) if Path(file).resolve() not in own]:
        return files
    raise WordSearchError(f"The folder {path} holds no files. Name a puzzle, or a folder of puzzles.")


def _outcome(
    reading: Reading | WordSearchError, label: str, forbid: Sequence[str], rules: RuleOptions
) -> Report | WordSearchError:
    try:
        if isinstance(reading, WordSearchError):
            raise reading
        report = check(reading.puzzle, forbid=forbid, **rules)
    except WordSearchError as error:
        complain(str(error) if label in str(error) else f"{label}: {error}")
        return error
    for message in (*reading.notes, *reading.notes_on_cells(), *[NO_LIST] * (not reading.puzzle.words)):
        note(f"{label}: {message}")
    return report


def _lines(result: Checked) -> Iterator[str]:
    report, styled = result.outcome, screen().styled
    if isinstance(report, WordSearchError):
        return
    verdicts = {
        "sound": "no faults",
        "faulty": styled(counted(len(report.faults), "fault"), ALERT),
        "not checked": styled("not wholly checked", ALERT),
    }
    yield f"{styled(printable(result.label), BOLD)}: {verdicts[result.verdict]}"
    for fault in report.faults:
        yield f"  {printable(fault.message)}"
    if result.left_out:
        yield "  Some text that may be words was left out. Check it by eye, or name the list with --words."
    for word, spelling in report.spellings.items():
        yield printable(f"  note: the grid spells {word} as {spelling}")
    if any(report.directions.values()):
        yield styled(f"  directions: {', '.join(f'{way} {count}' for way, count in report.directions.items())}", DIM)


def _data(result: Checked) -> dict[str, object]:
    report = result.outcome
    data = {"file": result.file, "puzzle": result.number, "ok": result.verdict == "sound"}
    if isinstance(report, WordSearchError):
        return {**data, "error": str(report)}
    left_out = {"left_out": result.left_out} if result.left_out else {}
    return {**data, **to_data(report), "ok": data["ok"], **left_out}
