"""`wordsearch check`: the faults of one puzzle or of hundreds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import click

from wordsearch import wordlists
from wordsearch.assist.report import Report
from wordsearch.cli.console import complain, emit, note, screen
from wordsearch.cli.options import (
    check_inputs,
    forbid_option,
    format_option,
    load_all,
    load_forbidden,
    puzzle_files,
    reading_options,
    rule_options,
    rules_in,
)
from wordsearch.library.solving import check
from wordsearch.model import Rules, WordSearchError, counted
from wordsearch.model.text_form import printable
from wordsearch.readers.reading import Reading, Result
from wordsearch.writers.results import to_data, to_json
from wordsearch.writers.screen import ALERT, BOLD, DIM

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
@format_option
@reading_options
@rule_options
def command(
    paths: tuple[str, ...], forbid_files: tuple[str, ...], language: str | None, format: str | None, **options: Any
) -> None:
    """Find missing, repeated, nested and rude words, in every puzzle of every file or folder."""
    rules = rules_in(options)  # A bad rule is one error, and not one for each file.
    word_lists = [options["word_file"], *forbid_files]
    check_inputs(*paths, *word_lists)
    forbid = load_forbidden(forbid_files, options["encoding"])
    if language is not None:
        forbid += wordlists.rude(language)
    files, results = puzzle_files(paths, word_lists), []
    for file, number, label, reading in load_all(files, options):
        left_out = reading.left_out if isinstance(reading, Reading) else ()
        results.append(Checked(file, number, label, _outcome(reading, label, forbid, rules), left_out))
        if format != "json":
            emit("".join(f"{line}\n" for line in _lines(results[-1])))

    verdicts = Counter(result.verdict for result in results)
    if format == "json":
        lines = (to_json(_data(result)) for result in results)
        emit("[\n" + ",\n".join(lines) + "\n]\n")
    elif len(results) > 1:
        total = counted(len(files), "file") if len(files) == len(results) else counted(len(results), "puzzle")
        unread = f", {verdicts['not checked']:,} not checked" if verdicts["not checked"] else ""
        emit(f"\n{total}: {verdicts['sound']:,} sound, {verdicts['faulty']:,} faulty{unread}\n")
    click.get_current_context().exit(2 if verdicts["not checked"] else 1 if verdicts["faulty"] else 0)


def _outcome(reading: Result, label: str, forbid: Sequence[str], rules: Rules) -> Report | WordSearchError:
    try:
        if isinstance(reading, WordSearchError):
            raise reading
        report = check(reading.puzzle, forbid=forbid, **rules)
    except WordSearchError as error:
        complain(error if label in str(error) else f"{label}: {error}")
        return error
    for message in (*reading.notes, *reading.notes_on_cells()):
        note(f"{label}: {message}")
    if not reading.puzzle.words:
        note(f"{label}: {NO_LIST}")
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
    found = {"ok": False, "error": str(report)} if isinstance(report, WordSearchError) else to_data(report)
    if result.left_out:
        found |= {"ok": False, "left_out": result.left_out}
    return {"file": result.file, "puzzle": result.number, **found}
