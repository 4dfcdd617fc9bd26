"""The few elements of a Word file that a sheet is made of, as XML. Lengths are in points.

python-docx would take seconds to fill a book's tables cell by cell. Word insists on the order of these properties.
"""

from collections.abc import Iterable, Sequence
from html import escape

from wordsearch.model import reads_leftwards

Outline = Sequence[tuple[float, float]]  # of (x, y)


def twips(points: float) -> int:
    return round(20 * points)


def run(text: str, size: float, bold: bool = False, colour: str = "", font: str = "", italic: bool = False) -> str:
    looks = _given(
        font and f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}" w:cs="{font}" w:eastAsia="{font}"/>',
        bold and "<w:b/><w:bCs/>",
        italic and "<w:i/><w:iCs/>",
        colour and f'<w:color w:val="{colour}"/>',
        f'<w:sz w:val="{int(2 * size)}"/><w:szCs w:val="{int(2 * size)}"/>',
        reads_leftwards([text]) and "<w:rtl/>",
    )
    return f'<w:r><w:rPr>{looks}</w:rPr><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def paragraph(
    runs: str,
    line: float,
    is_centred: bool = True,
    leftwards: bool = False,
    after: float = 0,
    indents: tuple[float, float] = (0, 0),
    new_page: bool = False,
) -> str:
    """`line` is the height of each line. The first line stands out by the first of the `indents`."""
    start, end = map(twips, indents)
    looks = _given(
        new_page and "<w:pageBreakBefore/>",
        leftwards and "<w:bidi/>",
        f'<w:spacing w:after="{twips(after)}" w:line="{twips(line)}" w:lineRule="exact"/>',
        any(indents) and f'<w:ind w:left="{start}" w:hanging="{start}" w:right="{end}"/>',
        is_centred and '<w:jc w:val="center"/>',
    )
    return f"<w:p><w:pPr>{looks}</w:pPr>{runs}</w:p>"


def space(height: float) -> str:
    return paragraph("", height)


def outlines(polygons: Sequence[Outline], width: float, height: float, pen: str) -> str:
    """A paragraph of no height, with these polygons drawn over what follows it, in a centred box."""
    # LibreOffice centres what is drawn and not its box, so two lines of no length mark the box's corners.
    corners = [(0, 0)] * 2, [(width, height)] * 2
    path = ""
    for polygon in (*polygons, *corners):
        first, *others = (f"{twips(x)},{twips(y)}" for x, y in polygon)
        path += f"m{first}l{','.join(others)}xe"
    shape = f"""<v:shape xmlns:v="urn:schemas-microsoft-com:vml" filled="f" strokeweight=".75pt"
        coordsize="{twips(width)},{twips(height)}" path="{path}"
        style="position:absolute;margin-left:0;margin-top:1.5pt;width:{width:.2f}pt;height:{height:.2f}pt;\
mso-position-horizontal:center;mso-position-horizontal-relative:text;mso-position-vertical-relative:text"
    >{pen}</v:shape>"""
    return paragraph(f"<w:r><w:pict>{shape}</w:pict></w:r>", 1)


def cell(blocks: str, width: float, fill: str = "", edges: Iterable[str] = (), is_centred: bool = False) -> str:
    borders = "".join(f'<w:{edge} w:val="single" w:sz="8" w:color="000000"/>' for edge in edges)
    looks = _given(
        f'<w:tcW w:w="{twips(width)}" w:type="dxa"/>',
        borders and f"<w:tcBorders>{borders}</w:tcBorders>",
        fill and f'<w:shd w:val="clear" w:fill="{fill}"/>',
        is_centred and '<w:vAlign w:val="center"/>',
    )
    return f"<w:tc><w:tcPr>{looks}</w:tcPr>{blocks}</w:tc>"


def table(
    cells: Sequence[str], widths: Sequence[float], height: float = 0, rule: str = "atLeast", leftwards: bool = False
) -> str:
    """The cells, row by row, centred and with no margins. The `rule` for the rows' height may also be `exact`."""
    looks = _given(
        leftwards and "<w:bidiVisual/>",
        f'<w:tblW w:w="{sum(map(twips, widths))}" w:type="dxa"/><w:jc w:val="center"/><w:tblLayout w:type="fixed"/>',
        '<w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar>',
    )
    columns = "".join(f'<w:gridCol w:w="{twips(width)}"/>' for width in widths)
    rows = ""
    for start in range(0, len(cells), len(widths)):
        row = "".join(cells[start : start + len(widths)])
        rows += f'<w:tr><w:trPr><w:trHeight w:val="{twips(height)}" w:hRule="{rule}"/></w:trPr>{row}</w:tr>'
    return f"<w:tbl><w:tblPr>{looks}</w:tblPr><w:tblGrid>{columns}</w:tblGrid>{rows}</w:tbl>"


def _given(*properties: str | bool) -> str:
    return "".join(each for each in properties if isinstance(each, str))
