"""How a field looks: like an entry, as a heading, or as something that a page is expected to have."""

import re
from math import log

from wordsearch.model.letters import has_letter
from wordsearch.readers.finding import costs
from wordsearch.readers.finding.language import case_of
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.marks import without_mark, word_and_clue
from wordsearch.readers.finding.vocabulary import (
    is_a_blank,
    is_furniture,
    is_heading,
    names_a_blank,
    names_a_list,
    names_clues,
    names_many,
    names_the_game,
    names_words,
)

_NEAR_COLUMNS = 3
_DECORATED = re.compile(r"([-=*#~_:])\1+ ?\w.*\w ?\1+|:\w.*:|\[\w[\w ]+\]")
_UNDERLINE = re.compile(r"[-=]{3,}")


def unlikeness(a: Field, b: Field) -> float:
    """What it costs to say that both are entries of one list, for each of case, mark and size in which they differ."""
    ours, theirs = without_mark(a.text), without_mark(b.text)
    differences = (case_of(ours) != case_of(theirs)) + ((ours == a.text) != (theirs == b.text))
    return costs.UNLIKE * (differences + min(log(a.style.size / b.style.size, a.jitter) ** 2, 2))


def are_alike(a: Field, b: Field) -> bool:
    return unlikeness(a, b) < costs.UNLIKE


def are_nearly_alike(a: Field, b: Field) -> bool:
    return unlikeness(a, b) < 2 * costs.UNLIKE


def is_aside(field: Field) -> bool:
    """Whether it is a ruled line, a blank to fill in, a small number, or what a page's foot holds."""
    return not has_letter(field.text) or (is_furniture(field.text) and not awaits_its_clue(field))


def awaits_its_clue(field: Field) -> bool:
    """Whether it is `word:` after a word with a clue, or one of three lines running like `word: ____`."""
    above, below = None if field.follows_gap else field.above, field.below
    if not _is_word_and_blank(field):
        return False
    if field.text.endswith(":") and above and word_and_clue(above.text):
        return True
    column = (above and above.above, above, field, below, below and below.below)
    return any(all(map(_is_word_and_blank, column[at : at + 3])) for at in range(3))


def _is_word_and_blank(field: Field | None) -> bool:
    text = field.text if field else ""
    is_open = re.fullmatch(r"\D+:", text) is not None or is_a_blank(text)
    return is_open and not names_a_blank(text) and not names_a_list(text)


def is_expected(field: Field) -> bool:
    """Whether it is text that nobody would miss from the list: an aside or a heading."""
    return is_aside(field) or is_marked_heading(field) or _is_likely_heading(field)


def is_marked_heading(field: Field) -> bool:
    """Whether a colon, ornaments, a line under it or larger type make it a heading, whatever the grid holds."""
    text, sizes = field.text, [other.style.size for other in field.neighbours()]
    is_larger = bool(sizes) and field.style.size > field.jitter * max(sizes)
    is_title = field.follows_gap and text.count(" ") > 1 and names_the_game(text) and "," not in text
    is_title &= without_mark(text) == text and not (field.below and word_and_clue(field.below.text))
    is_decorated = is_underlined(field) or _DECORATED.fullmatch(text) is not None
    return (text.endswith((":", "：")) and not awaits_its_clue(field)) or is_larger or is_title or is_decorated


def is_underlined(field: Field) -> bool:
    return field.follows_gap and field.below is not None and _UNDERLINE.fullmatch(field.below.text) is not None


def _names_a_column(field: Field) -> bool:
    """Whether it stands in a table's top row, near the names of a column of words and of one of clues."""
    if not field.follows_gap or not (field.before or field.after):
        return False
    row = [field]
    for _ in range(_NEAR_COLUMNS):
        row = list(filter(None, (row[0].before, *row, row[-1].after)))
    return any(names_words(other.text) for other in row) and any(names_clues(other.text) for other in row)


def _is_likely_heading(field: Field) -> bool:
    """Whether it stands at a paragraph's top, and is bold or speaks of words."""
    text, above, below = field.text, field.above, field.below
    is_top = field.follows_gap or not above or above.style != field.style or is_aside(above)
    if not is_top or not (below or " " in text) or without_mark(text) != text:
        return False
    # Words that were found may be in bold too, and then another such follows a little further down.
    lower = below.below if below else None
    is_one_of_many = lower is not None and not lower.follows_gap and lower.style == field.style
    is_bold = below is not None and field.style.bold > below.style.bold and not is_one_of_many
    is_plural = is_heading(text) and names_many(text)
    speaks_of_words = names_a_list(text, exactly=" " not in text) and text.count(",") < 2 and not word_and_clue(text)
    return is_bold or _names_a_column(field) or is_plural or speaks_of_words
