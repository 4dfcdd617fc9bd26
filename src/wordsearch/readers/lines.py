"""Every format becomes lines of text, in which a tab parts a table's cells."""

import re
from collections.abc import Iterable, Sequence

_BATCH = 1000  # lines
_BARS = "│┃║┆┊╎｜"
_UNSEEN = "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2060\x1a"
_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"


def lines_in(text: str, grid_expected: bool = True) -> list[str]:
    """The text's lines. Deep inside a long list of one entry a line, a batch of lines stands as one item.

    Nothing in such a batch is in doubt, so the later steps pass over it at the cost of one line.
    """
    if text.startswith("sep=") and text[5:6] == "\n":  # a spreadsheet's note of its separator
        text = text[5:]
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[\d;]*m", "", text)
    for characters, plain in ((_BARS, "|"), (_UNSEEN, ""), (_SPACES, " "), ("\f\v\x85\u2028\u2029", "\n")):
        for character in characters:
            if character in text:
                text = text.replace(character, plain)
    if "]" in text:  # rows or cells as a program prints them
        text = re.sub(r"""(?<=["']\],) ?(?=\[["'])""", "\n", text).replace("][", "] [")
    if "\\" in text:  # Markdown's line break
        text = re.sub(r"(?m)(?<=\w)\\$", "", text)
    lines = text.split("\n")
    if len(lines) < 4 * _BATCH:
        return lines
    batches = [lines[at : at + _BATCH] for at in range(0, len(lines), _BATCH)]
    plain_ones = [False, *(_is_plain_list(batch, grid_expected) for batch in batches), False]
    lines = []
    for at, batch in enumerate(batches):
        lines += ["\n".join(batch)] if all(plain_ones[at : at + 3]) else batch
    return lines


def line_number(lines: Sequence[str], at: int) -> int:
    return at + 1 + sum(line.count("\n") for line in lines[:at])


def table_text(rows: Iterable[Sequence[str]]) -> str:
    """A table as lines. A cell that holds several lines, such as a whole list or grid, follows the table."""
    lines, long_cells = [], []
    for row in rows:
        line = "\t".join(row)
        if "\n" in line or line.count("\t") >= len(row) > 0:
            cells = [cell.strip("\n\t") if "\n" in cell.strip() else cell.strip() for cell in row]
            long_cells += [cell for cell in cells if "\n" in cell or "\t" in cell]
            line = "\t".join("" if "\n" in cell or "\t" in cell else cell for cell in cells)
        lines.append(line.rstrip("\t"))
    return "\n\n".join(["\n".join(lines), *long_cells])


def _is_plain_list(batch: list[str], grid_expected: bool) -> bool:
    if max(map(len, batch)) > 100 or (grid_expected and len(set(map(len, batch))) < 4):
        return False
    text = "\n".join(["", *batch])
    if any(map(text.__contains__, ("\t", ",", ";", "|", ":", '"', "  ", "\n-", "\n*", "\n#", "•", "☐", ". ", ") "))):
        return False
    return text.count(" ") * 2 < len(batch)
