"""Entries that are one word to the grid, such as `cat` and `CAT`, or `its` and `it's`."""

import re
from collections.abc import Collection, Container

from wordsearch.model import Match
from wordsearch.search import WordSearch
from wordsearch.search.spellings import APOSTROPHES


def leaders(search: WordSearch, matches: Collection[Match]) -> list[Match]:
    """For each match, the one that stands for all on its cells: the first that the grid spells as written, if any."""
    keys = [(match.cells, *search.wildcards(match).values()) for match in matches]
    kept: dict[object, Match] = {}
    for key, match in zip(keys, matches, strict=True):
        if key not in kept or (search.spelling(kept[key]) and not search.spelling(match)):
            kept[key] = match
    return [kept[key] for key in keys]


def telling_parts(word: str, listed: Container[str]) -> list[str]:
    """The word, cut at the signs that tell it from another word with the same letters in a grid.

    An apostrophe tells `it's` from `its`, and `ß` tells `Maße` from `Masse`, but not from its own capitals, `MASSE`.
    """
    written = word.replace("ß", "ss") if word.upper() in listed else word
    return re.split(f"[{APOSTROPHES}]", written.replace("ß", "'ss").replace("ẞ", "'SS"))
