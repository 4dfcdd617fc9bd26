"""The list that is printed round a pictured grid, found as any page's is, with what its owner should know."""

import re

from wordsearch.model import Puzzle
from wordsearch.readers.finder.candidates import Box
from wordsearch.readers.finder.evidence import PROOF
from wordsearch.readers.finder.fields import fields_of
from wordsearch.readers.finder.lists import list_among
from wordsearch.readers.finder.titles import title_among
from wordsearch.readers.headings import names_a_list
from wordsearch.readers.lists.entries import Entry, clues_of, most
from wordsearch.readers.page import APART, Line, Style, Token, set_out
from wordsearch.readers.picture.mesh import FlatPage
from wordsearch.readers.picture.omissions import JITTER, is_in_column, note_on_omissions
from wordsearch.readers.picture.phrases import Phrase
from wordsearch.readers.picture.pixels import Array
from wordsearch.readers.picture.runs import SeenGrid
from wordsearch.readers.picture.spelling import phrases_in
from wordsearch.readers.picture.text import TextLine
from wordsearch.readers.reading import Reading

Entries = dict[Phrase, list[Entry]]

FEWEST_FINDS = 3  # that prove a list
FEWEST_ENTRIES = 5  # that make a list by their setting alone. A game has fewer buttons
SCRAP = 4  # letters: of many scraps of the facing page, a few will be in the grid by chance

# A score, a clock or a blank to fill in. The recogniser does not report the line to write on.
_FURNITURE = re.compile(
    r"(?i)\d ?: ?\d\d|^(?:score|points|time|timer|found|coins|best|hints?)\W*\d|^\d+ ?(?:pts|points|[ap]m)\b"
    r"|^[\d\W]+$|^(?:name|date|class):$|page \d"
)


def printed_reading(lines: list[TextLine], seen: SeenGrid, image: Array) -> Reading:
    """The grid as seen, with the list and the title that are printed round it."""
    phrases, page = phrases_in(lines, seen), FlatPage.of(seen.runs.sighting.mesh)
    shown = [each for each in phrases if each.is_legible and (each.found or not _FURNITURE.search(each.text))]
    fields = {field: shown[field.tokens[-1].order] for field in fields_of(_lines_of(shown), jitter=JITTER)}
    listing = list_among(list(fields), Box(0, 0, page.size.real, page.size.imag), seen, flows=False)
    listed = {fields[field]: entries for field, entries in listing.entries.items() if entries}
    is_proven = sum(entry.word in seen for entry in listing.in_order) >= FEWEST_FINDS
    listed = _without_bystanders(listed, page.size.real) if is_proven and listing.saved else _unproven(listed, shown)
    title, titled = title_among([field for field in fields if field.y < 0 and fields[field] not in listed], flows=False)
    entries = [entry for phrase in _in_order(list(listed)) for entry in listed[phrase]]

    notes, read = [], {phrase.line for phrase in phrases if phrase.is_legible}
    if note := note_on_omissions(list(listed), [line for line in lines if line not in read], page, image):
        notes.append(note)
    elif listed and not is_proven:
        notes.append("The grid hardly bears out what was read as its list, so that may be other text.")
    if doubtful := [phrase.text for phrase in listed if phrase.is_doubtful]:
        notes.append(f"Unclear in the list, and perhaps misread: {', '.join(doubtful)}.")
    rest = [phrase for field, phrase in fields.items() if phrase not in listed and field not in titled]
    return Reading(
        Puzzle(seen.grid, [entry.word for entry in entries], title, clues_of(entries)),
        tuple(notes),
        left_out=tuple(phrase.text for phrase in rest if _seems_listed(phrase, listed, seen)),
    )


def _without_bystanders(listed: Entries, width: float) -> Entries:
    """The long words that the grid spells show how the list is set, and how far its page reaches.

    So the facing page is left out, and so is a heading or a footer that the grid lacks: it is in another case, stands
    apart, or has the first line to itself though the next has several words.
    """
    proven = [phrase for phrase in listed if phrase.found and len(phrase.letters) > SCRAP] or list(listed)
    left, right = min(0, *(each.left for each in proven)), max(width, *(each.right for each in proven))
    phrases = list(listed)
    counts = [sum(len(listed[phrases[token.order]]) for token in line) for line in _lines_of(phrases)]
    heading = min(listed, key=lambda phrase: phrase.y) if counts[0] == 1 < max(counts[:2]) else None
    cases = {phrase.case for phrase in listed if phrase.found}
    beyond = [phrase for phrase in listed if phrase.right < left or right < phrase.left]
    is_facing = len(beyond) >= FEWEST_FINDS and not most(phrase.found for phrase in beyond)

    def belongs(phrase: Phrase) -> bool:
        sides = {other.y > phrase.y for other in listed if is_in_column(phrase, other)}
        is_level = sum(abs(other.y - phrase.y) < phrase.size / 2 for other in listed) > 1
        is_alike = phrase.case in cases and phrase is not heading and (len(sides) > 0 or is_level)
        return not (is_facing and phrase in beyond) and (phrase.found or is_alike or len(sides) == 2)

    return {phrase: entries for phrase, entries in listed.items() if belongs(phrase)}


def _unproven(listed: Entries, shown: list[Phrase]) -> Entries:
    """Whatever is set as a list, so that a wrong one shows; or else any words of the grid that are no title."""
    short = [phrase for phrase in shown if _is_short(phrase)]
    stacked = {each: [Entry(each.text)] for each in short if any(is_in_column(each, other) for other in short)}
    for entries in (stacked, listed):
        if sum(map(len, entries.values())) >= FEWEST_ENTRIES:
            return entries
    return {phrase: [Entry(phrase.text)] for phrase in short if phrase.found and (phrase.y > 0 or phrase in listed)}


def _is_short(phrase: Phrase) -> bool:
    return phrase.text.count(" ") < 3 and len(phrase.letters) > 2 and not names_a_list(phrase.text)


def _seems_listed(phrase: Phrase, listed: Entries, seen: SeenGrid) -> bool:
    """Whether it is in the case of an entry, and stands in its column or is in the grid beyond chance."""
    is_sure = seen.saved(phrase.text) > PROOF
    return _is_short(phrase) and any(
        phrase.case == each.case and (is_sure or is_in_column(phrase, each)) for each in listed
    )


def _in_order(phrases: list[Phrase]) -> list[Phrase]:
    """Down each column in turn; but row by row in a running list."""
    by_rows = [phrases[token.order] for line in _lines_of(phrases) for token in line]
    tops: dict[Phrase, Phrase] = {}
    for phrase in by_rows:
        tops[phrase] = next((top for above, top in tops.items() if is_in_column(phrase, above)), phrase)
    is_running = 2 * len(set(tops.values())) > len(tops)
    return by_rows if is_running else sorted(by_rows, key=lambda phrase: tops[phrase].left)


def _lines_of(phrases: list[Phrase]) -> list[Line]:
    return set_out(Token(each.text, each.left, each.right, each.y, Style(each.size), APART) for each in phrases)
