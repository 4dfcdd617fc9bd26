"""Tell the word list from the title, the instructions and whatever else is printed near a grid.

Entries that the grid holds show where the list is and how it is set. Their neighbours in the same type are entries
too, so a word that is missing from the grid is kept, while a title that happens to be in it is not.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median, mode
from typing import Self

from wordsearch.readers.picture import layout
from wordsearch.readers.picture.layout import is_abreast, is_stacked
from wordsearch.readers.picture.phrases import MOST_WORDS, Phrase, share_found

PROOF = 4  # letters: a shorter word is in many a grid by chance
LEGIBLE = 0.6  # the mean sureness of a phrase's letters
LEAST_UNPROVEN = 6  # entries of a list that the grid does not bear out

_HEADING = re.compile(
    r"^(the |find |hidden |secret |les |las )?(words?|palabras|palavras|mots|w[oö]rter|woorden|parole)\b"
    r"|\bword ?(list|bank|search)|^\d+[ -]?(letters?|letras|lettres)|www\.|https?|©|\.(com|org|net)\b|[:?]$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Setting:
    """How a list is printed."""

    size: float
    case: str
    leading: float
    most_words: int

    @classmethod
    def of(cls, entries: list[Phrase]) -> Self:
        size, case = median(each.size for each in entries), mode(each.case for each in entries)
        return cls(size, case, layout.leading(entries), max(len(each.text.split()) for each in entries))

    def continues(self, phrase: Phrase, entries: list[Phrase]) -> bool:
        """Whether the phrase stands just where one more entry of a column would."""
        return any(is_stacked(phrase, other) and abs(phrase.y - other.y) < 1.25 * self.leading for other in entries)


def word_list(phrases: list[Phrase]) -> list[Phrase]:
    """The entries, in the order printed."""
    return layout.in_order(_borne_out(phrases) or _plain_columns(phrases))


def remarks(phrases: list[Phrase], entries: list[Phrase]) -> Iterator[str]:
    """What the owner should know about how the list was read."""
    if respelt := [entry.text for entry in entries if entry.respelt]:
        yield f"Unclear in the list, and so read as the grid has it: {', '.join(respelt)}."
    lost = [each for each in phrases if each not in entries and not _is_clear(each)]
    if any(is_stacked(each, entry) for each in lost for entry in entries):
        yield "Part of the word list is cut off or unclear, so words may be missing from it."


def title(phrases: list[Phrase], entries: list[Phrase]) -> str | None:
    """The largest line above the grid, if it stands out."""
    least = 1.15 * median([entry.size for entry in entries] or [1.8])
    large = [each for each in phrases if each.y < 0 and each.size > least and each.sureness > 0.9]
    large = [each for each in large if each not in entries and not each.line.is_cut and each.text[-1] not in ".:"]
    if not large:
        return None
    first = max(large, key=lambda phrase: phrase.size)
    return " ".join(
        each.text for each in sorted(large, key=lambda each: each.left) if each is first or is_abreast(each, first)
    )


def _borne_out(phrases: list[Phrase]) -> list[Phrase]:
    # Half a word reads as anything, so it takes a longer one to be believed.
    phrases = [each for each in phrases if _is_clear(each) or len(each.letters) >= PROOF + each.line.is_cut]
    support = _support(phrases)
    found = [each for each in phrases if each.found and support.get(each, 1) > 0.35 and each.text[-1] not in ":?"]
    proven = [each for each in found if len(each.letters) >= PROOF or support.get(each, 0) > 0.9]
    if len(proven) < 2:
        return [each for each in proven or found if each not in support and _may_stand_alone(each)]
    setting = _Setting.of(proven)
    entries = [each for each in proven if layout.alike(each.size, setting.size)]
    entries = [each for each in entries if not _is_apart(each, entries, setting)]
    rest = [each for each in phrases if each not in entries and _may_be_entry(each)]
    while joining := [each for each in rest if _belongs(each, entries, setting, support.get(each, 0) >= 0.4, phrases)]:
        entries += joining
        rest = [each for each in rest if each not in joining]
    return entries


def _support(phrases: list[Phrase]) -> dict[Phrase, float]:
    """How much of each phrase's column or row the grid holds: little of a sentence, or of another puzzle's list."""
    prose = {phrase.line for phrase in phrases if len(phrase.text.split()) > MOST_WORDS}
    rest = [phrase for phrase in phrases if phrase.line not in prose]
    lines = [[phrase for phrase in phrases if phrase.line is line] for line in prose]
    support: dict[Phrase, float] = {}
    for group in [*layout.groups(rest, is_stacked), *layout.groups(rest, is_abreast), *lines]:
        share = share_found(group)
        support |= {phrase: max(support.get(phrase, 0), share) for phrase in group if len(group) > 1}
    return support


def _is_clear(phrase: Phrase) -> bool:
    return phrase.sureness > LEGIBLE and not phrase.line.is_cut


def _may_stand_alone(phrase: Phrase) -> bool:
    return phrase.y > 0 and phrase.size < 3 and len(phrase.letters) > 2 and phrase.sureness > 0.9


def _is_apart(phrase: Phrase, entries: list[Phrase], setting: _Setting) -> bool:
    """Whether a phrase that the grid holds is a title or a footer all the same."""
    others = [each for each in entries if each is not phrase]
    if any(is_abreast(phrase, other) for other in others):
        return False
    if setting.continues(phrase, others):
        return phrase.case != setting.case and phrase.y < min(other.y for other in others)
    is_on_top = all(phrase.y < other.y for other in others)
    is_scattered = not setting.leading and not layout.is_running(entries)
    return phrase.case != setting.case or (is_on_top and not (is_scattered and phrase.y > 0))


def _may_be_entry(phrase: Phrase) -> bool:
    if phrase.found:
        return phrase.text[-1] not in ":?"
    is_short = len(phrase.text.split()) <= MOST_WORDS and len(phrase.letters) > 2
    return is_short and _is_clear(phrase) and not _HEADING.search(phrase.text)


def _belongs(phrase: Phrase, entries: list[Phrase], setting: _Setting, is_supported: bool, page: list[Phrase]) -> bool:
    """Whether a phrase is set as one more entry would be."""
    if layout.is_between(phrase, entries):
        return len(phrase.letters) > 2 or (phrase.case == setting.case and phrase.text.isalpha())
    if phrase.case != setting.case or not layout.alike(phrase.size, setting.size) or not is_supported:
        return False
    if any(other.line is phrase.line for other in entries):
        return True
    row = sorted(other.left for other in entries if is_abreast(phrase, other))
    in_row, in_column = bool(row), setting.continues(phrase, entries)
    if phrase.found:
        return in_column or (in_row and len(phrase.letters) > 2)
    is_usual = len(phrase.text.split()) <= setting.most_words and phrase.sureness > 0.85
    is_last_column = (
        len(row) > 2
        and abs(phrase.left - 2 * row[-1] + row[-2]) < 0.6 * phrase.size
        and not any(is_stacked(phrase, other) for other in page)
    )
    return (in_column and (in_row or is_usual)) or (in_row and is_usual and (is_last_column or not setting.leading))


def _plain_columns(phrases: list[Phrase]) -> list[Phrase]:
    """Columns of single words, for a puzzle whose words do not run straight."""
    columns = layout.groups([phrase for phrase in phrases if _may_be_entry(phrase)], is_stacked)
    columns = [column for column in columns if len(column) > 2 and median(each.text.count(" ") for each in column) == 0]
    entries = [phrase for column in columns for phrase in column]
    return entries if len(entries) >= LEAST_UNPROVEN else []
