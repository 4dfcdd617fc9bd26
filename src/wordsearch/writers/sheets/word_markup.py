"""The few elements of a Word file that a sheet is made of. Lengths are in points.

python-docx would take seconds to fill a book's tables cell by cell. Word insists on the order of these properties.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from lxml.etree import Element

from wordsearch.model.letters import reads_leftwards


def element(tag: str, *children: Any, **attributes: object) -> Any:
    """Children that are None are left out."""
    made = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in attributes.items()})
    made.extend([child for child in children if child is not None])
    return made


def twips(points: float) -> int:
    return round(20 * points)


def run(
    text: str, size: float, bold: bool = False, colour: str | None = None, font: str | None = None, italic: bool = False
) -> Any:
    looks = element(
        "rPr",
        element("rFonts", ascii=font, hAnsi=font, cs=font, eastAsia=font) if font else None,
        *map(element, ("b", "bCs") if bold else ()),
        *map(element, ("i", "iCs") if italic else ()),
        element("color", val=colour) if colour else None,
        *(element(tag, val=int(2 * size)) for tag in ("sz", "szCs")),
        element("rtl") if reads_leftwards([text]) else None,
    )
    made = element("r", looks)
    made.add_t(text)
    return made


def paragraph(
    runs: Sequence[Any],
    line: float,
    is_centred: bool = True,
    leftwards: bool = False,
    after: float = 0,
    indents: tuple[float, float] = (0, 0),
    new_page: bool = False,
) -> Any:
    """`line` is the height of each line. The first line stands out by the first of the `indents`."""
    start, end = map(twips, indents)
    looks = element(
        "pPr",
        element("pageBreakBefore") if new_page else None,
        element("bidi") if leftwards else None,
        element("spacing", after=twips(after), line=twips(line), lineRule="exact"),
        element("ind", left=start, hanging=start, right=end) if start or end else None,
        element("jc", val="center") if is_centred else None,
    )
    return element("p", looks, *runs)


def space(height: float, new_page: bool = False) -> Any:
    return paragraph([], height, new_page=new_page)


def outlines(
    polygons: Sequence[Sequence[tuple[float, float]]], width: float, height: float, pen: Mapping[str, str]
) -> Any:
    """A paragraph of no height, with these polygons of (x, y) drawn over what follows it, in a centred box."""
    # LibreOffice centres what is drawn and not its box, so two lines of no length mark the box's corners.
    corners = [[(0.0, 0.0), (0.0, 0.0)], [(width, height), (width, height)]]
    paths = (",".join(f"{twips(x)},{twips(y)}" for x, y in points) for points in (*polygons, *corners))
    shape = Element(
        "{urn:schemas-microsoft-com:vml}shape",
        style=f"position:absolute;margin-left:0;margin-top:1.5pt;width:{width:.2f}pt;height:{height:.2f}pt;"
        "mso-position-horizontal:center;mso-position-horizontal-relative:text;mso-position-vertical-relative:text",
        coordsize=f"{twips(width)},{twips(height)}",
        path="".join(re.sub(r"^([^,]+,[^,]+),(.*)", r"m\1l\2xe", path) for path in paths),
        filled="f",
        strokeweight=".75pt",
        nsmap={"v": "urn:schemas-microsoft-com:vml"},
    )
    if pen:
        shape.append(Element("{urn:schemas-microsoft-com:vml}stroke", pen))
    return paragraph([element("r", element("pict", shape))], 1)


def cell(
    blocks: Sequence[Any], width: float, fill: str | None = None, edges: Sequence[str] = (), is_centred: bool = False
) -> Any:
    looks = element(
        "tcPr",
        element("tcW", w=twips(width), type="dxa"),
        element("tcBorders", *(element(edge, val="single", sz=8, color="000000") for edge in edges)) if edges else None,
        element("shd", val="clear", fill=fill) if fill else None,
        element("vAlign", val="center") if is_centred else None,
    )
    return element("tc", looks, *blocks)


def table(
    rows: Sequence[Sequence[Any]],
    widths: Sequence[float],
    height: float = 0,
    is_exact: bool = False,
    leftwards: bool = False,
) -> Any:
    """It is centred, and its cells have no margins. Its rows have at least this height, or exactly."""
    looks = element(
        "tblPr",
        element("bidiVisual") if leftwards else None,
        element("tblW", w=sum(map(twips, widths)), type="dxa"),
        element("jc", val="center"),
        element("tblLayout", type="fixed"),
        element("tblCellMar", *(element(side, w=0, type="dxa") for side in ("left", "right"))),
    )
    columns = element("tblGrid", *(element("gridCol", w=twips(width)) for width in widths))
    rule = "exact" if is_exact else "atLeast"
    lines = (element("tr", element("trPr", element("trHeight", val=twips(height), hRule=rule)), *row) for row in rows)
    return element("tbl", looks, columns, *lines)
