"""From the entries of a list to the letters that the grid hides."""

from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import category, normalize

from wordsearch.model import Direction, WordSearchError
from wordsearch.model.errors import quoted
from wordsearch.model.letters import folded, has_letter, letters_of
from wordsearch.search.spellings import OWN_LETTERS, joined, unaccented
from wordsearch.search.words import Words, distinct

# Letters in their own right, which keep their marks. Those on the right do so only beside one on the left.
_ALPHABETS = {
    OWN_LETTERS + "äöüåæøđāēīūģķļņėįųїўѓќ": "",
    "ąćęłńśźż": "ó",
    "čďěňřšťůžľĺŕőűþð": "áéíóúý",
    "ğış": "ç",
    "ășț": "âî",
}


@dataclass(frozen=True, eq=False)
class Word:
    """A run of letters to hide. It answers one entry, or two that are each other's reverse."""

    entries: tuple[str, ...]
    letters: tuple[str, ...]
    directions: tuple[Direction, ...]


class Lettering:
    """How one list is written in cells: in capitals, without spaces, punctuation or mere accents."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._turkish = not {"İ", "ı"}.isdisjoint(normalize("NFC", "".join(texts)))
        forms = {joined(folded(text, self._turkish)) for text in texts}
        held = set().union(*forms)
        self._kept = "".join(own + also for own, also in _ALPHABETS.items() if not held.isdisjoint(own))
        # Accents stay where they alone tell two entries apart, as in papa and papá.
        alike: dict[str, list[str]] = {}
        for form in forms:
            alike.setdefault(unaccented(form, OWN_LETTERS), []).append(form)
        telling = {letter for group in alike.values() if len(group) > 1 for letter in "".join(group)}
        self._kept += "".join(sorted(letter for letter in telling if not letter.isascii()))

    def cells(self, text: str) -> tuple[str, ...]:
        plain = self._plain(joined(folded(text, self._turkish)))
        if plain.isascii() and not self._turkish:
            return tuple(plain.upper())
        return tuple("İ" if self._turkish and letter == "i" else _capital(letter) for letter in letters_of(plain))

    def _plain(self, text: str) -> str:
        return text if text.isascii() else "".join(c if c in self._kept else unaccented(c) for c in text)


def _capital(letter: str) -> str:
    return normalize("NFC", letter.title())  # unlike upper(), this leaves Georgian alone


def entries_of(words: Words) -> tuple[str, ...]:
    """The entries, trimmed. Of those that differ only in case, the first stands for all."""
    entries: dict[str, str] = {}
    for word in distinct(words):
        check_text(word, "The word")
        entries.setdefault(normalize("NFC", word.strip().lower()), word.strip())
    if not entries:
        raise WordSearchError("There are no words to hide. Give at least one.")
    return tuple(entries.values())


def check_text(text: object, name: str) -> None:
    if not isinstance(text, str) or not has_letter(joined(text)):
        raise WordSearchError(f"{name} {quoted(text)} has no letter, digit or emoji. Correct it or leave it out.")
    for letter in () if text.isprintable() else letters_of(joined(text)):
        if category(letter[0]) in ("Cc", "Cf", "Cs"):
            raise WordSearchError(f"{name} {quoted(text)} holds the invisible U+{ord(letter[0]):04X}. Remove that.")


def words_to_hide(entries: Sequence[str], lettering: Lettering, directions: tuple[Direction, ...]) -> list[Word]:
    """A word for each entry, but only one for `dog` and `god` where it can be read both ways."""
    spelt: dict[tuple[str, ...], str] = {}
    for entry in entries:
        if (twin := spelt.setdefault(lettering.cells(entry), entry)) != entry:
            raise WordSearchError(
                f"{quoted(twin)} and {quoted(entry)} are the same letters in a grid, "
                "so neither could be there just once. Leave one out."
            )
    two_way = tuple(d for d in directions if d.opposite in directions)
    words: dict[tuple[str, ...], Word] = {}
    for letters, entry in spelt.items():
        if two_way and (other := words.get(letters[::-1])):
            words[other.letters] = Word((*other.entries, entry), other.letters, two_way)
        else:
            words[letters] = Word((entry,), letters, directions)
    return list(words.values())
