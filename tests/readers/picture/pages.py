"""The puzzle that the tests print, and where its cells then stand."""

import random

from wordsearch.model import Rules
from wordsearch.readers.picture import read_picture

ROWS = [
    "OTTERKQWHB",
    "ZSEALIONEA",
    "WAVGMYPXRD",
    "HLJBEAVERG",
    "AMUCRDFKIE",
    "LOTSWANYNR",
    "ENBQZHCUGT",
    "PRIVERSJOM",
    "XFROGYEELD",
    "TOADWKNEWT",
]
WORDS = ["BADGER", "BEAVER", "EEL", "FROG", "HERRING", "NEWT", "OTTER", "SALMON", "SEA LION", "SWAN", "TOAD", "WHALE"]
BARS = "".join(
    f"#place(line(start: (2mm, {start}mm), end: (73mm, {end}mm), stroke: 4mm + red))"
    for start, end in [(3.75, 3.75), (2, 73), (41.25, 41.25)]
)
ONE_WORD = [word for word in WORDS if " " not in word]


def columns(entries, count=3, style=""):
    return (
        f"#grid(columns: (1fr,) * {count}, row-gutter: 0.8em, {style} {', '.join(f'[{entry}]' for entry in entries)})"
    )


def centre(row, column):
    return 43 + 32.5 * (column - 0.5), 43 + 32.5 * (row - 0.5)


def scrambled(letters, side=10):
    rng = random.Random(3)
    return ["".join(rng.choices(letters, k=side)) for _ in range(side)]


def readings_of(picture, words_for=lambda grid: (), rules=None):
    return read_picture(picture, "page", words_for, rules or Rules())


def reading_of(*arguments, **options):
    return readings_of(*arguments, **options)[0]
