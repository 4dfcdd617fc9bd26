"""The ways of cutting a field into entries."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from wordsearch.model.letters import has_letter
from wordsearch.readers.finding.language import SPACED, unspaced
from wordsearch.readers.finding.lists.marks import BULLETS, unquoted, without_mark, word_and_aside, word_and_clue
from wordsearch.readers.finding.vocabulary import names_a_list, names_many

_MOST_WORDS = 4  # in a phrase that is picked out of running text
_NUMBER = re.compile(r"(?<!\S)\d{1,3}[.)] (?=\w\w)")
_SEPARATOR = re.compile(rf"\s*(?:[,;/、，；،{BULLETS}]|  |\s[-–—*]\s|_{{2,}}|\[ ?\]|(?<!\S)\d{{1,3}}[.)](?!\d))\s*")
_AND = re.compile(r"(?:^| )(?:and|or|&|y|e|et|ou|und|oder|en|och|и) (?=\w)")
_WHERE = re.compile(r" (?:in|en|dans|im|na|no|nella|from|below|above)\b.*")
_WAYS = r"[NS]?[EW]|[NS]|(?i:across|down|up|left|right|(?:horizont|vertic|diagon|back|forw|north|south|east|west)\w*)"
_PLACE = re.compile(rf"\d\D+\d|\w\W+(?:{_WAYS})\W*$|\b[A-Z]\d+\b|(?i:not found)")
_PLACE_WORD = re.compile(rf"{_WAYS}|(?i:at|to|from|row|col|column|start|end|not|found|word)")


class Cut(Enum):
    WHOLE = auto()  # barn owl
    CLUED = auto()  # owl: hoots
    CLUE_FIRST = auto()  # hoots: owl
    LED = auto()  # owl hoots at night
    SEPARATED = auto()  # owl, fox, hen
    SPACED = auto()  # owl fox hen
    PLACED = auto()  # owl (3, 4) SE


class Entry(NamedTuple):
    """With no word, it is the rest of the clue on the line before."""

    word: str
    clue: str = ""


def clues_of(entries: Iterable[Entry]) -> dict[str, str]:
    """Each word's clue. A word that is listed again with another clue keeps both."""
    clues: dict[str, dict[str, None]] = {}
    for word, clue in entries:
        if clue:
            clues.setdefault(word, {})[clue] = None
    return {word: "; ".join(each) for word, each in clues.items()}


def cuts_of(text: str, found: Container[str]) -> Iterator[tuple[Cut, list[Entry]]]:
    """The field's entries under each cut that it allows. `found` holds what stands in a grid nearby."""
    whole = _whole(text, found)
    yield Cut.WHOLE, [whole]
    if text.isalnum() or SPACED.fullmatch(text) or (whole.word == text and text in found):
        yield from ((cut, [whole]) for cut in (Cut.SEPARATED, Cut.SPACED))
        yield from [(Cut.CLUED, [whole])] * (text in found)  # in a list with clues, one word may have none
        return
    parts = word_and_clue(text, numbers=": " in text and text.partition(":")[0] in found) or word_and_aside(text)
    if parts and text.startswith(f"{parts[0]}:") and text.count(":") == 1 and len(parts[0]) > 2 and parts[0] in found:
        yield from ((Cut.CLUED, [Entry(*parts)]), *_placed(text, found))
        return  # its clue may well name other words of the grid
    is_headed = parts and names_a_list(parts[0], exactly=True) and names_many(parts[0]) and parts[0] not in found
    if parts and not is_headed:  # `Words: cat, dog` is no word with its clue, even if the grid lacks them
        yield Cut.CLUED, [Entry(unquoted(parts[0]), parts[1])]
        yield Cut.CLUE_FIRST, [Entry(unquoted(parts[1]), parts[0])]
    elif text.endswith(":"):  # its clue is missing
        yield Cut.CLUED, [whole]
    elif text.count(" ") > 2 and "," not in text[:30]:
        yield Cut.LED, [Entry(*text.split(" ", 1))]
    listed = _after_heading(text, found)
    pieces = separated(listed, found)
    pieces = [word for piece in pieces for word in _mended(piece, found)] if len(pieces) > 1 else pieces
    if len(pieces) > 1 or not parts or names_a_list(parts[0]):  # or else what precedes the one piece is its clue
        yield Cut.SEPARATED, [_whole(piece, found) for piece in pieces]
    if 3 * listed.count(",") <= listed.count(" "):
        yield Cut.SPACED, list(map(Entry, _phrases(re.split(r"[\s,;]+" if " " in listed else "-", listed), found)))
    yield from _placed(text, found)


