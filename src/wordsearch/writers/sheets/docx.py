"""A book as a Word file that can be edited: each grid and list is a table, and all text is text."""

import re
from datetime import UTC, datetime
from io import BytesIO
from itertools import cycle
from typing import Any

from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt

from wordsearch.model import reads_leftwards
from wordsearch.writers.capsules import ring, square
from wordsearch.writers.sheets.contents import Item, Sheet
from wordsearch.writers.sheets.front import PROSE_LINE, Passage
from wordsearch.writers.sheets.leaves import KEY_GAP, Leaf, Panel
from wordsearch.writers.sheets.plans import HANG, LINE, Plan, has_boxes, notes_of, text_of
from wordsearch.writers.sheets.typesetting import Book
from wordsearch.writers.sheets.word_markup import cell, outlines, paragraph, run, space, table, twips

FAINT, PALE, SHADE = "555555", "8C8C8C", "EBEBEB"
_DASHED = '<v:stroke color="#c01818" dashstyle="dash"/>'
_DOTTED = '<v:stroke color="#c01818" dashstyle="shortdot"/>'
_THICK = '<v:stroke color="#c01818" weight="1.5pt"/>'
_SIDES = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}


def document_of(book: Book, font: str) -> bytes:
    document = Document()
    properties = document.core_properties
    properties.title, properties.comments = book.title[:255], ""
    properties.author = ((book.title_page and book.title_page.author) or "")[:255]
    properties.language = book.language[:255]
    properties.created = properties.modified = datetime.now(UTC)
    normal = document.styles["Normal"]
    normal.font.name, normal.paragraph_format.space_after = font, Pt(0)
    normal.element.rPr.rFonts.set(qn("w:cs"), font)
    _set_paper(document, book)

    section = document.element.body[-1]
    front = ["".join(map(_prose, page)) for page in book.front]
    if front:  # These pages are a section of their own, which has no footer.
        front[-1] += space(1).replace("</w:pPr>", f"{section.xml}</w:pPr>")
    if book.numbered:
        number = f'<w:fldSimple w:instr="PAGE">{run("1", 9, colour=FAINT)}</w:fldSimple>'
        document.sections[0].footer._element[:] = _parsed(paragraph(number, LINE * 9))
    pages = [*front, *(_leaf(leaf, book) for leaf in book.pages)]
    if book.blank_end:
        pages.append("")
    pages[-1] += space(1)
    for at, page in enumerate(pages):
        for block in _parsed(paragraph("", 1, new_page=at > 0) + page):
            section.addprevious(block)
    document.save(saved := BytesIO())
    return saved.getvalue()


def _parsed(elements: str) -> Any:
    return parse_xml(f"<w:body {nsdecls('w')}>{elements}</w:body>")[:]


def _set_paper(document: Any, book: Book) -> None:
    section, margins = document.sections[0], book.margins
    section.page_width, section.page_height = map(Pt, book.paper)
    # A few points are spared, since each word processor rounds in its own way.
    section.top_margin, section.bottom_margin = Pt(margins.top - 1), Pt(margins.bottom - 6)
    # These are the first page's. A book that is read from the right is bound there.
    left, right = (margins.outside, margins.inside) if book.leftwards else (margins.inside, margins.outside)
    section.left_margin, section.right_margin = Pt(left), Pt(right)
    section.header_distance, section.footer_distance = Pt(18), Pt(max(0, margins.bottom - 18))
    if left != right:
        document.settings.element[1:1] = _parsed("<w:mirrorMargins/>")


def _prose(text: Passage) -> str:
    runs = "".join(_runs(part.text, text.size, part.bold, italic=part.italic) for part in text.spans)
    leftwards = reads_leftwards(part.text for part in text.spans)
    above = space(text.before) if text.before else ""
    return above + paragraph(runs, PROSE_LINE * text.size, text.is_centred, leftwards, indents=(text.indent, 0))


def _leaf(leaf: Leaf, book: Book) -> str:
    header = _header(leaf, book) if leaf.header else ""
    if len(leaf.panels) == leaf.across == 1:
        return header + _panel(leaf.panels[0])
    width = leaf.room.width + KEY_GAP * (leaf.across - 1) / leaf.across
    keys = [*map(_panel, leaf.panels), *[""] * (-len(leaf.panels) % leaf.across)]
    cells = [cell(key + space(1), width) for key in keys]
    return header + table(cells, [width] * leaf.across, leaf.room.height, leftwards=book.leftwards)


