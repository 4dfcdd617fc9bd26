"""Plain text, CSV and Markdown as one page."""

import re

from wordsearch.readers.formats.flow import Paragraph, lines_of
from wordsearch.readers.page import BOLD, HEADING, PLAIN, Page

_HEADING = re.compile(r"#{1,6} +([^#]*\w[^#]*?)[ #]*")
_BOLD = re.compile(r"\*\*([^*]*\w[^*]*)\*\*(:?)")
_QUOTED = re.compile(r'(?m)"(?<![^\n\t,;]")(?:[^"]|""){1,500}+"(?=[\t,;]|$)')
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*|__|`)(?=\w)([^*_`\n]{1,200})\1(?![\w*])")


def text_page(text: str, name: str) -> Page:
    return Page(lines_of(map(_paragraph, _plain(text).split("\n")), name), flows=True, is_text=True)


def _plain(text: str) -> str:
    """The text less what a program put there for another program."""
    text = re.sub(r"^sep=.(?=\n)", "", text)  # a spreadsheet's note of its separator
    text = re.sub(r"""\],(?<=["']..) ?(?=\[["'])""", "],\n ", text)  # a nested list, printed on one line
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", " "), text)  # a line break within a quoted cell
    return re.sub("[\f\v\x85\u2028\u2029]", "\n", text)


def _paragraph(line: str) -> Paragraph:
    """The line as Markdown would show it."""
    if line.isalnum() or len(line) > 1000:
        return Paragraph(line)
    if line.lstrip().startswith(("```", "~~~")):
        return Paragraph("")
    if bold := _BOLD.fullmatch(line.strip()):
        return Paragraph(bold[1] + bold[2], BOLD)
    heading = _HEADING.fullmatch(line)
    is_heading = heading is not None and max(map(len, heading[1].split())) > 1  # not a row of a framed grid
    return Paragraph(
        _EMPHASIS.sub(r"\2", heading[1] if heading and is_heading else line), HEADING if is_heading else PLAIN
    )
