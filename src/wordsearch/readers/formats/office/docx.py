"""A Word file as the pages that its page breaks make, with its tracked changes accepted."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from wordsearch.model import limits
from wordsearch.model.letters import has_letter
from wordsearch.readers.finding.vocabulary import is_furniture
from wordsearch.readers.formats.allowance import Allowance
from wordsearch.readers.formats.elements import Element, attributes, name_of, whole_number
from wordsearch.readers.formats.flow import Block, Paragraph, lines_of
from wordsearch.readers.formats.office.archive import Archive, Link
from wordsearch.readers.formats.office.docx_styles import Look, Styles, child, is_on, value
from wordsearch.readers.formats.tables import Cell, content_of, table_allowance, table_of
from wordsearch.readers.page import HEADING, Page, Style
from wordsearch.readers.reading import left_out_note

_PARAGRAPH_TAG = re.compile(rb"<(?:\w{1,20}:)?p[\s/>]")
_SYMBOL = re.compile("[\uf020-\uf0ff]")  # a character of a font such as Wingdings
_WORD = re.compile(r"\w\w")
_SIGNS = {"tab": "\t", "ptab": "\t", "cr": "\n", "noBreakHyphen": "-", "sym": "•", "checkBox": "☐ "}
# Removed text, settings, a second copy of a drawing for older readers, and the small print over a Japanese word.
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sectPr", "Fallback", "rt"}
_MARGINS = ("header", "footer", "footnotes", "endnotes")
_VISIBLY_LARGER = 1.15
_MOST_COLUMNS = 64  # that Word lets a table have


class _Text(NamedTuple):
    text: str
    look: Look


class _Cell(NamedTuple):
    parts: list["_Part"]
    columns: int = 1


class _Table(NamedTuple):
    rows: list[list[_Cell]]
    right_to_left: bool


_Part = _Text | _Table  # a block, before the size of the body's type is known
_EMPTY = _Text("", Look())
_PAGE_BREAK = "\f"  # as a line's whole text


@dataclass
class _Runs:
    """What a paragraph holds."""

    lines: list[list[_Text]] = field(default_factory=lambda: [[]])
    boxes: list[_Part] = field(default_factory=list)


def pages(archive: Archive, main: str) -> list[Page]:
    _enforce_paragraphs(archive, main)
    styles = archive.linked(main, "styles")
    document = _Document(Styles(archive.root(styles[0]) if styles else None))
    parts = document.parts(_body(archive, main))
    blocks = _blocks(parts, document.body_size, table_allowance(archive.name))
    links = archive.links(main)
    pictures = archive.pictures(links[link].part for link in document.picture_links if link in links)
    notes = list(_notes(archive, links.values()))
    # Nothing says on which page a picture stands, and it must stay with its list.
    first, *others = [blocks] if pictures else _between_page_breaks(blocks)
    whole = Page(lines_of(first, archive.name), flows=True, pictures=pictures, notes=notes, blocks=blocks)
    return [whole, *(Page(lines_of(each, archive.name), flows=True) for each in others)]


def _notes(archive: Archive, links: Collection[Link]) -> Iterator[str]:
    """On what a reader sees outside the body. A page number or a line for the name is not worth one."""
    if any(link.kind == "aFChunk" for link in links):
        yield f"A document embedded in {archive.name} was not read. Save the file again in Word to include it."
    margins = dict.fromkeys(link.part for link in links if link.kind in _MARGINS)
    paragraphs = (each for part in margins for each in archive.root(part).iter("{*}p"))
    texts = dict.fromkeys("".join(each.itertext("{*}t", with_tail=False)).strip() for each in paragraphs)
    named = [text for text in texts if has_letter(text) and not is_furniture(text)]
    yield from left_out_note(named, f"the header, footer or notes of {archive.name}")


def _between_page_breaks(blocks: list[Block]) -> list[list[Block]]:
    runs = groupby(blocks, lambda block: isinstance(block, Paragraph) and block.text == _PAGE_BREAK)
    return [list(run) for is_break, run in runs if not is_break] or [[]]


def _enforce_paragraphs(archive: Archive, main: str) -> None:
    paragraphs = Allowance(limits.PARAGRAPHS, f"paragraphs in {archive.name}", "Split it, or save it as plain text.")
    for piece in archive.pieces(main):
        paragraphs.spend(len(_PARAGRAPH_TAG.findall(piece)))


def _body(archive: Archive, main: str) -> Iterator[Element]:
    """The body's children, each dropped once it has been read."""
    for element in archive.elements(main, "p", "tbl", "sdt", "body"):
        if name_of(element) == "body":
            yield from element
        elif name_of(body := element.getparent()) == "body":
            for done in [*reversed(list(element.itersiblings(preceding=True))), element]:
                yield done
                done.clear()
                body.remove(done)


def _within(elements: Iterable[Element], *names: str) -> Iterator[Element]:
    """The elements so named, through whatever wraps them, such as a content control or a tracked insertion."""
    for element in elements:
        name = name_of(element)
        if name in names:
            yield element
        elif name not in _UNSEEN and not name.endswith("Pr"):
            yield from _within(element, *names)


