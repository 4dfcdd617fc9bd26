"""A file that was given for its words, but holds whole puzzles."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from wordsearch.model import Puzzle, Rules
from wordsearch.readers.contents import Contents, pages_of
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.reading import Reading

_GRID_ROW = re.compile(r"(?<!\S)(?:[^\W\d] ){3}[^\W\d](?!\S)")  # four letters that stand alone
_GRID_ROWS = 3  # on one page
_HEAD = 500  # lines of a text, in which its first grid must show


def holds_a_puzzle(contents: Contents) -> bool:
    """Whether rows of spaced letters show. This quick test spares a mere list the search for grids."""
    pages = ((" ".join(token.text for token in line) for line in page.lines) for page in contents.pages)
    head = islice((contents.text or "").split("\n", _HEAD), _HEAD)
    return bool(contents.stored) or _shows_a_grid(head) or any(map(_shows_a_grid, pages))


def listed_puzzles(contents: Contents, name: str) -> Sequence[Puzzle]:
    """The file's puzzles that have words. A list may look like a grid, but then its words are not in that."""
    if contents.stored or not holds_a_puzzle(contents):
        return [puzzle for puzzle in contents.stored if puzzle.words]
    from wordsearch.readers.finding.document import Document
    from wordsearch.readers.finding.puzzles import puzzles_in

    found = puzzles_in(Document(pages_of(contents, name), Rules(), ()), name)
    puzzles = [result.puzzle for result, _ in found if isinstance(result, Reading) and result.puzzle.words]
    return puzzles if any(map(_hides_its_words, puzzles)) else []


def note_on_grids(puzzles: Sequence[Puzzle], name: str) -> str:
    if len(puzzles) == 1:
        return f"{name} is a puzzle, so its grid was left out of the list."
    return f"{name} holds {len(puzzles):,} puzzles, so their words were taken and their grids left out."


def _shows_a_grid(lines: Iterable[str]) -> bool:
    return sum(map(bool, map(_GRID_ROW.search, lines))) >= _GRID_ROWS


def _hides_its_words(puzzle: Puzzle) -> bool:
    evidence = Evidence(puzzle.grid, Rules())
    evidence.look_for(puzzle.words)
    return 2 * sum(evidence.saved(word) > 0 for word in puzzle.words) > len(puzzle.words)
