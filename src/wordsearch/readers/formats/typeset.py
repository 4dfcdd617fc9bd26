"""Letters with positions, put back into the lines of text that a reader of the page sees."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple
from unicodedata import normalize

from wordsearch.model.letters import letters_of

_WORD_GAP = 0.17  # in sizes of the type
_COLUMN_GAP = 0.85


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float  # grows downwards
    size: float
    spaces: int  # typed before it

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def gap(self, other: "Glyph") -> float:
        """The room between two letters on one line, in sizes of the type."""
        return max(other.left - self.right, self.left - other.right) / max(self.size, other.size)

    def is_level_with(self, other: "Glyph") -> bool:
        return abs(self.baseline - other.baseline) < 0.4 * max(self.size, other.size)


def letters_in(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Whole letters, with their accents. Where one is drawn over another, the last counts."""
    letters: list[Glyph] = []
    for glyph in glyphs:
        last = letters[-1] if letters else None
        if (
            last
            and not glyph.text.isascii()
            and last.gap(glyph) < 0.1
            and abs(last.baseline - glyph.baseline) < last.size
        ):
            text = (last.text + glyph.text).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
            if len(letters_of(text)) == 1:
                left, right = min(last.left, glyph.left), max(last.right, glyph.right)
                letters[-1] = last._replace(text=normalize("NFC", text), left=left, right=right)
                continue
        letters.append(glyph)
    kept: list[Glyph] = []
    seen: dict[tuple[int, int], list[tuple[int, Glyph]]] = {}
    for at, letter in reversed(list(enumerate(letters))):
        x, y = int(letter.middle // 4), int(letter.baseline // 4)
        near = (each for dx in (-1, 0, 1) for dy in (-1, 0, 1) for each in seen.get((x + dx, y + dy), ())[-9:])
        # Neighbours that share a place are the parts of a ligature.
        if not any(later - at > 2 and _covers(other, letter) for later, other in near):
            kept.append(letter)
            seen.setdefault((x, y), []).append((at, letter))
    return kept[::-1]


def _covers(top: Glyph, under: Glyph) -> bool:
    return max(abs(top.middle - under.middle), abs(top.baseline - under.baseline)) < 0.15 * under.size


def text_lines(letters: Sequence[Glyph], as_drawn: bool = True) -> list[str]:
    """Lines, with a tab for a wide gap, and an empty line where the type or the spacing changes.

    `as_drawn` keeps the order of drawing, in which a list in columns usually comes column by column.
    """
    rows = _rows(letters if as_drawn else sorted(letters, key=lambda letter: letter.baseline))
    if not as_drawn:
        rows = [sorted(row, key=lambda letter: letter.left) for row in rows]
    drops, usual = _drops(rows)
    lines = [_line(row) for row in rows[:1]]
    for (before, row), drop in zip(pairwise(rows), drops, strict=True):
        if drop > 1.3 * usual or abs(row[-1].size - before[-1].size) > 0.08 * row[-1].size:
            lines.append("")
        lines.append(_line(row))
    return lines


def line_breaks(letters: Sequence[Glyph]) -> Iterator[tuple[str, str, bool]]:
    """Each line with the next one down, and whether they are set as one entry: closer than most, or in one box."""
    rows = _rows(letters)
    drops, usual = _drops(rows)
    for (before, row), drop, after in zip(pairwise(rows), drops, [*drops[1:], 0], strict=False):
        if 0 < drop < 2 * row[0].size:
            yield _line(before), _line(row), drop < 0.9 * usual or -1.1 * drop < after < 0


def _rows(letters: Sequence[Glyph]) -> list[list[Glyph]]:
    rows: list[list[Glyph]] = []
    for letter in letters:
        if rows and rows[-1][-1].is_level_with(letter):
            rows[-1].append(letter)
        else:
            rows.append([letter])
    return rows


def _drops(rows: Sequence[Sequence[Glyph]]) -> tuple[list[float], float]:
    """How far each line lies below the one before, and how far is usual."""
    drops = [b[-1].baseline - a[-1].baseline for a, b in pairwise(rows)]
    return drops, median([drop for drop in drops if drop > 0] or [0])


def _line(row: Sequence[Glyph]) -> str:
    parts = [row[0].text]
    for before, letter in pairwise(row):
        gap = before.gap(letter)
        wide = gap > _COLUMN_GAP or (letter.spaces > 1 and gap > 0.4)
        parts += ["\t" if wide else " " if gap > _WORD_GAP or (letter.spaces and gap > 0.05) else "", letter.text]
    return "".join(parts)
