"""A web page as lines of text."""

import re
from html.parser import HTMLParser

from wordsearch.readers.lines import table_text

_UNSHOWN = {"script", "style", "title", "template", "button", "select", "nav", "svg"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "caption"}
_PARAGRAPHS = _HEADINGS | {"table", "ul", "ol", "pre", "hr", "section", "header", "footer"}
_INLINE = {"a", "b", "i", "u", "s", "em", "strong", "mark", "span", "font", "tt", "code", "big", "small", "sub", "sup"}
_UNBROKEN = _INLINE | {"br", "img", "input", "button", "tr", "td", "th", "thead", "tbody", "tfoot"}


def html_text(source: str) -> str:
    page = _Page(keeps_lines=not source.lstrip().startswith("<"))
    # html.parser asserts on an unknown marked section, and is quadratic in tags that never close.
    tags, end, rest = source.replace("<![", "<!-[").rpartition(">")
    page.feed(tags + end + rest.replace("<", "&lt;"))
    page.close()
    while page.tables:
        page.close_table()
    # Neighbouring spans are the words of a list, or else the cells of a row.
    return re.sub(r"(?<=\w\w)\0+(?=\w\w)", "\t", "".join(page.text)).replace("\0", "")


class _Page(HTMLParser):
    """Browsers let a row or a cell end where the next begins, so only start tags count inside a table."""

    def __init__(self, keeps_lines: bool) -> None:
        super().__init__()
        self.text: list[str] = []
        self.tables: list[list[list[list[str]]]] = []
        self.boxes: list[tuple[list[str], int]] = []  # where each open div began
        self.keeps_lines = keeps_lines  # Markdown, with some tags in it
        self.preformatted = False
        self.unshown: str | None = None
        self.spanned = 0

    @property
    def target(self) -> list[str]:
        """The pieces of the innermost open cell, or of the page."""
        return next((table[-1][-1] for table in reversed(self.tables[-9:]) if table and table[-1]), self.text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSHOWN and not (tag == "button" and self.tables):
            self.unshown = self.unshown or tag
        self.preformatted |= tag in ("pre", "textarea")
        self._break(tag)
        if tag == "div":
            self.boxes.append((self.target, len(self.target)))
        if tag == "table" or (tag in ("tr", "td", "th") and not self.tables):
            self.tables.append([])
        if tag == "tr" or (tag in ("td", "th") and not self.tables[-1]):
            self.tables[-1].append([])
            self.spanned = 0
        if tag in ("td", "th"):
            self.tables[-1][-1] += [[] for _ in range(self.spanned + 1)]
            span = dict(attrs).get("colspan") or ""
            self.spanned = max(0, int(span) - 1) if span.isdecimal() and len(span) < 3 else 0
        elif tag == "br":
            self.target.append("\n")
        elif tag == "li" or tag in _HEADINGS:
            self.target.append("• " if tag == "li" else "# " * (not self.tables or tag == "caption"))
        elif tag == "input" and self.tables and dict(attrs).get("type") in (None, "text", "button"):
            self.target.append(dict(attrs).get("value") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag == self.unshown:
            self.unshown = None
        self.preformatted &= tag not in ("pre", "textarea")
        if tag == "table" and self.tables:
            self.close_table()
        elif tag == "span" and self.target and self.target[-1][-1:].isalnum():
            self.target.append("\0")
        elif tag == "div" and self.boxes:
            _join_cells(*self.boxes.pop())
        self._break(tag)

    def handle_data(self, data: str) -> None:
        if self.unshown:
            return
        target = self.target
        starts_line = not target or target[-1].endswith("\n")
        if not self.preformatted and (self.tables or not self.keeps_lines):
            data = re.sub(r"[ \t\n]+", " ", data)
            data = data.lstrip(" ") if starts_line or target[-1].endswith(" ") else data
        elif starts_line:
            data = data.removeprefix("\n")
        if data:
            target.append(data)

    def close_table(self) -> None:
        rows = [["".join(cell) for cell in row] for row in self.tables.pop()]
        self.target.append(table_text(rows) + "\n")

    def _break(self, tag: str) -> None:
        target = self.target
        if tag not in _UNBROKEN and target and target[-1] != "• ":
            ends = "".join(target[-2:])[-2:]
            wanted = 2 if tag in _PARAGRAPHS else 1
            target += ["\n"] * (wanted - len(ends) + len(ends.rstrip("\n")))


def _join_cells(pieces: list[str], start: int) -> None:
    """A box that holds only boxes of one letter is a row."""
    if 4 < len(pieces) - start < 20_000:
        cells = "".join(pieces[start:]).replace("\0", "").split("\n")
        cells = list(filter(None, map(str.strip, cells)))
        if len(cells) > 2 and max(map(len, cells)) == 1:
            pieces[start:] = ["\t".join(cells)]
