"""How puzzles are put on paper: one value, which the library, the command and the page all take."""

import os
import re
from dataclasses import dataclass
from typing import Literal, get_args

from wordsearch.languages import Language, LanguageLike, language_of
from wordsearch.languages.casing import CASES
from wordsearch.model import WordSearchError, check_choice, quoted
from wordsearch.readers.files import Kind, opened
from wordsearch.readers.reading import Source, Upload

Listed = Literal["words", "clues", "both", "none"]
Layout = Literal["worksheet", "book", "art"]

PICTURES = ("svg", "png")
DRAWN = ("pdf", "docx", *PICTURES)

PAPERS = {
    "a6": "105x148mm",
    "a5": "148x210mm",
    "b5": "176x250mm",
    "a4": "210x297mm",
    "a3": "297x420mm",
    "a2": "420x594mm",
    "a1": "594x841mm",
    "a0": "841x1189mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
}
FIT = "fit"  # the paper that is A4, or larger if the type would be too small on that
SHORTEST_SIDE, LONGEST_SIDE = 2, 200  # inches. PDF allows no more

_POINTS = {"in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54, "pt": 1}
_SIZE = re.compile(r"(\d+(?:\.\d+)?)(?:in|mm|cm|pt)?[x×](\d+(?:\.\d+)?)(in|mm|cm|pt)")


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    """`docs/printing.md` describes each. A bad value is refused here, before any work is done."""

    paper: str = "a4"
    case: str | None = None
    list: Listed | None = None
    layout: Layout = "worksheet"
    large_print: bool = False
    keys_per_page: int | None = None
    font: str | os.PathLike[str] | None = None
    language: LanguageLike | None = None
    book_title: str | None = None
    author: str | None = None
    no_title: bool = False
    front: Source | None = None
    template: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        check_choice("case", self.case or "upper", CASES)
        check_choice("list", self.list or "words", get_args(Listed))
        check_choice("layout", self.layout, get_args(Layout))
        if self.paper != FIT:
            paper_size(self.paper)
        if self.keys_per_page is not None and not (isinstance(self.keys_per_page, int) and self.keys_per_page > 0):
            raise WordSearchError(f"A page cannot hold {quoted(self.keys_per_page)} keys. Give a number such as 4.")
        object.__setattr__(self, "language", self.named_language)
        if self.front is not None:
            object.__setattr__(self, "front", _text_file(self.front))

    @property
    def named_language(self) -> Language | None:
        return None if self.language is None else language_of(self.language)

    @property
    def label_language(self) -> Language:
        return self.named_language or language_of("en")


def _text_file(source: Source) -> Upload:
    """The file's content, since an open file can be read only once."""
    file = opened(source)
    if file.kind is not Kind.TEXT:
        raise WordSearchError(f"{file.name} is a {file.kind.value}. Give your own pages as plain text or Markdown.")
    return Upload(file.name, file.data)


def paper_size(paper: object) -> tuple[float, float]:
    """The width and height in points of a paper such as `a4`, `6x9in` or `148x210mm`."""
    text = "".join(str(paper).lower().split()).replace(",", ".")
    text = re.sub("^us-?(?=le)", "", text)  # as in US Letter
    size = _SIZE.fullmatch(re.sub('"|inch(?:es)?', "in", PAPERS.get(text, text)))
    if not size:
        raise WordSearchError(
            f"Unknown paper {quoted(paper)}. Use {', '.join(PAPERS)}, or a width and height with their unit, "
            "such as 6x9in or 148x210mm."
        )
    width, height = (float(side) * _POINTS[size[3]] for side in size.groups()[:2])
    if not 72 * SHORTEST_SIDE <= min(width, height) <= max(width, height) <= 72 * LONGEST_SIDE:
        raise WordSearchError(
            f"The paper {quoted(paper)} is not between {SHORTEST_SIDE} and {LONGEST_SIDE} inches a side. "
            "Check its unit."
        )
    return width, height
