"""A file that was given for its words, but holds whole puzzles."""

import re
from collections.abc import Sequence

from wordsearch.model import Puzzle, Rules
from wordsearch.model.word_list import WordList
from wordsearch.readers.contents import Contents, pages_of
from wordsearch.readers.page import text_of

_ROWS = re.compile(r"(?:^.*(?:\b\w ){3}\w\b.*\n){3}|^(?:\w{6,}\n){4,}\n\w", re.MULTILINE)
_HEAD = 20_000  # characters of a text, in which its first grid must show


def puzzles_in(contents: Contents, name: str) -> Sequence[Puzzle]:
    """A list may look like a grid, but then its words are not in that. Most lists are spared the search."""
    lines = (text_of(line)[:200] for page in contents.pages for line in page.lines)
    if contents.stored or not _ROWS.search((contents.text or "\n".join(lines))[:_HEAD]):
        return contents.stored
    from wordsearch.readers.finder.puzzles import Finder

    return Finder(pages_of(contents, name), Rules()).proven()


def lists_of(puzzles: Sequence[Puzzle]) -> list[WordList]:
    """Each list once, though a class set repeats it, and without the number that a book prints."""
    lists: dict[tuple[str, frozenset[str]], WordList] = {}
    for number, puzzle in enumerate(puzzles, 1):
        title = (puzzle.title or "").removeprefix(f"{number}. ")
        lists.setdefault((title, frozenset(puzzle.words)), WordList(puzzle.words, title or None, puzzle.clues))
    return [listed for listed in lists.values() if listed.words]
