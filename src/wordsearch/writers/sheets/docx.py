"""A book as a Word file that can be edited: each grid and list is a table, and all text is text."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from itertools import cycle
from typing import Any

from docx import Document
from docx.shared import Pt

from wordsearch.model.letters import reads_leftwards
from wordsearch.writers.capsules import ring, square
from wordsearch.writers.sheets.contents import Item, Sheet
from wordsearch.writers.sheets.front import PROSE_LINE
from wordsearch.writers.sheets.leaves import KEY_GAP, Leaf, Panel
from wordsearch.writers.sheets.markdown import Passage
from wordsearch.writers.sheets.plans import HANG, LINE, Plan, has_boxes, notes_of, text_of
from wordsearch.writers.sheets.typesetting import Book
from wordsearch.writers.sheets.word_markup import cell, element, outlines, paragraph, run, space, table, twips

FAINT, PALE, SHADE = "555555", "8C8C8C", "EBEBEB"
_DASHED, _DOTTED = ({"color": "#c01818", "dashstyle": style} for style in ("dash", "shortdot"))
_THICK = {"color": "#c01818", "weight": "1.5pt"}
_SIDES = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}


def document_of(book: Book, font: str) -> bytes:
    document = Document()
    properties = document.core_properties
    properties.title, properties.comments = book.title[:255], ""
    properties.author = ((book.title_page and book.title_page.author) or "")[:255]
    properties.language = book.language[:255]
    properties.created = properties.modified = datetime.now(UTC)
    normal = document.styles["Normal"]
    normal.element.get_or_add_rPr().append(element("rFonts", ascii=font, hAnsi=font, cs=font))
    normal.paragraph_format.space_after = Pt(0)
    _set_paper(document, book)
    end = document.element.body[-1]
    front = [[block for each in page for block in _prose(each)] for page in book.front]
    if front:  # These pages are a section of their own, which has no footer.
        front[-1].append(element("p", element("pPr", *space(1).pPr, deepcopy(end))))
    if book.numbered:
        number = element("fldSimple", run("1", 9, colour=FAINT), instr="PAGE")
        empty = document.sections[0].footer.paragraphs[0]._element
        empty.getparent().replace(empty, paragraph([number], LINE * 9))
    pages = [*front, *(list(_leaf(leaf, book)) for leaf in book.pages)]
    if book.blank_end:
        pages.append([])
    for number, page in enumerate(pages):
        for block in (space(1, new_page=number > 0), *page):
            end.addprevious(block)
    end.addprevious(space(1))
    document.save(saved := BytesIO())
    return saved.getvalue()


def _set_paper(document: Any, book: Book) -> None:
    section, margins = document.sections[0], book.margins
    section.page_width, section.page_height = map(Pt, book.paper)
    # A few points are spared, since each word processor rounds in its own way.
    section.top_margin, section.bottom_margin = Pt(margins.top - 1), Pt(margins.bottom - 6)
    # These are the first page's. A book that is read from the right is bound there.
    left, right = (margins.outside, margins.inside) if book.leftwards else (margins.inside, margins.outside)
    section.left_margin, section.right_margin = Pt(left), Pt(right)
    section.header_distance, section.footer_distance = Pt(18), Pt(max(0, margins.bottom - 18))
    if margins.inside != margins.outside:
        document.settings.element.insert(1, element("mirrorMargins"))


def _prose(text: Passage) -> Iterator[Any]:
    runs = [each for part in text.spans for each in _runs(part.text, text.size, part.bold, italic=part.italic)]
    leftwards = reads_leftwards(part.text for part in text.spans)
    if text.before:
        yield space(text.before)
    yield paragraph(runs, PROSE_LINE * text.size, text.is_centred, leftwards, indents=(text.indent, 0))


def _leaf(leaf: Leaf, book: Book) -> Iterator[Any]:
    labels, size = book.labels, 16 if book.large_print else 10
    if leaf.header:
        blank = "_" * int(book.paper[0] / size / 4.5)
        is_key = leaf.panels[0].sheet.key
        text = labels["key"] if is_key else f"{labels['name']} {2 * blank}   {labels['date']} {blank}"
        head = run(text, size, bold=is_key, colour=FAINT)
        yield paragraph(
            [head], LINE * size, is_centred=False, leftwards=book.leftwards, after=leaf.header - LINE * size
        )
    if len(leaf.panels) == leaf.across == 1:
        yield from _panel(leaf.panels[0])
        return
    width = leaf.room.width + KEY_GAP * (leaf.across - 1) / leaf.across
    keys = [cell([*_panel(panel), space(1)], width) for panel in leaf.panels]
    keys += [cell([space(1)], width) for _ in range(-len(keys) % leaf.across)]
    rows = [keys[at : at + leaf.across] for at in range(0, len(keys), leaf.across)]
    yield table(rows, [width] * leaf.across, leaf.room.height, leftwards=book.leftwards)


def _panel(panel: Panel) -> Iterator[Any]:
    sheet, plan, style = panel.sheet, panel.plan, panel.plan.style
    if sheet.title:
        yield _line(sheet.title, plan.title, bold=True, after=style.gap)
    yield from _grid(sheet, plan)
    if sheet.entries:
        yield from (space(style.gap), _list(sheet, plan))
    if notes := notes_of(sheet):
        yield space(style.gap)
        yield from (_line(note.text, style.note, colour=FAINT) for (note,) in notes)
    if sheet.blanks:
        yield _line("    ".join(map("\N{NO-BREAK SPACE}".join, sheet.blanks)), 1.65 * style.note, colour=FAINT)


def _line(text: str, size: float, bold: bool = False, colour: str | None = None, after: float = 0) -> Any:
    return paragraph(_runs(text, size, bold, colour), LINE * size, leftwards=reads_leftwards([text]), after=after)


def _runs(text: str, size: float, bold: bool, colour: str | None = None, italic: bool = False) -> list[Any]:
    # In a font that lacks them, slanted arrows turn into emoji.
    parts = zip(re.split("([←-↙][←-↙\\s]*)", text), cycle((None, "DejaVu Sans")))
    return [run(part, size, bold, colour, font, italic) for part, font in parts if part]


def _grid(sheet: Sheet, plan: Plan) -> Iterator[Any]:
    """A line runs round the letters, whatever their shape. A key's answers are ringed, and shaded as well.

    The rings are a drawing, which some word processors leave out.
    """
    found = {position for answer in sheet.answers for position in answer.cells}
    letters = {(r, c): text for r, row in enumerate(sheet.cells, 1) for c, text in enumerate(row, 1)}

    def tile(row: int, column: int) -> Any:
        text, is_found = letters[row, column], (row, column) in found
        edges = (
            edge for edge, (down, right) in _SIDES.items() if text and not letters.get((row + down, column + right))
        )
        colour = PALE if sheet.key and not is_found else None
        return deepcopy(_tile(text, side, plan.letter, colour, SHADE if is_found else None, tuple(edges)))

    side, height, width = twips(plan.cell) / 20, len(sheet.cells), len(sheet.cells[0])
    answers = [capsule for answer in sheet.answers for capsule in answer.capsules]
    odd = [ring(cell) for cell in sheet.odd_cells]
    doubtful = [square(cell) for cell in sheet.doubtful]
    for shapes, pen in ((answers, {}), (sheet.near_misses, _DASHED), (odd, _THICK), (doubtful, _DOTTED)):
        if points := [[(side * (c - 0.5), side * (r - 0.5)) for r, c in shape] for shape in shapes]:
            yield outlines(points, side * width, side * height, pen)
    rows = [[tile(row, column) for column in range(1, width + 1)] for row in range(1, height + 1)]
    yield table(rows, [side] * width, side, is_exact=True)


@lru_cache(maxsize=4096)
def _tile(text: str, side: float, size: float, colour: str | None, fill: str | None, edges: Sequence[str]) -> Any:
    letter = paragraph([run(text, size, colour=colour)], min(side, LINE * size))
    return cell([letter], side, fill, edges, is_centred=True)


def _list(sheet: Sheet, plan: Plan) -> Any:
    listed = plan.list
    gutter = listed.gutter * (1 - 1 / len(listed.widths))
    items = [_item(entry, sheet, plan, gutter) for entry in sheet.entries]
    widths = [listed.indent + width + gutter for width in listed.widths]
    columns = [cell(items[at * listed.rows : (at + 1) * listed.rows], width) for at, width in enumerate(widths)]
    return table([columns], widths, leftwards=sheet.leftwards)


def _item(entry: Item, sheet: Sheet, plan: Plan, gutter: float) -> Any:
    size = plan.list.size
    marks = f"{entry.number}. " if entry.number else ""
    if has_boxes(sheet, plan.style):
        marks = f"{'✓' if entry.colour else '✗' if sheet.key else '☐'} {marks}"
    runs = [run(marks, size, colour=FAINT)] if marks else []
    runs += [run(f" {span.text}" if at else span.text, size, span.bold) for at, span in enumerate(text_of(entry))]
    hang = plan.list.indent if entry.number else plan.list.indent + HANG * size
    return paragraph(runs, LINE * size, False, sheet.leftwards, plan.style.spacing * size, (hang, gutter / 2))
