"""A line as a row of cells, with whatever stands beside them."""

import csv
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordsearch.model.letters import has_letter, letters_of, may_join

SEPARATORS = "\t|,; "

_WRAPPERS = str.maketrans(dict.fromkeys("[]{}()\"'`‘’“”", " "))
_LABEL = r"\W*(?:[^\W\d]{0,6} ?\d+|\w)\W*"
_PACKED_LABEL = r"^\W*\d+[.:)]?(?= +\S{3})|^\s*[^\W\d]{0,6} ?\d+ ?[:)=]|^\s*[-*>•](?= \S{3})|(?<=\S{3}) \d+$"


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    places: Sequence[int]  # of the cells along the line: fields or characters
    beside: str = ""
    packed: bool = False

    def part(self, start: int | None, stop: int | None) -> "Row":
        return self._replace(cells=self.cells[start:stop], places=self.places[start:stop])

    @property
    def text(self) -> str:
        return self.cells if isinstance(self.cells, str) else "".join(self.cells)


def separated_row(number: int, line: str, separator: str) -> Row | None:
    """The line's longest run of cells, if this separator parts them."""
    if "\n" in line or not line.strip():
        return None
    if separator not in line and (len(line) > 8 or (len(line) > 2 and line.isalpha())):
        return None
    if row := regular_row(number, line, separator):
        return row
    if separator == " ":
        line = line.expandtabs() if "\t" not in line.strip() else line.replace("\t", "    ")
    fields, places = _spaced_fields(line) if separator == " " else _delimited_fields(line, separator)
    kinds = "".join(map(_kind, fields))
    if (long_label := re.match(" *(?=w ?1{9})", kinds)) and fields[long_label.end()].isdigit():
        kinds = kinds.replace("w", "2", 1)
    # A bullet, number or initial goes with the word that it touches, and a lone short word is a word.
    kinds = re.sub(r"(?<= )[12]{1,2}(?=[3w])|(?<=[3w])[12]{1,2}(?= )|(?<=1 )2(?= *$)", lambda m: "w" * len(m[0]), kinds)
    runs = list(re.finditer(r"[12](?: *[12]|3[12])*", kinds))
    if not runs:
        return None
    run = max(runs, key=lambda run: len(run[0]) - run[0].count(" "))
    start, stop = run.span()
    if separator == " ":
        before, after = line[: places[start]], re.sub(r"^\S+", "", line[places[stop - 1] :].replace("|", " | "))
    else:
        before, after = "\t".join(fields[:start]), "\t".join(fields[stop:])
    beside = _beside(before, after)
    if beside and run[0].count("1") < 2 * (run[0].count("2") + run[0].count("3")):
        return None
    filled = [at for at in range(start, stop) if fields[at]]
    row = Row(number, [fields[at] for at in filled], [places[at] for at in filled], beside)
    return None if beside and len(filled) < 3 and not has_letter(row.text) else row


def packed_row(number: int, line: str, which: int = 0) -> Row | None:
    """The first (0) or last (-1) unbroken text of the line, as a row with no separators."""
    text = line.strip()
    if not text or "\n" in text:
        return None
    if text[0].isdigit() and re.fullmatch(r"\d{1,4}[x×]\d{1,4}", text):
        return None
    if not any(map(text.__contains__, "\t|,; \"'[:=")):
        return _packed(number, text, line.index(text[0]), "")
    bare = re.sub(_PACKED_LABEL, lambda m: " " * len(m[0]), line)
    bare = re.sub(r"""(?<!\w)["'\[]|["'\]](?!\w)""", " ", bare)
    parts = list(re.finditer(r"[^\s,;|]+(?: [^\s,;|]+)*", bare))
    if len(parts) > 1:
        parts = [part for part in parts if len(part[0]) > 1 and not re.fullmatch(r"\d{2,3}", part[0])]
    if not parts or " " in (part := parts[which])[0]:
        return None
    return _packed(number, part[0], part.start(), _beside(bare[: part.start()], bare[part.end() :]))


