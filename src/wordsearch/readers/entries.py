"""Step 3: a line outside the grid as a heading, a sentence, a line of an answer key, or the list's entries."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from wordsearch.model.letters import has_letter
from wordsearch.readers.evidence import SAMPLE, Evidence
from wordsearch.readers.headings import case_of, is_heading, names_a_key, names_a_list
from wordsearch.readers.rows import SEPARATORS

_BULLET = r"[•◦·●○■□▪▫◆◇►▶➢➤→☐☑☒✓✔✗❏❑▢◻◯⬜★☆\uf000-\uf0ff]\ufe0f?"
_MARK = (
    rf"(?<![^\s,;|])(?:{_BULLET}|\[[ xX]?\]|\( ?\)|_{{2,}}(?= ?\w)|\(?\d{{1,7}}(?:\)|\.-?(?!\d)))"
    r"|(?:^|(?<=[ ,] )|(?<=[\t|;]))(?:[-*+–—>](?= )|[a-z][.)](?= )|\d{1,7}(?: ?[-–:]) (?=\D))"
)
_COLUMN = r"[\t|]+|\s{2,}| [/*] "
_COMMA = r"(?:[;，、،；]|,(?!\d{3}\b(?!\d*,\d{1,2}\b)))"
_CLUE = r" [-–—=]+>? |: | ?= ?| \("
_PLACE = r"\d+\s*[,:;]\s*\d+|\s\d+\s+\d+\b| \W?[A-Z]\d+\b.*\b[A-Z]\d+\b|(?i:\b(?:row|col|column)\b\W*\d)"
_AND = frozenset("and or & y e et und en och og i a ja ve és и і και".split())
_ENDS = tuple(".!?:。！？：")


class Role(Enum):
    ENTRIES = auto()
    HEADING = auto()
    PROSE = auto()
    KEY = auto()


class Line(NamedTuple):
    role: Role
    text: str
    entries: Sequence[str] = ()
    marked: bool = False  # by a bullet, a number or a tick box


def likely_entries(lines: Sequence[str]) -> Iterator[str]:
    """The texts that reading these lines will probably ask the grid about."""
    for line in lines:
        if line.isalpha():
            yield line
        elif "\n" not in line:
            for piece in re.split(rf"{_COLUMN}|{_COMMA}|[:\"]", _unmarked(line[:2000])):
                tokens = piece.split()
                yield from (piece.strip(), *tokens, *map(" ".join, pairwise(tokens)))


def lines_of(paragraph: Sequence[str], grid: Evidence) -> list[Line]:
    """The paragraph's lines, understood. What most of them do settles what one of them means."""
    texts = [line.strip(SEPARATORS) for line in paragraph]
    if all(map(str.isalpha, texts)):
        return [Line(Role.ENTRIES, text, [text]) for text in texts]
    texts = _without_numbers(texts, grid)
    bare = [text if text.isalpha() or "\n" in text else _unmarked(text) for text in texts]
    listed = len(bare) > 2 and sum(not re.search(rf"{_COMMA}|{_COLUMN}", text) for text in bare[:SAMPLE]) * 2 > len(
        bare[:SAMPLE]
    )
    column = _word_column(bare, grid)
    lines = []
    for text, plain in zip(texts, bare, strict=True):
        if "\n" in text:
            lines.append(Line(Role.ENTRIES, "", _one_a_line(text)))
        elif column is not None and len(fields := _fields(plain)) > max(1, column):
            lines.append(Line(Role.ENTRIES, text, [fields[column]], marked=text != plain))
        else:
            lines += _understood(text, plain, grid, listed)
    return _with_spaces_settled(lines, grid)


def _one_a_line(text: str) -> list[str]:
    entries = list(filter(None, map(str.strip, text.split("\n"))))
    return entries if all(map(str.isalnum, entries)) else [e for e in entries if e.isalnum() or has_letter(e)]


def _without_numbers(texts: list[str], grid: Evidence) -> list[str]:
    """The lines less a bare number or a dash that leads most of them, or a count that trails them."""
    sample = texts[:SAMPLE]
    patterns = [r"^\d+[ \t,;|]+(?=[^\W\d])", r"^[-*](?=[^\W\d])", r"^o[ \t]+(?=\w\w)"]
    for pattern in patterns + [r"(?<=[^\W\d]) \(?\d+\)?$"] * (not grid.has_digits):
        if sum(bool(re.search(pattern, text)) for text in sample) > max(1, 0.6 * len(sample)):
            texts = [re.sub(pattern, "\t", text) for text in texts]
    return texts


