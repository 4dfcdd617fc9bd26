"""The entries on a line of the list. Gaps and marks always part them; the grid decides on commas and spaces."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordsearch.model import Direction
from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import case_of, is_heading, names_a_list

_BULLET = r"[•◦·●○■□▪▫◆◇►▶➢➤→☐☑☒✓✔✗❏❑▢◻◯⬜★☆\uf000-\uf0ff]\ufe0f?"
_BOX_OR_NUMBER = r"\[[ xX]?\]|\( ?\)|__+(?= ?\w)|\(?\d{1,7}(?:\)|\.-?(?!\d))"
_DASH_OR_LETTER = r"[-*+–—>](?= )|[a-z][.)](?= )|\d{1,7} ?[-–:] (?=\D)"  # marks only where an entry begins
_MARK = rf"(?<![^\s,;|])(?:{_BULLET}|{_BOX_OR_NUMBER})|(?:^|(?<=[ ,] )|(?<=[\t|;]))(?:{_DASH_OR_LETTER})"
_LOOSE_MARKS = (r"^\d+[ \t,;|]+(?=[^\W\d])", r"^[-*](?=[^\W\d])", r"^o[ \t]+(?=\w\w)", r"(?<=[^\W\d]) \(?\d+\)?$")
_GAP = r"[\t|]+|\s\s+| [/*] "
_COMMA = r"[,;，、،；]"
_CLUE = r" [-–—=]+>? |: | ?= ?| \("
_FIELD = r"""(\w+)["']?: *(["'])(.+?)\2"""
_WHERE = r" (?:in|inside|on|below|above|here|hidden|are|en|dans|im|na|no|nel|nella)\b"  # what follows a series
_COMPASS = frozenset(map(str, Direction))
_AND = frozenset(("and", "or", "&", "y", "e", "et", "und", "en", "och", "og", "i", "a", "ja", "ve", "és", "и", "και"))


def likely_entries(lines: Sequence[str]) -> Iterator[str]:
    """The texts that reading these lines will probably ask the grid about."""
    for line in lines:
        if line.isalpha():
            yield line
        elif "\n" not in line:
            for piece in re.split(rf'{_GAP}|{_COMMA}|[:"]', _unmarked(line[:2000])):
                tokens = piece.split()
                yield from (piece.strip(), *tokens, *map(" ".join, pairwise(tokens)))


def unmarked(texts: Sequence[str]) -> list[str]:
    """The lines with a tab for each bullet, number and tick box. A bare number is a mark if most lines have one."""
    sample = texts[:SAMPLE]
    for mark in _LOOSE_MARKS:
        if sum(bool(re.search(mark, text)) for text in sample) > max(1, 0.6 * len(sample)):
            texts = [re.sub(mark, "\t", text) for text in texts]
    return [text if text.isalpha() or "\n" in text else _unmarked(text) for text in texts]


def is_one_a_line(texts: Sequence[str]) -> bool:
    single = sum(not re.search(rf"{_COMMA}|{_GAP}", text.strip()) for text in texts[:SAMPLE])
    return len(texts) > 2 and single * 2 > len(texts[:SAMPLE])


def entries_of(text: str, grid: Evidence, one_a_line: bool) -> list[str]:
    """The entries between gaps and commas. In a list that does not use commas, one may be part of a phrase."""
    quotes = re.split(r"""(?<!\w)(["'])(.{1,999}?)\1(?!\w)""", text) if '"' in text or "'" in text else []
    is_quoted = len(quotes) > 4 and not any(map(has_letter, quotes[::3]))
    entries = []
    for column in map(trimmed, quotes[2::3] if is_quoted else re.split(_GAP, text)):
        parts = re.split(_COMMA, column)
        if len(parts) == 1 and not one_a_line and len(pieces := re.split("[/:-]", column)) > 3 and column not in grid:
            parts = pieces if grid.share(pieces) > 0.5 else parts
        may_be_phrase = (one_a_line or is_quoted) and len(parts) < 4
        if len(parts) == 1 or (may_be_phrase and (column in grid or (grid.grid is None and is_quoted))):
            entries.append(column)
        else:
            entries += _series(list(map(trimmed, parts)), grid)
    entries = [entry for entry in entries if entry.isalnum() or has_letter(entry)]
    if len(entries) > 1 and not grid.has_digits:
        return [entry for entry in entries if not (entry.isdigit() and len(entry) < 4)]
    return entries


def sentence_entries(text: str, grid: Evidence) -> list[str]:
    """The entries of a line that is known to be a sentence or a heading."""
    parts = _series(list(map(trimmed, re.split(_COMMA, _unmarked(text[:2000].lstrip("# "))))), grid)
    return [trimmed(part) for part in parts if has_letter(part)]


def fields_of(text: str) -> list[str]:
    """The line as a row of a table, in which a word may have a clue, a translation or a kind."""
    return [field for field in map(trimmed, re.split(rf"{_GAP}|{_COMMA}|{_CLUE}", text)) if has_letter(field)]


def word_column(texts: Sequence[str], grid: Evidence) -> int | None:
    """If the lines are a table in which only one column holds words to find: that column."""
    texts = texts[:SAMPLE]
    table = [fields for text in texts if "\n" not in text and len(fields := fields_of(text[:2000])) > 1]
    if len(table) < max(2, 0.6 * len(texts)):
        return None
    if grid.grid is None:
        return 0 if sum(len(" ".join(row[1:]).split()) > len(row) + 2 for row in table) * 2 > len(table) else None
    for column in (0, 1, -1):
        others = [field for row in table for field in row if field is not row[column] and field not in _COMPASS]
        tokens = [token for field in others for token in field.split()]
        if (len(table) > 2 or len(tokens) > 2 * len(others)) and grid.share([row[column] for row in table]) >= 0.5:
            return column if grid.share(others) < 0.1 and grid.share(tokens) < 0.3 else None
    return None


def parted_by_spaces(entries: Sequence[str], grid: Evidence) -> dict[str, list[str]]:
    """The entries of a paragraph that are several words, with those words. The rest of the spaced ones are phrases."""
    spaced = {entry: entry.split() for entry in entries if " " in entry}
    if not spaced or (grid.is_large and len(spaced) * 3 < len(entries)):
        return {}
    grid.expect([*spaced, *(token for tokens in spaced.values() for token in tokens[:SAMPLE])])
    spaced = {entry: tokens for entry, tokens in spaced.items() if entry not in grid and not is_heading(entry)}
    found = {entry: sum(token in grid for token in tokens[:SAMPLE]) for entry, tokens in spaced.items()}
    if len(entries) == len(spaced) == 1:
        tokens = spaced[entries[0]]
        apart = list(spaced) if len(tokens) > (3 if grid.grid else 2) or grid.share(tokens) else []
    elif sum(count for count in found.values() if count > 1) > max(2, len(entries) - len(spaced)):
        # Where spaces part most of the words, they part the absent ones too.
        apart = [entry for entry in spaced if found[entry] or not names_a_list(entry)]
    else:
        apart = [entry for entry, tokens in spaced.items() if found[entry] == len(tokens) and max(map(len, tokens)) > 2]
    return {entry: _words_and_phrases(spaced[entry], grid) for entry in apart}


def trimmed(text: str) -> str:
    """The text without the quotes and brackets of a CSV file or a program, and without a line to write on."""
    text = text.strip()
    if text.isalpha():
        return text
    if text.endswith("__"):
        text = text.rstrip("_ ")
    if text.count('"') != 2 or text[0] == '"':
        text = text.strip('"“”„«»[]{} ').replace('""', '"')
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "'*_" else text


def _unmarked(text: str) -> str:
    if text.startswith("{"):  # a program's record, such as {word: "cat", row: 1}
        text = next((value for key, _, value in re.findall(_FIELD, text[:2000]) if names_a_list(key)), text)
    return re.sub(_MARK, "\t", re.sub(r"(\*\*|`|~~)(\w[^*`~]*)\1", r"\2", text))


def _series(parts: list[str], grid: Evidence) -> list[str]:
    """The words of a series that may be a sentence: Find the words cat, dog and fox in this grid."""
    is_ended = parts[-1].endswith((".", ":", "!", "?")) and parts[-1].count(".") < 2
    opening = parts[0].split()[:-1]
    is_told = (names_a_list(" ".join(opening)) or (is_ended and len(opening) > 1)) and parts[0] not in grid
    if is_ended:
        parts[-1] = re.split(_WHERE, parts[-1][:-1])[0] if is_told else parts[-1].removesuffix(".")
    last = parts[-1].split()
    for at, token in enumerate(last[:-1][:20]):
        pair = [" ".join(last[:at]), " ".join(last[at + 1 :])]
        if token.lower() in _AND and parts[-1] not in grid and (last[0] == "and" or grid.share(pair)):
            parts[-1:] = pair
            break
    if is_told and (first := parts[0].split()[-20:]):
        endings = [" ".join(first[at:]) for at in range(len(first))]
        after = max((at for at, token in enumerate(first[:-1], 1) if names_a_list(token)), default=0)
        # With no grid to bear it out, an entry is kept whole.
        absent = endings[after] if is_ended and grid.share(parts[1:]) >= 0.5 else parts[0]
        parts[0] = next((text for text in endings if len(text) > 2 and text in grid), absent)
    return parts


def _words_and_phrases(tokens: list[str], grid: Evidence) -> list[str]:
    """Words on one line, with neighbours put together where they stand together in the grid."""
    tokens = [token for token in map(trimmed, tokens) if has_letter(token)]
    if len(tokens) > SAMPLE or grid.is_large:
        return tokens
    if tokens[1:] and is_heading(tokens[0]) and tokens[0] not in grid and case_of(tokens[0]) != case_of(tokens[1]):
        del tokens[0]
    known = {token.lower() for token in tokens}
    words = tokens[:1]
    for token in tokens[1:]:
        if f"{words[-1]} {token}" in grid and (words[-1] + token).lower() not in known:
            words[-1] += f" {token}"
        else:
            words.append(token)
    return words