def drawn_row(number: int, line: str) -> Row | None:
    """The whole line as a row of a shape, where a space is a blank."""
    if not line.strip() or re.search(r"[\t\n,;:|]", line):
        return None
    letters = letters_of(line)
    places = [at for at, letter in enumerate(letters) if not letter.isspace()]
    return Row(number, [letters[at] for at in places], places, packed=True)


def _packed(number: int, text: str, start: int, beside: str) -> Row:
    is_plain = text.isascii() or (len(text) > 200 and text.isalpha())  # the quick test, for a large grid
    cells = letters_of(text) if not is_plain and may_join(frozenset(text)) else text
    return Row(number, cells, range(start, start + len(cells)), beside, packed=True)


def _beside(before: str, after: str) -> str:
    """What stands to the left and the right of a row, less its label."""
    if re.fullmatch(_LABEL, before) or not any(map(str.isalnum, before)):
        before = ""
    return f"{before}\t{after}".strip(SEPARATORS)


def regular_row(number: int, line: str, separator: str) -> Row | None:
    """The usual row, one character a cell with one gap throughout, needs no look at each cell."""
    body = line.strip(separator + " ")
    gap = body[1 : len(body[:9]) - len(body[2:9].lstrip(separator + " "))]
    if not gap or gap.strip(" ") != separator.strip(" "):
        return None
    step = len(gap) + 1
    cells = body[::step]
    if len(body) % step != 1 or body.count(gap) != len(cells) - 1 or any(map(cells.__contains__, SEPARATORS + '"[]')):
        return None
    start = line.index(body[0])
    if separator != " ":
        start, step = line.count(separator, 0, start), 1
    return Row(number, cells, range(start, start + step * len(cells), step))


def _delimited_fields(line: str, separator: str) -> tuple[list[str], Sequence[int]]:
    # A frame is no part of a cell, and neither is what follows a wide gap.
    line = line if separator == "|" else line.replace("|", " ")
    if "  " in line:
        line = re.sub(rf"(?<=[^ {separator}])  +(?=[^ {separator}])", separator * 2, line)
    quoted = '"' in line and len(line) < csv.field_size_limit()
    fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if quoted else line.split(separator)
    return list(map(_bare, fields)), range(len(fields))


def _spaced_fields(line: str) -> tuple[list[str], Sequence[int]]:
    """The texts between spaces, with an empty one wherever a gap is wider than the row's own."""
    line = re.sub(r"^\s*\d+[:)](?=\S)", lambda m: " " * len(m[0]), line)
    tokens = [(m.start(), m.end(), text) for m in re.finditer(r"[^\s|\[\]]+", line) if (text := _bare(m[0]))]
    gaps = [b[0] - a[1] for a, b in pairwise(tokens) if len(a[2]) == len(b[2]) == 1]
    usual = sorted(gaps)[len(gaps) // 2] if gaps else 1
    fields, places, end = [], [], len(line)
    for start, stop, text in tokens:
        if start - end > usual + (len(text) == 1 and usual > 1):
            fields.append("")
            places.append(end)
        fields.append(text)
        places.append(start)
        end = stop
    return fields, places


@lru_cache(4096)
def _bare(field: str) -> str:
    """The field without the quotes, brackets or emphasis round a cell."""
    field = field.strip()
    if len(field) == 1:
        return field.strip("[]{}")
    inner = field.translate(_WRAPPERS).strip()
    if len(inner) > 2 and inner[0] == inner[-1] and inner[0] in "*_":
        inner = inner.strip(inner[0]) or inner
    return inner if _kind(inner) != "w" and not re.fullmatch(r"\d+\)", field) else field


@lru_cache(4096)
def _kind(field: str) -> str:
    """A space for an empty field, 1 for a letter, 2 for a pair such as CH, 3 for a cell only among cells, else w."""
    if len(field) < 2:
        return "1" if field else " "
    size = len(letters_of(field[:24]))
    if size == 2 and field.isalnum() and (field.isdigit() or field.upper() != field.lower()):
        return "2"
    return "1" if size == 1 else "3" if size < 4 and field.isalpha() else "w"