def _unmarked(text: str) -> str:
    """The text with a tab in place of each bullet, number and tick box, and without Markdown's emphasis."""
    return re.sub(_MARK, "\t", re.sub(r"(\*\*|`|~~)(\w[^*`~]*)\1", r"\2", text))


def _fields(text: str) -> list[str]:
    fields = re.split(rf"{_COLUMN}|{_COMMA}|{_CLUE}", text)
    return [field for field in map(_trimmed, fields) if has_letter(field)]


def _word_column(texts: Sequence[str], grid: Evidence) -> int | None:
    """In a table of words with their clues, translations or kinds: the one column that holds the words."""
    table = [fields for text in texts[:SAMPLE] if "\n" not in text and len(fields := _fields(text[:2000])) > 1]
    if len(table) < max(2, 0.6 * len(texts[:SAMPLE])) or any(re.search(_PLACE, text[:200]) for text in texts[:2]):
        return None
    if grid.grid is None:
        return 0 if sum(len(" ".join(row[1:]).split()) > len(row) + 2 for row in table) * 2 > len(table) else None
    for column in (0, 1, -1):
        others = [field for row in table for field in row if field is not row[column]]
        wordy = sum(" " in field for field in others) * 2 > len(others)
        if (len(table) > 2 or wordy) and grid.share([row[column] for row in table]) >= 0.5:
            tokens = [token for field in others for token in field.split()]
            return column if grid.share(others) < 0.1 and grid.share(tokens) < 0.3 else None
    return None


def _understood(text: str, plain: str, grid: Evidence, listed: bool) -> Iterator[Line]:
    if text.isalpha():
        yield Line(Role.ENTRIES, text, [text])
        return
    bare = _trimmed(plain.strip(SEPARATORS))
    if re.match(r"#+ |#{2,}|//", text) or bare.endswith((":", "：")):
        yield Line(Role.HEADING, text)
        return
    label, *rest = re.split(r":(?![\d/])|：", bare, maxsplit=1)
    if rest and has_letter(label) and not re.search(_PLACE, label) and bare not in grid:
        if label in grid and not names_a_list(label) and grid.share(rest[0].replace(",", " ").split()) < 0.5:
            yield Line(Role.KEY if re.search(r"\d", rest[0]) else Role.ENTRIES, text, [label.strip()])
            return
        if grid.grid is not None or names_a_list(label) or re.search(_COMMA, rest[0]):
            yield Line(Role.HEADING, f"{label}:")
            plain, text, bare = rest[0], rest[0].strip(), rest[0].strip()
    if re.search(_PLACE, bare) and re.search(r"[^\W\d]{2}", bare) and bare not in grid:
        yield Line(Role.KEY, text, _keyed(bare, grid))
    elif entries := _entries(plain, grid, listed):
        role = Role.PROSE if _is_prose(bare, entries, grid) else Role.ENTRIES
        yield Line(role, text, entries, marked=plain.lstrip(" ").startswith("\t"))
    elif has_letter(bare):
        yield Line(Role.PROSE, text)


def _keyed(text: str, grid: Evidence) -> list[str]:
    """The words that a line of an answer key places."""
    texts = re.findall(r"[^\W\d]{3,}(?:[ '-][^\W\d]{3,})*", text[:2000])
    return [t for text in texts for t in ([text] if text in grid else text.split()) if t in grid and not names_a_key(t)]


def _entries(text: str, grid: Evidence, listed: bool) -> list[str]:
    """The entries between gaps and commas. A comma stays where it is part of a phrase that is in the grid."""
    if not grid.has_digits and re.fullmatch(r"\W*\d{1,3}(?:[\s,;|x×]+\d{1,3})+\W*", text):
        return []
    if grid.grid is not None and re.fullmatch(r"(?:\W*(?:[A-Za-z]|\d+)\b){4,}\W*", text[:200]) and not grid.has_digits:
        return [text.strip()] if text in grid else []
    pieces = re.split(r"""(?<!\w)(["'])(.+?)\1(?!\w)""", text) if '"' in text or "'" in text else []
    if len(pieces) > 4 and not any(map(has_letter, pieces[::3])):
        columns, listed = pieces[2::3], True
    else:
        columns = re.split(_COLUMN, text)
    entries = []
    for column in map(_trimmed, columns):
        parts = (
            re.split("[,;]" if grid.has_digits and not listed else _COMMA, column)
            if column.isascii()
            else re.split(_COMMA, column)
        )
        if len(parts) > 1 and not (len(parts) < 4 and listed and column in grid):
            entries += _series([_trimmed(part) for part in parts], grid)
        else:
            entries.append(column)
    entries = [entry for entry in entries if entry.isalnum() or has_letter(entry)]
    if len(entries) > 1 and not grid.has_digits:
        return [entry for entry in entries if not (entry.isdigit() and len(entry) < 4)]
    return entries


