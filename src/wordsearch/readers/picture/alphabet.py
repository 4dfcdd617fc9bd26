"""What the cell network can tell apart: a symbol, and an accent on it."""

from string import ascii_lowercase, ascii_uppercase, digits
from unicodedata import normalize

BLANK = " "
FOREIGN = "?"  # a letter of any other script
CAPITALS = ascii_uppercase + "ÆØŒŁĐ"
SMALL = ascii_lowercase + "æøœłđ"
SYMBOLS = CAPITALS + SMALL + digits + "ßı" + BLANK + FOREIGN

ACCENTED = "àáâãäåāăąçćčďèéêëēėęěğìíîïīįñńňòóôõöőřśşšţťùúûüūůűųýÿźżž"
ACCENTS = ("", *sorted({normalize("NFD", letter)[1] for letter in ACCENTED}))
