"""An author's own pages, from Markdown or plain text, as paragraphs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from wordsearch.model import WordSearchError, limits
from wordsearch.model.text_form import printable
from wordsearch.readers.files import opened, text_of
from wordsearch.readers.reading import Source
from wordsearch.writers.sheets.ruler import Span

if TYPE_CHECKING:
    from markdown_it.token import Token


@dataclass(frozen=True)
class Passage:
    spans: list[Span]
    size: float
    before: float = 0  # the space above it
    is_centred: bool = False
    indent: float = 0  # of its lines after the first


def sections_of(source: Source, size: float) -> list[list[Passage]]:
    """The parts that begin on a new page. A rule (`---`) parts them. A `.txt` file is taken line by line."""
    file = opened(source)
    text = text_of(file)
    limits.enforce(len(text), limits.DRAWN_CELLS, f"letters in {file.name}", "Shorten it.")
    if file.name.lower().endswith(".txt"):
        blocks = (block.strip().split("\n") for block in re.split(r"\n\s*\n", text) if block.strip())
        return [[each for block in blocks for each in _paragraphs([[_span(line)] for line in block], size)]]
    from markdown_it import MarkdownIt

    sections: list[list[Passage]] = [[]]
    depth, mark, heading = 0, "", ""
    for token in MarkdownIt("commonmark", {"html": False}).parse(text):
        match token.type:
            case "hr":
                sections.append([])
            case "heading_open" | "paragraph_open":
                heading = token.tag if token.type == "heading_open" else ""
            case "list_item_open":
                depth, mark = depth + 1, f"{token.info}. " if token.info else "• "
            case "list_item_close":
                depth -= 1
            case "fence" | "code_block":
                sections[-1] += _paragraphs([[_span(line)] for line in token.content.splitlines()], size)
            case "inline":
                lines = _lines(token, mark, bool(heading), file.name)
                scale = {"h1": 1.5, "h2": 1.2}.get(heading, 1)
                sections[-1] += _paragraphs(lines, scale * size, heading == "h1", 0.7 * size if depth else 0)
                mark = ""
    return sections


def _lines(inline: "Token", mark: str, is_heading: bool, name: str) -> list[list[Span]]:
    lines, bold, italic, address = [[Span(mark)]], 0, 0, ""
    for token in inline.children or ():
        match token.type:
            case "hardbreak":
                lines.append([])
            case "strong_open" | "strong_close":
                bold += token.nesting
            case "em_open" | "em_close":
                italic += token.nesting
            case "link_open":
                address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            case "link_close":
                lines[-1].append(_span(address))
            case "image":
                raise WordSearchError(f"{name} holds a picture, which cannot be printed. Remove it, or use a template.")
            case _:
                lines[-1].append(
                    _span(" " if token.type == "softbreak" else token.content, is_heading or bold > 0, italic > 0)
                )
    return lines


def _span(text: str, bold: bool = False, italic: bool = False) -> Span:
    return Span(printable(text.replace("\t", " ")), bold, italic)


def _paragraphs(lines: list[list[Span]], size: float, is_centred: bool = False, indent: float = 0) -> Iterator[Passage]:
    for number, spans in enumerate(lines):
        yield Passage([span for span in spans if span.text], size, 0 if number else 0.8 * size, is_centred, indent)
