"""An audit by brute force, which shares no code with the search or the generator."""

import re
from functools import cache
from itertools import product
from unicodedata import normalize

from tests.search.naive import STEPS
from wordsearch import wordlists

UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
STROKES = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
VARIANTS = str.maketrans("ךםןףץぁぃぅぇぉっゃゅょァィゥェォッャュョ", "כמנפצあいうえおつやゆよアイウエオツヤユヨ")


@cache
def bare(text):
    return normalize("NFC", re.sub("[\u0300-\u036f]", "", normalize("NFD", text.casefold()))).translate(
        STROKES | VARIANTS
    )


@cache
def rude_texts():
    return frozenset(bare(text) for word in wordlists.all_rude() for text in (word, word.translate(UMLAUTS)))


@cache
def beginnings_of(texts):
    return {text[:end] for text in texts for end in range(1, len(text) + 1)}


def occurrences(grid, texts):
    """Each text's sets of cells, with a direction in which they read so."""
    found = {text: {} for text in texts}
    beginnings = beginnings_of(frozenset(texts))
    for top, left, (name, (down, right)) in product(range(len(grid)), range(len(grid[0])), STEPS.items()):
        row, column, text, cells = top, left, "", []
        while 0 <= row < len(grid) and 0 <= column < len(grid[0]) and text + grid[row][column] in beginnings:
            text += grid[row][column]
            cells.append((row, column))
            if text in found:
                found[text].setdefault(frozenset(cells), name)
            row, column = row + down, column + right
    return found


def audited(puzzle, texts=None, said=()):
    """Assert that each word stands alone just once, and that nothing is rude in any language but what is `said`.

    Return the directions and the leftovers.
    """
    texts = texts or ["".join(word.upper().split()) for word in puzzle.words]
    found = occurrences(puzzle.grid, texts)
    places = [cells for text in texts for cells in found[text]]
    directions = []
    for text in texts:
        own = [name for cells, name in found[text].items() if not any(cells < other for other in places)]
        assert len(own) == 1, f"{text} stands alone {len(own)} times"
        directions += own
    for text, rude in occurrences([list(map(bare, row)) for row in puzzle.grid], rude_texts()).items():
        if rude and text not in said:
            assert all(any(cells <= place for place in places) for cells in rude), f"{text} is in the grid"
    used = set().union(*places)
    cells = (cell for r, row in enumerate(puzzle.grid) for c, cell in enumerate(row) if (r, c) not in used)
    return directions, "".join(cells).replace(" ", "")
