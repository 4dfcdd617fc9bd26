"""The one search: words and a grid in, matches out."""

from wordsearch.search.choice import ALGORITHMS
from wordsearch.search.word_search import WordFindPuzzle, WordSearch
from wordsearch.search.words import Lexicon

__all__ = ["ALGORITHMS", "Lexicon", "WordFindPuzzle", "WordSearch"]
