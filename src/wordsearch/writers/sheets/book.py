"""All that a template is told. `docs/printing.md` lists the fields."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from wordsearch.writers.sheets.front import TitlePage
from wordsearch.writers.sheets.leaves import Leaf, Margins
from wordsearch.writers.sheets.markdown import Passage


@dataclass(frozen=True)
class Book:
    title: str
    title_page: TitlePage | None
    front: list[list[Passage]]
    layout: str
    large_print: bool
    language: str
    leftwards: bool
    labels: Mapping[str, str]
    fonts: tuple[str, ...]
    paper: tuple[float, float]
    margins: Margins
    cropped: bool
    endless: bool  # a picture has one page, which grows with a long list
    numbered: bool
    pages: list[Leaf]
    blank_end: bool  # whether a last page makes their number even
    before: int = 0  # pages that are drawn already

    @property
    def page_count(self) -> int | None:
        """That of a book for a printer. In other layouts a list may run on, so only the drawing can tell."""
        if self.layout != "book" or self.title_page is None:
            return None
        count = len(self.front) + len(self.pages)
        return count + count % 2

    def part(self, start: int, stop: int, before: int) -> Self:
        front, blank_end = [] if start else self.front, self.blank_end and stop >= len(self.pages)
        return replace(self, pages=self.pages[start:stop], front=front, blank_end=blank_end, before=before)
