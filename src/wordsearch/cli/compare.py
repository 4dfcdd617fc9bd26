"""`wordsearch compare`: each algorithm's time on one puzzle."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any, NamedTuple

import click

from wordsearch import ALGORITHMS, Puzzle, WordSearch, WordSearchError, progress
from wordsearch.cli.console import emit, screen
from wordsearch.cli.options import load, rule_options, rules_in
from wordsearch.cli.searching import announce, puzzle_arguments
from wordsearch.writers.screen import BOLD, DIM

REPEAT_SECONDS = 0.1  # a quick search is run again for this long, and its best time counts
EXAMPLES = """\b
Examples:
  wordsearch compare puzzle.txt
  wordsearch compare big.txt --words list.txt --seconds 30
"""


class Timing(NamedTuple):
    seconds: float
    found: int | None  # None: it was stopped, and its seconds are an estimate


class OutOfTime(Exception):
    """Carries the seconds that the whole search would take at its pace so far."""


@click.command("compare", epilog=EXAMPLES)
@puzzle_arguments
@rule_options
@click.option(
    "--seconds",
    type=click.FloatRange(0),
    default=2.0,
    metavar="N",
    help="Stop an algorithm after this long, and estimate its time. Default: 2.",
)
def command(path: str, words: tuple[str, ...], seconds: float, **options: Any) -> None:
    """Time each algorithm on a puzzle.

    Also says which one `auto` picks, and why. Loading and compiling are not counted.
    """
    puzzle, rules = load(path, words, options).puzzle, rules_in(options)
    announce(puzzle, path)
    search, styled = WordSearch(puzzle.grid, **rules), screen().styled
    choice = search.choice(puzzle.words)  # now, while this process is as cold as `solve` would be

    # The algorithms share compiled loops. Searches whose times are thrown away load all that this puzzle needs.
    if not search.rules.has_variant:
        _timing(puzzle, "hybrid", rules, seconds)
    _timing(puzzle, "backtracking" if search.rules.has_variant else "auto", rules, seconds)

    emit(styled(f"{'Algorithm':12}  {'Time':>13}  Words found", DIM) + "\n")
    for algorithm in ALGORITHMS:
        try:
            WordSearch(["ab"], algorithm=algorithm, **rules).find("ab")  # loads its module
        except WordSearchError:
            result = f"{'-':>13}  cannot serve these rules"
        else:
            result = _described(_timing(puzzle, algorithm, rules, seconds), len(set(puzzle.words)))
        emit(styled(f"{algorithm:12}  {result}", BOLD * (algorithm == choice.algorithm)) + "\n")
    emit(f"\nauto picks {choice.algorithm}: {choice.reason}.\nLoading and compiling are not counted in the times.\n")


def _timing(puzzle: Puzzle, algorithm: str, rules: dict[str, Any], patience: float) -> Timing:
    times: list[float] = []
    while sum(times) < REPEAT_SECONDS:
        try:
            with _stopwatch(algorithm, patience, times):
                answers = WordSearch(puzzle.grid, algorithm=algorithm, **rules).find(puzzle.words)
        except OutOfTime as stop:
            return Timing(stop.args[0], None)
    return Timing(min(times), sum(map(bool, answers.values())))


@contextmanager
def _stopwatch(algorithm: str, patience: float, times: list[float]) -> Iterator[None]:
    """Add the work's time to the list, or stop it at its first report after the patience has run out."""
    shown = progress.listener.get()

    def listen(task: str, done: int, total: int | None) -> None:
        if shown:
            shown(f"Timing {algorithm}", done, total)
        if total and 0 < done < total and (spent := perf_counter() - start) > patience:
            raise OutOfTime(spent * total / done)

    token = progress.listener.set(listen)
    start = perf_counter()
    try:
        yield
        times.append(perf_counter() - start)
    finally:
        progress.listener.reset(token)


def _described(timing: Timing, words: int) -> str:
    if timing.found is None:
        return f"{f'about {duration(timing.seconds, 2)}':>13}  stopped early: the time is an estimate"
    return f"{duration(timing.seconds, 3):>13}  {timing.found:,} of {words:,}"


def duration(seconds: float, digits: int) -> str:
    units = (("days", 86_400, 2), ("h", 3_600, 2), ("min", 60, 2), ("s", 1, 1), ("ms", 1e-3, 1), ("µs", 1e-6, 0))
    unit, size = next((unit, size) for unit, size, least in units if seconds >= least * size)
    return f"{float(f'{seconds / size:.{digits}g}'):,g} {unit}"
