"""The ways to cut a line into entries. The rules for a word list come first, and the grid may prefer another way."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence

from wordsearch.model import has_letter
from wordsearch.readers.finder.evidence import CHANCE, PROOF, Evidence, length_of
from wordsearch.readers.lists.entries import (
    BULLETS,
    CLUE_MARK,
    Entry,
    as_meant,
    most,
    with_bracketed_clues,
    without_marks,
    words_and_clues,
)

Cut = Callable[[str, Evidence], list[Entry]]

_LONGEST_PHRASE = 4  # words
_SEPARATOR = re.compile(rf"\s*(?:[,;，、{BULLETS}]|\s\s+|\s[/|-]\s|(?<!\S)\d{{1,3}}[.)]\s)\s*")
_AND = re.compile(r"(?:^|\s)(?:and|y|e|et|und|en|i|и|&)\s")
_ROUND_A_WORD = " .:?![]'\"*"


def entries_of(texts: Sequence[str], evidence: Evidence, others: Container[str]) -> tuple[list[list[Entry]], bool]:
    """Each line's entries, and whether those are the lines as written. `others` are the page's other lines."""
    texts = without_marks(texts)
    written = with_bracketed_clues([Entry(as_meant(word), clue) for word, clue in words_and_clues(texts)])
    evidence.look_for(entry.word for entry in written)
    if all(entry.word in evidence for entry in written) and (len(texts) > 1 or "," not in texts[0]):
        return [[entry] for entry in written], True
    evidence.look_for(piece for text in texts if not text.isalnum() for piece in _pieces_of(text))
    ways = [[[entry], *(cut(text, evidence) for cut in _CUTS)] for text, entry in zip(texts, written, strict=True)]
    votes = Counter({0: 0})
    for options in ways:
        vote = _vote(options, evidence)
        votes[vote] += _letters_found(options[vote], evidence)
    way = votes.most_common(1)[0][0]
    chosen = [entry for options in ways for entry in options[way]]
    is_by_chance = sum(map(evidence.saved, {entry.word for entry in chosen})) <= PROOF / 2
    if is_by_chance or (way and not are_spelt(chosen, evidence)):
        way = 1 + _CUTS.index(_at_separators) if most(map(_is_a_series, written)) else 0
    if way:
        return [options[way] for options in ways], False
    return [_mended(options, others, evidence) for options in ways], True


def _vote(options: list[list[Entry]], evidence: Evidence) -> int:
    """The way that finds most of a line's letters. Chance finds a few, so each way must find more than the last."""
    is_a_label = len(options[3]) > 1 and all(entry.word in evidence for entry in options[3])
    if options[0][0].word in evidence and not is_a_label:
        return 0
    return max(range(len(options)), key=lambda way: _letters_found(options[way], evidence) - 0.7 * way)


def are_spelt(entries: Sequence[Entry], evidence: Evidence) -> bool:
    """Whether the grid mostly spells them. It need not spell half their letters, as absent ones are often long."""
    return _letters_found(entries, evidence) > 0.4 * sum(length_of(entry.word) for entry in entries)


def _letters_found(entries: Sequence[Entry], evidence: Evidence) -> int:
    return sum(length_of(word) for word, *_ in entries if evidence.saved(word) > CHANCE)


def _is_a_series(entry: Entry) -> bool:
    separators = len(_SEPARATOR.findall(entry.clue))
    return (
        0 < len(_SEPARATOR.findall(entry.word)) >= entry.word.count(" ") / 3
        or 0 < entry.clue.count(" ") <= 2 * separators
    )


def _mended(options: list[list[Entry]], others: Container[str], evidence: Evidence) -> list[Entry]:
    """A line among whole entries stays whole, unless it is absent and all of its pieces are new words of the grid."""
    written, swapped, started, separated, spaced = options
    if written[0].word not in evidence:
        is_remark = started and not written[0].word.removeprefix(started[0].word).strip()[:1].isalnum()
        for entries in (swapped, separated, started if is_remark else spaced):
            if entries and all(evidence.saved(word) > CHANCE and word not in others for word, *_ in entries):
                return entries
    return written


def _pieces_of(text: str) -> Iterator[str]:
    """Most of what the cuts will ask for."""
    words = _words_in(text)
    yield from (" ".join(words[at:end]) for at in range(len(words)) for end in range(at + 1, at + _LONGEST_PHRASE + 1))
    yield from (piece.strip(_ROUND_A_WORD) for piece in _SEPARATOR.split(text))
    yield from words_and_clues([text])[0]


def _words_in(text: str) -> list[str]:
    words = (word.strip(_ROUND_A_WORD) for word in re.split(r"[\s/]+", _SEPARATOR.sub(" ", text)))
    return list(filter(has_letter, words))


def _unlabelled(text: str) -> str:
    return re.split(r"[:：]\s*(?=\S)", text, maxsplit=1)[-1]


def _clue_first(text: str, evidence: Evidence) -> list[Entry]:
    clue, word = words_and_clues([text])[0]
    is_one_word = word and not _SEPARATOR.search(word)
    return [Entry(word, clue) if is_one_word else Entry(clue, word)]


def _at_separators(text: str, evidence: Evidence) -> list[Entry]:
    """The line may be a sentence, with other words before the first entry and round the last."""
    pieces = [piece.strip(_ROUND_A_WORD).removeprefix("- ") for piece in _SEPARATOR.split(_unlabelled(text))]
    pieces = list(filter(has_letter, pieces))
    if len(pieces) > 1 and pieces[-1] not in evidence:
        pieces[-1:] = filter(None, _AND.split(pieces[-1], maxsplit=1))
    if len(pieces) > 2 and text.endswith((".", ":", "?", "!")):
        first, last = pieces[0].split(), pieces[-1].split()
        endings = (" ".join(first[at:]) for at in range(max(0, len(first) - _LONGEST_PHRASE), len(first)))
        pieces[0] = next(filter(evidence.__contains__, endings), pieces[0])
        pieces[-1] = " ".join(last[: _spelt_start(last, evidence) or None])
    return list(map(Entry, pieces))


def _at_spaces(text: str, evidence: Evidence) -> list[Entry]:
    if len(re.findall("[,;]", text)) > 1:
        return _at_separators(text, evidence)
    words, entries, at = _words_in(_unlabelled(text)), [], 0
    while at < len(words):
        count = _spelt_start(words[at : at + _LONGEST_PHRASE], evidence) or 1
        entries.append(Entry(" ".join(words[at : at + count])))
        at += count
    return entries


def _at_its_start(text: str, evidence: Evidence) -> list[Entry]:
    """What follows the word is its clue, or else its place or a remark."""
    head = re.split(rf"{CLUE_MARK.pattern}|\s*[(\[@*:]|\s\d", text, maxsplit=1)[0]
    words = _words_in(head)
    word = " ".join(words[: _spelt_start(words, evidence) or None])
    rest = text.removeprefix(word).strip()
    return [Entry(word, rest if re.fullmatch(r"\w[^\d_]* [^\d_]+", rest) else "")] if word else []


def _spelt_start(words: Sequence[str], evidence: Evidence) -> int:
    """How many of the first words the grid spells as one phrase."""
    counts = range(min(len(words), _LONGEST_PHRASE), 0, -1)
    return next((count for count in counts if " ".join(words[:count]) in evidence), 0)


_CUTS: list[Cut] = [_clue_first, _at_its_start, _at_separators, _at_spaces]