def _header(leaf: Leaf, book: Book) -> str:
    labels, size, is_key = book.labels, 16 if book.large_print else 10, leaf.panels[0].sheet.key
    blank = "_" * int(book.paper[0] / size / 4.5)
    text = labels["key"] if is_key else f"{labels['name']} {2 * blank}   {labels['date']} {blank}"
    return paragraph(run(text, size, is_key, FAINT), LINE * size, False, book.leftwards, leaf.header - LINE * size)


def _panel(panel: Panel) -> str:
    sheet, plan, style = panel.sheet, panel.plan, panel.plan.style
    markup = _line(sheet.title, plan.title, bold=True, after=style.gap) if sheet.title else ""
    markup += _grid(sheet, plan)
    if sheet.entries:
        markup += space(style.gap) + _list(sheet, plan)
    if notes := notes_of(sheet):
        markup += space(style.gap) + "".join(_line(note.text, style.note, colour=FAINT) for (note,) in notes)
    if sheet.blanks:
        markup += _line("    ".join(map("\N{NO-BREAK SPACE}".join, sheet.blanks)), 1.65 * style.note, colour=FAINT)
    return markup


def _line(text: str, size: float, bold: bool = False, colour: str = "", after: float = 0) -> str:
    return paragraph(_runs(text, size, bold, colour), LINE * size, leftwards=reads_leftwards([text]), after=after)


def _runs(text: str, size: float, bold: bool, colour: str = "", italic: bool = False) -> str:
    # In a font that lacks them, slanted arrows turn into emoji.
    parts = zip(re.split("([←-↙][←-↙\\s]*)", text), cycle(("", "DejaVu Sans")))
    return "".join(run(part, size, bold, colour, font, italic) for part, font in parts if part)


def _grid(sheet: Sheet, plan: Plan) -> str:
    """A line runs round the letters, whatever their shape. A key's answers are ringed, and shaded as well.

    The rings are a drawing, which some word processors leave out.
    """
    side, height, width = twips(plan.cell) / 20, len(sheet.cells), len(sheet.cells[0])
    drawings = ""
    for shapes, pen in (
        ([capsule for answer in sheet.answers for capsule in answer.capsules], ""),
        (sheet.near_misses, _DASHED),
        (map(ring, sheet.odd_cells), _THICK),
        (map(square, sheet.doubtful), _DOTTED),
    ):
        if points := [[(side * (c - 0.5), side * (r - 0.5)) for r, c in shape] for shape in shapes]:
            drawings += outlines(points, side * width, side * height, pen)

    found = {position for answer in sheet.answers for position in answer.cells}
    letters = {(r, c): text for r, row in enumerate(sheet.cells, 1) for c, text in enumerate(row, 1)}
    cells = []
    for (row, column), text in letters.items():
        edges = [edge for edge, (y, x) in _SIDES.items() if text and not letters.get((row + y, column + x))]
        is_found = (row, column) in found
        letter = run(text, plan.letter, colour=PALE if sheet.key and not is_found else "")
        cells.append(
            cell(paragraph(letter, min(side, LINE * plan.letter)), side, SHADE if is_found else "", edges, True)
        )
    return drawings + table(cells, [side] * width, side, "exact")


def _list(sheet: Sheet, plan: Plan) -> str:
    listed = plan.list
    gutter = listed.gutter * (1 - 1 / len(listed.widths))
    items = [_item(entry, sheet, plan, gutter) for entry in sheet.entries]
    widths = [listed.indent + width + gutter for width in listed.widths]
    cells = [cell("".join(items[at * listed.rows :][: listed.rows]), width) for at, width in enumerate(widths)]
    return table(cells, widths, leftwards=sheet.leftwards)


def _item(entry: Item, sheet: Sheet, plan: Plan, gutter: float) -> str:
    size = plan.list.size
    marks = f"{entry.number}. " if entry.number else ""
    if has_boxes(sheet, plan.style):
        marks = f"{'✓' if entry.colour else '✗' if sheet.key else '☐'} {marks}"
    runs = run(marks, size, colour=FAINT) if marks else ""
    runs += run(" ", size).join(run(span.text, size, span.bold) for span in text_of(entry))
    hang = plan.list.indent if entry.number else plan.list.indent + HANG * size
    return paragraph(runs, LINE * size, False, sheet.leftwards, plan.style.spacing * size, (hang, gutter / 2))