def tells_a_place(text: str) -> bool:
    return _PLACE.search(_NUMBER.sub("", text)) is not None


def _placed(text: str, found: Container[str]) -> Iterator[tuple[Cut, list[Entry]]]:
    """The words of a line that says where they are."""
    if tells_a_place(text):
        words = [word for word in re.findall(r"[^\W\d_][^\s\d,;:()<>=@\"]+", text) if not _PLACE_WORD.fullmatch(word)]
        phrases = _phrases(words, found)
        placed = [phrase for phrase in phrases if phrase in found] or phrases[:1]
        if 2 * len(placed) >= len(phrases):
            yield Cut.PLACED, list(map(Entry, placed))


def texts_in(text: str) -> set[str]:
    """Whatever `cuts_of` might ask about, so that one search can answer it all."""
    asked = _Asked()
    for _, entries in cuts_of(text, asked):
        asked.update(entry.word for entry in entries)
    return asked


class _Asked(set[str]):
    """Finds nothing, and remembers what it was asked."""

    def __contains__(self, text: object) -> bool:
        self.add(str(text))
        return False


def _whole(text: str, found: Container[str]) -> Entry:
    """One entry. A remark or a clue comes off only if that is what keeps it from being found."""
    text = unquoted(unspaced(text) if SPACED.fullmatch(text) else text).removesuffix(":")
    text = text[:-1] if text.endswith(".") and text.count(".") == 1 and " " not in text else text
    if not text.isalnum() and text not in found:
        for word, clue in filter(None, (word_and_clue(text), word_and_aside(text), (text.strip("*†✓✔"), ""))):
            if word in found:
                return Entry(word, clue)
    return Entry(text)


def _mended(piece: str, found: Container[str]) -> list[str]:
    """A piece between commas, or its two words if a comma is missing: they stand in the grid, but only apart."""
    words = piece.split()
    are_apart = len(words) == 2 == sum(len(word) > 3 and word in found for word in words) and piece not in found
    return words if are_apart else [piece]


def _after_heading(text: str, found: Container[str]) -> str:
    """What follows `Words:`, `words = ` or a bare `Words` on the same line."""
    heading = re.match(r"([^,;:=]{1,80})[:=] *(?=\S)", text) or re.match(r"(\S+) (?=\S+ \S+ )", text)
    if heading and heading[1] not in found and (heading[0].rstrip()[-1] in ":=" or names_a_list(heading[1])):
        return text[heading.end() :]
    return text


def separated(text: str, found: Container[str]) -> list[str]:
    pieces = [unquoted(without_mark(piece)) for piece in _SEPARATOR.split(text)]
    pieces = list(filter(has_letter, pieces))
    if len(pieces) > 2 or (len(pieces) == 2 and "," in text):  # a sentence may name the words
        pieces[:1] = [_trimmed(pieces[0], found, lambda words, count: words[-count:])]
        last = pieces.pop().rstrip(".?!:")
        *others, last = [last] if last in found else list(filter(has_letter, _AND.split(last, maxsplit=1))) or [last]
        last = _trimmed(last, found, lambda words, count: words[:count])
        pieces += [*others, _WHERE.sub("", last) if others and last not in found else last]
    return pieces


def _trimmed(piece: str, found: Container[str], part: Callable[[list[str], int], list[str]]) -> str:
    """The entry at one end of a sentence, as in `Find the words cat` or `dog in the grid`."""
    words = piece.split()
    is_sentence = len(words) > 2 or names_a_list(piece)
    parts = [" ".join(part(words, count)) for count in range(min(len(words) - 1, _MOST_WORDS), 0, -1)]
    return next((text for text in [piece, *parts] if text in found), piece) if is_sentence else piece


def _phrases(words: list[str], found: Container[str]) -> list[str]:
    """The words, with those that stand in the grid together kept together."""
    words = [unquoted(word).rstrip(".") for word in map(without_mark, words) if has_letter(word)]
    phrases, at = [], 0
    while at < len(words):
        longer = (" ".join(words[at:end]) for end in range(min(at + _MOST_WORDS, len(words)), at + 1, -1))
        phrases.append(next(filter(found.__contains__, longer), words[at]))
        at += phrases[-1].count(" ") + 1
    return phrases
