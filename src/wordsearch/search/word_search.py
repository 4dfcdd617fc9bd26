"""The public face of the search."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Never

from wordsearch.model import (
    Answers,
    Grid,
    GridLike,
    Match,
    Matches,
    Position,
    Rules,
    WordSearchError,
    folded,
    joined,
    limits,
    quoted,
    whole_number,
)
from wordsearch.runtime.jit import SMALL_JOBS, WALKS, Numbers, T
from wordsearch.search.alphabet import alphabets_of
from wordsearch.search.board import Board
from wordsearch.search.choice import ALGORITHMS, TRACED, WALK, Choice, module_of, serving
from wordsearch.search.job import bits_of
from wordsearch.search.lines import Lines, NeedsPaths
from wordsearch.search.reducers import COUNT, FIND, FIND_ALL
from wordsearch.search.results import from_fields, straight
from wordsearch.search.words import Words, distinct, with_answers

if TYPE_CHECKING:
    from wordsearch.model import Puzzle
    from wordsearch.search.replay import Replay
    from wordsearch.search.walking.paths import Paths

SMALL = 1 << 18  # cells, and words: a larger job gains more from threads than from being one compiled call

_USUAL = Rules()


class WordSearch:
    """A grid to search, under some rules. It never changes, so threads may share it."""

    def __init__(
        self,
        grid: "GridLike | Puzzle",
        *,
        directions: str | Iterable[str] = "all",
        wrap: bool = False,
        bends: bool = False,
        wildcard: str | None = None,
        strict: bool = False,
        algorithm: str = "auto",
        steps: int = limits.STEPS,
        **unknown: Never,
    ) -> None:
        is_usual = isinstance(directions, str) and directions == "all" and wildcard is None
        if is_usual and not (wrap or bends or strict or unknown):
            self._rules = _USUAL
        else:
            self._rules = Rules(directions, wrap, bends, wildcard, strict, **unknown)
        if algorithm != "auto" and algorithm not in serving(self._rules):
            raise WordSearchError(
                f"The {algorithm} algorithm cannot serve wrap, bends or a wildcard. Use auto or backtracking."
                if algorithm in ALGORITHMS
                else f"Unknown algorithm {quoted(algorithm)}. Use auto, {', '.join(ALGORITHMS)}."
            )
        self._algorithm, self._steps = algorithm, steps
        given: Any = grid
        self._given, self._grid = given, (cells := Grid(given))
        self._alphabets = alphabets_of(None if cells.is_ascii else cells.alphabet, strict, wildcard)
        is_for_hybrid = algorithm in ("auto", "hybrid") and not (wrap or bends or wildcard)
        self._may_be_one_call = is_for_hybrid and len(cells.rows) * cells.width <= SMALL

    @cached_property
    def _boards(self) -> list[Board]:
        return [Board(self._grid, alphabet) for alphabet in self._alphabets]

    @property
    def letter_grid(self) -> GridLike:
        """The rows as given."""
        is_rows = hasattr(self._given, "__getitem__") and not isinstance(self._given, str)
        return self._given if is_rows else list(self._grid)

    @property
    def grid(self) -> Grid:
        return self._grid

    @property
    def rules(self) -> Rules:
        return self._rules

    def find(self, words: Words) -> Answers:
        """Each word's first match, or None. A match that is not inside another word's is preferred."""
        entries, answers = with_answers(words)
        answers.grid = self._grid
        if (fields := self._in_one_call(FIND, entries, self._rules)) is not None:
            answers.fill(from_fields(entries, fields))
        else:
            answers.fill(self._run(lambda job: job.places(1, False), entries, self._rules))
        return answers

    def find_all(self, words: Words) -> Matches:
        """Every match, by word, start and direction."""
        entries = distinct(words)
        if (numbers := self._in_one_call(FIND_ALL, entries, self._rules)) is not None:
            lengths, keys = numbers[: len(entries)], numbers[len(entries) :]
            return Matches(self._grid, keys, partial(straight, entries, lengths, self._grid))
        return self._run(lambda job: job.find_all(), entries, self._rules)

    def count(self, words: Words) -> dict[str, int]:
        """Each word's number of matches."""
        entries = distinct(words)
        return dict(zip(entries, self._tally(entries, self._rules), strict=False))

    def count_perfect(self, words: Words) -> int:
        """How many of the words occur both horizontally and vertically."""
        rules = Rules("orthogonal", self._rules.wrap, False, self._rules.wildcard, self._rules.strict)
        return self._tally(distinct(words), rules)[-1]

    def _tally(self, words: Sequence[str], rules: Rules) -> Numbers:
        return self._in_one_call(COUNT, words, rules) or self._run(lambda job: job.tally(), words, rules)

    def places(self, words: Words, most: int = 1, *, alone: bool = False) -> list[Match]:
        """Each word's first `most` matches that are as good as its answer or, with `alone`, that stand alone."""
        most = max(whole_number(most, "number of places"), 1)
        return self._run(lambda job: job.places(most, alone), distinct(words), self._rules)

    def standing_alone(self, words: Words, most: int = 1) -> dict[str, list[Match]]:
        """Each word's first `most` matches that do not lie inside another listed word's."""
        entries = distinct(words)
        alone: dict[str, list[Match]] = {word: [] for word in entries}
        for match in self.places(entries, most, alone=True):
            alone[match.word].append(match)
        return alone

    def spellings(self, word: str) -> list[str]:
        """The folded texts that may match for this word, in the order in which they are tried."""
        return list(dict.fromkeys(text for each in self._alphabets for text in each.speller.spellings(word)))

    def spelling(self, match: Match) -> str | None:
        """The grid's text for a match that needed the third or fourth spelling, else None."""
        if self._grid.is_ascii and match.word.isascii():
            return None
        board = self._boards[0]
        written = folded(match.word.strip(), board.alphabet.speller.turkish)
        if any(board.wildcard_letters(match, text) is not None for text in (written, joined(written))):
            return None
        return "".join(map(self._grid.at, match.cells))

    def wildcards(self, match: Match) -> dict[Position, str]:
        """The folded letter that each of the match's wildcards stands for."""
        for board in self._boards if self._rules.wildcard else ():
            for text in board.alphabet.speller.spellings(match.word):
                if (letters := board.wildcard_letters(match, text)) is not None:
                    return letters
        return {}

    def choice(self, words: Words) -> Choice:
        """The algorithm that `auto` would run for these words now, and why."""
        try:
            return WALK if self._rules.bends else self._lines(words, "auto").choice()
        except NeedsPaths:
            return WALK

    def trace(self, words: Words) -> Iterator[Position | Match]:
        """Each cell that the algorithm looks at, and each match as it is made."""
        return self._traceable(words).trace()

    def replay(self, words: Words) -> "Replay":
        """The same looks as `trace`, counted in bulk."""
        from wordsearch.search.replay import Replay

        return Replay(self._traceable(words))

    def looks(self, words: Words) -> Iterator[int]:
        """How many looks the automaton, or an algorithm that can be traced, makes. The count comes in parts."""
        from wordsearch.search.replay import looks_of

        return looks_of(self._lines(words, "automaton"), self._algorithm)

    def _traceable(self, words: Words) -> Lines:
        if self._algorithm not in TRACED or self._rules.has_variant:
            raise WordSearchError(f"Only {', '.join(TRACED)} can be traced, and not with wrap, bends or a wildcard.")
        return self._lines(words, self._algorithm)

    def _lines(self, words: Words, algorithm: str) -> Lines:
        return Lines(self._boards, distinct(words), self._rules, algorithm, self._steps)

    def _in_one_call(self, task: int, words: Sequence[str], rules: Rules) -> Any:
        if self._may_be_one_call and len(words) <= SMALL and SMALL_JOBS.is_compiled:
            return module_of("one-call").search(task, self._grid, self._alphabets, words, bits_of(rules.directions))
        return None

    def _run(self, ask: "Callable[[Lines | Paths], T]", words: Sequence[str], rules: Rules) -> T:
        if not rules.bends:
            lines = Lines(self._boards, words, rules, self._algorithm, self._steps)
            job = partial(lines.engine.timed, partial(ask, lines))
            with suppress(NeedsPaths):
                return SMALL_JOBS.timed(job) if self._may_be_one_call and len(words) <= SMALL else job()
        from wordsearch.search.walking.paths import Paths

        return WALKS.timed(partial(ask, Paths(self._boards, words, rules, "backtracking", self._steps)))

    def __reduce__(self) -> tuple[object, ...]:
        rebuild = partial(WordSearch, algorithm=self._algorithm, steps=self._steps, **self._rules)
        return rebuild, (self.letter_grid,)

    def __repr__(self) -> str:
        return f"<WordSearch of {self._grid.height}×{self._grid.width} cells>"


class WordFindPuzzle:
    """TopCoder's interface to `WordSearch.count_perfect`."""

    def solveWordFindPuzzle(self, words: Words, board: GridLike) -> int:
        return WordSearch(board).count_perfect(words)
