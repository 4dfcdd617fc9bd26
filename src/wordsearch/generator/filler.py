"""The letters between the words."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf
from random import Random
from typing import NamedTuple
from unicodedata import category

from wordsearch.generator.draft import Draft
from wordsearch.generator.tile import cells_along
from wordsearch.model import Match, Position, folded, has_letter, unaccented

# For a list that names no language: each script's letters, roughly from the commonest to the rarest.
_SCRIPTS = (
    "EATIONSRLCDUHMPGBFYWKVXZJQ",
    "ОЕАИНТСРВЛКМДПУЯГЗБЧХЖШЮЦФ",
    "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
    "יוהמלארתבשנדעכחקפסצגטז",
    "اليمونرتبعدسفهكقحجشطصخضزثذغظ",
    "いうんしかのとたてなにはこくきるりますつさよもらあれおちけせえみわそめろひやふほねむゆへぬ",
    "ンストイルラリクアシタレカコテマフロメツオウキサナニチミムセエハモケヤネソホワノヒユヨヘヌ",
    "1023456789",
)
RAREST = 1 / 16  # An alphabet's last letter comes this often, compared with its first.
FAIR_SAMPLE = 60  # A list with fewer letters than this borrows the rest from its alphabet.
PATIENCE = 30  # A cell that has been drawn again this often gets a letter that no word has.
OWN_PATIENCE = 8  # The user's own letters are given up sooner.
LUCK = 8  # A stray is mended at the cell that has changed most often, and this much chance gives the others a turn.
DECOY_TRIES = 30


class Filler(NamedTuple):
    letters: Sequence[str]  # the only ones to use, if there are any
    alphabets: Sequence[Sequence[str]]  # of the list's language, if it names one


def fill(draft: Draft, decoys: int, filler: Filler, random: Random) -> list[Match]:
    """Give every free cell a letter. Return the strays that the user's own letters could not avoid."""
    used = Counter(cell for word in draft.words for cell in word.letters)
    counts = Counter({cell: count for cell, count in used.items() if has_letter(cell)})  # signs are no filler
    if filler.letters:
        draft.write(draft.free, random.choices(filler.letters, k=len(draft.free)))
        # A patch of one letter spells nothing, so a cell that will not settle gets the one that the words use least.
        patience = OWN_PATIENCE if len(set(filler.letters)) > 1 else 0
        safest = min(filler.letters, key=counts.__getitem__)
        return _mend(draft, lambda tries: filler.letters if tries < patience else [safest], patience + 1, random)
    weights = _weights(counts, filler.alphabets)
    letters = list(weights)
    draft.write(draft.free, random.choices(letters, list(weights.values()), k=len(draft.free)))
    spare = _plant_decoys(draft, decoys, random)
    # A letter that stood only in the answers would give them away, so the filler gets each at least once.
    # If there is room, it gets the rest of the language's alphabet too.
    rarest = sorted(counts, key=counts.__getitem__)
    rarest += [c for alphabet in filler.alphabets for c in reversed(alphabet) if c in weights and c not in counts]
    draft.write(random.sample(spare, min(len(rarest), len(spare) // 2)), rarest)
    unused = _unused_letters(counts)
    return _mend(draft, lambda tries: letters if tries < PATIENCE else unused, inf, random)


def _mend(draft: Draft, letters_after: Callable[[int], Sequence[str]], most: float, random: Random) -> list[Match]:
    """Draw again for a cell of each stray, at `most` so many times for one cell. Return the strays that remain."""
    changes: Counter[Position] = Counter()
    while strays := draft.strays():
        changed: set[Position] = set()
        for stray in strays:
            cells = [cell for cell in draft.free_cells(stray) if changes[cell] < most]
            if cells and changed.isdisjoint(draft.free_cells(stray)):
                position = max(cells, key=lambda cell: changes[cell] + LUCK * random.random())
                draft.write([position], [random.choice(letters_after(changes[position]))])
                changed.add(position)
                changes[position] += 1
        if not changed:
            break
    return strays


def _weights(counts: Counter[str], alphabets: Sequence[Sequence[str]]) -> dict[str, float]:
    """How often each letter should come: as often as in the words, with some borrowed from their alphabet."""
    weights: dict[str, float] = dict(counts)
    borrowed = max(FAIR_SAMPLE / counts.total() - 1, 0.5 if alphabets else 0)
    used = [alphabet for alphabet in alphabets if not counts.keys().isdisjoint(alphabet)]
    for alphabet in used or _SCRIPTS:
        if (share := borrowed * sum(counts[letter] for letter in alphabet)) > 0:
            usual = [RAREST ** (rank / len(alphabet)) for rank in range(len(alphabet))]
            for letter, weight in zip(alphabet, usual, strict=True):
                weights[letter] = weights.get(letter, 0) + share * weight / sum(usual)
    return weights


def _unused_letters(counts: Counter[str]) -> list[str]:
    """Letters that no word has, of the words' own script if possible."""
    commonest = counts.most_common(1)[0][0][0]
    nearby = map(chr, range(max(0, ord(commonest) - 25), min(ord(commonest) + 26, 0x110000)))
    alike = [letter for letter in nearby if category(letter) == category(commonest)]
    known = {unaccented(folded(letter)) for letter in counts}
    for letters in (alike, *_SCRIPTS):
        if new := [c for c in letters if unaccented(folded(c)) == folded(c) and folded(c) not in known]:
            return new
    return ["•"]


def _plant_decoys(draft: Draft, decoys: int, random: Random) -> list[Position]:
    """Write the beginnings of words in free cells, and return the cells that are left."""
    free = set(draft.free)
    for word in draft.words * decoys:
        length = min(len(word.letters) - 1, 2 + len(word.letters) // 5)
        if length < 2 or not free:
            continue
        for _ in range(DECOY_TRIES):
            cells = cells_along((random.choice(draft.free), random.choice(word.directions)), length)
            if free.issuperset(cells):
                draft.write(cells, word.letters)
                free.difference_update(cells)
                break
    return [position for position in draft.free if position in free]
