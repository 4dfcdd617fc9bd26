"""A file of words to look for or to ban. It is one list, however many it would make for a book."""

import re
from typing import Any

from wordsearch.model import Grid, Rules
from wordsearch.readers.contents import pages_of
from wordsearch.readers.files import File, opened
from wordsearch.readers.finder.evidence import Evidence
from wordsearch.readers.lists.files import list_contents, lists_in
from wordsearch.readers.lists.tables import Columns
from wordsearch.readers.reading import ListReading, Source

_SAMPLE = 100  # entries by which a list is judged
_LONG = 5_000  # entries: such a list is a dictionary


class WordFile:
    """It is opened once, but may be read beside several grids."""

    def __init__(self, file: File) -> None:
        self._name, self._contents = file.name, list_contents(file)
        lists, notes, _ = lists_in(self._contents, file.name, Columns(), to_hide=False)
        words = lists[0].words if len(lists) == 1 else [word for listed in lists for word in listed.words]
        clues = {word: clue for listed in lists for word, clue in (listed.clues or {}).items()}
        self.written = ListReading(words, clues, notes, tuple(listed.title for listed in lists if listed.title))

    def sample(self) -> list[str]:
        """Texts to look for in a grid: the first entries and clues, whole and as single words."""
        texts = [*self.written.words[:_SAMPLE], *list(self.written.clues.values())[:_SAMPLE]]
        return list(dict.fromkeys([*texts, *(word for text in texts for word in re.split(r"[\s,;]+", text)[:_SAMPLE])]))

    def beside(self, grid: Grid, rules: Rules) -> ListReading:
        """The list as written, unless the grid spells more of it when it is cut otherwise."""
        words, clues, _, titles = self.written
        is_bare = not clues and not titles and "\n".join(words[:_SAMPLE]) in (self._contents.text or "")
        is_bare = is_bare and all(map(str.isalnum, words[:_SAMPLE]))
        if is_bare or self._contents.stored or len(words) > _LONG:
            return self.written
        from wordsearch.readers.finder.lists import list_beside

        evidence = Evidence(grid, rules)
        found = list_beside(pages_of(self._contents, self._name), evidence)
        evidence.look_for(words)

        def fit(listing: ListReading) -> tuple[int, int]:
            spelt = {word for word in listing.words if word in evidence}
            return sum(map(str.isalnum, "".join(spelt))), -len(spelt)

        return max(self.written, found, key=fit)


def read_words(source: Source, encoding: str = "utf-8", grid: Grid | None = None, **rules: Any) -> ListReading:
    """The words and clues in a list of any supported format. A grid can show that a line holds several words."""
    listed = WordFile(opened(source, encoding))
    return listed.written if grid is None else listed.beside(grid, Rules(**rules))
