"""A solution's matches, a batch at a time, so that millions of them are written in little memory."""

from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter

from wordsearch.assist.solution import Solution
from wordsearch.model import Match
from wordsearch.runtime import progress

BATCH = 512  # A batch of more matches would set off the garbage collector, which slows the writing.
REPORTED = 1 << 16  # Progress is reported after so many matches.


def batches(solution: Solution) -> Iterator[tuple[str, list[Match]]]:
    """Each word in the list's order, once for each batch of its matches. A missing word has one empty batch."""
    groups = groupby(solution.matches, attrgetter("word"))
    done, total = 0, len(solution.matches)
    for word, answer in solution.answers.items():
        if answer is None:
            yield word, []
            continue
        _, matches = next(groups)
        while batch := list(islice(matches, BATCH)):
            yield word, batch
            done += len(batch)
            if done % REPORTED < len(batch):  # A report is due each time that the count passes a multiple.
                progress.report("Writing", done, total)


def remarks(solution: Solution, matches: list[Match]) -> list[str]:
    """For each of one word's matches: how the grid spells it, if otherwise, and what its wildcards stand for."""
    spelling = solution.spellings.get(matches[0].word)
    written = [f"written {spelling}"] if spelling else []
    if (wildcard := solution.rules.wildcard) is None:
        return ["".join(written)] * len(matches)
    each = (solution.wildcards(match).items() for match in matches)
    return ["; ".join(written + [f"{wildcard} at {at} is {letter}" for at, letter in letters]) for letters in each]
