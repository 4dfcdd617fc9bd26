"""Solving without a list: the words of a dictionary that a grid holds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from unicodedata import category, normalize

from wordsearch import wordlists
from wordsearch.assist.arrangement import leaders
from wordsearch.assist.solution import Solution
from wordsearch.model import Puzzle, folded, has_letter, letters_of, unaccented
from wordsearch.search import Lexicon, WordSearch

FEW_CELLS = 10_000


def discovered(search: WordSearch, words: Lexicon, title: str | None, every: bool) -> Solution:
    found = kept = search.places(_promising(words, search))
    # In a game such as Boggle, a word counts even where it lies inside another.
    if not (every or search.rules.bends):
        kept = search.places([find.word for find in found], alone=True)
    answers = {find.word: find for find in sorted(leaders(search, kept), key=lambda find: -_length(find.word))}
    solution = Solution(Puzzle(search.grid, answers, title), search, every, answers)
    alone = {find.word for find in kept}
    inside = leaders(search, [find for find in found if find.word not in alone])
    solution.left_out = list(dict.fromkeys(find.word for find in inside))
    return solution


def usable_words(dictionary: Sequence[str] | None, min_length: int) -> Lexicon:
    """The words of the dictionary, or else of English, that are long enough."""
    if dictionary is None:
        return _english(min_length)
    if isinstance(dictionary, Lexicon):
        return dictionary.built(("dictionary", min_length), lambda: _usable(dictionary, min_length))
    return _usable(dictionary, min_length)


@lru_cache(4)
def _english(min_length: int) -> Lexicon:
    return Lexicon([word for word in wordlists.english() if len(word) >= min_length])


def _usable(entries: Iterable[str], min_length: int) -> Lexicon:
    return Lexicon([word for word in map(str.strip, entries) if _is_word(word) and _length(word) >= min_length])


def _is_word(entry: str) -> bool:
    """Whether it is all letters and digits, with their marks."""
    return entry.isalnum() or (has_letter(entry) and all(category(c)[0] in "LMN" for c in entry))


def _length(word: str) -> int:
    return len(word) if word.isascii() else len(letters_of(word))


def _promising(words: Lexicon, search: WordSearch) -> Sequence[str]:
    """The words whose beginning is in the grid. They are so few in a small grid that it needs no compiled code."""
    grid = search.grid
    if search.rules.bends or grid.height * grid.width > FEW_CELLS:
        return words
    if any(len(text) > 1 for cell in grid.alphabet for text in (folded(cell), unaccented(folded(cell)))):
        return words  # a beginning could end within a cell
    beginnings, places_of = words.built("beginnings", lambda: _beginnings(words))
    places = [place for match in search.places(beginnings) for place in places_of[match.word]]
    return [words[place] for place in sorted(places)]


def _beginnings(words: Lexicon) -> tuple[Lexicon, dict[str, list[int]]]:
    """The first four letters of the words, and the places in the list of the words that begin with each."""
    places_of = defaultdict(list)
    for place, word in enumerate(words):
        places_of[word[:4] if word.isascii() else normalize("NFC", word)[:4]].append(place)
    return Lexicon(places_of), places_of
