"""Tell the word list from the title, the instructions and whatever else is printed near a grid.

Entries that the grid holds show where the list is and how it is set. Their neighbours in the same type are entries
too, so a word that is missing from the grid is kept, while a title that happens to be in it is not.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import median

from wordsearch.readers.picture.phrases import Phrase, looked_up, phrases_of
from wordsearch.readers.picture.runs import Runs
from wordsearch.readers.picture.text import Line

SIZE_RATIO = 1.45  # between two lines in one type, with and without tall letters
MOST_WORDS = 4  # in one entry
LEAST_UNPROVEN = 6  # entries of a list that the grid does not bear out

_HEADING = re.compile(
    r"^(the |find |hidden |secret |les |las )?(words?|palabras|palavras|mots|w[oö]rter|woorden|parole)\b"
    r"|\bword ?(list|bank|search)|www\.|https?|©|\.(com|org|net)\b|[:?]$",
    re.IGNORECASE,
)


def list_and_title(lines: list[Line], runs: Runs) -> tuple[list[Phrase], str | None]:
    phrases = _entries([looked_up(phrase, runs) for line in lines for phrase in phrases_of(line)], runs)
    listed = _proven(phrases, runs) or _unproven(phrases)
    return _in_order(listed), _title([phrase for phrase in phrases if phrase not in listed], listed)


def _entries(phrases: list[Phrase], runs: Runs) -> list[Phrase]:
    """The phrases, split where only a space stands between entries: in a running list, or between close columns."""
    whole = [phrase for phrase in phrases if phrase.found]
    splits = {phrase: list(_split(phrase, runs)) for phrase in phrases if not phrase.found and " " in phrase.text}
    splits = {phrase: parts for phrase, parts in splits.items() if _share_found(parts) > 0.6}
    is_running = sum(map(len, splits.values())) > 2 * len(whole)
    starts = [*whole, *(part for parts in splits.values() for part in parts)]

    def starts_column(part: Phrase) -> bool:
        return sum(abs(other.left - part.left) < 0.4 * part.size for other in whole) >= 2 or len(starts) < 3

    entries = []
    for phrase in phrases:
        parts = splits.get(phrase, [])
        is_split = parts and (is_running or len(parts) > 3 or all(map(starts_column, parts[1:])))
        entries += (
            parts if is_split else [replace(phrase, found=True) if parts and _share_found(parts) == 1 else phrase]
        )
    return entries


def _split(phrase: Phrase, runs: Runs) -> Iterator[Phrase]:
    """The longest stretches of words that the grid holds, and the words between them."""
    spans = [match.span() for match in re.finditer(r"\S+", phrase.text)]
    while spans:
        stretches = (phrase.part(spans[0][0], stop) for _, stop in reversed(spans[1:MOST_WORDS]))
        stretch = next((each for each in stretches if runs.place(each.text)), None)
        part = replace(stretch, found=True) if stretch else looked_up(phrase.part(*spans[0]), runs)
        del spans[: len(stretch.text.split()) if stretch else 1]
        if len(part.letters) > 1:
            yield part


def _share_found(phrases: list[Phrase]) -> float:
    return sum(len(each.letters) for each in phrases if each.found) / max(1, sum(len(each.letters) for each in phrases))


def _proven(phrases: list[Phrase], runs: Runs) -> list[Phrase]:
    """The blocks of phrases that the grid bears out, with the missing words among them."""
    groups = [*_groups(phrases, _is_stacked), *_groups(phrases, _is_abreast)]
    borne_out = {phrase for group in groups if len(group) > 1 and _share_found(group) >= 0.5 for phrase in group}
    found = [phrase for phrase in phrases if phrase.found]
    core = [phrase for phrase in found if phrase in borne_out]
    if sum(len(phrase.letters) - 3 for phrase in core) < 2:
        return [phrase for phrase in found if _stands_alone(phrase, phrases, runs)]
    size, style = median(phrase.size for phrase in core), _usual_style(core)
    typical = [phrase for phrase in phrases if _alike(phrase.size, size)]
    block = [
        phrase
        for group in _groups([each for each in typical if each.found], _is_near)
        if sum(len(each.letters) - 3 for each in group if each in borne_out) >= 2
        for phrase in group
    ]
    block += [phrase for phrase in core if phrase not in block and _is_between(phrase, block)]
    missing = [
        phrase
        for phrase in typical
        if phrase not in block and _could_be_entry(phrase) and (phrase in borne_out or len(phrase.letters) > 3)
    ]
    leading = _leading(block)
    while joining := [phrase for phrase in missing if _belongs(phrase, block, style, leading, phrase in borne_out)]:
        block += joining
        missing = [phrase for phrase in missing if phrase not in joining]
    return block


def _stands_alone(phrase: Phrase, phrases: list[Phrase], runs: Runs) -> bool:
    """Whether a phrase may be a list by itself: not a title, and not part of other text."""
    has_company = any(
        _is_stacked(phrase, other) or other.line is phrase.line for other in phrases if other is not phrase
    )
    is_likely_by_chance = len(runs.text) / len(set(runs.text)) ** len(phrase.letters) > 0.02 and len(set(runs.text)) > 8
    return phrase.y > 0 and phrase.size < 3 and not has_company and not is_likely_by_chance


def _could_be_entry(phrase: Phrase) -> bool:
    is_legible = phrase.sureness > 0.6 and not phrase.line.is_cut
    is_short = len(phrase.text.split()) <= MOST_WORDS and len(phrase.letters) > 2
    return phrase.found or (is_legible and is_short and not _HEADING.search(phrase.text))


def _belongs(phrase: Phrase, block: list[Phrase], style: str, leading: float, is_borne_out: bool) -> bool:
    """Whether a phrase is set as one more entry of the block would be."""
    if _is_between(phrase, block):
        return True
    if _style(phrase) != style:
        return False
    if any(other.line is phrase.line for other in block):
        return is_borne_out
    in_row = any(_is_abreast(phrase, other) for other in block)
    in_column = any(_is_stacked(phrase, other) and abs(phrase.y - other.y) < 1.2 * leading for other in block)
    has_spaces = " " in phrase.text and not any(" " in other.text for other in block)
    return (phrase.found and (in_row or in_column)) or (in_column and is_borne_out and (in_row or not has_spaces))


def _is_between(phrase: Phrase, block: list[Phrase]) -> bool:
    above_and_below = {other.y > phrase.y for other in block if _is_stacked(phrase, other)}
    left_and_right = {other.left > phrase.left for other in block if _is_abreast(phrase, other)}
    return len(above_and_below) == 2 or len(left_and_right) == 2


def _unproven(phrases: list[Phrase]) -> list[Phrase]:
    """Columns of short phrases, for a puzzle whose words do not run straight."""
    columns = _groups([phrase for phrase in phrases if _could_be_entry(phrase)], _is_stacked)
    listed = [
        each
        for column in columns
        if len(column) > 2 and median(len(each.text.split()) for each in column) == 1
        for each in column
    ]
    return listed if len(listed) >= LEAST_UNPROVEN else []


def _title(others: list[Phrase], listed: list[Phrase]) -> str | None:
    least = 1.25 * median([phrase.size for phrase in listed] or [1.6])
    large = [
        each for each in others if each.y < 0 and each.size > least and each.sureness > 0.9 and not each.line.is_cut
    ]
    if not large:
        return None
    first = max(large, key=lambda phrase: phrase.size)
    return " ".join(
        each.text for each in sorted(large, key=lambda each: each.left) if each is first or _is_abreast(each, first)
    )


def _in_order(listed: list[Phrase]) -> list[Phrase]:
    """Down each column in turn, or along the lines of a running list."""
    if 2 * len({id(phrase.line) for phrase in listed}) <= len(listed):
        rows = sorted(_groups(listed, _is_abreast), key=lambda row: row[0].y)
        return [phrase for row in rows for phrase in sorted(row, key=lambda each: each.left)]
    columns = sorted(_groups(listed, _is_stacked), key=lambda column: column[0].centre)
    return [phrase for column in columns for phrase in sorted(column, key=lambda each: each.y)]


def _style(phrase: Phrase) -> str:
    return (
        "capitals"
        if 2 * sum(map(str.isupper, phrase.text)) > len(phrase.letters)
        else "title"
        if phrase.text[0].isupper()
        else "small"
    )


def _usual_style(phrases: list[Phrase]) -> str:
    styles = list(map(_style, phrases))
    return max(sorted(set(styles)), key=styles.count)


def _leading(block: list[Phrase]) -> float:
    gaps = [
        min(below)
        for each in block
        if (below := [b.y - each.y for b in block if b.y > each.y and _is_stacked(each, b)])
    ]
    return median(gaps or [0])


def _alike(size: float, other: float) -> bool:
    return 1 / SIZE_RATIO < size / other < SIZE_RATIO


def _is_stacked(a: Phrase, b: Phrase) -> bool:
    """Whether one is just below the other, flush left, flush right or centred."""
    size = (a.size + b.size) / 2
    offset = min(abs(a.left - b.left), abs(a.right - b.right), abs(a.centre - b.centre))
    return 0.4 * size < abs(a.y - b.y) < 2.8 * size and offset < 0.6 * size and _alike(a.size, b.size)


def _is_abreast(a: Phrase, b: Phrase) -> bool:
    size = (a.size + b.size) / 2
    gap = max(a.left - b.right, b.left - a.right)
    return a is not b and abs(a.y - b.y) < 0.4 * size and gap < 12 * size and _alike(a.size, b.size)


def _is_near(a: Phrase, b: Phrase) -> bool:
    size = (a.size + b.size) / 2
    return _is_abreast(a, b) or (abs(a.y - b.y) < 2.8 * size and max(a.left - b.right, b.left - a.right) < size)


def _groups(phrases: list[Phrase], linked: Callable[[Phrase, Phrase], bool]) -> list[list[Phrase]]:
    groups: list[list[Phrase]] = []
    for phrase in phrases:
        touching = [group for group in groups if any(linked(phrase, other) for other in group)]
        groups = [group for group in groups if group not in touching]
        groups.append([each for group in touching for each in group] + [phrase])
    return groups