class _Document:
    def __init__(self, styles: Styles) -> None:
        self.picture_links: list[str] = []
        self._styles = styles
        self._sizes: Counter[int] = Counter()

    @property
    def body_size(self) -> int:
        """The commonest size of the lines that hold words. A grid's single letters do not count."""
        return min(self._sizes, key=lambda size: (-self._sizes[size], size), default=0)

    def parts(self, elements: Iterable[Element]) -> list[_Part]:
        parts: list[_Part] = []
        runs = _Runs()
        for element in _within(elements, "p", "tbl"):
            if name_of(element) == "tbl":
                parts += [*self._unfinished(runs), self._table(element)]
            else:
                properties = child(element, "pPr")
                look = self._styles.of_paragraph(properties)
                self._gather(element, look, runs)
                if self._runs_on(properties, look):
                    continue
                parts += self._paragraph(runs, look, properties)
            runs = _Runs()
        return parts + self._unfinished(runs)

    def _runs_on(self, properties: Element | None, look: Look) -> bool:
        """Whether the mark that ends the paragraph is deleted or hidden, so that the next one continues it."""
        mark = child(properties, "rPr")
        if mark is None:
            return look.hidden
        return any(name_of(change) in ("del", "moveFrom") for change in mark) or self._styles.of_run(mark, look).hidden

    def _unfinished(self, runs: _Runs) -> list[_Part]:
        return self._paragraph(runs, Look(), None) if any(runs.lines) or runs.boxes else []

    def _paragraph(self, runs: _Runs, look: Look, properties: Element | None) -> list[_Part]:
        lines = [self._line(line) for line in runs.lines]
        if look.listed and not look.heading and lines[0].text.strip():
            lines[0] = _Text(f"• {lines[0].text}", lines[0].look)
        if is_on(child(properties, "pageBreakBefore")):
            lines.insert(0, _Text(_PAGE_BREAK, look))
        if (section := child(properties, "sectPr")) is not None and value(child(section, "type")) != "continuous":
            lines.append(_EMPTY)
        return [*lines, *runs.boxes]

    def _line(self, runs: list[_Text]) -> _Text:
        """A line is only as large and as bold as all its words are."""
        text = "".join(run.text for run in runs)
        looks = {run.look for run in runs if any(map(str.isalnum, run.text))} or {run.look for run in runs}
        if not looks:
            return _EMPTY
        look = min(looks)
        if look.bold and not all(other.bold for other in looks):
            look = look._replace(bold=False)
        if not look.heading and _WORD.search(text):
            self._sizes[look.size] += 1
        return _Text(_SYMBOL.sub("•", text), look)

    def _gather(self, parent: Element, look: Look, runs: _Runs) -> None:
        for element in parent:
            name = name_of(element)
            if name == "rPr":
                look = self._styles.of_run(element, look)
                if look.hidden:
                    return
            elif name in _UNSEEN:
                continue
            elif name == "t" or name in _SIGNS or name == "br":
                if not look.hidden:
                    _write(_text(element, name), look, runs)
            elif name == "txbxContent":
                runs.boxes += [_EMPTY, *self.parts(element), _EMPTY]
            elif name == "textpath" and element.get("string"):  # WordArt
                runs.boxes.append(_Text(element.get("string"), look._replace(heading=True)))
            elif name in ("blip", "imagedata"):
                about = attributes(element)
                self.picture_links.append(about.get("embed") or about.get("id", ""))
            else:
                self._gather(element, look, runs)

    def _table(self, table: Element) -> _Table:
        rows = [self._row(row) for row in _within(table, "tr") if _is_shown(row)]
        return _Table([row for row in rows if row], is_on(child(child(table, "tblPr"), "bidiVisual")))

    def _row(self, row: Element) -> list[_Cell]:
        """It has no cells if all their text and marks are hidden."""
        cells = []
        for cell in _within(row, "tc"):
            settings = {name_of(setting): setting for group in cell.iterchildren("{*}tcPr") for setting in group}
            if "cellDel" not in settings:
                merged = "vMerge" in settings and value(settings["vMerge"]) != "restart"
                columns = _columns(settings.get("gridSpan")) or 1
                cells.append(_Cell([_EMPTY] if merged else self.parts(cell), columns))
        if not any(cell.parts for cell in cells):
            return []
        skipped = _columns(child(child(row, "trPr"), "gridBefore"))
        return [_Cell([], skipped), *cells] if skipped else cells


def _is_shown(row: Element) -> bool:
    return child(child(row, "trPr"), "del") is None


def _columns(setting: Element | None) -> int:
    return 0 if setting is None else min(whole_number(value(setting), 0), _MOST_COLUMNS)


def _text(element: Element, name: str) -> str:
    if name == "br":
        return f"\n{_PAGE_BREAK}\n" if attributes(element).get("type") == "page" else "\n"
    return _SIGNS.get(name) or element.text or ""


def _write(text: str, look: Look, runs: _Runs) -> None:
    first, *others = text.split("\n")
    runs.lines[-1].append(_Text(first, look))
    runs.lines += [[_Text(line, look)] for line in others]


def _blocks(parts: list[_Part], body_size: int, allowance: Allowance) -> list[Block]:
    blocks: list[Block] = []
    for part in parts:
        if isinstance(part, _Text):
            blocks.append(Paragraph(part.text, _style(part.look, body_size)))
            continue
        rows = [
            [Cell(content_of(_blocks(cell.parts, body_size, allowance)), cell.columns) for cell in row]
            for row in part.rows
        ]
        blocks.append(table_of(rows, part.right_to_left, allowance))
    return blocks


def _style(look: Look, body_size: int) -> Style:
    size = round(look.size / body_size, 2) if body_size else 1.0
    if look.heading:
        return Style(max(size, HEADING.size), bold=True)
    return Style(size if size >= _VISIBLY_LARGER else 1.0, look.bold)
