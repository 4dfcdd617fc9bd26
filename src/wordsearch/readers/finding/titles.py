"""A puzzle's title: the most prominent line above its grid that is not plainly something else."""

import re
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from wordsearch.readers.finding.language import unspaced
from wordsearch.readers.finding.lists.fields import Field
from wordsearch.readers.finding.lists.marks import is_numbered, rejoined
from wordsearch.readers.finding.lists.setting import is_aside
from wordsearch.readers.finding.vocabulary import is_heading, is_only_the_game, names_a_grid, names_a_list

_LABELLED = re.compile(r"(?i)(?:title|theme|topic|subject|t[ií]tulo|titre|titel|tema)\s*[:=]\s*(.*\w.*)")
_NO_TITLE = re.compile(r"(?i)___|\.\.\.\.|[:：]\s*\d*$|^[\dx×\W]*$|^(?:name|date|class|nombre|fecha|nom|datum)\s*:")
_NUMBERED = re.compile(r"(?i)puzzle #?\d+\W+\w")
_MOST_WORDS = 8  # of a title that is neither large nor bold


class Title(NamedTuple):
    text: str | None = None
    fields: Sequence[Field] = ()


def title_among(fields: Sequence[Field], span: tuple[float, float]) -> Title:
    """Of equals, the first that stands nearest over the grid's `span` wins."""
    for field in fields:
        if labelled := _LABELLED.fullmatch(field.text):
            return Title(labelled[1], [field])
    usual = min((field.style.size for field in fields), default=0)
    candidates = [field for field in fields if _may_be_title(field, field.style.size > field.jitter * usual)]
    if not candidates:
        return Title()
    largest = max(field.style.size for field in candidates)
    candidates = [field for field in candidates if field.style.size * field.jitter >= largest]
    # In a book, its own title and its contents stand above the first puzzle's.
    numbered = [field for field in candidates if _NUMBERED.match(field.text)]
    candidates = [field for field in numbered if field.at == numbered[-1].at] or candidates
    abreast = [field for field in candidates if field.at == candidates[0].at]
    parts = [min(abreast, key=lambda field: abs(field.left + field.right - sum(span)))]
    # A printed title may run over several lines.
    while (below := parts[-1].below) and below in candidates and largest > 2 and below.y - parts[-1].y < 1.5 * largest:
        parts.append(below)
    text = " ".join(unspaced(reduce(rejoined, (part.text for part in parts))).strip("*=#~-_ ").split())
    return Title(None if is_only_the_game(text) else text, parts)


def _may_be_title(field: Field, is_large: bool) -> bool:
    text, words = field.text, field.text.split()
    if len(text) > 200 or is_aside(field) or _NO_TITLE.search(text):
        return False
    if (is_heading(text) or names_a_grid(text)) and not (field.style.bold and is_numbered(text)):
        return False
    is_sentence = len(words) > _MOST_WORDS or (len(words) > 1 and (text.endswith(".") or names_a_list(words[0])))
    return is_large or field.style.bold or not is_sentence
