"""Rebuild the readers' table of letter trigrams from the bundled English words: `python scripts/count_trigrams.py`."""

from collections import Counter
from itertools import product
from math import log2

from wordsearch import wordlists
from wordsearch.readers.finder.language import SIGNS, STEPS_A_BIT, TABLE

# The shares of what two letters, one letter and no letter predict. The last two let other languages pass as words.
SHARES = (0.8, 0.17, 0.03)


def main() -> None:
    counts: Counter[str] = Counter()
    for word in filter(str.isascii, wordlists.english()):
        text = f"  {word} "
        counts.update(text[at - length : at] for at in range(3, len(text) + 1) for length in (1, 2, 3))

    def chance(context: str, sign: str) -> float:
        return counts[context + sign] / max(1, sum(counts[context + other] for other in SIGNS))

    table = bytearray()
    for first, second, sign in product(SIGNS, repeat=3):
        chances = chance(first + second, sign), chance(second, sign), chance("", sign)
        mixed = sum(share * each for share, each in zip(SHARES, chances, strict=True))
        table.append(round(-log2(mixed) * STEPS_A_BIT))
    TABLE.write_bytes(table)


if __name__ == "__main__":
    main()