def _series(parts: list[str], grid: Evidence) -> list[str]:
    """A series within a sentence: Find the words cat, dog and fox."""
    first, last = parts[0].split(), parts[-1].removesuffix(".").split()
    if parts[-1].count(".") == 1:
        parts[-1] = parts[-1].removesuffix(".")
    ands = [at for at, token in enumerate(last[:-1]) if token.lower() in _AND]
    pair = [" ".join(last[: ands[0]]), " ".join(last[ands[0] + 1 :])] if ands else []
    if pair and parts[-1] not in grid and (last[0] == "and" or grid.share(pair)):
        parts[-1:] = pair
    if len(first) > 1 and names_a_list(" ".join(first[:-1])) and parts[0] not in grid and first[-1] in grid:
        parts[0] = first[-1]
    return parts


def _trimmed(text: str) -> str:
    """The text without the quotes and brackets of a CSV file or a program, and without a line to write on."""
    text = text.strip()
    if text.isalpha():
        return text
    text = text.rstrip("_ ") if text.endswith("__") else text
    text = text.strip('"“”„«»[]{} ').replace('""', '"') if text.count('"') != 2 or text[0] == '"' else text
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] and text[0] in "'*_" else text


def _is_prose(text: str, entries: Sequence[str], grid: Evidence) -> bool:
    if len(entries) == 1 and " " not in entries[0] and not re.search(r"://|www\.|__|\w@\w|©", text):
        return False
    tokens = [token for entry in entries[:SAMPLE] for token in entry.split()]
    if all(len(token) > 2 and token.isalpha() for token in tokens) and len(set(map(case_of, tokens))) == 1:
        return len(tokens) > 4 and names_a_list(text) and grid.share(tokens) < 0.5
    longest = max(len(entry.split()) for entry in entries[:SAMPLE])
    if grid.grid is None:
        return "__" in text or (longest > 4 and text.endswith(_ENDS))
    seems = longest > 4 or (longest > 1 and text.endswith(_ENDS)) or re.search(r"://|www\.|__|\w@\w|©|\]\(", text)
    return bool(seems) and grid.share(entries) < 0.5 and grid.share(tokens) < 0.5


def _with_spaces_settled(lines: list[Line], grid: Evidence) -> list[Line]:
    """One phrase or several words? A phrase, unless the grid holds its words apart."""
    entries = [entry for line in lines if line.role is Role.ENTRIES and line.text for entry in line.entries]
    spaced = {entry: entry.split() for entry in entries if " " in entry}
    if not spaced or (grid.is_large and len(spaced) * 3 < len(entries)):
        return lines
    grid.expect(spaced)
    grid.expect(token for tokens in spaced.values() for token in tokens[:SAMPLE])
    spaced = {entry: tokens for entry, tokens in spaced.items() if entry not in grid and not is_heading(entry)}
    found = {entry: sum(token in grid for token in tokens[:SAMPLE]) for entry, tokens in spaced.items()}
    apart = {entry for entry, tokens in spaced.items() if found[entry] == len(tokens) and max(map(len, tokens)) > 2}
    # Where spaces part most of the words, they part the absent ones too.
    if len(entries) == len(spaced) == 1:
        if len(spaced[entries[0]]) > (3 if grid.grid else 2) or grid.share(spaced[entries[0]]):
            apart.update(spaced)
    elif sum(count for count in found.values() if count > 1) > max(2, len(entries) - len(spaced)):
        apart.update(entry for entry in spaced if found[entry] or not names_a_list(entry))
    split = {entry: _words_and_phrases(spaced[entry], grid) for entry in apart}
    return [
        line._replace(entries=[word for entry in line.entries for word in split.get(entry) or [entry]])
        if split and line.role is Role.ENTRIES and line.text
        else line
        for line in lines
    ]


def _words_and_phrases(tokens: list[str], grid: Evidence) -> list[str]:
    """Words on one line, with neighbours put together where they stand together in the grid."""
    tokens = [token for token in map(_trimmed, tokens) if has_letter(token)]
    if len(tokens) > SAMPLE:
        return tokens
    known = {token.lower() for token in tokens}
    words = tokens[:1]
    for token in tokens[1:]:
        phrase = f"{words[-1]} {token}"
        if phrase in grid and phrase.replace(" ", "").lower() not in known:
            words[-1] = phrase
        else:
            words.append(token)
    return words
