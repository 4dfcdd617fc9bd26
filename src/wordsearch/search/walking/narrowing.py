"""The careful search for one word, on a board where paths multiply or lines repeat.

It starts from the word's rarest letter, where most hopeless searches end at once, and works out the cells on which
each letter can stand. Only those are then walked.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress
from typing import Any

from wordsearch.model import WordSearchError, limits
from wordsearch.model.errors import quoted
from wordsearch.search.board import Board
from wordsearch.search.hits import word_of
from wordsearch.search.job import Job
from wordsearch.search.patterns import Patterns
from wordsearch.search.symbols import typed
from wordsearch.search.walking.moves import moves_on
from wordsearch.search.walking.trie import stock_of, stocked
from wordsearch.search.walking.walk import Outcome, Quest, Walk, layer_of

TRIAL = 1000  # steps in which to see that a word cannot go on from its rarest letter


class Narrowing:
    """The hard words of one round, within the job's allowance of steps."""

    def __init__(self, job: Job, board: Board, patterns: Patterns) -> None:
        self._job, self._board, self._patterns = job, board, patterns
        allowed, wrap, bends = patterns.allowed, job.rules.wrap, job.rules.bends
        self._moves = moves_on(board, allowed, wrap, bends)
        self._by_word = job.lengths[:]  # scratch
        self._stock = stock_of(board, job.engine)
        ways = [allowed] if bends else [1 << way for way in range(8) if allowed >> way & 1]
        self._ways = [(moves_on(board, way, wrap), moves_on(board, way << 4 & 255 | way >> 4, wrap)) for way in ways]
        self._most_steps = self._steps = job.steps if bends else limits.PATH_CELLS

    def paths(self, splits: Sequence[int], quest: Quest, most: int) -> Outcome:
        """Those of one word, given its patterns."""
        runs, tags = list(map(self._patterns.run, splits)), [self._patterns.tags[split] for split in splits]
        self._word, layers = self._job.words[word_of(tags[0])], self._job.engine.zeros(self._board.size, "q")
        own = self._alone(runs, tags)
        if len(set(chain(*runs))) == 1:  # one letter, which can stand anywhere
            return self._walk(own, quest, most)
        for run in compress(runs, stocked(own, self._stock, self._board.alphabet.wild, self._job.engine)):
            rarest = min(range(len(run)), key=list(map(self._stock.__getitem__, run)).__getitem__)
            trial = self._walk(self._alone([run[rarest:]], tags[:1]), Quest(steps=TRIAL), 1)
            for letter, cells in self._layers(run, rarest) if trial.hits or trial.steps > TRIAL else ():
                for cell in cells:
                    layers[cell] |= layer_of(letter + 1)
        return self._walk(own, quest, most, layers)

    def _alone(self, runs: list[Any], tags: list[int]) -> Patterns:
        symbols = typed("".join(["".join(map(chr, run)) + "\n" for run in runs]), self._board.alphabet.typecode)
        return Patterns(symbols, array("q", tags), self._by_word, self._patterns.allowed, self._job.engine)

    def _walk(self, patterns: Patterns, quest: Quest, most: int, layers: Any = None) -> Outcome:
        board, engine, wanted = self._board, self._job.engine, self._by_word
        wanted[word_of(patterns.tags[0])] = most
        walk = Walk(patterns, board, self._moves, engine)
        outcome = walk.run(0, board.size, quest._replace(steps=min(quest.steps, self._steps), batch=1), wanted, layers)
        self._spend(outcome.steps)
        return outcome

    def _layers(self, run: Any, rarest: int) -> Iterator[tuple[int, set[int]]]:
        """Each letter with cells that have a fitting neighbour after them, and after that, to the word's end."""
        alphabet, text = self._board.alphabet, self._board.symbols(self._job.engine)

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
                yield letter, cells
                cells = set(back.after(cells))

    def _spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise WordSearchError(
                f"The search passed its limit of {self._most_steps:,} steps, at the word {quoted(self._word)}. "
                "Leave that word out, or allow fewer directions."
            )
