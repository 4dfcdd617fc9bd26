"""Puzzles of English words, and the ways in which tests hand them over."""

import random
from functools import cache

from wordsearch import generate, wordlists
from wordsearch.readers.reading import Upload


def upload(content, name="puzzle.txt"):
    return Upload(name, content if isinstance(content, bytes) else content.encode())


@cache
def sample(seed, size=None):
    """Its grid is in capitals, and its words in small letters."""
    rng = random.Random(seed)
    words = rng.sample([word for word in wordlists.common() if 4 < len(word) < 9], 7)
    return generate(words, size=size or (rng.randint(9, 14), rng.randint(9, 14)), seed=seed)


def spaced(rows):
    return [" ".join(row) for row in rows]


def page(*paragraphs):
    return "\n\n".join("\n".join(lines) for lines in paragraphs) + "\n"
