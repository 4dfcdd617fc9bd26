"""A list of words with its title and clues, and a puzzle, which has a grid too."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordsearch.model.errors import WordSearchError, quoted
from wordsearch.model.grid import Grid, GridLike


@dataclass(frozen=True, init=False)
class Puzzle:
    """The words are as listed: in order, with any repeats. `clues` holds the clue of each word that has one.

    `bonus` words are hidden too, but only the key names them.
    """

    grid: Grid
    words: tuple[str, ...]
    title: str | None
    clues: Mapping[str, str] = field(hash=False)
    bonus: tuple[str, ...]

    def __init__(
        self,
        grid: GridLike,
        words: str | Iterable[str] | None = (),
        title: str | None = None,
        clues: Mapping[str, str] | None = None,
        bonus: str | Iterable[str] | None = (),
    ) -> None:
        grid, words, clues = Grid(grid), tuple(words_in(words)), clues_in(clues)
        own_clues = {word: clues[word] for word in words if clues.get(word)} if clues else {}
        # The class is frozen, so its fields cannot be assigned.
        vars(self).update(
            grid=grid, words=words, title=text_in(title, "title"), clues=own_clues, bonus=tuple(words_in(bonus))
        )

    @property
    def hidden(self) -> tuple[str, ...]:
        """The listed words, and then the bonus words."""
        return self.words + self.bonus

    def __str__(self) -> str:
        from wordsearch.model.text_form import text_form

        return text_form(self.grid, self.words, self.title, self.clues, self.bonus)

    def _repr_svg_(self) -> str | None:
        from wordsearch.model.notebook import svg

        return svg(self.grid, self.words, (), self.title)


def words_in(given: Any) -> tuple[str, ...]:
    """One word, any iterable of them, or those of a `Puzzle`, `Reading` or `WordList`."""
    if given is None:
        return ()
    words = getattr(getattr(given, "puzzle", given), "words", given)
    if isinstance(words, str):
        return (words,)
    if isinstance(words, bytes) or not isinstance(words, Iterable):
        raise WordSearchError(f"The words are {quoted(words)}, which is no list. Give a list of strings.")
    words = words if isinstance(words, tuple) else tuple(words)  # a Lexicon stays one, with all that it has prepared
    if not all(issubclass(kind, str) for kind in set(map(type, words))):
        number, word = next((number, word) for number, word in enumerate(words, 1) if not isinstance(word, str))
        raise WordSearchError(f"Word {number} of the list is not text: {quoted(word)}. Give it as a string.")
    return words


def text_in(given: object, what: str) -> str | None:
    if given is None or isinstance(given, str):
        return given or None
    raise WordSearchError(f"The {what} is not text: {quoted(given)}. Give it as a string.")


def clues_in(given: object) -> Mapping[str, str]:
    if not given:
        return {}
    if isinstance(given, Mapping) and all(isinstance(text, str) for pair in given.items() for text in pair if text):
        return given
    raise WordSearchError(f'The clues are {quoted(given)}. Give each word with its text, as in {{"owl": "It hoots"}}.')


class WordList(NamedTuple):
    """The words for one puzzle, before it has a grid."""

    words: Sequence[str]
    title: str | None = None
    clues: Mapping[str, str] | None = None
