"""The careful search for one word, on a board where paths multiply or lines repeat.

It starts from the word's rarest letter, where most hopeless searches end at once, and works out the cells on which
each letter can stand. Only those are then walked.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from wordsearch.model import WordSearchError, limits, quoted
from wordsearch.runtime.jit import WALKS
from wordsearch.search.board import Board
from wordsearch.search.job import Job
from wordsearch.search.patterns import Patterns
from wordsearch.search.walking.moves import moves_on
from wordsearch.search.walking.walk import Outcome, Quest, Walk, layer_of

TRIAL = 1000  # steps in which to see that a word cannot go on from its rarest letter


class Narrowing:
    """The hard words of one round, within the job's allowance of steps."""

    def __init__(self, job: Job, board: Board, patterns: Patterns) -> None:
        self._words, self._board, self._patterns = job.words, board, patterns
        allowed, wrap, bends = job.allowed, job.rules.wrap, job.rules.bends
        self._moves = moves_on(board, allowed, wrap, bends)
        self._by_word = job.lengths[:]  # room for a number for each word
        self._stock = Counter(board.symbols)
        ways = [allowed] if bends else [1 << way for way in range(8) if allowed >> way & 1]
        self._ways = [(moves_on(board, way, wrap), moves_on(board, way << 4 & 255 | way >> 4, wrap)) for way in ways]
        self._most_steps = self._steps = job.steps if bends else limits.PATH_CELLS

    def paths(self, splits: Sequence[int], quest: Quest, most: int) -> Outcome:
        """Those of one word, given its patterns."""
        runs, tags = list(map(self._patterns.run, splits)), [self._patterns.tags[split] for split in splits]
        own = self._alone(runs, tags)
        self._word, layers = self._words[own.word(0)], WALKS.zeros(self._board.size, "q")
        runs = list(filter(self._is_stocked, runs))
        if len(set(chain(*runs))) == 1:  # a word of one repeated letter has nothing to narrow
            return self._walk(own, quest, most)
        for run in runs:
            rarest = run.index(min(run, key=self._stock.__getitem__))
            trial = self._walk(self._alone([run[rarest:]], tags[:1]), Quest(steps=TRIAL), 1)
            if trial.hits or trial.steps > TRIAL:
                self._mark(layers, run, rarest)
        return self._walk(own, quest, most, layers)

    def _is_stocked(self, run: Any) -> bool:
        """Whether there are enough cells of each letter, or wildcards to make up for them."""
        return (Counter(run) - self._stock).total() <= self._stock[self._board.alphabet.wild]

    def _alone(self, runs: list[Any], tags: list[int]) -> Patterns:
        symbols = self._board.alphabet.joined("".join(map(chr, run)) for run in runs)
        return Patterns(symbols, array("q", tags), self._by_word, self._patterns.allowed)

    def _walk(self, patterns: Patterns, quest: Quest, most: int, layers: Any = None) -> Outcome:
        self._by_word[patterns.word(0)] = most
        quest = quest._replace(steps=min(quest.steps, self._steps), batch=1)
        outcome = Walk(patterns, self._board, self._moves).run(0, self._board.size, quest, self._by_word, layers)
        self._spend(outcome.steps)
        return outcome

    def _mark(self, layers: Any, run: Any, rarest: int) -> None:
        """Mark for each letter the cells from which fitting neighbours lead on to the word's end."""
        alphabet, text = self._board.alphabet, self._board.symbols

        def holding(letter: int, cells: Iterable[int]) -> set[int]:
            symbols = (run[letter], alphabet.wild) if alphabet.letters[run[letter]] else (run[letter],)
            kept = {cell for cell in cells if text[cell] in symbols}
            self._spend(len(kept))
            return kept

        anchors = holding(rarest, range(len(text)))
        for onwards, back in self._ways:
            reached = {rarest: anchors}
            for letter in range(rarest + 1, len(run)):
                reached[letter] = holding(letter, onwards.after(reached[letter - 1]))
            cells = reached[len(run) - 1]
            for letter in reversed(range(len(run))):
                cells = cells & reached[letter] if letter in reached else holding(letter, cells)
                for cell in cells:
                    layers[cell] |= layer_of(letter + 1)
                cells = set(back.after(cells))

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise WordSearchError(
                f"The search passed its limit of {self._most_steps:,} steps, at the word {quoted(self._word)}. "
                "Leave that word out, or allow fewer directions."
            )
