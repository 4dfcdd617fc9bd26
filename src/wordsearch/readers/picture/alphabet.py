"""What the cell network can tell apart: a symbol, and an accent on it."""

from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits
from unicodedata import normalize

from wordsearch.model.letters import folded
from wordsearch.search.spellings import unaccented

BLANK = " "
FOREIGN = "?"  # a letter of any other script
CAPITALS = ascii_uppercase + "ÆØŒŁĐ"
SMALL = ascii_lowercase + "æøœłđ"
SYMBOLS = CAPITALS + SMALL + digits + "ßı" + BLANK + FOREIGN

ACCENTED = "àáâãäåāăąçćčďèéêëēėęěğìíîïīįñńňòóôõöőřśşšţťùúûüūůűųýÿźżž"
ACCENTS = ("", *sorted({normalize("NFD", letter)[1] for letter in ACCENTED}))


@cache
def plain(sign: str) -> str:
    """A letter or digit without case or accent; nothing for any other sign."""
    return unaccented(folded(sign)) if sign.isalnum() else ""
