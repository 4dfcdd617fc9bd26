"""Small spreadsheets and Word files, and a page's lines as text that a test can state."""

import zipfile
from io import BytesIO
from itertools import groupby

from PIL import Image

from wordsearch.readers.files import File, Kind

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"


def file(content, name="puzzle"):
    data = content if isinstance(content, bytes) else content.encode()
    return File(name, Kind.OFFICE if data.startswith((b"PK", b"\xd0")) else Kind.TEXT, data)


def seen(page):
    """The lines parted by " / ", with "|" between cells. Empty lines, however many, are one " // "."""
    text, last = "", None
    for line in page.lines:
        if last is not None:
            text += " // " if page.flows and line[0].y > last + 1 else " / "
        text += "".join(token.before.replace("\t", "|") + token.text for token in line).removeprefix("|")
        last = line[0].y
    return text


def tokens(page):
    return {token.text: token for line in page.lines for token in line}


def columns(page):
    """The texts that share a left edge, from left to right."""
    ordered = sorted((token for line in page.lines for token in line), key=lambda token: token.left)
    return ["".join(token.text for token in column) for _, column in groupby(ordered, lambda token: token.left)]


def each(pattern, items):
    return "".join(map(pattern.format, items))


def png(side):
    buffer = BytesIO()
    Image.new("L", (side, side)).save(buffer, "PNG")
    return buffer.getvalue()


def zipped(members):
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def links(*targets):
    """Each target is a kind and a part. Their ids are r0, r1 and so on."""
    listed = (f'Id="r{at}" Type="{LINKS}/{kind}" Target="{part}"' for at, (kind, part) in enumerate(targets))
    return f"<Relationships>{each('<Relationship {}/>', listed)}</Relationships>"


def sheet_data(rows, hidden=()):
    """A cell is a text, a number, a truth value, or one of those paired with the number of its style."""

    def cell(place, content):
        value, style = content if isinstance(content, tuple) else (content, 0)
        if isinstance(value, str):
            return f'<c r="{place}" s="{style}" t="inlineStr"><is><t>{value}</t></is></c>' if value else ""
        return f'<c r="{place}" s="{style}" t="{"b" if isinstance(value, bool) else "n"}"><v>{value + 0}</v></c>'

    def row(number, cells):
        content = "".join(
            cell(f"{chr(64 + at // 26) * (at > 25)}{chr(65 + at % 26)}{number}", value)
            for at, value in enumerate(cells)
        )
        return f'<row r="{number}" hidden="{int(number in hidden)}">{content}</row>'

    return f"<sheetData>{''.join(row(number, cells) for number, cells in enumerate(rows, 1))}</sheetData>"


def xlsx(*sheets, formats=(), hidden=(), parts=None, titles=()):
    """Each sheet is its XML. Style 1 is bold, and the number formats follow from 2."""
    numbers = range(len(sheets))
    states = ["hidden" if n in hidden else "visible" for n in numbers]
    titles = titles or [f"S{n}" for n in numbers]
    names = "".join(f'<sheet name="{titles[n]}" sheetId="{n + 1}" state="{states[n]}" r:id="r{n}"/>' for n in numbers)
    codes = "".join(f'<numFmt numFmtId="{200 + at}" formatCode="{code}"/>' for at, code in enumerate(formats))
    styles = '<xf fontId="0"/><xf fontId="1"/>' + each('<xf numFmtId="{}"/>', range(200, 200 + len(formats)))
    fonts = '<fonts><font><b val="0"/></font><font><b/></font></fonts>'
    targets = [*(("worksheet", f"worksheets/{n}.xml") for n in numbers), ("styles", "styles.xml")]
    return zipped(
        {
            "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
            "xl/workbook.xml": f'<workbook xmlns:r="{LINKS}"><sheets>{names}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": links(*targets),
            "xl/styles.xml": f"<styleSheet><numFmts>{codes}</numFmts>{fonts}<cellXfs>{styles}</cellXfs></styleSheet>",
            **{f"xl/worksheets/{n}.xml": f"<worksheet>{sheet}</worksheet>" for n, sheet in enumerate(sheets)},
            **(parts or {}),
        }
    )


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}>{text and f'<text:p>{text}</text:p>'}</table:table-cell>"


def ods_row(cells, attributes=""):
    content = "".join(cell if cell.startswith("<") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{content}</table:table-row>"


def ods(*sheets, styles="", parts=None):
    """Each sheet is its XML. Sheet n has the style named Sn."""
    spaces = each(f' xmlns:{{0}}="{OPEN}:{{0}}:1.0"', ["office", "table", "text", "style", "fo", "draw"])
    tables = "".join(
        f'<table:table table:name="S{n}" table:style-name="S{n}">{sheet}</table:table>'
        for n, sheet in enumerate(sheets)
    )
    content = f"<office:document-content{spaces}>{styles}{tables}</office:document-content>"
    return zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content, **(parts or {})}
    )


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, settings=""):
    return f"<w:p><w:pPr>{settings}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def word_cell(content, settings=""):
    return f"<w:tc><w:tcPr>{settings}</w:tcPr>{content if content.startswith('<') else paragraph(content)}</w:tc>"


def word_row(cells, settings=""):
    content = "".join(cell if cell.startswith("<") else word_cell(cell) for cell in cells)
    return f"<w:tr><w:trPr>{settings}</w:trPr>{content}</w:tr>"


def word_table(*rows, settings=""):
    content = "".join(row if row[0] == "<" else word_row(row) for row in rows)
    return f"<w:tbl><w:tblPr>{settings}</w:tblPr>{content}</w:tbl>"


def docx(body, styles="", main="document.xml", pictures=(), footer=""):
    """The pictures' links are r1, r2 and so on."""
    media = {f"media/{at}.png": picture for at, picture in enumerate(pictures)}
    return zipped(
        {
            "_rels/.rels": links(("officeDocument", f"/word/{main}")),
            f"word/{main}": f'<w:document xmlns:w="{WORD}" xmlns:r="{LINKS}"><w:body>{body}</w:body></w:document>',
            f"word/_rels/{main}.rels": links(
                ("styles", "styles.xml"), *(("image", part) for part in media), ("footer", "footer.xml")
            ),
            "word/footer.xml": f'<w:ftr xmlns:w="{WORD}">{footer}</w:ftr>',
            "word/styles.xml": f'<w:styles xmlns:w="{WORD}">{styles}</w:styles>',
            **{f"word/{part}": picture for part, picture in media.items()},
        }
    )
