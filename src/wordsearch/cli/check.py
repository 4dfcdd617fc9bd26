"""`wordsearch check`: the faults of one puzzle or of hundreds."""

import json
from collections.abc import Iterator
from typing import Unpack

import click

from wordsearch import Rules, WordSearchError, jit, progress
from wordsearch.assist.report import Fault, Report, check
from wordsearch.cli.console import complain, emit, note, screen
from wordsearch.cli.options import check_inputs, load_words, reading_options, rule_options, source_of
from wordsearch.model import RuleOptions
from wordsearch.readers import understand
from wordsearch.writers.terminal import ALERT, BOLD, DIM, counted, printable, printable_json

NO_LIST = "It has no word list, so only rude words were looked for. Name a list with --words."
EXAMPLES = """\b
Examples:
  wordsearch check puzzle.txt
  wordsearch check book/*.txt --directions forward
  wordsearch check puzzle.pdf --forbid names.txt --format json

\b
The status is 0 if all is well, 1 on a fault, and 2 if a file could not be checked.
"""


@click.command("check", epilog=EXAMPLES)
@click.argument("paths", metavar="PUZZLE...", nargs=-1, required=True)
@click.option("--forbid", "forbid_files", type=click.Path(), multiple=True, metavar="FILE", help="More words to ban.")
@click.option("--format", type=click.Choice(("text", "json"), case_sensitive=False), help="Default: text.")
@reading_options
@rule_options
def command(
    paths: tuple[str, ...],
    forbid_files: tuple[str, ...],
    format: str | None,
    word_file: str | None,
    page: int | None,
    encoding: str,
    **rules: Unpack[RuleOptions],
) -> None:
    """Find missing, repeated, nested and rude words, before you print."""
    Rules(**rules)  # a bad rule is one error, not one for each file
    check_inputs(*paths, *forbid_files, word_file)
    forbid = [word for path in forbid_files for word in load_words(path, encoding)]
    words = source_of(word_file, encoding) if word_file else None
    entries: list[dict[str, object]] = []
    faulty = refused = 0
    for done, path in enumerate(paths):
        progress.report("Checking", done, len(paths))
        jit.cool()  # many small puzzles never pay for compiled code, and a large one asks for it anew
        try:
            reading = understand(source_of(path, encoding), word_file=words, encoding=encoding, page=page)
            report = check(reading.puzzle, forbid=forbid, **rules)
        except WordSearchError as error:
            complain(str(error) if path in str(error) else f"{path}: {error}")
            entries.append({"file": path, "ok": False, "error": str(error)})
            refused += 1
            continue
        for message in (*reading.notes, *[NO_LIST] * (not reading.puzzle.words)):
            note(f"{path}: {message}")
        faulty += not report.ok
        if format == "json":
            entries.append({"file": path, **_data(report)})
        else:
            emit("".join(f"{line}\n" for line in _lines(path, report)))
    if format == "json":
        lines = (printable_json(json.dumps(entry, ensure_ascii=False)) for entry in entries)
        emit("[\n" + ",\n".join(lines) + "\n]\n")
    elif len(paths) > 1:
        unread = f", {refused:,} not checked" * bool(refused)
        emit(f"\n{counted(len(paths), 'file')}: {len(paths) - faulty - refused:,} sound, {faulty:,} faulty{unread}\n")
    click.get_current_context().exit(2 if refused else 1 if faulty else 0)


def _lines(path: str, report: Report) -> Iterator[str]:
    styled = screen().styled
    verdict = "no faults" if report.ok else styled(counted(len(report.faults), "fault"), ALERT)
    yield f"{styled(printable(path), BOLD)}: {verdict}"
    for fault in report.faults:
        yield f"  {printable(fault.message)}"
    for word, spelling in report.spellings.items():
        yield printable(f"  note: the grid spells {word} as {spelling}")
    if any(report.directions.values()):
        yield styled(f"  directions: {', '.join(f'{way} {count}' for way, count in report.directions.items())}", DIM)


def _data(report: Report) -> dict[str, object]:
    faults = list(map(_fault_data, report.faults))
    return {"ok": report.ok, "faults": faults, "directions": report.directions, "spellings": report.spellings}


def _fault_data(fault: Fault) -> dict[str, object]:
    miss = fault.near_miss
    return {
        "kind": fault.kind,
        "word": fault.word,
        "message": fault.message,
        "matches": [{"start": match.start, "end": match.end} for match in fault.matches],
        "near_miss": miss and {"kind": miss.kind, "cells": miss.cells, "odd": miss.odd},
    }
