"""From the entries of a list to the letters that the grid hides."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from unicodedata import category, normalize

from wordsearch.assist.report import telling_parts
from wordsearch.languages import Language
from wordsearch.model import (
    OWN_LETTERS,
    Direction,
    WordSearchError,
    folded,
    has_letter,
    is_turkish,
    joined,
    letters_of,
    quoted,
    unaccented,
)
from wordsearch.search.words import Words, distinct

# Marked letters that an alphabet counts as letters of their own, and so keep their marks in a grid. Those on the
# right are mere accents, unless the list also holds one on the left.
_ALPHABETS = {
    OWN_LETTERS + "äöüåæøđāēīūģķļņėįųїўѓќ": "",
    "ąćęłńśźż": "ó",
    "čďěňřšťůžľĺŕőűþð": "áéíóúý",
    "ğış": "ç",
    "ășț": "âî",
}


@dataclass(frozen=True, eq=False)
class Word:
    """A run of letters to hide. It answers one entry, or several: `dog` and `god`, or `its` and `it's`."""

    entries: tuple[str, ...]
    letters: tuple[str, ...]
    directions: tuple[Direction, ...]


class Lettering:
    """How one list is written in cells: in capitals, without spaces or punctuation, and with all accents or none.

    `lower` says that the grid will end in small letters, where `ß` has a cell.
    """

    def __init__(
        self, texts: Sequence[str], language: Language | None = None, keep_accents: bool = False, lower: bool = False
    ) -> None:
        self._turkish = is_turkish(texts)
        # Where ß alone tells two entries apart, as in Maße and Masse, it is spelt out, so that they can share a place.
        small = {text.lower() for text in texts}
        self._keeps_sharp_s = lower and not any("ß" in text and text.replace("ß", "ss") in small for text in small)
        self.alphabets = [
            [letter for letter in alphabet if self._keeps_sharp_s or letter != "ß"]
            for alphabet in (language.alphabets if language else ())
        ]
        letters = {letter.lower() for alphabet in self.alphabets for letter in alphabet}
        self._pairs = {letter for letter in letters if len(letters_of(letter)) > 1}
        forms = {joined(folded(text, self._turkish)) for text in texts}
        held = set().union(*forms)
        self._kept = _own_letters(held).difference(language.accented if language else ()) | letters
        # Where accents alone tell two entries apart, as in papa and papá, the other words keep theirs too.
        if keep_accents or len({unaccented(form, OWN_LETTERS) for form in forms}) < len(forms):
            self._kept = held

    def cells(self, text: str) -> tuple[str, ...]:
        if self._keeps_sharp_s and (match := re.search("[ßẞ]", text)):
            return (*self.cells(text[: match.start()]), "ß", *self.cells(text[match.end() :]))
        plain = self._plain(joined(folded(text, self._turkish)))
        if plain.isascii() and not self._turkish and not self._pairs:
            return tuple(plain.upper())
        cells: list[str] = []
        for letter in letters_of(plain):
            if cells and cells[-1] + letter in self._pairs:
                cells[-1] += letter
            else:
                cells.append(letter)
        return tuple(map(self._capital, cells))

    def _plain(self, text: str) -> str:
        return text if text.isascii() else "".join(c if c in self._kept else unaccented(c) for c in text)

    def _capital(self, cell: str) -> str:
        if cell in self._pairs:
            return cell.upper()
        # Unlike upper(), title() leaves Georgian alone.
        return "İ" if self._turkish and cell == "i" else normalize("NFC", cell.title())


def _own_letters(held: set[str]) -> set[str]:
    """Those of a list's marked letters that are letters in their own right, to judge by the list's other letters."""
    own = held & {c for sure, also in _ALPHABETS.items() if not held.isdisjoint(sure) for c in sure + also}
    is_an_accent = own <= {"ü", "ñ"} and any(unaccented(letter) != letter for letter in held - own)  # as in pingüino
    return own - {"ü"} if is_an_accent else own


def entries_of(words: Words) -> tuple[str, ...]:
    """The entries, trimmed. Of those that differ only in case, the first stands for all."""
    entries: dict[str, str] = {}
    for word in distinct(words):
        check_text(word, "The word")
        entries.setdefault(_identity(word), word.strip())
    if not entries:
        raise WordSearchError("There are no words to hide. Give at least one.")
    return tuple(entries.values())


def bonus_of(words: Words, entries: Sequence[str]) -> tuple[str, ...]:
    """A bonus word that is on the list is no bonus there, and is hidden once like the others."""
    return entries_of([*entries, *distinct(words)])[len(entries) :] if words else ()


def clues_for(entries: Sequence[str], clues: Mapping[str, str]) -> dict[str, str]:
    """An entry takes the clues of all those that it stands for."""
    own: dict[str, list[str]] = {}
    for word, clue in clues.items():
        own.setdefault(_identity(word), []).extend([clue] if clue else [])
    return {entry: "; ".join(dict.fromkeys(own.get(_identity(entry), ()))) for entry in entries}


def remarks_on(words: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
    """What a list's owner may not expect, with the entries that it concerns."""
    listings = Counter(map(_identity, words))
    if again := list({_identity(word): word.strip() for word in words if listings[_identity(word)] > 1}.values()):
        yield "Listed more than once, and hidden once", again
    if joined_up := [word for word in words if "," in word]:
        yield "Hidden as one word each, without their commas", joined_up
    if marked := [word for word in words if not all(map(has_letter, letters_of(joined(word))))]:
        yield "Hidden with their signs, each of which takes a cell (a clue goes after a colon)", marked


def _identity(word: str) -> str:
    return normalize("NFC", word.strip().lower())


def check_text(text: object, name: str) -> None:
    if not isinstance(text, str) or not has_letter(joined(text)):
        raise WordSearchError(f"{name} {quoted(text)} has no letter, digit or emoji. Correct it or leave it out.")
    if text.isprintable():
        return
    for letter in letters_of(joined(text)):
        if category(letter[0]) in ("Cc", "Cf", "Cs"):
            raise WordSearchError(f"{name} {quoted(text)} holds the invisible U+{ord(letter[0]):04X}. Remove that.")


def words_to_hide(entries: Sequence[str], lettering: Lettering, directions: tuple[Direction, ...]) -> list[Word]:
    """A word for each entry, but one for `its` and `it's`, and one for `dog` and `god` where it reads both ways."""
    _refuse_twins(entries, lettering)
    two_way = tuple(d for d in directions if d.opposite in directions)
    words: dict[tuple[str, ...], Word] = {}
    for entry in entries:
        letters = lettering.cells(entry)
        if other := words.get(letters):
            words[letters] = Word((*other.entries, entry), letters, other.directions)
        elif two_way and (other := words.get(letters[::-1])):
            words[other.letters] = Word((*other.entries, entry), other.letters, two_way)
        else:
            words[letters] = Word((entry,), letters, directions)
    return list(words.values())


def _refuse_twins(entries: Sequence[str], lettering: Lettering) -> None:
    """Refuse one word that is listed in two spellings."""
    first, listed = dict[tuple[str, ...], str](), set(entries)
    for entry in entries:
        parts = ("".join(lettering.cells(part)) for part in telling_parts(entry, listed))
        if (twin := first.setdefault(tuple(parts), entry)) != entry:
            raise WordSearchError(
                f"{quoted(twin)} and {quoted(entry)} are the same letters to a solver, who ignores case, spaces "
                "and hyphens. So neither could be there just once. Leave one out."
            )
