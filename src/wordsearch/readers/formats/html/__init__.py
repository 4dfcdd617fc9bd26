"""A web page, an XML file, or Markdown with tags in it, as one page. Nothing that it links to is fetched."""

import re

import webencodings
from lxml import etree

from wordsearch.readers.files import File, text_of
from wordsearch.readers.formats.elements import enforce_markup_size, enforce_nesting, too_deep
from wordsearch.readers.formats.flow import lines_of
from wordsearch.readers.formats.html.css import Styles, styles_in
from wordsearch.readers.formats.html.layout import Layout, Setting
from wordsearch.readers.page import Page

_CHARSET = re.compile(rb"""(?i)<(?:meta\s[^<>]*?charset|\?xml\s[^<>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)""")
_CHARSET_WITHIN = 1 << 14  # bytes
_WHOLE_PAGE = re.compile(r"(?i)<(?:html|body|!doctype html)[\s>]")
_NEVER_TEXT = "canvas iframe nav noscript rp rt script select style svg template title"

# Where the parser departs from a browser. It would drop XML's literal text and what follows the body, put text inside
# a <wbr>, and let a cell or a row that is left open swallow the next.
_REPAIRS = {
    r"<!\[CDATA\[([^<]*?)\]\]>": r"\1",
    r"(?i)</(?:body|html)\s*>|<wbr\s*/?>": "",
    r"(?i)<(?<!</t[dh]><)(?<!<tr><)(?=t[dh][\s>])": "</td></th><",
    r"(?i)<(?<!</tr><)(?=tr[\s>])": "</tr><",
}


def pages(file: File, *, hidden: bool = False) -> list[Page]:
    """With `hidden`, what the page hides is read too, since its script may be going to show it."""
    enforce_markup_size(file)
    text = text_of(file._replace(encoding=_encoding(file.data, file.encoding)))
    is_whole = _WHOLE_PAGE.search(text)  # or else it is Markdown or XML, in which line breaks count
    for pattern, repair in _REPAIRS.items():
        text = re.sub(pattern, repair, text)
    # A "huge" tree may have a picture embedded in it at any size.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    root = etree.fromstring((text if is_whole else f"<body>{text}").encode(), parser)
    if root is None:
        return []
    enforce_nesting(root, file.name)
    for field in root.xpath("//input[not(@type) or @type='text' or @type='button']"):
        field.text = field.get("value")
    try:
        styles = styles_in(root, file.name)
        if not hidden:
            _hide(styles)
        etree.strip_elements(root, *_NEVER_TEXT.split(), with_tail=False)
        blocks = Layout(styles, file.name).blocks(root, Setting(keeps_lines=not is_whole))
    except RecursionError:
        raise too_deep(file.name) from None
    return [Page(lines_of(blocks, file.name), flows=True, blocks=blocks)]


def _encoding(data: bytes, given: str) -> str:
    """The one that the file declares, unless the user named another. A byte order mark outranks both."""
    declared = _CHARSET.search(re.sub(rb"(?s)<!--.*?(?:-->|\Z)", b"", data[:_CHARSET_WITHIN]))
    known = declared and webencodings.lookup(given) is webencodings.UTF8 and webencodings.lookup(declared[1].decode())
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return str(known.name) if known and not known.name.startswith("utf-16") else given


def _hide(styles: Styles) -> None:
    """An invisible element keeps its place, as a blank cell of a shaped grid does."""
    for element, properties in styles.items():
        if element.tag in ("html", "body"):  # a page hides the whole of itself only until its script has run
            continue
        if properties.get("display") == "none":
            element.tag = "template"
        elif properties.get("visibility") in ("hidden", "collapse"):
            element.text = None
            del element[:]
