"""`wordsearch compare`: what each algorithm costs."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from wordsearch import ALGORITHMS, Puzzle, Rules, WordSearch, WordSearchError
from wordsearch.assist.comparison import SWEEPS, Cost, Sweep, cost_of, disagreement, swept
from wordsearch.cli.console import emit, note, screen
from wordsearch.cli.options import (
    FILE,
    announce,
    choice,
    file_option,
    load,
    reading_options,
    rule_options,
    rules_in,
)
from wordsearch.cli.output import save_result
from wordsearch.search.choice import serving
from wordsearch.writers.files import check_target
from wordsearch.writers.screen import DIM

CHARTS = ("png", "svg", "pdf")
COLUMNS = ("algorithm", "seconds", "looks", "found", "compiled")
EXAMPLES = """\b
Examples:
  wordsearch compare puzzle.txt
  wordsearch compare big.txt --words list.txt --seconds 30 --format csv
  wordsearch compare --sweep words -o chart.png
"""


@click.command("compare", epilog=EXAMPLES)
@click.argument("path", type=FILE, metavar="[PUZZLE]", required=False)
@click.argument("words", nargs=-1, metavar="[WORD]...")
@reading_options
@rule_options
@click.option("--sweep", type=choice(*SWEEPS), help="Use random puzzles in which this grows, and no PUZZLE.")
@click.option(
    "--seconds", type=click.FloatRange(0), default=2.0, metavar="N", help="Stop an algorithm after this. Default: 2."
)
@click.option("--format", type=choice("text", "json", "csv"), default="text", help="Default: text.")
@file_option("-o", "--output", help="Save a sweep's chart as .png, .svg or .pdf.")
def command(
    path: str | None,
    words: tuple[str, ...],
    sweep: str | None,
    seconds: float,
    format: str,
    output: str | None,
    **options: Any,
) -> None:
    """Time each algorithm, and count its looks at cells.

    Also says which one `auto` picks, and why. Loading and compiling are not counted.
    """
    rules = rules_in(options)
    if sweep and not (path or options["word_file"]):
        _sweep(SWEEPS[sweep], rules, seconds, format, output)
    elif sweep or not path:
        raise WordSearchError(f"Give either a puzzle or --sweep {'|'.join(SWEEPS)}, which makes its own.")
    elif output:
        raise WordSearchError("-o saves the chart of a sweep. Give --sweep in place of the puzzle.")
    else:
        puzzle = load(path, words, options).puzzle
        announce(puzzle, path)
        _compare(puzzle, rules, seconds, format)


def _compare(puzzle: Puzzle, rules: Rules, seconds: float, format: str) -> None:
    # The choice depends on what code is loaded, so it is asked for before any algorithm has run.
    picked = WordSearch(puzzle.grid, **rules).choice(puzzle.words)
    verdict = f"auto picks {picked.algorithm}: {picked.reason}."
    costs = [cost_of(algorithm, puzzle, rules, seconds) for algorithm in serving(rules)]
    if format == "text":
        unfit = [f"{name:12}  cannot serve these rules\n" for name in ALGORITHMS if name not in serving(rules)]
        emit([_heading(""), *map(_line, costs), *unfit])
        emit(f"\n{verdict}\nLooks are the same on any computer. Times leave out loading and compiling.\n")
    else:
        emit(_data(list(map(_record, costs)), format))
        note(verdict)
    if stopped := [cost.algorithm for cost in costs if cost.answers is None]:
        note(f"Stopped early: {', '.join(stopped)}. Such a time is an estimate, but looks are never estimated.")
    _enforce_agreement(costs)


def _sweep(sweep: Sweep, rules: Rules, seconds: float, format: str, output: str | None) -> None:
    chart_format = _chart_format(output) if output else ""
    if format == "text":
        emit(_heading(f"{sweep.name.capitalize():>6}  "))
    results, running = {}, serving(rules)
    for value, costs in swept(sweep, rules, seconds):
        results[value] = costs
        if format == "text":
            emit(f"{value:6,}  {_line(cost)}" for cost in costs)
        before, running = running, [cost.algorithm for cost in costs]
        if dropped := [algorithm for algorithm in before if algorithm not in running]:
            note(f"Dropped at {value:,}, after {seconds:g} s: {', '.join(dropped)}.")
        _enforce_agreement(costs)
    if format != "text":
        records = [{sweep.name: value, **_record(cost)} for value, costs in results.items() for cost in costs]
        emit(_data(records, format))
    if output:
        from wordsearch.writers.chart import chart

        save_result(output, chart(sweep, results, chart_format))
        note(f"Saved {output}.")


def _chart_format(output: str) -> str:
    """A chart that cannot be saved is refused before the sweep begins."""
    format = Path(output).suffix.lower()[1:]
    if format not in CHARTS:
        raise WordSearchError(f"Cannot save a chart as {output}. End the name with .png, .svg or .pdf.")
    if not find_spec("matplotlib"):
        raise WordSearchError('A chart needs the plot extra. In your clone of the project, run: pip install ".[plot]"')
    check_target(output)
    return format


def _enforce_agreement(costs: list[Cost]) -> None:
    if message := disagreement(costs):
        note(f"{message} That is a fault in wordsearch.")
        click.get_current_context().exit(1)


def _heading(before: str) -> str:
    return screen().styled(f"{before}{'Algorithm':12}  {'Looks':>13}  {'Time':>13}  {'Runs as':8}  Found", DIM) + "\n"


def _line(cost: Cost) -> str:
    if cost.answers is None:
        time, found = f"about {duration(cost.seconds, 2)}", "stopped early"
    else:
        time, found = duration(cost.seconds, 3), f"{cost.found:,} of {len(cost.answers):,}"
    looks = "-" if cost.looks is None else f"{cost.looks:,}"
    return f"{cost.algorithm:12}  {looks:>13}  {time:>13}  {'compiled' if cost.compiled else 'Python':8}  {found}\n"


def _record(cost: Cost) -> dict[str, object]:
    return {column: getattr(cost, column) for column in COLUMNS}


def _data(records: list[dict[str, object]], format: str) -> str:
    if format == "json":
        return json.dumps(records) + "\n"
    rows = [["" if value is None else str(value).lower() for value in record.values()] for record in records]
    return "".join(",".join(row) + "\n" for row in [list(records[0]), *rows])


def duration(seconds: float, digits: int) -> str:
    units = (("days", 86_400, 2), ("h", 3_600, 2), ("min", 60, 2), ("s", 1, 1), ("ms", 1e-3, 1), ("µs", 1e-6, 0))
    unit, size = next((unit, size) for unit, size, least in units if seconds >= least * size)
    return f"{float(f'{seconds / size:.{digits}g}'):,g} {unit}"
