"""A word list in a file of its own."""

import re
from collections.abc import Sequence
from functools import cached_property

from wordsearch.model import Grid, Puzzle, Rules, WordSearchError, limits
from wordsearch.readers.contents import Contents, contents_of, pages_of
from wordsearch.readers.files import File, Kind
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.evidence import Evidence
from wordsearch.readers.finding.vocabulary import names_a_list
from wordsearch.readers.page import Page
from wordsearch.readers.plain import plain_puzzle
from wordsearch.readers.reading import ListReading
from wordsearch.readers.written.puzzles import listed_puzzles, note_on_grids

_SAMPLE = 100  # entries by which a list is judged
_LONG = 5_000  # lines: such a list is a dictionary, whose apostrophes and hyphens are not marks


def list_contents(file: File, encoding: str) -> Contents:
    if file.kind is Kind.PICTURE:
        raise WordSearchError(f"{file.name} is a picture, and a word list must be text. Type the words, one a line.")
    return contents_of(file, encoding)


class WordFile:
    """It is opened once, but may be read beside several grids."""

    def __init__(self, name: str, contents: Contents) -> None:
        self.name, self._contents = name, contents
        self.written = self._as_written()
        if not self.written.words:
            cause, remedy = f"No words were found in {self.name}.", "List them one a line, or parted by commas."
            raise WordSearchError(" ".join([cause, *self.written.notes[-1:], remedy]))
        limits.enforce(len(self.written.words), limits.WORDS, f"words in {self.name}", "Split the list.")

    def sample(self) -> list[str]:
        """Texts to look for in a grid: the first entries and clues, whole and as single words."""
        texts = [*self.written.words[:_SAMPLE], *list(self.written.clues.values())[:_SAMPLE]]
        return list(dict.fromkeys([*texts, *(word for text in texts for word in re.split(r"[\s,;]+", text)[:_SAMPLE])]))

    def beside(self, grid: Grid, rules: Rules) -> ListReading:
        """The list as written, unless the grid shows that it is cut otherwise, as when spaces part its words."""
        words = self.written.words
        is_bare = not self.written.clues and not self.written.notes and all(map(str.isalnum, words[:_SAMPLE]))
        if is_bare or self._contents.stored or len(words) > _LONG:
            return self.written
        from wordsearch.readers.finding.puzzles import list_beside

        evidence = Evidence(grid, rules)
        found = list_beside(self._pages, evidence, self.name)
        evidence.look_for(words)
        gain = sum(map(evidence.saved, set(found.words))) - sum(map(evidence.saved, set(words)))
        return found if gain > costs.ASIDE else self.written

    @cached_property
    def _pages(self) -> Sequence[Page]:
        return pages_of(self._contents, self.name)

    def _as_written(self) -> ListReading:
        if stored := self._contents.stored:
            return _joined(stored)
        if words := _bare_lines(self._contents.text or ""):
            return ListReading(words)
        puzzle, is_sure = plain_puzzle(self._contents.text or "", Rules()) or (None, False)
        if puzzle and is_sure and puzzle.words and Evidence(puzzle.grid, Rules()).saved(puzzle.words[0]) > costs.FIND:
            return ListReading(puzzle.words, notes=(note_on_grids([puzzle], self.name),))
        if puzzles := listed_puzzles(self._contents, self.name):
            return _joined(puzzles)._replace(notes=(note_on_grids(puzzles, self.name),))
        from wordsearch.readers.written.pages import as_written

        return as_written(self._pages, self.name)


def _joined(puzzles: Sequence[Puzzle]) -> ListReading:
    """The puzzles of a class set have one list between them."""
    clues = {word: clue for puzzle in puzzles for word, clue in puzzle.clues.items()}
    return ListReading([word for words in dict.fromkeys(puzzle.words for puzzle in puzzles) for word in words], clues)


def _bare_lines(text: str) -> list[str] | None:
    """The lines, if there is nothing in them to take off. This is what keeps a long list quick."""
    lines = list(map(str.strip, text.strip().split("\n")))
    if names_a_list(lines[0]) or lines[0].isdecimal() != lines[-1].isdecimal():
        return None
    if len(lines) > _LONG and not re.search(r"[\t,;|:=]|^\W", "\n".join(lines[:_SAMPLE]), re.MULTILINE):
        return [line for line in lines if line] if not re.match(r"\d+\W", lines[0]) else None
    return lines if all(map(str.isalnum, lines)) else None
