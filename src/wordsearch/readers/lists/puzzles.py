"""A file that was given for its words, but holds whole puzzles."""

import re
from collections.abc import Iterable, Sequence

from wordsearch.model import Puzzle, Rules
from wordsearch.model.word_list import WordList
from wordsearch.readers.contents import Contents, pages_of
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.lists.entries import most
from wordsearch.readers.plain import plain_puzzle
from wordsearch.readers.reading import Reading

_GRID_ROW = re.compile(r"(?<!\S)(?:[^\W\d] ){3}[^\W\d](?!\S)")
_HEAD = 20_000  # characters of a text, in which its first grid must show


def holds_a_puzzle(contents: Contents) -> bool:
    """Whether rows of spaced letters show. This quick test spares a mere list the search for grids."""
    pages = ((" ".join(token.text for token in line) for line in page.lines) for page in contents.pages)
    head = (contents.text or "")[:_HEAD].split("\n")
    return bool(contents.stored) or _shows_a_grid(head) or any(map(_shows_a_grid, pages))


def lists_of_puzzles(contents: Contents, name: str) -> list[WordList]:
    """Each list once, though a class set repeats it, and without the number that a book prints."""
    puzzles = contents.stored or list(filter(_hides_its_words, _puzzles_in(contents, name)))
    lists: dict[tuple[str, frozenset[str]], WordList] = {}
    for number, puzzle in enumerate(puzzles, 1):
        title = (puzzle.title or "").removeprefix(f"{number}. ")
        lists.setdefault((title, frozenset(puzzle.words)), WordList(puzzle.words, title or None, puzzle.clues))
    return [listed for listed in lists.values() if listed.words]


def _puzzles_in(contents: Contents, name: str) -> Sequence[Puzzle]:
    if not holds_a_puzzle(contents):
        plain = plain_puzzle(contents.text, Rules()) if contents.text and "\n\n" in contents.text[:_HEAD] else None
        return plain[:1] if plain else []
    from wordsearch.readers.finding.document import Document
    from wordsearch.readers.finding.puzzles import puzzles_in

    found = puzzles_in(Document(pages_of(contents, name), Rules(), ()), name)
    return [result.puzzle for result, _ in found if isinstance(result, Reading)]


def _shows_a_grid(lines: Iterable[str]) -> bool:
    return sum(map(bool, map(_GRID_ROW.search, lines))) > 2


def _hides_its_words(puzzle: Puzzle) -> bool:
    evidence = Evidence(puzzle.grid, Rules())
    evidence.look_for(puzzle.words[:100])
    return most(word in evidence for word in puzzle.words[:100])
