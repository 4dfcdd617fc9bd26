"""A puzzle's title: the most prominent text above its grid that is not plainly something else."""

import re
from collections.abc import Sequence

from wordsearch.readers.finder.columns import is_furniture, labels
from wordsearch.readers.finder.fields import Field
from wordsearch.readers.headings import names_a_list, says_only, speaks_of
from wordsearch.readers.lists.entries import MARK

_LABEL = re.compile(r"(\w+)\s*[:=]\s*(.*\w.*)")
_SPACED = re.compile(r"(?<!\S)(?:\S ){2,}\S(?!\S)")


def title_among(fields: Sequence[Field], flows: bool) -> tuple[str | None, list[Field]]:
    """The title, and the fields that hold it. Of equals, the paragraph that is nearest to the grid wins."""
    for field in fields:
        if (labelled := _LABEL.fullmatch(field.text)) and says_only(labelled[1], "title"):
            return labelled[2], [field]
    smallest = min((field.style.size for field in fields), default=0)
    possible = [
        each for each in fields if _may_be_title(each.text, each.style.bold or each.style.size > each.jitter * smallest)
    ]
    if not possible:
        return None, []
    largest = max(field.style.size for field in possible)
    possible = [field for field in possible if field.style.size * field.jitter >= largest]
    lines = [possible[-1]]
    while (above := lines[0].above) and above in possible and lines[0].gap < 1.6:
        lines.insert(0, above)
    if flows:  # Only print breaks a title over lines.
        del lines[1:]
    text = _SPACED.sub(lambda run: run[0].replace(" ", ""), " ".join(line.text for line in lines))
    text = " ".join(text.strip("*=#~-_ ").split())
    is_a_label = text in labels("untitled") or text.rstrip("0123456789 ") in labels("puzzle")
    return None if is_a_label else text, lines


def _may_be_title(text: str, stands_out: bool) -> bool:
    is_label = text.endswith((":", "：")) or "___" in text or (": " in text and speaks_of(text[:9], "blank"))
    if is_label or len(text) > 200 or not any(map(str.isalpha, text)):
        return False
    is_sentence = text.count(" ") > 7 or (" " in text and text.endswith("."))
    is_a_heading = (is_furniture(text) or names_a_list(text)) and not MARK.match(text)
    return not is_a_heading and (stands_out or not is_sentence)
